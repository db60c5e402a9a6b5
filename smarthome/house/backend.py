"""What a running house offers, and the simulated one."""

from collections.abc import Mapping
from typing import Protocol, TypeAlias

from smarthome.house.catalog import POWER, State
from smarthome.house.model import House
from smarthome.messages import Settings

Values: TypeAlias = Mapping[str, State]
"""The attributes of one device."""


class Backend(Protocol):
    def state(self) -> Settings:
        """A snapshot of every device, which later commands leave as it is."""

    def responds(self, device: str) -> bool: ...

    def apply(self, settings: Settings) -> Settings:
        """Send the settings. Returns the state then observed, for each device that answered."""


class Observed(dict[str, State]):
    """A real device's values, with the doubts that a simulated device never leaves.

    Every attribute has a value, so that the plan can draw it. A reply should state only what is
    `known`, and should not call a device done while it `is_moving`.
    """

    def __init__(
        self, values: Values, guessed: frozenset[str] = frozenset(), moving: bool = False
    ) -> None:
        super().__init__(values)
        self.guessed = guessed
        """The attributes that the device does not report now: the brightness of a dark lamp."""
        self.moving = moving
        """It is on its way, and the values are where it is heading."""


def guessed(values: Values) -> frozenset[str]:
    return values.guessed if isinstance(values, Observed) else frozenset()


def known(values: Values) -> Values:
    unsure = guessed(values)
    return {name: values[name] for name in values if name not in unsure} if unsure else values


def is_off(values: Values) -> bool:
    return values.get(POWER) is False


def is_moving(values: Values) -> bool:
    return isinstance(values, Observed) and values.moving


class Simulator:
    def __init__(self, house: House, overrides: Settings | None = None) -> None:
        self._house = house
        initial = {device.id: dict(device.initial) for device in house.devices.values()}
        self._state = overlaid(initial, overrides or {})

    def state(self) -> Settings:
        return self._state

    def responds(self, device: str) -> bool:
        return self._house.devices[device].available

    def apply(self, settings: Settings) -> Settings:
        answered = {device: values for device, values in settings.items() if self.responds(device)}
        self._state = overlaid(self._state, answered)
        return {device: self._state[device] for device in answered}

    def happen(self, settings: Settings) -> None:
        """The world changes by itself, as a sensor or a wall switch does."""
        self._state = overlaid(self._state, settings)


def overlaid(base: Settings, top: Settings) -> Settings:
    """A new dictionary, so that earlier snapshots stay true and share what did not change."""
    return {**base, **{device: _merged(base.get(device, {}), top[device]) for device in top}}


def _merged(base: Values, top: Values) -> Values:
    values = {**base, **top}
    if isinstance(base, Observed) or isinstance(top, Observed):
        return Observed(values, guessed(base).difference(top) | guessed(top), is_moving(top))
    return values


def differences(wanted: Settings, state: Settings) -> Settings:
    """The part of `wanted` that is not known to hold in `state`."""
    differing = {device: _differing(known(wanted[device]), state[device]) for device in wanted}
    return {device: values for device, values in differing.items() if values}


def _differing(wanted: Values, now: Values) -> Values:
    unsure = guessed(now)
    if unsure and is_off(wanted):  # What it hides while off cannot be set either.
        wanted = {name: wanted[name] for name in wanted if name == POWER or name not in unsure}
    return {name: value for name, value in wanted.items() if now[name] != value or name in unsure}
