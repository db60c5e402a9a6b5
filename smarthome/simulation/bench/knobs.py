"""The numbers of an ontology that a slider can move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from smarthome.dialog.goals import MIXED
from smarthome.dialog.parameters import Parameters
from smarthome.his.ontology import Rule
from smarthome.house.model import House
from smarthome.storage.ontology import ontology_file

Numbers: TypeAlias = Mapping[str, float]
"""By key: a place in `dialog.yaml`, `rewards.success`, or a rule, `type -> light`."""

ARROW = " -> "
DIGITS = 6
_LEAST_SHARE, _MOST_SHARE = 0.001, 0.99
_RANGES = {
    "rewards.success": (1, 30),
    "rewards.questions.confirm": (-15, 0),
    "rewards.questions.select": (-15, 0),
    "rewards.questions.request": (-15, 0),
    "rewards.questions.repeat": (-15, 0),
    "rewards.start_over": (-10, 10),
    "rewards.repeat_settles": (0, 1),
    "rewards.wrong_words": (-30, 0),
    "rewards.wrong_plan": (-100, 0),
    "rewards.wrong_risky_change": (-300, 0),
    "rewards.each_further_device": (0, 1),
    "user.goal_change": (0.001, 1),
    "user.max_boost": (1, 30),
    "user.max_prior_ratio": (1, 30),
    "plausibility.impossible": (0.001, 1),
    "plausibility.already_so": (0.001, 1),
    "plausibility.chatter": (0.001, 1),
    "plausibility.unlisted": (0.001, 1),
    "plausibility.unlisted_beside_a_name": (0.001, 1),
    "plausibility.habit": (1, 201),
}
_WRONG_CHANGE = (-100, 0)


@dataclass(frozen=True)
class Knob:
    key: str
    group: str
    value: float
    low: float = _LEAST_SHARE
    high: float = _MOST_SHARE
    shares: bool = False
    """The knobs of its group sum to 1."""


def read_knobs(ontology: Path, house: House, parameters: Parameters) -> tuple[Knob, ...]:
    """Those that matter in this house. Raises FileError."""
    numbers = dict(_flattened(parameters.model_dump()))
    kinds = house.types_of(house.devices)
    costs = {
        f"rewards.wrong_change.{kind}": _WRONG_CHANGE
        for kind in sorted(kinds)
        if house.catalog.abilities[kind]
    }
    knobs = [
        Knob(key, _group(key), numbers[key], min(low, numbers[key]), max(high, numbers[key]))
        for key, (low, high) in (_RANGES | costs).items()
    ]
    knobs += [
        Knob(key, key.rpartition(".")[0], p, shares=True)
        for key, p in numbers.items()
        if key.startswith(("user.base_rates.", "user.reactions."))
    ]
    rules = [*map(Rule.parse, ontology_file(ontology, "rules.yaml").content()["rules"])]
    for rule in rules:
        kind, dot, _ = rule.symbol.partition(".")
        has_rivals = sum(other.symbol == rule.symbol for other in rules) > 1
        if has_rivals and (not dot or kind in (*kinds, MIXED)):
            knobs.append(Knob(key_of(rule), rule.symbol, rule.p, shares=True))
    return tuple(knobs)


def key_of(rule: Rule) -> str:
    return f"{rule.symbol}{ARROW}{rule.value}"


def moved(knobs: Sequence[Knob], numbers: Numbers, key: str, value: float) -> dict[str, float]:
    """The numbers that then differ from the ontology's. Siblings keep their proportions."""
    [knob] = (knob for knob in knobs if knob.key == key)
    now = {knob.key: numbers.get(knob.key, knob.value) for knob in knobs}
    now[key] = round(min(max(value, knob.low), knob.high), DIGITS)
    if knob.shares:
        others = [other.key for other in knobs if other.group == knob.group and other is not knob]
        scale = (1 - now[key]) / sum(now[other] for other in others)
        now |= {other: max(round(now[other] * scale, DIGITS), 10**-DIGITS) for other in others}
        largest = max(others, key=now.__getitem__)  # It takes up the rounding.
        now[largest] = round(now[largest] + 1 - sum(now[k] for k in (key, *others)), DIGITS)
    return {knob.key: now[knob.key] for knob in knobs if now[knob.key] != knob.value}


def _group(key: str) -> str:
    return "rewards.wrong_change" if ".wrong_change." in key else key.partition(".")[0]


def _flattened(content: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, float]]:
    for key, value in content.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, int | float):
            yield f"{prefix}{key}", value
