"""Whether a device is in a state, and whether a condition holds."""

import operator
from collections.abc import Callable, Iterable

from smarthome.house.backend import Values, known
from smarthome.house.catalog import State
from smarthome.house.model import House
from smarthome.messages import Ids, Settings
from smarthome.timing import Condition, Test

_BOUNDS: dict[str, Callable[[float, float], bool]] = {
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
}


def passes(house: House, test: Test, value: State) -> bool:
    """A blind that is half open is open."""
    if test.comparison != "is":
        return _BOUNDS[test.comparison](float(value), float(test.value))
    attribute = house.catalog.attributes[test.attribute]
    is_open = attribute.is_travel and test.value == attribute.range[1]
    return bool(value) if is_open else value == test.value


def verdict(house: House, device: str, values: Values, tests: Iterable[Test]) -> bool | None:
    """Whether it passes any of the tests; None if it reports nothing that they are about."""
    keys, sure = house.devices[device].keys, known(values)
    results = [
        passes(house, test, sure[keys[test.attribute]])
        for test in tests
        if keys.get(test.attribute) in sure
    ]
    return any(results) if results else None


def holding(house: House, condition: Condition, state: Settings) -> Ids:
    present = condition.devices & house.devices.keys()
    return frozenset(d for d in present if verdict(house, d, state[d], condition.tests))


def came_true(house: House, condition: Condition, before: Settings, after: Settings) -> bool:
    """A device that only starts to report has not changed."""
    return any(
        verdict(house, device, before[device], condition.tests) is False
        for device in holding(house, condition, after) & before.keys()
    )
