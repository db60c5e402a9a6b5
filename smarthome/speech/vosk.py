"""Speech recognition with Vosk, which decodes while the user is still speaking."""

import json
import math
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import soxr
import vosk
from numpy.typing import NDArray

from smarthome.errors import ModelUnavailableError
from smarthome.messages import Audio, Context, TimedWord, Transcript
from smarthome.speech.audio import MAX_SECONDS, levelled
from smarthome.speech.capture.voice_activity import RATE, VoiceDetector
from smarthome.speech.hints import Hints
from smarthome.speech.recogniser import Captions
from smarthome.storage.downloads import Archive, Progress, fetch_archive

_SITE = "https://alphacephei.com/vosk/models"
MODELS = {
    "en": Archive(
        "Vosk's English model",
        f"{_SITE}/vosk-model-small-en-us-0.15.zip",
        sha256="30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    ),
    "ko": Archive("Vosk's Korean model", f"{_SITE}/vosk-model-small-ko-0.22.zip", sha256=None),
}

_ALTERNATIVES = 8
# Vosk scores its alternatives only against each other, so these two are set, not fitted.
_IN_THE_LIST = 0.9
_HINT_ODDS = 4.0
_QUIET_PEAK = 0.05

_Scores = dict[tuple[TimedWord, ...], float]


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        if not any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl")):
            raise ModelUnavailableError(f"{folder} is not a Vosk model: it has no am/final.mdl.")
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower
            raise ModelUnavailableError(f"The Vosk model in {folder} is damaged.") from error
        self._detector = VoiceDetector()
        self._stream: _Stream | None = None

    @classmethod
    def load(cls, lang: str, folder: Path | None = None, progress: Progress | None = None) -> Self:
        if folder is None and lang not in MODELS:
            raise ModelUnavailableError(f"Vosk needs a model for {lang!r}: give --asr-model.")
        return cls(folder or fetch_archive(MODELS[lang], progress))

    def captions(self) -> Captions:
        self._stream = _Stream(self._model)
        return self._stream

    def recognise(self, audio: Audio, context: Context) -> tuple[Transcript, ...]:
        stream, self._stream = self._stream, None
        samples = levelled(audio, RATE)
        if self._detector.find_onset(samples) is None:
            return ()
        # A stream cannot know its level in advance, so a quiet one is decoded again.
        if stream and stream.began(audio) and np.abs(audio.samples).max() > _QUIET_PEAK:
            return _ranked(stream.finish(audio), context)
        return _ranked(_Stream(self._model).finish(Audio(samples, RATE)), context)


class _Stream:
    def __init__(self, model: vosk.Model) -> None:
        self._decoder = vosk.KaldiRecognizer(model, RATE)
        self._decoder.SetMaxAlternatives(_ALTERNATIVES)
        self._decoder.SetWords(True)
        self._resampler: soxr.ResampleStream | None = None
        self._fed = Audio(np.zeros(0, np.float32), RATE)

    def feed(self, piece: Audio) -> str:
        room = MAX_SECONDS * piece.rate - len(self._fed.samples)
        self._accept(piece.samples[:room], piece.rate, last=False)
        return _plain(json.loads(self._decoder.PartialResult()).get("partial", ""))

    def began(self, audio: Audio) -> bool:
        fed = self._fed.samples
        return audio.rate == self._fed.rate and np.array_equal(audio.samples[: len(fed)], fed)

    def finish(self, audio: Audio) -> _Scores:
        """Decode what is left of `audio`. Return the alternatives with their log scores."""
        self._accept(audio.samples[len(self._fed.samples) :], audio.rate, last=True)
        return _scores(json.loads(self._decoder.FinalResult()))

    def _accept(self, samples: NDArray[np.float32], rate: int, last: bool) -> None:
        self._fed = Audio(np.concatenate([self._fed.samples, samples]), rate)
        self._resampler = self._resampler or soxr.ResampleStream(rate, RATE, 1)
        pcm = self._resampler.resample_chunk(samples, last).clip(-1, 1) * np.iinfo(np.int16).max
        # Vosk's own end points are ignored, so that a pause does not split the turn's lattice.
        self._decoder.AcceptWaveform(pcm.astype(np.int16).tobytes())


def _scores(result: dict[str, Any]) -> _Scores:
    scores: _Scores = {}
    for each in result.get("alternatives", ()):
        words = (TimedWord(_plain(w["word"]), w["start"], w["end"]) for w in each.get("result", ()))
        scores.setdefault(tuple(words), each["confidence"])
    return scores


def _plain(text: str) -> str:
    """The Korean model writes numbers as "[25]"."""
    return text.replace("[", "").replace("]", "")


def _ranked(scores: _Scores, context: Context) -> tuple[Transcript, ...]:
    """Vosk takes no prompt, and a grammar would force any speech into commands. So names and
    expected answers only lift the alternatives that it found by itself."""
    best, heard = max(scores.values(), default=0), []
    for words, score in scores.items():
        text = " ".join(word.text for word in words)
        cues = Hints(context, words[-1].end - words[0].start if words else 0).cues(text)
        odds = _HINT_ODDS if cues.name_letters or cues.is_answer else 1
        heard.append(Transcript(text, odds * math.exp(score - best), words))
    total = sum(transcript.p for transcript in heard)
    heard.sort(key=lambda transcript: -transcript.p)
    return tuple(
        replace(transcript, p=_IN_THE_LIST * transcript.p / total)
        for transcript in heard
        if transcript.words
    )
