"""The turns that the pane remembers, and which clause of which one is on show."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace

from smarthome.conversations.explain.chart import Bar, bars_of
from smarthome.house.model import House
from smarthome.messages import Deliberation, TurnRecord
from smarthome.simulation.bench.replayed import Fate, Replayed

MAX_TURNS = 200


@dataclass(frozen=True)
class PastTurn:
    number: int
    record: TurnRecord
    house: House
    """As it was then: its file may have been reloaded since."""
    listener: str
    bars: tuple[Bar, ...]
    misheard: bool
    """By the simulated noise."""


class History:
    def __init__(self) -> None:
        self.turns: deque[PastTurn] = deque(maxlen=MAX_TURNS)
        self.shown: PastTurn | None = None
        self.clause = 0
        self.replayed: Mapping[int, Replayed] = {}
        """What the sliders' numbers would have made of each turn, by its number."""

    @property
    def count(self) -> int:
        """The number of the latest turn. Numbers go on when old turns are forgotten."""
        return self.turns[-1].number if self.turns else 0

    @property
    def deliberation(self) -> Deliberation | None:
        if self.shown and self.shown.record.deliberations:
            return self.shown.record.deliberations[self.clause]
        return None

    def add(self, record: TurnRecord, house: House, listener: str, *, misheard: bool) -> None:
        number = self.count + 1
        bars = tuple(bars_of(number, record))
        self.turns.append(PastTurn(number, record, house, listener, bars, misheard))

    def bars(self, turn: PastTurn) -> list[Bar]:
        again = self.replayed.get(turn.number)
        marked = again is not None and again.fate is Fate.CHANGED
        return [replace(bar, marked=True) if marked else bar for bar in turn.bars]

    def find(self, number: int) -> PastTurn | None:
        return next((turn for turn in self.turns if turn.number == number), None)

    def show(self, turn: PastTurn, clause: int | None) -> None:
        """Without a clause, the last: that is the one that a question is about."""
        last = len(turn.bars) - 1
        self.shown, self.clause = turn, last if clause is None else min(max(clause, 0), last)
