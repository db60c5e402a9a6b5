"""Ways over the floor for a robot: around furniture, and from room to room by the doorways."""

import heapq
import math
from collections import defaultdict, deque
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from PySide6.QtCore import QPointF

from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.building.walls import footprint, offset
from smarthome.house.model import Point

_FROM_WALLS, _FROM_FURNITURE = 0.38, 0.22
_PASSABLE = ("rug", "doorway", "window")
_LANE, _MOST_LANES = 0.6, 12
_MOST_CORNERS = 150
"""A floor with more is crossed in a straight line, since a search would stall the window."""


class _Floor:
    """Where a robot's middle can be in one room."""

    def __init__(self, scenery: Scenery, room: str) -> None:
        outline = shapely.Polygon(scenery.house.rooms[room].outline)
        solid = [footprint(p) for p in scenery.furniture(room) if p.kind not in _PASSABLE]
        blocked = shapely.union_all(solid).buffer(_FROM_FURNITURE, join_style="mitre")
        free = (outline.buffer(-_FROM_WALLS, join_style="mitre") - blocked) or outline
        self._shape = max(shapely.get_parts(free), key=shapely.area)
        self._lenient = self._shape.buffer(0.01, join_style="mitre")
        shapely.prepare(self._lenient)
        self._corners: list[Point] = [(x, y) for x, y in shapely.get_coordinates(self._shape)]

    def nearest(self, point: Point) -> Point:
        x, y = shapely.shortest_line(self._shape, shapely.Point(point)).coords[0]
        return x, y

    def way(self, start: Point, end: Point) -> list[Point]:
        """The shortest, by A* over the floor's corners. Either end may lie off the floor."""
        first, last = self.nearest(start), self.nearest(end)
        unseen = {*self._corners, last} if len(self._corners) <= _MOST_CORNERS else set()
        queue = [(0.0, 0.0, [first])]
        while queue and unseen:
            _, length, way = heapq.heappop(queue)
            if way[-1] == last:
                return [*way, end]
            if way[-1] in unseen or len(way) == 1:
                unseen.discard(way[-1])
                for corner in self._in_sight(way[-1], list(unseen)):
                    further = length + math.dist(way[-1], corner)
                    heapq.heappush(
                        queue, (further + math.dist(corner, last), further, [*way, corner])
                    )
        return [first, last, end]

    def lane_ends(self) -> list[Point]:
        """To and fro across the room."""
        left, top, right, bottom = self._shape.bounds
        count = min(_MOST_LANES, 2 + int((bottom - top) / _LANE))
        ends: list[Point] = []
        for index, y in enumerate(np.linspace(top, bottom, count + 2)[1:-1]):
            lane = self._shape & shapely.LineString([(left, y), (right, y)])
            ends += sorted(
                ((x, y) for x, y in shapely.get_coordinates(lane)), reverse=index % 2 == 1
            )
        return ends

    def _in_sight(self, here: Point, corners: list[Point]) -> list[Point]:
        lines = shapely.linestrings([(here, corner) for corner in corners])
        return [corners[index] for index in np.flatnonzero(shapely.covers(self._lenient, lines))]


class Routes:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._floors: dict[str, _Floor] = {}

    def between(self, start: Point, room: str, end: Point) -> list[Point] | None:
        """To a point in `room`. None if no doorways lead there, as to another storey."""
        here = self._scenery.room_at(QPointF(*start)) or room
        came_from = self._search(room)
        if here not in came_from:
            return None
        way: list[Point] = []
        while here != room:
            onward = came_from[here]
            near, far = self._doorways[here][onward]
            way += [*self._floor(here).way(start, near), far]
            here, start = onward, far
        return way + self._floor(room).way(start, end)

    def sweep(self, room: str) -> list[Point]:
        """It starts from open floor, and covers the room."""
        floor = self._floor(room)
        stops = [self.open_floor(room), *floor.lane_ends()]
        return [point for leg in pairwise(stops) for point in floor.way(*leg)]

    def open_floor(self, room: str) -> Point:
        return self._floor(room).nearest(self._scenery.clear_spot(room))

    def rooms_from(self, room: str) -> list[str]:
        """Those that can be reached from it, the nearest first."""
        return list(self._search(room))

    def _floor(self, room: str) -> _Floor:
        if room not in self._floors:
            self._floors[room] = _Floor(self._scenery, room)
        return self._floors[room]

    def _search(self, origin: str) -> dict[str, str]:
        """For each room that can be reached, its neighbour on the way to `origin`."""
        came_from, queue = {origin: origin}, deque([origin])
        while queue:
            room = queue.popleft()
            found = [other for other in self._doorways[room] if other not in came_from]
            came_from |= dict.fromkeys(found, room)
            queue += found
        return came_from

    @cached_property
    def _doorways(self) -> dict[str, dict[str, tuple[Point, Point]]]:
        """From one room to another: the points before and behind their doorway."""
        links: dict[str, dict[str, tuple[Point, Point]]] = defaultdict(dict)
        rooms = list(self._scenery.house.rooms.values())
        tree = shapely.STRtree([shapely.Polygon(room.outline) for room in rooms])
        for doorway in self._scenery.openings["doorway"]:
            a, b = (offset(doorway.at, doorway.angle, (0, y)) for y in (-_FROM_WALLS, _FROM_WALLS))
            found = [tree.query(shapely.Point(side), "within") for side in (a, b)]
            if all(map(len, found)):
                one, other = (rooms[indices[0]].id for indices in found)
                links[one][other], links[other][one] = (a, b), (b, a)
        return links
