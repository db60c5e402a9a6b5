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
        self._state = {
            device.id: {**device.initial, **(overrides or {}).get(device.id, {})}
            for device in house.devices.values()
        }

    def state(self) -> Settings:
        return self._state

    def responds(self, device: str) -> bool:
        return self._house.devices[device].available

    def apply(self, settings: Settings) -> Settings:
        observed = {
            device: {**self._state[device], **values}
            for device, values in settings.items()
            if self.responds(device)
        }
        # A new dictionary each time, so that earlier snapshots stay true and share the rest.
        self._state = self._state | observed
        return observed


def differences(wanted: Settings, state: Settings) -> Settings:
    """The part of `wanted` that does not hold in `state`."""
    differing = {
        device: {name: value for name, value in values.items() if state[device][name] != value}
        for device, values in wanted.items()
    }
    return {device: values for device, values in differing.items() if values}
