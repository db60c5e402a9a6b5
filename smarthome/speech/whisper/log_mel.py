"""Whisper's input features (Radford et al. 2022, section 2.2), in numpy."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from smarthome.speech.capture.voice_activity import RATE

HOP = 160
_WINDOW = 400


@cache
def _mel_filters(bands: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale, which is linear up to 15 mel, or 1 kHz."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, [0, 2 / (c[2] - c[0]), 0]) for c in corners])


_HANN = np.hanning(_WINDOW + 1)[:-1]


def log_mel(samples: NDArray[np.float32], seconds: float, bands: int) -> NDArray[np.float32]:
    """Return (band, frame) features of 16 kHz samples, cut or padded with silence to `seconds`."""
    length = round(seconds * RATE / (2 * HOP)) * 2 * HOP
    samples = samples[:length]
    padded = np.pad(np.pad(samples, (0, length - len(samples))), _WINDOW // 2, "reflect")
    frames = sliding_window_view(padded, _WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * _HANN)) ** 2
    # Not `@`: BLAS would leave its threads spinning on the cores that the model needs next.
    bels = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(bands), power), 1e-10))
    return np.ascontiguousarray((np.maximum(bels, bels.max() - 8) + 4) / 4, np.float32)
