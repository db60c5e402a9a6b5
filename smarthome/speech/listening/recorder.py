"""Opens and reads the microphone, for the talk key or hands-free, and reports its faults."""

from collections.abc import Callable, Iterator

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.capture.microphone import PURE_SILENCE, Microphone, check_sound
from smarthome.speech.listening.endpointing import Continued, Ended, Endpointer, Event
from smarthome.speech.listening.events import ListeningEvent, MicrophoneFailed, MicrophoneWorks

_SILENT_SECONDS = 3.0


class Recorder:
    def __init__(self, microphone: Microphone, notify: Callable[[ListeningEvent], None]) -> None:
        self.microphone, self._notify = microphone, notify
        self._endpointer: Endpointer | None = None
        self._zero_seconds: float | None = None  # counted until a first sound comes

    @property
    def open_hands_free(self) -> bool:
        return self._endpointer is not None

    @property
    def hears_voice(self) -> bool:
        return self._endpointer is not None and self._endpointer.hears_voice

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
            self._endpointer, self._zero_seconds = Endpointer(), 0.0
        self._notify(MicrophoneWorks())
        return True

    def close(self) -> None:
        self.microphone.close()
        self._endpointer = None

    def read(self, *, deaf: bool) -> Iterator[Event]:
        """What has happened since the last call. Raises AudioDeviceError."""
        heard = self.microphone.read()
        if self._endpointer is None:
            yield Ended(self.microphone.stop()) if self.microphone.full else Continued(heard.audio)
            return
        self._count_zeros(heard.audio)
        for event in self._endpointer.feed(heard, deaf=deaf):
            if isinstance(event, Ended):
                check_sound(event.recording.audio)
            yield event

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
