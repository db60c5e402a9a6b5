"""Doorways and windows for rooms whose file gives none, and the openings that devices are on."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence

import shapely

from smarthome.gui.plan.building.walls import INNER_WALL, OUTER_WALL, Wall, footprint
from smarthome.gui.plan.painting.devices import opening_watched_by
from smarthome.house.model import Device, Furniture

_DOOR, _ARCH, _JAMB = 0.85, 1.5, 0.3
_PRIVACY = {"hall": 0, "living": 1, "dining": 2, "kitchen": 2, "garage": 6, "bathroom": 9}
_ORDINARY_PRIVACY, _OPEN_PLAN = 4, 2
_FIXTURES = {"blind": ("window", 2.0), "door": ("doorway", 2.6)}
_REACH = 1.5
"""How far from its opening a blind or a door may be marked on the plan."""
_WATCHED_WIDTHS = {"window": 1.4, "doorway": 0.95}
_OUTER_DOOR = re.compile(r"front|back|patio|balcony|entrance|현관|대문|뒷문|베란다")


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
    made = _made(device, kind, width, outer)
    for openings in ([piece for piece in given if piece.kind == kind], made):
        if nearest := _nearest(device, openings, _REACH):
            return nearest
    return None


def opening_of_contact(
    device: Device, existing: Sequence[Furniture], outer: Sequence[Wall]
) -> Furniture | None:
    """One of the room's openings, or a new one in an outer wall.

    What is named as a window or an outer door is one, wherever in the room its sensor is marked.
    """
    kind = opening_watched_by(device)
    if kind == "furniture":
        return None
    if kind is None:
        openings = [piece for piece in existing if piece.kind in _WATCHED_WIDTHS]
        windows = _made(device, "window", _WATCHED_WIDTHS["window"], outer)
        return _nearest(device, openings, _REACH) or _nearest(device, windows, _REACH)
    existing = [piece for piece in existing if piece.kind == kind]
    made = _made(device, kind, _WATCHED_WIDTHS[kind], outer)
    if kind == "doorway" and not _OUTER_DOOR.search(" ".join(device.all_names).casefold()):
        return _nearest(device, existing, _REACH) or _nearest(device, made, _REACH)
    walls = shapely.MultiLineString([(wall.start, wall.end) for wall in outer])
    outside = [p for p in existing if shapely.dwithin(walls, shapely.Point(p.at), OUTER_WALL)]
    return _nearest(device, outside or made, math.inf)


def _made(device: Device, kind: str, width: float, outer: Sequence[Wall]) -> list[Furniture]:
    return [
        wall.holding(kind, wall.nearest(device.at, width / 2 + _JAMB), (width, OUTER_WALL))
        for wall in outer
        if wall.length >= width + 2 * _JAMB
    ]


def _nearest(device: Device, openings: Sequence[Furniture], reach: float) -> Furniture | None:
    near = [piece for piece in openings if math.dist(piece.at, device.at) <= reach]
    return min(near, key=lambda piece: math.dist(piece.at, device.at), default=None)
