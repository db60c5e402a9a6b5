"""The test house, and strokes to draw on it."""

import math
from datetime import datetime
from pathlib import Path

HOUSE_FILE = Path(__file__).with_name("house.yaml")
FULL_HOUSE_FILE = HOUSE_FILE.with_name("full_house.yaml")
EVENING = datetime(2027, 3, 1, 20, 15)
OFF, ON = {"power": False}, {"power": True}


def tap(x, y, t=0.0):
    return ((x, y, t), (x + 0.01, y, t + 0.08))


def loop(x, y, width, height, turns=1.0):
    angles = [2 * math.pi * turns * step / 40 for step in range(41)]
    return tuple(
        (x + width / 2 * math.cos(a), y + height / 2 * math.sin(a), a / 10) for a in angles
    )
