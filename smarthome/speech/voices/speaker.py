"""Playback through the default speaker."""

from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.capture.portaudio import AudioDevice, Stream, find_device, open_stream

_TAIL_SECONDS = 0.15  # a sound server may drop what it still holds when the stream ends
_BUFFER_SECONDS = 0.12  # repainting the house holds up the thread that feeds the speaker


class Speaker:
    def __init__(self) -> None:
        self._stream: Stream | None = None

    @property
    def playing(self) -> bool:
        return self._stream is not None and self._stream.active

    def check(self) -> AudioDevice:
        """Raise `AudioDeviceError` if there is nothing to play through."""
        return find_device("output")

    def play(self, audio: Audio) -> None:
        """Start playing in place of whatever is playing, and return at once."""
        self.stop()

        def build(sounddevice: ModuleType, device: AudioDevice) -> Stream:
            tail = int(_TAIL_SECONDS * device.rate)
            rest = np.pad(resample(audio, device.rate).samples, (0, tail))

            def fill(block: NDArray[np.float32], frames: int, *_: object) -> None:
                nonlocal rest
                due, rest = rest[:frames], rest[frames:]
                block[: len(due)] = due[:, np.newaxis]
                block[len(due) :] = 0
                if not len(due):
                    raise sounddevice.CallbackStop

            stream: Stream = sounddevice.OutputStream(
                device.rate,
                device=device.index,
                channels=device.channels,
                latency=_BUFFER_SECONDS,
                callback=fill,
            )
            return stream

        self._stream = open_stream("output", None, build)

    def stop(self) -> None:
        """Stop playing and release the device."""
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()
