"""How a device's state is shown: in shape, in light and in words, never by colour alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtGui import QColor

from smarthome.gui.i18n.words import Words
from smarthome.gui.theme import THEME, lamp_color
from smarthome.house.backend import guessed, known
from smarthome.house.catalog import State
from smarthome.house.model import Channel, Device, House

_SCREEN_GLOW = 0.16
_MAIN_ATTRIBUTES = ("power", "open", "position", "locked")
_WHITES = ("white", "warm white", "cool white")


@dataclass(frozen=True, eq=False)
class DeviceLook:
    device: Device
    state: Mapping[str, State]
    house: House
    words: Words
    minute: int
    """After midnight, which decides the programme."""

    @property
    def certain(self) -> bool:
        """It answers, and has told whether it is on, open or locked."""
        return self.device.available and guessed(self.state).isdisjoint(_MAIN_ATTRIBUTES)

    @cached_property
    def active(self) -> bool:
        """On, open or unlocked."""
        if not self.certain:
            return False
        for attribute in ("power", "open", "position"):
            if attribute in self.state:
                return bool(self.state[attribute])
        return not self.state.get("locked", False)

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
            return lamp_color(str(self.state.get("color", "white")))
        return QColor(THEME.screen if self.device.type == "tv" else THEME.device_on)

    @cached_property
    def glow(self) -> float:
        """How much light it gives, from 0 to 1."""
        fullest = {"light": 1, "tv": _SCREEN_GLOW, "blind": THEME.daylight}
        return self.level * fullest.get(self.device.type, 0)

    @property
    def channel(self) -> Channel | None:
        """What its screen shows."""
        tuned = str(known(self.state).get("channel"))
        return self.house.channels.get(tuned) if self.active else None

    @property
    def title(self) -> str:
        lang = self.words.lang
        room = self.house.rooms[self.device.room].name(lang)
        return self.words.say("device_in_room", device=self.device.name(lang), room=room)

    @cached_property
    def status(self) -> tuple[str, ...]:
        """The state in words, line by line, the most telling first."""
        state, words = known(self.state), self.words
        if not self.certain:
            return (words.say("plan_unknown" if self.device.available else "no_response"),)
        if state.get("power") is False:
            return (words.caption("power", False),)
        lines = []
        if channel := self.channel:
            programme = channel.showing(self.minute)
            lines.append(channel.name(words.lang))
            lines += [programme.name(words.lang)] if programme else []
        # Nearly every lamp is some white, and saying so would only crowd the plan.
        unsaid = {"channel", "color"} if state.get("color") in _WHITES else {"channel"}
        parts = (self._caption(key, value) for key, value in state.items() if key not in unsaid)
        if rest := " ".join(filter(None, parts)):
            lines.append(rest)
        return tuple(lines) or (words.say("running"),)

    def _caption(self, name: str, value: State) -> str:
        text, attribute = self.words.caption(name, value), self.house.catalog.attributes.get(name)
        if name == "measured":
            text = self.words.say("plan_measured", value=self.words.caption("temperature", value))
        return text.replace("°C", "°F") if attribute and attribute.unit == "fahrenheit" else text
