"""Between the names of colours and what a lamp is told or reports."""

import cmath
import colorsys
import math
from dataclasses import dataclass
from functools import cache

import webcolors

from smarthome.home_assistant.connection.payloads import Attributes
from smarthome.house.catalog import COLORS

WHITES = {"warm white": 2700, "white": 4000, "cool white": 6000}
"""In kelvin."""
# How a lamp without white LEDs reports them, as hue and saturation.
_TINTS = {"warm white": (28.4, 65.7), "cool white": (29.2, 6.8), "rebeccapurple": (270.0, 66.7)}
_PLAIN = (
    "red", "orange", "yellow", "green", "teal", "skyblue", "blue", "purple", "pink", "white",
    "warm white",
)  # fmt: skip
_CLOSE = 20
"""On a colour wheel of radius 100. A lamp shifts a colour a little to fit its own gamut."""


@dataclass(frozen=True)
class Shade:
    """Either a colour temperature, or a hue and a saturation."""

    kelvin: float | None = None
    hs: tuple[float, float] = (0, 0)

    @classmethod
    def shown_by(cls, lamp: Attributes) -> "Shade | None":
        if lamp.color_temp_kelvin:
            return cls(kelvin=lamp.color_temp_kelvin)
        if lamp.color_mode == "white":
            return cls()
        return cls(hs=lamp.hs_color) if lamp.hs_color else None

    @classmethod
    def named(cls, name: str, lamp: Attributes) -> "Shade":
        if name in WHITES and "color_temp" in lamp.supported_color_modes:
            return cls(
                min(max(WHITES[name], lamp.min_color_temp_kelvin), lamp.max_color_temp_kelvin)
            )
        return cls(hs=_hue_and_saturation(name))

    @property
    def name(self) -> str:
        if (kelvin := self.kelvin) is not None:
            return min(WHITES, key=lambda name: abs(WHITES[name] - kelvin))
        return min(_PLAIN, key=lambda name: _distance(_hue_and_saturation(name), self.hs))

    def resembles(self, other: "Shade") -> bool:
        if self.kelvin and other.kelvin:
            return math.isclose(self.kelvin, other.kelvin, rel_tol=0.05)
        return self.kelvin == other.kelvin and _distance(self.hs, other.hs) <= _CLOSE

    @property
    def service_data(self) -> dict[str, object]:
        return {"color_temp_kelvin": round(self.kelvin)} if self.kelvin else {"hs_color": self.hs}


@cache
def shinable() -> tuple[str, ...]:
    """Black and the greys are only dim white to a lamp."""
    return tuple(name for name in COLORS if name in WHITES or _hue_and_saturation(name)[1])


@cache
def _hue_and_saturation(name: str) -> tuple[float, float]:
    if name in _TINTS:
        return _TINTS[name]
    hue, saturation, _ = colorsys.rgb_to_hsv(*webcolors.name_to_rgb(name))
    return round(360 * hue, 1), round(100 * saturation, 1)


def _distance(first: tuple[float, float], second: tuple[float, float]) -> float:
    a, b = (cmath.rect(saturation, math.radians(hue)) for hue, saturation in (first, second))
    return abs(a - b)
