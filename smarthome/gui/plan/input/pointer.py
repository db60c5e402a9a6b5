"""Mouse, stylus, fingers and wheel, reduced to one drag at a time and to moves of the camera."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QEventPoint,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QTabletEvent,
    QTouchEvent,
    QWheelEvent,
)

from smarthome.gui.plan.painting.ink import PLAIN_PRESSURE

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TabletPress)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.TabletRelease)
_MOUSE_JITTER, _HAND_JITTER = 4, 7
"""The pixels that a click may wander."""
_LONG_PRESS_MS = 900
_PINCH_SECONDS = 0.2
"""A second finger that lands later, beside a stroke under way, is a palm."""
_ZOOM_PER_NOTCH, _NOTCH = 1.2, 120


class Drag:
    """Handles one press until its release. The base class does nothing."""

    def move(self, pixel: QPointF, pressure: float) -> None: ...

    def drop(self, *, clicked: bool) -> None:
        """`clicked` if it never left the place where it began."""

    def cancel(self) -> None: ...

    def draw(self, painter: QPainter) -> None: ...


@dataclass(frozen=True)
class Press:
    pixel: QPointF
    pressure: float
    button: Qt.MouseButton


@dataclass
class _Held:
    drag: Drag
    press: Press
    at: float
    jitter: float
    finger: int | None
    still: bool = True


class Pointer(QObject):
    panned = Signal(QPointF)
    zoomed = Signal(float, QPointF)
    held_long = Signal(QPointF)

    def __init__(
        self, parent: QObject, begin: Callable[[Press], Drag], clock: Callable[[], float]
    ) -> None:
        super().__init__(parent)
        self._begin, self._clock = begin, clock
        self._held: _Held | None = None
        self._pinch: QLineF | None = None
        self.long_press = QTimer(self, interval=_LONG_PRESS_MS, singleShot=True)
        self.long_press.timeout.connect(self._time_out)

    @property
    def drag(self) -> Drag | None:
        return self._held.drag if self._held else None

    def take(self, event: QEvent) -> bool:
        """Whether it was an event of a pointing device."""
        if isinstance(event, QMouseEvent | QTabletEvent):
            self._point(event)
        elif isinstance(event, QTouchEvent):
            self._touch(event)
        elif isinstance(event, QWheelEvent | QNativeGestureEvent):
            if not self._held:  # the plan holds still under the pen
                self._steer(event)
        else:
            return False
        return True

    def cancel(self) -> None:
        if held := self._let_go():
            held.drag.cancel()

    def _point(self, event: QMouseEvent | QTabletEvent) -> None:
        stylus, held = isinstance(event, QTabletEvent), self._held
        pressure = event.pressure() if isinstance(event, QTabletEvent) else PLAIN_PRESSURE
        if held and held.finger is not None and not (stylus and event.type() in _PRESSES):
            return
        if event.type() in _PRESSES:
            # A stylus replaces a resting palm. A second press of one button means a lost release.
            if not held or held.finger is not None or held.press.button == event.button():
                self._press(Press(event.position(), pressure, event.button()), by_hand=stylus)
        elif held and event.type() in _RELEASES:
            if event.button() == held.press.button:
                self._release(held, event.position(), pressure)
        elif held:
            self._move(held, event.position(), pressure)

    def _touch(self, event: QTouchEvent) -> None:
        if event.device().type() == event.device().DeviceType.TouchPad:
            return  # it moves the mouse
        if self._held and self._held.finger is None:
            return  # a palm beside the stylus
        if event.type() == QEvent.Type.TouchCancel:
            self.cancel()
            self._pinch = None
            return
        down = [point for point in event.points() if point.state() != point.State.Released]
        for point in event.points():
            self._finger(point, alone=len(down) == 1)
        if len(down) == 2 and not self._held:
            self._spread(QLineF(down[0].position(), down[1].position()))
        else:
            self._pinch = None

    def _finger(self, point: QEventPoint, alone: bool) -> None:
        held, pixel = self._held, point.position()
        if point.state() == point.State.Pressed:
            if held and (held.still or self._clock() - held.at < _PINCH_SECONDS):
                self.cancel()
            elif alone and not held:
                press = Press(pixel, PLAIN_PRESSURE, Qt.MouseButton.LeftButton)
                self._press(press, by_hand=True, finger=point.id())
        elif held and point.id() == held.finger:
            lifted = point.state() == point.State.Released
            (self._release if lifted else self._move)(held, pixel, PLAIN_PRESSURE)

    def _spread(self, span: QLineF) -> None:
        before, self._pinch = self._pinch, span
        if before is not None and before.length() and span.length():
            self.panned.emit(span.center() - before.center())
            self.zoomed.emit(span.length() / before.length(), span.center())

    def _steer(self, event: QWheelEvent | QNativeGestureEvent) -> None:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoomed.emit(1 + event.value(), event.position())
        elif event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.modifiers():
            self.panned.emit(QPointF(event.pixelDelta()))  # two fingers on a touchpad
        elif notches := event.angleDelta().y() / _NOTCH:
            self.zoomed.emit(_ZOOM_PER_NOTCH**notches, event.position())

    def _press(self, press: Press, by_hand: bool, finger: int | None = None) -> None:
        self.cancel()
        jitter = _HAND_JITTER if by_hand else _MOUSE_JITTER
        self._held = _Held(self._begin(press), press, self._clock(), jitter, finger)
        if by_hand and press.button == Qt.MouseButton.LeftButton:
            self.long_press.start()

    def _move(self, held: _Held, pixel: QPointF, pressure: float) -> None:
        if QLineF(held.press.pixel, pixel).length() > held.jitter:
            held.still = False
            self.long_press.stop()
        held.drag.move(pixel, pressure)

    def _release(self, held: _Held, pixel: QPointF, pressure: float) -> None:
        self._move(held, pixel, pressure)
        self._let_go()
        held.drag.drop(clicked=held.still)

    def _let_go(self) -> _Held | None:
        self.long_press.stop()
        held, self._held = self._held, None
        return held

    def _time_out(self) -> None:
        if self._held:
            self.held_long.emit(self._held.press.pixel)
