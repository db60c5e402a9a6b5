"""Strokes while they are drawn, and their fading afterwards."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QTransform

from smarthome.gui.plan.canvas import Canvas, pen, polygon
from smarthome.gui.theme import THEME, faded
from smarthome.limits import MAX_POINTS
from smarthome.messages import Stroke

_HOLD_SECONDS, _FADE_SECONDS = 1.2, 1.0
_DOT_PIXELS = 6


class Ink:
    def __init__(self) -> None:
        self._wet: list[tuple[float, float, float]] = []
        self._drying: list[Stroke] = []

    @property
    def drawing(self) -> bool:
        return bool(self._wet)

    @property
    def visible(self) -> bool:
        return bool(self._wet or self._drying)

    def add(self, metres: QPointF, now: float) -> None:
        self._wet.append((metres.x(), metres.y(), now))

    def lift(self) -> Stroke:
        """End the stroke. One that is longer than a turn allows is thinned, not cut."""
        *body, last = self._wet
        step = max(1, math.ceil(len(body) / (MAX_POINTS - 1)))
        self._wet = []
        self._drying.append((*body[::step], last))
        return self._drying[-1]

    def cancel(self) -> None:
        self._wet = []

    def dry(self, now: float) -> None:
        self._drying = [stroke for stroke in self._drying if _opacity(stroke, now) > 0]

    def draw(self, painter: QPainter, to_pixels: QTransform, now: float) -> None:
        strokes = [(stroke, _opacity(stroke, now)) for stroke in self._drying]
        for stroke, opacity in strokes + ([(tuple(self._wet), 1.0)] if self._wet else []):
            line = to_pixels.map(polygon(stroke))
            box = line.boundingRect()
            for color, width in ((THEME.background, 6), (THEME.accent, 3)):
                painter.setPen(pen(faded(color, opacity), width))
                if max(box.width(), box.height()) < _DOT_PIXELS:
                    centre = box.center()
                    Canvas(painter).oval((centre.x(), centre.y()), (_DOT_PIXELS, _DOT_PIXELS))
                else:
                    painter.drawPolyline(line)


def _opacity(stroke: Stroke, now: float) -> float:
    return max(0.0, min(1.0, 1 - (now - stroke[-1][2] - _HOLD_SECONDS) / _FADE_SECONDS))
