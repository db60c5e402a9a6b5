"""The walls of rooms, and things that stand against them or are set into them. In metres."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from smarthome.house.model import Furniture, Point

INNER_WALL, OUTER_WALL = 0.1, 0.2
_THICKEST_WALL = 0.65


@dataclass(frozen=True)
class Wall:
    """Things are placed `along` it from its start, and `inward` from it into its room."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def angle(self) -> float:
        return math.degrees(math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0]))

    def point(self, along: float, inward: float = 0) -> Point:
        return offset(self.start, self.angle, (along, inward))

    def holding(self, kind: str, along: float, size: Point, inward: float = 0) -> Furniture:
        return Furniture(kind, self.point(along, inward), size, self.angle)

    def nearest(self, point: Point, margin: float) -> float:
        """How far along it a point lies, kept `margin` from either end."""
        along = offset((0, 0), -self.angle, (point[0] - self.start[0], point[1] - self.start[1]))[0]
        return max(margin, min(along, self.length - margin))


def offset(origin: Point, degrees: float, by: Point) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return origin[0] + by[0] * cos - by[1] * sin, origin[1] + by[0] * sin + by[1] * cos


def walls_of(room: shapely.Polygon) -> list[Wall]:
    corners = [(x, y) for x, y in orient(room).exterior.coords]
    return [Wall(start, end) for start, end in pairwise(corners) if start != end]


def outer_walls(room: shapely.Polygon, indoors: BaseGeometry) -> list[Wall]:
    """The stretches of its walls that have the open air behind them."""
    outer = []
    for wall in walls_of(room):
        behind = shapely.LineString([wall.point(at, -OUTER_WALL) for at in (0, wall.length)])
        if not indoors.intersects(behind):
            outer.append(wall)
        elif not indoors.covers(behind):
            for stretch in shapely.get_parts(behind - indoors):
                start, *_, end = sorted(wall.nearest(point, 0) for point in stretch.coords)
                outer.append(Wall(wall.point(start), wall.point(end)))
    return outer


def with_thick_walls(building: BaseGeometry, margin: float = 0) -> BaseGeometry:
    """Rooms that end at the faces of a thick wall leave a gap, which is that wall."""
    swollen = building.buffer(_THICKEST_WALL / 2, join_style="mitre")
    return swollen.buffer(margin - _THICKEST_WALL / 2, join_style="mitre")


def footprint(piece: Furniture, depth: float | None = None) -> shapely.Polygon:
    w, d = piece.size[0] / 2, (depth or piece.size[1]) / 2
    corners = ((-w, -d), (w, -d), (w, d), (-w, d))
    return shapely.Polygon([offset(piece.at, piece.angle, corner) for corner in corners])


def masonry(
    rooms: Iterable[shapely.Polygon], building: BaseGeometry, doorways: Iterable[Furniture]
) -> BaseGeometry:
    """The area that all the walls cover."""
    floors = shapely.buffer(list(rooms), -INNER_WALL / 2, join_style="mitre")
    indoors = building.buffer(-OUTER_WALL / 2, join_style="mitre")
    gaps = shapely.union_all(
        [footprint(door, max(door.size[1], INNER_WALL) + 1.5 * OUTER_WALL) for door in doorways]
    )
    solid = with_thick_walls(building, OUTER_WALL / 2)
    return solid - (shapely.union_all(floors) & indoors) - gaps
