"""Belief across turns: a bar for each decision, divided among its goals, which it names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from smarthome.conversations.explain.decision import GOAL_COLORS, QUESTIONS, leading_goals
from smarthome.conversations.explain.drawing import (
    Box,
    Color,
    Drawing,
    Measure,
    Shape,
    Text,
    shortened,
)
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import percent
from smarthome.messages import Deliberation, Scored, SystemAct, TurnRecord

PITCH = 20
_SIZE = 11
_NUMBER, _OUTCOME, _PAD = 28, 66, 5
_WORTH_NAMING = 0.1


@dataclass(frozen=True)
class Bar:
    turn: int
    clause: int
    name: str
    goals: tuple[Scored[str], ...] = ()
    act: SystemAct = SystemAct.NONE
    marked: bool = False
    """With the sliders' numbers, the turn would go otherwise."""


def bars_of(turn: int, record: TurnRecord) -> list[Bar]:
    several = len(record.deliberations) > 1
    return [
        Bar(
            turn,
            clause,
            f"{turn}.{clause + 1}" if several else str(turn),
            leading_goals(deliberation),
            _outcome(deliberation, record),
        )
        for clause, deliberation in enumerate(record.deliberations)
    ] or [Bar(turn, 0, str(turn))]


def _outcome(deliberation: Deliberation, record: TurnRecord) -> SystemAct:
    """The best candidate, unless that was a question and the system gave up instead."""
    act = deliberation.candidates[0].act if deliberation.candidates else SystemAct.NONE
    asked = record.response.act in QUESTIONS and deliberation is record.deliberations[-1]
    return SystemAct.NONE if act in QUESTIONS and not asked else act


def describe(bars: Iterable[Bar], words: Glossary) -> str:
    return "\n".join(
        f"{words.say('belief.turn', number=bar.name)} · {words.term('outcome', bar.act)}"
        + (f" · {words.say('bench.would_change')}" if bar.marked else "")
        + "".join(f"\n{percent(goal.p)} {goal.item}" for goal in bar.goals)
        for bar in bars
    )


def together(goals: Sequence[str], fits: Callable[[str], bool]) -> str:
    """What they share is said once, and is the first to go: "turn on … bedroom / study"."""
    parts = [goal.split() for goal in goals]
    if len(parts) < 2:
        return "".join(goals)
    head = _shared(parts)
    parts = [part[len(head) :] for part in parts]
    tail = _shared([part[::-1] for part in parts])[::-1]
    apart = " / ".join(" ".join(part[: len(part) - len(tail)]) for part in parts)
    text = " ".join([*head, apart, *tail])
    while head and not fits(text):
        head.pop()
        text = " ".join([*head, "…", apart, *tail])
    return text


def _shared(sentences: Sequence[Sequence[str]]) -> list[str]:
    """The words that all begin with, leaving each at least one."""
    places = zip(*(sentence[:-1] for sentence in sentences), strict=False)
    return [words[0] for words in takewhile(lambda words: len({*words}) == 1, places)]


class Chart:
    """At most `most` bars, among them the `current` one, whose goals keep their colours."""

    def __init__(
        self,
        bars: Sequence[Bar],
        words: Glossary,
        current: int | None = None,
        most: int | None = None,
    ) -> None:
        most = most or len(bars)
        # In pages from the end, so that the bars stay put while one after another is picked.
        end = len(bars) - (len(bars) - 1 - (current or 0)) // most * most
        self.shown = bars[max(0, end - most) :][:most]
        self._current = None if current is None else bars[current]
        self._words = words

    def bar_at(self, y: float) -> Bar | None:
        line = int(y // PITCH)
        return self.shown[line] if 0 <= line < len(self.shown) else None

    def draw(self, width: float, measure: Measure) -> Drawing:
        lines = (self._bar(line, width, measure) for line in range(len(self.shown)))
        return Drawing(PITCH * len(self.shown), tuple(shape for line in lines for shape in line))

    def _colors(self, line: int) -> list[Color]:
        """A goal keeps its colour from a question to the answer."""
        start = end = line
        while start and self._carries_on(start - 1):
            start -= 1
        while self._carries_on(end):
            end += 1
        thread = self.shown[start : end + 1]
        lead = self._current if self._current and self._current in thread else thread[0]
        known = dict(zip((goal.item for goal in lead.goals), GOAL_COLORS, strict=False))
        return [known.get(goal.item, "muted") for goal in self.shown[line].goals]

    def _carries_on(self, line: int) -> bool:
        before, after = self.shown[line], self.shown[line + 1 : line + 2]
        later = {goal.item for bar in after for goal in bar.goals}
        return before.act in QUESTIONS and any(goal.item in later for goal in before.goals)

    def _bar(self, line: int, width: float, measure: Measure) -> Iterator[Shape]:
        bar, top, full = self.shown[line], line * PITCH + 1, width - _NUMBER - _OUTCOME
        middle, left = top + PITCH / 2 - 1, float(_NUMBER)
        color: Color = "text" if bar == self._current else "muted"
        yield Text(_NUMBER / 2, middle, bar.name, _SIZE, color, bold=True)
        yield Box(left, top + 1, full, PITCH - 4, "muted", 0.07)
        for goal, fill in zip(bar.goals, self._colors(line), strict=True):
            yield Box(left, top + 1, max(1, goal.p * full - 1), PITCH - 4, fill, 0.22)
            left += goal.p * full
        if named := [*bar.goals[:1], *(g for g in bar.goals[1:] if g.p >= _WORTH_NAMING)]:
            shares = " / ".join(percent(goal.p) for goal in named)
            taken = measure(shares, _SIZE)
            room = full - taken - 3 * _PAD
            goals = together([g.item for g in named], lambda text: measure(text, _SIZE) <= room)
            goals = shortened(goals, room, _SIZE, measure)
            yield Text(_NUMBER + _PAD, middle, goals, _SIZE, from_left=True)
            yield Text(_NUMBER + full - _PAD - taken / 2, middle, shares, _SIZE)
        outcome = "≠ " * bar.marked + self._words.term("outcome", bar.act)
        outcome = shortened(outcome, _OUTCOME - _PAD - 1, _SIZE, measure)
        color = "warning" if bar.marked else color
        yield Text(width - _OUTCOME + _PAD, middle, outcome, _SIZE, color, from_left=True)
        if bar == self._current:
            yield Box(0, top - 1, width, PITCH, "text", 0.6, hollow=True)
