"""Figures that are no gesture: writing, symbols, scribbles, and near misses of each gesture."""

import math
from random import Random

import numpy as np

from smarthome.pen.shapes import Points, centre, extent, resampled
from smarthome.training.strokes import marks
from smarthome.training.strokes.handwriting import (
    Paths,
    bowed,
    heading,
    rounded,
    scaled,
    shuffled,
    turned,
)

# A point is two digits, x then y. A comma lifts the pen, a `~` rounds the corners of the run that
# it starts, and a `|` begins a new run without lifting.
_GLYPHS = {
    "A": "09 40 89, 16 76",
    "A in one": "09 40 89 16 76",
    "B": "19 10|~10 80 84 14|~14 95 99 19",
    "E": "80 10 19 89, 14 64",
    "F": "80 10 19, 14 64",
    "G": "~81 30 04 29 89 85|85 45",
    "H": "10 19, 80 89, 14 84",
    "I": "40 49, 10 70, 19 79",
    "J": "~60 66 69 19 16",
    "K": "10 19, 70 15 79",
    "L": "10 19 79",
    "M": "09 10 45 80 99",
    "M, deep": "09 20 49 70 99",
    "N": "19 10 89 80",
    "N in three": "10 19, 10 89, 89 80",
    "R": "19 10|~10 80 84 14|14 89",
    "S": "~81 30 02 44 87 59 08",
    "T": "00 90, 40 49",
    "U": "~10 17 49 87 80",
    "V": "00 49 80",
    "W": "00 29 43 79 90",
    "Y": "00 44 80, 44 49",
    "y": "10 45, 80 29",
    "Z": "00 90 09 99",
    "b": "20 29|~29 24 74 79 29",
    "e": "~15 85 81 20 05 29 88",
    "h": "10 19|~19 24 74 79",
    "m": "00 09|~09 10 40 49|~49 50 90 99",
    "r": "20 29|~29 22 50 81",
    "t": "~40 47 49 78, 13 73",
    "1": "23 50 59",
    "2": "~12 30 80 84 19|19 99",
    "3": "~11 60 83 34|~34 95 79 18",
    "4": "50 06 96, 62 69",
    "5": "80 20 14|~14 83 98 49 08",
    "6": "~70 22 08 59 97 74 16",
    "7": "00 80 39",
    "8": "~71 40 01 44 87 49 07 44 71",
    "plus": "40 49, 04 94",
    "hash": "30 29, 70 69, 03 93, 06 96",
    "asterisk": "11 88, 81 18, 04 94",
    "asterisk, upright": "40 49, 02 87, 82 07",
    "arrow": "49 40, 23 40 63",
    "arrow in one": "49 40 23 40 63",
    "arrow, closed": "49 43 23 40 63 43",
    "angle": "80 04 89",
    "bracket": "60 30 39 69",
    "parenthesis": "~70 12 17 79",
    "brace": "~70 30 42 54 24|~24 55 47 39 79",
    "brace, narrow": "~60 40 42 44 34|~34 45 47 49 69",
    "brace, curly": "~71 50 21 43 54 24|~24 55 36 28 49 78",
    "lightning": "60 25 64 29",
    "fork": "~10 14 45 84 80, 40 49",
    "note": "~77 45 06 09 69 77|77 70",
    "null": "~40 00 09 99 90 40, 90 09",
    "phi": "~42 02 07 87 82 42, 40 49",
    "pigtail": "~09 57 63 40 23 37 99",
    "two triangles": "40 07 87 40, 02 82 49 02",
    "steps": "09 06 36 33 63 60 90",
}
_UPRIGHT_ONLY = {"1", "7", "J", "L", "r", "y", "t", "plus"}
"""Turned or mirrored, these would be ticks, crosses or question marks."""


def doodle(rng: Random) -> Paths:
    ways = (_glyph, _scribble, _zigzag, _coil, _star, _near_miss, _defaced)
    return rng.choices(ways, (11, 3, 1.5, 1, 1, 5, 1.5))[0](rng)


def _glyph(rng: Random) -> Paths:
    name = rng.choice(list(_GLYPHS))
    paths = [
        np.vstack([_run(run, rng) for run in stroke.split("|")])
        for stroke in _GLYPHS[name].split(",")
    ]
    paths = scaled(paths, math.exp(rng.uniform(-0.6, 0.25)))
    if name not in _UPRIGHT_ONLY and rng.random() < 0.4:
        paths = turned(scaled(paths, rng.choice((1, -1))), 90 * rng.randrange(4))
    return turned(shuffled(paths, rng) if rng.random() < 0.3 else paths, rng.gauss(0, 5))


def _run(run: str, rng: Random) -> Points:
    corners = [[int(n) + rng.gauss(0, 0.3) for n in pair] for pair in run.strip(" ~").split()]
    return rounded(corners) if "~" in run else bowed(corners, rng, 0.04)


def _scribble(rng: Random) -> Paths:
    strokes = rng.choice((1, 1, 1, 2, 3, 4))
    paths = []
    for _ in range(strokes):
        count = rng.randint(5, 14) if strokes == 1 else rng.randint(2 + (strokes == 2), 5)
        corners = np.array([[rng.random(), rng.random()] for _ in range(count)])
        corners = corners if rng.random() < 0.6 else np.cumsum(corners - 0.5, axis=0)
        paths.append(rng.choice((rounded(corners), bowed(corners, rng))))
    return paths


def _zigzag(rng: Random) -> Paths:
    count, height = rng.randint(4, 12), math.exp(rng.uniform(-1.7, 0.7))
    corners = [(n / count, n % 2 * height * rng.uniform(0.7, 1.2)) for n in range(count)]
    angle = rng.choice((rng.uniform(0, 360), 90 * rng.randrange(4)))
    return turned([rng.choice((rounded(corners), bowed(corners, rng)))], angle)


def _coil(rng: Random) -> Paths:
    """A spiral, or a row of curls."""
    along = np.linspace(0, 1, 80)[:, None]
    laps = rng.uniform(2, 4.5)
    circle = np.hstack([np.cos(2 * np.pi * laps * along), np.sin(2 * np.pi * laps * along)])
    path = rng.choice((circle * (along + 0.05), circle + along * [laps * rng.uniform(1, 3), 0]))
    return shuffled(turned(scaled([path], rng.choice((1, -1))), rng.uniform(0, 360)), rng)


def _star(rng: Random) -> Paths:
    if rng.random() < 0.5:
        corners = [heading(144 * n + rng.gauss(0, 7), rng.gauss(1, 0.12)) for n in range(6)]
    else:
        count, inner = 2 * rng.choice((4, 5, 5, 5, 6)), rng.uniform(0.25, 0.5)
        corners = [
            heading(360 * n / count + rng.gauss(0, 5), (1, inner)[n % 2] * rng.gauss(1, 0.12))
            for n in range(count + 1)
        ][:: rng.choice((1, -1))]
    return shuffled(turned([bowed(corners, rng, 0.04)], rng.uniform(0, 360)), rng)


def _near_miss(rng: Random) -> Paths:
    side = rng.choice((1, -1))
    match rng.randrange(7):
        case 0 | 1:  # A line that is far from upright.
            return turned([bowed([(0, 0), (side, 0)], rng)], rng.uniform(-52, 52))
        case 2:
            return turned(marks.tick(rng), rng.uniform(100, 260))
        case 3:
            return turned(marks.question(rng), rng.uniform(70, 290))
        case 4:  # An arc that is far from closed.
            arc = np.array([heading(a) for a in np.linspace(0, side * rng.uniform(115, 195), 20)])
            return turned(scaled([arc], rng.uniform(0.7, 1.4)), rng.uniform(0, 360))
        case 5:  # Arms of one length.
            spread = rng.uniform(15, 55)
            arms = [heading(-90 - spread), np.zeros(2), heading(spread - 90, rng.uniform(0.9, 1.1))]
            return turned([bowed(arms[::side], rng)], rng.choice((0, 0, 90, 180, 270)))
    # Two lines that meet without crossing.
    root = np.array([rng.choice((0, rng.random())), 0])
    branch = bowed([root, root + heading(side * rng.uniform(30, 150), rng.uniform(0.4, 1))], rng)
    return shuffled(turned([bowed([(0, 0), (1, 0)], rng), branch], rng.uniform(0, 360)), rng)


def _defaced(rng: Random) -> Paths:
    """A gesture that is struck out, or that runs on into a scribble."""
    paths = rng.choice((marks.loop, marks.tick, marks.cross, marks.question))(rng)
    ink = np.vstack(paths)
    size, middle = extent(ink), centre(ink)
    if rng.random() < 0.5:
        arm = heading(rng.uniform(0, 360), size * rng.uniform(0.4, 0.7))
        return [*paths, bowed([middle - arm, middle + arm], rng)]
    tail = resampled(_zigzag(rng)[0], 40)
    tail = (tail - tail[0]) * size / extent(tail) * rng.uniform(0.7, 1.2)
    return [*paths[:-1], np.vstack([paths[-1], paths[-1][-1] + tail])]
