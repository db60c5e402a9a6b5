"""Summary point-based value iteration, after Williams and Young (AAAI workshop, 2006).

A belief is summarised in a few numbers. Dialogs with a simulated user give some points in that
space, and samples of where each question leads from each. Values are backed up at those points
alone, and any other belief borrows from the nearest. It departs from the paper in keeping the
samples rather than the policy, so that new rewards need no new dialogs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Summary = tuple[float, ...]

_MIN_SAMPLES = 6
_HORIZON = 30


@dataclass(frozen=True)
class Transition:
    before: Summary
    question: int
    after: Summary


@dataclass(frozen=True, eq=False)
class SummaryModel:
    points: Array
    """By point and feature."""
    counts: Array
    """By question, point and next point."""

    @classmethod
    def sampled(
        cls, transitions: Sequence[Transition], questions: int, spacing: float
    ) -> "SummaryModel":
        """A summary becomes a point unless there is one within `spacing` already."""
        points = np.array([transitions[0].before])
        for transition in transitions:
            for summary in (transition.before, transition.after):
                if _distances(points, summary).min() > spacing:
                    points = np.vstack([points, summary])
        counts = np.zeros((questions, len(points), len(points)))
        for sample in transitions:
            after = _distances(points, sample.after).argmin()
            counts[sample.question, _distances(points, sample.before).argmin(), after] += 1
        return cls(points, counts)

    def solve(self, stopping: Array, costs: Sequence[float]) -> "Plan":
        """`stopping` is the value, at each point, of asking no more. Questions have `costs`."""
        totals = self.counts.sum(axis=2)
        known = totals >= _MIN_SAMPLES
        leads_to = self.counts / np.maximum(totals, 1)[:, :, None]
        values = stopping
        for _ in range(_HORIZON):
            asking = np.where(known, np.array(costs)[:, None] + leads_to @ values, -np.inf)
            values = np.maximum(stopping, asking.max(axis=0))
        return Plan(self.points, asking)


@dataclass(frozen=True, eq=False)
class Plan:
    points: Array
    asking: Array
    """The value of each question at each point; minus infinity where it was hardly tried."""

    def value(self, summary: Summary, question: int) -> float:
        values = self.asking[question]
        distances = np.where(np.isfinite(values), _distances(self.points, summary), np.inf)
        return float(values[distances.argmin()])


def _distances(points: Array, summary: Summary) -> Array:
    distances: Array = np.linalg.norm(points - summary, axis=1)
    return distances
