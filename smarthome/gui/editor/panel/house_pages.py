"""The side panel's rows for the house, its scenes and its channels."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from smarthome.editing.edits import channels, floors, scenes
from smarthome.editing.edits.names import with_title
from smarthome.gui.editor.panel.fields import Fields
from smarthome.gui.editor.panel.form import Field, Row, labelled
from smarthome.house.model import Device, Named, Scene

_HIGHEST_CHANNEL = 99_999


def house_rows(fields: Fields) -> Iterator[Row]:
    house = fields.house
    title = Field("text", "title", fields.say("house_name"), house.name, fields.editing(with_title))
    yield labelled(title)
    yield fields.heading("floors")
    for index, key in enumerate(house.floors):
        yield from fields.names("floors", key, f"{index} ")
        yield fields.edit_button(
            "remove_floor", partial(floors.without_floor, floor=key), f"{index} "
        )
    yield fields.button("add_floor", fields.bench.add_floor)


class _ListPage:
    """Shows one of several things at a time."""

    def __init__(self, fields: Fields, refresh: Callable[[], None]) -> None:
        self._fields, self._refresh = fields, refresh
        self._shown = ""

    def _chooser(self, things: Mapping[str, Named], text: str) -> Row:
        if self._shown not in things:
            self._shown = next(iter(things))
        options = [(key, thing.name(self._fields.lang)) for key, thing in things.items()]
        return (Field("choice", "shown", text, self._shown, self._show, options),)

    def _show(self, key: str) -> None:
        self._shown = key
        self._refresh()


class ScenesPage(_ListPage):
    def rows(self) -> Iterator[Row]:
        fields, house = self._fields, self._fields.house
        yield fields.button("add_scene", self._add)
        if not house.scenes:
            yield fields.note("scenes_note")
            return
        yield self._chooser(house.scenes, fields.say("tab_scenes"))
        scene = house.scenes[self._shown]
        yield from fields.names("scenes", scene.id)
        if house.needing_consent(scene.sets):
            yield fields.note("scene_asks_first")
        for key in scene.sets:
            yield from self._device_rows(scene, house.devices[key])
        others = [d for d in house.devices.values() if d.id not in scene.sets]
        options = [("", fields.say("add_to_scene"))]
        options += [(d.id, self._title(d)) for d in others if scenes.settable(house, d)]
        add = fields.editing(scenes.with_device_in_scene, scene.id)
        yield (Field("choice", "add_to_scene", options[0][1], "", lambda d: d and add(d), options),)
        yield fields.edit_button("remove_scene", partial(scenes.without_scene, key=scene.id))

    def _device_rows(self, scene: Scene, device: Device) -> Iterator[Row]:
        fields = self._fields
        yield (Field("heading", f"{device.id} title", self._title(device)),)
        for key in scenes.settable(fields.house, device):
            change = fields.editing(scenes.with_setting, scene.id, device.id, key)
            usual, options = device.initial[key], device.accepts.get(key)
            usual = options[0] if options and usual not in options else usual
            value = scene.sets[device.id].get(key)
            yield fields.optional_value(device, key, value, usual, change, f"{device.id} ")

    def _title(self, device: Device) -> str:
        fields = self._fields
        room = fields.house.rooms[device.room].name(fields.lang)
        return fields.say("device_in_room", device=device.name(fields.lang), room=room)

    def _add(self) -> None:
        self._fields.bench.add_scene()
        self._show(next(reversed([*self._fields.house.scenes]), ""))


class ChannelsPage(_ListPage):
    def rows(self) -> Iterator[Row]:
        fields, house = self._fields, self._fields.house
        yield fields.button("add_channel", self._add)
        if not house.channels:
            yield fields.note("channels_note")
            return
        yield self._chooser(house.channels, fields.say("tab_channels"))
        channel = house.channels[self._shown]
        yield from fields.names("channels", channel.id)
        renumber = fields.editing(channels.with_number, channel.id)
        number = Field(
            "number", "number", fields.say("channel_number"), channel.number or 0,
            lambda value: renumber(int(value)), limits=(0, _HIGHEST_CHANNEL, 1),
        )  # fmt: skip
        yield labelled(number)
        yield fields.edit_button(
            "remove_channel", partial(channels.without_channel, key=channel.id)
        )

    def _add(self) -> None:
        self._fields.bench.add_channel()
        self._show(next(reversed([*self._fields.house.channels]), ""))
