"""For each kind of entity: what it can do, how its state reads, and which services change it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.entities.colors import WHITES, Shade, shinable
from smarthome.home_assistant.errors import WithheldError
from smarthome.house.backend import Observed, Values, known
from smarthome.house.catalog import State

Abilities: TypeAlias = dict[str, tuple[State, ...]]
"""The attributes of a device, each with the only values that it takes, or none for any."""
Readings: TypeAlias = dict[str, State | None]

# A lock or a door of unknown state is shown as unlocked or open, to get attention.
_GUESSES: dict[str, State] = {
    "power": False, "muted": False, "locked": False, "open": True, "brightness": 50, "speed": 50,
    "volume": 0, "position": 100, "color": "white",
}  # fmt: skip
_ROUNDING = {"brightness": 1, "speed": 1, "volume": 1, "position": 2, "temperature": 0.3}
"""A device that ends this near to what was asked has obeyed, in the units that it has."""


@dataclass(frozen=True)
class Call:
    service: str
    data: Mapping[str, object] = field(default_factory=dict)


class Driver(ABC):
    """Follows one entity, and remembers what it hides while it is off."""

    type: ClassVar[str]
    slow: ClassVar[bool] = False
    """It has a motor, and may show nothing until that has stopped."""
    _under_way: ClassVar[tuple[str, ...]] = ()

    def __init__(self, entity: Entity, fahrenheit: bool, lacking: Collection[str] = ()) -> None:
        """`lacking` are the readings that the ontology has no attribute for."""
        self._lacking = lacking
        self.entity = entity
        self.fahrenheit = fahrenheit
        self.abilities: Abilities = {}
        self.values = Observed({})
        self._asked: dict[str, State] = {}
        self.observe(entity)

    def observe(self, entity: Entity) -> None:
        self.entity, self._attributes = entity, entity.attributes
        if not entity.available and self.values:
            return
        abilities = self._abilities()
        self.abilities = {name: abilities[name] for name in abilities if name not in self._lacking}
        readings = {name: self._settled(name, value) for name, value in self._readings().items()}
        values = {
            name: self._guess(name) if (value := readings[name]) is None else value
            for name in self.abilities
        }
        guessed = frozenset(name for name in values if readings[name] is None)
        self.values = Observed(values, guessed, entity.state in self._under_way)

    def calls(self, wanted: Values) -> list[Call]:
        """To be sent in order. Raises WithheldError."""
        self._asked.update(wanted)
        return list(self._calls(wanted))

    @property
    def steps_only(self) -> frozenset[str]:
        return frozenset()

    def is_woken_by(self, wanted: Values) -> bool:
        """Whether it must first start up, which is slow. It ignores commands meanwhile."""
        return False

    @abstractmethod
    def _abilities(self) -> Abilities: ...

    @abstractmethod
    def _readings(self) -> Readings: ...

    @abstractmethod
    def _calls(self, wanted: Values) -> Iterator[Call]: ...

    def _settled(self, name: str, value: State | None) -> State | None:
        asked = self._asked.get(name)
        if value and asked and name in _ROUNDING:
            return asked if abs(float(value) - float(asked)) <= _ROUNDING[name] else value
        return value

    def _guess(self, name: str) -> State:
        accepted, last = self.abilities[name], self.values.get(name)
        if last is None or isinstance(last, bool) or (accepted and last not in accepted):
            return _GUESSES[name] if name in _GUESSES else accepted[len(accepted) // 2]
        return last

    def _supports(self, feature: int) -> bool:
        return bool(self._attributes.supported_features & feature)

    def _switch(self, name: str, *, off: int, on: int) -> Abilities:
        """An attribute whose two directions are two features."""
        ways = tuple(way for way, bit in ((False, off), (True, on)) if self._supports(bit))
        return {name: ways if len(ways) == 1 else ()} if ways else {}

    @property
    def _power(self) -> bool | None:
        state = self.entity.state
        return None if state in ("unknown", "unavailable") else state not in ("off", "standby")

    def _stays_off(self, wanted: Values) -> bool:
        """Any level that is sent would switch it on."""
        return not wanted.get("power", known(self.values).get("power", True))

    def _power_calls(self, wanted: Values) -> Iterator[Call]:
        if "power" in wanted:
            yield Call("turn_on" if wanted["power"] else "turn_off")


class Plug(Driver):
    type = "plug"

    def _abilities(self) -> Abilities:
        return {"power": ()}

    def _readings(self) -> Readings:
        return {"power": self._power}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        return self._power_calls(wanted)


class Opener(Plug):
    """A relay that may work a door. It is a plug in any domain, so "the lights" never means it."""

    def _calls(self, wanted: Values) -> Iterator[Call]:
        # "Off" is never confirmed, so it may only release a relay that is seen to be on.
        if wanted.get("power") or self._power:
            return self._power_calls(wanted)
        if self._power is None:
            raise WithheldError("may_open")
        return iter(())


class OneWayOpener(Opener):
    """Switching it off may open the door too, so that is never done."""

    def _abilities(self) -> Abilities:
        return {"power": (True,)}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if not wanted.get("power"):
            raise WithheldError("may_open")
        return self._power_calls(wanted)


class Light(Driver):
    type = "light"

    def __init__(self, entity: Entity, fahrenheit: bool, lacking: Collection[str] = ()) -> None:
        self._shades: dict[str, Shade] = {}
        """What the lamp last showed under each name, so that undo brings back just that."""
        super().__init__(entity, fahrenheit, lacking)

    def _abilities(self) -> Abilities:
        modes = set(self._attributes.supported_color_modes)  # Its feature bits do not tell.
        abilities: Abilities = {"power": ()}
        if self._attributes.dims:
            abilities["brightness"] = ()
        if modes & {"hs", "xy", "rgb", "rgbw", "rgbww"}:
            abilities["color"] = shinable()
        elif "color_temp" in modes:
            abilities["color"] = tuple(WHITES)
        return abilities

    def _readings(self) -> Readings:
        level = self._attributes.brightness
        brightness = min(100, max(1, round(level * 100 / 255))) if level else None
        return {"power": self._power, "brightness": brightness, "color": self._color()}

    def _color(self) -> str | None:
        shade = Shade.shown_by(self._attributes)
        if shade is None:
            return None
        asked = str(self._asked.get("color", ""))
        if asked and shade.resembles(self._shade(asked)):
            return asked
        self._shades[shade.name] = shade
        return shade.name

    def _shade(self, name: str) -> Shade:
        return self._shades.get(name) or Shade.named(name, self._attributes)

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if self._stays_off(wanted):
            yield from self._power_calls(wanted)
            return
        data = self._shade(str(wanted["color"])).service_data if "color" in wanted else {}
        if "brightness" in wanted:
            data["brightness_pct"] = wanted["brightness"]
        yield Call("turn_on", data)


class Fan(Driver):
    type = "fan"
    _SET_SPEED, _TURN_OFF, _TURN_ON = 1, 16, 32

    def _abilities(self) -> Abilities:
        abilities = self._switch("power", off=self._TURN_OFF, on=self._TURN_ON)
        if self._supports(self._SET_SPEED):
            count = round(100 / self._attributes.percentage_step)
            # Rounded down, as Home Assistant does: 67 would be the third of three speeds.
            speeds = tuple(100 * notch // count for notch in range(1, count + 1))
            abilities["speed"] = speeds if count < 100 else ()
        return abilities

    def _readings(self) -> Readings:
        speed = round(self._attributes.percentage or 0) or None
        if speed and (notches := self.abilities.get("speed")):
            speed = min(map(int, notches), key=lambda notch: abs(notch - (speed or 0)))
        return {"power": self._power, "speed": speed if self._power else None}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if "speed" not in wanted or ("power" in self.abilities and self._stays_off(wanted)):
            yield from self._power_calls(wanted)
        else:
            service = "turn_on" if wanted.get("power") else "set_percentage"
            yield Call(service, {"percentage": wanted["speed"]})


class Tv(Driver):
    type = "tv"
    _VOLUME_SET, _VOLUME_MUTE, _TURN_ON, _TURN_OFF, _SELECT_SOURCE = 4, 8, 128, 256, 2048
    _VOLUME_STEP = 1024
    _NOMINAL_VOLUME = 50
    """Stands for a level that cannot be read. Only the distance of a request from it matters."""
    _POINTS_A_PRESS, _MOST_PRESSES = 3, 10

    @property
    def steps_only(self) -> frozenset[str]:
        by_keys = self._supports(self._VOLUME_STEP) and not self._supports(self._VOLUME_SET)
        return frozenset(["volume"] if by_keys else [])

    def is_woken_by(self, wanted: Values) -> bool:
        return bool(wanted.get("power")) and not self._power

    def _guess(self, name: str) -> State:
        return self._NOMINAL_VOLUME if name in self.steps_only else super()._guess(name)

    def _abilities(self) -> Abilities:
        abilities = self._switch("power", off=self._TURN_OFF, on=self._TURN_ON)
        if self._supports(self._VOLUME_SET | self._VOLUME_STEP):
            abilities["volume"] = ()
        if self._supports(self._VOLUME_MUTE):
            abilities["muted"] = ()
        # Many list their sources only while they are on.
        sources = tuple(filter(None, self._attributes.source_list)) or self.abilities.get("channel")
        if sources and self._supports(self._SELECT_SOURCE):
            abilities["channel"] = sources
        return abilities

    def _readings(self) -> Readings:
        level = None if self.steps_only else self._attributes.volume_level
        source = self._attributes.source
        return {
            "power": self._power,
            "volume": None if level is None else min(100, max(0, round(100 * level))),
            "muted": self._attributes.is_volume_muted,
            "channel": source if source in self.abilities.get("channel", ()) else None,
        }

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if wanted.get("power"):
            yield Call("turn_on")
        if "channel" in wanted and not self._stays_off(wanted):
            yield Call("select_source", {"source": wanted["channel"]})
        if "volume" in wanted:
            yield from self._volume_calls(float(wanted["volume"]))
        if "muted" in wanted:
            yield Call("volume_mute", {"is_volume_muted": wanted["muted"]})
        if wanted.get("power") is False:
            yield Call("turn_off")

    def _volume_calls(self, volume: float) -> list[Call]:
        if not self.steps_only:
            return [Call("volume_set", {"volume_level": volume / 100})]
        step = volume - self._NOMINAL_VOLUME
        presses = min(self._MOST_PRESSES, math.ceil(abs(step) / self._POINTS_A_PRESS))
        return [Call("volume_up" if step > 0 else "volume_down")] * presses


class _Cover(Driver):
    slow = True
    _under_way = ("opening", "closing")
    _OPEN, _CLOSE, _SET_POSITION = 1, 2, 4

    @property
    def _open(self) -> bool | None:
        sides = {"open": True, "opening": True, "closed": False, "closing": False}
        return sides.get(self.entity.state)

    def _travel(self, position: State) -> Call:
        if position == 100 and self._supports(self._OPEN):
            return Call("open_cover")
        if position == 0 and self._supports(self._CLOSE):
            return Call("close_cover")
        return Call("set_cover_position", {"position": position})


class Door(_Cover):
    type = "door"

    def _abilities(self) -> Abilities:
        anywhere = self._SET_POSITION
        return self._switch("open", off=self._CLOSE | anywhere, on=self._OPEN | anywhere)

    def _readings(self) -> Readings:
        return {"open": self._open}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        yield self._travel(100 if wanted["open"] else 0)


class Blind(_Cover):
    type = "blind"
    _bound_for: int | None = None

    def _abilities(self) -> Abilities:
        if self._supports(self._SET_POSITION):
            return {"position": ()}
        ends = ((0, self._CLOSE), (100, self._OPEN))
        reachable = tuple(end for end, feature in ends if self._supports(feature))
        return {"position": reachable} if reachable else {}

    def _readings(self) -> Readings:
        now = self._attributes.current_position
        end = None if self._open is None else 100 * self._open
        if self.entity.state not in self._under_way:
            if self.values.moving:
                self._bound_for = None  # Someone else may start its next movement.
            return {"position": end if now is None else min(100, max(0, round(now)))}
        if self._bound_for is None or now is None:
            return {"position": end}
        ahead = (self._bound_for - now) * (1 if self._open else -1)
        return {"position": self._bound_for if ahead > 0 else end}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        self._bound_for = int(wanted["position"])
        yield self._travel(wanted["position"])


class Lock(Driver):
    type = "lock"
    slow = True
    _under_way = ("locking", "unlocking", "opening")

    def _abilities(self) -> Abilities:
        return {"locked": ()}

    def _readings(self) -> Readings:
        state = self.entity.state
        unsure = state in ("jammed", "unknown", "unavailable")
        return {"locked": None if unsure else state in ("locked", "locking")}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        yield Call("lock" if wanted["locked"] else "unlock")
