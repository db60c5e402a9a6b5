"""What a figure is aimed at. Each method shares out a probability of at most 1."""

import math
from collections.abc import Sequence
from itertools import compress, product
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from smarthome.house.model import House
from smarthome.messages import Selection
from smarthome.pen.shapes import Points, centre, enclosed, extent, logistic

Weights: TypeAlias = list[tuple[Selection, float]]

MIN_P = 1e-3

# Likelihoods are measured against 1, for a device that is hit dead on.
_TAP_AIM = ((0.25, 0.948), (0.55, 0.05), (1.0, 0.002))
"""Gaussians, as (metres, weight). The broad ones let the words rescue a tap that misses."""
_TAP_ON_FLOOR = 0.015
_MARK_AIM_METRES, _MARK_AIM_SHARE = 0.2, 0.16
_UNDER_THE_INK = 0.06
_AT_A_TICKS_POINT = 0.5
_MARK_ON_FLOOR = 0.003

_EDGE_SHARE, _WIDEST_EDGE_METRES = 0.02, 0.06
_DOUBTFUL_DEVICES = 3


class Targets:
    def __init__(self, house: House) -> None:
        self._ids = list(house.devices)
        self._positions = np.array([device.at for device in house.devices.values()]).reshape(-1, 2)
        self._spots = shapely.STRtree([shapely.Point(at) for at in self._positions])
        self._rooms = list(house.rooms)
        self._floors = shapely.STRtree([shapely.Polygon(r.outline) for r in house.rooms.values()])

    def tapped(self, point: Points) -> Weights:
        likelihoods = sum(weight * self._around(point, metres) for metres, weight in _TAP_AIM)
        return self._against_floor(np.asarray(likelihoods), point, _TAP_ON_FLOOR)

    def marked(self, ink: Points, pointed: bool = False) -> Weights:
        """A mark is centred on its device, or covers it. A `pointed` one may stand on it."""
        size, middle = extent(ink), centre(ink)
        aim = math.hypot(_MARK_AIM_METRES, _MARK_AIM_SHARE * size)
        likelihoods = self._around(middle, aim)
        hull = shapely.LineString(ink).convex_hull
        covered = self._spots.query(hull, "dwithin", _MARK_AIM_METRES)
        likelihoods[covered] += _UNDER_THE_INK * self._around(middle, aim + size / 3)[covered]
        if pointed:
            lowest = ink[ink[:, 1].argmax()]
            likelihoods += _AT_A_TICKS_POINT * self._around(lowest, _MARK_AIM_METRES)
        return self._against_floor(likelihoods, middle, _MARK_ON_FLOOR)

    def looped(self, paths: Sequence[Points]) -> Weights:
        """What the loop holds, with doubt about devices on its line. An empty one is a mark."""
        area, ink = enclosed(paths), np.vstack(paths)
        edge = min(_EDGE_SHARE * extent(ink), _WIDEST_EDGE_METRES)
        shapely.prepare(area)
        inside = shapely.contains_xy(area, *self._positions.T)
        line = shapely.boundary(area)
        near = self._spots.query(line, "dwithin", -edge * math.log(MIN_P))
        margins = shapely.distance(self._spots.geometries[near], line)
        doubtful = sorted(zip(margins, near, strict=True))[:_DOUBTFUL_DEVICES]
        weights = []
        for flips in product((False, True), repeat=len(doubtful)):
            chosen, p = inside.copy(), 1.0
            for (margin, index), flip in zip(doubtful, flips, strict=True):
                chosen[index] ^= flip
                p *= logistic((-margin if flip else margin) / edge)
            devices = frozenset(compress(self._ids, chosen))
            selections = [(Selection(devices), 1.0)] if devices else self.marked(ink)
            weights += [(selection, p * share) for selection, share in selections]
        return weights

    def _around(self, point: Points, metres: float) -> NDArray[np.float64]:
        return np.asarray(np.exp(-((self._positions - point) ** 2).sum(axis=1) / (2 * metres**2)))

    def _against_floor(
        self, likelihoods: NDArray[np.float64], point: Points, floor: float
    ) -> Weights:
        """Weighs the devices against the floor, which outside every room selects nothing."""
        total = float(likelihoods.sum()) + floor
        weights = [
            (Selection(frozenset({self._ids[index]})), float(likelihoods[index]) / total)
            for index in np.flatnonzero(likelihoods > MIN_P * total)
        ]
        rooms = sorted(self._floors.query(shapely.Point(point), "intersects"))
        return weights + [(Selection(room=self._rooms[room]), floor / total) for room in rooms[:1]]
