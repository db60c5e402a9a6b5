"""Puts what the memory holds into words: the agenda, timers and what was taught."""

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.reply.wording import Wording
from smarthome.house.model import Step
from smarthome.memory.habits import Habit
from smarthome.memory.memory import Record
from smarthome.memory.taught import TaughtName
from smarthome.timing import Timing


def describe(record: Record, wording: Wording, now: float) -> str:
    say = wording.say
    if isinstance(record, Entry | Ending):
        return say("timed", goal=deed_of(record, wording), when=time_of(record, wording, now))
    if isinstance(record, Timer):
        what, length = timer_name(record, wording), wording.times.length(record.remaining(now))
        key = (
            "timer_left" if record.due else "timer_ringing" if record.is_ringing else "timer_paused"
        )
        return say(key, what=what, length=length)
    if isinstance(record, Habit):
        blanks = {"goal": usual_deed(record, wording), "count": record.run}
        when = say(f"habit_{record.occasion.part_of_day}")
        return say("habit_of" if record.holds else "habit_forming", when=when, **blanks)
    if isinstance(record, TaughtName):
        return say(
            "name_of", label=record.label, what=_present(frozenset({record.device}), wording)
        )
    if record.steps:
        return say("routine_of", label=record.label, what=_steps(record.steps, wording))
    return say("scene_of", label=record.label, what=_present(frozenset(record.sets), wording))


def name_of(record: Record, wording: Wording, now: float) -> str:
    """Short, for a sentence about it."""
    if isinstance(record, Timer):
        return timer_name(record, wording)
    if isinstance(record, Habit):
        when = wording.say(f"habit_{record.occasion.part_of_day}")
        return wording.say("habit_named", goal=usual_deed(record, wording), when=when)
    name = describe(record, wording, now) if isinstance(record, Entry | Ending) else record.label
    return f"“{name}”"


def usual_deed(habit: Habit, wording: Wording) -> str:
    action, what = habit.occasion.action, _present(habit.target, wording)
    if action not in wording.house.catalog.actions:
        return wording.say("something")
    return wording.action(Goal(Task.CONTROL, action=action), what=what)


def timer_name(timer: Timer, wording: Wording) -> str:
    key = "timer_named" if timer.label else "timer"
    return wording.say(key, label=timer.label, length=wording.times.length(timer.seconds))


def deed_of(entry: Entry | Ending, wording: Wording) -> str:
    if isinstance(entry, Ending):
        return wording.say("restore", goal=_present(frozenset(entry.restores), wording))
    if entry.scene:
        return wording.goal(Goal(Task.SCENE, value=entry.scene))
    return _steps(entry.steps, wording)


def time_of(entry: Entry | Ending, wording: Wording, now: float) -> str:
    if isinstance(entry, Ending):
        return wording.times.instant(entry.due, now)
    start = [wording.times.instant(entry.due, now)] if entry.due and not entry.repeat else []
    rest = wording.timing(Timing(entry.repeat, entry.end, entry.condition))
    return " ".join(filter(None, [*start, rest]))


def _steps(steps: tuple[Step, ...], wording: Wording) -> str:
    house = wording.house
    goals = (
        Goal(
            Task.CONTROL,
            None,
            step.target.intersection(house.devices) or None,
            step.action,
            step.argument,
        )
        for step in steps
        if house.knows(step)
    )
    return wording.listing([wording.action(goal) for goal in goals]) or wording.say("something")


def _present(devices: frozenset[str], wording: Wording) -> str:
    present = frozenset(devices & wording.house.devices.keys())
    return wording.devices(present) if present else wording.say("something")
