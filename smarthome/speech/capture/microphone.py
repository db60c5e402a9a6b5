"""Capture from a microphone, which is open only between `start` and `stop` or `close`."""

import math
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.audio import MAX_SECONDS
from smarthome.speech.capture.portaudio import (
    AudioDevice,
    Stream,
    find_device,
    microphones,
    open_stream,
)

PURE_SILENCE = (
    "The microphone gives pure silence. It may be muted, "
    "or this app may lack the permission to use it."
)
_STOPPED = "The microphone stopped working while it was recording."
_BLOCKS_A_SECOND = 50
_METER_DECIBELS = 60
_SILENT_SECONDS = 0.5  # a working device may deliver zeros while it wakes
_STALLED_SECONDS = 2.0
_ZERO = 1e-6  # far below one step of 16 bits
_FRAME_SECONDS = 0.03
_DEAD_FRAMES = 3
_MID_WORD = 30.0  # a ratio of energies, 15 dB
_CANCELLED = 0.1


@dataclass(frozen=True)
class Recording:
    audio: Audio
    started_at: float
    """The `time.monotonic()` of the first sample."""
    cut_off: bool = False
    """It reached `MAX_SECONDS`, so the end of the sentence may be missing."""


class Microphone:
    def __init__(self, name: str | None = None) -> None:
        self.name = name
        """The device that the next `start` opens; None for the system's default."""
        self.level = 0.0
        """The present loudness, from 0 (-60 dBFS) to 1. Any thread may read it."""
        self._stream: Stream | None = None
        self._kept: list[Recording] = []
        self._unread: deque[Recording] = deque(maxlen=MAX_SECONDS * _BLOCKS_A_SECOND)
        self._rate = 1
        self._opened_at = self._heard_at = self._mixed_energy = self._left_energy = 0.0

    @property
    def full(self) -> bool:
        """`MAX_SECONDS` have been kept. Further sound reaches only `read`."""
        return len(self._kept) >= MAX_SECONDS * _BLOCKS_A_SECOND

    @property
    def lost(self) -> bool:
        """The device went away during this recording, and `read` and `stop` will say so."""
        if self._stream is None:
            return False
        # Some systems end the stream of an unplugged device; others just stop feeding it.
        return not self._stream.active or time.monotonic() - self._heard_at > _STALLED_SECONDS

    def choices(self) -> list[str]:
        return microphones()

    def check(self) -> AudioDevice:
        """Raise `AudioDeviceError` if there is nothing to record from."""
        return find_device("input", self.name)

    def start(self) -> None:
        """Begin a recording, dropping any that is under way."""
        self.close()
        self._mixed_energy = self._left_energy = 0.0
        self._stream = open_stream("input", self.name, self._build)

    def read(self) -> Recording:
        """What has been heard since the last call, which may be nothing."""
        if self.lost:
            raise AudioDeviceError(_STOPPED)
        return self._joined([self._unread.popleft() for _ in range(len(self._unread))])

    def stop(self) -> Recording:
        """Close the device and return all it heard, which after a mere tap may be nothing."""
        if self._stream is None:
            raise AudioDeviceError("The microphone was not recording.")
        lost, full, blocks = self.lost, self.full, self._kept
        self.close()
        if lost:
            raise AudioDeviceError(_STOPPED)
        recording = replace(self._joined(blocks), cut_off=full)
        check_sound(recording.audio)
        return recording

    def close(self) -> None:
        """Release the device, and discard the recording."""
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()
        self._kept, self.level = [], 0.0
        self._unread.clear()

    def _build(self, sounddevice: ModuleType, device: AudioDevice) -> Stream:
        stream: Stream = sounddevice.InputStream(
            samplerate=device.rate,
            device=device.index,
            channels=device.channels,
            blocksize=device.rate // _BLOCKS_A_SECOND,
            callback=self._receive,
        )
        self._rate = device.rate
        self._opened_at = self._heard_at = time.monotonic()
        return stream

    def _receive(self, channels: NDArray[np.float32], *_: object) -> None:
        """Take one block, on PortAudio's thread."""
        self._heard_at = time.monotonic()
        mono = self._mix(channels).clip(-1, 1)
        began = max(self._opened_at, self._heard_at - len(mono) / self._rate)
        block = Recording(Audio(mono, self._rate), began)
        self._unread.append(block)
        if not self.full:
            self._kept.append(block)
        decibels = 10 * math.log10(float(np.mean(mono**2)) + 1e-12)
        self.level = min(1.0, max(0.0, 1 + decibels / _METER_DECIBELS))

    def _mix(self, channels: NDArray[np.float32]) -> NDArray[np.float32]:
        """Some laptops wire their two microphones in opposite phase, so that the mean is silent."""
        mixed: NDArray[np.float32] = channels.mean(axis=1)
        left = channels[:, 0]
        self._mixed_energy += float(mixed @ mixed)
        self._left_energy += float(left @ left)
        return left if self._mixed_energy < _CANCELLED * self._left_energy else mixed

    def _joined(self, blocks: Sequence[Recording]) -> Recording:
        samples = np.concatenate([np.zeros(0, np.float32), *(b.audio.samples for b in blocks)])
        return Recording(
            Audio(samples, self._rate), blocks[0].started_at if blocks else self._heard_at
        )


def check_sound(audio: Audio) -> None:
    """Raise `AudioDeviceError` for the zeros that a sound server puts in a dead device's place."""
    alive = np.flatnonzero(np.abs(audio.samples) > _ZERO)
    if not len(alive):
        if len(audio.samples) >= _SILENT_SECONDS * audio.rate:
            raise AudioDeviceError(PURE_SILENCE)
        return
    frame, end = int(_FRAME_SECONDS * audio.rate), alive[-1] + 1
    frames = (end - alive[0]) // frame
    if frames and len(audio.samples) - end >= _DEAD_FRAMES * frame:
        energy = np.mean(audio.samples[end - frames * frame : end].reshape(-1, frame) ** 2, axis=1)
        # A noise gate also ends in zeros, but only after the voice has faded.
        if energy[-1] > max(energy.max() / _MID_WORD, np.percentile(energy, 10) * _MID_WORD):
            raise AudioDeviceError(_STOPPED)
