"""Speech, noise and silence that are the same on every run."""

from functools import cache

import numpy as np

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.voices.voice import PiperVoice

RATE = 16_000


@cache
def _voice() -> PiperVoice:
    voice = PiperVoice.load()
    config = voice._voice.config
    config.noise_scale = config.noise_w_scale = 0.0
    return voice


@cache
def spoken(text: str) -> Audio:
    return resample(_voice().synthesise(text), RATE)


def silence(seconds: float) -> Audio:
    return Audio(np.zeros(int(seconds * RATE), np.float32), RATE)


def joined(*parts: Audio) -> Audio:
    return Audio(np.concatenate([part.samples for part in parts]), RATE)


def noisy(audio: Audio, decibels: float) -> Audio:
    """With white noise throughout, this far below the part that is not silent."""
    level = audio.samples[audio.samples != 0].std() * 10 ** (-decibels / 20)
    noise = level * np.random.default_rng(0).standard_normal(len(audio.samples), np.float32)
    return Audio((audio.samples + noise).clip(-1, 1).astype(np.float32), audio.rate)


def voiced(text: str, pitch: float = 1, loudness: float = 1) -> Audio:
    """By another speaker: resampling shifts the pitch and the pace together."""
    samples = resample(Audio(spoken(text).samples, round(RATE * pitch)), RATE).samples
    return Audio(loudness * samples, RATE)


def mixed(first: Audio, second: Audio, at: float) -> Audio:
    """The second begins so many seconds into the first."""
    later = joined(silence(at), second).samples
    length = max(len(first.samples), len(later))
    return Audio(sum(np.pad(s, (0, length - len(s))) for s in (first.samples, later)), RATE)
