"""Moving rooms and devices about the plan. Each function gives the new house, or None."""

from collections.abc import Mapping
from dataclasses import replace

import shapely

from smarthome.house.file import MAX_METRES
from smarthome.house.model import House, Point

GRID = 0.25
_MAGNET = 0.4
"""Within this many metres, a wall snaps into line with another room's."""
_FROM_WALLS = 0.25
_TOUCHING = 1e-3


def with_device_at(house: House, device: str, wanted: Point) -> House:
    """The device stays in its room: dragging never changes which room it belongs to."""
    moved = replace(house.devices[device], at=within_room(house, device, wanted))
    return replace(house, devices={**house.devices, device: moved})


def within_room(house: House, device: str, wanted: Point) -> Point:
    room = shapely.Polygon(house.rooms[house.devices[device].room].outline)
    floor = room.buffer(-_FROM_WALLS) or room
    x, y = shapely.shortest_line(floor, shapely.Point(wanted)).coords[0]
    return round(x, 2), round(y, 2)


def snapped(house: House, room: str, shift: Point) -> Point:
    def along(axis: int) -> float:
        room_lines = {corner[axis] for corner in house.rooms[room].outline}
        walls = {c[axis] for r in house.rooms.values() if r.id != room for c in r.outline}
        to_grid = round((min(room_lines) + shift[axis]) / GRID) * GRID - min(room_lines)
        to_walls = (wall - mine for wall in walls for mine in room_lines)
        near = [step for step in to_walls if abs(step - shift[axis]) <= _MAGNET]
        return min(near, key=lambda step: abs(step - shift[axis]), default=to_grid)

    return along(0), along(1)


def with_room_moved(house: House, room: str, shift: Point) -> House | None:
    """Rooms never overlap. One that is dropped on another changes places with it, if both fit."""
    moved = _shifted(house, {room: shift})
    if _fits(moved, room):
        return moved
    middle = _shape(moved, room).centroid
    for other in house.rooms:
        if other != room and _shape(house, other).contains(middle):
            (x, y, *_), (to_x, to_y, *_) = _shape(house, room).bounds, _shape(house, other).bounds
            swapped = _shifted(house, {room: (to_x - x, to_y - y), other: (x - to_x, y - to_y)})
            if _fits(swapped, room) and _fits(swapped, other):
                return swapped
    return None


def with_room_nudged(house: House, room: str, direction: Point) -> House | None:
    """By one step of the grid; against a neighbour, by its own size, so as to change places."""
    left, top, right, bottom = _shape(house, room).bounds
    dx, dy = direction
    return with_room_moved(house, room, (dx * GRID, dy * GRID)) or with_room_moved(
        house, room, (dx * (right - left), dy * (bottom - top))
    )


def _shape(house: House, room: str) -> shapely.Polygon:
    return shapely.Polygon(house.rooms[room].outline)


def _fits(house: House, room: str) -> bool:
    shape = _shape(house, room).buffer(-_TOUCHING)
    others = [_shape(house, other) for other in house.rooms if other != room]
    return max(map(abs, shape.bounds)) < MAX_METRES and not shapely.intersects(shape, others).any()


def _shifted(house: House, shifts: Mapping[str, Point]) -> House:
    def moved(point: Point, room: str) -> Point:
        return round(point[0] + shifts[room][0], 6), round(point[1] + shifts[room][1], 6)

    rooms = {
        key: replace(
            house.rooms[key],
            outline=tuple(moved(corner, key) for corner in house.rooms[key].outline),
            furniture=tuple(replace(p, at=moved(p.at, key)) for p in house.rooms[key].furniture),
        )
        for key in shifts
    }
    devices = {
        key: replace(device, at=moved(device.at, device.room))
        for key, device in house.devices.items()
        if device.room in shifts
    }
    return replace(house, rooms={**house.rooms, **rooms}, devices={**house.devices, **devices})
