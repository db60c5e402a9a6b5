"""The building: its rooms, walls, openings and furniture. The painter's unit is the metre."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from smarthome.gui.plan.building.floors import draw_floor
from smarthome.gui.plan.building.furnishing import furnish, purpose_of
from smarthome.gui.plan.building.furniture import SWING
from smarthome.gui.plan.building.openings import (
    doorways_between,
    fixture_of,
    opening_of_contact,
    windows_in,
)
from smarthome.gui.plan.building.walls import (
    OUTER_WALL,
    Wall,
    footprint,
    masonry,
    offset,
    outer_walls,
    with_thick_walls,
)
from smarthome.gui.plan.painting.canvas import area, around, pen, xy
from smarthome.gui.theme import THEME
from smarthome.house.layout import free_spots
from smarthome.house.model import Device, Furniture, House, Point, Room

_OPENINGS = ("doorway", "window")
_IN_THE_WALL = 0.4
_SMALLEST_FURNISHED = 17
"""Pixels to the metre, below which guessed furniture would be specks."""


class Scenery:
    def __init__(self, house: House) -> None:
        self.house = house
        self.rooms = {room.id: area(room.outline) for room in house.rooms.values()}
        self.residents: dict[str, list[Device]] = {room: [] for room in house.rooms}
        self.bounds = QRectF()
        for path in self.rooms.values():
            self.bounds |= path.boundingRect().adjusted(-0.2, -0.2, 0.2, 0.2)
        for device in house.devices.values():
            self.residents[device.room].append(device)
            self.bounds |= around(QPointF(*device.at), 0.4)
        self.fixtures: dict[str, Furniture] = {}
        """The opening that each blind or door closes, if it is near one."""
        self.contacts: dict[str, Furniture] = {}
        """The opening that each contact sensor watches, with its front to the room."""
        self._shapes = {room.id: shapely.Polygon(room.outline) for room in house.rooms.values()}
        self._building = shapely.union_all(list(self._shapes.values()))
        self._purposes = {r.id: purpose_of(r) for r in house.rooms.values() if not r.furniture}
        self._woods = {room: index % len(THEME.woods) for index, room in enumerate(house.rooms)}
        self._furniture = {r.id: r.furniture for r in house.rooms.values() if r.furniture}
        self._standing: dict[str, Point] = {}
        self.openings = self._find_openings()
        for opening in self.contacts.values():
            self.bounds |= _path(footprint(opening, 2 * SWING + 0.1)).boundingRect()

    def room_at(self, metres: QPointF) -> str | None:
        return next((room for room, path in self.rooms.items() if path.contains(metres)), None)

    def standing_place(self, room: str) -> QPointF:
        """A spot of floor that is clear of devices."""
        if room not in self._standing:
            taken = [device.at for device in self.residents[room]]
            (self._standing[room],) = free_spots(self.house.rooms[room].outline, taken, 1)
        return QPointF(*self._standing[room])

    def clear_spot(self, room: str) -> Point:
        """Another, which is clear of the listener too."""
        taken = [*(device.at for device in self.residents[room]), xy(self.standing_place(room))]
        return free_spots(self.house.rooms[room].outline, taken, 1)[0]

    def plain_openings(self, kind: str) -> list[Furniture]:
        """Those that look the same whatever the sensors say."""
        watched = {opening.at for opening in self.contacts.values()}
        return [opening for opening in self.openings[kind] if opening.at not in watched]

    def furniture(self, room: str) -> tuple[Furniture, ...]:
        if room not in self._furniture:
            shape, near = self._shapes[room], self.rooms[room].boundingRect().adjusted(-1, -1, 1, 1)
            doors = [p for p in self.openings["doorway"] if near.contains(QPointF(*p.at))]
            guessed = furnish(shape, self._purposes[room], self.residents[room], doors)
            self._furniture[room] = tuple(guessed)
        return self._furniture[room]

    def shown_furniture(self, room: str, scale: float) -> list[Furniture]:
        if scale < _SMALLEST_FURNISHED and room in self._purposes:
            return []
        pieces = (piece for piece in self.furniture(room) if piece.kind not in self.openings)
        return sorted(pieces, key=lambda piece: piece.kind != "rug")

    def draw_floor(self, painter: QPainter, room: str, visible: QRectF) -> None:
        kinds = {piece.kind for piece in self.shown_furniture(room, painter.transform().m11())}
        draw_floor(painter, self.rooms[room], kinds, self.wood(room), visible)

    def wood(self, room: str) -> str:
        return THEME.woods[self._woods[room]]

    def draw_shadow(self, painter: QPainter) -> None:
        outline = _path(self._building).translated(0, 0.03)
        for width in (0.3, 0.42):
            painter.strokePath(outline, pen(THEME.shadow, width))

    def draw_walls(self, painter: QPainter) -> None:
        painter.fillPath(self._walls, QColor(THEME.wall))
        if painter.transform().m11() < _SMALLEST_FURNISHED:  # they are barely a pixel thick
            painter.strokePath(self._walls, pen(THEME.glyph, 0))

    @cached_property
    def _walls(self) -> QPainterPath:
        return _path(masonry(self._shapes.values(), self._building, self.openings["doorway"]))

    def _find_openings(self) -> dict[str, list[Furniture]]:
        bare = {room: self._shapes[room] for room in self._without_openings()}
        purposes = {room: purpose_of(self.house.rooms[room]) for room in bare}
        pieces = list(doorways_between(bare, purposes))
        indoors = with_thick_walls(self._building)
        shapely.prepare(indoors)
        for room in self.house.rooms.values():
            outer = outer_walls(self._shapes[room.id], indoors)
            hung = {d.id: fixture_of(d, room.furniture, outer) for d in self.residents[room.id]}
            room_fixtures = {device: opening for device, opening in hung.items() if opening}
            self.fixtures |= room_fixtures
            taken = list(room_fixtures.values())
            taken += self._watch_openings(room, [*room.furniture, *taken], pieces, outer)
            guessed = windows_in(outer, taken) if room.id in bare else ()
            pieces += [*room.furniture, *guessed, *taken]
        by_kind = defaultdict(list)
        for piece in dict.fromkeys(pieces):
            by_kind[piece.kind].append(piece)
        return {kind: by_kind[kind] for kind in _OPENINGS}

    def _without_openings(self) -> list[str]:
        """The rooms with nothing of their own, or with no doorway or window in any wall."""
        rooms = self.house.rooms.values()
        given = [shapely.Point(p.at) for r in rooms for p in r.furniture if p.kind in _OPENINGS]
        tree = shapely.STRtree(given)
        return [
            room.id
            for room in rooms
            if not room.furniture
            or not tree.query(self._shapes[room.id], "dwithin", _IN_THE_WALL).size
        ]

    def _watch_openings(
        self, room: Room, given: list[Furniture], others: list[Furniture], outer: list[Wall]
    ) -> list[Furniture]:
        """Finds the openings of the room's contact sensors, and returns them."""
        shape, watched = self._shapes[room.id], list[Furniture]()
        for device in self.residents[room.id]:
            if "contact" not in device.keys:
                continue
            shared = [p for p in others if shapely.dwithin(shape, shapely.Point(p.at), OUTER_WALL)]
            opening = opening_of_contact(device, [*given, *shared], outer)
            # A motorised door shows for itself whether it is open.
            if opening and not (opening.kind == "doorway" and opening in self.fixtures.values()):
                faces_in = shapely.contains_xy(shape, *offset(opening.at, opening.angle, (0, 0.3)))
                turn = 0 if faces_in else 180
                self.contacts[device.id] = replace(opening, angle=opening.angle + turn)
                watched.append(opening)
        return watched


def _path(shape: shapely.Geometry) -> QPainterPath:
    return area(*(ring.coords for ring in shapely.get_rings(shapely.get_parts(shape))))
