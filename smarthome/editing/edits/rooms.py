"""Adding, redrawing and removing rooms."""

from collections.abc import Sequence
from dataclasses import replace

import shapely

from smarthome.editing.edits.devices import with_values_replaced, without_devices
from smarthome.editing.edits.floors import floor_for
from smarthome.editing.edits.names import Names, numbered
from smarthome.editing.outlines import meeting, outline_of
from smarthome.editing.parts import shape_of
from smarthome.editing.remarks import RefusalError
from smarthome.house.catalog import EVERY_ROOM
from smarthome.house.layout import free_spots
from smarthome.house.model import House, Point, Room

_MOSTLY = 0.9


def with_room(
    house: House, key: str, names: Names, corners: Sequence[Point], reach: float, *, may_carve: bool
) -> House:
    """It gives way to the rooms that there are, unless it is drawn in a corner of one."""
    shapes = {room.id: shape_of(room) for room in house.rooms.values()}
    drawn = shapely.Polygon(meeting(corners, list(shapes.values()), reach))
    host = next((k for k, s in shapes.items() if (s & drawn).area > _MOSTLY * drawn.area), None)
    if host and not may_carve:
        raise RefusalError("carving_needs_loop")
    outline = outline_of(drawn & shapes[host]) if host else _clear_of(drawn, list(shapes.values()))
    rest = outline_of(shapes[host] - drawn) if host else None
    if not outline or (host and not rest):
        raise RefusalError("room_inside_room")
    floor = house.rooms[host].floor if host else floor_for(house, drawn)
    room = Room(key, numbered(names, house.rooms.values(), always=True), floor, outline)
    house = replace(house, rooms={**house.rooms, key: room}, listener=house.listener or key)
    return _carved(house, host, rest, room) if host and rest else house


def with_room_redrawn(house: House, key: str, corners: Sequence[Point], reach: float) -> House:
    """Its devices come with it."""
    others = [shape_of(room) for room in house.rooms.values() if room.id != key]
    outline = _clear_of(shapely.Polygon(meeting(corners, others, reach)), others)
    residents, shape = house.in_order(house.in_rooms([key])), shapely.Polygon(outline)
    inside = [device.at for device in residents if shapely.contains_xy(shape, *device.at)]
    outside = [device for device in residents if device.at not in inside]
    spots = zip(outside, free_spots(outline, inside, len(outside)), strict=True)
    devices = {**house.devices, **{device.id: replace(device, at=at) for device, at in spots}}
    rooms = {**house.rooms, key: replace(house.rooms[key], outline=outline)}
    return replace(house, rooms=rooms, devices=devices)


def without_room(house: House, key: str) -> House:
    """With its devices and its furniture."""
    house = without_devices(house, house.in_rooms([key]))
    rooms = {other: room for other, room in house.rooms.items() if other != key}
    listener = house.listener if house.listener in rooms else next(iter(rooms), "")
    # A scene that cleaned this room must not come to clean them all, so it loses that device.
    house = with_values_replaced(house, "room", key, EVERY_ROOM, in_scenes=False)
    return replace(house, rooms=rooms, listener=listener)


def with_room_id(house: House, old: str, new: str) -> House:
    house = with_values_replaced(house, "room", old, new, in_scenes=True)
    rooms = {key: room for key, room in house.rooms.items() if key != old}
    devices = {k: replace(d, room=new) if d.room == old else d for k, d in house.devices.items()}
    listener = new if house.listener == old else house.listener
    rooms[new] = replace(house.rooms[old], id=new)
    return replace(house, rooms=rooms, devices=devices, listener=listener)


def scaled(house: House, about: Point, factor: float) -> House:
    """Furniture keeps its size."""

    def moved(point: Point) -> Point:
        x, y = (round(a + (p - a) * factor, 3) for p, a in zip(point, about, strict=True))
        return x, y

    rooms = {
        key: replace(
            room,
            outline=tuple(map(moved, room.outline)),
            furniture=tuple(replace(piece, at=moved(piece.at)) for piece in room.furniture),
        )
        for key, room in house.rooms.items()
    }
    devices = {key: replace(device, at=moved(device.at)) for key, device in house.devices.items()}
    return replace(house, rooms=rooms, devices=devices)


def _clear_of(drawn: shapely.Polygon, others: Sequence[shapely.Polygon]) -> tuple[Point, ...]:
    touching = [other for other in others if other.intersects(drawn)]
    free = drawn - shapely.union_all(touching) if touching else drawn
    goes_round = any((other & drawn).area > _MOSTLY * other.area for other in touching)
    if goes_round and free.area < drawn.area / 2:
        raise RefusalError("loop_round_rooms")
    if outline := outline_of(free):
        return outline
    raise RefusalError("room_overlaps" if touching else "not_a_loop")


def _carved(house: House, host: str, rest: tuple[Point, ...], new: Room) -> House:
    """What stands in the part that is walled off goes to the new room."""
    shape, old = shape_of(new), house.rooms[host]
    taken = tuple(piece for piece in old.furniture if shapely.contains_xy(shape, *piece.at))
    left = tuple(piece for piece in old.furniture if piece not in taken)
    rooms = {host: replace(old, outline=rest, furniture=left)}
    rooms[new.id] = replace(new, furniture=taken)
    devices = {
        key: replace(device, room=new.id)
        for key, device in house.devices.items()
        if device.room == host and shapely.contains_xy(shape, *device.at)
    }
    return replace(house, rooms={**house.rooms, **rooms}, devices={**house.devices, **devices})
