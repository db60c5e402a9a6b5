"""Gives each part in the tour's script to one of a house's devices."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from smarthome.house.model import Device, House
from smarthome.storage.yaml_file import Schema


class Part(Schema):
    types: tuple[str, ...]
    """The most suitable first."""
    starts: dict[str, str]
    """What the device must be able to take, and is set to before the tour."""
    twin: str | None = None
    """A part for a namesake in another room. Without one, the device's name is its alone."""


@dataclass(frozen=True)
class Cast:
    house: House
    """A copy, in which each device starts as its part needs."""
    devices: Mapping[str, Device]
    """By part. A part that no device suits is left out."""

    @classmethod
    def of(cls, house: House, parts: Mapping[str, Part], lang: str) -> Self:
        uses = Counter(name for device in house.devices.values() for name in _names(device, lang))
        cast: dict[str, Device] = {}
        for name, part in parts.items():
            taken = {device.id for device in cast.values()}
            able = [d for d in _able(house, part, lang) if d.id not in taken]
            if part.twin:
                cast |= zip((name, part.twin), _twins(house, able, uses, lang), strict=False)
            elif alone := [d for d in able if uses[d.name(lang).casefold()] == 1]:
                cast[name] = alone[0]
        devices = {**house.devices, **{device.id: device for device in cast.values()}}
        return cls(replace(house, devices=devices), cast)

    def names(self, lang: str) -> dict[str, str]:
        """What fills the blanks `{PART}` and `{PART_room}`."""
        names = {}
        for part, device in self.devices.items():
            names[part] = device.name(lang)
            names[f"{part}_room"] = self.house.rooms[device.room].name(lang)
        return names


def _names(device: Device, lang: str) -> set[str]:
    return {name.casefold() for name in device.names_in(lang)}


def _able(house: House, part: Part, lang: str) -> list[Device]:
    """As they would start. Those with a plain name in this language come first."""
    able = []
    for device in house.devices.values():
        if device.type in part.types and device.available and device.shows_results:
            start = house.still_valid({device.id: part.starts}).get(device.id, {})
            if len(start) == len(part.starts) and not device.guarded:
                able.append(replace(device, initial={**device.initial, **start}))

    def awkwardness(device: Device) -> tuple[int, bool, bool]:
        plain = device.name(lang).replace(" ", "").isalpha()
        return part.types.index(device.type), lang not in device.names, not plain

    return sorted(able, key=awkwardness)


def _twins(house: House, able: list[Device], uses: Counter[str], lang: str) -> list[Device]:
    """Two that only their rooms tell apart. One in the listener's room would not be asked about."""
    namesakes: dict[str, list[Device]] = {}
    for device in able:
        namesakes.setdefault(device.name(lang).casefold(), []).append(device)
    for name, devices in namesakes.items():
        elsewhere = {device.room for device in devices} - {house.listener}
        if uses[name] == len(devices) == len(elsewhere) == 2:
            return devices
    return []
