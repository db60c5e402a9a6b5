"""Capture from the default microphone, which is open only between `start` and `stop`."""

import math
import time
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.audio import MAX_SECONDS
from smarthome.speech.devices import Stream, default_device, portaudio, started

_BLOCK_SECONDS = 0.02
_METER_DECIBELS = 60
_SILENT_SECONDS = 0.5  # a working device may deliver zeros while it wakes
_STALLED_SECONDS = 2.0


@dataclass(frozen=True)
class Recording:
    audio: Audio
    started_at: float
    """The `time.monotonic()` of the first sample."""
    cut_off: bool = False
    """It reached `MAX_SECONDS`, so the end of the sentence may be missing."""


class Microphone:
    def __init__(self) -> None:
        self.level = 0.0
        """The present loudness, from 0 (-60 dBFS) to 1. Any thread may read it."""
        self.full = False
        """`MAX_SECONDS` have been recorded, and further sound is dropped."""
        self._stream: Stream | None = None
        self._buffer = Audio(np.zeros(0, np.float32), 1)
        self._filled = 0
        self._started_at = self._heard_at = 0.0

    @property
    def lost(self) -> bool:
        """The device went away during this recording, and `stop` will say so."""
        if self._stream is None:
            return False
        # Some systems end the stream of an unplugged device; others just stop feeding it.
        return not self._stream.active or time.monotonic() - self._heard_at > _STALLED_SECONDS

    def check(self) -> None:
        """Raise `AudioDeviceError` if there is nothing to record from."""
        default_device("input")

    def start(self) -> None:
        """Begin a recording, dropping any that is under way."""
        self._close()
        device = default_device("input")
        self._buffer = Audio(np.zeros(MAX_SECONDS * device.rate, np.float32), device.rate)
        self._filled, self.full = 0, False
        with portaudio("input") as sounddevice:
            stream = sounddevice.InputStream(
                samplerate=device.rate,
                channels=device.channels,
                blocksize=round(_BLOCK_SECONDS * device.rate),
                callback=self._receive,
            )
            self._started_at = self._heard_at = time.monotonic()
            self._stream = started(stream)

    def stop(self) -> Recording:
        """Close the device and return what it heard, which after a mere tap may be nothing."""
        if self._stream is None:
            raise AudioDeviceError("The microphone was not recording.")
        lost = self.lost
        self._close()
        if lost:
            raise AudioDeviceError("The microphone stopped working while it was recording.")
        samples, rate = self._buffer.samples[: self._filled].copy(), self._buffer.rate
        if len(samples) >= _SILENT_SECONDS * rate and not samples.any():
            raise AudioDeviceError(
                "The microphone gives pure silence. It may be muted, "
                "or this app may lack the permission to use it."
            )
        return Recording(Audio(samples, rate), self._started_at, self.full)

    def _receive(self, block: NDArray[np.float32], *_: object) -> None:
        """Take one block, on PortAudio's thread."""
        self._heard_at = time.monotonic()
        mono = block.mean(axis=1)
        if not self._filled:
            self._started_at = max(self._started_at, self._heard_at - len(mono) / self._buffer.rate)
        room = self._buffer.samples[self._filled : self._filled + len(mono)]
        room[:] = mono[: len(room)].clip(-1, 1)
        self._filled += len(room)
        self.full = self._filled == len(self._buffer.samples)
        decibels = 10 * math.log10(float(np.mean(mono**2)) + 1e-12)
        self.level = min(1.0, max(0.0, 1 + decibels / _METER_DECIBELS))

    def _close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()
        self.level = 0.0
