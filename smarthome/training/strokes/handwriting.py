"""A writer's hand: turns an ideal figure into what a pen, a mouse or a finger would record."""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeAlias

import numpy as np

from smarthome.pen.shapes import Points, extent, resampled, travelled

Paths: TypeAlias = list[Points]
Corners: TypeAlias = Points | Sequence[Points | Sequence[float]]

_DENSE = 48
_ALONG = np.linspace(0, 1, _DENSE)
_WAVES = np.pi * np.arange(1, 7)


def bowed(corners: Corners, rng: Random, bow: float = 0.05) -> Points:
    """Straight from corner to corner, but for a bulge of about `bow` of each side's length."""
    points = np.asarray(corners, dtype=float)
    sides = points[1:] - points[:-1]
    bulges = sides[:, ::-1] * [-1, 1] * [[rng.gauss(0, bow)] for _ in sides]
    along = np.arange(8)[:, None, None] / 8
    curves = points[:-1] + along * sides + 4 * along * (1 - along) * bulges
    return np.vstack([curves.transpose(1, 0, 2).reshape(-1, 2), points[-1:]])


def rounded(corners: Corners) -> Points:
    """The curve inside the corners, by Chaikin's corner cutting."""
    points = np.asarray(corners, dtype=float)
    for _ in range(3):
        cuts = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], axis=1) / 4
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points


def heading(degrees: float, length: float = 1) -> Points:
    """Clockwise from the right, since y points down."""
    angle = math.radians(degrees)
    return np.array([length * math.cos(angle), length * math.sin(angle)])


def turned(paths: Paths, degrees: float) -> Paths:
    return [path @ np.array([heading(degrees), heading(degrees + 90)]) for path in paths]


def scaled(paths: Paths, x: float, y: float = 1) -> Paths:
    return [path * [x, y] for path in paths]


def shuffled(paths: Paths, rng: Random) -> Paths:
    """In any order, each from either end."""
    return [path[:: rng.choice((1, -1))] for path in rng.sample(paths, len(paths))]


def handwritten(paths: Paths, rng: Random) -> Paths:
    size = extent(np.vstack(paths))
    slant = np.array([[1, 0], [rng.gauss(0, 0.06), 1]])
    care = rng.uniform(0.15, 1)
    return [_recorded(_hooked(_wobbly(p @ slant, size * care, rng), rng), size, rng) for p in paths]


def _wobbly(path: Points, size: float, rng: Random) -> Points:
    path = resampled(path, _DENSE)
    if reach := rng.choice((0, 0, 1, 1, 2)):  # A fast hand rounds its corners.
        padded = np.vstack([path[[0] * reach], path, path[[-1] * reach]])
        path = np.mean([padded[shift : shift + _DENSE] for shift in range(2 * reach + 1)], axis=0)
    draws = np.array([[rng.gauss(0, 1), rng.gauss(0, 1), rng.uniform(0, 7)] for _ in _WAVES])
    waves = np.sin(_ALONG[:, None] * _WAVES + draws[:, 2]) / _WAVES
    return np.asarray(path + 0.06 * size * waves @ draws[:, :2])


def _hooked(path: Points, rng: Random) -> Points:
    """The pen lands and lifts while it is moving."""
    size = extent(path)
    start, end = (
        [path[at] + heading(rng.uniform(0, 360), size * rng.uniform(0.02, 0.13))]
        if rng.random() < 0.25
        else []
        for at in (0, -1)
    )
    return np.vstack([*start, path, *end])


def _recorded(path: Points, size: float, rng: Random) -> Points:
    """Sampled at a low or a high rate, and rounded to pixels."""
    count = max(3, round(travelled(path)[-1] / size * rng.choice((5, 8, 15, 30, 50))))
    pixel = size / rng.choice((25, 60, 150, 400))
    return np.asarray(np.round(resampled(path, count) / pixel) * pixel)
