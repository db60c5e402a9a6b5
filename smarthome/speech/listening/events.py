"""What turn taking tells its owner."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from smarthome.messages import Audio
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening.overheard import Circumstances, Verdict


@dataclass(frozen=True)
class StatusChanged:
    """Any property of `TurnTaking` may have another value."""


@dataclass(frozen=True)
class SpeechBegan:
    pass


@dataclass(frozen=True)
class SpeechPiece:
    """The next sound of a turn for which the talk key is still held."""

    audio: Audio
    first: bool


@dataclass(frozen=True)
class SpeechReady:
    """A whole spoken turn. The owner sends it, and calls `turn_sent` before it returns."""

    recording: Recording
    verdict: Verdict | None = None
    """What was made of it, if it was overheard."""


@dataclass(frozen=True)
class SpeechOverheard:
    """The owner has it weighed, and passes the verdict to `settle`, now or later."""

    audio: Audio
    circumstances: Circumstances


@dataclass(frozen=True)
class SpeechLost:
    """The user said something that will not be sent."""


class SpeechProblem(StrEnum):
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    MISSED = "missed"


@dataclass(frozen=True)
class MicrophoneFailed:
    cause: str
    recurring: bool = False
    """Found by a check that repeats by itself, so the user may have been told already."""


@dataclass(frozen=True)
class MicrophoneWorks:
    pass


ListeningEvent: TypeAlias = (
    StatusChanged
    | SpeechBegan
    | SpeechPiece
    | SpeechReady
    | SpeechOverheard
    | SpeechLost
    | SpeechProblem
    | MicrophoneFailed
    | MicrophoneWorks
)
