"""The side panel's rows for whatever is selected."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import shapely

from smarthome.editing.edits import devices, floors, furniture, walls
from smarthome.editing.edits.names import listed
from smarthome.editing.parts import OPENINGS, Part, shape_of, walls_of
from smarthome.gui.editor.panel.fields import Fields
from smarthome.gui.editor.panel.form import Field, Row, labelled
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.house.file import MAX_METRES
from smarthome.house.model import Device, Furniture, House, Point, Room

_ON_ITS_WALL = 0.01


def selection_rows(fields: Fields) -> Iterator[Row]:
    bench, house = fields.bench, fields.house
    if not (part := bench.selected):
        yield fields.note("select_something")
        yield fields.heading("keys")
        yield fields.note("keys_help")
        return
    title = bench.name_of(part) or fields.say(f"a_{part.kind}")
    yield (Field("title", "title", title),)
    match part.kind:
        case "room" | "device" if bench.draft.is_real:
            yield fields.note("real_house_note")
            return
        case "device":
            yield from _device_rows(fields, house.devices[part.id])
        case "room":
            yield from _room_rows(fields, part.room(house))
        case "furniture":
            yield from _furniture_rows(fields, part)
        case "wall":
            length = math.dist(*walls_of(part.room(house))[part.index])
            yield fields.note("metres", length=f"{length:.2f}")
            yield fields.edit_button(
                "split_wall", lambda h: walls.with_wall_split(h, part.id, part.index)
            )
            return
    yield fields.button("remove", bench.remove)


def _device_rows(fields: Fields, device: Device) -> Iterator[Row]:
    house, stock = fields.house, fields.bench.stock
    kind, room = stock.type_names(device.type)[fields.lang][0], house.rooms[device.room]
    yield fields.note("device_in_room", device=kind, room=room.name(fields.lang))
    yield fields.heading("names")
    yield from fields.names("devices", device.id)
    if not house.only_measures(device.id):
        yield from _safety_rows(fields, device)
    yield fields.heading("abilities")
    for key, name in house.catalog.keys_of(device.type).items():
        attribute, value = house.catalog.attributes[name], device.initial.get(key)
        if attribute.kind == "switch" and attribute.passing and value is None:
            continue  # only a real house tells whether a blind is moving
        change = fields.editing(devices.with_ability, device.id, key)
        usual = stock.first_value(house, device.type, key) if value is None else value
        yield fields.optional_value(device, key, value, usual, change)
        if attribute.kind == "choice" and not attribute.options and key in device.accepts:
            yield _options_row(fields, device, key)


def _options_row(fields: Fields, device: Device, key: str) -> Row:
    change = fields.editing(devices.with_options, device.id, key)
    given, title = ", ".join(map(str, device.accepts[key])), fields.say("options")
    return labelled(
        Field("text", f"{key} options", title, given, lambda text: change(listed(text)))
    )


def _safety_rows(fields: Fields, device: Device) -> Iterator[Row]:
    house = fields.house

    def set_flag(flag: str, on: bool) -> None:
        changed = replace(device, **{flag: on})  # type: ignore[arg-type]
        fields.bench.edit(lambda house: devices.with_changed(house, changed))

    always = any(house.catalog.attributes[name].risky is not None for name in device.keys)
    guard, cover = partial(set_flag, "guarded"), partial(set_flag, "in_everything")
    text = fields.say("always_guarded" if always else "guarded")
    yield (Field("check", "guarded", text, device.guarded or always, guard, enabled=not always),)
    covered = device.id in house.everything
    yield (Field("check", "in_everything", fields.say("in_everything"), covered, cover),)


def _room_rows(fields: Fields, room: Room) -> Iterator[Row]:
    house = fields.house
    yield fields.note("square_metres", area=f"{shape_of(room).area:.1f}")
    yield fields.heading("names")
    yield from fields.names("rooms", room.id)
    if house.floors:
        options = [("", fields.say("no_floor"))]
        options += [(key, floor.name(fields.lang)) for key, floor in house.floors.items()]
        move = fields.editing(floors.with_room_on, room.id)
        floor = Field(
            "choice",
            "floor",
            fields.say("floor"),
            room.floor or "",
            lambda key: move(key or None),
            options,
        )
        yield labelled(floor)
    if not any(piece.kind in OPENINGS for piece in room.furniture):
        yield fields.note("openings_guessed" if room.furniture else "furnished_by_name")
        yield fields.edit_button("furnish", partial(_furnished, key=room.id))


def _furnished(house: House, key: str) -> House:
    """With what the plan would have guessed, so that it can be rearranged."""
    scenery, rim = Scenery(house), shape_of(house.rooms[key]).exterior.buffer(_ON_ITS_WALL)
    given = {piece for room in house.rooms.values() for piece in room.furniture}
    openings = [p for some in scenery.openings.values() for p in some if p not in given]
    own = [piece for piece in openings if rim.contains(shapely.Point(piece.at))]

    def rounded(pair: Point) -> Point:
        return round(pair[0], 2), round(pair[1], 2)

    pieces = (
        Furniture(piece.kind, rounded(piece.at), rounded(piece.size), round(piece.angle) % 360)
        for piece in (*scenery.furniture(key), *own)
        if piece not in given
    )
    return furniture.with_furniture(house, key, (*house.rooms[key].furniture, *pieces))


def _furniture_rows(fields: Fields, part: Part) -> Iterator[Row]:
    piece = part.room(fields.house).furniture[part.index]
    put, (width, depth) = fields.editing(furniture.with_piece_replaced, part), piece.size
    metres = (0.05, MAX_METRES, 0.05)
    for key, value, limits, changed in (
        ("width", width, metres, lambda n: replace(piece, size=(n, depth))),
        ("depth", depth, metres, lambda n: replace(piece, size=(width, n))),
        ("angle", piece.angle % 360, (0, 359, 15), lambda n: replace(piece, angle=n)),
    ):
        change = partial(lambda make, n: put(make(n)), changed)
        yield labelled(Field("number", key, fields.say(key), value, change, limits=limits))
    yield fields.button("turn", fields.bench.turn)
