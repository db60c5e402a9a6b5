"""Words on the plan. Each goes where it covers nothing, is shortened if it must, or is left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from smarthome.gui.plan.canvas import pen
from smarthome.gui.theme import THEME

_PAD = 4.0
_WALL_PIXELS = 5.0
_WIDEST_EMS = 13


@dataclass(frozen=True)
class Line:
    text: str
    font: QFont
    color: str

    def shown(self) -> str:
        widest = _WIDEST_EMS * self.font.pixelSize()
        text = " ".join(self.text.split())
        return QFontMetricsF(self.font).elidedText(text, Qt.TextElideMode.ElideRight, widest)


@dataclass(frozen=True)
class Caption:
    box: QRectF
    lines: Sequence[Line]
    plate: str

    def draw(self, painter: QPainter) -> None:
        painter.setPen(pen(None, 0))
        painter.setBrush(QColor(self.plate))
        painter.drawRoundedRect(self.box, _PAD, _PAD)
        height = (self.box.height() - 2) / len(self.lines)
        row = QRectF(self.box.left(), self.box.top() + 1, self.box.width(), height)
        for line in self.lines:
            painter.setFont(line.font)
            painter.setPen(QColor(line.color))
            painter.drawText(row, Qt.AlignmentFlag.AlignCenter, line.shown())
            row.translate(0, height)


class RoomCaptions:
    """Lays out one room's captions in pixels, first come first served."""

    def __init__(self, room: QPainterPath, obstacles: Iterable[QRectF]) -> None:
        self.placed: list[Caption] = []
        self._room = room
        self._inside = room.boundingRect().adjusted(
            _WALL_PIXELS, _WALL_PIXELS, -_WALL_PIXELS, -_WALL_PIXELS
        )
        self._taken = list(obstacles)

    def by_a_wall(self, *wordings: Sequence[Line], plate: str = THEME.caption) -> None:
        for lines in wordings:
            if self._place(lines, self._along_walls(_size(lines)), plate):
                return

    def beside(self, icon: QRectF, *wordings: Sequence[Line]) -> None:
        for lines in wordings:
            if self._place(lines, self._next_to(icon, _size(lines)), THEME.caption):
                return

    def _place(self, lines: Sequence[Line], boxes: Iterable[QRectF], plate: str) -> bool:
        for box in boxes:
            if self._room.contains(box) and not any(map(box.intersects, self._taken)):
                self._taken.append(box.adjusted(-1, -1, 1, 1))
                self.placed.append(Caption(box, lines, plate))
                return True
        return False

    def _along_walls(self, size: QSizeF) -> Iterator[QRectF]:
        slack = self._inside.size() - size
        for down in (0, 1, 0.5):
            for across in (0, 1, 0.5, 0.25, 0.75):
                offset = QPointF(across * slack.width(), down * slack.height())
                yield QRectF(self._inside.topLeft() + offset, size)

    def _next_to(self, icon: QRectF, size: QSizeF) -> Iterator[QRectF]:
        inside, width, height = self._inside, size.width(), size.height()
        left = max(inside.left(), min(icon.center().x() - width / 2, inside.right() - width))
        top = max(inside.top(), min(icon.center().y() - height / 2, inside.bottom() - height))
        yield QRectF(left, icon.bottom() + 1, width, height)
        yield QRectF(icon.right() + 1, top, width, height)
        yield QRectF(icon.left() - 1 - width, top, width, height)
        yield QRectF(left, icon.top() - 1 - height, width, height)
        for x in (icon.right() + 1, icon.left() - 1 - width):
            for y in (icon.center().y() - height / 4, icon.center().y() - 3 * height / 4):
                yield QRectF(x, y, width, height)


def _size(lines: Sequence[Line]) -> QSizeF:
    width = max(QFontMetricsF(line.font).horizontalAdvance(line.shown()) for line in lines)
    height = sum(QFontMetricsF(line.font).height() for line in lines)
    return QSizeF(width + 2 * _PAD, height + 2)
