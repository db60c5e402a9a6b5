"""The dialog POMDP with every state written out, as an oracle for the partitioned tracker.

It shares no code with the tracker and knows nothing of partitions: it lists every goal, and keeps
one probability for each (goal, last user act, grounding).
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import NamedTuple

LEAST_UNHEARD = 1e-4
RULE = re.compile(r"(\S+) -> (\w+)(?:\((.*)\))? (\S+)")
GROUNDING_MOVES = {
    ("queried", "affirm"): "confirmed",
    ("queried", "negate"): "denied",
    ("queried", "unheard"): "mentioned",
    ("confirmed", "affirm"): "mentioned",
    ("confirmed", "negate"): "mentioned",
    ("confirmed", "unheard"): "mentioned",
}

Goal = frozenset[tuple[str, Hashable]]
Vocabularies = Mapping[str, Mapping[Hashable, float] | None]
Rates = Mapping[str, float]


class Condition(NamedTuple):
    slot: str
    values: frozenset[Hashable]
    complement: bool = False


Content = tuple[Condition, ...]


class Act(NamedTuple):
    kind: str
    content: Content = ()


class ObservedTurn(NamedTuple):
    prompt: str
    about: tuple[Content, ...]
    heard: Mapping[Act, float]


class State(NamedTuple):
    goal: Goal
    act: Act | None
    grounding: str


Belief = dict[State, float]


def enumerate_goals(rules: Iterable[str], vocabularies: Vocabularies) -> dict[Goal, float]:
    """Every full slot assignment that the rules generate, with its prior."""
    alternatives = defaultdict(list)
    for rule in rules:
        symbol, value, children, probability = RULE.fullmatch(rule).groups("")
        alternatives[symbol].append((value, re.findall(r"[\w.]+", children), float(probability)))

    def expand(symbol: str) -> dict[Goal, float]:
        slot = symbol.split(".")[-1]
        if symbol not in alternatives:
            words = vocabularies[symbol] or {}
            return {frozenset({(slot, word)}): p for word, p in words.items()}
        goals = defaultdict(float)
        for value, children, probability in alternatives[symbol]:
            for parts in product(*(expand(child).items() for child in children)):
                goal = frozenset({(slot, value)}).union(*(part for part, _ in parts))
                goals[goal] += probability * prod(p for _, p in parts)
        return normalised(goals)

    return expand(next(iter(alternatives)))


def normalised(weights: Mapping) -> dict:
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}


def meets(goal: Goal, content: Content) -> bool:
    slots = dict(goal)
    return all((slots.get(slot) in values) != complement for slot, values, complement in content)


def next_grounding(grounding: str, act: Act | None) -> str:
    kind = act.kind if act else "unheard"
    return "mentioned" if kind == "inform" else GROUNDING_MOVES.get((grounding, kind), grounding)


@dataclass(frozen=True)
class FlatPomdp:
    prior: Mapping[Goal, float]
    base_rates: Rates
    reactions: Mapping[str, Mapping[bool, Rates]]
    """By the kind of prompt, then by whether the goal agrees with it."""
    goal_change: float
    max_boost: float
    reference: Mapping[Goal, float]
    max_prior_ratio: float

    def start(self) -> Belief:
        return {State(goal, None, "fresh"): p for goal, p in self.prior.items()}

    def update(self, belief: Belief, turn: ObservedTurn) -> Belief:
        belief = self._after_goal_change(belief)
        evidence = {
            act: confidence / self._presumed(act, belief)
            for act, confidence in turn.heard.items()
            if any(meets(goal, act.content) for goal in self.prior)
        }
        unheard = max(1 - sum(turn.heard.values()), LEAST_UNHEARD)

        weights = defaultdict(float)
        for (goal, _, grounding), p in belief.items():
            agrees = any(meets(goal, content) for content in turn.about)
            if turn.prompt == "confirm" and agrees:
                grounding = "queried"
            rates = self._rates(turn.prompt, agrees)
            for act, weight in evidence.items():
                if meets(goal, act.content):
                    state = State(goal, act, next_grounding(grounding, act))
                    weights[state] += p * weight * rates[act.kind]
            weights[State(goal, None, next_grounding(grounding, None))] += p * unheard
        return normalised(weights)

    def _after_goal_change(self, belief: Belief) -> Belief:
        changed = defaultdict(float)
        for state, p in belief.items():
            changed[state] += (1 - self.goal_change) * p
        for state, p in self.start().items():
            changed[state] += self.goal_change * p
        return changed

    def _presumed(self, act: Act, belief: Belief) -> float:
        """The chance of the act that its confidence is taken to include already."""
        prior = sum(p for goal, p in self.prior.items() if meets(goal, act.content))
        reference = sum(p for goal, p in self.reference.items() if meets(goal, act.content))
        prior /= sorted([1 / self.max_prior_ratio, prior / reference, self.max_prior_ratio])[1]
        believed = sum(p for state, p in belief.items() if meets(state.goal, act.content))
        return self.base_rates[act.kind] * max(prior, believed / self.max_boost)

    def _rates(self, prompt: str, agrees: bool) -> Rates:
        return self.reactions[prompt][agrees] if prompt in self.reactions else self.base_rates
