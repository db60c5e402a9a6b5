"""When a request is for, as it was said. The agenda works out the instants."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

HALF_DAY = 12 * 60
Sun: TypeAlias = Literal["rises", "sets"]
Comparison: TypeAlias = Literal["is", "above", "below", "at_least", "at_most"]


@dataclass(frozen=True)
class Moment:
    """At most one of `delay`, `minutes`, `sun` and `programme` is given."""

    delay: float | None = None
    """In seconds."""
    minutes: tuple[int, ...] = ()
    """After midnight. "At nine" has two, of which the next is meant."""
    sun: Sun | None = None
    programme: str | None = None
    """The end of this programme; if empty, of whatever is being watched."""
    offset: int = 0
    """Minutes after the sun rises or sets, or the programme ends."""
    half: Literal[0, 1] | None = None
    """Morning or evening, where the hour is yet to be said."""
    days: int | None = None
    """From today: "tomorrow" is 1."""
    weekdays: frozenset[int] = frozenset()
    """Monday is 0."""
    repeats: bool = False

    @property
    def is_complete(self) -> bool:
        return bool(self.minutes or self.sun) or (self.delay, self.programme) != (None, None)

    def amended(self, new: "Moment") -> "Moment":
        """After "tomorrow morning", "at seven" is still tomorrow and still in the morning."""
        if new.delay is not None or new.programme is not None:
            return new
        if not new.is_complete and self.delay is None:
            new = replace(new, minutes=self.minutes, sun=self.sun, offset=self.offset)
            if new.half is not None:
                hours = (minute % HALF_DAY + new.half * HALF_DAY for minute in self.minutes[:1])
                new = replace(new, minutes=tuple(hours))
        half = self.minutes[0] // HALF_DAY if len(self.minutes) == 1 else self.half
        minutes = tuple(m for m in new.minutes if m // HALF_DAY == half) or new.minutes
        if new.days is None and not new.weekdays:
            new = replace(new, days=self.days, weekdays=self.weekdays)
        return replace(new, minutes=minutes, repeats=new.repeats or self.repeats)


@dataclass(frozen=True)
class Test:
    """A value that an attribute has, or a bound that it has crossed."""

    attribute: str
    value: bool | int | float | str
    comparison: Comparison = "is"


@dataclass(frozen=True)
class Condition:
    """It holds if any of the devices passes any of the tests."""

    mode: Literal["if", "when", "whenever"]
    devices: frozenset[str]
    tests: tuple[Test, ...]
    one: bool = False
    """Only one of the devices is meant, and the words do not say which."""


@dataclass(frozen=True)
class Timing:
    start: Moment | None = None
    end: Moment | None = None
    """Of a "for" or an "until". Its delay counts from the start."""
    condition: Condition | None = None
    cue: str | None = None
    """The words that are to run it: "when I say bedtime"."""
    unread: str = ""
    """Words that are no time, or nothing that the house can sense."""
    shift: int = 0
    """1 if the delay puts something off, and -1 if it brings it forward."""
    bare: bool = False
    """The delay came with no "in" or "for", so it may as well be how long."""
    amends: bool = False
    """It takes the place of the last request."""
    said: str = ""
    """Tells sentences apart, so that the commands of one make one routine."""

    @property
    def is_complete(self) -> bool:
        return all(moment.is_complete for moment in (self.start, self.end) if moment)

    @property
    def waits(self) -> bool:
        """Nothing is done now."""
        trigger = self.condition is not None and self.condition.mode != "if"
        return bool(self.start or self.cue or trigger)

    @property
    def seconds(self) -> float | None:
        """If it is just a length of time, as a timer's is."""
        moments = [moment for moment in (self.start, self.end) if moment]
        return moments[0].delay if len(moments) == 1 and not self.condition else None

    def amended(self, new: "Timing") -> "Timing":
        if self.end and not (self.waits or new.end or new.condition) and new.start:
            return replace(self, end=self.end.amended(new.start))  # "No, ten minutes."
        start = self.start.amended(new.start) if self.start and new.start else new.start
        end = self.end.amended(new.end) if self.end and new.end else new.end or self.end
        if start or new.condition:
            return Timing(start, end, new.condition)
        return replace(self, end=end)


NOW = Timing()
SOME_TIME = Timing(start=Moment())
"""As in "later", which has to be asked about."""
