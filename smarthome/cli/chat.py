"""`smarthome chat`."""

import sys
from contextlib import ExitStack, closing, redirect_stdout
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from smarthome.chat.requests import usable_time
from smarthome.cli.conversing import ready_assistant
from smarthome.cli.options import (
    AsrModelOption,
    AsrOption,
    HomeAssistantOption,
    HouseOption,
    LangOption,
    OffersOption,
    OntologyOption,
    PolicyOption,
    Setup,
    WakeOption,
)
from smarthome.cli.output import DownloadBar, errors
from smarthome.memory.keeping import open_memory


def _moment(text: str) -> datetime:
    try:
        return usable_time(datetime.fromisoformat(text))
    except ValueError:
        raise typer.BadParameter("should read like 2027-03-01T20:15, from 1900 to 3000") from None


def chat(
    context: typer.Context,
    house: HouseOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    asr: AsrOption = None,
    asr_model: AsrModelOption = None,
    home_assistant: HomeAssistantOption = None,
    policy: PolicyOption = None,
    offers: OffersOption = None,
    wake: WakeOption = None,
    keep: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Keep the state, the agenda and what is taught there."),
    ] = None,
    now: Annotated[
        datetime | None,
        typer.Option(metavar="2027-03-01T20:15", parser=_moment, help="Where the clock starts."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Speak the JSON turn protocol.")] = False,
    belief: Annotated[bool, typer.Option(help="Show the likeliest goals of each turn.")] = True,
) -> None:
    """Type to the house in the terminal."""
    setup: Setup = context.obj.given(
        house=house,
        ontology=ontology,
        lang=lang,
        asr=asr,
        asr_model=asr_model,
        home_assistant=home_assistant,
        policy=policy,
        offers=offers,
        wake=wake,
    )
    wake_words = setup.wake_words
    with ExitStack() as stack:
        loaded, backend, link = stack.enter_context(setup.open())
        memory = None
        if keep:
            memory = open_memory(keep, loaded, str(link.address if link else setup.house.resolve()))
            stack.callback(memory.store.close)
        from smarthome.chat.protocol import JsonChat, ManualClock
        from smarthome.chat.real_house import parting_warning
        from smarthome.chat.terminal import TerminalChat, clock_from

        if not json:
            assistant = ready_assistant(setup, loaded, backend, clock_from(now), memory)
            TerminalChat(assistant, Console(), belief).converse(ask_twice=sys.stdin.isatty())
            return
        clock = ManualClock(now or datetime.now())
        assistant = ready_assistant(setup, loaded, backend, clock, memory)
        answers, bar = sys.stdout, stack.enter_context(closing(DownloadBar()))
        with redirect_stdout(sys.stderr):  # A library's stray print must not break the protocol.
            JsonChat(assistant, clock, bar, now, wake_words).serve(sys.stdin.buffer, answers)
        if warning := parting_warning(assistant):
            errors.print(warning)
