"""The building: floors, furniture, light and walls. The painter's unit is the metre."""

import math
from collections.abc import Iterator

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient
from shapely import affinity

from smarthome.gui.plan.canvas import area, around, pen, saved
from smarthome.gui.plan.devices import Look
from smarthome.gui.plan.furniture import draw_furniture
from smarthome.gui.theme import THEME, faded
from smarthome.house.model import Furniture, House, Room

_INNER_WALL, _OUTER_WALL = 0.1, 0.2
_PLANK, _PLANK_LENGTH, _TILE = 0.25, 1.8, 0.55
_FINEST_PIXELS = 4
_FALLOFF = ((0, 1), (0.2, 0.85), (0.45, 0.48), (0.7, 0.17), (1, 0))


class Scenery:
    def __init__(self, house: House) -> None:
        self._house = house
        self.rooms = {room.id: area(room.outline) for room in house.rooms.values()}
        self._furniture = [piece for room in house.rooms.values() for piece in room.furniture]
        self._walls = _walls(house, [p for p in self._furniture if p.kind == "doorway"])
        self.bounds = self._walls.boundingRect()
        for device in house.devices.values():
            self.bounds |= around(QPointF(*device.at), 0.4)

    def draw_rooms(self, painter: QPainter) -> None:
        """As they look in full light."""
        for index, room in enumerate(self._house.rooms.values()):
            _draw_floor(painter, room, self.rooms[room.id], THEME.woods[index % len(THEME.woods)])
        for piece in sorted(self._furniture, key=lambda piece: piece.kind != "rug"):
            if piece.kind != "window":
                draw_furniture(painter, piece)

    def draw_light(self, painter: QPainter, looks: list[Look], strength: float = 1) -> None:
        """Add each device's pool of light, which ends at the walls of its room."""
        with saved(painter):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
            for look in looks:
                if look.glow:
                    pool = QRadialGradient(QPointF(*look.device.at), 1.8 + 2.8 * look.glow)
                    peak = strength * math.sqrt(look.glow)
                    for distance, share in _FALLOFF:
                        pool.setColorAt(distance, faded(look.color, peak * share))
                    painter.fillPath(self.rooms[look.device.room], pool)

    def draw_walls(self, painter: QPainter) -> None:
        painter.fillPath(self._walls, QColor(THEME.wall))
        for piece in self._furniture:
            if piece.kind == "window":
                draw_furniture(painter, piece)


def _walls(house: House, doorways: list[Furniture]) -> QPainterPath:
    rooms = [shapely.Polygon(room.outline) for room in house.rooms.values()]
    inner = shapely.buffer([room.boundary for room in rooms], _INNER_WALL / 2, join_style="mitre")
    outer = shapely.union_all(rooms).boundary.buffer(_OUTER_WALL / 2, join_style="mitre")
    walls = shapely.union_all([*inner, outer]) - shapely.union_all([*map(_gap, doorways)])
    return area(*(ring.coords for ring in shapely.get_rings(shapely.get_parts(walls))))


def _gap(doorway: Furniture) -> shapely.Polygon:
    half = doorway.size[0] / 2
    gap = shapely.box(-half, -_OUTER_WALL, half, _OUTER_WALL)
    return affinity.translate(affinity.rotate(gap, doorway.angle), *doorway.at)


def _draw_floor(painter: QPainter, room: Room, path: QPainterPath, wood: str) -> None:
    """The file does not say what a floor is made of, but what stands on it does."""
    kinds = {piece.kind for piece in room.furniture}
    if kinds & {"bath", "sink", "stove", "toilet"}:
        color, joints = THEME.tile, _tiles(path.boundingRect())
    elif kinds & {"bed", "car"}:
        color, joints = THEME.carpet if "bed" in kinds else THEME.concrete, iter(())
    else:
        color, joints = wood, _planks(path.boundingRect())
    painter.fillPath(path, QColor(color))
    if _PLANK * painter.transform().m11() >= _FINEST_PIXELS:
        with saved(painter):
            painter.setClipPath(path)
            painter.setPen(pen(THEME.joint, 0.018))
            painter.drawLines(list(joints))


def _steps(start: float, end: float, step: float) -> list[float]:
    return [start + step * index for index in range(math.ceil((end - start) / step))]


def _tiles(box: QRectF) -> Iterator[QLineF]:
    for x in _steps(box.left(), box.right(), _TILE):
        yield QLineF(x, box.top(), x, box.bottom())
    for y in _steps(box.top(), box.bottom(), _TILE):
        yield QLineF(box.left(), y, box.right(), y)


def _planks(box: QRectF) -> Iterator[QLineF]:
    for row, y in enumerate(_steps(box.top(), box.bottom(), _PLANK)):
        yield QLineF(box.left(), y, box.right(), y)
        stagger = row * 0.38 % 1 * _PLANK_LENGTH
        for x in _steps(box.left() + stagger, box.right(), _PLANK_LENGTH):
            yield QLineF(x, y, x, y + _PLANK)
