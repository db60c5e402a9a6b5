"""The many ways to draw each gesture, as ideal figures of about unit size. y points down."""

import math
from collections.abc import Callable
from random import Random

import numpy as np

from smarthome.pen.shapes import Points, resampled
from smarthome.training.strokes.handwriting import (
    Paths,
    bowed,
    heading,
    rounded,
    scaled,
    shuffled,
    turned,
)


def loop(rng: Random) -> Paths:
    """Round, cornered or lumpy; left open, closed or overdrawn; in one stroke or a few."""
    ring = resampled(rng.choice((_oval, _oval, _box, _box, _polygon, _lasso))(rng), 61)[:-1]
    laps = rng.choice((rng.uniform(0.65, 1), rng.uniform(0.93, 1.12), rng.uniform(1, 1.35)))
    laps = rng.uniform(1.3, 2.6) if rng.random() < 0.08 else laps
    steps = np.arange(round(60 * laps) + 1)
    drift = 1 + rng.gauss(0, 0.12) * np.linspace(-0.5, 0.5, len(steps))
    first = rng.choice((0, rng.randrange(60), rng.randrange(60)))
    path = ring[(first + steps) % 60] * drift[:, None]
    if rng.random() < 0.15:  # It ends on a tangent.
        path = np.vstack([path, path[-1] + (path[-1] - path[-3]) * rng.uniform(1, 3)])
    paths = [path]
    if 0.85 < laps < 1.1 and rng.random() < 0.15:
        cuts = sorted(rng.sample(range(10, len(path) - 9, 9), rng.choice((1, 1, 2, 3))))
        paths = shuffled(np.split(path, cuts), rng)
    narrow = math.exp(-abs(rng.gauss(0, 0.75)))
    angle = rng.choice((rng.uniform(0, 360), 90 * rng.randrange(4) + rng.gauss(0, 6)))
    return turned(scaled(paths, rng.choice((1, -1)), max(narrow, 0.15)), angle)


def _oval(rng: Random) -> Points:
    angles = np.linspace(0, 2 * np.pi, 41)
    radii = 1 + sum(rng.gauss(0, 0.1 / n) * np.cos(n * angles + rng.uniform(0, 7)) for n in (2, 3))
    return np.array([radii * np.cos(angles), radii * np.sin(angles)]).T


def _box(rng: Random) -> Points:
    corners = [heading(45 + 90 * n + rng.gauss(0, 6), rng.gauss(1, 0.12)) for n in range(4)]
    return bowed([*corners, corners[0]], rng, 0.07)


def _polygon(rng: Random) -> Points:
    count = rng.choice((3, 3, 5, 6))
    corners = [heading((n + rng.gauss(0, 0.1)) * 360 / count) for n in range(count)]
    return bowed([*corners, corners[0]], rng, 0.04)


def _lasso(rng: Random) -> Points:
    """It swerves to leave something out."""
    count = rng.randint(6, 10)
    radii = [rng.uniform(0.75, 1.2) for _ in range(count)]
    for dent in rng.sample(range(count), rng.choice((1, 1, 2))):
        radii[dent] = rng.uniform(0, 0.6)
    corners = [heading(360 * n / count, radius) for n, radius in enumerate(radii)]
    start = (corners[0] + corners[-1]) / 2
    return rounded([start, *corners, start])


def tick(rng: Random) -> Paths:
    """A short arm down and a long one up. Left-handers often mirror it."""
    rise = rng.uniform(28, 74)
    long = heading(-rise)
    fall = rng.uniform(25, min(88, 142 - rise))
    height = rng.uniform(0.17, 0.7) * -long[1]
    short = heading(180 + fall, min(max(height / math.sin(math.radians(fall)), 0.18), 0.68))
    down, up = bowed([short, (0, 0)], rng, 0.09), bowed([(0, 0), long], rng, 0.06)
    if rng.random() < 0.2:  # A short lead-in before the downstroke.
        down = rounded(
            [short + heading(rng.uniform(140, 200), rng.uniform(0.05, 0.35)), short, (0, 0)]
        )
    way = rng.random()
    if way < 0.04:
        return [down, up[:: rng.choice((1, -1))]]
    path = np.vstack([down, up])
    if way < 0.08 and rise < 60:
        return [path[::-1]]
    return scaled([path], -1 if way > 0.85 else 1)


def cross(rng: Random) -> Paths:
    """Two diagonals, or one stroke that joins them along any side, sharply or in a curve."""
    a, b, c, d = (heading(45 + 90 * n + rng.gauss(0, 5), rng.uniform(0.55, 1.2)) for n in range(4))
    if rng.random() < 0.5:
        paths = shuffled([bowed([a, c], rng, 0.04), bowed([b, d], rng, 0.04)], rng)
    else:
        c, d = (corner * rng.uniform(0.7, 1.15) for corner in (c, d))
        if rng.random() < 0.7:
            path = np.vstack(
                [bowed([c, a], rng, 0.04), bowed([a, b], rng, 0.1), bowed([b, d], rng)]
            )
        else:
            path = rounded([c, a * 0.5, a * 1.4, b * 1.4, b * 0.5, d])
        paths = shuffled(turned([path], 90 * rng.randrange(4)), rng)
    return turned(scaled(paths, math.exp(rng.uniform(-0.7, 0.55))), rng.gauss(0, 8))


def down(rng: Random) -> Paths:
    """Straight, or in the arc that a wrist or a thumb makes."""
    tilt = max(-27, min(rng.gauss(0, 11), 27))
    swing = rng.choice((0, rng.uniform(-0.22, 0.22)))
    path = rounded([(0, 0), (swing, rng.uniform(0.15, 0.85)), (0, 1)])
    return turned([path], tilt)


def up(rng: Random) -> Paths:
    return scaled(down(rng), 1, -1)


def question(rng: Random) -> Paths:
    """A bowl that is open or nearly shut, then a stem that is long, short or curled. No dot."""
    begin, end = rng.uniform(105, 225), rng.uniform(385, 465)
    width = rng.uniform(0.65, 1.45)
    bowl = np.array([heading(angle) for angle in np.linspace(begin, end, 12)])
    bowl *= np.linspace(rng.uniform(0.7, 1.1), 1, 12)[:, None] * [width, 1]
    if rng.random() < 0.15:
        bowl = bowl[[0, 3, 6, 9, 11]]
    neck = np.array([rng.uniform(-0.5, 0.3) * width, bowl[-1, 1] + rng.uniform(0, 0.7)])
    neck[0] = min(neck[0], bowl[-1, 0])
    foot = neck + heading(rng.gauss(90, 12), rng.uniform(0.5, 2.3))
    curl = [foot + heading(rng.uniform(-20, 50), rng.uniform(0.2, 0.6))] * (rng.random() < 0.2)
    stem = [bowl[-1], neck, foot, *curl]
    path = np.vstack([bowl, bowed(stem, rng) if rng.random() < 0.45 else rounded(stem)])
    path = path @ np.array([[1, 0], [rng.uniform(-0.35, 0.15), 1]])
    return turned([path[::-1] if rng.random() < 0.04 else path], rng.gauss(0, 7))


MARKS: dict[str, Callable[[Random], Paths]] = {
    draw.__name__: draw for draw in (loop, tick, cross, up, down, question)
}
