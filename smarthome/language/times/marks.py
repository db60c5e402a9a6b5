"""What a grammar found in a phrase, and the names that it may give to it."""

from collections.abc import Container
from typing import NamedTuple

MARKS = frozenset({
    # The parts of a request
    "end", "condition", "cue", "now", "later", "earlier", "always", "standing", "bare", "bare_hour",
    # Lengths of time
    "delay", "before", "after", "count", "seconds", "extra", "vague",
    # Times of day and days
    "hour", "minute", "digital", "compact", "exact", "half", "period", "sun", "programme",
    "opening", "days", "weekday", "weekdays", "coming", "repeats", "once", "needs_day",
    # Conditions
    "as", "event", "negated", "state", "sensed", "alarm", "reading", "bound", "higher", "lower",
    "amount", "unit", "scale", "fahrenheit", "low", "full",
    "subject", "place", "pronoun", "any", "several",
})  # fmt: skip


class UnreadError(ValueError):
    """The words fit the grammar, but together they mean nothing that can be done."""


class Mark(NamedTuple):
    name: str
    """Empty for what a terminal read, until a mark around it gives it a name."""
    value: str = ""
    start: int = 0
    end: int = 0
    """In tokens."""
    inner: "tuple[Mark, ...]" = ()


class Marks:
    def __init__(self, marks: tuple[Mark, ...]) -> None:
        self._by_name: dict[str, list[Mark]] = {}
        for mark in marks:
            self._by_name.setdefault(mark.name, []).append(mark)

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def has_any(self, names: Container[str]) -> bool:
        return any(name in names for name in self._by_name)

    def all(self, *names: str) -> list[Mark]:
        return [mark for name in names for mark in self._by_name.get(name, ())]

    def one(self, *names: str) -> Mark | None:
        """A second one would have to be dropped, so it is refused."""
        marks = self.all(*names)
        require(len(marks) <= 1)
        return marks[0] if marks else None

    def value(self, name: str) -> str | None:
        """It may be said twice, but not differently."""
        values = {mark.value for mark in self.all(name)}
        require(len(values) <= 1)
        return values.pop() if values else None


def require(holds: object) -> None:
    if not holds:
        raise UnreadError
