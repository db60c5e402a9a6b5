"""Strokes while they are drawn, and their fading afterwards."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QTransform

from smarthome.gui.plan.painting.canvas import around, pen
from smarthome.gui.theme import THEME, faded
from smarthome.limits import MAX_POINTS
from smarthome.messages import Stroke

PLAIN_PRESSURE = 0.5
_HOLD_SECONDS, _FADE_SECONDS = 1.2, 1.0
_THINNEST, _THICKEST, _WIDTH_STEP, _RIM = 1.5, 6.5, 0.5, 2.5
_DOT_PIXELS, _FINEST_PIXELS = 6, 3
_MOST_DRYING = 12


class _Trace:
    """The look of one stroke: curves through the midpoints of its steps, in runs of one width."""

    def __init__(self, start: QPointF, now: float) -> None:
        self.touched = now
        self._last = self._middle = start
        self._runs: list[tuple[float, QPainterPath]] = []
        self._shapes: tuple[QTransform, Sequence[QPainterPath]] | None = None

    def extend(self, point: QPointF, pressure: float, finest: float) -> None:
        if (point - self._last).manhattanLength() < finest:
            return
        width = _THINNEST + pressure * (_THICKEST - _THINNEST)
        if not self._runs or abs(width - self._runs[-1][0]) >= _WIDTH_STEP:
            self._runs.append((width, QPainterPath(self._middle)))
        self._middle = (self._last + point) / 2
        self._runs[-1][1].quadTo(self._last, self._middle)
        self._last, self._shapes = point, None

    def draw(self, painter: QPainter, to_pixels: QTransform, opacity: float, ink: str) -> None:
        if self._shapes is None or self._shapes[0] != to_pixels:
            self._shapes = to_pixels, [self._shape(to_pixels, rim) for rim in (_RIM, 0)]
        for shape, color in zip(self._shapes[1], (THEME.panel, ink), strict=True):
            painter.fillPath(shape, faded(color, opacity))

    def _shape(self, to_pixels: QTransform, rim: float) -> QPainterPath:
        """One area, so that the runs do not show through each other as it fades."""
        shape = QPainterPath()
        shape.setFillRule(Qt.FillRule.WindingFill)
        if not self._runs:
            shape.addEllipse(around(to_pixels.map(self._last), _DOT_PIXELS + rim / 2))
        for width, run in self._runs:
            line = to_pixels.map(run)
            if run is self._runs[-1][1]:
                line.lineTo(to_pixels.map(self._last))
            shape.addPath(QPainterPathStroker(pen(THEME.accent, width + rim)).createStroke(line))
        return shape


class Ink:
    def __init__(self) -> None:
        self._points: list[tuple[float, float, float]] = []
        self._wet: _Trace | None = None
        self._drying: list[_Trace] = []
        self._pinned: list[_Trace] = []

    @property
    def drawing(self) -> bool:
        return self._wet is not None

    @property
    def fading(self) -> bool:
        return bool(self._drying)

    def add(
        self, metres: QPointF, now: float, pressure: float = PLAIN_PRESSURE, scale: float = math.inf
    ) -> None:
        """`scale` is the pixels to the metre: steps too fine to see are kept, but not drawn."""
        self._points.append((metres.x(), metres.y(), now))
        self._wet = self._wet or _Trace(metres, now)
        self._wet.extend(metres, pressure, max(_FINEST_PIXELS / scale, 1e-9))

    def lift(self, *, as_point: bool = False) -> Stroke:
        """End the stroke. One that is longer than a turn allows is thinned, not cut."""
        assert self._wet, "only a stroke that was begun is lifted"
        *body, last = self._points
        if as_point:
            first = self._points[0]
            body, last = [first], (first[0], first[1], last[2])
            self._wet = _Trace(QPointF(first[0], first[1]), last[2])
        self._wet.touched = last[2]
        self._drying = [*self._drying, self._wet][-_MOST_DRYING:]
        self.cancel()
        return (*body[:: max(1, math.ceil(len(body) / (MAX_POINTS - 1)))], last)

    def show(self, stroke: Stroke, now: float) -> None:
        """Shows a generated or replayed stroke."""
        self._drying = [*self._drying, _traced(stroke, now)][-_MOST_DRYING:]

    def pin(self, strokes: Sequence[Stroke]) -> None:
        """These stay until others are pinned."""
        self._pinned = [_traced(stroke, 0) for stroke in strokes]

    def cancel(self) -> None:
        self._points, self._wet = [], None

    def dry(self, now: float) -> None:
        self._drying = [trace for trace in self._drying if _opacity(trace, now) > 0]

    def draw(self, painter: QPainter, to_pixels: QTransform, now: float) -> None:
        for trace in self._pinned:
            trace.draw(
                painter, to_pixels, 1, THEME.text
            )  # the accent colour is hard to see over a lit floor
        for trace in self._drying:
            trace.draw(painter, to_pixels, _opacity(trace, now), THEME.accent)
        if self._wet:
            self._wet.draw(painter, to_pixels, 1, THEME.accent)


def _traced(stroke: Stroke, now: float) -> _Trace:
    trace = _Trace(QPointF(*stroke[0][:2]), now)
    for x, y, _ in stroke:
        trace.extend(QPointF(x, y), PLAIN_PRESSURE, 1e-9)
    return trace


def _opacity(trace: _Trace, now: float) -> float:
    return max(0.0, min(1.0, 1 - (now - trace.touched - _HOLD_SECONDS) / _FADE_SECONDS))
