"""The driver of lights."""

from collections.abc import Iterator, Mapping
from functools import cache

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.drivers.base import Abilities, Driver, Readings, Role
from smarthome.home_assistant.drivers.colors import WHITES, Shade, shinable
from smarthome.home_assistant.drivers.mapped import Call, notches
from smarthome.house.backend import Values
from smarthome.house.catalog import State

_KELVIN_STEP = 50


class Light(Driver):
    def __init__(
        self, entity: Entity, role: Role, entities: Mapping[str, Entity] | None = None
    ) -> None:
        self._shades: dict[str, Shade] = {}
        """What the lamp last showed under each name, so that undo brings back just that."""
        super().__init__(entity, role, entities)

    def _abilities(self) -> Abilities:
        modes = set(self._attributes.supported_color_modes)  # Its feature bits do not tell.
        abilities: Abilities = {"power": ()}
        if self._attributes.dims:
            abilities["brightness"] = ()
        if modes & {"hs", "xy", "rgb", "rgbw", "rgbww"}:
            abilities["color"] = shinable()
        elif "color_temp" in modes:
            abilities["color"] = tuple(WHITES)
        if "color_temp" in modes and (kelvin := self.role.attributes.get("kelvin")):
            low = round(max(self._attributes.min_color_temp_kelvin, kelvin.range[0]))
            high = round(min(self._attributes.max_color_temp_kelvin, kelvin.range[1]))
            if low < high:
                abilities["kelvin"] = _kelvins(low, high)
        return abilities

    def _readings(self) -> Readings:
        level = self._attributes.brightness
        brightness = min(100, max(1, round(level * 100 / 255))) if level else None
        return {
            "power": self._power,
            "brightness": brightness,
            "color": self._color(),
            "kelvin": round(self._attributes.color_temp_kelvin or 0) or None,
        }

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
        if "kelvin" in wanted and wanted.get("color", "white") in WHITES:
            data = {"color_temp_kelvin": wanted["kelvin"]}
        if "brightness" in wanted:
            data["brightness_pct"] = wanted["brightness"]
        yield Call("turn_on", data)


@cache
def _kelvins(low: int, high: int) -> tuple[State, ...]:
    return tuple(sorted({low, *notches(low, high, _KELVIN_STEP), high}, key=float))
