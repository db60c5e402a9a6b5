"""Household noises, made from formulas."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 16_000
Sound = NDArray[np.float64]


def unit(sound: Sound) -> Sound:
    return sound / (float(np.sqrt(np.mean(sound**2))) + 1e-9)


def _coloured(sound: Sound, slope: float) -> Sound:
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE).clip(60)
    return unit(np.fft.irfft(np.fft.rfft(sound) / hertz**slope, len(sound)))


def _convolved(sound: Sound, response: Sound) -> Sound:
    size = len(sound) + len(response)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]


def _ringing(rng: Generator, seconds: float) -> Sound:
    time = np.arange(int(5 * seconds * RATE)) / RATE
    return rng.normal(size=len(time)) * np.exp(-time / seconds)


def _impulses(rng: Generator, length: int, per_second: float) -> Sound:
    impulses = np.zeros(length)
    count = 1 + rng.poisson(per_second * length / RATE)
    impulses[rng.integers(length, size=count)] = rng.lognormal(0, 0.8, count)
    return impulses


def pink(rng: Generator, length: int) -> Sound:
    return _coloured(rng.normal(size=length), rng.uniform(0.4, 0.7))


def hum(rng: Generator, length: int) -> Sound:
    phase = 2 * np.pi * rng.uniform(50, 130) * np.arange(length) / RATE
    motor = sum(rng.uniform() * np.sin(n * phase) / n**0.7 for n in range(1, 25))
    return unit(motor + 0.4 * pink(rng, length))


def rain(rng: Generator, length: int) -> Sound:
    drops = _convolved(_impulses(rng, length, 300), _ringing(rng, 0.001))
    return _coloured(unit(drops) + rng.normal(size=length), rng.uniform(0, 0.35))


def clatter(rng: Generator, length: int) -> Sound:
    knocks = _convolved(_impulses(rng, length, 5), _ringing(rng, rng.uniform(0.005, 0.06)))
    return _coloured(knocks, rng.uniform(0, 0.8))


def wail(rng: Generator, length: int) -> Sound:
    """Gliding harmonics in bursts, as from a pet, a baby or an alarm."""
    time = np.arange(length) / RATE
    burst = np.sin(2 * np.pi * (rng.uniform(0.5, 2.5) * time + rng.uniform()))
    pitch = rng.uniform(280, 600) * (1 + 0.2 * burst + 0.02 * np.sin(40 * time))
    phase, formant = 2 * np.pi * np.cumsum(pitch) / RATE, rng.uniform(800, 2200)
    tone = sum(np.sin(n * phase) / (1 + ((n * pitch - formant) / 600) ** 2) for n in range(1, 11))
    return unit((tone + 0.1 * rng.normal(size=length)) * burst.clip(0))


NOISES: tuple[Callable[[Generator, int], Sound], ...] = (pink, hum, rain, clatter, wail)


def babble(rng: Generator, length: int, talk: list[Sound]) -> Sound:
    """Six people at once, backwards so that no word of theirs can be the right answer."""
    voices = (talk[i][::-1] for i in rng.choice(len(talk), 6, replace=False))
    return unit(np.sum([np.resize(np.roll(v, rng.integers(len(v))), length) for v in voices], 0))


def in_a_room(rng: Generator, sound: Sound) -> Sound:
    echoes = _ringing(rng, rng.uniform(0.03, 0.07))
    return unit(sound) + rng.uniform(0.2, 0.6) * unit(_convolved(sound, echoes))
