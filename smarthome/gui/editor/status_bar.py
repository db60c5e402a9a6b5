"""The strip under the canvas: what the tool does, what came of the last edit, and the scale."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout

from smarthome.editing.quantities import metres_in
from smarthome.editing.workbench import Tool
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.editor.questions import faults_told
from smarthome.gui.editor.wording import worded
from smarthome.gui.theme import THEME, on_theme_change, scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.widgets.space_key import keep_space
from smarthome.gui.widgets.text_box import TextBox

_DISTANCE_WIDTH = 110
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
        self.distance = TextBox()
        keep_space(self.distance)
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
            with faults_told(self._bench):
                metres = metres_in(self.distance.text(), self._bench.stock.units)
                self._bench.scale_picture(first, metres / math.dist(first, second))
            if self._bench.refused:
                self.distance.selectAll()
            else:
                self.scaled_picture.emit()

    def _follow_marks(self) -> None:
        if self._canvas.marks:
            self._bench.use(self._bench.tool)  # which clears the message
        self._refresh()
        if self._asks_distance:
            self.distance.clear()
            self.distance.setFocus()

    def _refresh(self) -> None:
        bench, words = self._bench, self._canvas.language.words
        told = " ".join(worded(words, remark) for remark in bench.remarks)
        text = told or words.say(self._hint())
        color = THEME.muted if not told else THEME.warning if bench.refused else THEME.text
        if text != self.text.text() or color not in self.text.styleSheet():
            self.text.setText(text)
            self.text.setStyleSheet(f"color: {color}")
        self.setFixedHeight(scaled(_HEIGHT))
        self.set_scale.setText(words.say("set_scale"))
        self.distance.setAccessibleName(words.say("hint_distance"))
        self.distance.setPlaceholderText(words.say("metres", length="").strip())
        self.distance.setFixedWidth(scaled(_DISTANCE_WIDTH))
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
