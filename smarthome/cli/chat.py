"""`smarthome chat`."""

import sys
from contextlib import closing, redirect_stdout
from datetime import datetime
from typing import Annotated

import typer
from rich.console import Console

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
)
from smarthome.cli.output import DownloadBar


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
    )
    with setup.open() as (loaded, backend, _), closing(DownloadBar()) as bar:
        from smarthome.chat.protocol import JsonChat, ManualClock
        from smarthome.chat.terminal import converse

        clock = ManualClock()
        assistant = ready_assistant(setup, loaded, backend, clock if json else datetime.now)
        if not json:
            converse(assistant, Console(), belief)
            return
        answers = sys.stdout
        with redirect_stdout(sys.stderr):  # A library's stray print must not break the protocol.
            JsonChat(assistant, clock, bar).serve(sys.stdin.buffer, answers)
