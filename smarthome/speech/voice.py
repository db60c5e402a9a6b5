"""Text to speech with Piper."""

import re
from typing import Self

import numpy as np
import piper

from smarthome.hub import Model, Progress, fetch
from smarthome.messages import Audio

_ONNX = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
VOICE = Model("the English voice", "rhasspy/piper-voices", (f"{_ONNX}.json", _ONNX))

_SPOKEN_FORMS = (
    (r"[\[\]\x00-\x1f\ud800-\udfff]", " "),  # [[...]] is raw phonemes; controls steer espeak-ng
    (r"\s*°\s*C\b", " degrees Celsius"),
    (r"\s*°\s*F\b", " degrees Fahrenheit"),
    (r"\s*°", " degrees"),
)


class PiperVoice:
    def __init__(self, voice: piper.PiperVoice) -> None:
        self._voice = voice

    @classmethod
    def load(cls, progress: Progress | None = None) -> Self:
        return cls(piper.PiperVoice.load(fetch(VOICE, progress) / _ONNX))

    def synthesise(self, text: str) -> Audio:
        sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(speakable(text))]
        samples = np.concatenate([np.zeros(0), *sentences], dtype=np.float32)
        return Audio(samples, self._voice.config.sample_rate)


def speakable(text: str) -> str:
    """Spell out what Piper would misread, and remove what it would take for markup."""
    for pattern, spoken in _SPOKEN_FORMS:
        text = re.sub(pattern, spoken, text)
    return text
