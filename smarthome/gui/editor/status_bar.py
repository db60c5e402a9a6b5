"""The strip under the canvas: what the tool does, what came of the last edit, and the scale."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDoubleSpinBox, QFrame, QHBoxLayout

from smarthome.editing.workbench import Tool
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.editor.wording import worded
from smarthome.gui.theme import THEME, on_theme_change, scaled
from smarthome.gui.widgets.plain_text import button, label

_HEIGHT = 46
"""Fixed, since the plan must not move under the pen when a message comes."""


class StatusBar(QFrame):
    scaled_picture = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.setObjectName("side")
        self._canvas, self._bench = canvas, canvas.bench
        self.text = label(wrap=True)
        self.text.setMinimumWidth(1)
        self.distance = QDoubleSpinBox(minimum=0.01, maximum=1000, value=4)
        self.distance.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.set_scale = button(style="primary")
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 8, 0)
        row.addWidget(self.text, stretch=1)
        row.addWidget(self.distance)
        row.addWidget(self.set_scale)
        self.set_scale.clicked.connect(self._scale)
        canvas.marks_changed.connect(self._follow_marks)
        canvas.language.changed.connect(self._refresh)
        on_theme_change(self._refresh)
        self._bench.listeners.append(self._refresh)
        self._refresh()

    @property
    def _asks_distance(self) -> bool:
        return self._bench.tool is Tool.SCALE and len(self._canvas.marks) == 2

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._scale()
        elif event.key() == Qt.Key.Key_Escape:
            self._canvas.cancel()
        else:
            event.ignore()

    def _scale(self) -> None:
        if self._asks_distance:
            first, second = self._canvas.marks
            self.distance.interpretText()
            self._bench.scale_picture(first, self.distance.value() / math.dist(first, second))
            if not self._bench.refused:
                self.scaled_picture.emit()

    def _follow_marks(self) -> None:
        if self._canvas.marks:
            self._bench.message = None
        self._refresh()
        if self._asks_distance:
            self.distance.setFocus()
            self.distance.selectAll()

    def _refresh(self) -> None:
        bench, words = self._bench, self._canvas.language.words
        text = worded(words, bench.message) if bench.message else words.say(self._hint())
        color = THEME.muted if not bench.message else THEME.warning if bench.refused else THEME.text
        if text != self.text.text() or color not in self.text.styleSheet():
            self.text.setText(text)
            self.text.setStyleSheet(f"color: {color}")
        self.setFixedHeight(scaled(_HEIGHT))
        self.set_scale.setText(words.say("set_scale"))
        self.distance.setAccessibleName(words.say("hint_distance"))
        self.distance.setSuffix(words.say("metres", length=""))
        for widget in (self.distance, self.set_scale):
            widget.setVisible(self._asks_distance)

    def _hint(self) -> str:
        bench = self._bench
        if bench.held:
            return "hint_held"
        if self._asks_distance:
            return "hint_distance"
        if bench.tool is Tool.DRAW and self._canvas.marks:
            return "hint_corners"
        return (
            "hint_redraw"
            if bench.tool is Tool.DRAW and bench.draft.is_real
            else f"hint_{bench.tool}"
        )
