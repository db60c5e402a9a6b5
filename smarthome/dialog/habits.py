"""Learns habits from what was done and not undone, and says what they favour."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from smarthome.dialog.effects import World
from smarthome.dialog.goals import Goal, Task
from smarthome.errors import StoreError
from smarthome.house.model import House
from smarthome.memory.habits import Habit, Occasion, part_of_day
from smarthome.messages import Ids, Settings, UserAct

_MOST_HABITS = 500
_A_RIVAL, _NO_CLEAR_LEAD = 0.15, 0.625
_A_MOMENT = 60
_OBJECTIONS = ("already_done", "nothing_else")


@dataclass(frozen=True)
class Tie:
    """Commands that differ only in their targets, with no clear lead among them."""

    occasion: Occasion
    goals: tuple[Goal, ...]
    usual: Goal | None = None
    """The one that a habit speaks for."""


def tie_among(
    shares: Sequence[tuple[Goal, float]], act: UserAct, focus: Ids, world: World
) -> Tie | None:
    """There is none where a door is in question, or the conversation points at another device."""
    remarked = world.remarked_at is not None and abs(world.now - world.remarked_at) < _A_MOMENT
    if len(shares) < 2 or act.hinted or remarked:
        return None
    best, most = max(shares, key=lambda pair: pair[1])
    rivals = [(g, p) for g, p in shares if p >= _A_RIVAL * most and g.target and _alike(g, best)]
    goals = tuple(dict.fromkeys(goal for goal, _ in rivals))
    if most > _NO_CLEAR_LEAD * sum(p for _, p in rivals):
        return None
    if len(goals) < 2 or best.task is not Task.CONTROL or not best.action:
        return None
    among = frozenset[str]().union(*(goal.target or () for goal in goals))
    if any(_guards(device, world.house) for device in among):
        return None
    occasion = Occasion(best.action, among, part_of_day(world.now), act.plural)
    _, habit = _habit_for(occasion, world)
    if not (habit and habit.holds):
        return Tie(occasion, goals)
    nearby = among & focus or among & world.house.in_rooms(world.house.rooms_of(focus))
    if nearby and not nearby & habit.target:
        return None
    # What is so already gives way to what is not, whatever the habit.
    useful = [goal for goal in goals if world.effect(goal).changes] or goals
    return Tie(occasion, goals, next((g for g in useful if g.target == habit.target), None))


def _guards(device: str, house: House) -> bool:
    subject, attributes = house.devices[device], house.catalog.attributes
    return subject.guarded or any(attributes[name].risky is not None for name in subject.keys)


def _alike(first: Goal, second: Goal) -> bool:
    return (first.task, first.action, first.value) == (second.task, second.action, second.value)


def _habit_for(occasion: Occasion, world: World) -> tuple[int | None, Habit | None]:
    habits = world.memory.index.habits.items()
    return next(((key, h) for key, h in habits if h.occasion == occasion), (None, None))


@dataclass(frozen=True)
class _Lesson:
    tie: Tie
    target: Ids
    before: Habit | None
    undo: Settings
    """The journal's own entry for the command, by which a correction of it is known."""
    at: float


class HabitLearner:
    def __init__(self, world: World) -> None:
        self._world = world
        self._lessons: list[_Lesson] = []

    def note(self, tie: Tie, goal: Goal) -> None:
        """A goal has just changed the house."""
        if not (goal.target and goal in tie.goals):
            return
        _, before = _habit_for(tie.occasion, self._world)
        undo = self._world.journal.last()
        same_turn = [lesson for lesson in self._lessons if lesson.undo is undo]
        self._lessons = [*same_turn, _Lesson(tie, goal.target, before, undo, self._world.now)]
        self._keep(tie.occasion, self._after(tie.occasion, before, goal.target))

    def reconsider(self, goal: Goal, undo: Settings, changed: Ids) -> None:
        """An undo or a repair has taken back the command whose entry in the journal was `undo`."""
        for lesson in [*self._lessons]:
            kept = goal.task is Task.REPAIR and goal.target == lesson.target
            if lesson.undo is not undo or kept or not changed & lesson.target:
                continue
            self._lessons.remove(lesson)
            occasion, habit = lesson.tie.occasion, lesson.before
            if _habit_for(occasion, self._world)[1] is None:
                continue  # It has been forgotten meanwhile.
            meant = goal.target if goal.task is Task.REPAIR else None
            if meant and any(meant == rival.target for rival in lesson.tie.goals):
                habit = self._after(occasion, habit, meant)
            elif habit and lesson.tie.usual:
                habit = habit.broken()
            self._keep(occasion, habit)

    def note_other(self, goal: Goal) -> None:
        """Just after a habit has chosen, to object or to ask for the other one is to correct it."""
        for lesson in [*self._lessons]:
            tie, (_, habit) = lesson.tie, _habit_for(lesson.tie.occasion, self._world)
            soon = self._world.now - lesson.at < _A_MOMENT
            last = lesson.undo is self._world.journal.last()
            rival = goal in tie.goals and goal != tie.usual
            if habit and tie.usual and soon and (rival or (last and goal.remark in _OBJECTIONS)):
                self._lessons.remove(lesson)
                self._keep(tie.occasion, habit.broken())

    def _after(self, occasion: Occasion, habit: Habit | None, target: Ids) -> Habit:
        if habit is None:
            return Habit(occasion, target)
        return habit.after(target, self._world.memory.index.habits.values())

    def _keep(self, occasion: Occasion, habit: Habit | None) -> None:
        """It holds even if the disk is full, which the command's own change then reports."""
        memory = self._world.memory
        key, kept = _habit_for(occasion, self._world)
        no_room = memory.is_full or len(memory.index.habits) >= _MOST_HABITS
        if habit != kept and not (key is None and no_room):
            with suppress(StoreError):
                memory.edit({memory.new_id() if key is None else key: habit}, anyway=True)
