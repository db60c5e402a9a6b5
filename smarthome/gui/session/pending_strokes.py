"""Strokes that have not been sent yet: they wait for another stroke, or for words."""

import math
from itertools import pairwise, takewhile

from smarthome.limits import MAX_STROKES
from smarthome.messages import Stroke

_PAUSE_MS = 700  # time to reach the talk key, or to draw breath
_HALF_CROSS_MS = 1200  # people take up to a second between the two lines of a cross
_STRAIGHT = 0.8
_SHORTEST_LINE_METRES = 0.1


class PendingStrokes:
    def __init__(self) -> None:
        self.drawing = False
        self._abandoned = False
        self._strokes: list[Stroke] = []

    def __bool__(self) -> bool:
        return bool(self._strokes)

    @property
    def patience_ms(self) -> int:
        """How long to wait before they count as a turn of their own."""
        lines = len(list(takewhile(_is_line, reversed(self._strokes))))
        return _HALF_CROSS_MS if lines % 2 else _PAUSE_MS

    def put_down(self) -> None:
        self.drawing = True

    def lift(self, stroke: Stroke | None) -> None:
        if stroke and not self._abandoned:
            self._strokes = [*self._strokes, stroke][-MAX_STROKES:]
        self.drawing = self._abandoned = False

    def abandon(self) -> None:
        """Drop them, and the one that is still being drawn."""
        self._strokes, self._abandoned = [], self.drawing

    def take(self, zero: float | None = None) -> tuple[Stroke, ...]:
        """Remove and return them, timed from `zero` or else from their first point."""
        strokes, self._strokes = self._strokes, []
        if zero is None:
            zero = strokes[0][0][2] if strokes else 0.0
        return tuple(tuple((x, y, t - zero) for x, y, t in stroke) for stroke in strokes)


def _is_line(stroke: Stroke) -> bool:
    length = sum(math.dist(a[:2], b[:2]) for a, b in pairwise(stroke))
    reach = math.dist(stroke[0][:2], stroke[-1][:2])
    return reach >= max(_SHORTEST_LINE_METRES, _STRAIGHT * length)
