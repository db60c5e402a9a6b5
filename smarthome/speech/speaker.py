"""Playback through the default speaker."""

import numpy as np
from numpy.typing import NDArray

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.devices import Stream, default_device, portaudio, started

_TAIL_SECONDS = 0.15  # a sound server may drop what it still holds when the stream ends


class Speaker:
    def __init__(self) -> None:
        self._stream: Stream | None = None

    @property
    def playing(self) -> bool:
        return self._stream is not None and self._stream.active

    def check(self) -> None:
        """Raise `AudioDeviceError` if there is nothing to play through."""
        default_device("output")

    def play(self, audio: Audio) -> None:
        """Start playing in place of whatever is playing, and return at once."""
        self.stop()
        device = default_device("output")
        rest = np.pad(resample(audio, device.rate).samples, (0, int(_TAIL_SECONDS * device.rate)))
        with portaudio("output") as sounddevice:

            def fill(block: NDArray[np.float32], frames: int, *_: object) -> None:
                nonlocal rest
                due, rest = rest[:frames], rest[frames:]
                block[: len(due)] = due[:, np.newaxis]
                block[len(due) :] = 0
                if not len(due):
                    raise sounddevice.CallbackStop

            self._stream = started(
                sounddevice.OutputStream(device.rate, channels=device.channels, callback=fill)
            )

    def stop(self) -> None:
        """Fall silent and give the device back."""
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()
