"""What a room's floor is made of. The painter's unit is the metre."""

import math
from collections.abc import Set

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from smarthome.gui.plan.painting.canvas import pen, saved
from smarthome.gui.theme import THEME

_PLANK, _PLANK_LENGTH, _TILE = 0.25, 1.8, 0.55
_FINEST_PIXELS = 5
_WALL_SHADOWS = (0.34, 0.55)


def draw_floor(
    painter: QPainter, room: QPainterPath, furniture: Set[str], wood: str, visible: QRectF
) -> None:
    """The house file names no floor material, so it is guessed from the furniture."""
    tiled = furniture & {"bath", "sink", "stove", "toilet"}
    plain = THEME.carpet if "bed" in furniture else THEME.concrete if "car" in furniture else None
    painter.fillPath(room, QColor(THEME.tile if tiled else plain or wood))
    if _PLANK * painter.transform().m11() < _FINEST_PIXELS:
        return
    with saved(painter):
        painter.setClipPath(room)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # fine lines stay crisp
        if tiled or not plain:
            (_tiles if tiled else _planks)(painter, room.boundingRect() & visible)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for width in _WALL_SHADOWS:
            painter.strokePath(room, pen(THEME.grain, width))


def _grid(start: float, end: float, step: float) -> range:
    return range(math.floor(start / step), math.ceil(end / step))


def _tiles(painter: QPainter, box: QRectF) -> None:
    xs, ys = _grid(box.left(), box.right(), _TILE), _grid(box.top(), box.bottom(), _TILE)
    painter.setPen(pen(THEME.joint, 0))
    painter.drawLines([QLineF(x * _TILE, box.top(), x * _TILE, box.bottom()) for x in xs])
    painter.drawLines([QLineF(box.left(), y * _TILE, box.right(), y * _TILE) for y in ys])


def _planks(painter: QPainter, box: QRectF) -> None:
    joints, grain = [], QColor(THEME.grain)
    for row in _grid(box.top(), box.bottom(), _PLANK):
        y, stagger = row * _PLANK, row * 0.38 % 1 * _PLANK_LENGTH
        joints.append(QLineF(box.left(), y, box.right(), y))
        for column in _grid(box.left() - stagger, box.right() - stagger, _PLANK_LENGTH):
            x = stagger + column * _PLANK_LENGTH
            joints.append(QLineF(x, y, x, y + _PLANK))
            if (row * row + 3 * column) % 5 < 2:
                painter.fillRect(QRectF(x, y, _PLANK_LENGTH, _PLANK), grain)
    painter.setPen(pen(THEME.joint, 0))
    painter.drawLines(joints)
