"""Groups strokes into figures: a cross is one figure, and an H is not two downward strokes."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import shapely

from smarthome.messages import Stroke
from smarthome.pen.classifier import ShapeClassifier
from smarthome.pen.shapes import Points, extent, logistic, resampled

_LINES = ("up", "down")
_SIGNS = ("tick", "cross", "question")

_POINTS = 128
_TAP_METRES = 0.2
"""A slip of the pen can be this long, so a shorter stroke is a tap unless it is deliberate."""
_SMALLEST_SHAPE_METRES = 0.05
_LEGIBLE_METRES = {
    **dict.fromkeys((*_SIGNS, "loop"), _SMALLEST_SHAPE_METRES),
    **dict.fromkeys(_LINES, 0.15),
}
_DELIBERATE_POINTS, _DELIBERATE_SECONDS = 10, 0.1
_SIZE_DOUBT = 0.1
"""The width of the doubt about each size, as a share of it."""

# Distances between strokes, as shares of their size.
_TOUCHING = 0.15
_BESIDE = 0.5
_DOT_SIZE, _DOT_ASIDE, _DOT_GAP = 0.25, 0.3, 0.6
_PARALLEL = math.radians(12)


@dataclass(frozen=True, eq=False)
class Figure:
    paths: tuple[Points, ...]
    kinds: Mapping[str, float]
    start: float
    end: float

    @cached_property
    def kind(self) -> str:
        return max(self.kinds, key=self.kinds.__getitem__)

    @cached_property
    def ink(self) -> Points:
        return np.vstack(self.paths)

    @cached_property
    def size(self) -> float:
        return extent(self.ink)

    @cached_property
    def lines(self) -> shapely.Geometry:
        return shapely.MultiLineString(self.paths)

    @classmethod
    def joining(cls, parts: Sequence["Figure"], kinds: Mapping[str, float]) -> Self:
        start, end = min(part.start for part in parts), max(part.end for part in parts)
        return cls(tuple(path for part in parts for path in part.paths), kinds, start, end)


def figures(strokes: Sequence[Stroke], classifier: ShapeClassifier) -> list[Figure]:
    """In the order in which they were begun."""
    singles = [_single(stroke, classifier) for stroke in strokes]
    found = [figure for group in _groups(singles, _touch) for figure in _read(group, classifier)]
    found = [figure for group in _groups(found, _is_dotted) for figure in _with_dot(group)]
    # A stroke in the midst of a doodle is a part of it, whatever it looks like alone.
    found = [
        figure for group in _groups(found, _are_neighbours) for figure in _unless_doodled(group)
    ]
    return sorted(found, key=lambda figure: figure.start)


def _single(stroke: Stroke, classifier: ShapeClassifier) -> Figure:
    path = resampled(np.array(stroke, dtype=float)[:, :2], _POINTS)
    start, end = stroke[0][2], stroke[-1][2]
    places = len({point[:2] for point in stroke})
    deliberate = places >= _DELIBERATE_POINTS and end - start >= _DELIBERATE_SECONDS
    size, limits = extent(path), _LEGIBLE_METRES if deliberate else {}
    kinds = {
        shape: p * _exceeds(size, limits.get(shape, _TAP_METRES))
        for shape, p in classifier.classify([path]).items()
    }
    return Figure((path,), {"tap": 1 - sum(kinds.values()), **kinds}, start, end)


def _exceeds(size: float, limit: float) -> float:
    return logistic(math.log(size / limit) / _SIZE_DOUBT) if size else 0.0


def _groups(
    parts: Sequence[Figure], linked: Callable[[Figure, Figure], bool]
) -> list[list[Figure]]:
    """The connected sets, each in its given order."""
    groups: list[list[Figure]] = []
    for part in parts:
        near = [group for group in groups if any(linked(other, part) for other in group)]
        groups = [group for group in groups if group not in near]
        groups.append(
            [member for member in parts if member is part or any(member in g for g in near)]
        )
    return groups


def _touch(a: Figure, b: Figure) -> bool:
    return _within(a, b, _TOUCHING * min(a.size, b.size))


def _within(a: Figure, b: Figure, metres: float) -> bool:
    """A tap joins nothing, unless it is long enough to be a stroke of a very small figure."""
    smaller, larger = sorted((a.size, b.size))
    if "tap" in (a.kind, b.kind) and smaller <= max(_SMALLEST_SHAPE_METRES, _DOT_SIZE * larger):
        return False
    return bool(shapely.dwithin(a.lines, b.lines, metres))


def _read(group: Sequence[Figure], classifier: ShapeClassifier) -> list[Figure]:
    """Strokes that touch are one figure, but a loop may overlap a loop or a sign."""
    loops = [part for part in group if part.kind == "loop"]
    if len(group) == 1 or len(loops) == len(group) or _is_repeated_line(group):
        return list(group)
    if loops:
        rest = _groups([part for part in group if part.kind != "loop"], _touch)
        signs = [figure for parts in rest for figure in _read(parts, classifier)]
        if all(sign.kind in _SIGNS for sign in signs):
            return loops + signs
    whole = Figure.joining(group, classifier.classify([part.paths[0] for part in group]))
    slips = whole.kind != "cross" and all(part.kind == "tap" for part in group)
    return list(group) if slips else [whole]


def _is_repeated_line(group: Sequence[Figure]) -> bool:
    """Parallel lines in one place repeat a gesture. At an angle they are a letter or a cross."""
    if {part.kind for part in group} not in [{line} for line in _LINES]:
        return False
    slants = [math.atan(dx / dy) if dy else 0 for dx, dy in (p.ink[-1] - p.ink[0] for p in group)]
    return max(slants) - min(slants) < _PARALLEL


def _is_dotted(a: Figure, b: Figure) -> bool:
    """Whether one is a dot under or over the other, as in ?, ! and i."""
    dot, body = sorted((a, b), key=lambda figure: figure.size)
    if body.kind not in ("question", *_LINES) or dot.size > _DOT_SIZE * body.size:
        return False
    (left, top), (right, bottom) = body.ink.min(axis=0), body.ink.max(axis=0)
    x, y = dot.ink.mean(axis=0)
    aside, gap = max(left - x, x - right), max(top - y, y - bottom)
    return bool(aside < _DOT_ASIDE * body.size and -dot.size <= gap < _DOT_GAP * body.size)


def _with_dot(group: Sequence[Figure]) -> list[Figure]:
    if len(group) == 1:
        return list(group)
    body = max(group, key=lambda figure: figure.size)
    if body.kind != "question":
        return [Figure.joining(group, {"doodle": 1.0})]
    # Without the dot's ink, so that a question mark aims alike with and without one.
    return [replace(Figure.joining(group, body.kinds), paths=body.paths)]


def _are_neighbours(a: Figure, b: Figure) -> bool:
    return "loop" not in (a.kind, b.kind) and _within(a, b, _BESIDE * max(a.size, b.size))


def _unless_doodled(group: Sequence[Figure]) -> list[Figure]:
    kinds = {figure.kind for figure in group}
    if len(group) == 1 or kinds == {"tap"} or kinds.isdisjoint(("doodle", "tap")):
        return list(group)
    return [Figure.joining(group, {"doodle": 1.0})]
