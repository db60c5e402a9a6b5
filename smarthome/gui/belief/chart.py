"""Belief across turns, where a click or an arrow key picks a turn."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from smarthome.conversations.explain.chart import PITCH, Bar, Chart, describe
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Section
from smarthome.gui.theme import THEME
from smarthome.gui.widgets.diagram_painter import measure, paint_drawing
from smarthome.gui.widgets.plain_text import tooltip
from smarthome.gui.widgets.table_rows import Heading

_TITLE = 22
_MOST_BARS = 5
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


class BeliefChart(QWidget):
    picked = Signal(int, int)
    """A turn's number, and the index of one of its clauses."""

    def __init__(self, words: Glossary) -> None:
        super().__init__()
        self._words = words
        self._bars: Sequence[Bar] = (Bar(0, 0, ""),)
        self._current, self._zoom = 0, 1.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_bars(self, bars: Sequence[Bar], current: Bar, words: Glossary, zoom: float) -> None:
        self._bars, self._current = bars, bars.index(current)
        self._words, self._zoom = words, zoom
        self.setAccessibleName(words.say("belief.chart"))
        self.setAccessibleDescription(describe(self._chart().shown, words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round((_TITLE + PITCH * len(self._chart().shown) + 1) * self._scale))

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
            paint_drawing(painter, self._chart().draw(self.width() / self._scale, measure))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if bar := self._bar_at(event.position().y()):
            self.picked.emit(bar.turn, bar.clause)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
        elif 0 <= (index := self._current + _STEPS[event.key()]) < len(self._bars):
            self.picked.emit(self._bars[index].turn, self._bars[index].clause)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (bar := self._bar_at(event.y())):
            QToolTip.showText(event.globalPos(), tooltip(describe([bar], self._words)), self)
            return True
        return super().event(event)

    @property
    def _scale(self) -> float:
        return self._zoom * THEME.text_scale

    def _chart(self) -> Chart:
        return Chart(self._bars, self._words, self._current, _MOST_BARS)

    def _bar_at(self, y: float) -> Bar | None:
        return self._chart().bar_at(y / self._scale - _TITLE)
