"""What a running house offers, and the simulated one."""

from typing import Protocol

from smarthome.house.model import House
from smarthome.messages import Settings


class Backend(Protocol):
    def state(self) -> Settings:
        """A snapshot of every device, which later commands leave as it is."""

    def responds(self, device: str) -> bool: ...

    def apply(self, settings: Settings) -> Settings:
        """Send the settings. Returns the state then observed, for each device that answered."""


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


def overlaid(base: Settings, top: Settings) -> Settings:
    """A new dictionary, so that earlier snapshots stay true and share what did not change."""
    return {**base, **{device: {**base.get(device, {}), **top[device]} for device in top}}


def differences(wanted: Settings, state: Settings) -> Settings:
    """The part of `wanted` that does not hold in `state`."""
    differing = {
        device: {name: value for name, value in values.items() if state[device][name] != value}
        for device, values in wanted.items()
    }
    return {device: values for device, values in differing.items() if values}
