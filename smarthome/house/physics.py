"""What a simulated house does by itself as time passes."""

import math

from smarthome.house.backend import Values, is_off
from smarthome.house.catalog import State
from smarthome.house.model import Device, House
from smarthome.messages import Ids, Settings

_SETTLES_AFTER = 60
_TIME_CONSTANT = 20 * 60
"""The seconds in which the air goes two thirds of the way to where it is heading."""
_SET_POINTS = {
    "measured": "temperature",
    "air_temperature": "temperature",
    "air_humidity": "humidity",
}
_ONLY_UP, _ONLY_DOWN, _EITHER_WAY = ("heat", None), ("cool",), ("auto",)


class Physics:
    def __init__(self, house: House, drifting: bool = False) -> None:
        """Without `drifting`, the air stays as it is."""
        self._house = house
        self.drifting = drifting
        attributes = house.catalog.attributes
        self._settling = [
            (device.id, key, attributes[name].settles)
            for device in house.devices.values()
            for name, key in device.keys.items()
            if attributes[name].settles
        ]
        self._since: dict[tuple[str, str], float] = {}
        self._exact: dict[tuple[str, str], float] = {}
        """The readings before rounding, without which short steps would never add up."""
        self._last: float | None = None

    @property
    def next_change(self) -> float | None:
        return min((since + _SETTLES_AFTER for since in self._since.values()), default=None)

    def step(self, state: Settings, now: float) -> Settings:
        """What has changed by `now`, a timestamp."""
        changes: dict[str, dict[str, State]] = {}
        for device, key, settles in self._settling:
            if state[device][key] not in settles:
                self._since.pop((device, key), None)
            elif now >= self._since.setdefault((device, key), now) + _SETTLES_AFTER:
                changes.setdefault(device, {})[key] = settles[str(state[device][key])]
                del self._since[device, key]
        passed, self._last = now - (now if self._last is None else self._last), now
        if self.drifting and passed > 0:
            for (device, key), value in self._drifted(state, passed).items():
                changes.setdefault(device, {})[key] = value
        return changes

    def _drifted(self, state: Settings, seconds: float) -> dict[tuple[str, str], State]:
        house = self._house
        readings: dict[tuple[str, str], State] = {}
        share = 1 - math.exp(-seconds / _TIME_CONSTANT)
        setters = {
            name: frozenset(d.id for d in house.devices.values() if name in d.keys)
            for name in {*_SET_POINTS.values()}
        }
        for device in house.devices.values():
            if any(house.catalog.attributes[name].outdoors for name in device.keys):
                continue
            for name in _SET_POINTS.keys() & device.keys.keys():
                key, attribute = device.keys[name], house.catalog.attributes[name]
                shown = float(state[device.id][key])
                exact = self._exact.get((device.id, key), shown)
                if attribute.rounded(exact) != shown:  # It was set by hand.
                    exact = shown
                goal = self._heading(device, name, setters[_SET_POINTS[name]], state)
                self._exact[device.id, key] = exact = exact + (goal - exact) * share
                if attribute.rounded(exact) != shown:
                    readings[device.id, key] = attribute.rounded(exact)
        return readings

    def _heading(self, sensor: Device, name: str, setters: Ids, state: Settings) -> float:
        """The reading in the house file, moved as far as the set points have been since."""
        house, set_point = self._house, _SET_POINTS[name]
        usual = float(sensor.initial[sensor.keys[name]])
        central = frozenset(d for d in setters if _is_central(house, d))
        local = setters & house.in_rooms([sensor.room])
        serving = house.in_order(local | house.serving(frozenset({sensor.room}), central))
        return usual + sum(
            _pull(state[d.id], set_point, usual) - _pull(d.initial, set_point, usual)
            for d in serving
        )


def _is_central(house: House, device: str) -> bool:
    subject = house.devices[device]
    heats = "heat" in subject.accepts.get("mode", ("heat",))
    return heats and house.catalog.types[subject.type].serves_other_rooms


def _pull(values: Values, set_point: str, usual: float) -> float:
    """How far a device holds the air above where it would be without it."""
    idle = usual - 4
    wanted, mode = float(values[set_point]), values.get("mode")
    if is_off(values):
        return 0
    if mode in _ONLY_UP or set_point == "humidity":
        return max(wanted - idle, 0)
    if mode in _ONLY_DOWN:
        return min(wanted - usual, 0)
    return wanted - usual if mode in _EITHER_WAY else 0
