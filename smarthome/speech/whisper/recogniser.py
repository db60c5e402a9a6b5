"""Speech recognition with Whisper: its models, and where in a sound to listen."""

from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray

from smarthome.errors import ModelUnavailableError
from smarthome.messages import Audio, Context, Transcript
from smarthome.speech.audio import levelled
from smarthome.speech.capture.voice_activity import RATE, SpeechSpan, VoiceDetector
from smarthome.speech.whisper.network import WhisperNetwork
from smarthome.speech.whisper.ranking import TranscriptCandidate
from smarthome.speech.whisper.tokens import Vocabulary
from smarthome.speech.whisper.transcribing import EncodedSpeech
from smarthome.storage.downloads import Model, Progress, fetch

ENGLISH = Model(
    title="the English speech recogniser",
    repo="openai/whisper-base.en",
    revision="911407f4214e0e1d82085af863093ec0b66f9cd6",
    files={
        "config.json": "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76",
        "generation_config.json": (
            "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f"
        ),
        "tokenizer.json": "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
        "model.safetensors": "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
    },
)
MULTILINGUAL = Model(
    title="the multilingual speech recogniser",
    repo="openai/whisper-small",
    revision="973afd24965f72e36ca33b3055d56a652f456b4d",
    files={
        "config.json": "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
        "generation_config.json": (
            "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"
        ),
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    },
)

_SHORT_RECORDING_SECONDS = 6


class WhisperRecogniser:
    def __init__(self, folder: Path, lang: str) -> None:
        """`folder` holds a model in the layout of `openai/whisper-base`."""
        if missing := [name for name in ENGLISH.files if not (folder / name).is_file()]:
            raise ModelUnavailableError(f"{folder} is not a Whisper model: it has no {missing[0]}.")
        try:
            self._vocabulary = Vocabulary(folder, lang)
            self._network = WhisperNetwork(folder, self._vocabulary.timing_heads)
        except Exception as error:  # tokenizers and safetensors raise nothing narrower
            raise ModelUnavailableError(f"Cannot use the model in {folder}: {error}.") from error
        self._detector = VoiceDetector()

    @classmethod
    def load(cls, lang: str, folder: Path | None = None, progress: Progress | None = None) -> Self:
        return cls(folder or fetch(ENGLISH if lang == "en" else MULTILINGUAL, progress), lang)

    def recognise(self, audio: Audio, context: Context) -> tuple[Transcript, ...]:
        speech = self.listen(audio, context)
        return speech.transcripts() if speech else ()

    def candidates(self, audio: Audio, context: Context) -> list[TranscriptCandidate]:
        speech = self.listen(audio, context)
        return speech.candidates() if speech else []

    @torch.inference_mode()
    def listen(self, audio: Audio, context: Context) -> EncodedSpeech | None:
        samples = levelled(audio, RATE)
        if (span := self._find_speech(samples, context)) is None:
            return None
        return EncodedSpeech(self._network, self._vocabulary, samples, span, context)

    def _find_speech(self, samples: NDArray[np.float32], context: Context) -> SpeechSpan | None:
        """The voice's end is slow to find, and seldom matters."""
        seconds = len(samples) / RATE
        asked = context.expected or context.asks or context.asks_consent
        if asked or seconds > _SHORT_RECORDING_SECONDS:
            return self._detector.find_speech(samples)
        onset = self._detector.find_onset(samples)
        return None if onset is None else SpeechSpan(onset, seconds)
