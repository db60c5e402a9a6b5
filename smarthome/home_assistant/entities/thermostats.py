"""The drivers of climate entities."""

import math
from collections.abc import Iterator

from smarthome.home_assistant.entities.drivers import Abilities, Call, Driver, Readings
from smarthome.home_assistant.errors import WithheldError
from smarthome.house.backend import Values
from smarthome.house.catalog import tidy


class Thermostat(Driver):
    """Home Assistant gives and takes temperatures in the unit of the house, not the device's."""

    type = "thermostat"
    _TARGET, _RANGE, _TURN_OFF, _TURN_ON = 1, 2, 128, 256
    _mode: str | None = None
    """The mode that it was last seen working in."""

    def _abilities(self) -> Abilities:
        modes, abilities = self._attributes.hvac_modes, Abilities()
        if self._supports(self._TURN_OFF | self._TURN_ON) or ("off" in modes and len(modes) > 1):
            abilities["power"] = ()
        low, high, step = self._attributes.min_temp, self._attributes.max_temp, self._step
        if self._supports(self._TARGET | self._RANGE) and low is not None and high is not None:
            notches = range(math.ceil(round(low / step, 6)), math.floor(round(high / step, 6)) + 1)
            if notches:
                abilities["temperature"] = tuple(tidy(notch * step) for notch in notches)
        if self._attributes.current_temperature is not None or "measured" in self.abilities:
            abilities["measured"] = ()
        return abilities

    @property
    def _step(self) -> float:
        # The step alone is left in the device's unit, and Fahrenheit is shown in whole degrees.
        step = self._attributes.target_temp_step or 0.5
        return max(1, step) if self.fahrenheit else step

    @property
    def _band(self) -> tuple[float, float] | None:
        """It heats below one temperature and cools above another. The middle stands for both."""
        low, high = self._attributes.target_temp_low, self._attributes.target_temp_high
        if self._attributes.temperature is not None or low is None or high is None:
            return None
        return low, high

    def _middle(self, band: tuple[float, float]) -> float:
        return math.floor(sum(band) / 2 / self._step + 0.5) * self._step

    def _readings(self) -> Readings:
        if self._power:
            self._mode = self.entity.state
        degrees = self._middle(self._band) if self._band else self._attributes.temperature
        measured = self._attributes.current_temperature
        return {
            "power": self._power,
            "temperature": None if degrees is None else tidy(degrees),
            "measured": None if measured is None else tidy(round(measured, 1)),
        }

    def _calls(self, wanted: Values) -> Iterator[Call]:
        if wanted.get("power"):
            yield self._start()
        if "temperature" in wanted:
            yield Call("set_temperature", self._set_points(float(wanted["temperature"])))
        if wanted.get("power") is False:
            by_mode = "off" in self._attributes.hvac_modes
            yield Call("set_hvac_mode", {"hvac_mode": "off"}) if by_mode else Call("turn_off")

    def _start(self) -> Call:
        """Home Assistant's `turn_on` prefers heating, so the mode is always named."""
        modes = [self._mode] if self._mode else self._sensible_modes()
        if len(modes) > 1:
            raise WithheldError("mode_unknown")
        return Call("set_hvac_mode", {"hvac_mode": modes[0]}) if modes else Call("turn_on")

    def _sensible_modes(self) -> list[str]:
        modes = [mode for mode in self._attributes.hvac_modes if mode != "off"]
        plain = [mode for mode in modes if mode in ("heat", "cool")]
        return plain or [mode for mode in modes if mode not in ("fan_only", "dry")] or modes

    def _set_points(self, degrees: float) -> dict[str, object]:
        if self._band is None:
            return {"temperature": degrees}
        low, high = (tidy(end + degrees - self._middle(self._band)) for end in self._band)
        return {"target_temp_low": low, "target_temp_high": high}


class AirConditioner(Thermostat):
    def _sensible_modes(self) -> list[str]:
        return ["cool"] if "cool" in self._attributes.hvac_modes else super()._sensible_modes()
