"""Puts lengths of time, instants and moments into words."""

from dataclasses import dataclass
from datetime import datetime

from smarthome.agenda.instants import minute_of
from smarthome.dialog.reply.phrasebook import Phrasebook
from smarthome.house.model import House
from smarthome.timing import HALF_DAY, Moment

_UNITS = (("day", 24 * 3600), ("hour", 3600), ("minute", 60), ("second", 1))
_WORKING_DAYS, _WEEKEND = frozenset(range(5)), frozenset({5, 6})
_WEEK = 7


@dataclass(frozen=True)
class TimeWording:
    book: Phrasebook
    house: House
    lang: str

    def length(self, seconds: float) -> str:
        """The two largest units, or three if the last is of seconds that were asked for."""
        left, parts = round(seconds), []
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count:
                parts.append(self.book.say(unit if count == 1 else f"{unit}s", count=count))
        return " ".join(parts[:3]) or self.book.say("seconds", count=0)

    def rough_length(self, seconds: float) -> str:
        if seconds < 1:
            return self.book.say("a_moment")
        size = 3600 if seconds >= 24 * 3600 else 60 if seconds >= 60 else 1
        return self.length(seconds // size * size)

    def clock(self, minute: int, half_known: bool = True) -> str:
        hour, past = divmod(minute % (2 * HALF_DAY), 60)
        key = ("pm" if hour >= 12 else "am") if half_known else "either_half"
        return self.book.say(
            key if past else f"{key}_sharp", hour=hour % 12 or 12, minute=f"{past:02}"
        )

    def instant(self, at: float, now: float, preposition: str = "at") -> str:
        """With the day, unless it is today."""
        time, day = self.clock(minute_of(at)), datetime.fromtimestamp(at)
        ahead = (day.date() - datetime.fromtimestamp(now).date()).days
        if ahead:
            key = "tomorrow" if ahead == 1 else "on_day" if 0 < ahead < _WEEK else "on_date"
            time = self.dated(key, day, time=time)
        return self.book.say(preposition, time=time)

    def dated(self, key: str, day: datetime, **blanks: object) -> str:
        weekday, month = self.book.weekdays[day.weekday()], self.book.months[day.month - 1]
        return self.book.say(key, weekday=weekday, month=month, day=day.day, **blanks)

    def moment(self, moment: Moment, ends: bool = False) -> str:
        """As it was said, before any instant is worked out."""
        say = self.book.say
        if moment.delay is not None:
            return say("for_length" if ends else "in_length", length=self.length(moment.delay))
        time = self._time_of_day(moment)
        if moment.repeats:
            return self._repeating(moment, say("at", time=time))
        if moment.weekdays:
            time = say("on_day", weekday=self._days(moment), time=time)
        elif moment.days == 1:
            time = say("tomorrow", time=time)
        return say("until" if ends else "at", time=time)

    def _time_of_day(self, moment: Moment) -> str:
        say = self.book.say
        if moment.minutes:
            return self.clock(moment.minutes[0], half_known=len(moment.minutes) == 1)
        if moment.sun:
            event = say(moment.sun)
        elif moment.programme is not None:
            guide = (p for channel in self.house.channels.values() for p in channel.guide)
            title = next((p.name(self.lang) for p in guide if p.id == moment.programme), None)
            event = say("programme_ends", what=title or say("this_programme"))
        else:
            return say("unknown_setting")
        if not moment.offset:
            return event
        key = "after_sun" if moment.offset > 0 else "before_sun"
        return say(key, time=event, minute=self.length(60 * abs(moment.offset)))

    def _repeating(self, moment: Moment, time: str) -> str:
        if len(moment.weekdays) in (0, _WEEK):
            return self.book.say("every_day", time=time)
        return self.book.say("on_days", weekday=self._days(moment), time=time)

    def _days(self, moment: Moment) -> str:
        groups = {_WORKING_DAYS: "weekdays", _WEEKEND: "weekends"}
        if key := groups.get(moment.weekdays):
            return self.book.say(key)
        return ", ".join(self.book.weekdays[day] for day in sorted(moment.weekdays))
