"""Doorways and windows for rooms whose file gives none, and where blinds and doors hang."""

import math
from collections.abc import Iterator, Mapping, Sequence

import shapely

from smarthome.gui.plan.building.walls import INNER_WALL, OUTER_WALL, Wall, footprint
from smarthome.house.model import Device, Furniture

_DOOR, _ARCH, _JAMB = 0.85, 1.5, 0.3
_PRIVACY = {"hall": 0, "living": 1, "dining": 2, "kitchen": 2, "garage": 6, "bathroom": 9}
_ORDINARY_PRIVACY, _OPEN_PLAN = 4, 2
_FIXTURES = {"blind": ("window", 2.0), "door": ("doorway", 2.6)}
_REACH = 1.5
"""How far from its opening a blind or a door may be marked on the plan."""


def doorways_between(
    rooms: Mapping[str, shapely.Polygon], purposes: Mapping[str, str]
) -> Iterator[Furniture]:
    """As few as connect the rooms, leading through halls rather than through bathrooms."""
    shapes = list(rooms.values())
    if not shapes:
        return
    privacy = [_PRIVACY.get(purposes[room], _ORDINARY_PRIVACY) for room in rooms]
    pairs = [(a, b) for a, b in shapely.STRtree(shapes).query(shapes).T.tolist() if a < b]
    suite = list(range(len(shapes)))
    for a, b in sorted(pairs, key=lambda pair: (privacy[pair[0]] + privacy[pair[1]], pair)):
        if suite[a] == suite[b]:
            continue
        inner = shapes[max(a, b, key=privacy.__getitem__)]
        wall = _shared_wall(shapes[a], shapes[b], inner)
        width = _ARCH if max(privacy[a], privacy[b]) <= _OPEN_PLAN else _DOOR
        if wall and wall.length >= width + 2 * _JAMB:
            joined, kept = suite[b], suite[a]
            suite = [kept if label == joined else label for label in suite]
            along = wall.length / 2 if width == _ARCH else _JAMB + width / 2
            yield wall.holding("doorway", along, (width, INNER_WALL))


def _shared_wall(a: shapely.Polygon, b: shapely.Polygon, inner: shapely.Polygon) -> Wall | None:
    longest = max(shapely.get_parts(a.boundary & b.boundary), key=shapely.length, default=None)
    if longest is None or not longest.length:
        return None
    start, end = longest.coords[:2]
    wall = Wall(start, end)
    faces_in = shapely.contains_xy(inner, *wall.point(wall.length / 2, INNER_WALL))
    return wall if faces_in else Wall(end, start)


def windows_in(outer: Sequence[Wall], taken: Sequence[Furniture]) -> Iterator[Furniture]:
    for wall in outer:
        if wall.length > 2:
            size = (min(0.4 * wall.length, 2), OUTER_WALL)
            window = wall.holding("window", wall.length / 2, size)
            if not any(footprint(window).intersects(footprint(other)) for other in taken):
                yield window


def fixture_of(
    device: Device, given: Sequence[Furniture], outer: Sequence[Wall]
) -> Furniture | None:
    """The opening that a blind or a door closes: the file's own, or one in an outer wall."""
    if device.type not in _FIXTURES:
        return None
    kind, width = _FIXTURES[device.type]
    made = [
        wall.holding(kind, wall.nearest(device.at, width / 2 + _JAMB), (width, OUTER_WALL))
        for wall in outer
        if wall.length >= width + 2 * _JAMB
    ]
    for openings in ([piece for piece in given if piece.kind == kind], made):
        if near := [piece for piece in openings if math.dist(piece.at, device.at) <= _REACH]:
            return min(near, key=lambda piece: math.dist(piece.at, device.at))
    return None
