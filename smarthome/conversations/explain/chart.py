"""Belief across turns: a column for each decision, divided among its goals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from smarthome.conversations.explain.decision import GOAL_COLORS, QUESTIONS, leading_goals, letter
from smarthome.conversations.explain.drawing import (
    Box,
    Color,
    Drawing,
    Measure,
    Polygon,
    Shape,
    Text,
    shortened,
)
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import percent
from smarthome.messages import Deliberation, Scored, SystemAct, TurnRecord

_SLOT = 66
_GAP = 12
_TOP = 5
_FOOT = 36
_SMALL = 10
_COLORS: tuple[Color, ...] = (*GOAL_COLORS, "muted")


class _Share(NamedTuple):
    top: float
    bottom: float
    color: Color
    label: str


@dataclass(frozen=True)
class Column:
    turn: int
    clause: int
    name: str
    goals: tuple[Scored[str], ...] = ()
    act: SystemAct = SystemAct.NONE


def columns_of(turn: int, record: TurnRecord) -> list[Column]:
    several = len(record.deliberations) > 1
    return [
        Column(
            turn,
            clause,
            f"{turn}.{clause + 1}" if several else str(turn),
            leading_goals(deliberation),
            _outcome(deliberation, record),
        )
        for clause, deliberation in enumerate(record.deliberations)
    ] or [Column(turn, 0, str(turn))]


def _outcome(deliberation: Deliberation, record: TurnRecord) -> SystemAct:
    """The best candidate, unless that was a question and the system gave up instead."""
    act = deliberation.candidates[0].act if deliberation.candidates else SystemAct.NONE
    asked = record.response.act in QUESTIONS and deliberation is record.deliberations[-1]
    return SystemAct.NONE if act in QUESTIONS and not asked else act


def _carried_over(before: Column, after: Column) -> bool:
    shared = {goal.item for goal in before.goals} & {goal.item for goal in after.goals}
    return before.act in QUESTIONS and bool(shared)


def describe(columns: Iterable[Column], words: Glossary) -> str:
    return "\n".join(
        f"{words.say('belief.turn', number=column.name)} · {words.term('outcome', column.act)}"
        + "".join(f"\n{percent(goal.p)} {goal.item}" for goal in column.goals)
        for column in columns
    )


class Chart:
    """As many columns as fit, among them the `current` one, whose goals are lettered throughout.

    With no current one, there are no letters, and a goal keeps its colour until it is settled.
    """

    def __init__(
        self,
        columns: Sequence[Column],
        current: int | None,
        size: tuple[float, float],
        words: Glossary,
    ) -> None:
        width, self._height = size
        self._slots = self.capacity(width)
        self._slot = width / self._slots
        # In pages from the end, so that the columns stay put while one after another is picked.
        end = len(columns) - (len(columns) - 1 - (current or 0)) // self._slots * self._slots
        self.shown = columns[max(0, end - self._slots) :][: self._slots]
        self._current = None if current is None else columns[current]
        self._words = words
        self._full = self._height - _TOP - _FOOT

    @staticmethod
    def capacity(width: float) -> int:
        return max(2, int(width // _SLOT))

    def column_at(self, x: float) -> Column | None:
        slot = int(x // self._slot)
        return self.shown[slot] if 0 <= slot < len(self.shown) else None

    def draw(self, measure: Measure) -> Drawing:
        shapes: list[Shape] = [
            Box(self._left(slot), _TOP, self._slot - _GAP, self._full, "line", 0.7, hollow=True)
            for slot in range(self._slots if self._current else len(self.shown))
        ]
        shapes.append(Box(0, _TOP + self._full, self._slots * self._slot, 1, "line"))
        for slot, (before, after) in enumerate(pairwise(self.shown)):
            if _carried_over(before, after):
                shapes += self._ribbons(slot, before, after)
        for slot, column in enumerate(self.shown):
            shapes += self._column(slot, column, measure)
        return Drawing(self._height, tuple(shapes))

    def _left(self, slot: int) -> float:
        return slot * self._slot + _GAP / 2

    def _rank(self, goal: Scored[str], column: Column) -> int:
        known = [goal.item for goal in (self._current or self._opening(column)).goals]
        return known.index(goal.item) if goal.item in known else len(GOAL_COLORS)

    def _opening(self, column: Column) -> Column:
        """The first of the questions that led to this column, or else itself."""
        index = self.shown.index(column)
        while index and _carried_over(self.shown[index - 1], self.shown[index]):
            index -= 1
        return self.shown[index]

    def _shares(self, column: Column) -> dict[str, _Share]:
        """By goal, stacked in the order of their letters."""
        shares, bottom = {}, _TOP + self._full
        for goal in sorted(column.goals, key=lambda goal: self._rank(goal, column)):
            rank, top = self._rank(goal, column), bottom - goal.p * self._full
            mark = letter(rank, self._words) if self._current else ""
            label = f"{mark} {percent(goal.p)}".strip()
            shares[goal.item], bottom = _Share(top, bottom, _COLORS[rank], label), top
        return shares

    def _ribbons(self, slot: int, before: Column, after: Column) -> Iterator[Shape]:
        right, later = self._left(slot + 1), self._shares(after)
        for goal, share in self._shares(before).items():
            if goal in later:
                start = (right - _GAP, share.bottom), (right - _GAP, share.top)
                end = (right, later[goal].top), (right, later[goal].bottom)
                yield Polygon((*start, *end), share.color, 0.18)

    def _column(self, slot: int, column: Column, measure: Measure) -> Iterator[Shape]:
        left, width, words = self._left(slot), self._slot - _GAP, self._words
        middle, current = left + width / 2, column == self._current
        for top, bottom, fill, label in self._shares(column).values():
            yield Box(left, top, width, max(1, bottom - top - 1), fill, 0.36)
            if bottom - top >= _SMALL + 2:
                yield Text(middle, (top + bottom) / 2, label, _SMALL)
        if current:
            yield Box(left - 4, 1, width + 8, self._height - 2, "text", 0.8, hollow=True)
        color: Color = "text" if current else "muted"
        outcome = shortened(words.term("outcome", column.act), width + 6, _SMALL, measure)
        yield Text(middle, self._height - 25, column.name, 11, color, bold=True)
        yield Text(middle, self._height - 11, outcome, _SMALL, color)
