"""Makes a moment of the marks that a time phrase left, unless they contradict each other."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from smarthome.language.times.marks import Mark, Marks, require
from smarthome.timing import HALF_DAY, Moment

_DAY = 2 * HALF_DAY
_WEEK = 7
_SMALL_HOURS = 5 * 60
"""Until then, the agenda takes today's times for the coming night's."""
_ANCHORS = ("delay", "hour", "digital", "compact", "sun", "programme", "opening")
_QUALIFIERS = frozenset({"half", "period", "days", "weekday", "weekdays", "repeats"})


def moment_of(
    marks: Marks, programmes: Callable[[str], Sequence[tuple[str, int]]]
) -> Moment | None:
    """None if the marks say nothing of a time. Raises UnreadError.

    `programmes` gives the id and the start of each showing of a title.
    """
    anchor = marks.one(*_ANCHORS)
    if anchor is None and not marks.has_any(_QUALIFIERS):
        return None
    days = _days(marks)
    if anchor is None:
        return replace(days, half=_half(marks))
    if anchor.name == "delay":
        require(not marks.has_any(_QUALIFIERS))
        return Moment(delay=_seconds(anchor))
    if anchor.name == "sun":
        rises = anchor.value == "rises"
        require(_half(marks) in (None, int(not rises)))
        return replace(days, sun="rises" if rises else "sets", offset=_offset(marks))
    if anchor.name == "programme":
        titles = {title for title, _ in programmes(anchor.value)} if anchor.value else {""}
        require(len(titles) == 1 and (anchor.value or days in (Moment(), Moment(days=0))))
        return replace(days, programme=titles.pop(), offset=_offset(marks))
    if anchor.name == "opening":
        starts = {(start + _offset(marks)) % _DAY for _, start in programmes(anchor.value)}
        return replace(days, minutes=tuple(sorted(starts)))
    require("needs_day" not in marks or marks.has_any(_QUALIFIERS))
    return _on_its_day(days, _minutes(anchor, marks), coming="coming" in marks)


def settled(start: Moment, end: Moment) -> tuple[Moment, Moment]:
    """In "from 9 to 11 tomorrow night", the day and the half of the day are the start's too."""
    if len(start.minutes) > 1 and len(end.minutes) == 1:
        nearest = min(start.minutes, key=lambda minute: (end.minutes[0] - minute - 1) % _DAY)
        start = replace(start, minutes=(nearest,))
    if end.days is None and not end.weekdays:
        return start, end
    require(start.minutes and end.minutes and not (start.weekdays or start.repeats))
    if start.minutes[0] < end.minutes[0]:
        require(start.days is None or (start.days == end.days and not end.weekdays))
        start = replace(start, days=end.days, weekdays=end.weekdays)
    else:  # It runs past midnight.
        require(not (start.days or end.weekdays) and end.days in (0, 1))
    return start, Moment(minutes=end.minutes)


def _seconds(length: Mark) -> float | None:
    """None for "a few minutes"."""
    total, count, unit = 0.0, 0.0, float("inf")
    for mark in length.inner:
        if mark.name == "vague":
            return None
        if mark.name == "count":
            require(float(mark.value) >= 0)
            count += float(mark.value)
        elif mark.name == "seconds":
            require(float(mark.value) < unit)
            unit = float(mark.value)
            total, count = total + count * unit, 0
        elif mark.name == "extra":
            total += float(mark.value) * unit
    require(total > 0)
    return total


def _offset(marks: Marks) -> int:
    if not (mark := marks.one("before", "after")):
        return 0
    minutes, seconds = divmod(_seconds(mark) or 0, 60)
    require(0 < minutes <= HALF_DAY and not seconds)
    return int(minutes) if mark.name == "after" else -int(minutes)


def _days(marks: Marks) -> Moment:
    days, repeats = marks.value("days"), "repeats" in marks
    listed = marks.all("weekday", "weekdays")
    # "On Monday and Friday" is two commands, and a moment is only one.
    require(repeats or len(listed) + (days is not None) <= 1)
    require(not (repeats and "once" in marks))
    weekdays = frozenset(day for mark in listed for day in _weekdays(mark))
    return Moment(days=None if days is None else int(days), weekdays=weekdays, repeats=repeats)


def _weekdays(mark: Mark) -> list[int]:
    if mark.name == "weekday":
        return [*map(int, mark.value.split())]
    first, last = (int(day.value) for day in mark.inner if day.name == "weekday")
    # "From Friday to Monday" is a time away, and no part of a week.
    require(first < last or first == _WEEK - 1)
    return [(first + n) % _WEEK for n in range((last - first) % _WEEK + 1)]


def _period(marks: Marks) -> range | None:
    """In minutes. A night's go on past midnight."""
    periods = [[60 * int(hour) for hour in mark.value.split()] for mark in marks.all("period")]
    if not periods:
        return None
    shared = range(max(first for first, _ in periods), min(last for _, last in periods))
    require(shared)
    return shared


def _half(marks: Marks) -> Literal[0, 1] | None:
    halves = {int(mark.value) for mark in marks.all("half")}
    if period := _period(marks):
        halves.add(int(period.stop > HALF_DAY))
    require(len(halves) <= 1)
    return None if not halves else 1 if halves.pop() else 0


def _hour_and_minute(clock: Mark, marks: Marks) -> tuple[str, int]:
    if clock.name == "digital":
        hour, minute = re.split("[:.]", clock.value)
    elif clock.name == "compact":
        hour, minute = clock.value[:-2], clock.value[-2:]
    else:
        hour, minute = clock.value, marks.value("minute") or "0"
    require(hour.isdecimal() and minute.isdecimal() and int(hour) <= 24 and int(minute) < 60)
    return hour, int(minute)


def _minutes(clock: Mark, marks: Marks) -> list[int]:
    """After the midnight that begins the day named, so that a night's small hours exceed a day."""
    spelt, minute = _hour_and_minute(clock, marks)
    half, period, offset = marks.value("half"), _period(marks), _offset(marks)
    hour = int(spelt)
    padded = spelt.startswith("0") and half is None and period is None
    exact = "exact" in marks or padded or not 0 < hour <= 12
    hours = (hour, hour + 24) if exact else (hour % 12, hour % 12 + 12, hour % 12 + 24)
    times = [60 * hour + minute for hour in hours]
    times = [time for time in times if time in (period or range(max(_DAY, times[0] + 1)))]
    if half is not None:
        require(hour != 12 or offset >= 0)  # "Ten to twelve pm" is said of both.
        times = [time for time in times if time % _DAY // HALF_DAY == int(half)]
    require(times)
    if len(times) > 1:
        return sorted((time + offset) % _DAY for time in times)
    require(times[0] + offset >= 0)
    return [times[0] + offset]


def _on_its_day(days: Moment, minutes: list[int], *, coming: bool) -> Moment:
    """Friday night at one is on Saturday. To the agenda, a numbered day's midnight is its end."""
    ahead = 1 if coming else days.days
    if len(minutes) > 1:
        return replace(days, minutes=tuple(minutes), days=ahead)
    carry, minute = divmod(minutes[0], _DAY)
    if ahead is not None and not (minute or days.repeats):
        carry -= 1
    if ahead == 0:
        require(carry <= 0 or minute < _SMALL_HOURS)
    elif ahead is not None:
        ahead += carry
    weekdays = frozenset((day + carry) % _WEEK for day in days.weekdays)
    return replace(days, minutes=(minute,), days=ahead, weekdays=weekdays)
