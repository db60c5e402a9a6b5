"""Furniture for a room whose file gives none, guessed from its name. It is only scenery."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from smarthome.gui.plan.building.walls import OUTER_WALL, footprint, offset, walls_of
from smarthome.house.model import Device, Furniture, Point, Room

_PURPOSES = {
    "bathroom": r"bath|toilet|shower|\bwc\b|en.?suite|restroom|욕실|화장실",
    "child": r"\bkid|child|nursery|아이|작은방",
    "bedroom": r"bed|guest|침실|안방|손님",
    "kitchen": r"kitchen|주방|부엌",
    "dining": r"dining|식당",
    "living": r"living|lounge|sitting|family|\bden\b|거실",
    "study": r"office|study|library|서재|사무|공부",
    "garage": r"garage|carport|차고|주차",
    "utility": r"laundry|utility|pantry|stor|cellar|basement|attic|closet|세탁|다용도|창고",
    "outdoors": r"porch|balcony|terrace|patio|garden|yard|deck|베란다|발코니|테라스|마당|정원",
    "hall": r"hall|corridor|landing|entr|foyer|lobby|현관|복도",
}
_DOOR_SWING = 1.9
_DEVICE_ROOM = 0.35


@dataclass(frozen=True)
class _Group:
    """Pieces that go together, placed about the middle of `size` with the wall at the top."""

    size: Point
    pieces: tuple[Furniture, ...]
    stands: str = "by a wall"


def _one(kind: str, w: float, d: float, stands: str = "by a wall") -> _Group:
    return _Group((w, d), (Furniture(kind, (0, 0), (w, d)),), stands)


def _group(w: float, d: float, *pieces: Furniture, stands: str = "by a wall") -> _Group:
    return _Group((w, d), pieces, stands)


_F = Furniture
_PLANT = _one("plant", 0.7, 0.7, "in a corner")
_SHELF, _WARDROBE = _one("shelf", 1.8, 0.36), _one("cabinet", 1.6, 0.5)
_SEATS = _group(
    2.8, 2.5, _F("rug", (0, 0.3), (2.8, 1.9)), _F("sofa", (0, -0.78), (2.3, 0.92)),
    _F("table", (0, 0.45), (1.2, 0.6)),
)  # fmt: skip
_BED = _group(
    2.8, 2.5, _F("rug", (0, 0.4), (2.6, 1.7)), _F("bed", (0, -0.2), (1.7, 2.1)),
    *(_F("cabinet", (x, -1.02), (0.45, 0.45)) for x in (-1.15, 1.15)),
)  # fmt: skip
_DESK = _group(1.6, 1.3, _F("desk", (0, -0.3), (1.6, 0.7)), _F("chair", (0, 0.35), (0.5, 0.5), 180))
_WORKTOP = _group(
    3.2, 0.65, _F("counter", (0, 0), (3.2, 0.65)), _F("stove", (-0.9, 0), (0.7, 0.55)),
    _F("sink", (0.6, 0), (0.85, 0.5)),
)  # fmt: skip
_TABLE = _group(
    1.7, 1.9,
    *(_F("chair", (x, y), (0.45, 0.45), 180 * (y > 0)) for x in (-0.4, 0.4) for y in (-0.68, 0.68)),
    _F("table", (0, 0), (1.7, 0.95)), stands="free",
)  # fmt: skip
_RUG = _one("rug", 2.2, 1.3, "free")
_GROUPS = {
    "bathroom": (_one("bath", 1.8, 0.85), _one("sink", 1, 0.55), _one("toilet", 0.45, 0.7)),
    "child": (_one("bed", 1, 2, "in a corner"), _DESK, _RUG, _SHELF),
    "bedroom": (_BED, _WARDROBE, _one("armchair", 0.85, 0.85, "in a corner"), _PLANT),
    "kitchen": (_WORKTOP, _TABLE, _one("counter", 1.8, 0.65), _PLANT),
    "dining": (_TABLE, _WARDROBE, _PLANT),
    "living": (_SEATS, _SHELF, _one("armchair", 0.85, 0.85), _PLANT, _PLANT),
    "study": (_DESK, _SHELF, _RUG, _one("armchair", 0.85, 0.85, "in a corner"), _PLANT),
    "garage": (_one("car", 1.7, 3.6, "free"), _SHELF),
    "utility": (_SHELF, _one("counter", 1.8, 0.65), _WARDROBE),
    "outdoors": (_PLANT, _PLANT, _one("armchair", 0.8, 0.8)),
    "hall": (_one("rug", 2, 0.9, "free"), _one("cabinet", 1.2, 0.38), _PLANT),
    "": (_RUG, _WARDROBE, _PLANT),
}


def purpose_of(room: Room) -> str:
    """What a room is for, or "" if its names do not tell."""
    names = " ".join(
        (room.id, *(name for in_language in room.names.values() for name in in_language))
    )
    words = names.replace("_", " ").casefold()
    return next((purpose for purpose, hint in _PURPOSES.items() if re.search(hint, words)), "")


def furnish(
    room: shapely.Polygon, purpose: str, devices: Sequence[Device], doorways: Sequence[Furniture]
) -> Iterator[Furniture]:
    """Each group goes where it blocks no door and hides fewest devices, or is left out."""
    taken = shapely.union_all([footprint(doorway, _DOOR_SWING) for doorway in doorways])
    discs = shapely.MultiPoint([device.at for device in devices])
    screens = [device.at for device in devices if device.type == "tv"]
    for group in _GROUPS[purpose]:
        places = list(_places(room, group))
        shapes = np.array([footprint(place) for place in places])
        free = np.flatnonzero(shapely.covers(room, shapes) & ~shapely.intersects(taken, shapes))
        if not free.size:
            continue
        scores = np.zeros(len(places))
        if group is _SEATS or group is _BED:  # these face the TV
            scores += [max((_facing(p, tv) for tv in screens), default=0) for p in places]
        elif devices and group.stands != "free":
            scores += np.minimum(shapely.distance(shapes, discs), _DEVICE_ROOM)
        best = free[np.argmax(scores[free].round(2))]
        taken |= shapes[best].buffer(0.1, join_style="mitre")
        at, angle = places[best].at, places[best].angle
        for piece in group.pieces:
            yield replace(piece, at=offset(at, angle, piece.at), angle=angle + piece.angle)


def _places(room: shapely.Polygon, group: _Group) -> Iterator[Furniture]:
    """Best first."""
    w, d = group.size
    if group.stands == "free":
        middle = room.point_on_surface()
        for aside in ((0, 0), (0, 0.6), (0.6, 0), (-0.6, 0), (0, -0.6)):
            for angle in (0, 90):
                yield Furniture("", (middle.x + aside[0], middle.y + aside[1]), (w, d), angle)
        return
    gap = OUTER_WALL / 2 + 0.02
    shares = (0, 1) if group.stands == "in a corner" else (0.5, 0, 1)
    walls = sorted(walls_of(room), key=lambda wall: -wall.length)[:8]
    for share in shares:
        for wall in walls:
            along = gap + w / 2 + share * (wall.length - w - 2 * gap)
            yield wall.holding("", along, (w, d), gap + d / 2)


def _facing(place: Furniture, point: Point) -> float:
    """1 if the point lies straight ahead, down to -1 if behind."""
    bearing = math.atan2(point[1] - place.at[1], point[0] - place.at[0])
    return math.sin(bearing - math.radians(place.angle))
