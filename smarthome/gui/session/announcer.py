"""Speaks what happens unprompted, and rings for timers. It never talks over anyone."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from smarthome.gui.session.chimes import timer_chime
from smarthome.gui.session.turn_queue import TurnQueue
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.worker import ipc

_MOST_UNSAID = 3
"""A jump of the clock may bring any number, and all of them are in the conversation."""
_RING_MS = 5000
"""Leaves a gap in which to say "stop"."""
_RETRY_MS = 200


class Announcer(QObject):
    def __init__(
        self,
        view_state: ViewState,
        queue: TurnQueue,
        is_quiet: Callable[[], bool],
        may_speak: Callable[[], bool],
    ) -> None:
        super().__init__()
        self._view_state, self._queue = view_state, queue
        self._is_quiet, self._may_speak = is_quiet, may_speak
        self._unsaid: deque[str] = deque(maxlen=_MOST_UNSAID)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._take_floor)
        view_state.announced.connect(self._note)
        view_state.outlook_changed.connect(self._begin_ringing)

    def stop(self) -> None:
        self._unsaid.clear()
        self.timer.stop()

    def _note(self, announced: ipc.Announced) -> None:
        if self._may_speak():
            self._unsaid.append(announced.reply)
            self.timer.start(_RETRY_MS)

    def _begin_ringing(self) -> None:
        if self._view_state.outlook.ringing and not self.timer.isActive():
            self.timer.start(_RETRY_MS)

    def _take_floor(self) -> None:
        if not self._may_speak():
            self._unsaid.clear()
        ringing = self._view_state.outlook.ringing
        if not (self._unsaid or ringing):
            return
        if not self._is_quiet():
            self.timer.start(_RETRY_MS)
        elif self._unsaid:
            self._queue.speak(" ".join(self._unsaid))
            self._unsaid.clear()
            self._begin_ringing()
        else:
            self._queue.sound(timer_chime())
            self.timer.start(_RING_MS)
