"""The ideal shape of each gesture, and the key that draws it."""

import math
from collections.abc import Sequence

from smarthome.house.model import Point

Polyline = Sequence[Point]

GESTURE_KEYS = {"tap": ".", "tick": "1", "cross": "0", "up": ">", "down": "<", "question": "?"}
GROUP_KEY = ","


def _arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, 15))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


SHAPES: dict[str, Sequence[Polyline]] = {
    "tap": [[(0, 0)]],
    "loop": [_arc((0, 0), 0.5, -60, 285)],
    "tick": [[(-0.45, 0.05), (-0.15, 0.42), (0.5, -0.45)]],
    "cross": [[(-0.45, -0.45), (0.45, 0.45)], [(0.45, -0.45), (-0.45, 0.45)]],
    "up": [[(0, 0.5), (0, -0.5)]],
    "down": [[(0, -0.5), (0, 0.5)]],
    "question": [[*_arc((0, -0.24), 0.28, 180, 405), (0.04, 0.1), (0, 0.22), (0, 0.5)]],
}
"""About the origin and one unit across, with y down."""
