"""Floors. They lie side by side, since a plan has one plane."""

from dataclasses import replace

import shapely

from smarthome.editing.edits.names import Names
from smarthome.editing.ids import from_name
from smarthome.editing.parts import shape_of
from smarthome.house.model import House, Named

GAP = 2.0
_SMALLEST_SITE = 8.0


def with_floor(house: House, names: Names) -> House:
    """The first floor takes the rooms that there are."""
    floor = Named("", names)
    key = from_name(floor.name("en"), house.floors, "floor")
    rooms = house.rooms
    if not house.floors:
        rooms = {room.id: replace(room, floor=key) for room in rooms.values()}
    return replace(house, floors={**house.floors, key: replace(floor, id=key)}, rooms=rooms)


def without_floor(house: House, floor: str) -> House:
    """Its rooms stay, on no floor."""
    floors = {key: other for key, other in house.floors.items() if key != floor}
    rooms = {k: replace(r, floor=None) if r.floor == floor else r for k, r in house.rooms.items()}
    return replace(house, floors=floors, rooms=rooms)


def with_room_on(house: House, room: str, floor: str | None) -> House:
    return replace(house, rooms={**house.rooms, room: replace(house.rooms[room], floor=floor)})


def empty_sites(house: House) -> dict[str, shapely.Polygon]:
    """Where each floor that has no room yet is to be drawn: right of all that is built."""
    used = {room.floor for room in house.rooms.values()}
    if not (empty := [floor for floor in house.floors if floor not in used]):
        return {}
    corners = [corner for room in house.rooms.values() for corner in room.outline]
    left, top, right, bottom = shapely.MultiPoint(corners or [(-GAP, 0)]).bounds
    width = max((right - left) / max(len(used), 1), _SMALLEST_SITE)
    bottom = max(bottom, top + _SMALLEST_SITE)
    starts = (right + GAP + index * (width + GAP) for index in range(len(empty)))
    return {f: shapely.box(x, top, x + width, bottom) for f, x in zip(empty, starts, strict=True)}


def floor_for(house: House, shape: shapely.Polygon) -> str | None:
    """That of the nearest room, or of the empty site that it is drawn on."""
    places = [(shape_of(room), room.floor) for room in house.rooms.values()]
    places += [(site, floor) for floor, site in empty_sites(house).items()]
    return min(places, key=lambda place: place[0].distance(shape), default=(shape, None))[1]
