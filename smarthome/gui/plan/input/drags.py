"""The kinds of drag: drawing, panning, and moving the listener, a device or a room."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.input.pointer import Drag
from smarthome.gui.plan.painting.artwork.pose import Pose
from smarthome.gui.plan.painting.canvas import xy
from smarthome.gui.plan.painting.device_icons import draw_device, draw_listener
from smarthome.gui.plan.painting.ink import Ink
from smarthome.gui.plan.painting.turn_marks import draw_ring, draw_room_mark
from smarthome.gui.theme import THEME
from smarthome.house.arrangement import (
    snapped,
    with_device_at,
    with_room_moved,
    within_room,
)
from smarthome.house.model import House, Point
from smarthome.messages import Stroke


@dataclass
class Inking(Drag):
    plan: PlanDisplay
    ink: Ink
    clock: Callable[[], float]
    done: Callable[[Stroke | None], None]

    def move(self, pixel: QPointF, pressure: float) -> None:
        camera = self.plan.camera
        self.ink.add(camera.to_metres(pixel), self.clock(), pressure, camera.to_pixels.m11())
        self.plan.update()

    def drop(self, *, clicked: bool) -> None:
        # Zoomed out, a pixel of jitter is far enough in metres to pass for a mark.
        self.done(self.ink.lift(as_point=clicked))

    def cancel(self) -> None:
        self.ink.cancel()
        self.done(None)


@dataclass
class Panning(Drag):
    pan: Callable[[QPointF], None]
    last: QPointF

    def move(self, pixel: QPointF, pressure: float) -> None:
        if pixel != self.last:
            self.pan(pixel - self.last)
            self.last = pixel


@dataclass
class Clicking(Drag):
    act: Callable[[], object]

    def drop(self, *, clicked: bool) -> None:
        if clicked:
            self.act()


class _Moving(Drag):
    def __init__(self, plan: PlanDisplay, pixel: QPointF) -> None:
        self.plan, self.start, self.pixel = plan, pixel, pixel

    @property
    def shift(self) -> QPointF:
        return self.plan.camera.to_metres(self.pixel) - self.plan.camera.to_metres(self.start)

    def move(self, pixel: QPointF, pressure: float) -> None:
        self.pixel = pixel
        self.plan.update()

    def cancel(self) -> None:
        self.plan.update()


class MovingListener(_Moving):
    """The listener's marker. A click on it is a tap on the floor, like any other."""

    def __init__(
        self,
        plan: PlanDisplay,
        pixel: QPointF,
        arrive: Callable[[str], None],
        tap: Callable[[Point], object],
    ) -> None:
        super().__init__(plan, pixel)
        self._arrive, self._tap = arrive, tap

    def drop(self, *, clicked: bool) -> None:
        self.plan.update()
        if clicked:
            self._tap(xy(self.plan.camera.to_metres(self.start)))
        elif room := self._room():
            self._arrive(room)

    def draw(self, painter: QPainter) -> None:
        picture = self.plan.picture
        if room := self._room():
            outline = picture.to_pixels.map(self.plan.scenery.rooms[room])
            draw_room_mark(painter, outline, THEME.accent, dashed=True)
        draw_listener(painter, self.pixel, 1.2 * picture.listener_radius)

    def _room(self) -> str | None:
        return self.plan.scenery.room_at(self.plan.camera.to_metres(self.pixel))


class MovingDevice(_Moving):
    def __init__(
        self, plan: PlanDisplay, pixel: QPointF, device: str, done: Callable[[House | None], None]
    ) -> None:
        super().__init__(plan, pixel)
        self._device, self._done = device, done

    def drop(self, *, clicked: bool) -> None:
        self.plan.update()
        if not clicked:
            self._done(with_device_at(self.plan.house, self._device, self._wanted()))

    def draw(self, painter: QPainter) -> None:
        picture, look = self.plan.picture, self.plan.look(self._device)
        at = within_room(self.plan.house, self._device, self._wanted())
        centre = picture.to_pixels.map(QPointF(*at))
        draw_ring(painter, centre, picture.icon_radius, THEME.accent, dotted=False)
        draw_device(painter, look, Pose(look.level), centre, picture.icon_radius)

    def _wanted(self) -> Point:
        return xy(QPointF(*self.plan.house.devices[self._device].at) + self.shift)


class MovingRoom(_Moving):
    def __init__(
        self, plan: PlanDisplay, pixel: QPointF, room: str, done: Callable[[House | None], None]
    ) -> None:
        super().__init__(plan, pixel)
        self._room, self._done = room, done

    def drop(self, *, clicked: bool) -> None:
        self.plan.update()
        if not clicked:
            self._done(with_room_moved(self.plan.house, self._room, self._snapped()))

    def draw(self, painter: QPainter) -> None:
        shift = self._snapped()
        fits = with_room_moved(self.plan.house, self._room, shift) is not None
        outline = self.plan.scenery.rooms[self._room].translated(*shift)
        color = THEME.accent if fits else THEME.warning
        draw_room_mark(painter, self.plan.camera.to_pixels.map(outline), color, dashed=not fits)

    def _snapped(self) -> Point:
        return snapped(self.plan.house, self._room, xy(self.shift))
