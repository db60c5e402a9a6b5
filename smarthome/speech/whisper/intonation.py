"""Tells "yes?" from "yes" by the pitch, which Whisper's punctuation follows only loosely."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from smarthome.speech.capture.voice_activity import RATE

_WINDOW, _HOP = RATE // 25, RATE // 100
_SHORTEST_PERIOD, _LONGEST_PERIOD = RATE // 500, RATE // 65
_VOICED = 0.7
"""The correlation of a voiced frame with itself, one period on."""
_NEARLY_BEST = 0.93
"""Two periods correlate as well as one, so the first good lag wins over the best."""
_AUDIBLE = 0.15
_SMOOTHING, _TAIL = 5, 30
_SLIGHT_RISE, _STEEP_RISE = 1.0, 4.0


def sounds_like_a_question(samples: NDArray[np.float32], written_as_one: bool) -> bool:
    """The written mark decides, unless the pitch clearly says otherwise."""
    semitones = 12 * np.log2(_pitch(samples))
    if len(semitones) < 2 * _SMOOTHING:
        return written_as_one
    tail = np.median(sliding_window_view(semitones, _SMOOTHING), axis=1)[-_TAIL:]
    rise = tail[-_SMOOTHING:].max() - tail[:-_SMOOTHING].min()
    return bool(rise > (_SLIGHT_RISE if written_as_one else _STEEP_RISE))


def _pitch(samples: NDArray[np.float32]) -> NDArray[np.float64]:
    """In hertz, for each voiced frame, by normalised autocorrelation."""
    if len(samples) < _WINDOW + _LONGEST_PERIOD:
        return np.empty(0)
    spans = sliding_window_view(samples, _WINDOW + _LONGEST_PERIOD)[::_HOP]
    loudness = np.linalg.norm(spans[:, :_WINDOW], axis=1)
    pitches = []
    for span in spans[loudness > _AUDIBLE * loudness.max()]:
        frame, later = span[:_WINDOW], sliding_window_view(span, _WINDOW)[_SHORTEST_PERIOD:]
        likeness = later @ frame / (np.linalg.norm(later, axis=1) * np.linalg.norm(frame) + 1e-9)
        if likeness.max() > _VOICED:
            lag = int(np.argmax(likeness > _NEARLY_BEST * likeness.max()))
            lag += int(np.argmax(likeness[lag : lag + _SHORTEST_PERIOD // 2]))
            pitches.append(RATE / (_SHORTEST_PERIOD + lag))
    return np.array(pitches)
