"""Scenes."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from smarthome.editing.edits.names import Names, numbered
from smarthome.editing.remarks import RefusalError
from smarthome.house.catalog import State
from smarthome.house.model import Device, House, Scene


def settable(house: House, device: Device) -> list[str]:
    attributes = house.catalog.attributes
    return [key for key in device.initial if not attributes[device.attribute(key)].read_only]


def with_scene(house: House, key: str, names: Names, device: str) -> House:
    """A scene must set something, so it starts with one device."""
    scene = Scene(key, numbered(names, house.scenes.values()))
    return with_device_in_scene(replace(house, scenes={**house.scenes, key: scene}), key, device)


def with_device_in_scene(house: House, scene: str, key: str) -> House:
    """With its main setting as it starts."""
    device = house.devices[key]
    main = settable(house, device)[0]
    return with_setting(house, scene, key, main, device.initial[main])


def with_setting(house: House, key: str, device: str, name: str, value: State | None) -> House:
    """With None, the scene no longer sets it."""
    scene = house.scenes[key]
    given: Mapping[str, State | None] = {**scene.sets.get(device, {}), name: value}
    values = {n: v for n, v in given.items() if v is not None}
    if not (sets := {d: v for d, v in {**scene.sets, device: values}.items() if v}):
        raise RefusalError("scene_needs_setting")
    return replace(house, scenes={**house.scenes, key: replace(scene, sets=sets)})


def without_scene(house: House, key: str) -> House:
    return replace(house, scenes={k: scene for k, scene in house.scenes.items() if k != key})


def with_scenes_cut(house: House, keeps: Callable[[str, str], bool]) -> House:
    """`keeps` takes a device and an attribute. A scene with nothing left to set goes."""
    scenes = {}
    for key, scene in house.scenes.items():
        cut = {d: {n: v for n, v in scene.sets[d].items() if keeps(d, n)} for d in scene.sets}
        if sets := {device: values for device, values in cut.items() if values}:
            scenes[key] = replace(scene, sets=sets)
    return replace(house, scenes=scenes)
