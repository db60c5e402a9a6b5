"""The drivers of climate entities."""

import math
import re
from collections.abc import Iterator

from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings
from smarthome.home_assistant.drivers.mapped import Call, notches
from smarthome.home_assistant.errors import WithheldError
from smarthome.house.backend import Values
from smarthome.house.catalog import State, tidy

_MODES = {"fan_only": "fan", "heat_cool": "auto"}
"""Those that go by another name here."""
_FAN_MODES = (
    "min", "lowest", "silent", "quiet", "low", "lowmedium", "mediumlow", "lowmid", "midlow",
    "medium", "middle", "mid", "med", "mediumhigh", "midhigh", "high", "highest", "strong",
    "powerful", "turbo", "max",
)  # fmt: skip
"""From the slowest on. Any other, such as `auto`, is no speed."""


class Thermostat(Driver):
    """Home Assistant gives and takes temperatures in the unit of the house, not the device's."""

    _TARGET, _RANGE, _FAN_MODE, _TURN_OFF, _TURN_ON = 1, 2, 8, 128, 256
    _mode: str | None = None
    """The mode that it was last seen working in."""

    def _abilities(self) -> Abilities:
        modes, abilities = self._attributes.hvac_modes, Abilities()
        if self._supports(self._TURN_OFF | self._TURN_ON) or ("off" in modes and len(modes) > 1):
            abilities["power"] = ()
        low, high = self._attributes.min_temp, self._attributes.max_temp
        settable = self._supports(self._TARGET | self._RANGE) and None not in (low, high)
        choices: Abilities = {
            "temperature": notches(low or 0, high or 0, self._step) if settable else (),
            "mode": tuple(dict.fromkeys(_MODES.get(m, m) for m in modes if m != "off")),
            "speed": tuple(self._speeds),
        }
        abilities |= {name: values for name, values in choices.items() if values}
        if self._attributes.current_temperature is not None or "measured" in self.abilities:
            abilities["measured"] = ()
        return abilities

    @property
    def _speeds(self) -> dict[int, str]:
        """The fan modes that are speeds, spread evenly up to 100."""
        listed = self._attributes.fan_modes if self._supports(self._FAN_MODE) else ()
        ranks = {mode: rank for mode in listed if (rank := _rank(mode)) is not None}
        modes = sorted(ranks, key=ranks.__getitem__) if len(ranks) > 1 else []
        return {100 * notch // len(modes): mode for notch, mode in enumerate(modes, 1)}

    @property
    def _step(self) -> float:
        # The step alone is left in the device's unit, and Fahrenheit is shown in whole degrees.
        step = self._attributes.target_temp_step or 0.5
        return max(1, step) if self.role.fahrenheit else step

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
        speeds = {mode: speed for speed, mode in self._speeds.items()}
        return {
            "power": self._power,
            "mode": _MODES.get(self.entity.state, self.entity.state) if self._power else None,
            "speed": speeds.get(self._attributes.fan_mode or "") if self._power else None,
            "temperature": None if degrees is None else tidy(degrees),
            "measured": None if measured is None else tidy(round(measured, 1)),
        }

    def _calls(self, wanted: Values) -> Iterator[Call]:
        runs = not self._stays_off(wanted)
        mode = self._hvac_mode(wanted["mode"]) if "mode" in wanted and runs else None
        if mode:
            yield Call("set_hvac_mode", {"hvac_mode": mode})
        elif wanted.get("power"):
            yield self._start()
        if "temperature" in wanted:
            yield Call("set_temperature", self._set_points(float(wanted["temperature"]), mode))
        if "speed" in wanted and runs and (speeds := self._speeds):
            nearest = min(speeds, key=lambda speed: abs(speed - float(wanted["speed"])))
            yield Call("set_fan_mode", {"fan_mode": speeds[nearest]})
        if wanted.get("power") is False:
            by_mode = "off" in self._attributes.hvac_modes
            yield Call("set_hvac_mode", {"hvac_mode": "off"}) if by_mode else Call("turn_off")

    def _hvac_mode(self, mode: State) -> str:
        """Of `heat_cool` and `auto`, the one that it was last in, or else the first."""
        offered = (self._mode or "", *_MODES, str(mode))
        meant = (m for m in offered if _MODES.get(m, m) == mode)
        return next((m for m in meant if m in self._attributes.hvac_modes), str(mode))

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

    def _set_points(self, degrees: float, mode: str | None) -> dict[str, object]:
        leaves_band = mode in ("heat", "cool") and self._supports(self._TARGET)
        if self._band is None or leaves_band:
            return {"temperature": degrees}
        low, high = (tidy(end + degrees - self._middle(self._band)) for end in self._band)
        return {"target_temp_low": low, "target_temp_high": high}


class AirConditioner(Thermostat):
    def _sensible_modes(self) -> list[str]:
        return ["cool"] if "cool" in self._attributes.hvac_modes else super()._sensible_modes()


def _rank(fan_mode: str) -> float | None:
    name = re.sub(r"^(on|fan|level|speed)|[\W_]", "", fan_mode.casefold())
    if name.isdecimal() and 0 < int(name) <= 100:  # Numbers lie between "quiet" and "turbo".
        return _FAN_MODES.index("low") + int(name) / 101
    return _FAN_MODES.index(name) if name in _FAN_MODES else None
