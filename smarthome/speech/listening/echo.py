"""Takes the house's own voice out of what the microphone hears, so that it can be interrupted."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from smarthome.speech.capture.voice_activity import RATE

_Samples = NDArray[np.float32]

_FRAME, _HOP = 512, 256
_WINDOW = np.sqrt(np.hanning(_FRAME + 1)[:-1]).astype(np.float32)
_BLOCK = 10 * _HOP
_HISTORY = 128 * _HOP
_LONGEST_LAG = RATE * 9 // 10
_ROOM = RATE * 15 // 100
"""How long a room goes on ringing."""
_TAPS = 6
_RIDGE = 0.01
_LIKELY, _CERTAIN = 10, 20
"""Peaks of the correlation, in standard deviations. A like voice can reach the first by chance."""
_LEFT_OVER = 0.1
"""The share of an echo's energy that no linear filter removes, with a small speaker."""


@dataclass
class _Played:
    start: int
    samples: _Samples
    lag: int | None = None
    """None until an echo has been heard, as with a headset none ever is."""

    @property
    def end(self) -> int:
        return self.start + len(self.samples)

    def between(self, start: int, end: int) -> _Samples:
        part = np.zeros(end - start, np.float32)
        first, last = max(start, self.start), min(end, self.end)
        if first < last:
            part[first - start : last - start] = self.samples[
                first - self.start : last - self.start
            ]
        return part


class EchoRemover:
    """Positions count the microphone's samples, at `RATE`."""

    def __init__(self) -> None:
        self._heard = np.zeros(0, np.float32)
        self._count = self._passed = 0
        self._played: list[_Played] = []

    @property
    def held_back(self) -> int:
        """The samples that have been fed, and not yet returned."""
        return self._count - self._passed

    def expect(self, samples: _Samples) -> None:
        """This begins to play now."""
        lag = self._played[-1].lag if self._played else None  # until its own is measured
        self._played = [*self._played[-3:], _Played(self._count, samples, lag)]

    def cut(self) -> None:
        """What was playing has been stopped."""
        for played in self._played:
            played.samples = played.samples[: self._count - played.start]

    def sounded(self, samples_ago: int) -> bool:
        """Whether the microphone may have been hearing the house then."""
        then = self._count - samples_ago
        return any(p.start <= then < p.end + (p.lag or 0) + _ROOM for p in self._played)

    def feed(self, samples: _Samples) -> _Samples:
        """Returns what comes next of the cleaned sound: in blocks, while there may be an echo."""
        self._heard = np.concatenate([self._heard[-_HISTORY:], samples])
        self._count += len(samples)
        echoing = [p for p in self._played if self._passed < p.end + _LONGEST_LAG + _ROOM]
        if not echoing:
            return self._pass(self._heard, self._count)
        if self.held_back < _BLOCK + _FRAME:
            return self._heard[:0]
        cleaned = self._heard
        for played in echoing:
            cleaned = self._without(played, cleaned)
        return self._pass(cleaned, self._count - _FRAME)

    def _pass(self, heard: _Samples, end: int) -> _Samples:
        oldest = self._count - len(heard)
        start, self._passed = self._passed, end
        return heard[start - oldest : end - oldest]

    def _without(self, played: _Played, heard: _Samples) -> _Samples:
        """Each sentence is played by a stream of its own, so each has its own lag."""
        oldest = self._count - len(heard)
        lag, peak = _lag(heard, played.between(oldest - _LONGEST_LAG, self._count))
        played.lag = lag if peak > _CERTAIN else played.lag
        if played.lag is None and peak < _LIKELY:
            return heard
        lead = (played.lag or lag) - _HOP  # the first tap is for what comes a little early
        spectra = _spectra(heard)
        echo = _fitted(_spectra(played.between(oldest - lead, self._count - lead)), spectra)
        rest = spectra - echo
        energy, unwanted = np.abs(rest) ** 2, _LEFT_OVER * np.abs(echo) ** 2
        gains = np.clip(1 - unwanted / (energy + 1e-12), 0, 1)
        # The voice detector would amplify even a trace, so a frame of echo alone is emptied.
        ringing = np.convolve(unwanted.sum(1), [0.3, 1, 0.5, 0.25, 0.1])[1 : len(rest) + 1]
        gains[energy.sum(1) < ringing] = 0
        return _samples(gains * rest, len(heard))


def _lag(heard: _Samples, played: _Samples) -> tuple[int, float]:
    """By the phase transform (Knapp and Carter 1976). `played` starts `_LONGEST_LAG` earlier."""
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9), size)[: _LONGEST_LAG + 1])
    best = int(match.argmax())
    return _LONGEST_LAG - best, float(match[best] / (np.sqrt(np.mean(match**2)) + 1e-12))


def _fitted(played: NDArray[np.complex64], heard: NDArray[np.complex64]) -> NDArray[np.complex64]:
    """For each frequency, the mix of the last few frames played that is most like what is heard."""
    padded = np.pad(played, ((_TAPS - 1, 0), (0, 0)))
    taps = sliding_window_view(padded, _TAPS, axis=0).transpose(1, 0, 2)
    products = taps.conj().mT @ taps
    ridge = _RIDGE * products[:, -1:, -1:].real + 1e-6
    weights = np.linalg.solve(products + ridge * np.eye(_TAPS), taps.conj().mT @ heard.T[..., None])
    return np.asarray((taps @ weights)[..., 0].T, np.complex64)


def _spectra(samples: _Samples) -> NDArray[np.complex64]:
    frames = sliding_window_view(np.pad(samples, (_HOP, _FRAME)), _FRAME)[::_HOP]
    return np.asarray(np.fft.rfft(frames * _WINDOW), np.complex64)


def _samples(spectra: NDArray[np.complex64], length: int) -> _Samples:
    frames = np.fft.irfft(spectra) * _WINDOW
    return np.asarray((frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()[:length], np.float32)
