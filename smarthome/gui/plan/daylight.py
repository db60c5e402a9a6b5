"""How light it is outside a house."""

from datetime import datetime

from smarthome.house.model import House

_USUAL_SUN = {"rises": 6 * 60 + 30, "sets": 18 * 60 + 30}
_TWILIGHT_MINUTES = 90
_DAY_MINUTES = 24 * 60


def daylight_at(house: House, at: datetime) -> float:
    """From 0 at night to 1 by day, and a half as the sun rises or sets."""
    sun = house.sun or _USUAL_SUN
    length = (sun["sets"] - sun["rises"]) % _DAY_MINUTES
    after_noon = (60 * at.hour + at.minute - sun["rises"] - length / 2) % _DAY_MINUTES
    from_noon = min(after_noon, _DAY_MINUTES - after_noon)
    return min(max(0.5 + (length / 2 - from_noon) / _TWILIGHT_MINUTES, 0), 1)
