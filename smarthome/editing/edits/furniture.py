"""Furniture, and the doorways and windows that sit in walls."""

import math
from collections.abc import Iterable
from dataclasses import replace

import shapely

from smarthome.editing.outlines import on_grid
from smarthome.editing.parts import OPENINGS, Part, room_at, rooms_near, shape_of, walls_of
from smarthome.editing.remarks import RefusalError
from smarthome.house.model import Furniture, House, Point, Room

_WALL_REACH = 1.2


def with_piece(house: House, piece: Furniture) -> tuple[House, Part]:
    """In the room where it stands. An opening goes into the nearest wall."""
    room, piece = _placed(house, piece)
    added = with_furniture(house, room.id, (*room.furniture, piece))
    return added, Part("furniture", room.id, len(room.furniture))


def with_piece_moved(house: House, part: Part, to: Point) -> tuple[House, Part]:
    room, piece = _placed(house, replace(house.rooms[part.id].furniture[part.index], at=to))
    if room.id == part.id:
        return with_piece_replaced(house, part, piece), part
    moved = with_furniture(without_piece(house, part), room.id, (*room.furniture, piece))
    return moved, Part("furniture", room.id, len(room.furniture))


def with_piece_replaced(house: House, part: Part, *pieces: Furniture) -> House:
    had = house.rooms[part.id].furniture
    return with_furniture(house, part.id, (*had[: part.index], *pieces, *had[part.index + 1 :]))


def with_piece_turned(house: House, part: Part) -> House:
    """A quarter turn; for an opening, a half, so that a door swings the other way."""
    piece = house.rooms[part.id].furniture[part.index]
    angle = (piece.angle + (180 if piece.kind in OPENINGS else 90)) % 360
    return with_piece_replaced(house, part, replace(piece, angle=angle))


def without_piece(house: House, part: Part) -> House:
    return with_piece_replaced(house, part)


def with_furniture(house: House, room: str, pieces: Iterable[Furniture]) -> House:
    furnished = replace(house.rooms[room], furniture=tuple(pieces))
    return replace(house, rooms={**house.rooms, room: furnished})


def in_nearest_wall(piece: Furniture, room: Room) -> Furniture:
    """Its front is to the room."""
    spot = shapely.Point(piece.at)
    walls = [shapely.LineString(wall) for wall in walls_of(room) if wall[0] != wall[1]]
    wide_enough = [wall for wall in walls if wall.length >= piece.size[0]]
    wall = min(wide_enough or walls, key=spot.distance)
    margin = min(piece.size[0], wall.length) / 2
    at = wall.interpolate(max(margin, min(on_grid(wall.project(spot)), wall.length - margin)))
    (x0, y0), (x1, y1) = wall.coords
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    angle += 0 if shape_of(room).exterior.is_ccw else 180
    return replace(piece, at=(round(at.x, 3), round(at.y, 3)), angle=round(angle, 1) % 360)


def _placed(house: House, piece: Furniture) -> tuple[Room, Furniture]:
    if piece.kind not in OPENINGS:
        at = on_grid(piece.at[0]), on_grid(piece.at[1])
        if room := room_at(house, at):
            return room, replace(piece, at=at)
        raise RefusalError("outside_rooms")
    for room in rooms_near(house, piece.at, _WALL_REACH):
        return room, in_nearest_wall(piece, room)
    raise RefusalError("needs_wall")
