"""What a user can want, and how that maps onto the tracker's slots."""

from collections.abc import Hashable
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Literal

from smarthome.his.constraints import Constraint, ValueSet
from smarthome.his.partition import Partition
from smarthome.house.actions import Argument
from smarthome.house.model import House
from smarthome.messages import Ids, UserAct, Value

MIXED = "mixed"
NO_VALUE = "usual"
"""Fills the `value` slot of a step of no stated size, so that the slot is not an open question."""


class Task(StrEnum):
    CONTROL = "control"
    STATUS = "status"
    GUIDE = "guide"
    REPAIR = "repair"
    COPY = "copy"
    UNDO = "undo"
    OFFER = "offer"
    IMPOSSIBLE = "impossible"
    TALK = "talk"


@dataclass(frozen=True)
class Obstacle:
    """Why something that the user wants cannot be done."""

    kind: Literal[
        "lacking", "nothing_left", "unable", "later", "out_of_range", "unknown_value", "no_model",
        "operation", "limit", "unfinished", "not_last", "unmeasured", "no_notches",
    ]  # fmt: skip
    detail: str = ""
    """The user's words, or the attribute whose range was left."""
    devices: Ids = frozenset()
    wish: UserAct | None = None
    """The command without the name that the house lacks, to ask which device it was for."""


@dataclass(frozen=True)
class GuideQuery:
    subject: Value | None = None
    clock_times: tuple[int, ...] = ()
    upcoming: bool = False


@dataclass(frozen=True)
class Goal:
    """One field for each slot, in the order in which partitions split. None is "not known"."""

    task: Task | None = None
    type: str | None = None
    target: Ids | None = None
    action: str | None = None
    value: Argument = None
    """The action's argument, or the device to copy."""
    question: str | None = None
    query: GuideQuery | None = None
    obstacle: Obstacle | None = None
    remark: str | None = None
    steps: tuple["Goal", ...] | None = None
    """The commands of an offer."""

    @classmethod
    def command(cls, house: House, target: Ids | None, action: str, argument: Argument) -> "Goal":
        kind = type_of(house, target) if target else None
        effect = house.catalog.actions[action]
        if argument is None and (effect.steps or (kind == MIXED and not effect.sets)):
            argument = NO_VALUE
        return cls(Task.CONTROL, kind, target, action, argument)

    @classmethod
    def settled_in(cls, partition: Partition) -> "Goal":
        """As much of the goal as all the goals of a partition share."""
        known: dict[str, Any] = {}
        for slot in SLOTS:
            options = partition.options(slot)
            if options and len(options) == 1:
                [known[slot]] = options
        if "task" in known:
            known["task"] = Task(known["task"])
        return cls(**known)

    def constraint(self, **open_slots: ValueSet) -> Constraint:
        slots: dict[str, Hashable] = {slot: getattr(self, slot) for slot in SLOTS} | open_slots
        return Constraint.of({slot: value for slot, value in slots.items() if value is not None})

    @property
    def commands(self) -> bool:
        return self.task in (Task.CONTROL, Task.REPAIR, Task.COPY)

    @property
    def argument(self) -> Argument:
        return None if self.value == NO_VALUE else self.value

    def missing(self, house: House) -> tuple[str, ...]:
        """The slots that must be known before the goal can be met."""
        needed = _NEEDS[self.task] if self.task else ("task",)
        if self.action and house.catalog.actions[self.action].sets:
            needed += ("value",)
        return tuple(slot for slot in needed if getattr(self, slot) is None)


SLOTS = tuple(field.name for field in fields(Goal))
_NEEDS: dict[Task, tuple[str, ...]] = {
    Task.CONTROL: ("target", "action"),
    Task.REPAIR: ("target", "action"),
    Task.COPY: ("target", "value"),
    Task.STATUS: ("target", "question"),
    Task.GUIDE: ("query",),
    Task.UNDO: (),
    Task.OFFER: ("steps",),
    Task.IMPOSSIBLE: ("obstacle",),
    Task.TALK: ("remark",),
}


def type_of(house: House, devices: Ids) -> str:
    kinds = house.types_of(devices)
    return min(kinds) if len(kinds) == 1 else MIXED
