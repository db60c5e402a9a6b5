"""What a trial has shown so far, with 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

_Z = 1.96


@dataclass(frozen=True)
class Interval:
    mean: float
    low: float
    high: float

    @classmethod
    def of_share(cls, count: int, total: int) -> "Interval":
        """Wilson's, which stays honest when nothing has gone wrong yet."""
        share, spread = count / total, _Z**2 / total
        centre = (share + spread / 2) / (1 + spread)
        margin = _Z * math.sqrt((share * (1 - share) + spread / 4) / total) / (1 + spread)
        return cls(share, max(centre - margin, 0), min(centre + margin, 1))

    @classmethod
    def of_mean(cls, samples: Sequence[float]) -> "Interval":
        mean, margin = fmean(samples), _Z * stdev(samples) / math.sqrt(len(samples))
        return cls(mean, mean - margin, mean + margin)


@dataclass(frozen=True)
class Played:
    """One dialog, under one manager."""

    erred: bool
    questions: int
    met: bool


@dataclass(frozen=True)
class Score:
    wrong: Interval
    """The share of dialogs with a wrong action."""
    questions: Interval
    """For each dialog."""
    met: Interval

    @classmethod
    def of(cls, dialogs: Sequence[Played]) -> "Score":
        return cls(
            Interval.of_share(sum(dialog.erred for dialog in dialogs), len(dialogs)),
            Interval.of_mean([dialog.questions for dialog in dialogs]),
            Interval.of_share(sum(dialog.met for dialog in dialogs), len(dialogs)),
        )


@dataclass(frozen=True)
class Standing:
    managers: tuple[str, str]
    noise: float
    total: int
    done: int = 0
    scores: tuple[Score, ...] = ()
    """None until two dialogs are done."""
    only: tuple[int, int] = (0, 0)
    """The dialogs in which that side alone acted wrongly."""

    @property
    def chance(self) -> float:
        """Of so uneven an `only` if neither side were safer: McNemar's exact test."""
        count = sum(self.only)
        tail = sum(math.comb(count, k) for k in range(min(self.only) + 1))
        return min(2 * tail / (1 << count), 1)
