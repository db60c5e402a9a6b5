"""Plays a reply sentence by sentence, as the sentences arrive."""

from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.errors import AudioDeviceError
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.notices import Notice, Notices
from smarthome.messages import Audio
from smarthome.speech.voices.speaker import Speaker

_POLL_MS, _CUE_MS = 40, 1000
_SUBJECT = "speaker"


class Playback(QObject):
    sentence_ended = Signal()

    def __init__(self, speaker: Speaker, notices: Notices) -> None:
        super().__init__()
        self._speaker, self._notices = speaker, notices
        self._sentences: deque[Audio] = deque()
        self._wanted = False
        self.poll = QTimer(self, interval=_POLL_MS)
        self.poll.timeout.connect(self._watch)
        self._cue_over = QTimer(self, interval=_CUE_MS, singleShot=True)
        self._cue_over.timeout.connect(lambda: self._speaker.stop())

    @property
    def playing(self) -> bool:
        return self.poll.isActive()

    @property
    def waiting(self) -> bool:
        return bool(self._sentences)

    def check(self) -> None:
        try:
            self._speaker.check()
        except AudioDeviceError as error:
            self._report_fault(error)

    def expect(self) -> None:
        """A new reply is coming, and replaces what has not been said of the last."""
        self.stop()
        self._wanted = True

    def add(self, sentence: Audio) -> None:
        if self._wanted:
            self._sentences.append(sentence)

    def play_next(self) -> Audio | None:
        if self.playing or not self._sentences:
            return None
        if not self._play(sentence := self._sentences.popleft()):
            return None
        self.poll.start()
        return sentence

    def cue(self, sound: Audio) -> None:
        """A sound that is no reply, so that nothing waits for it."""
        if not self.playing and self._play(sound):
            self._cue_over.start()

    def _play(self, sound: Audio) -> bool:
        self._cue_over.stop()
        try:
            self._speaker.play(sound)
        except AudioDeviceError as error:
            self.stop()
            self._report_fault(error)
            return False
        self._notices.withdraw(_SUBJECT)
        return True

    def stop(self) -> None:
        """Stop speaking, and drop the rest of this reply when it comes."""
        self._wanted = False
        self._sentences.clear()
        self.poll.stop()
        if not self._cue_over.isActive():
            self._speaker.stop()

    def _watch(self) -> None:
        if not self._speaker.playing:
            self.poll.stop()
            self._speaker.stop()
            self.sentence_ended.emit()

    def _report_fault(self, error: AudioDeviceError) -> None:
        self._notices.post_once(_SUBJECT, Notice(Phrase("speaker_failed", {"cause": str(error)})))
