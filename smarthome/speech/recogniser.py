"""What every speech recogniser offers, and how one is chosen."""

from collections.abc import Sequence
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


@dataclass(frozen=True)
class Call:
    """A wake word, or a "stop", with which some speech begins."""

    word: str
    spelling: str
    """With any greeting before it."""
    set_off: bool
    """By a pause or a comma, as a name is when somebody is called by it."""


class Speech(Protocol):
    """Words that are read only as far as they are asked for."""

    def call(self, word: str, spellings: Sequence[str]) -> Call | None: ...

    def transcripts(self, after: Call | None = None) -> tuple[Transcript, ...]:
        """As `Recogniser.recognise` lists them, without the call."""
        ...


@runtime_checkable
class CallingRecogniser(Recogniser, Protocol):
    """Can tell how speech begins for a fraction of what it costs to transcribe it."""

    def listen(self, audio: Audio, context: Context) -> Speech | None:
        """None if nobody spoke."""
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
