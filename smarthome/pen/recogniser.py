"""The pen stage: strokes in, gestures over the house's devices and rooms out."""

import math
from collections.abc import Sequence
from itertools import compress, product

import numpy as np
import shapely
from numpy.typing import NDArray

from smarthome.house.model import House
from smarthome.messages import Gesture, Selection, Stroke, pooled
from smarthome.pen.shapes import enclosed, logistic, loop_probability, resampled, tap_probability

_AIM_METRES = 0.28
"""The standard deviation of a tap around the device that it is meant for."""
_SLOPPY_AIM_METRES = 0.8
_SLOPPY_SHARE = 0.004
_FLOOR = 0.02
"""How well a room's floor explains a tap, against 1 for a device that is hit dead on."""
_EDGE_METRES = 0.04
_DOUBTFUL_DEVICES = 3
_MIN_P = 1e-3

_Weights = list[tuple[Selection, float]]


class GestureRecogniser:
    def __init__(self, house: House) -> None:
        self._ids = list(house.devices)
        self._positions = np.array([device.at for device in house.devices.values()])
        self._rooms = list(house.rooms)
        self._outlines = [shapely.Polygon(room.outline) for room in house.rooms.values()]

    def recognise(self, strokes: Sequence[Stroke]) -> tuple[Gesture, ...]:
        return tuple(self._gesture(stroke) for stroke in strokes)

    def _gesture(self, stroke: Stroke) -> Gesture:
        points = resampled(np.array(stroke, dtype=float)[:, :2])
        tap = tap_probability(points)
        loop = (1 - tap) * loop_probability(points)
        weights = [(selection, tap * p) for selection, p in self._tapped(points.mean(axis=0))]
        if loop > _MIN_P:
            weights += [(selection, loop * p) for selection, p in self._looped(points)]
        return Gesture(
            kinds=pooled([("tap", tap), ("loop", loop), ("doodle", 1 - tap - loop)], _MIN_P),
            selections=pooled(weights, _MIN_P),
            start=stroke[0][2],
            end=stroke[-1][2],
        )

    def _tapped(self, point: NDArray[np.float64]) -> _Weights:
        squares = ((self._positions - point) ** 2).sum(axis=1)
        likelihoods = np.exp(-squares / (2 * _AIM_METRES**2))
        # The broad tail lets the words rescue a tap that misses: "this TV", beside the TV.
        likelihoods += _SLOPPY_SHARE * np.exp(-squares / (2 * _SLOPPY_AIM_METRES**2))
        total = float(likelihoods.sum()) + _FLOOR
        weights = [
            (Selection(frozenset({self._ids[index]})), float(likelihoods[index]) / total)
            for index in np.flatnonzero(likelihoods > _MIN_P * total)
        ]
        return weights + [(floor, _FLOOR / total) for floor in self._floor_at(shapely.Point(point))]

    def _looped(self, points: NDArray[np.float64]) -> _Weights:
        area = enclosed(points)
        inside = shapely.contains_xy(area, *self._positions.T)
        margins = np.array(
            shapely.distance(shapely.points(self._positions), shapely.boundary(area))
        )
        doubtful = np.argsort(margins)[:_DOUBTFUL_DEVICES]
        sure = [logistic(float(margins[index]) / _EDGE_METRES) for index in doubtful]
        weights = []
        for flips in product((False, True), repeat=len(doubtful)):
            chosen = inside.copy()
            chosen[doubtful] ^= np.array(flips)
            p = math.prod(1 - own if flip else own for own, flip in zip(sure, flips, strict=True))
            devices = frozenset(compress(self._ids, chosen))
            selections = [Selection(devices)] if devices else self._floor_at(shapely.centroid(area))
            weights += [(selection, p) for selection in selections]
        return weights

    def _floor_at(self, point: shapely.Geometry) -> list[Selection]:
        rooms = compress(self._rooms, shapely.covers(self._outlines, point))
        return [Selection(room=room) for room in rooms][:1]
