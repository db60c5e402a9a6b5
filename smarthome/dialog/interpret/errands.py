"""What a request about timers, the agenda, teaching or the speaker refers to."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.agenda.instants import minute_of
from smarthome.dialog.effects import World
from smarthome.dialog.goals import Errand, Goal, Obstacle, Task
from smarthome.dialog.interpret.habit_talk import HABITS
from smarthome.dialog.interpret.meaning import Meaning, Meanings, impossible
from smarthome.dialog.interpret.times import said_time
from smarthome.house.actions import having
from smarthome.memory.taught import TaughtName, letters
from smarthome.messages import (
    TIMER_INTENTS,
    Act,
    Doubt,
    DoubtKind,
    Ids,
    Referent,
    UserAct,
    ValueKind,
)
from smarthome.timing import NOW, SOME_TIME, Timing

_TAKE_A_LENGTH = ("timer_start", "timer_add", "timer_reduce")
_MOST_CHOICES = 12
_FOR_A_TIMER = {
    **dict.fromkeys(("up", "turn_on", "agenda_move"), "timer_add"),
    "down": "timer_reduce",
    "ask_since": "timer_left",
}


def errand_meanings(act: UserAct, world: World) -> Meanings:
    assert act.intent
    devices = act.referent.devices or act.referent.among or frozenset()
    if act.intent in ("timer_cancel", "timer_left") and devices:  # "The timer on the fan".
        act = replace(act, intent="agenda_list" if act.intent == "timer_left" else "agenda_cancel")
    if act.intent == "agenda_cancel" and not devices and _names_a_timer(act.label, world):
        act = replace(act, intent="timer_cancel")
    errand = Errand(act.intent or "", act.label or "", devices=devices)
    if errand.intent in TIMER_INTENTS:
        return _timers(act, replace(errand, devices=frozenset()), world)
    if errand.intent.startswith("agenda_"):
        return _agenda(act, errand, world)
    if act.timing not in (None, NOW) and not errand.only_asks:
        return impossible(Obstacle("untimed", act.when or ""))
    return _OTHERS.get(errand.intent, _as_it_is)(act, errand, world)


def about_the_timer(act: UserAct, world: World) -> UserAct:
    """While a timer runs and nothing else was spoken of, "five more minutes" is for it."""
    intent = _FOR_A_TIMER.get(act.intent or "")
    if not intent or act.named or not world.memory.of(Timer):
        return act
    last = world.precedent and world.precedent.goal
    if last and not (last.errand and last.errand.intent in TIMER_INTENTS):
        return act
    if act.intent == "agenda_move" and not last and waiting(world):
        return act
    if intent == "timer_left":
        return UserAct(Act.QUESTION, intent)
    timing = act.timing
    only_a_length = timing and timing.seconds and (timing.bare or timing.end) and not timing.shift
    is_a_length = only_a_length and not (act.referent.devices or act.referent.near or act.value)
    return replace(act, act=Act.MANAGE, intent=intent, referent=Referent()) if is_a_length else act


def _names_a_timer(label: str | None, world: World) -> bool:
    timers = world.memory.of(Timer).values() if label else ()
    return any(letters(timer.label) == letters(label or "") for timer in timers)


def _meaning(errand: Errand, timing: Timing = NOW, doubt: Doubt | None = None) -> Meaning:
    return Meaning(Goal(Task.ERRAND, errand=errand, timing=timing), doubt=doubt)


def _as_it_is(act: UserAct, errand: Errand, world: World) -> Meanings:
    start = act.timing and act.timing.start
    if act.timing not in (None, NOW) and not (start and start.days == 0):
        return impossible(Obstacle("not_now", act.when or ""))
    return [_meaning(Errand(errand.intent))]


def _one_or_all(act: UserAct, errand: Errand, keys: list[int], timing: Timing = NOW) -> Meanings:
    if errand.only_asks or act.every:
        erases = (
            len(keys) > 1 and errand.intent in ("agenda_cancel", "forget") and not errand.devices
        )
        doubt = Doubt(DoubtKind.ERASES) if erases else None
        return [_meaning(replace(errand, records=tuple(keys)), timing, doubt)]
    if act.ordinal is not None and keys[act.ordinal :]:
        keys = keys[act.ordinal :][:1]
    if len(keys) > _MOST_CHOICES:
        return impossible(Obstacle("too_many", str(len(keys))))
    return [_meaning(Errand(errand.intent, records=(key,)), timing) for key in keys]


def _timers(act: UserAct, errand: Errand, world: World) -> Meanings:
    timing = NOW
    if errand.intent in _TAKE_A_LENGTH:
        timing = said_time(act, as_length=True) or SOME_TIME
        timing = SOME_TIME if timing == NOW or not timing.is_complete else timing
        if timing.seconds is None and timing != SOME_TIME:
            return impossible(Obstacle("untimed", act.when or ""))
    if errand.intent == "timer_start":
        return [_meaning(errand, timing)]
    timers = world.memory.of(Timer)
    length = act.timing.seconds if act.timing and timing == NOW else None
    keys = [
        key
        for key, timer in timers.items()
        if letters(errand.label) in letters(timer.label) and length in (None, timer.seconds)
    ]
    keys = [k for k in keys if letters(timers[k].label) == letters(errand.label) != ""] or keys
    fitting = {
        "timer_pause": [key for key in keys if timers[key].due],
        "timer_resume": [key for key in keys if timers[key].left is not None],
    }
    ringing = [key for key in keys if timers[key].is_ringing and not act.every]
    if errand.intent == "timer_cancel" and ringing:
        return [_meaning(replace(errand, records=tuple(ringing)))]
    if not keys:
        return impossible(Obstacle("no_timer", errand.label or (length and act.when) or ""))
    return _one_or_all(act, errand, fitting.get(errand.intent) or keys, timing)


def _agenda(act: UserAct, errand: Errand, world: World) -> Meanings:
    entries = waiting(world)
    moves = errand.intent == "agenda_move"
    fitting = {
        key: entry
        for key, entry in entries.items()
        if (not errand.label or _runs(entry, errand.label, world))
        and (moves or _is_for(entry, act.timing, world))
    }
    named = errand.devices
    keys = [key for key, e in fitting.items() if not named or named & e.devices(world.house)]
    keys = keys or [key for key, entry in fitting.items() if _waits_on(entry, named)]
    if not keys and errand.intent != "agenda_list":
        return impossible(Obstacle("not_scheduled", devices=errand.devices))
    unspecific = not (errand.devices or errand.label or act.every or errand.only_asks)
    made = [key for key in keys if world.precedent and key in world.precedent.made]
    if made and unspecific and act.ordinal is None:
        keys = made
    timing = (said_time(act, as_length=False) or SOME_TIME) if moves else NOW
    return _one_or_all(act, errand, keys, SOME_TIME if moves and timing == NOW else timing)


def waiting(world: World) -> dict[int, Entry | Ending]:
    """Soonest first, and then the triggers."""
    records = world.memory.records.items()
    entries = ((key, record) for key, record in records if isinstance(record, Entry | Ending))
    return dict(sorted(entries, key=lambda pair: (pair[1].due is None, pair[1].due or 0)))


def _waits_on(entry: Entry | Ending, devices: Ids) -> bool:
    """A rule is also known by what sets it off: "the window rule"."""
    condition = entry.condition if isinstance(entry, Entry) else None
    return condition is not None and bool(condition.devices & devices)


def _runs(entry: Entry | Ending, label: str, world: World) -> bool:
    scene = world.house.scenes.get(entry.scene or "") if isinstance(entry, Entry) else None
    return scene is not None and any(letters(label) in letters(name) for name in scene.all_names)


def _is_for(entry: Entry | Ending, timing: Timing | None, world: World) -> bool:
    """Whether "the one at seven", "tomorrow's" or "the daily one" fits it."""
    if timing is None:
        return True
    if timing.condition:
        condition = entry.condition if isinstance(entry, Entry) else None
        return bool(condition and condition.devices & timing.condition.devices)
    moment = timing.start or timing.end
    if moment is None or moment.delay is not None:
        return True
    repeat = entry.repeat if isinstance(entry, Entry) else None
    if entry.due is None:
        return moment == SOME_TIME.start
    day = datetime.fromtimestamp(entry.due).date()
    ahead = (day - datetime.fromtimestamp(world.now).date()).days
    weekdays = (repeat.weekdays or {*range(7)}) if repeat else {day.weekday()}
    sun = (
        [world.house.sun[moment.sun] + moment.offset]
        if moment.sun in world.house.sun and moment.sun
        else []
    )
    return (
        minute_of(entry.due) in ([*moment.minutes, *sun] or [minute_of(entry.due)])
        and moment.days in (None, ahead)
        and (not moment.weekdays or bool(moment.weekdays & weekdays))
        and (repeat is not None or not moment.repeats)
    )


def _presence(act: UserAct, errand: Errand, world: World) -> Meanings:
    value = act.value
    if value and value.kind is ValueKind.ROOM and value.content in world.house.rooms:
        return [_meaning(Errand(errand.intent, room=str(value.content)))]
    unknown = value.content if value and value.kind is ValueKind.UNKNOWN else ""
    return impossible(Obstacle("no_such_room", str(unknown)))


def _name(act: UserAct, errand: Errand, world: World) -> Meanings:
    if not errand.label or len(act.referent.devices or ()) != 1:
        return impossible(Obstacle("how_to_name"))
    return [_meaning(errand)]


def _scene(act: UserAct, errand: Errand, world: World) -> Meanings:
    """Of a room, its lights and blinds. With no room said, also what has just been set."""
    house, catalog = world.house, world.house.catalog
    if act.referent.devices and act.named:
        devices = act.referent.devices
    else:
        scope = errand.devices or house.in_rooms(filter(None, [world.listener]))
        travel = tuple(
            name for name, attribute in catalog.attributes.items() if attribute.is_travel
        )
        lately = frozenset() if errand.devices else world.journal.touched()
        devices = house.standing_for_rooms(scope) | having(house, scope, travel) | lately
        devices = frozenset(
            d for d in devices if not catalog.types[house.devices[d].type].only_by_name
        )
    devices = _unguarded(devices, world)
    if not (errand.label and devices):
        return impossible(Obstacle("how_to_save"))
    return [_meaning(replace(errand, devices=devices))]


def _unguarded(devices: Ids, world: World) -> Ids:
    house = world.house
    risky = tuple(name for name, a in house.catalog.attributes.items() if a.risky is not None)
    safe = devices - having(house, devices, risky)
    return frozenset(d for d in safe if not (house.devices[d].guarded or house.only_measures(d)))


def _forget(act: UserAct, errand: Errand, world: World) -> Meanings:
    taught, said = world.memory.index.taught, letters(errand.label)
    if errand.label == HABITS:
        return _habits(errand, world)
    if said:
        keys = [key for key, record in taught.items() if letters(record.label) == said]
        keys = keys or [
            k for k, r in taught.items() if letters(r.label) in said or said in letters(r.label)
        ]
    elif errand.devices:
        keys = [
            k for k, r in taught.items() if isinstance(r, TaughtName) and r.device in errand.devices
        ]
    else:
        keys = [*taught, *(world.memory.index.habits if act.every else ())]
    if not (keys or said) and _habits_with(errand.devices, world):
        return _habits(errand, world)
    if not keys:
        return impossible(Obstacle("not_taught", errand.label))
    sure = errand.devices or any(letters(taught[k].label) == said for k in keys if k in taught)
    meanings = _one_or_all(act, errand, keys)
    return meanings if sure else [replace(m, doubt=Doubt(DoubtKind.ERASES)) for m in meanings]


def _list_taught(act: UserAct, errand: Errand, world: World) -> Meanings:
    return _habits(errand, world) if errand.label == HABITS else _as_it_is(act, errand, world)


def _habits(errand: Errand, world: World) -> Meanings:
    if not (keys := _habits_with(errand.devices, world)):
        return impossible(Obstacle("no_habits"))
    doubt = None if errand.only_asks else Doubt(DoubtKind.ERASES)
    return [_meaning(Errand(errand.intent, records=keys), doubt=doubt)]


def _habits_with(devices: Ids, world: World) -> tuple[int, ...]:
    """Those that hold come first. With no devices, it is all of them."""
    habits = world.memory.index.habits
    keys = (k for k, habit in habits.items() if not devices or devices & habit.occasion.among)
    return tuple(sorted(keys, key=lambda key: not habits[key].holds))


_OTHERS: Mapping[str, Callable[[UserAct, Errand, World], Meanings]] = {
    "presence": _presence,
    "name": _name,
    "scene": _scene,
    "forget": _forget,
    "taught_list": _list_taught,
    "routine": lambda *_: impossible(Obstacle("how_to_teach")),
}
