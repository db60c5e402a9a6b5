"""What the user keeps answering to "which one?"."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, TypeAlias

from smarthome.messages import Ids

PartOfDay: TypeAlias = Literal["morning", "afternoon", "evening"]

ANSWERS = 4
"""How many like answers in a row make a habit. Each break adds as many again."""
_MOST_BREAKS = 3
_LEAST_BROKEN = 2


@dataclass(frozen=True)
class Occasion:
    """An action that the words leave open between some devices, at one time of day."""

    action: str
    among: Ids
    part_of_day: PartOfDay
    plural: bool = False
    """A habit for "the lamp" says nothing about "the lamps"."""


@dataclass(frozen=True)
class Habit:
    occasion: Occasion
    target: Ids
    run: int = 1
    """How many times in a row the target was meant."""
    breaks: int = 0
    needs: int = ANSWERS
    """The run from which it is acted on."""
    kind: Literal["habit"] = "habit"

    @property
    def holds(self) -> bool:
        return self.run >= self.needs

    def after(self, target: Ids, others: Collection["Habit"]) -> "Habit":
        """Once `target` has been meant. Whoever breaks most runs has to show a longer one."""
        if target != self.target:
            return replace(self.broken(), target=target, run=1)
        if self.holds:
            return self
        broken = sum(other.breaks > 0 for other in others)
        fickle = broken >= _LEAST_BROKEN and 2 * broken >= len(others)
        return replace(self, run=self.run + 1, needs=ANSWERS * (1 + self.breaks + fickle))

    def broken(self) -> "Habit":
        breaks = min(self.breaks + 1, _MOST_BREAKS)
        return replace(self, run=0, breaks=breaks, needs=ANSWERS * (1 + breaks))


def part_of_day(now: float) -> PartOfDay:
    """The small hours belong to the evening before."""
    hour = datetime.fromtimestamp(now).hour
    return "morning" if 4 <= hour < 12 else "afternoon" if 12 <= hour < 18 else "evening"


def holding(habits: Mapping[int, Habit]) -> dict[int, Habit]:
    return {key: habit for key, habit in habits.items() if habit.holds}
