"""Moving or removing whatever is selected."""

from smarthome.editing.edits import devices, furniture, rooms, walls
from smarthome.editing.parts import Part
from smarthome.editing.remarks import RefusalError
from smarthome.house import arrangement
from smarthome.house.model import House, Point


def moved(house: House, part: Part, shift: Point, reach: float, real: bool) -> tuple[House, Part]:
    """A `real` device stays in its room, which is Home Assistant's to say."""
    x, y = part.middle(house)
    to = x + shift[0], y + shift[1]
    match part.kind:
        case "device" if real:
            return arrangement.with_device_at(house, part.id, to), part
        case "device":
            return devices.with_device_moved(house, part.id, to), part
        case "furniture":
            return furniture.with_piece_moved(house, part, to)
        case "corner":
            return walls.with_corner_moved(house, part.id, part.index, shift, reach), part
        case "wall":
            return walls.with_wall_moved(house, part.id, part.index, shift, reach), part
    return _with_room_moved(house, part.id, arrangement.snapped(house, part.id, shift)), part


def nudged(house: House, part: Part, way: Point, step: float, real: bool) -> tuple[House, Part]:
    """By a key. A wall still comes to rest on a neighbour's that lies between two steps."""
    shift = way[0] * step, way[1] * step
    if part.kind == "room":
        return _with_room_moved(house, part.id, shift), part
    return moved(house, part, shift, 0.6 * step, real)


def without(house: House, part: Part) -> House:
    match part.kind:
        case "device":
            return devices.without_devices(house, frozenset([part.id]))
        case "furniture":
            return furniture.without_piece(house, part)
        case "corner":
            return walls.without_corner(house, part.id, part.index)
        case "wall":
            raise RefusalError("wall_stays")
    return rooms.without_room(house, part.id)


def _with_room_moved(house: House, key: str, shift: Point) -> House:
    """Rooms here are drawn where they are, so one never changes places with another."""
    after = arrangement.with_room_moved(house, key, shift)
    if after is None or any(after.rooms[k] is not r for k, r in house.rooms.items() if k != key):
        raise RefusalError("room_overlaps")
    return after
