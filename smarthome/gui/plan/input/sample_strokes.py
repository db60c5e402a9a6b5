"""Generates the strokes of a gesture, for the keyboard and the tour."""

import math
from collections.abc import Sequence
from itertools import pairwise

import shapely

from smarthome.gui.plan.gestures import SHAPES, Polyline
from smarthome.house.model import House, Point
from smarthome.limits import MAX_STROKES
from smarthome.messages import Stroke

_SMALLEST, _LARGEST = 0.4, 0.8
"""Metres across a mark, which keeps clear of the neighbours if it can."""
_LOOP_MARGIN = 0.45
_STROKE_SECONDS, _LIFT_SECONDS = 0.12, 0.03
_POINTS = 32
_REPEAT_SECONDS, _ASIDE = 1.0, (0, 0.14, -0.14, 0.28, -0.28)
"""Lines in quick succession lie side by side, since one over another is a doodle."""


class Hand:
    """Generates timed strokes, each after the last has ended."""

    def __init__(self) -> None:
        self._free_at = -math.inf
        self._repeats = 0

    def draw(self, house: House, kind: str, targets: Sequence[Point], now: float) -> list[Stroke]:
        """Returns nothing if the gesture needs more strokes than a turn allows."""
        repeated = kind in ("up", "down") and now - self._free_at < _REPEAT_SECONDS
        self._repeats = self._repeats + 1 if repeated else 0
        aside = _ASIDE[self._repeats % len(_ASIDE)]
        lines = [[(x + aside, y) for x, y in line] for line in _lines_over(house, kind, targets)]
        if len(lines) > MAX_STROKES:
            return []
        strokes = _timed(lines, max(now, self._free_at))
        self._free_at = strokes[-1][-1][2]
        return strokes


def _lines_over(house: House, kind: str, targets: Sequence[Point]) -> list[Polyline]:
    """A gesture over each target. Several are pointed at by one loop, if it can miss all others."""
    places = [device.at for device in house.devices.values()]
    if kind == "tap" and len(targets) > 1:
        loop = shapely.MultiPoint(targets).convex_hull.buffer(_LOOP_MARGIN)
        others = shapely.MultiPoint([at for at in places if at not in targets])
        if not shapely.dwithin(loop, others, _LOOP_MARGIN / 2):
            return [[(x, y) for x, y in loop.exterior.coords]]
    lines: list[Polyline] = []
    for x, y in targets:
        clearance = min((math.dist(at, (x, y)) for at in places if at != (x, y)), default=math.inf)
        size = max(_SMALLEST, min(0.7 * clearance, _LARGEST))
        lines += [[(x + size * dx, y + size * dy) for dx, dy in line] for line in SHAPES[kind]]
    return lines


def _timed(lines: Sequence[Polyline], start: float) -> list[Stroke]:
    """As a steady hand would draw them, one after the other."""
    strokes = []
    for index, line in enumerate(lines):
        points = [*line, *line] if len(line) == 1 else _evenly(line)
        begins, step = start + index * (_STROKE_SECONDS + _LIFT_SECONDS), 1 / (len(points) - 1)
        times = (begins + _STROKE_SECONDS * step * n for n in range(len(points)))
        strokes.append(tuple((x, y, t) for (x, y), t in zip(points, times, strict=True)))
    return strokes


def _evenly(line: Polyline) -> list[Point]:
    step = sum(math.dist(a, b) for a, b in pairwise(line)) / _POINTS
    return [(x, y) for x, y in shapely.LineString(line).segmentize(step).coords]
