"""Dragging corners and walls. Rooms that met there go on meeting."""

import math
from collections.abc import Mapping
from dataclasses import replace

import shapely

from smarthome.editing.outlines import SMALLEST_AREA, on_grid, snapped
from smarthome.editing.parts import OPENINGS, rooms_near, shape_of, walls_of
from smarthome.editing.remarks import RefusalError
from smarthome.house.arrangement import with_device_at
from smarthome.house.model import Furniture, House, Point, Room

_SAME = 0.011
_IN_THE_WALL = 0.15
_OVERLAP = 0.01
_ALIGNS_WITHIN = 12.0


def with_corner_moved(house: House, room: str, index: int, shift: Point, reach: float) -> House:
    old = house.rooms[room].outline[index]
    near = rooms_near(house, old, _ALIGNS_WITHIN)
    moving = {corner for r in near for corner in r.outline if math.dist(corner, old) < _SAME}
    staying = [corner for r in near for corner in r.outline if corner not in moving]
    x, y = (
        snapped(old[axis] + shift[axis], {corner[axis] for corner in staying}, reach)
        if shift[axis]
        else old[axis]
        for axis in (0, 1)
    )
    # A corner may lie in the middle of a neighbour's wall, which then bends unless it slides along.
    house = _with_corner_at(house, old, unless_through=(x, y))
    near = [house.rooms[other.id] for other in near]
    return _reshaped(house, near, dict.fromkeys(moving, (x, y)))


def with_wall_moved(house: House, room: str, index: int, shift: Point, reach: float) -> House:
    """At right angles to itself, with the walls that lie along it and the openings in them."""
    start, end = walls_of(house.rooms[room])[index]
    if not (length := math.dist(start, end)):
        return house
    normal = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    near = rooms_near(house, start, length + _ALIGNS_WITHIN)
    run = _run_of_walls(near, (start, end), normal)
    moving = {corner for wall in run for corner in wall}
    by = shift[0] * normal[0] + shift[1] * normal[1]
    if (axis := next((a for a in (0, 1) if abs(normal[a]) > 0.9999), None)) is not None and by:
        lines = {corner[axis] for r in near for corner in r.outline if corner not in moving}
        by = (snapped(start[axis] + shift[axis], lines, reach) - start[axis]) / normal[axis]
    else:
        by = on_grid(by)

    def moved(point: Point) -> Point:
        return round(point[0] + by * normal[0], 4), round(point[1] + by * normal[1], 4)

    def carried(piece: Furniture) -> Furniture:
        is_in = piece.kind in OPENINGS and line.distance(shapely.Point(piece.at)) < _IN_THE_WALL
        return replace(piece, at=moved(piece.at)) if is_in else piece

    line = shapely.MultiLineString(run)
    house = _reshaped(house, near, {corner: moved(corner) for corner in moving})
    rooms = {
        r.id: replace(house.rooms[r.id], furniture=furniture)
        for r in near
        if (furniture := tuple(map(carried, r.furniture))) != r.furniture
    }
    return replace(house, rooms={**house.rooms, **rooms})


def with_wall_split(house: House, room: str, index: int) -> House:
    """A new corner in its middle, which a neighbour along that wall gets too."""
    (x0, y0), (x1, y1) = walls_of(house.rooms[room])[index]
    return _with_corner_at(house, (round((x0 + x1) / 2, 4), round((y0 + y1) / 2, 4)))


def _with_corner_at(house: House, point: Point, unless_through: Point | None = None) -> House:
    """In each wall that runs through the point."""

    def runs_through(wall: tuple[Point, Point], spot: Point | None) -> bool:
        return spot is not None and shapely.LineString(wall).distance(shapely.Point(spot)) < _SAME

    rooms = dict(house.rooms)
    for room in rooms_near(house, point, _SAME):
        for at, wall in enumerate(walls_of(room), start=1):
            is_between = runs_through(wall, point) and all(
                math.dist(point, c) > _SAME for c in wall
            )
            if is_between and not runs_through(wall, unless_through):
                outline = (*room.outline[:at], point, *room.outline[at:])
                rooms[room.id] = replace(room, outline=outline)
    return replace(house, rooms=rooms)


def without_corner(house: House, room: str, index: int) -> House:
    outline = house.rooms[room].outline
    if len(outline) <= 3:
        raise RefusalError("needs_three_corners")
    return _with_outlines(house, {room: outline[:index] + outline[index + 1 :]})


def _run_of_walls(
    rooms: list[Room], first: tuple[Point, Point], normal: Point
) -> list[tuple[Point, Point]]:
    """The walls on the same line that share a stretch with the first, or with one that does."""
    (x, y), (nx, ny) = first[0], normal

    def span(wall: tuple[Point, Point]) -> list[float]:
        return sorted(px * ny - py * nx for px, py in wall)

    in_line = [
        wall
        for room in rooms
        for wall in walls_of(room)
        if all(abs((px - x) * nx + (py - y) * ny) < _SAME for px, py in wall)
    ]
    run, (low, high) = [first], span(first)
    while more := [
        wall
        for wall in in_line
        if wall not in run and min(span(wall)[1], high) - max(span(wall)[0], low) > _SAME
    ]:
        run += more
        low, high = min(span(wall)[0] for wall in run), max(span(wall)[1] for wall in run)
    return run


def _reshaped(house: House, rooms: list[Room], moves: Mapping[Point, Point]) -> House:
    """A room that only has a corner at the end of a moved wall gives way if it must."""
    touched = [room for room in rooms if not moves.keys().isdisjoint(room.outline)]
    outlines = {room.id: tuple(moves.get(c, c) for c in room.outline) for room in touched}
    if len(set(moves.values())) > 1:
        for room in touched:
            if not any(start in moves and end in moves for start, end in walls_of(room)):
                del outlines[room.id]
    return _with_outlines(house, outlines)


def _with_outlines(house: House, outlines: Mapping[str, tuple[Point, ...]]) -> House:
    shapes = {key: shapely.Polygon(outline) for key, outline in outlines.items()}
    for key, shape in shapes.items():
        flipped = shape.exterior.is_ccw != shape_of(house.rooms[key]).exterior.is_ccw
        if not shape.is_valid or flipped:
            raise RefusalError("room_crosses_itself")
        if shape.area < min(SMALLEST_AREA, shape_of(house.rooms[key]).area):
            raise RefusalError("room_too_small")
        _require_no_new_overlap(house, key, shapes)
    rooms = {key: replace(house.rooms[key], outline=outlines[key]) for key in outlines}
    reshaped = replace(house, rooms={**house.rooms, **rooms})
    for device in house.devices.values():
        if device.room in shapes and not shapely.contains_xy(shapes[device.room], *device.at):
            reshaped = with_device_at(reshaped, device.id, device.at)
    return reshaped


def _require_no_new_overlap(house: House, key: str, shapes: Mapping[str, shapely.Polygon]) -> None:
    shape, was = shapes[key], shape_of(house.rooms[key])
    left, top, right, bottom = shape.bounds
    radius = math.dist((left, top), (right, bottom)) / 2
    for other in rooms_near(house, ((left + right) / 2, (top + bottom) / 2), radius):
        theirs = shape_of(other)
        overlap = (shape & shapes.get(other.id, theirs)).area if other.id != key else 0
        if overlap > _OVERLAP and overlap > (was & theirs).area + _OVERLAP:
            raise RefusalError("room_overlaps")
