"""What the window and its worker process say to each other."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Literal, TypeAlias

from smarthome.dialog.policy.strategy import DEFAULT_POLICY, PolicyName
from smarthome.gui.worker.bench_messages import BenchReport, BenchRequest
from smarthome.gui.worker.outlook import Outlook
from smarthome.home_assistant.connection.address import Address
from smarthome.house.model import House
from smarthome.messages import (
    Audio,
    Context,
    Ids,
    Response,
    Settings,
    Stroke,
    Transcript,
    TurnRecord,
)
from smarthome.simulation.bench.managers import ONE_BEST
from smarthome.speech.listening.overheard import Circumstances, Verdict
from smarthome.speech.recogniser import RecogniserChoice
from smarthome.storage.paths import DEMO_HOUSE
from smarthome.timing import Sun

Origin: TypeAlias = Path | Address
"""Where a house comes from: a file, which is simulated, or a Home Assistant, which is real."""


class ModelKind(StrEnum):
    """The models that load in the background, in this order. Typing needs none of them."""

    SPEECH = "speech"
    LANGUAGE = "language"
    VOICE = "voice"


# Requests


@dataclass(frozen=True)
class Tuning:
    policy: PolicyName = DEFAULT_POLICY
    offers: bool = True
    noise: float = 0.0
    """The share of sentences whose best transcript is to be wrong."""
    compare: bool = False
    left: str | None = None
    """One of `MANAGERS`, to compare in place of ours under `policy`."""
    right: str = ONE_BEST

    @property
    def managers(self) -> tuple[str, str]:
        return self.left or str(self.policy), self.right


@dataclass(frozen=True)
class HandsFree:
    on: bool = False
    wake: tuple[str, ...] | None = None
    """None for the usual wake words, and empty if speech needs none."""


@dataclass(frozen=True)
class Start:
    house: House
    ontology: Path
    lang: str
    asr: RecogniserChoice = field(default_factory=RecogniserChoice)
    origin: Origin = DEMO_HOUSE
    tuning: Tuning = Tuning()
    keeps: bool = False
    """Each house's memory is kept on disk. Otherwise it ends with the worker."""
    hands_free: HandsFree = HandsFree()


@dataclass(frozen=True)
class Load:
    """For the present language and recogniser. Ends in a `Loaded` or a `LoadFailed`."""

    part: ModelKind


@dataclass(frozen=True)
class CaptionAudio:
    """The next piece of a turn that is still being spoken. May get a `PartialTranscript`."""

    piece: Audio
    first: bool


@dataclass(frozen=True)
class Weigh:
    """What an open microphone has caught. Always gets one `Verdict`."""

    audio: Audio
    circumstances: Circumstances


@dataclass(frozen=True)
class Pick:
    """One of the `answers` of a response. It is refused unless that question is still open."""

    at: datetime
    asked: Response
    index: int


@dataclass(frozen=True)
class TakeTurn:
    """Gets an `Answered` and its `SpokenSentence`s, or a `TurnRefused`; then a `Finished`."""

    text: str | None = None
    audio: Audio | None = None
    strokes: tuple[Stroke, ...] = ()
    aloud: bool = False
    overheard: Verdict | None = None
    """On the `audio`, if no key was pressed. A wake word alone gets no `Answered`."""
    misheard: tuple[Transcript, ...] = ()
    """In a script, the N-best list that stands in for `text`."""
    pressed: Literal["undo", "redo"] | int | Pick | None = None
    """A button in place of words. A number is the key of what is to be cancelled."""
    dictation: Context | None = None
    """With this, `audio` is only recognised. It gets a `Dictated`, and then a `Finished`."""


@dataclass(frozen=True)
class Speak:
    """Gets the `SpokenSentence`s of what was `Announced`; then a `Finished`."""

    text: str


@dataclass(frozen=True)
class Hush:
    """Stops every timer that rings."""


@dataclass(frozen=True)
class SetSpeed:
    """Of a simulated house's clock."""

    speed: int


@dataclass(frozen=True)
class Jump:
    """Moves a simulated house's clock on, and runs all that it passes."""

    to: float | Sun | Literal["next"]
    """Seconds, or the next sunrise, sunset or thing on the agenda."""


@dataclass(frozen=True)
class SetByHand:
    settings: Settings


@dataclass(frozen=True)
class Open:
    """Another house, or the same one afresh. Gets a `HouseLoaded` or a `CannotOpen`."""

    origin: Origin
    token: str | None = field(default=None, repr=False)
    """Goes to the keyring once it has worked. Without it, the stored one is used."""


@dataclass(frozen=True)
class Reload:
    """The house's file has been saved."""


@dataclass(frozen=True)
class ReloadOntology:
    """One of its files has been saved."""


@dataclass(frozen=True)
class RunEdited:
    """The editor's version of a house takes its place, if that house is still the open one."""

    origin: Origin
    house: House


@dataclass(frozen=True)
class SavedAs:
    """The open house and its memory go on in this file. Gets a `HouseLoaded` or `CannotOpen`."""

    path: Path


@dataclass(frozen=True)
class Arrange:
    house: House
    """The real house, with its rooms and devices where the user has dragged them."""


@dataclass(frozen=True)
class CheckHouse:
    """Time has passed, or a real house may have changed."""


@dataclass(frozen=True)
class RunScript:
    """Runs a script in a simulated house of its own. Gets a `ScriptResults`."""

    house: House
    lang: str
    steps: tuple[tuple[Tuning, TakeTurn | SetByHand | Jump | None], ...]


@dataclass(frozen=True)
class MoveListener:
    room: str


@dataclass(frozen=True)
class SwitchLanguage:
    lang: str


@dataclass(frozen=True)
class SwitchRecogniser:
    asr: RecogniserChoice


@dataclass(frozen=True)
class StartOver:
    forget: bool = False
    """A simulated house also goes back to its file and to the real time, with nothing taught."""


# Reports


@dataclass(frozen=True)
class Ready:
    """A conversation begins, after `Start` or `StartOver`."""

    state: Settings


@dataclass(frozen=True)
class HouseLoaded:
    house: House
    origin: Origin
    state: Settings
    listener: str
    opened: bool
    """It answers an `Open`. Otherwise the house that was running has been edited."""


@dataclass(frozen=True)
class CannotOpen:
    origin: Origin
    cause: str


@dataclass(frozen=True)
class StateChanged:
    """Between turns: by hand, or elsewhere in a real house."""

    settings: Settings
    unresponsive: Ids
    """All the devices that now do not respond."""


@dataclass(frozen=True)
class Announced:
    """What the house says unprompted."""

    at: datetime
    reply: str
    changes: Settings = field(default_factory=dict)


@dataclass(frozen=True)
class Clock:
    """Each minute, and each second while a timer runs."""

    now: datetime
    speed: int = 1
    ahead: float = 0
    """Seconds, of the real time."""


@dataclass(frozen=True)
class ListenerMoved:
    """By what was said, or to where they were last time."""

    room: str


@dataclass(frozen=True)
class Trouble:
    subject: str
    text: str | None = None
    """The key of one of the window's texts; None once the trouble is over."""
    cause: str = ""


@dataclass(frozen=True)
class Misheard:
    """Comes before the answer to a turn that went through the simulated noise."""

    said: str
    heard: str


@dataclass(frozen=True)
class Side:
    state: Settings
    record: TurnRecord | None = None
    """None if it was left out of the turn, which answered the other side."""
    wrong: int = 0
    questions: int = 0
    erred: bool = False
    waiting: bool = False
    manager: str = ""


@dataclass(frozen=True)
class Compared:
    sides: tuple[Side, ...] = ()
    """The left and the right; none once the comparison has ended."""


@dataclass(frozen=True)
class ScriptResults:
    steps: tuple[tuple["Report", ...], ...] = ()
    cause: str = ""
    """Why there are none."""


@dataclass(frozen=True)
class CannotStart:
    cause: str


@dataclass(frozen=True)
class CannotSwitch:
    lang: str
    """The language that the assistant is still in."""
    cause: str


@dataclass(frozen=True)
class Loading:
    part: ModelKind
    title: str = ""
    done: int = 0
    total: int = 0
    """Bytes of the download under way, if there is one."""


@dataclass(frozen=True)
class Loaded:
    part: ModelKind


@dataclass(frozen=True)
class LoadFailed:
    part: ModelKind
    cause: str


@dataclass(frozen=True)
class PartialTranscript:
    text: str


@dataclass(frozen=True)
class Attending:
    """For so many seconds, speech may count with no wake word."""

    seconds: float
    anew: bool = True
    """From the end of the reply to come. Otherwise, the present wait has been cut short."""


@dataclass(frozen=True)
class StoppedListening:
    """It was told to, so the microphone is to be closed."""


@dataclass(frozen=True)
class DefaultMicrophoneChanged:
    pass


@dataclass(frozen=True)
class Answered:
    record: TurnRecord
    policy: str = ""
    on_a_copy: bool = False


@dataclass(frozen=True)
class QuestionClosed:
    """The last `Answered` had answers to pick, and its question has lapsed or been dropped."""


@dataclass(frozen=True)
class Dictated:
    text: str = ""
    cause: str = ""
    """Why nothing could be recognised."""


@dataclass(frozen=True)
class TurnRefused:
    cause: str


@dataclass(frozen=True)
class SpokenSentence:
    speech: Audio


@dataclass(frozen=True)
class Finished:
    pass


@dataclass(frozen=True)
class Died:
    """Made by the window's end of the pipe when the worker has ended."""

    cause: str


Request: TypeAlias = (
    Start
    | Load
    | CaptionAudio
    | Weigh
    | HandsFree
    | TakeTurn
    | Speak
    | Hush
    | SetSpeed
    | Jump
    | MoveListener
    | SwitchLanguage
    | SwitchRecogniser
    | StartOver
    | Tuning
    | SetByHand
    | Open
    | Reload
    | ReloadOntology
    | BenchRequest
    | RunEdited
    | SavedAs
    | Arrange
    | CheckHouse
    | RunScript
)
Report: TypeAlias = (
    Ready
    | HouseLoaded
    | CannotOpen
    | StateChanged
    | Announced
    | Clock
    | Outlook
    | ListenerMoved
    | Trouble
    | Misheard
    | Compared
    | BenchReport
    | ScriptResults
    | CannotStart
    | CannotSwitch
    | Loading
    | Loaded
    | LoadFailed
    | PartialTranscript
    | Verdict
    | Attending
    | StoppedListening
    | DefaultMicrophoneChanged
    | Answered
    | QuestionClosed
    | SpokenSentence
    | Dictated
    | TurnRefused
    | Finished
    | Died
)
