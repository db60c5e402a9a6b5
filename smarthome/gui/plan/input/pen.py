"""Reports strokes, whether drawn by hand or for a key, and fades their ink."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from smarthome.gui.plan.controls.mode import PlanMode
from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.input.drags import Inking
from smarthome.gui.plan.input.pointer import Drag, Press
from smarthome.gui.plan.input.sample_strokes import Hand
from smarthome.gui.plan.painting.ink import Ink
from smarthome.house.model import Point
from smarthome.messages import Stroke

_FADE_MS = 33


class Pen(QObject):
    down = Signal()
    up = Signal(object)
    """The `Stroke`, or None if it was cancelled."""

    def __init__(self, plan: PlanDisplay, mode: PlanMode, clock: Callable[[], float]) -> None:
        super().__init__(plan)
        self._plan, self._mode, self._clock = plan, mode, clock
        self.ink = Ink()
        self._hand = Hand()
        self._fade = QTimer(self, interval=_FADE_MS)
        self._fade.timeout.connect(self._fade_ink)

    def begin_stroke(self, press: Press) -> Drag:
        drag = Inking(self._plan, self.ink, self._clock, self._end_stroke)
        drag.move(press.pixel, press.pressure)
        self.down.emit()
        return drag

    def draw_gesture(self, kind: str, targets: Sequence[Point]) -> bool:
        """Returns False, and draws nothing, if it takes more strokes than a turn allows."""
        strokes = self._hand.draw(self._plan.house, kind, targets, self._clock())
        if not strokes:
            self._mode.show(self._plan.words.say("plan_too_many"))
            return False
        self.show_strokes(strokes)
        for stroke in strokes:
            self.down.emit()
            self.up.emit(stroke)
        return True

    def show_strokes(self, strokes: Sequence[Stroke]) -> None:
        for stroke in strokes:
            self.ink.show(stroke, self._clock())
        self._fade.start()

    def _end_stroke(self, stroke: Stroke | None) -> None:
        self._fade.start()
        self.up.emit(stroke)

    def _fade_ink(self) -> None:
        self.ink.dry(self._clock())
        if not self.ink.fading:
            self._fade.stop()
        self._plan.update()
