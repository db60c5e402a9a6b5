"""The back end that a conversation with a real house runs on."""

from collections.abc import Callable
from typing import Protocol

from smarthome.home_assistant.mirror import View, fitted
from smarthome.house.model import House
from smarthome.messages import Settings


class HouseConnection(Protocol):
    """The part of `link.Link` that a back end uses."""

    @property
    def view(self) -> View: ...

    @property
    def connected(self) -> bool: ...

    def send(self, settings: Settings, responds: Callable[[str], bool]) -> Settings: ...


class RealHouse:
    """Runs one arrangement of the house, and goes on working after `Rearranged`.

    A device that has since been hidden, removed or turned into another type does not respond.
    Nor does one that must now be treated more warily than this house knows.
    """

    def __init__(self, connection: HouseConnection, house: House) -> None:
        self._connection = connection
        self.house = house
        self._fitted: tuple[View | None, Settings] = None, {}

    def state(self) -> Settings:
        view = self._connection.view
        if view.house is self.house:
            return view.state
        seen, state = self._fitted
        if seen is not view:
            state = {
                key: fitted(device, view.state[key] if self._remains(key, view) else {})
                for key, device in self.house.devices.items()
            }
            self._fitted = view, state
        return state

    def responds(self, device: str) -> bool:
        view = self._connection.view
        return (
            self._connection.connected
            and self._remains(device, view)
            and device not in view.unavailable
            and not self._is_stricter(device, view.house)
        )

    def apply(self, settings: Settings) -> Settings:
        wanted = {key: values for key, values in settings.items() if values and self.responds(key)}
        before = self.state()
        reached = self._connection.send(wanted, self.responds) if wanted else {}
        state, devices = self.state(), self.house.devices
        observed = {
            key: fitted(devices[key], reached[key])
            for key in wanted
            if key in reached and self.responds(key)
        }
        for key in list(observed):
            observed |= self._as_member_changes(key, before, state)
        return observed

    def _as_member_changes(self, group: str, before: Settings, after: Settings) -> Settings:
        """Reports a group's change per member, so that undo restores each member's state."""
        members = self.house.devices[group].members
        if not (members and members <= self.house.devices.keys()):
            return {}
        groups = {group, *(key for key in members if self.house.devices[key].members)}
        changed = {key: after[key] for key in members - groups if after[key] != before[key]}
        return changed | {key: before[key] for key in groups} if changed else {}

    def _remains(self, key: str, view: View) -> bool:
        then, now = self.house.devices[key], view.house.devices.get(key)
        if now is None or now.type != then.type:
            return False
        return all(_unit(view.house, name) == _unit(self.house, name) for name in then.keys)

    def _is_stricter(self, key: str, house: House) -> bool:
        then, now = self.house.devices[key], house.devices[key]
        return house is not self.house and (
            (now.guarded and not then.guarded)
            or (key in self.house.everything and key not in house.everything)
            or self.house.counts_as(key) not in (now.type, house.counts_as(key))
            or not now.members <= then.members
            or bool((now.steps_only ^ then.steps_only) & now.initial.keys() & then.initial.keys())
        )


def _unit(house: House, attribute: str) -> str | None:
    return house.catalog.attributes[attribute].unit
