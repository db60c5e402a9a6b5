"""Furniture seen from above. Each piece is `w` by `d` metres about the origin, back at the top."""

import math
from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter

from smarthome.gui.plan.building.walls import INNER_WALL
from smarthome.gui.plan.painting.canvas import Canvas, pen, placed
from smarthome.gui.theme import THEME
from smarthome.house.model import Furniture

_CENTRE = (0.0, 0.0)
_SHADOWLESS = {"doorway", "plant", "rug", "toilet", "window"}
_OPEN_ARCH_METRES = 1.1
SWING = 0.42
"""How far an open window or door stands out from its wall."""
_FIXTURE_DEPTH, _FOLDS = 0.26, 5


def draw_furniture(painter: QPainter, piece: Furniture) -> None:
    with placed(painter, piece.at, piece.angle) as canvas:
        w, d = piece.size
        if piece.kind not in _SHADOWLESS:
            painter.setPen(pen(None, 0))
            for spread in (0.08, 0.18):
                canvas.box(_CENTRE, (w + spread, d + spread), THEME.shadow, 0.1 + spread)
        painter.setPen(pen(THEME.outline, 0.02))
        DRAWINGS[piece.kind](canvas, w, d)


def draw_fixture(painter: QPainter, opening: Furniture, openness: float) -> None:
    """A blind over its window, or a motorised door: two leaves that draw back to the sides."""
    w, blind = opening.size[0], opening.kind == "window"
    leaf = w / 2 * (1 - 0.86 * openness)
    with placed(painter, opening.at, opening.angle) as c:
        painter.setPen(pen(THEME.wall, 0.025))
        c.box(_CENTRE, (w, _FIXTURE_DEPTH), THEME.glass if blind else THEME.background, 0)
        painter.setPen(pen(THEME.outline, 0.02))
        for side in (-1, 1):
            for fold in range(_FOLDS):
                x = side * (w / 2 - leaf * (fold + 0.5) / _FOLDS)
                cloth = THEME.drape if blind else THEME.stone
                size = (leaf / _FOLDS, _FIXTURE_DEPTH)
                c.box((x, 0), size, _lighter(cloth) if fold % 2 else cloth, 0.03)


def draw_contact(painter: QPainter, opening: Furniture, is_open: bool) -> None:
    """A window or a door with a sensor on it. It swings to the back, out of the room."""
    (w, d), window = opening.size, opening.kind == "window"
    leaves = (-1, 1) if window or w > _OPEN_ARCH_METRES else (-1,)
    leaf, color = w / len(leaves), THEME.glass if window else THEME.drape
    ajar = math.degrees(math.asin(min(SWING / leaf, 0.8))) if is_open else 0
    with placed(painter, opening.at, opening.angle) as c:
        painter.setPen(pen(None, 0))
        c.box(_CENTRE, (w, d + 0.02), THEME.background if window else THEME.woods[1], 0)
        painter.setPen(pen(THEME.wall, 0.025))
        for side in leaves:
            with placed(painter, (side * w / 2, 0), side * ajar) as hinged:
                hinged.box((-side * leaf / 2, 0), (leaf, 0.6 * d if is_open else d), color, 0)


def _lighter(color: str) -> QColor:
    return QColor(color).lighter(118)


def _sofa(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.fabric, 0.12)
    seats = max(1, round(w / 0.8))
    seat = (w - 0.34) / seats
    for index in range(seats):
        x = (index + 0.5 - seats / 2) * seat
        c.box((x, 0.12 * d), (seat, 0.72 * d), _lighter(THEME.fabric), 0.08)


def _chair(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), _lighter(THEME.fabric), 0.1)
    c.box((0, -0.4 * d), (w, 0.2 * d), THEME.timber, 0.05)


def _bed(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.linen, 0.06)
    c.box((0, -0.48 * d), (w, 0.05 * d), THEME.timber)
    pillows = 2 if w > 1.2 else 1
    for index in range(pillows):
        x = (index + 0.5 - pillows / 2) * w / pillows
        c.box((x, -0.33 * d), (0.78 * w / pillows, 0.17 * d), THEME.linen, 0.1)
    c.box((0, 0.17 * d), (w, 0.66 * d), THEME.fabric, 0.06)
    c.box((0, -0.12 * d), (w, 0.12 * d), _lighter(THEME.fabric))


def _table(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), _lighter(THEME.timber), 0.12)


def _desk(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), _lighter(THEME.timber))
    c.box((0, -0.25 * d), (0.36 * w, 0.08 * d), THEME.stone)
    c.box((0, 0.15 * d), (0.26 * w, 0.2 * d), THEME.linen)


def _cabinet(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.timber)
    doors = max(1, round(w / 0.6))
    for index in range(1, doors):
        x = w * (index / doors - 0.5)
        c.line((x, -d / 2), (x, d / 2))


def _shelf(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.timber)
    spines = (THEME.linen, THEME.fabric, THEME.paintwork, THEME.rug, THEME.stone)
    books = min(60, int(w / 0.11))
    for index in range(1, books):
        if index % 7:
            size = (0.08, d * (0.5 + 0.1 * (index % 3)))
            c.box((w * (index / books - 0.5), 0), size, spines[index * 3 % 5], 0)


def _counter(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.linen)


def _stove(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.stone)
    c.painter.setPen(pen(THEME.tile, 0.02))
    for x in (-0.23 * w, 0.23 * w):
        for y in (-0.23 * d, 0.23 * d):
            c.oval((x, y), (0.32 * min(w, d), 0.32 * min(w, d)))


def _basin(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.linen, 0.06)
    c.box((0, 0.02), (w - 0.18, d - 0.2), THEME.water, 0.35 * min(w, d))
    c.box((0, 0.1 - d / 2), (0.05, 0.16), THEME.stone)


def _toilet(c: Canvas, w: float, d: float) -> None:
    c.oval((0, 0.1 * d), (0.9 * w, 0.8 * d), THEME.linen)
    c.oval((0, 0.14 * d), (0.55 * w, 0.48 * d), THEME.water)
    c.box((0, -0.36 * d), (w, 0.28 * d), THEME.linen, 0.05)


def _car(c: Canvas, w: float, d: float) -> None:
    c.box((0, -0.16 * d), (1.14 * w, 0.03 * d), THEME.paintwork, 0.05)
    c.box(_CENTRE, (w, d), THEME.paintwork, 0.28 * w)
    c.box((0, 0.07 * d), (0.82 * w, 0.6 * d), THEME.stone, 0.2 * w)
    c.box((0, 0.1 * d), (0.74 * w, 0.33 * d), _lighter(THEME.paintwork), 0.08 * w)
    for x in (-0.28 * w, 0.28 * w):
        c.oval((x, -0.46 * d), (0.2 * w, 0.035 * d), THEME.linen)


def _plant(c: Canvas, w: float, d: float) -> None:
    c.oval(_CENTRE, (0.6 * w, 0.6 * d), THEME.timber)
    for index in c.turns(9):
        c.oval((0.26 * w, 0), (0.5 * w, 0.2 * d), _lighter(THEME.leaf) if index % 2 else THEME.leaf)


def _rug(c: Canvas, w: float, d: float) -> None:
    c.box(_CENTRE, (w, d), THEME.rug, 0.05)
    c.painter.setPen(pen(THEME.joint, 0.06))
    c.box(_CENTRE, (w - 0.3, d - 0.3))


def _doorway(c: Canvas, w: float, d: float) -> None:
    """The wall draws its own gap. A door opens to the front; an arch has none."""
    outline = c.painter.pen()
    c.painter.setPen(pen(None, 0))
    c.box(_CENTRE, (w, d), THEME.woods[1], 0)
    c.painter.setPen(outline)
    if w <= _OPEN_ARCH_METRES:
        face = max(d - INNER_WALL, 0) / 2
        c.arc((-w / 2, face), w, 0, -90)
        c.box((0.03 - w / 2, face + w / 2), (0.05, w), THEME.linen, 0)


def _window(c: Canvas, w: float, d: float) -> None:
    c.painter.setPen(pen(THEME.wall, 0.025))
    c.box(_CENTRE, (w, d), THEME.glass, 0)
    c.line((0, -d / 2), (0, d / 2))


DRAWINGS: dict[str, Callable[[Canvas, float, float], None]] = {
    "armchair": _sofa,
    "bath": _basin,
    "bed": _bed,
    "cabinet": _cabinet,
    "car": _car,
    "chair": _chair,
    "counter": _counter,
    "desk": _desk,
    "doorway": _doorway,
    "plant": _plant,
    "rug": _rug,
    "shelf": _shelf,
    "sink": _basin,
    "sofa": _sofa,
    "stove": _stove,
    "table": _table,
    "toilet": _toilet,
    "window": _window,
}
