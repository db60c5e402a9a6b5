"""The sounds that are no speech."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from smarthome.messages import Audio

_RATE = 22_050


@cache
def timer_chime() -> Audio:
    return _notes((880, 1109, 1319), seconds=0.4, loudness=0.4)


@cache
def wake_chime() -> Audio:
    """Short and soft, since a command may begin over it."""
    return _notes((1319, 1760), seconds=0.07, loudness=0.15)


def _notes(pitches: Sequence[float], seconds: float, loudness: float) -> Audio:
    time = np.arange(int(seconds * _RATE)) / _RATE
    envelope = loudness * np.minimum(time / 0.005, 1) * np.exp(-4.8 * time / seconds)
    notes = [envelope * np.sin(2 * np.pi * hertz * time) for hertz in pitches]
    return Audio(np.concatenate(notes).astype(np.float32), _RATE)
