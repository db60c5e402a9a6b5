"""The `smarthome` command. Heavy imports wait inside the commands, so that faults show at once."""

import os
import sys
from contextlib import closing, redirect_stdout
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version as installed_version
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from smarthome.datafile import unknown
from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.phrasebook import load_phrasebook
from smarthome.dialog.prior import load_prior
from smarthome.errors import InputError, ModelUnavailableError, SmartHomeError
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.language.lexicon import load_lexicon
from smarthome.resources import DEMO_HOUSE, ONTOLOGY, WEIGHTS, languages

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_errors = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)

HouseOption = Annotated[Path | None, typer.Option(help="A house file, instead of the demo house.")]
OntologyOption = Annotated[Path | None, typer.Option(help="An edited copy of the ontology folder.")]
LangOption = Annotated[str | None, typer.Option(help="The language of the conversation.")]


@dataclass(frozen=True)
class _Setup:
    """Options that may stand before the command or after it."""

    house: Path = DEMO_HOUSE
    ontology: Path = ONTOLOGY
    lang: str = "en"

    def given(self, house: Path | None, ontology: Path | None, lang: str | None) -> "_Setup":
        return _Setup(house or self.house, ontology or self.ontology, lang or self.lang)

    def load(self) -> House:
        """Read the house and the whole ontology, to refuse a faulty file before anything starts."""
        house = load_house(self.house, self.ontology)
        if self.lang not in languages(self.ontology):
            raise InputError(unknown("language", self.lang, languages(self.ontology)))
        load_prior(self.ontology, house)
        load_parameters(self.ontology, house.catalog)
        load_lexicon(self.ontology, self.lang, house.catalog)
        load_phrasebook(self.ontology, self.lang, house.catalog)
        return house


class _DownloadBar:
    """Shows a bar on standard error for as long as a download runs."""

    def __init__(self) -> None:
        self._bar: Progress | None = None

    def __call__(self, title: str, done: int, total: int) -> None:
        if done >= total:
            self.close()
            return
        if self._bar is None:
            _errors.print(f"Downloading {title} ({total / 1e6:.0f} MB), once.")
            columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
            self._bar = Progress(*columns, console=_errors, redirect_stdout=False, transient=True)
            self._bar.add_task(title, total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    house: HouseOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Talk to a house and point at its floor plan. With no command, opens the window."""
    if version:
        print(installed_version("smarthome"))
        raise typer.Exit
    setup = context.obj = _Setup().given(house, ontology, lang)
    if context.invoked_subcommand is None:
        loaded = setup.load()
        from smarthome.gui.app import run

        raise typer.Exit(run(loaded, setup.ontology, setup.lang))


@app.command()
def chat(
    context: typer.Context,
    house: HouseOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
    json: Annotated[bool, typer.Option("--json", help="Speak the JSON turn protocol.")] = False,
    belief: Annotated[bool, typer.Option(help="Show the likeliest goals of each turn.")] = True,
) -> None:
    """Type to the house in the terminal."""
    setup: _Setup = context.obj.given(house, ontology, lang)
    loaded = setup.load()
    from smarthome.assistant import Assistant
    from smarthome.chat.protocol import ManualClock, Session
    from smarthome.chat.terminal import converse

    clock = ManualClock()
    assistant = Assistant(
        loaded, ontology=setup.ontology, lang=setup.lang, clock=clock if json else datetime.now
    )
    with closing(_DownloadBar()) as bar:
        try:
            assistant.load_language(bar)
        except ModelUnavailableError as error:
            bar.close()
            _errors.print(f"{error} Going on with the small built-in model.")
        if not json:
            converse(assistant, Console(), belief)
            return
        answers = sys.stdout
        with redirect_stdout(sys.stderr):  # A library's stray print must not break the protocol.
            Session(assistant, clock, bar).serve(sys.stdin.buffer, answers)


@app.command()
def check(
    context: typer.Context,
    house: HouseOption = None,
    ontology: OntologyOption = None,
    lang: LangOption = None,
) -> None:
    """Check a house and the ontology, and list the devices as they were read."""
    setup: _Setup = context.obj.given(house, ontology, lang)
    loaded = setup.load()
    print(f"{len(loaded.rooms)} rooms, {len(loaded.devices)} devices")
    for device in loaded.devices.values():
        state = ", ".join(f"{name}={value}" for name, value in device.initial.items())
        dead = "" if device.available else ", unavailable"
        name = device.name(setup.lang)
        print(f"{device.id}: {name!r}, {device.type} in {device.room}, {state}{dead}")


@app.command()
def download() -> None:
    """Fetch every model now, so that the app never needs the network again."""
    from smarthome.language.spotter import ConceptSpotter
    from smarthome.speech.voice import PiperVoice
    from smarthome.speech.whisper import WhisperRecogniser

    with closing(_DownloadBar()) as bar:
        for load in (ConceptSpotter.full, WhisperRecogniser.load, PiperVoice.load):
            load(bar)
    print("All models are on this machine.")


@app.command()
def train(
    context: typer.Context,
    ontology: OntologyOption = None,
    out: Annotated[
        Path, typer.Option(help="The folder for the weights.", show_default=False)
    ] = WEIGHTS,
    seed: int = 0,
    steps: Annotated[
        int | None, typer.Option(min=1, help="Fewer steps, for a quick trial.")
    ] = None,
) -> None:
    """Rebuild the concept spotters from the corpus, in place unless --out is given."""
    from smarthome.training.rebuild import rebuild

    if steps and out == WEIGHTS:
        raise InputError("A trial with --steps needs --out, to leave the working weights alone.")
    with closing(_DownloadBar()) as bar:
        for line in rebuild(ontology or context.obj.ontology, out, seed, steps, _errors, bar):
            print(line, flush=True)


def main() -> None:
    # Torch's idle threads spin for long by default, which makes it crawl beside any other work.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    try:
        app(prog_name="smarthome")
    except SmartHomeError as error:
        _errors.print(f"smarthome: {error}")
        sys.exit(1)
