"""`smarthome serve`."""

import asyncio
import signal
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smarthome.cli.conversing import ready_assistant
from smarthome.cli.options import (
    HomeAssistantOption,
    HouseOption,
    LangOption,
    OffersOption,
    OntologyOption,
    PolicyOption,
    Setup,
)
from smarthome.cli.output import errors
from smarthome.errors import InputError
from smarthome.memory.keeping import folder_for, open_memory

if TYPE_CHECKING:
    from smarthome.serve.agent import Agent

LOOPBACK = "127.0.0.1"


def serve(
    context: typer.Context,
    house: HouseOption = None,
    home_assistant: HomeAssistantOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    policy: PolicyOption = None,
    offers: OffersOption = None,
    host: Annotated[
        str, typer.Option(help="Where to listen. Whoever can reach it controls the house.")
    ] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 10500,
    keep: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Keep the memory here, not in your user data folder."),
    ] = None,
) -> None:
    """Be Home Assistant's conversation agent, over the Wyoming protocol."""
    setup: Setup = context.obj.given(
        house=house,
        home_assistant=home_assistant,
        ontology=ontology,
        lang=lang,
        policy=policy,
        offers=offers,
    )
    if not host.strip():  # As from an unset variable. To a socket it means every interface.
        raise InputError("--host is empty.")
    with setup.open(wait=True) as (loaded, backend, link):
        from smarthome.serve.agent import Agent
        from smarthome.serve.ticking import ticking

        origin = str(link.address if link else setup.house.resolve())
        memory = open_memory(keep or folder_for(origin), loaded, origin)
        with closing(memory.store):
            assistant = ready_assistant(setup, loaded, backend, memory=memory)
            agent = Agent(assistant, setup.ontology, link, report=errors.print)
            what = f"the house at {link.address}" if link else "a simulated house"
            with suppress(KeyboardInterrupt), ticking(agent, errors.print):
                asyncio.run(_serve(agent, what, host, port))
        if memory.is_behind:
            errors.print("The latest changes could not be stored.")
        if assistant.agenda:
            errors.print("The agenda is kept, but none of it runs until smarthome does again.")


async def _serve(agent: "Agent", what: str, host: str, port: int) -> None:
    from smarthome.serve.server import listening

    stop = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
        for number in (signal.SIGINT, signal.SIGTERM):  # Wyoming swallows a KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with listening(agent, host, port) as bound:
        errors.print(f"Serving {what} on {host}, port {bound}. Ctrl+C stops.")
        if host not in (LOOPBACK, "localhost", "::1"):
            errors.print("Wyoming has no authentication: whoever can reach it controls the house.")
        await stop.wait()
