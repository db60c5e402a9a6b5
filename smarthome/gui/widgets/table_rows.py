"""The kinds of line in a table: how tall each is at a width, and how it is painted."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from smarthome.conversations.explain.drawing import Figure, Text
from smarthome.conversations.explain.rows import Row, Section
from smarthome.gui.widgets.diagram_painter import (
    Paragraph,
    fill,
    measure,
    paint_drawing,
    tint,
    write,
)

_BODY, _SMALL = 12, 11
_PAD = 4
_FIRST_LINE = 12
"""The middle of a row's first line."""
_INDENT = 13
_PRIOR = 42
_ARROW = 13


class TableLine(Protocol):
    def height(self, width: float) -> float: ...
    def paint(self, painter: QPainter, width: float, *, unfolded: bool) -> None: ...


@dataclass(frozen=True)
class Heading:
    section: Section
    first: bool

    @property
    def _top(self) -> float:
        return 0 if self.first else 10

    def _texts(self, width: float) -> tuple[Paragraph, Paragraph]:
        room = width - measure(self.section.unit, _SMALL) - 3 * _PAD
        title = Paragraph(self.section.title, _BODY, room, bold=True)
        return title, Paragraph(self.section.hint, _SMALL, width)

    def height(self, width: float) -> float:
        return self._top + sum(text.height for text in self._texts(width)) + 7

    def paint(self, painter: QPainter, width: float, *, unfolded: bool) -> None:
        title, hint = self._texts(width)
        title.paint(painter, 0, self._top + 2, "text")
        hint.paint(painter, 0, self._top + 2 + title.height, "muted")
        middle = width - _PAD - measure(self.section.unit, _SMALL) / 2
        write(painter, Text(middle, self._top + 10, self.section.unit, _SMALL, "muted"))


@dataclass(frozen=True)
class FigureLine:
    figure: Figure

    def height(self, width: float) -> float:
        return self.figure(width, measure).height + _PAD

    def paint(self, painter: QPainter, width: float, *, unfolded: bool) -> None:
        paint_drawing(painter, self.figure(width, measure))


@dataclass(frozen=True)
class WorkingLine:
    """One step of the arithmetic under a row."""

    row: Row

    def _text(self, width: float) -> Paragraph:
        room = width - 2 * _INDENT - measure(self.row.number, _SMALL) - 3 * _PAD - _ARROW
        return Paragraph(self.row.text, _SMALL, room)

    def height(self, width: float) -> float:
        return self._text(width).height + 2

    def paint(self, painter: QPainter, width: float, *, unfolded: bool) -> None:
        row = self.row
        fill(painter, QRectF(_INDENT, 0, 1, self.height(width)), tint("line"))
        self._text(width).paint(painter, 2 * _INDENT - 2, 1, "text" if row.strong else "muted")
        left = width - _PAD - _ARROW - measure(row.number, _SMALL, bold=row.strong)
        write(painter, Text(left, 8, row.number, _SMALL, bold=row.strong, from_left=True))


@dataclass(frozen=True)
class Edge:
    """Where a row hangs in a tree."""

    rails: tuple[float | None, ...] = ()
    """For each level from the root, the belief that flows on past this row, if any branch does."""


@dataclass(frozen=True)
class RowLine:
    row: Row
    edge: Edge | None

    def height(self, width: float) -> float:
        return sum(text.height for text in self._texts(width)) + 2 * _PAD

    def paint(self, painter: QPainter, width: float, *, unfolded: bool) -> None:
        row, left, height = self.row, self._text_left(width), self.height(width)
        if row.number:
            start = left - _PAD if self.edge else 0
            bar = QRectF(start, 1, width - start, height - 2)
            fill(painter, bar, tint("muted", 0.07))
            bar.setWidth(bar.width() * min(row.bar, 1))
            fill(painter, bar, tint(row.color, 0.22))
        if self.edge:
            self._paint_edge(painter, self.edge, width, unfolded)
        elif row.badge:
            write(painter, Text(_FIRST_LINE, _FIRST_LINE, row.badge, _BODY, bold=True))
        text, note = self._texts(width)
        text.paint(painter, left, _PAD, "text")
        note.paint(painter, left, _PAD + text.height, "muted")
        number = measure(row.number, _BODY, bold=row.strong)
        middle = width - _PAD - self._arrow_width - number / 2
        if row.workings:
            arrow = "▾" if unfolded else "▸"
            write(painter, Text(width - _ARROW / 2 - 2, _FIRST_LINE, arrow, _BODY, "muted"))
        write(painter, Text(middle, _FIRST_LINE, row.number, _BODY, bold=row.strong))
        if row.tag:
            tag = QRectF(width - self._right_margin() + _PAD, _PAD, self._tag_width(), 16)
            fill(painter, tag, tint("accent", 0.3))
            write(painter, Text(tag.center().x(), _FIRST_LINE, row.tag, _SMALL))

    def _texts(self, width: float) -> tuple[Paragraph, Paragraph]:
        row, room = self.row, width - self._text_left(width) - self._right_margin()
        text = Paragraph(row.text, _BODY, room, bold=row.strong, italic=row.remainder)
        return text, Paragraph(row.note, _SMALL, room)

    @property
    def _arrow_width(self) -> float:
        return _ARROW if self.row.workings else 0

    def _tag_width(self) -> float:
        return measure(self.row.tag, _SMALL) + 2 * _PAD

    def _right_margin(self) -> float:
        number = measure(self.row.number, _BODY, bold=self.row.strong) + 3 * _PAD
        return number + self._arrow_width + (self._tag_width() if self.row.tag else 0)

    def _text_left(self, width: float) -> float:
        if self.edge:
            return _indent(len(self.edge.rails), width) + _PRIOR + 2 * _PAD + 8
        return 2 * _FIRST_LINE if self.row.badge else 6

    def _paint_edge(self, painter: QPainter, edge: Edge, width: float, unfolded: bool) -> None:
        """Branches are as thick as the belief that they carry."""
        row, depth, height = self.row, len(edge.rails), self.height(width)

        def branch(x1: float, y1: float, x2: float, y2: float, belief: float) -> None:
            pen = QPen(tint("accent" if belief >= 0.05 else "line"), 1 + 2.5 * min(belief, 1))
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(pen)
            painter.drawLine(QLineF(x1, y1, x2, y2))

        left = _indent(depth, width)
        for level, onward in enumerate(edge.rails):
            x = _indent(level, width) + 5
            if onward is not None:
                branch(x, 0, x, height, onward)
            if level == depth - 1:
                branch(x, 0, x, _FIRST_LINE + 0.5 + row.bar, row.bar + (onward or 0))
                branch(x, _FIRST_LINE, left, _FIRST_LINE, row.bar)
        if row.children and unfolded:
            branch(left + 5, _FIRST_LINE + 8, left + 5, height, row.bar)
        fill(painter, QRectF(left, _PAD, _PRIOR, 16), tint("line", 0.6))
        write(painter, Text(left + _PRIOR / 2, _FIRST_LINE, row.badge, _SMALL))
        if row.children:
            arrow = "▾" if unfolded else "▸"
            write(painter, Text(left + _PRIOR + 6, _FIRST_LINE, arrow, _BODY, "muted"))


def _indent(depth: int, width: float) -> float:
    return min(depth * _INDENT, width / 3)
