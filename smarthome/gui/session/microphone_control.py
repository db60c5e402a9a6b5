"""Runs turn taking in Qt: gives it timers, and turns its events into signals and notices."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.gui.i18n.words import Phrase
from smarthome.gui.notices import Notice, Notices
from smarthome.gui.session.playback import Playback
from smarthome.speech.capture.microphone import Microphone
from smarthome.speech.listening import events
from smarthome.speech.listening.states import State
from smarthome.speech.listening.turn_taking import TurnTaking

_TAIL_MS = 350
_POLL_MS, _STILL_POLL_MS = 20, 100
_RETRY_MS = 3000
_SUBJECT = "microphone"


class MicrophoneControl(QObject):
    continued = Signal(object, bool)
    """The next `Audio` of a turn under way, and whether it is the first."""
    ended = Signal(object, object)
    """A turn's `Recording`, and its `Verdict` if it was made hands-free."""
    overheard = Signal(object, object)
    """`Audio` to be weighed, and its `Circumstances`."""
    lost = Signal()
    """The user said something that will not be sent."""
    changed = Signal()
    phase_changed = Signal(object)
    level_changed = Signal(float)

    def __init__(
        self,
        microphone: Microphone,
        playback: Playback,
        is_drawing: Callable[[], bool],
        notices: Notices,
        clock: Callable[[], float],
    ) -> None:
        super().__init__()
        self._notices = notices
        self.turn_taking = TurnTaking(microphone, playback, is_drawing, self._on_event, clock)
        self._announced_phase = self.turn_taking.phase
        self.tail = QTimer(self, interval=_TAIL_MS, singleShot=True)
        self.tail.timeout.connect(self.turn_taking.finish_recording)
        self.retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        self.retry.timeout.connect(self.turn_taking.resume)
        self.poll = QTimer(self, interval=_POLL_MS)
        self.poll.timeout.connect(self._poll)
        playback.sentence_ended.connect(self.turn_taking.continue_reply)

    def _poll(self) -> None:
        self.turn_taking.poll()
        self.level_changed.emit(self.turn_taking.level)

    def _on_event(self, event: events.ListeningEvent) -> None:
        match event:
            case events.StatusChanged():
                self._follow_status()
            case events.SpeechBegan():
                self._notices.withdraw("talk")
            case events.SpeechPiece(audio, first):
                self.continued.emit(audio, first)
            case events.SpeechOverheard(audio, circumstances):
                self.overheard.emit(audio, circumstances)
            case events.SpeechReady(recording, verdict):
                self.ended.emit(recording, verdict)
            case events.SpeechLost():
                self.lost.emit()
            case events.SpeechProblem():
                self._notices.post("talk", Notice(Phrase(event.value)))
            case events.MicrophoneFailed(cause, recurring):
                post = self._notices.post_once if recurring else self._notices.post
                post(_SUBJECT, Notice(Phrase("microphone_failed", {"cause": cause}), self._rescan))
            case events.MicrophoneWorks():
                self._notices.withdraw(_SUBJECT)

    def _follow_status(self) -> None:
        turn_taking = self.turn_taking
        still = turn_taking.state is State.IDLE and not turn_taking.user_speaks
        if (interval := _STILL_POLL_MS if still else _POLL_MS) != self.poll.interval():
            self.poll.setInterval(interval)
        for timer, needed in (
            (self.poll, turn_taking.microphone_open),
            (self.tail, turn_taking.state is State.KEY_RELEASED),
            (self.retry, turn_taking.should_reopen),
        ):
            if not needed:
                timer.stop()
            elif not timer.isActive():
                timer.start()
        self.level_changed.emit(turn_taking.level)
        if turn_taking.phase is not self._announced_phase:
            self._announced_phase = turn_taking.phase
            self.phase_changed.emit(turn_taking.phase)
        self.changed.emit()

    def _rescan(self) -> None:
        self.turn_taking.list_microphones()
