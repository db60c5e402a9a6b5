"""The options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from smarthome.cli.output import errors
from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.policy.examples import load_examples
from smarthome.dialog.policy.strategy import DEFAULT_POLICY, PolicyName, load_strategy
from smarthome.dialog.reply.phrasebook import load_phrasebook
from smarthome.errors import InputError
from smarthome.hands_free.words import load_listening_words, read_wake_words
from smarthome.home_assistant import events
from smarthome.home_assistant.backend import RealHouse
from smarthome.home_assistant.link import Link, connect
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.language.lexicon import load_lexicon
from smarthome.speech.recogniser import Engine, RecogniserChoice
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY, languages
from smarthome.storage.yaml_file import unknown
from smarthome.topics.definitions import load_topics

HouseOption = Annotated[Path | None, typer.Option(help="A house file, instead of the demo house.")]
HomeAssistantOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Run the real house of this Home Assistant; see `login`."),
]
OntologyOption = Annotated[Path | None, typer.Option(help="An edited copy of the ontology folder.")]
LangOption = Annotated[str | None, typer.Option(help="The language of the conversation.")]
PolicyOption = Annotated[
    PolicyName | None, typer.Option(help="How to choose between acting and asking.")
]
OffersOption = Annotated[
    bool | None, typer.Option("--offers/--no-offers", help="Offer the next step of a topic.")
]
WakeOption = Annotated[
    str | None,
    typer.Option(
        metavar="WORD", help="The wake word of hands-free speech, or several with commas."
    ),
]
AsrOption = Annotated[Engine | None, typer.Option(help="The speech recogniser.")]
AsrModelOption = Annotated[
    Path | None, typer.Option(help="A folder with the recogniser's model, instead of a download.")
]


@dataclass(frozen=True)
class Setup:
    """Options that may stand before the command or after it."""

    house: Path = DEMO_HOUSE
    ontology: Path = ONTOLOGY
    lang: str = "en"
    asr: Engine | None = None
    asr_model: Path | None = None
    home_assistant: str | None = None
    policy: PolicyName | None = None
    offers: bool | None = None
    wake: str | None = None

    def given(self, **options: Any) -> "Setup":
        return replace(self, **{key: value for key, value in options.items() if value is not None})

    @property
    def recogniser(self) -> RecogniserChoice:
        return RecogniserChoice(self.asr or Engine.WHISPER, self.asr_model)

    @property
    def wake_words(self) -> tuple[str, ...] | None:
        return None if self.wake is None else read_wake_words(self.wake)

    def load(self) -> House:
        """Read the house and the whole ontology, to refuse a faulty file before anything starts."""
        return self._checked(load_house(self.house, self.ontology))

    @contextmanager
    def open(self, *, wait: bool = False) -> Iterator[tuple[House, RealHouse | None, Link | None]]:
        """Like `load`, and for a real house also its back end and link. Events go to stderr.

        With `wait`, a Home Assistant that is down or starting is waited for.
        """
        if self.home_assistant is None:
            yield self.load(), None, None
            return
        if self.house != DEMO_HOUSE:
            raise InputError("Give --house or --home-assistant, not both.")
        waiting = _announce_wait if wait else None
        with connect(self.home_assistant, ontology=self.ontology, waiting=waiting) as link:
            link.subscribe(_announce)
            backend = link.backend
            yield self._checked(backend.house), backend, link

    def _checked(self, house: House) -> House:
        if self.lang not in languages(self.ontology):
            raise InputError(unknown("language", self.lang, languages(self.ontology)))
        parameters = load_parameters(self.ontology, house.catalog)
        load_strategy(self.policy or DEFAULT_POLICY, self.ontology, house, parameters)
        load_examples(self.ontology, house.catalog)
        load_topics(self.ontology, house.catalog)
        load_lexicon(self.ontology, self.lang, house.catalog)
        load_phrasebook(self.ontology, self.lang, house.catalog)
        load_listening_words(self.ontology, self.lang)
        for warning in house.warnings:
            errors.print(f"smarthome: {warning}")
        return house


def _announce_wait(cause: str) -> None:
    errors.print(f"{cause} Waiting for it; Ctrl+C stops.")


def _announce(event: events.Event) -> None:
    match event:
        case events.Lost(cause, retrying):
            errors.print(f"{cause} Reconnecting." if retrying else cause)
        case events.Recovered():
            errors.print("Connected to Home Assistant again.")
        case events.Refused(device, cause):
            errors.print(f"{device}: {cause!r}")
