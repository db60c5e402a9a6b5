"""How likely a stroke is to be a tap or a loop. Whatever is left is a doodle."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

_TAP_METRES = 0.22
_MAX_GAP = 0.42
_MIN_FILL = 0.7
_MIN_ROUNDNESS = 0.3
_MAX_LAPS = 2.6


def logistic(x: float) -> float:
    return (1 + math.tanh(x / 2)) / 2


def tap_probability(points: NDArray[np.float64]) -> float:
    extent = float(np.linalg.norm(np.ptp(points, axis=0)))
    return logistic((_TAP_METRES - extent) / 0.02)


def loop_probability(points: NDArray[np.float64]) -> float:
    """A loop nearly closes, encloses most of its hull, and is no scribble. It may overshoot."""
    hull = shapely.MultiPoint(points).convex_hull
    if hull.area == 0:
        return 0.0
    extent = float(np.linalg.norm(np.ptp(points, axis=0)))
    quarter = max(len(points) // 4, 1)
    ends = shapely.MultiPoint(points[:quarter]), shapely.MultiPoint(points[-quarter:])
    gap = ends[0].distance(ends[1]) / extent
    fill = float(shapely.area(enclosed(points))) / hull.area
    roundness = 4 * math.pi * hull.area / hull.length**2
    laps = shapely.LineString(points).length / hull.length
    return (
        logistic((_MAX_GAP - gap) / 0.04)
        * logistic((fill - _MIN_FILL) / 0.04)
        * logistic((roundness - _MIN_ROUNDNESS) / 0.03)
        * logistic((_MAX_LAPS - laps) / 0.1)
    )


def enclosed(points: NDArray[np.float64]) -> shapely.Geometry:
    """All that the closed stroke surrounds, however often it crosses itself."""
    ring = shapely.node(shapely.LineString(np.vstack([points, points[:1]])))
    return shapely.union_all(shapely.get_parts(shapely.polygonize(shapely.get_parts(ring))))


def resampled(points: NDArray[np.float64], count: int = 64) -> NDArray[np.float64]:
    """Evenly spaced along the stroke, so that drawing speed plays no part."""
    travelled = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    stations = np.linspace(0, travelled[-1], count)
    return np.column_stack([np.interp(stations, travelled, axis) for axis in points.T])
