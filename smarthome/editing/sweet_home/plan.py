"""What a `Home.xml` holds, in metres. Its levels all lie on top of each other."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from smarthome.editing.edits.names import tidied
from smarthome.house.file import MAX_METRES, MAX_NAME
from smarthome.house.model import Furniture, Point

_LONGEST_NAME = MAX_NAME - 6
"""Leaves space for a number."""
_KINDS = {
    "armchair": r"arm ?chair",
    "bath": r"bath(?!room)|shower",
    "bed": r"bed(?!side|room)|crib",
    "car": r"\bcar\b",
    "chair": r"chair|stool",
    "desk": r"desk",
    "plant": r"plant",
    "rug": r"\brug\b|carpet",
    "shelf": r"shelf|shelves|bookcase",
    "sink": r"sink|basin",
    "sofa": r"sofa|couch",
    "stove": r"cooker|stove|\bhob\b|oven",
    "toilet": r"toilet|\bwc\b",
    "table": r"table",
    "cabinet": r"cabinet|wardrobe|chest|dresser|cupboard|fridge|washer",
}
_SILL = 0.3
"""An opening that begins higher than this is a window, if its name does not tell."""


@dataclass(frozen=True)
class Level:
    id: str | None
    name: str


@dataclass(frozen=True)
class DrawnRoom:
    level: str | None
    name: str
    corners: list[Point]


@dataclass(frozen=True)
class Item:
    level: str | None
    name: str
    piece: Furniture
    """Its kind is one of the house file's, or `light`, or empty if there is none like it."""


@dataclass(frozen=True)
class Plan:
    levels: list[Level]
    """From the lowest up."""
    rooms: list[DrawnRoom]
    items: list[Item]
    has_walls: bool

    @classmethod
    def of(cls, home: Element) -> "Plan":
        """Raises ValueError for a measure that is none."""
        levels = sorted(home.findall("level"), key=lambda level: _metres(level, "elevation", "0"))
        rooms = [
            DrawnRoom(room.get("level"), _name(room), list(map(_point, room.findall("point"))))
            for room in home.findall("room")
        ]
        named = [Level(level.get("id"), _name(level)) for level in levels]
        return cls(named, rooms, list(_items(home, None)), home.find("wall") is not None)


def _name(element: Element) -> str:
    return tidied(element.get("name", "")[: 10 * MAX_NAME])[:_LONGEST_NAME].strip()


def _number(element: Element, key: str, default: str) -> float:
    try:
        if abs(number := float(given := element.get(key, default))) < 10 * MAX_METRES:
            return number
    except ValueError:
        pass
    raise ValueError(f"{element.tag} {key}={given!r:.30}")


def _metres(element: Element, key: str, default: str = "") -> float:
    return _number(element, key, default) / 100


def _point(element: Element) -> Point:
    return _metres(element, "x"), _metres(element, "y")


def _items(parent: Element, level: str | None) -> Iterator[Item]:
    for element in parent:
        if element.get("visible") == "false":
            continue
        if element.tag == "furnitureGroup":
            yield from _items(element, element.get("level", level))
        elif element.tag in ("pieceOfFurniture", "doorOrWindow", "light", "shelfUnit"):
            width, depth = (max(_metres(element, key), 0.01) for key in ("width", "depth"))
            angle = round(math.degrees(_number(element, "angle", "0")), 1) % 360
            piece = Furniture(_kind(element), _point(element), (width, depth), angle)
            yield Item(element.get("level", level), _name(element), piece)


def _kind(element: Element) -> str:
    """The catalogue's id is in English, whatever language the name is in."""
    catalogued = re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", element.get("catalogId", "")[:MAX_NAME])
    words = f"{catalogued.rpartition('#')[2]} {_name(element)}".casefold()
    if element.tag == "light":
        return "light"
    if element.tag == "doorOrWindow":
        raised = "door" not in words and _metres(element, "elevation", "0") > _SILL
        return "window" if "window" in words or raised else "doorway"
    return next((kind for kind, hint in _KINDS.items() if re.search(hint, words)), "")
