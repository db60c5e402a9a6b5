"""Reads and sets an attribute by the `home_assistant` mapping in its capability file."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.house.catalog import Attribute, EntityMapping, State, tidy

_MOST_NOTCHES = 1000
_SCALES = {"°C": (1, 0), "°F": (9 / 5, 32), "K": (1, 273.15)}
"""The factor and the offset that lead to each from Celsius."""
_SYMBOLS = {"celsius": "°C", "fahrenheit": "°F"}


@dataclass(frozen=True)
class Call:
    service: str
    data: Mapping[str, object] = field(default_factory=dict)


def notches(low: float, high: float, step: float) -> tuple[State, ...]:
    """The multiples of `step` from `low` to `high`."""
    multiples = range(math.ceil(round(low / step, 6)), math.floor(round(high / step, 6)) + 1)
    return tuple(tidy(multiple * step) for multiple in multiples)


@dataclass(frozen=True)
class Mapped:
    """One attribute, in one state of an entity whose domain it has a mapping for."""

    attribute: Attribute
    entity: Entity
    is_stale: bool = False
    """That state is an earlier one, which still tells the options but not the value."""

    @property
    def _mapping(self) -> EntityMapping:
        return self.attribute.home_assistant[self.entity.domain]

    @property
    def is_present(self) -> bool:
        mapping, shown = self._mapping, self.entity.attributes
        if mapping.device_class and shown.device_class not in mapping.device_class:
            return False
        if mapping.options_in and not self._spellings:
            return False
        if mapping.feature:
            return bool(shown.supported_features & mapping.feature)
        return mapping.read is None or mapping.read in self.entity.raw

    @property
    def accepted(self) -> tuple[State, ...]:
        """Empty if it takes any value, or none."""
        if self._mapping.services:
            values = tuple(self._services)
            return () if self.attribute.kind == "switch" and len(values) == 2 else values
        if self._mapping.limits_in:
            return self._levels(*map(self._number_in, self._mapping.limits_in))
        return () if self.attribute.read_only else tuple(self._spellings)

    @property
    def value(self) -> State | None:
        """None if the entity does not say."""
        mapping, entity = self._mapping, self.entity
        shown = entity.raw.get(mapping.read) if mapping.read else entity.state
        if shown in (None, "unknown") or self.is_stale or not entity.available:
            return None
        text = str(shown).lower() if isinstance(shown, bool) else str(shown)
        try:
            if mapping.states:
                return self.attribute.read(mapping.states[text])
            if self.attribute.kind == "number":
                return self.attribute.rounded(self._in_our_unit(float(text)))
            return self.attribute.read(_spoken(text) if mapping.options_in else text)
        except (KeyError, ValueError, OverflowError):
            return None

    def calls(self, value: State) -> list[Call]:
        mapping = self._mapping
        if mapping.service and mapping.field:
            return [Call(mapping.service, {mapping.field: self._spellings.get(value, value)})]
        settled = self.attribute.settles.get(str(value), value)
        service = self._services.get(value) or self._services.get(settled)
        return [Call(service)] if service else []

    @property
    def _services(self) -> dict[State, str]:
        return {self.attribute.read(value): name for value, name in self._mapping.services.items()}

    @property
    def _spellings(self) -> dict[State, str]:
        """What the entity calls each of our values."""
        mapping = self._mapping
        if mapping.states:
            pairs = reversed(mapping.states.items())
            return {self.attribute.read(value): state for state, value in pairs}
        listed = self.entity.raw.get(mapping.options_in or "")
        options = [o for o in listed if isinstance(o, str)] if isinstance(listed, list) else []
        return {_spoken(option): option for option in options if _spoken(option)}

    def _number_in(self, name: str) -> float | None:
        number = self.entity.raw.get(name)
        return number if isinstance(number, int | float) and math.isfinite(number) else None

    def _levels(
        self, low: float | None, high: float | None, step: float | None
    ) -> tuple[State, ...]:
        least, most = self.attribute.range
        low = least if low is None else max(least, low)
        high = most if high is None else min(most, high)
        step = max(step or 0, self.attribute.resolution)
        return notches(low, high, step) if (high - low) / step <= _MOST_NOTCHES else ()

    def _in_our_unit(self, number: float) -> float:
        """Raises KeyError for a unit that is not known."""
        mapping, ours = self._mapping, _SYMBOLS.get(self.attribute.unit or "")
        unit = str(self.entity.raw.get(mapping.unit_in) or ours)
        if ours is None:
            return number * mapping.units[unit] if mapping.units else number
        (factor, offset), (our_factor, our_offset) = _SCALES[unit], _SCALES[ours]
        return (number - offset) / factor * our_factor + our_offset


def _spoken(option: str) -> str:
    return " ".join(option.casefold().replace("_", " ").split())
