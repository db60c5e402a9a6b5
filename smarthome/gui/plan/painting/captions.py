"""Words on the plan. Each goes where it covers nothing, is shortened if it must, or is left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPainterPath

from smarthome.gui.plan.painting.canvas import pen
from smarthome.gui.theme import THEME, faded

_PAD = 5.0
_WIDEST_EMS = 13
_LEADING = 1.2


@dataclass(frozen=True)
class CaptionLine:
    text: str
    font: QFont
    color: str
    ems: float = _WIDEST_EMS
    suffix: str = ""
    """It follows the text, and is never shortened."""

    @cached_property
    def shown(self) -> str:
        metrics, text = QFontMetricsF(self.font), " ".join(self.text.split())
        suffix = f" · {self.suffix}" if self.suffix else ""
        widest = self.ems * self.font.pixelSize() - metrics.horizontalAdvance(suffix)
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, widest) + suffix

    @property
    def is_elided(self) -> bool:
        return "…" in self.shown

    @cached_property
    def size(self) -> QSizeF:
        width = QFontMetricsF(self.font).horizontalAdvance(self.shown)
        return QSizeF(width, _LEADING * self.font.pixelSize())


@dataclass(frozen=True)
class CaptionText:
    lines: Sequence[CaptionLine]
    screen: int | None = None
    """With the rank of a channel, from 1, it is drawn as a television that shows it."""

    @property
    def size(self) -> QSizeF:
        width = max(line.size.width() for line in self.lines)
        height = sum(line.size.height() for line in self.lines)
        return QSizeF(width + 2 * _PAD, height + 3) + (
            QSizeF(4, 6) if self.screen else QSizeF(0, 0)
        )


@dataclass(frozen=True)
class PlacedCaption:
    box: QRectF
    lines: Sequence[CaptionLine]
    screen: int | None = None

    def draw(self, painter: QPainter, plate: str | None = None) -> None:
        if self.screen:
            _draw_screen(painter, self.box, self.screen)
        else:
            painter.setPen(pen(None, 0))
            painter.setBrush(QColor(plate or THEME.caption))
            painter.drawRoundedRect(self.box, _PAD, _PAD)
        top = self.box.center().y() - sum(line.size.height() for line in self.lines) / 2
        for line in self.lines:
            painter.setFont(line.font)
            painter.setPen(QColor(line.color))
            row = QRectF(self.box.left(), top, self.box.width(), line.size.height())
            painter.drawText(
                row, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line.shown
            )
            top = row.bottom()


def _draw_screen(painter: QPainter, box: QRectF, channel: int) -> None:
    """Each channel has a picture of its own: hills under a sky."""
    hue = (75 + 137 * channel) % 360
    sky = QLinearGradient(box.topLeft(), box.bottomRight())
    sky.setColorAt(0, QColor.fromHsv(hue, 200, 125))
    sky.setColorAt(1, QColor.fromHsv((hue + 50) % 360, 190, 100))
    painter.setBrush(sky)
    painter.setPen(pen(THEME.glyph, 2.5))
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 2, 2)
    left, bottom, w, h = box.left() + 2, box.bottom() - 2, box.width() - 4, box.height()
    hills = QPainterPath(QPointF(left, bottom))
    hills.lineTo(left, bottom - 0.3 * h)
    hills.cubicTo(left + 0.4 * w, bottom - 0.7 * h, left + w / 2, bottom, left + w, bottom - h / 2)
    hills.lineTo(left + w, bottom)
    painter.fillPath(hills, faded(THEME.glyph, 0.3))


class RoomCaptions:
    """Lays out one room's captions in pixels, first come first served."""

    def __init__(self, room: QPainterPath, wall: float, obstacles: Iterable[QRectF]) -> None:
        self.placed: list[PlacedCaption] = []
        self._room = room
        self._inside = room.boundingRect().adjusted(wall, wall, -wall, -wall)
        self._limit = self._inside.adjusted(-2, -2, 2, 2)
        self._taken = list(obstacles)

    def by_a_wall(self, *caption_texts: CaptionText) -> bool:
        return any(self._place(w, self._along_walls(w.size)) for w in caption_texts)

    def on_the_wall(self, wanted: CaptionText, shorter: CaptionText) -> None:
        """Puts the name on the wall, for a room with no free floor."""
        corner = self._room.boundingRect().topLeft() + QPointF(2, -3)
        covers = any(map(QRectF(corner, wanted.size).intersects, self._taken))
        caption_text = shorter if covers or wanted.lines[0].is_elided else wanted
        box = QRectF(corner, caption_text.size)
        self._taken.append(box)
        self.placed.append(PlacedCaption(box, caption_text.lines))

    def beside(self, icon: QRectF, *caption_texts: CaptionText) -> bool:
        return any(self._place(w, self._next_to(icon, w.size)) for w in caption_texts)

    def _place(self, caption_text: CaptionText, boxes: Iterable[QRectF]) -> bool:
        for box in boxes:
            free = self._limit.contains(box) and not any(map(box.intersects, self._taken))
            if free and self._room.contains(box):
                self._taken.append(box.adjusted(-1, -1, 1, 1))
                self.placed.append(PlacedCaption(box, caption_text.lines, caption_text.screen))
                return True
        return False

    def _along_walls(self, size: QSizeF) -> Iterator[QRectF]:
        slack = self._inside.size() - size
        for down in (0, 1, 0.5, 0.25, 0.75):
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
        for y in (icon.bottom() + 1, icon.top() - 1 - height):
            for x in (icon.left(), icon.right() - width):
                yield QRectF(x, y, width, height)
