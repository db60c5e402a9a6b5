"""Shows the floor plan and takes no input. `PlanView` adds the mouse, pen and keyboard."""

from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.camera import Camera
from smarthome.gui.plan.daylight import daylight_at
from smarthome.gui.plan.painting.canvas import around
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.plan.painting.motion import Motion
from smarthome.gui.plan.painting.turn_marks import Marks, marks_of
from smarthome.gui.plan.picture import FLOOR_NAME_PIXELS, Picture, PictureContent
from smarthome.gui.plan.renderer import Renderer
from smarthome.gui.plan.robots import Robots
from smarthome.gui.theme import THEME, on_theme_change, scaled
from smarthome.house.model import Device, House, Programme
from smarthome.messages import Ids, Settings, TurnRecord

FOOTER_PIXELS = 32
_MARGIN = 4
_QUESTION_MS = 60_000  # when a question lapses
_SELECTION_MS = 8_000
_DAY_MINUTES = 24 * 60
_DAYLIGHT_STEPS = 16
"""A finer change is not worth painting the house again."""


class PlanDisplay(QWidget):
    state_shown = Signal()

    def __init__(self, house: House, words: Words) -> None:
        super().__init__()
        self.house, self.words = house, words
        self.scenery = Scenery(house)
        self.state: Settings = {key: device.initial for key, device in house.devices.items()}
        self.listener = house.listener
        self.marks = Marks()
        self.pending: Ids = frozenset()
        self._daylight: float | None = None
        self._camera = Camera(self.scenery.bounds)
        self._at: datetime | None = None
        self._now: datetime | None = None
        self._on_air: list[Programme | None] = []
        self._silent: Ids | None = None
        self._looks: dict[str, DeviceLook] = {}
        self._picture: Picture | None = None
        self._content: PictureContent | None = None
        self._renderer, self._motion = Renderer(self), Motion(self)
        self._renderer.changed.connect(self.update)
        self._motion.travelled.connect(self.update)
        self._motion.spun.connect(self._update_fans)
        self.robots = Robots(self, self.scenery)
        self.robots.moved.connect(self._update_around)
        self.lapse = QTimer(self, singleShot=True)
        self.lapse.timeout.connect(self._clear_marks)
        self.next_programme = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.next_programme.timeout.connect(self._update_looks)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 240)
        on_theme_change(self._rebuild)
        self._update_looks()

    @property
    def aspect(self) -> float:
        return self.scenery.bounds.width() / self.scenery.bounds.height()

    @property
    def camera(self) -> Camera:
        top = _MARGIN + (scaled(FLOOR_NAME_PIXELS) if self.house.floors else 0)
        self._camera.pixels = QRectF(self.rect()).adjusted(
            _MARGIN, top, -_MARGIN, -_MARGIN - scaled(FOOTER_PIXELS)
        )
        return self._camera

    @property
    def picture(self) -> Picture:
        view, old = (self.camera.to_pixels, self.size(), self.devicePixelRatioF()), self._picture
        if old is None or (old.to_pixels, old.size, old.dpr) != view:
            self._picture = old = Picture(self.scenery, self.words, *view)
            self._content = None
        return old

    @property
    def daylight(self) -> float:
        return THEME.daylight if self._daylight is None else self._daylight

    def looks(self) -> list[DeviceLook]:
        return list(self._looks.values())

    def look(self, device: str) -> DeviceLook:
        return self._looks[device]

    def status_of(self, device: str) -> list[str]:
        pending = [self.words.say("plan_pending")] if device in self.pending else []
        return [*self._looks[device].status, *pending]

    def device_at(self, pixel: QPointF) -> str | None:
        picture = self.picture
        x, y = (metres := self.camera.to_metres(pixel)).x(), metres.y()
        device = min(
            self.house.devices.values(),
            key=lambda device: (device.at[0] - x) ** 2 + (device.at[1] - y) ** 2,
            default=None,
        )
        if device and around(picture.centre(device.id), picture.icon_radius + 3).contains(pixel):
            return device.id
        return None

    def reword(self, words: Words) -> None:
        self.words = words
        self._rebuild()

    def show_house(self, house: House) -> None:
        """The same house rearranged or reloaded, or another. Devices that stay keep their state."""
        self.house, self.scenery = house, Scenery(house)
        self.robots.move_house(self.scenery)
        self._camera.metres = self.scenery.bounds
        if self.listener not in house.rooms:
            self.listener = house.listener
        self._rebuild()

    def show_record(self, record: TurnRecord, *, past: bool = False) -> None:
        """A `past` turn keeps its marks, and its televisions show what was on at the time."""
        self._show(record.state, record.at if past else None)
        self.marks = marks_of(record)
        if not past and self.marks != Marks():
            self.lapse.start(_QUESTION_MS if self.marks.tags else _SELECTION_MS)

    def show_state(self, state: Settings, *, keep_marks: bool = False) -> None:
        """`keep_marks` is for a change made elsewhere, which leaves a question open."""
        self._show(state, None, keep_marks)

    def show_listener(self, room: str) -> None:
        self.listener = room if room in self.house.rooms else self.house.listener
        self._invalidate()

    def show_silent(self, silent: Ids | None) -> None:
        """The devices that do not respond now, or None to go by `Device.available`."""
        if silent != self._silent:
            self._silent = silent
            self._update_looks()

    def show_pending(self, devices: frozenset[str]) -> None:
        """Puts a clock on the devices that have something on the agenda."""
        if devices != self.pending:
            self.pending = devices
            self._invalidate()

    def show_daylight(self, level: float) -> None:
        """From 0 at night to 1 by day. Until this is called, the theme decides."""
        before = self.daylight
        self._daylight = round(min(max(level, 0), 1) * _DAYLIGHT_STEPS) / _DAYLIGHT_STEPS
        if self._daylight != before:
            self._update_looks()

    def show_time(self, now: datetime) -> None:
        """The house's own time, which the daylight and the televisions follow."""
        self._now = now
        self.show_daylight(daylight_at(self.house, now))
        if self.next_programme.isActive() or self._on_air != self._programmes():
            self._update_looks()

    def settle(self) -> None:
        """Finish every change at once, as before a screenshot."""
        self._request_picture()
        self._renderer.finish()
        self._motion.arrive()
        self.robots.arrive()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.isVisible():
            self.settle()
        picture, content = self._request_picture()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(THEME.background))
            self._renderer.draw(painter, picture.to_pixels)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for look, pose in self._motion.poses():
                picture.draw_device(painter, look, pose)
                picture.draw_badges(painter, look.device.id, content)
            for robot in self.robots.away.values():
                picture.draw_robot(painter, robot.at, robot.degrees)
            self.draw_over(painter)

    def draw_over(self, painter: QPainter) -> None:
        """For whatever a subclass shows on top of the house."""

    def hideEvent(self, event: QHideEvent) -> None:
        self._motion.spin(())
        self.robots.watch(False)
        self._content = None

    def _request_picture(self) -> tuple[Picture, PictureContent]:
        picture = self.picture
        if self._content is None:
            self._content = PictureContent(
                self.looks(), self.listener, self.marks, self.pending, self.daylight
            )
            self._renderer.want(picture, self._content)
            self._motion.spin([*filter(picture.shows, self.looks())] if self.isVisible() else ())
            self.robots.watch(self.isVisible())
        return picture, self._content

    def _invalidate(self) -> None:
        self._content = None
        self.update()

    def _show(self, state: Settings, at: datetime | None, keep_marks: bool = False) -> None:
        if not keep_marks:
            self._clear_marks()
        before, self.state, self._at = self.looks(), state, at
        self._update_looks()
        self._motion.travel(before, self.looks())

    def _moment(self) -> datetime:
        return self._at or self._now or datetime.now()

    def _programmes(self) -> list[Programme | None]:
        now = self._moment()
        return [c.showing(60 * now.hour + now.minute) for c in self.house.channels.values()]

    def _update_looks(self) -> None:
        now, self._on_air = self._moment(), self._programmes()
        minute = 60 * now.hour + now.minute
        self._looks = {
            device.id: DeviceLook(
                device,
                self.state.get(device.id, device.initial),
                self.house,
                self.words,
                minute,
                self.daylight,
            )
            for device in map(self._with_availability, self.house.devices.values())
        }
        self.robots.follow(self._looks.values())
        tuned = (look.channel for look in self._looks.values() if "channel" in look.state)
        starts = {programme.start for channel in tuned if channel for programme in channel.guide}
        self.next_programme.stop()
        if starts and not (self._at or self._now):
            minutes = min((start - minute - 1) % _DAY_MINUTES + 1 for start in starts)
            self.next_programme.start(1000 * (60 * minutes - now.second))
        self._invalidate()
        self.state_shown.emit()

    def _with_availability(self, device: Device) -> Device:
        available = device.available if self._silent is None else device.id not in self._silent
        return device if available == device.available else replace(device, available=available)

    def _rebuild(self) -> None:
        self._picture = None
        self._renderer.abandon()
        self._motion.arrive()
        self._update_looks()

    def _clear_marks(self) -> None:
        self.lapse.stop()
        self.marks = Marks()
        self._invalidate()

    def _update_fans(self) -> None:
        for fan in self._motion.fans:
            self._update_around(QPointF(*fan.device.at))

    def _update_around(self, metres: QPointF) -> None:
        picture = self.picture
        self.update(around(picture.to_pixels.map(metres), picture.icon_radius + 1).toAlignedRect())
