"""The driver of fans. Their presets and their swing are in the capability files."""

from collections.abc import Iterator

from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.house.backend import Values


class Fan(Driver):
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
        if speed and (speeds := self.abilities.get("speed")):
            speed = min(map(int, speeds), key=lambda notch: abs(notch - (speed or 0)))
        return {"power": self._power, "speed": speed if self._power else None}

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if "speed" not in wanted or ("power" in self.abilities and self._stays_off(wanted)):
            yield from self._power_calls(wanted)
        else:
            service = "turn_on" if wanted.get("power") else "set_percentage"
            yield Call(service, {"percentage": wanted["speed"]})
