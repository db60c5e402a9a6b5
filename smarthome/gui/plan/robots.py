"""Vacuums on their rounds. No house reports where one is, so the way that it takes is made up."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import cycle

from PySide6.QtCore import QObject, QPointF, QTimer, Signal

from smarthome.gui.plan.building.routes import Routes
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.house.model import Device, Point

_FRAME_MS = 40
_METRES_A_FRAME = 0.05
_MOST = 8


class Robot:
    """A vacuum that is away from its dock."""

    def __init__(self, device: Device, routes: Routes) -> None:
        self._device, self._routes = device, routes
        self.at, self.degrees = device.at, 0.0
        self.activity = ""
        self._zone: str | None = None
        self._rooms = cycle([device.room])
        self._approach: deque[Point] = deque()
        self._sweep: deque[Point] = deque()

    @property
    def moving(self) -> bool:
        return self.activity == "cleaning" or (
            self.activity == "returning" and bool(self._approach)
        )

    def obey(self, activity: str, zone: str | None) -> None:
        """A `zone` of None is every room."""
        before, rezoned = self.activity, zone != self._zone
        self.activity, self._zone = activity, zone
        if activity == "returning":
            if before != activity:
                self._sweep.clear()
                self._head_for(self._device.room, self._device.at)
        elif not before or (activity == "cleaning" and (rezoned or not self._sweep)):
            self._rooms = cycle([zone] if zone else self._routes.rooms_from(self._device.room))
            self._begin_room()
            if activity != "cleaning":
                self.arrive()
        elif rezoned:
            self._sweep.clear()

    def arrive(self) -> None:
        """Skips the way to its room, or to its dock."""
        if self._approach:
            self.at = self._approach[-1]
            self._approach.clear()

    def advance(self) -> None:
        left = _METRES_A_FRAME
        while left > 0 and (way := self._approach or self._sweep):
            (x, y), (to_x, to_y) = self.at, way[0]
            distance = math.dist(self.at, way[0])
            if distance > 1e-6:
                self.degrees = math.degrees(math.atan2(to_x - x, y - to_y))
            share = left / distance if distance > left else 1
            self.at = (
                way.popleft() if share == 1 else (x + share * (to_x - x), y + share * (to_y - y))
            )
            left -= distance
        if self.activity == "cleaning" and not (self._approach or self._sweep):
            self._begin_room()

    def _begin_room(self) -> None:
        room = next(self._rooms)
        self._head_for(room, self._routes.open_floor(room))
        self._sweep = deque(self._routes.sweep(room))

    def _head_for(self, room: str, goal: Point) -> None:
        way = self._routes.between(self.at, room, goal)
        if way is None:  # Someone must have carried it.
            self.at = goal
        self._approach = deque(way or ())


class Robots(QObject):
    moved = Signal(QPointF)
    """A place, in metres, that a robot has left or reached."""

    def __init__(self, parent: QObject, scenery: Scenery) -> None:
        super().__init__(parent)
        self.away: dict[str, Robot] = {}
        self._routes = Routes(scenery)
        self._watched = False
        self.timer = QTimer(self, interval=_FRAME_MS)
        self.timer.timeout.connect(self._advance)

    def move_house(self, scenery: Scenery) -> None:
        self.away, self._routes = {}, Routes(scenery)

    def follow(self, looks: Iterable[DeviceLook]) -> None:
        before, self.away = self.away, {}
        for look in _away_from_dock(looks)[:_MOST]:
            robot = before.get(look.device.id) or Robot(look.device, self._routes)
            zone = str(look.value("zone"))
            robot.obey(str(look.value("activity")), zone if zone in look.house.rooms else None)
            self.away[look.device.id] = robot
        self._pace()

    def watch(self, watched: bool) -> None:
        """They stand still while nobody can see them."""
        self._watched = watched
        self._pace()

    def arrive(self) -> None:
        for robot in self.away.values():
            if robot.moving:
                robot.arrive()
        self._pace()

    def _pace(self) -> None:
        if not (self._watched and any(robot.moving for robot in self.away.values())):
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()

    def _advance(self) -> None:
        for robot in self.away.values():
            if robot.moving:
                self.moved.emit(QPointF(*robot.at))
                robot.advance()
                self.moved.emit(QPointF(*robot.at))
        self._pace()


def _away_from_dock(looks: Iterable[DeviceLook]) -> Sequence[DeviceLook]:
    vacuums = (look for look in looks if look.device.type == "vacuum")
    return [look for look in vacuums if look.value("activity") not in ("docked", None)]
