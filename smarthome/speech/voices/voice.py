"""Text to speech: Piper for English, and a program of the system for other languages."""

import json
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Self

import numpy as np

from smarthome.messages import Audio
from smarthome.speech.voices.system_voice import find_system_voice
from smarthome.storage.downloads import Model, Progress, fetch

if TYPE_CHECKING:
    import piper

PIPER_LANG = "en"
_ONNX = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
VOICE = Model(
    title="the English voice",
    repo="rhasspy/piper-voices",
    revision="787e2bde51f316fdd6727dbe37b765f37c766413",
    files={
        f"{_ONNX}.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        _ONNX: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    },
)

_MARKUP = re.compile(r"[\[\]\x00-\x1f\ud800-\udfff]")  # [[...]] and controls steer the voices
_SPOKEN_FORMS = {
    "en": (
        (r"\s*°\s*C\b", " degrees Celsius"),
        (r"\s*°\s*F\b", " degrees Fahrenheit"),
        (r"\s*°", " degrees"),
    ),
    "ko": ((r"\s*°\s*[CF]?", "도"), (r"\s*%", "퍼센트")),
}
_HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!])(?<![A-Z][a-z]\.)\s+")  # not in "Dr. Who"


class Voice(Protocol):
    @property
    def name(self) -> str: ...
    def synthesise(self, text: str) -> Audio: ...


class PiperVoice:
    name = "Piper"

    def __init__(self, voice: "piper.PiperVoice") -> None:
        self._voice = voice

    @classmethod
    def load(cls, progress: Progress | None = None) -> Self:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or it keeps an id and reports use
        import onnxruntime  # which the window's own process does without
        import piper

        model = fetch(VOICE, progress) / _ONNX
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False  # or it keeps all that its longest sentence needed
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return cls(piper.PiperVoice(onnxruntime.InferenceSession(model, options), config))

    def synthesise(self, text: str) -> Audio:
        chunks = self._voice.synthesize(speakable(text, PIPER_LANG))
        sentences = [chunk.audio_float_array for chunk in chunks]
        samples = np.concatenate([np.zeros(0), *sentences], dtype=np.float32)
        return Audio(samples, self._voice.config.sample_rate)


def load_voice(lang: str, progress: Progress | None = None) -> Voice:
    """Downloads on first use. Raises ModelUnavailableError."""
    return PiperVoice.load(progress) if lang == PIPER_LANG else find_system_voice(lang)


def speakable(text: str, lang: str) -> str:
    """Spell out what a voice would misread, and remove what it would take for markup."""
    text = _MARKUP.sub(" ", text)
    for pattern, spoken in _SPOKEN_FORMS.get(lang, ()):
        text = re.sub(pattern, spoken, text)
    return text


def spoken_sentences(reply: str, lang: str) -> list[str]:
    """A reply in pieces, so that the first can play while the rest are made."""
    if lang == PIPER_LANG and _HANGUL.search(reply):  # Piper would spell it letter by letter
        return []
    pieces = _BETWEEN_SENTENCES.split(speakable(reply, lang))
    return [piece for piece in pieces if re.search(r"\w", piece)]
