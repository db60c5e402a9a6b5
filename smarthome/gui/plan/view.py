"""The floor plan as a widget."""

import time
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTabletEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from smarthome.gui.plan.canvas import around, pen
from smarthome.gui.plan.devices import Look, look_of
from smarthome.gui.plan.ink import Ink
from smarthome.gui.plan.marks import Marks, draw_option, draw_selected, marks_of
from smarthome.gui.plan.picture import Picture
from smarthome.gui.plan.scenery import Scenery
from smarthome.gui.text import tooltip
from smarthome.gui.theme import THEME, faded
from smarthome.gui.words import Words
from smarthome.house.model import House
from smarthome.messages import Settings, TurnRecord

_FRAME_MS = 33
_BLEND_MS = 300
_GUIDE_MS = 30_000
_MARKS_MS = 60_000  # a question lapses after a minute

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TabletPress)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.TabletRelease)
_MOVES = (QEvent.Type.MouseMove, QEvent.Type.TabletMove)


class PlanView(QWidget):
    pen_down = Signal()
    pen_up = Signal(object)
    """The `Stroke`, timed by the clock, or None if the system took the gesture away."""

    def __init__(
        self, house: House, words: Words, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__()
        self._house, self._words, self._clock = house, words, clock
        self._scenery = Scenery(house)
        self.state: Settings = {key: device.initial for key, device in house.devices.items()}
        self.listener = house.listener
        self.marks = Marks()
        self.ink = Ink()
        self._finger: int | None = None
        self._picture: Picture | None = None
        self._image: QImage | None = None
        self._before: QImage | None = None

        self._blend = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_BLEND_MS)
        self._blend.valueChanged.connect(self._blended)
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._dry_ink)
        self._lapse = QTimer(self, interval=_MARKS_MS, singleShot=True)
        self._lapse.timeout.connect(self._clear_marks)
        guide = QTimer(self, interval=_GUIDE_MS)  # programmes change with no turn
        guide.timeout.connect(self._repaint_house)
        guide.start()

        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(320, 240)
        self.setAccessibleName(words.say("plan"))

    @property
    def aspect(self) -> float:
        return self._scenery.bounds.width() / self._scenery.bounds.height()

    @property
    def picture(self) -> Picture:
        fit = (self.size(), self.devicePixelRatioF())
        if self._picture is None or (self._picture.size, self._picture.dpr) != fit:
            self._picture = Picture(self._house, self._words, self._scenery, *fit)
            self._image = self._before = None
        return self._picture

    def looks(self) -> list[Look]:
        now = datetime.now()
        minute = 60 * now.hour + now.minute
        return [
            look_of(device, self.state[key], self._house, self._words, minute)
            for key, device in self._house.devices.items()
        ]

    def reword(self, words: Words) -> None:
        self._words, self._picture = words, None
        self.setAccessibleName(words.say("plan"))
        self.update()

    def show_record(self, record: TurnRecord) -> None:
        self.show_state(record.state)
        self.marks = marks_of(record)
        self._lapse.start()

    def show_state(self, state: Settings) -> None:
        self._clear_marks()
        if state != self.state:
            self.state = state
            self._repaint_house()

    def show_listener(self, room: str) -> None:
        self.listener = room
        self._repaint_house()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self.picture
        if self._image is None:
            self._image = picture.paint(self.looks(), self.listener)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawImage(0, 0, self._image)
            if self._before is not None:
                painter.setOpacity(self._blend.currentValue())
                painter.drawImage(0, 0, self._before)
                painter.setOpacity(1)
            self._draw_marks(painter, picture)
            self.ink.draw(painter, picture.to_pixels, self._clock())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent | QTabletEvent):
            self._point(event)
        elif isinstance(event, QTouchEvent):
            self._touch(event)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tip(QPointF(event.pos())), self)
        else:
            if event.type() == QEvent.Type.WindowDeactivate:
                self._cancel()  # the release may now go to another window
            return super().event(event)
        event.accept()  # or Qt would repeat a finger or a stylus as a mouse
        return True

    def _point(self, event: QMouseEvent | QTabletEvent) -> None:
        if self._finger is not None:
            return
        primary = event.button() == Qt.MouseButton.LeftButton
        if event.type() in _PRESSES and primary:
            self._press(event.position())
        elif event.type() in _MOVES:
            self._move(event.position())
        elif event.type() in _RELEASES and primary:
            self._release(event.position())

    def _touch(self, event: QTouchEvent) -> None:
        """The first finger draws. Others, and a palm beside a stylus, do not."""
        if event.type() == QEvent.Type.TouchCancel:
            if self._finger is not None:
                self._cancel()
            return
        if event.device().type() == event.device().DeviceType.TouchPad:
            return  # it moves the mouse
        for point in event.points():
            if point.state() == point.State.Pressed and not self.ink.drawing:
                self._finger = point.id()
                self._press(point.position())
            elif point.id() == self._finger and point.state() == point.State.Released:
                self._release(point.position())
            elif point.id() == self._finger:
                self._move(point.position())

    def _press(self, pixel: QPointF) -> None:
        self.ink.cancel()
        self._extend(pixel)
        self._frames.start()
        self.pen_down.emit()

    def _move(self, pixel: QPointF) -> None:
        if self.ink.drawing:
            self._extend(pixel)

    def _release(self, pixel: QPointF) -> None:
        self._finger = None
        if self.ink.drawing:
            self._extend(pixel)
            self.pen_up.emit(self.ink.lift())

    def _cancel(self) -> None:
        self._finger = None
        if self.ink.drawing:
            self.ink.cancel()
            self.pen_up.emit(None)

    def _extend(self, pixel: QPointF) -> None:
        to_metres, _ = self.picture.to_pixels.inverted()
        self.ink.add(to_metres.map(pixel), self._clock())
        self.update()

    def _draw_marks(self, painter: QPainter, picture: Picture) -> None:
        for selection in self.marks.selections:
            if selection.room:
                painter.setPen(pen(THEME.accent, 3))
                painter.setBrush(faded(THEME.accent, 0.12))
                painter.drawPath(picture.to_pixels.map(self._scenery.rooms[selection.room]))
            for device in selection.devices:
                draw_selected(painter, picture.centre(device), picture.icon_radius)
        for device, tag in self.marks.options:
            draw_option(painter, picture.centre(device), picture.icon_radius, tag)

    def _tip(self, pixel: QPointF) -> str:
        for look in self.looks():
            device = look.device
            if around(self.picture.centre(device.id), self.picture.icon_radius).contains(pixel):
                lang, room = self._words.lang, self._house.rooms[device.room]
                name = self._words.say(
                    "device_in_room", device=device.name(lang), room=room.name(lang)
                )
                return tooltip("\n".join((name, *look.status)))
        return ""

    def _repaint_house(self) -> None:
        self._before, self._image = self._image, None
        self._blend.stop()
        self._blend.start()
        self.update()

    def _blended(self, share: float) -> None:
        if not share:
            self._before = None
        self.update()

    def _clear_marks(self) -> None:
        self.marks = Marks()
        self.update()

    def _dry_ink(self) -> None:
        self.ink.dry(self._clock())
        if not self.ink.visible:
            self._frames.stop()
        self.update()
