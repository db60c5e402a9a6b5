"""Belief across turns, where a click or an arrow key picks a turn."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from smarthome.conversations.explain.chart import Chart, Column, describe
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Section
from smarthome.gui.theme import THEME
from smarthome.gui.widgets.diagram_painter import measure, paint_drawing
from smarthome.gui.widgets.plain_text import tooltip
from smarthome.gui.widgets.table_rows import Heading

_TITLE = 22
_LEAST_HEIGHT = 132
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class BeliefChart(QWidget):
    picked = Signal(int, int)
    """A turn's number, and the index of one of its clauses."""

    def __init__(self, words: Glossary) -> None:
        super().__init__()
        self._words = words
        self._columns: Sequence[Column] = (Column(0, 0, ""),)
        self._current, self._zoom = 0, 1.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_columns(
        self, columns: Sequence[Column], current: Column, words: Glossary, zoom: float
    ) -> None:
        self._columns, self._current = columns, columns.index(current)
        self._words, self._zoom = words, zoom
        self.setAccessibleName(words.say("belief.chart"))
        self.setAccessibleDescription(describe(self._chart().shown, words))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, round(_LEAST_HEIGHT * self._scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(THEME.accent)
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            painter.scale(self._scale, self._scale)
            title = Heading(Section(self._words.say("belief.chart"), "", ()), first=True)
            title.paint(painter, self.width() / self._scale, unfolded=True)
            painter.translate(0, _TITLE)
            paint_drawing(painter, self._chart().draw(measure))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if column := self._column_at(event.position().x()):
            self.picked.emit(column.turn, column.clause)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
        elif 0 <= (index := self._current + _STEPS[event.key()]) < len(self._columns):
            self.picked.emit(self._columns[index].turn, self._columns[index].clause)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (column := self._column_at(event.x())):
            QToolTip.showText(event.globalPos(), tooltip(describe([column], self._words)), self)
            return True
        return super().event(event)

    @property
    def _scale(self) -> float:
        return self._zoom * THEME.text_scale

    def _chart(self) -> Chart:
        size = self.width() / self._scale, self.height() / self._scale - _TITLE
        return Chart(self._columns, self._current, size, self._words)

    def _column_at(self, x: float) -> Column | None:
        return self._chart().column_at(x / self._scale)
