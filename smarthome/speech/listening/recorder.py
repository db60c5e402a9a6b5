"""Opens and reads the microphone, for the talk key or hands-free, and reports its faults."""

from collections.abc import Callable, Iterator

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.capture.microphone import PURE_SILENCE, Microphone, Recording
from smarthome.speech.listening.endpointing import Event
from smarthome.speech.listening.events import ListeningEvent, MicrophoneFailed, MicrophoneWorks
from smarthome.speech.listening.open_ear import OpenEar

_SILENT_SECONDS = 3.0


class Recorder:
    def __init__(self, microphone: Microphone, notify: Callable[[ListeningEvent], None]) -> None:
        self.microphone, self._notify = microphone, notify
        self.ear: OpenEar | None = None
        """While it is open hands-free."""
        self._zero_seconds: float | None = None  # counted until a first sound comes

    @property
    def hears_voice(self) -> bool:
        return self.ear is not None and self.ear.endpointer.hears_voice

    def check(self) -> None:
        try:
            self.microphone.check()
        except AudioDeviceError as error:
            self._notify(MicrophoneFailed(str(error), recurring=True))
        else:
            self._notify(MicrophoneWorks())

    def open(self, *, hands_free: bool) -> bool:
        """Start afresh, and tell whether that worked."""
        self.close()
        try:
            self.microphone.start()
        except AudioDeviceError as error:
            self._notify(MicrophoneFailed(str(error), recurring=hands_free))
            return False
        if hands_free:
            self.ear, self._zero_seconds = OpenEar(), 0.0
        self._notify(MicrophoneWorks())
        return True

    def close(self) -> None:
        self.microphone.close()
        self.ear = None

    def read(self) -> Iterator[Event | Audio | Recording]:
        """What has happened since the last call. Raises AudioDeviceError.

        For the talk key, that is more `Audio`, or the whole `Recording` once it is full.
        """
        heard = self.microphone.read()
        if self.ear is None:
            yield self.microphone.stop() if self.microphone.full else heard.audio
        else:
            self._count_zeros(heard.audio)
            yield from self.ear.feed(heard)

    def _count_zeros(self, audio: Audio) -> None:
        """Zeros after a sound are no fault: that is how some headsets pass on a pause."""
        if self._zero_seconds is None:
            return
        self._zero_seconds += len(audio.samples) / audio.rate
        if audio.samples.any():
            self._zero_seconds = None
            self._notify(MicrophoneWorks())
        elif self._zero_seconds >= _SILENT_SECONDS:
            self._notify(MicrophoneFailed(PURE_SILENCE, recurring=True))
