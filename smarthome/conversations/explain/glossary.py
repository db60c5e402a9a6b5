"""The words that explain a turn, in one language."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from smarthome.house.model import House

_MOST_NAMES = 3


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
        return self.book.slots.get(name, name)

    def domain(self, name: str) -> str:
        return self.book.types[name][0] if name in self.book.types else self.term("domain", name)

    def value(self, house: House, value: float | str) -> str:
        if not isinstance(value, str):
            return f"{value:g}"
        if value in house.channels:
            return house.channels[value].name(self.lang)
        return self.book.colors.get(value) or self.term("value", value)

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
