"""What a user can want, and how that maps onto the tracker's slots."""

from collections.abc import Hashable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, Literal

from smarthome.his.constraints import Constraint, ValueSet
from smarthome.his.partition import Partition
from smarthome.house.model import Argument, House
from smarthome.messages import Asking, Ids, UserAct, Value
from smarthome.timing import NOW, Timing

MIXED = "mixed"
NO_VALUE = "usual"
"""Fills the `value` slot of a step of no stated size, so that the slot is not an open question."""


class Task(StrEnum):
    CONTROL = "control"
    STATUS = "status"
    GUIDE = "guide"
    REPAIR = "repair"
    COPY = "copy"
    SCHEDULE = "schedule"
    SCENE = "scene"
    ERRAND = "errand"
    UNDO = "undo"
    REDO = "redo"
    OFFER = "offer"
    IMPOSSIBLE = "impossible"
    TALK = "talk"


@dataclass(frozen=True)
class Obstacle:
    """Why something that the user wants cannot be done."""

    kind: Literal[
        "lacking", "nothing_left", "unable", "out_of_range", "unknown_value", "no_model",
        "operation", "limit", "unfinished", "reserved", "not_last", "unmeasured", "no_notches",
        "no_such_scene", "no_such_room", "untimed", "not_now", "which_sensor", "no_timer",
        "not_scheduled", "not_taught", "how_to_name", "how_to_save", "how_to_teach", "too_many",
        "no_habits",
    ]  # fmt: skip
    detail: str = ""
    """The user's words, or the attribute whose range was left."""
    devices: Ids = frozenset()
    wish: UserAct | None = None
    """The command without the name that the house lacks, to ask which device it was for."""
    rooms: Ids = frozenset()


@dataclass(frozen=True)
class GuideQuery:
    subject: Value | None = None
    clock_times: tuple[int, ...] = ()
    upcoming: bool = False
    evening: bool = False


@dataclass(frozen=True)
class Inquiry:
    intent: str
    asking: Asking = field(default_factory=Asking)
    value: Value | None = None
    named: bool = True
    """It is about devices that were named, and not about a room."""


@dataclass(frozen=True)
class Errand:
    """Something that the assistant sees to itself: a timer, the agenda, a name."""

    intent: str
    label: str = ""
    records: tuple[int, ...] = ()
    """Those of the memory that it is about."""
    devices: Ids = frozenset()
    room: str | None = None

    @property
    def only_asks(self) -> bool:
        return self.intent.startswith("ask_") or self.intent.endswith(("_left", "_list"))


@dataclass(frozen=True)
class Goal:
    """One field for each slot, in the order in which partitions split. None is "not known"."""

    task: Task | None = None
    type: str | None = None
    target: Ids | None = None
    action: str | None = None
    value: Argument = None
    """The action's argument, or the device to copy, or the scene."""
    question: Inquiry | None = None
    query: GuideQuery | None = None
    obstacle: Obstacle | None = None
    remark: str | None = None
    steps: tuple["Goal", ...] | None = None
    """The commands of an offer."""
    errand: Errand | None = None
    timing: Timing | None = None

    @classmethod
    def command(cls, house: House, target: Ids | None, action: str, argument: Argument) -> "Goal":
        """The action is the one that it comes to for these devices, if they all agree."""
        kind = type_of(house, target) if target else None
        effect = house.catalog.actions[action]
        types = (house.catalog.types[house.devices[d].type] for d in target or ())
        if target and all(action in of_type.instead for of_type in types):
            meant = [house.action_for(house.devices[d], effect) for d in target]
            if meant[0] and all(other is meant[0] for other in meant):
                effect, action = meant[0], meant[0].id
        if argument is None and (effect.steps or (kind == MIXED and not effect.sets)):
            argument = NO_VALUE
        return cls(Task.CONTROL, kind, target, action, argument)

    @classmethod
    def settled_in(cls, partition: Partition) -> "Goal":
        """As much of the goal as all the goals of a partition share."""
        known: dict[str, Any] = {}
        for slot in SLOTS:
            if options := partition.options(slot, most=1):
                [known[slot]] = options
        if "task" in known:
            known["task"] = Task(known["task"])
        return cls(**known)

    def at(self, timing: Timing | None) -> "Goal":
        """The same command or scene, for another time."""
        if self.task is Task.SCENE:
            return replace(self, timing=timing or NOW)
        if self.task not in (Task.CONTROL, Task.SCHEDULE) or timing in (None, NOW):
            return self
        return replace(self, task=Task.SCHEDULE, timing=timing)

    @property
    def is_timed(self) -> bool:
        return self.task in (Task.SCHEDULE, Task.SCENE) and self.timing not in (None, NOW)

    def constraint(self, **open_slots: ValueSet) -> Constraint:
        slots: dict[str, Hashable] = {slot: getattr(self, slot) for slot in SLOTS} | open_slots
        return Constraint.of({slot: value for slot, value in slots.items() if value is not None})

    @property
    def commands(self) -> bool:
        return self.task in (Task.CONTROL, Task.REPAIR, Task.COPY, Task.SCHEDULE)

    @property
    def argument(self) -> Argument:
        return None if self.value == NO_VALUE else self.value

    def missing(self, house: House) -> tuple[str, ...]:
        """The slots that must be known before the goal can be met."""
        needed = _NEEDS[self.task] if self.task else ("task",)
        if self.action and house.catalog.actions[self.action].sets:
            needed += ("value",)
        unsaid = "timing" if self.timing and not self.timing.is_complete else None
        ordered = sorted(needed, key=SLOTS.index)
        return tuple(slot for slot in ordered if getattr(self, slot) is None or slot == unsaid)


SLOTS = tuple(slot.name for slot in fields(Goal))
_NEEDS: dict[Task, tuple[str, ...]] = {
    Task.CONTROL: ("target", "action"),
    Task.REPAIR: ("target", "action"),
    Task.COPY: ("target", "value"),
    Task.STATUS: ("target", "question"),
    Task.GUIDE: ("query",),
    Task.SCHEDULE: ("target", "action", "timing"),
    Task.SCENE: ("value", "timing"),
    Task.ERRAND: ("errand", "timing"),
    Task.UNDO: (),
    Task.REDO: (),
    Task.OFFER: ("steps",),
    Task.IMPOSSIBLE: ("obstacle",),
    Task.TALK: ("remark",),
}


def type_of(house: House, devices: Ids) -> str:
    kinds = house.types_of(devices)
    return min(kinds) if len(kinds) == 1 else MIXED
