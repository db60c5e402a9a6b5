"""A goal as far as the words settle it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from smarthome.dialog.goals import Goal, Obstacle, Task
from smarthome.his.constraints import ValueSet
from smarthome.messages import Doubt, Ids


@dataclass(frozen=True)
class Meaning:
    """A goal as far as it is known, and the choices that remain for its open slots."""

    goal: Goal
    targets: frozenset[Ids] = frozenset()
    actions: frozenset[str] = frozenset()
    doubt: Doubt | None = None

    def open_slots(self) -> dict[str, ValueSet]:
        choices: dict[str, Collection[Ids | str]] = {"target": self.targets, "action": self.actions}
        return {slot: ValueSet.of(*values) for slot, values in choices.items() if values}


Meanings: TypeAlias = list[Meaning]
"""Equally likely, as far as the words go."""


def talk(remark: str) -> Meanings:
    return [Meaning(Goal(Task.TALK, remark=remark))]


def impossible(obstacle: Obstacle) -> Meanings:
    return [Meaning(Goal(Task.IMPOSSIBLE, obstacle=obstacle))]
