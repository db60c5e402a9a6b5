"""The things on a plan that can be selected, and how to find them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import shapely
from shapely import affinity

from smarthome.house.model import Furniture, House, Point, Room

OPENINGS = ("doorway", "window")


@dataclass(frozen=True)
class Part:
    kind: Literal["device", "room", "furniture", "corner", "wall"]
    id: str
    """Of the device, or else of the room."""
    index: int = 0
    """Among the room's furniture or corners. A wall runs from its corner to the next."""

    def is_in(self, house: House) -> bool:
        if self.kind == "device":
            return self.id in house.devices
        room = house.rooms.get(self.id)
        return room is not None and self.index < len(
            room.furniture if self.kind == "furniture" else room.outline
        )

    def room(self, house: House) -> Room:
        return house.rooms[house.devices[self.id].room if self.kind == "device" else self.id]

    def middle(self, house: House) -> Point:
        room = self.room(house)
        match self.kind:
            case "device":
                return house.devices[self.id].at
            case "furniture":
                return room.furniture[self.index].at
            case "corner":
                return room.outline[self.index]
            case "wall":
                (x0, y0), (x1, y1) = walls_of(room)[self.index]
                return (x0 + x1) / 2, (y0 + y1) / 2
        inside = shape_of(room).point_on_surface()
        return inside.x, inside.y


def shape_of(room: Room) -> shapely.Polygon:
    return shapely.Polygon(room.outline)


def walls_of(room: Room) -> list[tuple[Point, Point]]:
    return list(zip(room.outline, (*room.outline[1:], room.outline[0]), strict=True))


def footprint(piece: Furniture) -> shapely.Polygon:
    (x, y), (w, d) = piece.at, piece.size
    box = shapely.box(x - w / 2, y - d / 2, x + w / 2, y + d / 2)
    return affinity.rotate(box, piece.angle, piece.at)


def rooms_near(house: House, point: Point, reach: float = 0) -> list[Room]:
    """The nearest first. Boxes are compared before shapes, since a drag asks in every frame."""
    x, y = point
    near = []
    for room in house.rooms.values():
        xs, ys = zip(*room.outline, strict=True)
        if min(xs) - reach <= x <= max(xs) + reach and min(ys) - reach <= y <= max(ys) + reach:
            shape = shape_of(room)
            near.append((shape.distance(shapely.Point(point)), shape.area, room.id))
    return [house.rooms[room] for distance, _, room in sorted(near) if distance <= reach]


def room_at(house: House, point: Point) -> Room | None:
    return next(iter(rooms_near(house, point)), None)


def device_at(house: House, point: Point, reach: float) -> Part | None:
    nearest = min(house.devices.values(), key=lambda d: math.dist(d.at, point), default=None)
    return Part("device", nearest.id) if nearest and math.dist(nearest.at, point) <= reach else None


def part_at(house: House, point: Point, reach: float, first: str | None = None) -> Part | None:
    """Other than a device. Of a corner or a wall that rooms share, that of the room `first`."""
    rooms = sorted(rooms_near(house, point, max(reach, 1)), key=lambda room: room.id != first)
    spot = shapely.Point(point)
    pieces = [
        (piece.kind in OPENINGS, -piece.size[0] * piece.size[1], Part("furniture", room.id, index))
        for room in rooms
        for index, piece in enumerate(room.furniture)
        if footprint(piece).distance(spot) <= (reach if piece.kind in OPENINGS else 0)
    ]
    is_opening, _, piece = max(pieces, key=lambda found: found[:2], default=(False, 0, None))
    corners = (
        Part("corner", room.id, index)
        for room in rooms
        for index, corner in enumerate(room.outline)
        if math.dist(corner, point) <= 1.5 * reach
    )
    walls = (
        Part("wall", room.id, index)
        for room in rooms
        for index, wall in enumerate(walls_of(room))
        if shapely.LineString(wall).distance(spot) <= reach
    )
    room = room_at(house, point)
    found = next(corners, None) or (piece if is_opening else None) or next(walls, None) or piece
    return found or (Part("room", room.id) if room else None)


def all_parts(house: House) -> Iterator[Part]:
    """Room by room, without corners and walls."""
    for room in house.rooms.values():
        yield Part("room", room.id)
        yield from (Part("device", d.id) for d in house.in_order(house.in_rooms([room.id])))
        yield from (Part("furniture", room.id, index) for index in range(len(room.furniture)))


def handles_of(room: Room) -> Iterator[Part]:
    for index in range(len(room.outline)):
        yield from (Part("corner", room.id, index), Part("wall", room.id, index))
