"""A few estimates on one axis from zero, each a bar with its interval."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from smarthome.conversations.explain.decision import GOAL_COLORS
from smarthome.conversations.explain.drawing import Box, Drawing, Measure, Shape, Text, shortened

_PITCH, _SIZE, _PAD = 36, 12, 4


class Estimate(NamedTuple):
    name: str
    mean: float
    low: float
    high: float

    def figures(self, spell: Callable[[float], str]) -> str:
        return f"{spell(self.mean)} ({spell(self.low)} \N{EN DASH} {spell(self.high)})"


def intervals(
    estimates: Sequence[Estimate], spell: Callable[[float], str], width: float, measure: Measure
) -> Drawing:
    scale = (width - 2 * _PAD) / (max(estimate.high for estimate in estimates) or 1)
    shapes: list[Shape] = []
    for line, (estimate, color) in enumerate(zip(estimates, GOAL_COLORS, strict=False)):
        top, figures = line * _PITCH, estimate.figures(spell)
        taken = measure(figures, _SIZE)
        name = shortened(estimate.name, width - taken - 4 * _PAD, _SIZE, measure)
        low, high = _PAD + estimate.low * scale, _PAD + estimate.high * scale
        shapes += (
            Text(_PAD, top + 9, name, _SIZE, from_left=True),
            Text(width - _PAD - taken / 2, top + 9, figures, _SIZE),
            Box(_PAD, top + 19, width - 2 * _PAD, 13, "muted", 0.07),
            Box(_PAD, top + 19, estimate.mean * scale, 13, color, 0.55),
            Box(low, top + 24.75, high - low, 1.5, "text"),
            *(Box(end - 0.75, top + 21, 1.5, 9, "text") for end in (low, high)),
        )
    return Drawing(len(estimates) * _PITCH, tuple(shapes))
