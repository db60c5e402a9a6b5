"""How a device's state is shown: in shape, in light and in words, never by colour alone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from unicodedata import east_asian_width

from PySide6.QtGui import QColor

from smarthome.gui.i18n.words import Words
from smarthome.gui.theme import THEME, kelvin_color, lamp_color
from smarthome.house.backend import guessed, is_off, known
from smarthome.house.catalog import EVERY_ROOM, WHITES, Attribute, State
from smarthome.house.model import Channel, Device, House

_SCREEN_GLOW, _WINDOW_GLOW = 0.16, 0.25
_MAIN_ATTRIBUTES = ("power", "open", "position", "locked", "contact", "activity")
_DETAILS = ("measured", "kelvin", "track")
_DEGREES = ("celsius", "fahrenheit")
_LINE_LETTERS = 20
_WINDOW = re.compile(r"window|skylight|창문|창\b")
_DOOR = re.compile(r"door|\bgate|entrance|문\b|현관|도어")
_FURNITURE = re.compile(
    r"fridge|freezer|refrig|cabinet|cupboard|closet|oven|냉장고|냉동고|[옷납]장"
)


@dataclass(frozen=True, eq=False)
class DeviceLook:
    device: Device
    state: Mapping[str, State]
    house: House
    words: Words
    minute: int
    """After midnight, which decides the programme."""
    daylight: float = 0

    def attribute(self, key: str) -> Attribute | None:
        return self.house.catalog.attributes.get(self.device.attribute(key))

    def value(self, attribute: str) -> State | None:
        """None if the device lacks it, or does not report it now."""
        key = self.device.keys.get(attribute)
        return known(self.state).get(key) if key and self.device.available else None

    @property
    def certain(self) -> bool:
        """It answers, and has told whether it is on, open or locked, or else anything at all."""
        told = guessed(self.state).isdisjoint(_MAIN_ATTRIBUTES) and bool(known(self.state))
        return self.device.available and told

    @cached_property
    def active(self) -> bool:
        """On, open, unlocked, at work, or detecting something."""
        if not self.certain:
            return False
        for attribute in ("power", "open", "position"):
            if attribute in self.state:
                return bool(self.state[attribute])
        if "locked" in self.state:
            return not self.state["locked"]
        signs = {self._sign_of_life(*setting) for setting in known(self.state).items()} - {None}
        return any(signs) if signs else not all(map(self._is_reading, self.state))

    @property
    def level(self) -> float:
        """How far it is on or open, from 0 to 1."""
        for attribute in ("brightness", "position", "speed"):
            if self.active and attribute in self.state:
                return float(self.state[attribute]) / 100
        return float(self.active)

    @cached_property
    def color(self) -> QColor:
        if self.device.type == "light":
            name, kelvin = str(self.state.get("color", "white")), self.value("kelvin")
            return kelvin_color(float(kelvin)) if kelvin and name in WHITES else lamp_color(name)
        if self.value("leak"):
            return QColor(THEME.alarm)
        if self.device.type == "thermostat" and self.value("mode") in ("heat", "cool"):
            return QColor(THEME.heating if self.value("mode") == "heat" else THEME.cooling)
        return QColor(THEME.screen if self.device.type == "tv" else THEME.device_on)

    @cached_property
    def glow(self) -> float:
        """How much light it gives, from 0 to 1."""
        fullest = {"light": 1, "tv": _SCREEN_GLOW, "blind": _WINDOW_GLOW * self.daylight}
        return self.level * fullest.get(self.device.type, 0)

    @property
    def channel(self) -> Channel | None:
        """What its screen shows."""
        tuned = str(known(self.state).get("channel"))
        return self.house.channels.get(tuned) if self.active else None

    @property
    def room_temperature(self) -> float | None:
        """What it measures in its room. A weather station measures none."""
        attributes = {
            name: a for name, key in self.device.keys.items() if (a := self.attribute(key))
        }
        if any(attribute.outdoors for attribute in attributes.values()):
            return None
        degrees = (name for name, a in attributes.items() if a.of_the_room and a.unit in _DEGREES)
        return next((float(v) for v in map(self.value, degrees) if v is not None), None)

    @property
    def title(self) -> str:
        lang = self.words.lang
        room = self.house.rooms[self.device.room].name(lang)
        return self.words.say("device_in_room", device=self.device.name(lang), room=room)

    @cached_property
    def status(self) -> tuple[str, ...]:
        """The state in words, line by line, the most telling first."""
        gist, details = self._lines
        return (*gist, *details)

    @property
    def gist(self) -> tuple[str, ...]:
        """The status without the details that would crowd the plan."""
        return self._lines[0] or self.status

    def option(self, key: str, value: State) -> str:
        """What a value that is no number is called."""
        attribute = self.attribute(key)
        if attribute and attribute.kind == "room" and value == EVERY_ROOM:
            return self.words.say("plan_every_room")
        named = {"room": self.house.rooms, "channel": self.house.channels}
        if attribute and (entry := named.get(attribute.kind, {}).get(str(value))):
            return entry.name(self.words.lang)
        return self.words.option(self.device.attribute(key), str(value))

    @cached_property
    def _lines(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        state, words = known(self.state), self.words
        if not self.certain:
            return (words.say("plan_unknown" if self.device.available else "no_response"),), ()
        if is_off(state):
            return (words.caption("power", False),), self._captions(filter(self._is_reading, state))
        lines = []
        if channel := self.channel:
            programme = channel.showing(self.minute)
            lines.append(channel.name(words.lang))
            lines += [programme.name(words.lang)] if programme else []
        said = sorted(filter(self._is_worth_saying, state), key=lambda key: not self._is_doing(key))
        lines += self._captions(key for key in said if not self._is_detail(key))
        if not lines and "power" in state:
            lines.append(words.say("running"))
        details = self._captions(filter(self._is_detail, said))
        return tuple(lines if lines or details else [words.say("plan_idle")]), details

    def _captions(self, keys: Iterable[str]) -> tuple[str, ...]:
        lines: list[str] = []
        for part in filter(None, map(self._caption, keys)):
            if lines and _letters(joined := f"{lines[-1]} · {part}") <= _LINE_LETTERS:
                lines[-1] = joined
            else:
                lines.append(part)
        return tuple(lines)

    def _caption(self, key: str) -> str:
        attribute, value = self.attribute(key), self.state[key]
        shown = self.option(key, value) if attribute and attribute.kind == "room" else value
        text = self.words.caption(self.device.attribute(key), shown)
        return text.replace("°C", "°F") if attribute and attribute.unit == "fahrenheit" else text

    def _sign_of_life(self, key: str, value: State) -> bool | None:
        attribute = self.attribute(key)
        if attribute and attribute.busy:
            return value in attribute.busy or value in attribute.settles
        if key == "contact":
            return value == "open"
        return (
            bool(value) if isinstance(value, bool) or (attribute and attribute.activates) else None
        )

    def _is_reading(self, key: str) -> bool:
        return bool((attribute := self.attribute(key)) and attribute.read_only)

    def _is_doing(self, key: str) -> bool:
        """It tells what the device is doing or detecting, and so is said first."""
        attribute = self.attribute(key)
        return bool(attribute and attribute.busy) or (
            self._is_reading(key) and self.state[key] is True
        )

    def _is_worth_saying(self, key: str) -> bool:
        attribute, value = self.attribute(key), self.state[key]
        if key == "zone" and self.value("activity") in ("docked", "returning"):
            return False
        # Nearly every lamp is some white, and saying so would only crowd the plan.
        if key == "channel" or (key == "color" and value in WHITES):
            return False
        return not attribute or str(value).lower() != str(attribute.unremarkable).lower()

    def _is_detail(self, key: str) -> bool:
        attribute, value = self.attribute(key), self.state[key]
        if attribute and attribute.low_below is not None:
            return float(value) >= attribute.low_below
        return key in _DETAILS or (self._is_reading(key) and value is False)


def opening_watched_by(contact: Device) -> str | None:
    """`window`, `doorway` or `furniture`, if the names of a contact sensor tell."""
    names = " ".join(contact.all_names).casefold()
    if _FURNITURE.search(names):
        return "furniture"
    return "window" if _WINDOW.search(names) else "doorway" if _DOOR.search(names) else None


def _letters(text: str) -> int:
    return sum(2 if east_asian_width(letter) == "W" else 1 for letter in text)
