"""The fields that several pages of the side panel share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from smarthome.editing.edits.names import Section, listed
from smarthome.editing.workbench import Workbench
from smarthome.gui.editor.panel.form import Field, Row, labelled
from smarthome.gui.i18n.language import Language
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.house.catalog import EVERY_ROOM, WHITES, State, tidy
from smarthome.house.model import Device, House

_COLORS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")


@dataclass(frozen=True)
class Fields:
    bench: Workbench
    language: Language

    @property
    def house(self) -> House:
        return self.bench.house

    @property
    def lang(self) -> str:
        return self.language.words.lang

    def say(self, key: str, **blanks: object) -> str:
        return self.language.words.say(key, **blanks)

    def editing(self, edit: Callable[..., House], *arguments: object) -> Callable[[Any], None]:
        """For a field whose value is the edit's last argument."""
        return lambda value: self.bench.edit(lambda house: edit(house, *arguments, value))

    def heading(self, key: str) -> Row:
        return (Field("heading", key, self.say(key)),)

    def note(self, key: str, **blanks: object) -> Row:
        return (Field("note", key, self.say(key, **blanks)),)

    def button(self, key: str, run: Callable[[], object], prefix: str = "") -> Row:
        return (Field("button", prefix + key, self.say(key), change=lambda _: run()),)

    def edit_button(self, key: str, edit: Callable[[House], House], prefix: str = "") -> Row:
        return self.button(key, lambda: self.bench.edit(edit), prefix)

    def names(self, section: Section, key: str, prefix: str = "") -> Iterator[Row]:
        """The window's language first."""
        named, choices = getattr(self.house, section)[key], self.language.choices
        for lang in sorted(choices, key=lambda lang: lang != self.lang):

            def rename(text: str, lang: str = lang) -> None:
                self.bench.rename(section, key, {lang: listed(text)})

            names = ", ".join(named.names.get(lang, ()))
            yield labelled(
                Field("text", f"{prefix}names {lang}", choices[lang].file.name, names, rename)
            )

    def optional_value(
        self,
        device: Device,
        key: str,
        value: State | None,
        usual: State | None,
        change: Callable[[State | None], object],
        prefix: str = "",
    ) -> Row:
        """A box for whether there is a value, which starts as `usual`, and beside it the value."""
        name = self.language.words.attribute_name(device.attribute(key))
        if device.attribute(key) == "measured":
            name = self.say("plan_label_measured")
        has = Field(
            "check", f"{prefix}{key} has", name, value is not None,
            lambda on: change(usual if on else None), enabled=usual is not None,
        )  # fmt: skip
        shown = usual if value is None else value
        field = self._value(device, key, Field("text", prefix + key, name, shown, change))
        return has, replace(field, enabled=value is not None)

    def _value(self, device: Device, key: str, field: Field) -> Field:
        house, words, name = self.house, self.language.words, device.attribute(key)
        attribute = house.catalog.attributes[name]
        if attribute.kind == "number":
            change, limits = field.change, (*attribute.range, attribute.resolution)
            return replace(field, kind="number", limits=limits, change=lambda n: change(tidy(n)))
        if attribute.kind == "switch":
            keys = {on: f"plan_{name}_{str(on).lower()}" for on in (False, True)}
            texts = words.file.texts
            switch = [(on, texts.get(keys[on]) or words.switch(name, on)) for on in keys]
            return replace(field, kind="choice", options=switch)
        usual = attribute.options or house.catalog.types[device.type].options.get(key, ())
        values = device.accepts.get(key) or {
            "color": dict.fromkeys([*WHITES, *_COLORS, field.value]),
            "channel": house.channels,
            "room": [EVERY_ROOM, *house.rooms],
        }.get(attribute.kind, usual)
        if not values and attribute.kind == "choice":
            return field
        look = DeviceLook(device, device.initial, house, words, minute=0)
        return replace(field, kind="choice", options=[(v, look.option(key, v)) for v in values])
