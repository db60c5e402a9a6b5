"""Gives a command's meanings the time or the condition that came with it."""

from dataclasses import replace

from smarthome.dialog.effects import World
from smarthome.dialog.goals import Goal, Obstacle, Task
from smarthome.dialog.interpret.meaning import Meaning, Meanings, impossible
from smarthome.house.actions import having
from smarthome.messages import UserAct, ValueKind
from smarthome.timing import HALF_DAY, NOW, Condition, Moment, Timing

_LAST_HOUR = 23


def timed(meanings: Meanings, timing: Timing | None, world: World, words: str | None) -> Meanings:
    """Whatever cannot wait is declined: nothing that was said for later is done now."""
    if timing is None or timing == NOW:
        return meanings
    return [
        _timed(meaning, sense, world, words or "")
        for meaning in meanings
        for sense in _senses(timing, meaning.goal, world)
    ]


def _senses(timing: Timing, goal: Goal, world: World) -> list[Timing]:
    """A bare length is how long something is to run. For anything else it is asked about."""
    if not timing.bare:
        return [timing]
    delay = replace(timing, bare=False)
    length = replace(delay, start=None, end=timing.start)
    if goal.task is not Task.CONTROL or goal.action is None:
        return [delay]
    action = world.house.catalog.actions[goal.action]
    return [length] if action.starts or action.sets else [delay, length]


def _timed(meaning: Meaning, timing: Timing, world: World, words: str) -> Meaning:
    goal = meaning.goal
    if goal.task in (Task.IMPOSSIBLE, Task.TALK):
        wish = goal.obstacle and goal.obstacle.wish
        if goal.obstacle and wish:
            obstacle = replace(goal.obstacle, wish=replace(wish, timing=timing))
            return replace(meaning, goal=replace(goal, obstacle=obstacle))
        return meaning
    if not (
        words or timing.unread or goal.commands or (goal.task is Task.SCENE and not timing.cue)
    ):
        return meaning  # The time is an earlier request's.
    if goal.task is Task.REPAIR:
        goal, timing = replace(goal, task=Task.CONTROL), replace(timing, amends=True)
    if timing.unread or timing.shift or goal.task not in (Task.CONTROL, Task.SCHEDULE, Task.SCENE):
        return impossible(Obstacle("untimed", timing.unread or words))[0]
    if timing.condition:
        condition = _settled(timing.condition, goal, world, words)
        if isinstance(condition, Obstacle):
            return impossible(condition)[0]
        timing = replace(timing, condition=condition)
    if timing.cue is not None and not timing.said:
        timing = replace(timing, said=f"{world.now} {world.turn}")
    return replace(meaning, goal=goal.at(timing))


def _settled(condition: Condition, goal: Goal, world: World, words: str) -> Condition | Obstacle:
    """In "if it's on" it is the command's own device, and "the window" is this room's."""
    house = world.house
    about = tuple(test.attribute for test in condition.tests)
    devices = having(house, condition.devices or goal.target or frozenset(), about)
    if condition.one and len(devices) > 1:
        rooms = house.rooms_of(goal.target or ())
        nearby = devices & house.in_rooms(filter(None, [world.listener]))
        beside = devices & house.in_rooms(rooms) if len(rooms) == 1 else frozenset()
        if len(likely := nearby | beside) != 1:
            return Obstacle("which_sensor", words, devices)
        devices = likely
    if not devices:
        return Obstacle("untimed", words)
    tests = tuple(test for test in condition.tests if having(house, devices, (test.attribute,)))
    return Condition(condition.mode, devices, tests)


def said_time(act: UserAct, as_length: bool) -> Timing | None:
    """Where a time is expected, a bare "seven" is an hour, or a number of minutes."""
    value = act.value
    if act.timing is not None:
        return replace(act.timing, bare=False)
    if not value or value.kind is not ValueKind.NUMBER or value.unit or act.relative:
        return None
    number = float(value.content)
    if as_length:
        return Timing(Moment(delay=60 * number))
    if number != int(number) or not 0 <= number <= _LAST_HOUR:
        return None
    minute = 60 * int(number)
    either = 0 < minute <= HALF_DAY
    return Timing(
        Moment(minutes=(minute % HALF_DAY, minute % HALF_DAY + HALF_DAY) if either else (minute,))
    )


def another_delay(act: UserAct, earlier: Timing | None) -> Timing | None:
    """After "in two hours", "make it three" is in hours too."""
    delay = earlier.start.delay if earlier and earlier.start else None
    minutes = None if act.timing else said_time(act, as_length=True)
    if not (delay and minutes and minutes.seconds):
        return None
    unit = next(unit for unit in (3600, 60, 1) if unit == 1 or delay % unit == 0)
    return Timing(Moment(delay=minutes.seconds / 60 * unit))
