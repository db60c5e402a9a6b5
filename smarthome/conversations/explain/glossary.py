"""The words that explain a turn, in one language."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from smarthome.house.catalog import State
from smarthome.house.model import House, Named
from smarthome.house.vocabulary import AttributeWords

_MOST_NAMES = 3
_BLANK = re.compile(r"{\w+}\S*")
_TAUGHT = "taught "
"""Begins the id of a scene that was taught, and is followed by its name."""


class ReplyWords(Protocol):
    """What the replies already have words for."""

    @property
    def slots(self) -> Mapping[str, str]: ...
    @property
    def types(self) -> Mapping[str, tuple[str, str]]: ...
    @property
    def terms(self) -> Mapping[str, str]: ...
    @property
    def colors(self) -> Mapping[str, str]: ...
    @property
    def actions(self) -> Mapping[str, tuple[str, ...]]: ...
    @property
    def attributes(self) -> Mapping[str, AttributeWords]: ...
    @property
    def questions(self) -> Mapping[str, str]: ...


@dataclass(frozen=True)
class Glossary:
    lang: str
    texts: Mapping[str, str]
    book: ReplyWords

    def say(self, key: str, /, **blanks: object) -> str:
        return re.sub(r"{(\w+)}", lambda blank: str(blanks.get(blank[1], "")), self.texts[key])

    def term(self, group: str, name: str) -> str:
        """What an id is called. Ids are data, so one without a word is shown as it is spelt."""
        known = self.texts.get(f"{group}.{name}") or self.book.terms.get(name)
        return known or name.replace("_", " ")

    def slot(self, name: str) -> str:
        return self.book.slots.get("timing" if name == "time" else name, name)

    def domain(self, name: str) -> str:
        return self.book.types[name][0] if name in self.book.types else self.term("domain", name)

    def value(self, house: House, value: float | str) -> str:
        if not isinstance(value, str):
            return f"{value:g}"
        guide = {p.id: p for channel in house.channels.values() for p in channel.guide}
        named: dict[str, Named] = {**house.rooms, **house.scenes, **guide, **house.channels}
        if value in named:
            return named[value].name(self.lang)
        options = (words.options.get(value) for words in self.book.attributes.values())
        known = self.book.colors.get(value) or next(filter(None, options), None)
        return known or self.term("value", value.removeprefix(_TAUGHT))

    def intent(self, house: House, name: str) -> str:
        """One that has no text of its own is called as its capability calls it."""
        if f"intent.{name}" not in self.texts:
            if name in self.book.questions:
                return self.book.questions[name]
            for action in house.catalog.actions.values():
                if name in action.intents and action.id in self.book.actions:
                    return " ".join(_BLANK.sub("", self.book.actions[action.id][0]).split())
        return self.term("intent", name)

    def setting(self, house: House, device: str, key: str, value: State) -> str:
        name = house.devices[device].attribute(key)
        words = self.book.attributes.get(name) or AttributeWords(name=self.term("attribute", name))
        if isinstance(value, bool):
            spelt = str(value).lower()
            return self.texts.get(f"{name}.{spelt}", f"{words.name} {self.say(f'power.{spelt}')}")
        return f"{words.name} {words.options.get(str(value)) or self.value(house, value)}"

    def devices(self, house: House, devices: Collection[str]) -> str:
        if len(devices) > _MOST_NAMES:
            return self.say("pipeline.devices", count=len(devices))
        return ", ".join(self._device(house, device.id) for device in house.in_order(devices))

    def _device(self, house: House, key: str) -> str:
        device = house.devices[key]
        name = device.name(self.lang)
        if sum(other.name(self.lang) == name for other in house.devices.values()) == 1:
            return name
        return f"{name} ({house.rooms[device.room].name(self.lang)})"
