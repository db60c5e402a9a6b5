"""What meeting a goal would change in the house as it is now."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce

from smarthome.agenda.conditions import holding
from smarthome.dialog.goals import Goal, Task
from smarthome.errors import ConsentError
from smarthome.house.backend import Backend, differences, overlaid
from smarthome.house.journal import Journal
from smarthome.house.model import House
from smarthome.house.settings import settings_for, settings_like, settings_of_scene
from smarthome.memory.memory import Edits, Memory
from smarthome.messages import Ids, Settings


@dataclass(frozen=True)
class Precedent:
    """The last goal that was met, which an ellipsis repeats and a correction takes back."""

    goal: Goal
    replaced: Settings = field(default_factory=dict)
    channel: str | None = None
    """The one channel on which the guide has just named something that is on now."""
    made: tuple[int, ...] = ()
    """What it put on the agenda."""


@dataclass(frozen=True)
class Effect:
    wanted: Settings = field(default_factory=dict)
    """What the goal itself asks for, whether or not it holds already."""
    restored: Settings = field(default_factory=dict)
    """What a correction puts back first."""
    changes: Settings = field(default_factory=dict)
    risky: bool = False
    overtaken: Ids = frozenset()
    """What is not taken back, since someone else has changed it meanwhile."""
    one_way: Ids = frozenset()
    """What is not taken back, since it cannot be: a door's release is never switched off."""
    directions: frozenset[tuple[str, bool]] = frozenset()
    """Each switch or level that it changes, and whether upwards."""
    plans: bool = False
    """It changes what will happen, or what the assistant knows."""

    @property
    def matters(self) -> bool:
        return bool(self.changes) or self.plans


@dataclass
class World:
    """The house and what has been done to it."""

    house: House
    backend: Backend
    memory: Memory = field(default_factory=Memory)
    listener: str | None = None
    now: float = 0
    """A timestamp."""
    journal: Journal = field(default_factory=Journal)
    precedent: Precedent | None = None
    turn: int = 0
    """What one turn changes is undone together."""
    hands_free: bool = False
    remarked_at: float | None = None
    """When something was last said that it could make nothing of."""
    _consent: Settings = field(default_factory=dict)

    @contextmanager
    def consenting(self, settings: Settings) -> Iterator[None]:
        """Lets through, once, what the user has agreed to by a plain yes or by their own hand."""
        self._consent = settings
        try:
            yield
        finally:
            self._consent = {}

    def change(self, settings: Settings) -> Settings:
        """The one way to the back end. Returns what each device that answered then showed."""
        opening = self.house.needing_consent(settings)
        if any(values != self._consent.get(device) for device, values in opening.items()):
            raise ConsentError("Nothing was changed: that would have opened something unconfirmed.")
        self._consent = {d: values for d, values in self._consent.items() if d not in opening}
        return self.backend.apply(settings)

    def remember(self, edits: Edits) -> None:
        """Edits the memory so that it can be undone. Raises StoreError, and then nothing is."""
        before = self.memory.edit(edits)
        self.journal.note(self.turn, {key: (before[key], edits[key]) for key in edits})

    def to_send(self, wanted: Settings) -> Settings:
        """What differs, and all that is for a device whose state says nothing."""
        unseen = {d: v for d, v in wanted.items() if not self.house.devices[d].shows_results}
        return {**differences(wanted, self.backend.state()), **unseen}

    def effect(self, goal: Goal) -> Effect:
        if goal.steps:
            effects = [self.effect(step) for step in goal.steps]
            return Effect(
                wanted=reduce(overlaid, (effect.wanted for effect in effects)),
                changes=reduce(overlaid, (effect.changes for effect in effects)),
                risky=any(effect.risky for effect in effects),
            )
        if goal.errand:
            return Effect(plans=not (goal.errand.only_asks or goal.missing(self.house)))
        state = self.backend.state()
        amends = goal.task is Task.REPAIR or (goal.timing is not None and goal.timing.amends)
        restored = self.precedent.replaced if self.precedent and amends else {}
        back = self.journal.last() if goal.task is Task.UNDO else restored
        if goal.task is Task.UNDO and goal.target:
            back = {device: values for device, values in back.items() if device in goal.target}
        overtaken = self.journal.overtaken(state).intersection(back) if back else frozenset()
        one_way = frozenset(d for d in back if not self.house.devices[d].can_return_to(back[d]))
        restored = _without(restored, overtaken | one_way)
        if goal.task is Task.UNDO:
            wanted = _without(back, overtaken | one_way)
        elif goal.missing(self.house):
            return Effect()
        elif goal.task is Task.REDO:
            wanted = self.journal.undone[-1][0] if self.journal.undone else {}
        else:
            wanted = self.wanted(goal, overlaid(state, restored) if restored else state)
            wanted = wanted if self._is_for_now(goal, state) else {}
        changes = {
            device: values
            for device, values in self.to_send(overlaid(restored, wanted)).items()
            if self.backend.responds(device)
        }
        risky = bool(self.house.needing_consent(changes))
        directions = frozenset(
            (name, value > float(state[device][name]))
            for device, values in changes.items()
            for name, value in values.items()
            if not isinstance(value, str)
        )
        overtaken = overtaken.difference(wanted)
        takes_back = goal.task is Task.UNDO and bool(self.journal.last_notes())
        plans = takes_back or bool(goal.timing and (goal.timing.waits or goal.timing.end))
        return Effect(wanted, restored, changes, risky, overtaken, one_way, directions, plans)

    def wanted(self, goal: Goal, state: Settings) -> Settings:
        """What a whole goal asks of the devices, whenever it is for."""
        house = self.house
        if goal.task is Task.SCENE and (scene := house.scenes.get(str(goal.value))):
            return settings_of_scene(house, state, scene)
        if goal.task is Task.COPY and goal.target and isinstance(goal.value, str):
            return settings_like(house, state, goal.target, goal.value)
        if goal.commands and goal.target and goal.action:
            action = house.catalog.actions[goal.action]
            return settings_for(house, state, goal.target, action, goal.argument)
        return {}

    def _is_for_now(self, goal: Goal, state: Settings) -> bool:
        timing = goal.timing
        if timing is None or not (timing.waits or timing.condition):
            return True
        if timing.waits or timing.condition is None:
            return False
        answering = filter(self.backend.responds, holding(self.house, timing.condition, state))
        return any(answering)


def _without(settings: Settings, devices: Ids) -> Settings:
    return {device: values for device, values in settings.items() if device not in devices}
