"""The prior over goals: a probabilistic grammar in the shape of the paper's table 1."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import TypeAlias

from smarthome.his.constraints import ValueSet

Vocabulary: TypeAlias = Callable[[Hashable], float]
"""The prior of each value of an open symbol. Over all values there could be, it sums to 1."""

_RULE = re.compile(r"([\w.]+)\s*->\s*(\w+)\s*(?:\(([\w.,\s]*)\))?\s+(\d*\.?\d+)")
_ROUNDING = 1e-12


def slot_of(symbol: str) -> str:
    """`light.action` and `tv.action` are two distributions over the one slot `action`."""
    return symbol.rpartition(".")[2]


@dataclass(frozen=True)
class Rule:
    symbol: str
    value: str
    children: tuple[str, ...]
    p: float
    reference: float | None = None
    """Its probability when the recognisers were calibrated, if that was another."""

    @classmethod
    def parse(cls, text: str) -> "Rule":
        parts = _RULE.fullmatch(text.strip())
        if not parts:
            raise ValueError("should read `symbol -> value(child, ...) probability`")
        if not 0 < float(parts[4]) <= 1:
            raise ValueError("the probability must be above 0 and at most 1")
        return cls(
            parts[1], parts[2], tuple(re.findall(r"[\w.]+", parts[3] or "")), float(parts[4])
        )


class RuleError(ValueError):
    def __init__(self, rule: Rule, cause: str) -> None:
        super().__init__(cause)
        self.rule = rule


@dataclass(frozen=True, eq=False)
class Derivation:
    """One full choice of rules. Its open slots are independent of one another."""

    p: float = 1.0
    chosen: Mapping[str, Hashable] = field(default_factory=dict)
    open: Mapping[str, Vocabulary] = field(default_factory=dict)
    reference: float = 1.0
    """Its probability by the rules' references."""

    def share(self, slot: str, values: ValueSet) -> float:
        """P(the slot's value is in `values` | this derivation)."""
        if slot not in self.open:
            return float(self.chosen.get(slot) in values)
        listed = math.fsum(map(self.open[slot], values.values - {None}))
        if not values.complement:
            return listed
        return 1 - listed if 1 - listed > _ROUNDING else 0.0

    def __mul__(self, other: "Derivation") -> "Derivation":
        chosen, open_ = {**self.chosen, **other.chosen}, {**self.open, **other.open}
        return Derivation(self.p * other.p, chosen, open_, self.reference * other.reference)


def derive(
    rules: Sequence[Rule], vocabularies: Mapping[str, Vocabulary | None]
) -> tuple[Derivation, ...]:
    """All derivations from the first rule's symbol. Raises RuleError.

    A vocabulary of None has no values, as when a house has no fan. Rules that need it are
    dropped and their siblings share their prior, so that no mass rests on what does not exist.
    """
    check_sums(rules)
    by_symbol = _by_symbol(rules)

    def expand(symbol: str, above: frozenset[str]) -> list[Derivation]:
        slot = slot_of(symbol)
        if symbol not in by_symbol:
            vocabulary = vocabularies[symbol]
            return [Derivation(open={slot: vocabulary})] if vocabulary else []
        found = []
        for rule in by_symbol[symbol]:
            for child in rule.children:
                if child not in by_symbol and child not in vocabularies:
                    raise RuleError(rule, f"no rule and no vocabulary defines {child!r}")
                if slot_of(child) in above | {slot}:
                    raise RuleError(rule, f"the slot {slot_of(child)!r} would contain itself")
            parts = (expand(child, above | {slot}) for child in rule.children)
            found += [_joined(rule, combination) for combination in product(*parts)]
        total = sum(derivation.p for derivation in found)
        reference = sum(derivation.reference for derivation in found)
        return [d * Derivation(1 / total, reference=1 / reference) for d in found]

    return tuple(expand(rules[0].symbol, frozenset()))


def _by_symbol(rules: Sequence[Rule]) -> dict[str, list[Rule]]:
    by_symbol: dict[str, list[Rule]] = defaultdict(list)
    for rule in rules:
        if any(rule.value == other.value for other in by_symbol[rule.symbol]):
            raise RuleError(rule, f"a second rule for {rule.symbol} -> {rule.value}")
        by_symbol[rule.symbol].append(rule)
    return dict(by_symbol)


def check_sums(rules: Sequence[Rule]) -> None:
    """Raises RuleError."""
    for symbol, alternatives in _by_symbol(rules).items():
        if not math.isclose(total := sum(rule.p for rule in alternatives), 1, abs_tol=1e-6):
            raise RuleError(alternatives[0], f"the rules for {symbol} sum to {total:.6g}, not to 1")


def _joined(rule: Rule, parts: Iterable[Derivation]) -> Derivation:
    chosen = {slot_of(rule.symbol): rule.value}
    whole = Derivation(rule.p, chosen, reference=rule.reference or rule.p)
    for part in parts:
        if twice := {*whole.chosen, *whole.open} & {*part.chosen, *part.open}:
            raise RuleError(rule, f"the slot {min(twice)!r} is filled twice")
        whole *= part
    return whole
