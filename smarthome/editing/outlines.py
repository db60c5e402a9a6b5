"""Makes a room's outline of a rough loop: straight walls, which meet those of its neighbours."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from smarthome.editing.remarks import RefusalError
from smarthome.house.model import Point

GRID = 0.05
SMALLEST_AREA = 0.4
_SLIVER = 0.1
"""Half the width of the narrowest part that a drawn room may have."""
_WOBBLE = 0.07
"""How far a hand strays from a wall, as a share of the room's size."""
_AXIS_DEGREES = 22
_SECOND_LOBE = 0.15
_SAMPLES = 200


def snapped(metres: float, lines: Iterable[float], reach: float) -> float:
    """To the nearest of the lines within reach, or else to the grid."""
    near = (line for line in lines if abs(line - metres) <= reach)
    return min(near, key=lambda line: abs(line - metres), default=on_grid(metres))


def on_grid(metres: float) -> float:
    return round(round(metres / GRID) * GRID, 2)


def straightened(stroke: Sequence[Point]) -> list[Point]:
    """A straight stroke is the diagonal of a rectangle. Raises RefusalError."""
    if len(set(stroke)) < 2:
        raise RefusalError("not_a_loop")
    line = shapely.LineString(stroke)
    if math.dist(stroke[0], stroke[-1]) > 0.9 * line.simplify(line.length / 50).length:
        return rectangle(stroke[0], stroke[-1])
    loop = _enclosed(stroke)
    size = math.sqrt(loop.area)
    if loop.area > 0.72 * loop.envelope.area and _deepest_dent(loop) < 2 * _WOBBLE * size:
        boxy = _box_within(loop)
        corners = shapely.points(boxy)
        gaps = shapely.distance(corners, loop)
        # All four corners of an oval are round. One that is cut off alone was meant so.
        if gaps.max() - np.median(gaps) < 2 * _WOBBLE * size:
            return boxy
    rough = [(float(x), float(y)) for x, y in _simplified(loop, _WOBBLE * size)]
    squared = _squared(rough, size)
    return squared if len(squared) > 2 and shapely.Polygon(squared).is_valid else rough


def is_closed(stroke: Sequence[Point]) -> bool:
    """Whether it comes back round, as a drag from one place to another does not."""
    return math.dist(stroke[0], stroke[-1]) < 0.4 * shapely.LineString(stroke).length


def rectangle(corner: Point, opposite: Point) -> list[Point]:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def meeting(
    corners: Sequence[Point], rooms: Sequence[shapely.Polygon], reach: float
) -> list[Point]:
    """With each wall that lies near a neighbour's moved onto it. Raises RefusalError."""
    if len(set(corners)) < 3 or shapely.MultiPoint(corners).convex_hull.area < SMALLEST_AREA:
        raise RefusalError("not_a_loop")
    drawn = shapely.Polygon(corners)
    if not drawn.is_valid:
        raise RefusalError("room_crosses_itself")
    left, top, right, bottom = drawn.bounds
    near = [room for room in rooms if room.distance(drawn) <= reach]
    theirs = [corner for room in near for corner in room.exterior.coords]
    xs, ys = {corner[0] for corner in theirs}, {corner[1] for corner in theirs}
    across, down = min(reach, (right - left) / 3), min(reach, (bottom - top) / 3)
    moved = [(snapped(x, xs, across), snapped(y, ys, down)) for x, y in corners]
    return moved if shapely.Polygon(moved).is_valid else list(corners)


def outline_of(shape: BaseGeometry) -> tuple[Point, ...] | None:
    """Without slivers and needless corners. None unless that leaves one room with no hole."""
    cores = shapely.get_parts(shape.buffer(-_SLIVER, join_style="mitre"))
    parts = [core.buffer(_SLIVER, join_style="mitre") for core in cores]
    parts = [part for part in parts if part.area >= SMALLEST_AREA]
    if len(parts) != 1 or parts[0].interiors:
        return None
    ring = parts[0].simplify(0.002).normalize().reverse().exterior.coords[:-1]
    outline = tuple((round(x, 4) + 0.0, round(y, 4) + 0.0) for x, y in ring)
    return outline if shapely.Polygon(outline).is_valid else None


def _enclosed(stroke: Sequence[Point]) -> shapely.Polygon:
    """The ends of a loop may overshoot and cross. A figure of eight has two large lobes."""
    ring = shapely.union_all([shapely.LineString([*stroke, stroke[0]])])
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(ring)))
    lobes = sorted(shapely.get_parts(shapely.union_all(faces)), key=lambda lobe: -lobe.area)
    if not lobes or lobes[0].area < SMALLEST_AREA:
        raise RefusalError("not_a_loop")
    if len(lobes) > 1 and lobes[1].area > _SECOND_LOBE * lobes[0].area:
        raise RefusalError("room_crosses_itself")
    return shapely.Polygon(lobes[0].exterior)


def _simplified(loop: shapely.Polygon, tolerance: float) -> np.ndarray:
    return shapely.get_coordinates(loop.simplify(tolerance))[:-1]


def _along(loop: shapely.Polygon) -> np.ndarray:
    shares = np.linspace(0, 1, _SAMPLES, endpoint=False)
    return np.asarray(shapely.line_interpolate_point(loop.exterior, shares, normalized=True))


def _deepest_dent(loop: shapely.Polygon) -> float:
    return float(shapely.distance(_along(loop), loop.convex_hull.boundary).max())


def _box_within(loop: shapely.Polygon) -> list[Point]:
    """Each side is where the middle of that side was drawn."""
    points = shapely.get_coordinates(_along(loop))
    low, high = points.min(axis=0), points.max(axis=0)
    shares = (points - low) / (high - low)

    def side(axis: int, far: bool) -> float:
        drawn = points[(abs(shares[:, 1 - axis] - 0.5) < 0.3) & ((shares[:, axis] > 0.5) == far)]
        return float(np.median(drawn[:, axis]) if len(drawn) else (high if far else low)[axis])

    return rectangle((side(0, False), side(1, False)), (side(0, True), side(1, True)))


@dataclass(frozen=True)
class _Edge:
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def fixed(self) -> int | None:
        """The coordinate that stays the same along it, or None if it is slanted."""
        across, down = (abs(b - a) for a, b in zip(self.start, self.end, strict=True))
        degrees = math.degrees(math.atan2(down, across))
        return 1 if degrees < _AXIS_DEGREES else 0 if degrees > 90 - _AXIS_DEGREES else None


def _squared(corners: list[Point], size: float) -> list[Point]:
    """Walls that are nearly upright or level become so. A short slant is only a round corner."""
    edges = [_Edge(a, b) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)]
    edges = [edge for edge in edges if edge.fixed is not None or edge.length > 0.3 * size]
    turn = next((i for i, edge in enumerate(edges) if edge.fixed != edges[i - 1].fixed), 0)
    walls = []
    for fixed, run in groupby(edges[turn:] + edges[:turn], key=lambda edge: edge.fixed):
        along = list(run)
        walls += along if fixed is None else _levelled(along, fixed, size)
    squared = []
    for before, after in zip([*walls[-1:], *walls], walls, strict=False):
        end, start = list(before.end), list(after.start)
        if before.fixed is not None and before.fixed == after.fixed:  # a step between two walls
            end[1 - before.fixed] = start[1 - before.fixed]
            squared.append((end[0], end[1]))
        elif before.fixed is not None:
            start[before.fixed] = end[before.fixed]
        squared.append((start[0], start[1]))
    return squared


def _levelled(run: list[_Edge], fixed: int, size: float) -> list[_Edge]:
    """Edges that follow each other along one axis are one wall, unless there is a step."""

    def level(edge: _Edge) -> float:
        return (edge.start[fixed] + edge.end[fixed]) / 2

    groups = [[run[0]]]
    for edge in run[1:]:
        if abs(edge.start[fixed] - groups[-1][-1].end[fixed]) > 2 * _WOBBLE * size:
            groups.append([])
        groups[-1].append(edge)
    walls = []
    for group in groups:
        at = sum(level(edge) * edge.length for edge in group) / sum(e.length for e in group)
        ends = [(at, p[1]) if fixed == 0 else (p[0], at) for p in (group[0].start, group[-1].end)]
        walls.append(_Edge(*ends))
    return walls
