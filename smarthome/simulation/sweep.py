"""Compares the policies with tuned baselines over a range of error rates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

import numpy as np

from smarthome.dialog.policy.strategy import PolicyName, Strategy, load_strategy
from smarthome.simulation.baselines import Thresholds, one_best, per_slot
from smarthome.simulation.dialogs import Outcome, Simulation

ERROR_RATES = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5)
TUNED_AT = 0.3
MEASURES = ("success", "wrong_actions", "turns", "reward")
ONE_BEST = "1-best"
BASELINES = {ONE_BEST: one_best, "per-slot": per_slot}

_ACT_THRESHOLDS = (0.1, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.97)
_LOWEST_TUNED = 0.5
"""Below this, a baseline guesses between two lamps of one name, which our conduct forbids."""
_ASK_THRESHOLDS = (0.05, 0.2, 0.4)
_Z_95 = 1.96


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float
    """Half the width of the 95% confidence interval."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), _Z_95 * float(np.std(samples, ddof=1)) / len(samples) ** 0.5)


def estimate(outcomes: Sequence[Outcome], measure: str) -> Estimate:
    return Estimate.of([getattr(outcome, measure) for outcome in outcomes])


def difference(ours: Sequence[Outcome], theirs: Sequence[Outcome], measure: str) -> Estimate:
    """Paired by seed, which cancels how hard each dialog happens to be."""
    pairs = zip(ours, theirs, strict=True)
    return Estimate.of([getattr(a, measure) - getattr(b, measure) for a, b in pairs])


@dataclass(frozen=True)
class Sweep:
    tuned: Mapping[str, Thresholds]
    outcomes: Mapping[str, Mapping[float, Sequence[Outcome]]]
    """By manager and error rate."""
    curves: Mapping[str, Mapping[float, Sequence[Outcome]]]
    """At `TUNED_AT`, by baseline and the threshold above which it acts."""


def sweep(
    simulation: Simulation, dialogs: int, seed: int, advance: Callable[[int, int], None]
) -> Sweep:
    """`advance` is told how many runs are done, of how many."""
    assistant = simulation.assistant
    prior = assistant.strategy.prior.tree
    managers = len(PolicyName) + len(BASELINES)
    allowed = [act for act in _ACT_THRESHOLDS if act >= _LOWEST_TUNED]
    tuning_runs = len(allowed) + len(_ASK_THRESHOLDS)
    total = managers * len(ERROR_RATES) + len(BASELINES) * (tuning_runs + len(_ACT_THRESHOLDS))
    done = 0

    def run(strategy: Strategy, rate: float, purpose: str = "test") -> list[Outcome]:
        nonlocal done
        count = dialogs if purpose == "test" else max(dialogs // 2, 2)
        outcomes = simulation.run(strategy, rate, [f"{purpose} {seed} {n}" for n in range(count)])
        advance(done := done + 1, total)
        return outcomes

    def tuned_for_reward(name: str) -> Thresholds:
        """One threshold after the other, on dialogs that the test does not use."""

        def reward(tried: Thresholds) -> float:
            return estimate(run(BASELINES[name](prior, tried), TUNED_AT, "tune"), "reward").mean

        act = max((Thresholds(act, _ASK_THRESHOLDS[1]) for act in allowed), key=reward).act
        return max((Thresholds(act, ask) for ask in _ASK_THRESHOLDS), key=reward)

    tuned = {name: tuned_for_reward(name) for name in BASELINES}
    strategies: dict[str, Strategy] = {
        name: load_strategy(name, assistant.ontology, assistant.house, assistant.parameters)
        for name in PolicyName
    }
    strategies |= {name: build(prior, tuned[name]) for name, build in BASELINES.items()}
    outcomes = {
        name: {rate: run(strategy, rate) for rate in ERROR_RATES}
        for name, strategy in strategies.items()
    }
    curves: dict[str, dict[float, list[Outcome]]] = {name: {} for name in BASELINES}
    for name, act in product(BASELINES, _ACT_THRESHOLDS):
        curves[name][act] = run(BASELINES[name](prior, Thresholds(act, tuned[name].ask)), TUNED_AT)
    return Sweep(tuned, outcomes, curves)
