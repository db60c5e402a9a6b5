"""Sees to timers, the clock, the agenda, teaching and where the speaker is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.agenda.instants import MAX_DELAY, instant, minute_of, repetition
from smarthome.dialog.effects import Precedent, World
from smarthome.dialog.execute.scheduling import why_never
from smarthome.dialog.goals import Errand, Goal
from smarthome.dialog.reply.records import describe
from smarthome.dialog.reply.wording import Mood, Wording, sentences
from smarthome.house.settings import setting_of
from smarthome.memory.habits import holding
from smarthome.memory.memory import Edits, Record
from smarthome.memory.taught import TaughtName, TaughtScene, letters
from smarthome.messages import Response, SystemAct
from smarthome.timing import HALF_DAY, NOW, Moment, Timing

_MOST_LISTED = 8


def see_to(goal: Goal, world: World, wording: Wording) -> Response:
    assert goal.errand
    errand = replace(
        goal.errand, records=tuple(k for k in goal.errand.records if k in world.memory.records)
    )
    world.precedent = Precedent(goal, made=errand.records)
    if goal.errand.records and not errand.records and errand.intent != "timer_start":
        return _declined(wording.say("not_scheduled"))
    return _HANDLERS[errand.intent](_Job(goal, errand, goal.timing or NOW, world, wording))


def _declined(reason: str) -> Response:
    return Response(SystemAct.DECLINE, sentences(reason))


@dataclass(frozen=True)
class _Job:
    goal: Goal
    errand: Errand
    timing: Timing
    world: World
    wording: Wording

    @property
    def timers(self) -> dict[int, Timer]:
        return {
            k: timer for k, timer in self.world.memory.of(Timer).items() if k in self.errand.records
        }

    def done(self, edits: Edits, act: SystemAct = SystemAct.NONE, show: bool = False) -> Response:
        """`show` adds how the records stand afterwards."""
        world, wording = self.world, self.wording
        if world.memory.is_full and any(key not in world.memory.records for key in edits):
            return _declined(wording.say("memory_full"))
        said = wording.errand(self.errand, self.timing, Mood.DONE)
        world.remember(edits)
        kept = {key: record for key, record in edits.items() if record}
        world.precedent = Precedent(self.goal, made=tuple(kept))
        after = [describe(record, wording, world.now) for record in kept.values()] if show else []
        return Response(act, sentences(said, *after[:_MOST_LISTED]))

    def listing(self, records: list[Record], heading: str, nothing: str) -> Response:
        wording = self.wording
        items = [describe(record, wording, self.world.now) for record in records[:_MOST_LISTED]]
        if len(records) > _MOST_LISTED:
            items.append(wording.say("and_more", count=len(records) - _MOST_LISTED))
        said = wording.say(heading, what="; ".join(items)) if items else wording.say(nothing)
        return Response(SystemAct.INFORM, sentences(said))


def _start_timer(job: _Job) -> Response:
    """With a record, it corrects the timer that was just set."""
    seconds, world = job.timing.seconds or 0, job.world
    if not 0 < seconds <= MAX_DELAY:
        return _declined(job.wording.say("too_far"))
    key = job.errand.records[0] if job.errand.records else world.memory.new_id()
    return job.done(
        {key: Timer(job.errand.label, seconds, world.now + seconds)}, SystemAct.SCHEDULE
    )


def _change_timers(job: _Job) -> Response:
    now, intent = job.world.now, job.errand.intent
    more = {"timer_add": 1, "timer_reduce": -1}.get(intent, 0) * (job.timing.seconds or 0)
    edits = {}
    for key, timer in job.timers.items():
        left = timer.remaining(now) + more
        if not 0 < left <= MAX_DELAY:
            return Response(
                SystemAct.DECLINE,
                sentences(describe(timer, job.wording, now), job.wording.say("dropped")),
            )
        paused = intent == "timer_pause" or (timer.left is not None and intent != "timer_resume")
        edits[key] = replace(
            timer, due=None if paused else now + left, left=left if paused else None
        )
    return job.done(edits, SystemAct.SCHEDULE if more else SystemAct.NONE, show=True)


def _time_left(job: _Job) -> Response:
    said = [describe(timer, job.wording, job.world.now) for timer in job.timers.values()]
    return Response(SystemAct.INFORM, sentences(*said[:_MOST_LISTED]))


def _remove(job: _Job) -> Response:
    return job.done(dict.fromkeys(job.errand.records))


def _move(job: _Job) -> Response:
    world, edits = job.world, {}
    moment = job.timing.start or job.timing.end
    for key in job.errand.records:
        entry = world.memory.records[key]
        if not (isinstance(entry, Entry | Ending) and entry.due and moment):
            return _declined(job.wording.say("not_scheduled"))
        if (moved := _moved(entry, entry.due, moment, job)) is None:
            return _declined(job.wording.say(why_never(moment, world)))
        edits[key] = moved
    return job.done(edits, SystemAct.SCHEDULE, show=True)


def _moved(entry: Entry | Ending, due: float, moment: Moment, job: _Job) -> Entry | Ending | None:
    """It keeps its day and its days of repeating, and the half of the day that is nearer."""
    world, repeat = job.world, entry.repeat if isinstance(entry, Entry) else None
    if job.timing.shift and moment.delay:
        new: float | None = due + job.timing.shift * moment.delay
        moment = replace(repeat or Moment(), minutes=(minute_of(new or due),), sun=None, offset=0)
    else:
        day = 2 * HALF_DAY
        nearest = sorted(
            moment.minutes,
            key=lambda m: min((m - minute_of(due)) % day, (minute_of(due) - m) % day),
        )
        ahead = (datetime.fromtimestamp(due).date() - datetime.fromtimestamp(world.now).date()).days
        moment = (repeat or Moment(days=ahead or None)).amended(
            replace(moment, minutes=tuple(nearest[:1]))
        )
        new = instant(moment, world.now, world.house, world.backend.state())
    if new is None or new <= world.now:
        return None
    if isinstance(entry, Ending):
        return replace(entry, due=new)
    return replace(entry, due=new, repeat=repetition(moment, new) or repeat)


def _list_agenda(job: _Job) -> Response:
    records = job.world.memory.records
    timers = [] if job.errand.devices else list(job.world.memory.of(Timer).values())
    return job.listing(
        [*(records[key] for key in job.errand.records), *timers], "agenda", "nothing_scheduled"
    )


def _list_taught(job: _Job) -> Response:
    house, wording = job.world.house, job.wording
    if asked_for := [job.world.memory.records[key] for key in job.errand.records]:
        return job.listing(asked_for, "taught", "nothing_taught")
    taught = list[Record](job.world.memory.index.taught.values())
    own = {record.id for record in taught if isinstance(record, TaughtScene)}
    filed = [
        TaughtScene(s.name(wording.lang), s.sets) for s in house.scenes.values() if s.id not in own
    ]
    habits = holding(job.world.memory.index.habits).values()
    return job.listing([*taught, *habits, *filed], "taught", "nothing_taught")


def _teach(job: _Job) -> Response:
    """It takes the place of whatever was taught under that name before."""
    world, label, devices = job.world, job.errand.label, job.errand.devices
    record: Record = TaughtName(label, min(devices))
    if job.errand.intent == "scene":
        state = world.backend.state()
        answering = filter(world.backend.responds, devices)
        record = TaughtScene(
            label, {d: dict(s) for d in answering if (s := setting_of(world.house, state, d))}
        )
    same = [
        key
        for key, other in world.memory.index.taught.items()
        if letters(other.label) == letters(label)
    ]
    return job.done({**dict.fromkeys(same), world.memory.new_id(): record})


def _move_listener(job: _Job) -> Response:
    job.world.listener, job.world.precedent = job.errand.room, None
    return _say_so(job)


def _stop_listening(job: _Job) -> Response:
    if not job.world.hands_free:
        return _declined(job.wording.say("not_hands_free"))
    job.world.hands_free, job.world.precedent = False, None
    return _say_so(job)


def _say_so(job: _Job) -> Response:
    return Response(SystemAct.NONE, sentences(job.wording.errand(job.errand, None, Mood.DONE)))


def _tell_time(job: _Job) -> Response:
    times, now = job.wording.times, job.world.now
    key = "time_is" if job.errand.intent == "ask_time" else "date"
    said = times.dated(key, datetime.fromtimestamp(now), time=times.clock(minute_of(now)))
    return Response(SystemAct.INFORM, sentences(said))


_HANDLERS: Mapping[str, Callable[[_Job], Response]] = {
    "timer_start": _start_timer,
    **dict.fromkeys(("timer_pause", "timer_resume", "timer_add", "timer_reduce"), _change_timers),
    **dict.fromkeys(("timer_cancel", "agenda_cancel", "forget"), _remove),
    **dict.fromkeys(("name", "scene"), _teach),
    **dict.fromkeys(("ask_time", "ask_date"), _tell_time),
    "timer_left": _time_left,
    "agenda_move": _move,
    "agenda_list": _list_agenda,
    "taught_list": _list_taught,
    "presence": _move_listener,
    "stop_listening": _stop_listening,
}
