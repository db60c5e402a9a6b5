"""Devices, and what they can do."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from smarthome.editing.edits.names import Names, numbered
from smarthome.editing.edits.scenes import with_scenes_cut
from smarthome.editing.outlines import on_grid
from smarthome.editing.parts import room_at
from smarthome.editing.remarks import RefusalError
from smarthome.house.catalog import State
from smarthome.house.model import Device, House, Point
from smarthome.messages import Ids


def with_device(
    house: House, key: str, kind: str, at: Point, names: Names, state: Mapping[str, State]
) -> House:
    """In the room where it stands, and numbered if that has one of its name already."""
    at = on_grid(at[0]), on_grid(at[1])
    if not (room := room_at(house, at)):
        raise RefusalError("outside_rooms")
    neighbours = (device for device in house.devices.values() if device.room == room.id)
    aliases = house.catalog.aliases_of(kind)
    device = Device(key, numbered(names, neighbours), kind, room.id, at, state, aliases=aliases)
    return with_changed(house, device)


def with_changed(house: House, device: Device) -> House:
    return replace(house, devices={**house.devices, device.id: device})


def with_device_moved(house: House, key: str, to: Point) -> House:
    """It then belongs to the room where it stands."""
    device, at = house.devices[key], (on_grid(to[0]), on_grid(to[1]))
    if not (room := room_at(house, at)):
        raise RefusalError("outside_rooms")
    return with_changed(house, replace(device, at=at, room=room.id))


def without_devices(house: House, gone: Ids) -> House:
    devices = {key: device for key, device in house.devices.items() if key not in gone}
    return with_scenes_cut(replace(house, devices=devices), lambda device, _: device not in gone)


def with_ability(house: House, key: str, ability: str, value: State | None) -> House:
    """It starts at that value, or with None no longer has the ability."""
    device = house.devices[key]
    if value is not None:
        options = device.accepts.get(ability, ())
        accepts = dict(device.accepts)
        if options and isinstance(value, str) and value not in options:
            accepts[ability] = (*options, value)
        initial = {**device.initial, ability: value}
        return with_changed(house, replace(device, initial=initial, accepts=accepts))
    if not (initial := {n: v for n, v in device.initial.items() if n != ability}):
        raise RefusalError("needs_ability")
    accepts = {name: values for name, values in device.accepts.items() if name != ability}
    house = with_changed(house, replace(device, initial=initial, accepts=accepts))
    return with_scenes_cut(house, lambda other, name: (other, name) != (key, ability))


def with_options(house: House, key: str, ability: str, options: Iterable[str]) -> House:
    """The words that a choice takes: a fan's modes."""
    device = house.devices[key]
    if not (words := tuple(dict.fromkeys(option.casefold() for option in options))):
        return house
    value = device.initial[ability] if device.initial[ability] in words else words[0]
    initial, accepts = {**device.initial, ability: value}, {**device.accepts, ability: words}
    return with_changed(house, replace(device, initial=initial, accepts=accepts))


def with_values_replaced(
    house: House, kind: str, old: str, new: str | None, *, in_scenes: bool
) -> House:
    """For the values that are ids of rooms or of channels. With None, the ability goes.

    Unless it is to be replaced `in_scenes` too, a scene that names it leaves that device alone.
    """

    def naming(device: str, values: Mapping[str, State]) -> list[str]:
        attributes, subject = house.catalog.attributes, house.devices[device]
        named = (name for name, value in values.items() if value == old)
        return [name for name in named if attributes[subject.attribute(name)].kind == kind]

    for scene in list(house.scenes.values()):
        sets = {
            device: {**values, **dict.fromkeys(naming(device, values), str(new))}
            for device, values in scene.sets.items()
            if in_scenes or not naming(device, values)
        }
        house = replace(house, scenes={**house.scenes, scene.id: replace(scene, sets=sets)})
    house = with_scenes_cut(house, lambda *_: True)
    for device in list(house.devices.values()):
        for name, options in device.accepts.items():
            if naming(device.id, {name: old}) and old in options:
                kept = tuple(option for option in options if option != old)
                accepts = {**device.accepts, name: (*kept, new) if in_scenes and new else kept}
                device = replace(device, accepts={n: v for n, v in accepts.items() if v})
                house = with_changed(house, device)
        for name in naming(device.id, device.initial):
            house = with_ability(house, device.id, name, new)
    return house
