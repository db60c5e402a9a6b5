"""Paints the texts and drawings that explain a turn. The painter is scaled, and not the fonts."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from smarthome.conversations.explain.drawing import Box, Color, Drawing, Polygon, Text
from smarthome.gui.theme import THEME, faded


def tint(color: Color, opacity: float = 1) -> QColor:
    return faded(getattr(THEME, color), opacity)


def measure(text: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(_font(size, bold)).horizontalAdvance(text)


def fill(painter: QPainter, box: QRectF, color: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(box, 3, 3)


def write(painter: QPainter, text: Text) -> None:
    font = _font(text.size, text.bold)
    metrics = QFontMetricsF(font)
    painter.setFont(font)
    painter.setPen(tint(text.color))
    left = text.x if text.from_left else text.x - metrics.horizontalAdvance(text.text) / 2
    painter.drawText(QPointF(left, text.y + metrics.capHeight() / 2), text.text)


def paint_drawing(painter: QPainter, drawing: Drawing) -> None:
    for shape in drawing.shapes:
        match shape:
            case Box(x, y, width, height, color, opacity, hollow=True):
                painter.setPen(QPen(tint(color, opacity), 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(x + 0.5, y + 0.5, width - 1, height - 1), 3, 3)
            case Box(x, y, width, height, color, opacity):
                fill(painter, QRectF(x, y, width, height), tint(color, opacity))
            case Polygon(corners, color, opacity):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint(color, opacity))
                painter.drawPolygon([QPointF(*corner) for corner in corners])
            case Text():
                write(painter, shape)


class Paragraph:
    """Wraps between words, and inside a word that is wider than the line."""

    def __init__(
        self, text: str, size: float, width: float, *, bold: bool = False, italic: bool = False
    ) -> None:
        font = _font(size, bold)
        font.setItalic(italic)
        self._layout = QTextLayout(" ".join(text.split()), font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        self._layout.beginLayout()
        self.height, pitch = 0.0, size + 4
        # A fixed pitch, or else a line that falls back on a Hangul font would be taller.
        while text and (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, self.height + size - line.ascent()))
            self.height += pitch
        self._layout.endLayout()

    def paint(self, painter: QPainter, x: float, y: float, color: Color) -> None:
        painter.setPen(tint(color))
        self._layout.draw(painter, QPointF(x, y))


def _font(size: float, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(round(size))
    font.setBold(bold)
    return font
