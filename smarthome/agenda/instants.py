"""Works out the instant that a moment stands for, on this machine's wall clock."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from dateutil.rrule import DAILY, rrule

from smarthome.house.backend import is_off
from smarthome.house.catalog import AttributeKind
from smarthome.house.model import House
from smarthome.messages import Settings
from smarthome.timing import Moment

MAX_DELAY = 366 * 24 * 3600
_DAY = 24 * 60
_SMALL_HOURS = 5 * 60
_DAYS_SEARCHED = 9


def instant(moment: Moment, now: float, house: House, state: Settings) -> float | None:
    """The first after `now`. None if there is none: "today at six", said at seven."""
    if moment.delay is not None:
        return now + moment.delay if 0 < moment.delay <= MAX_DELAY else None
    minutes = _minutes(moment, now, house, state)
    # A skipped hour runs an hour later. A repeated one runs the first time, unless it is asked
    # for during the second.
    clock = datetime.fromtimestamp(now)
    fold = 0 if moment.repeats else clock.fold
    instants = (
        (datetime.combine(day, time()) + timedelta(minutes=minute)).replace(fold=fold).timestamp()
        for day in _days(moment, clock.date())
        for minute in minutes
    )
    return min((due for due in instants if due > now), default=None)


def repetition(moment: Moment, first: float) -> Moment | None:
    """With the time of day settled as that of the first run."""
    if not moment.repeats:
        return None
    of_day = minute_of(first)
    nearest = sorted(moment.minutes, key=lambda minute: (of_day - minute) % _DAY)[:1]
    return replace(moment, minutes=tuple(nearest), days=None)


def next_run(repeat: Moment, last: float, after: float, house: House, state: Settings) -> float:
    """A sunset that has moved on by a minute is still that day's, and so does not come again.

    If the house no longer says when the sun sets or the programme ends, the last time stands.
    """
    after = max(after, last + 12 * 3600 * bool(repeat.sun))
    as_before = Moment(minutes=(minute_of(last),), weekdays=repeat.weekdays, repeats=True)
    due = instant(repeat, after, house, state) or instant(as_before, after, house, state)
    assert due
    return due


def minute_of(at: float) -> int:
    clock = datetime.fromtimestamp(at)
    return 60 * clock.hour + clock.minute


def _days(moment: Moment, today: date) -> Iterator[date]:
    first = datetime.combine(today + timedelta(days=moment.days or 0), time())
    if moment.days is not None and not (moment.repeats or moment.weekdays):
        return iter([first.date()])
    weekdays = sorted(moment.weekdays) or None
    return (day.date() for day in rrule(DAILY, first, byweekday=weekdays, count=_DAYS_SEARCHED))


def _minutes(moment: Moment, now: float, house: House, state: Settings) -> list[int]:
    if moment.sun:
        return [house.sun[moment.sun] + moment.offset] if house.sun else []
    if moment.programme is not None:
        return [end + moment.offset for end in _ends(moment.programme, now, house, state)]
    # "Tonight at one" is after midnight, and so is "tomorrow at midnight".
    one_day = moment.days is not None and not moment.repeats
    late = [m + _DAY for m in moment.minutes if m < _SMALL_HOURS and moment.days == 0]
    return [(m or _DAY * one_day) for m in moment.minutes] + late


def _ends(programme: str, now: float, house: House, state: Settings) -> list[int]:
    if programme:
        wanted = [(c, p) for c in house.channels.values() for p in c.guide if p.id == programme]
    else:
        keys = [n for n, a in house.catalog.attributes.items() if a.kind is AttributeKind.CHANNEL]
        running = (values for values in state.values() if not is_off(values))
        watched = {values[key] for values in running for key in keys if key in values}
        channels = [house.channels[str(c)] for c in watched] if len(watched) == 1 else []
        wanted = [(c, p) for c in channels if (p := c.showing(minute_of(now)))]
    return [c.guide[(c.guide.index(p) + 1) % len(c.guide)].start for c, p in wanted]
