"""Works the microphone: by the talk key, or hands-free."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.errors import AudioDeviceError
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.shell.notices import Notice, Notices
from smarthome.messages import Audio
from smarthome.speech.capture.microphone import PURE_SILENCE, Microphone, Recording, check_sound
from smarthome.speech.listening.endpointing import Began, Continued, Ended, Endpointer, Missed

_TAIL_MS = 350  # people let go during their last syllable, and point just after it
_POLL_MS = 30
_RETRY_MS = 3000
_SHORTEST_HOLD_SECONDS = 0.2
_SILENT_SECONDS = 3.0
_SUBJECT = "microphone"


class Hearing(QObject):
    continued = Signal(object, bool)
    """The next `Audio` of a turn under way, and whether it is the first."""
    ended = Signal(object, bool)
    """A turn's `Recording`, and whether it was made hands-free."""
    lost = Signal()
    """The user said something that will not be handed in."""
    changed = Signal()
    level_changed = Signal(float)

    def __init__(
        self, microphone: Microphone, notices: Notices, clock: Callable[[], float]
    ) -> None:
        super().__init__()
        self._microphone, self._notices, self._clock = microphone, notices, clock
        self.hands_free = False
        self.in_turn = False
        self._enabled = self._deaf = self._key_down = self._first_piece = False
        self._pressed_at: float | None = None  # while the key's recording runs
        self._endpointer: Endpointer | None = None  # while the microphone is open hands-free
        self._zeros: float | None = None  # seconds of them, until a first sound comes
        self.tail = QTimer(self, interval=_TAIL_MS, singleShot=True)
        self.tail.timeout.connect(self._finish_recording)
        self.retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        self.retry.timeout.connect(self._resume)
        self.poll = QTimer(self, interval=_POLL_MS)
        self.poll.timeout.connect(self._watch)

    @property
    def attentive(self) -> bool:
        """The microphone is open hands-free."""
        return self._endpointer is not None

    @property
    def busy(self) -> bool:
        """The user is speaking, or seems to be, whether or not that will make a turn."""
        voice = self._endpointer is not None and self._endpointer.hears_voice
        return self.in_turn or self._key_down or (voice and not self._deaf)

    def microphones(self) -> list[str]:
        """Those that are plugged in now, which can be found out only while none is open."""
        self._shut()
        try:
            return self._microphone.choices()
        except AudioDeviceError:
            return []
        finally:
            self.check()

    def use(self, name: str | None) -> None:
        self._shut()
        self._microphone.name = name
        self.check()

    def check(self) -> None:
        """Put up or take down the notice about the microphone."""
        try:
            self._microphone.check()
        except AudioDeviceError as error:
            self._notices.post_once(_SUBJECT, self._notice(str(error)))
        else:
            self._notices.withdraw(_SUBJECT)
        self._resume()

    def enable(self, enabled: bool) -> None:
        """The microphone stays shut while there is no recogniser for what it hears."""
        if enabled != self._enabled:
            self._enabled = enabled
            self.restart()

    def set_hands_free(self, on: bool) -> None:
        self.hands_free = on
        self.restart()

    def restart(self) -> None:
        """Drop whatever is being said."""
        self._shut()
        self._resume()

    def deafen(self, deaf: bool) -> None:
        """For as long as the system itself speaks."""
        if self._deaf and not deaf and self._endpointer:
            self._listen()  # what has not been read yet is still the system's voice
        self._deaf = deaf

    def press(self) -> None:
        self._key_down = True
        if self._pressed_at is not None:
            self.tail.stop()  # a finger that slipped off the key goes on with the same sentence
        elif self._enabled:
            self._close_device()
            try:
                self._open_device()
            except AudioDeviceError as error:
                self._notices.post(_SUBJECT, self._notice(str(error)))
            else:
                self._pressed_at = self._clock()
                self._begin()
        self.changed.emit()

    def release(self) -> None:
        if not self._key_down:
            return
        self._key_down = False
        if self._pressed_at is None:
            self.lost.emit()
        elif self._clock() - self._pressed_at < _SHORTEST_HOLD_SECONDS:
            self._close_device()
            self._notices.post("talk", Notice(Phrase("too_short")))
        else:
            self.tail.start()
        self._resume()

    def _resume(self) -> None:
        """Listen hands-free, if that is wanted and the key does not have the microphone."""
        free = not (self._key_down or self.poll.isActive())
        if self.hands_free and self._enabled and free:
            try:
                self._open_device()
            except AudioDeviceError as error:
                self._notices.post_once(_SUBJECT, self._notice(str(error)))
                self.retry.start()
            else:
                self._endpointer, self._zeros = Endpointer(), 0.0
        self.changed.emit()

    def _watch(self) -> None:
        before = self.busy, self.in_turn
        self._listen()
        self.level_changed.emit(0.0 if self._deaf else self._microphone.level)
        if (self.busy, self.in_turn) != before:
            self.changed.emit()

    def _listen(self) -> None:
        try:
            heard = self._microphone.read()
            if self._endpointer:
                self._count_zeros(heard.audio)
                self._follow(self._endpointer, heard)
            elif self._microphone.full:
                self._finish_recording()
            else:
                self._continue(heard.audio)
        except AudioDeviceError as error:
            self._fail(error)

    def _follow(self, endpointer: Endpointer, heard: Recording) -> None:
        for event in endpointer.feed(heard, deaf=self._deaf):
            match event:
                case Began():
                    self._begin()
                case Continued(audio):
                    self._continue(audio)
                case Ended(recording):
                    check_sound(recording.audio)
                    self._end(recording)
                case Missed():
                    self._notices.post("talk", Notice(Phrase("missed")))
                    self.lost.emit()

    def _count_zeros(self, audio: Audio) -> None:
        """Zeros after a sound are no fault: that is how some headsets pass on a pause."""
        if self._zeros is None:
            return
        self._zeros += len(audio.samples) / audio.rate
        if audio.samples.any():
            self._zeros = None
            self._notices.withdraw(_SUBJECT)
        elif self._zeros >= _SILENT_SECONDS:
            self._notices.post_once(_SUBJECT, self._notice(PURE_SILENCE))

    def _begin(self) -> None:
        self.in_turn = self._first_piece = True
        self._notices.withdraw("talk")

    def _continue(self, audio: Audio) -> None:
        if len(audio.samples):
            first, self._first_piece = self._first_piece, False
            self.continued.emit(audio, first)

    def _end(self, recording: Recording) -> None:
        self.in_turn = False
        if recording.cut_off:
            self._notices.post("talk", Notice(Phrase("too_long")))
            self.lost.emit()
        else:
            self.ended.emit(recording, self.attentive)

    def _finish_recording(self) -> None:
        try:
            recording = self._microphone.stop()
        except AudioDeviceError as error:
            self._fail(error)
        else:
            self._close_device()
            self._end(recording)
            self._resume()

    def _fail(self, error: AudioDeviceError) -> None:
        if self.in_turn and self.hands_free:  # the other notice goes as soon as a retry works
            self._notices.post("talk", Notice(Phrase("missed")))
        self._shut()
        self._notices.post(_SUBJECT, self._notice(str(error)))
        self.retry.start()
        self.changed.emit()

    def _notice(self, cause: str) -> Notice:
        return Notice(Phrase("microphone_failed", {"cause": cause}), self._look_again)

    def _look_again(self) -> None:
        self.microphones()

    def _open_device(self) -> None:
        self._microphone.start()
        self._notices.withdraw(_SUBJECT)
        self.poll.start()

    def _shut(self) -> None:
        spoke = self.in_turn
        self._close_device()
        if spoke:
            self.lost.emit()

    def _close_device(self) -> None:
        for timer in (self.poll, self.tail, self.retry):
            timer.stop()
        self._microphone.close()
        self._pressed_at = self._endpointer = None
        self.in_turn = False
        self.level_changed.emit(0.0)
