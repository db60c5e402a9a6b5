"""What every speech recogniser offers, and how one is chosen."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol, runtime_checkable

from smarthome.messages import Audio, Context, Transcript


class Engine(StrEnum):
    WHISPER = "whisper"
    VOSK = "vosk"


@dataclass(frozen=True)
class RecogniserChoice:
    engine: Engine = Engine.WHISPER
    folder: Path | None = None
    """A model on this machine, instead of the one that would be downloaded."""


class Recogniser(Protocol):
    def recognise(self, audio: Audio, context: Context) -> tuple[Transcript, ...]:
        """List what may have been said, best first, or nothing if nobody spoke.

        Word times count from the start of `audio`. What the probabilities leave short of 1
        belongs to "none of these".
        """
        ...


class Captions(Protocol):
    def feed(self, piece: Audio) -> str:
        """Take the next piece of a recording, and return all the words so far.

        The pieces share one rate and may have any length. Earlier words may be revised.
        """
        ...


@runtime_checkable
class StreamingRecogniser(Recogniser, Protocol):
    def captions(self) -> Captions:
        """Start on a new recording, while it is being made. There is nothing to close.

        If `recognise` is next given sound that begins with the pieces fed, it decodes only the
        rest. Call all three from one thread.
        """
        ...
