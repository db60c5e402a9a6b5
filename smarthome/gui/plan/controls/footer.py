"""The bar under the plan: the legend's strip, and the buttons."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.controls.legend import Strip
from smarthome.gui.plan.painting.canvas import Canvas, pen, placed, xy
from smarthome.gui.theme import THEME, scaled

_BUTTON_PIXELS = 26


class Tool(QPushButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.setObjectName("tool")
        self.setAutoDefault(True)  # Enter presses it, since Space is the talk key
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(THEME.text, 0.25))
            with placed(painter, xy(QRectF(self.rect()).center()), scale=self.height() / 4.4) as c:
                self._draw(c)

    def _draw(self, c: Canvas) -> None:
        if self.name == "legend":
            c.line((0, -0.2), (0, 0.9))
            c.oval((0, -0.85), (0.12, 0.12))
        elif self.name == "fit":
            for _ in c.turns(4):
                c.line((0.4, -1), (1, -1), (1, -0.4))
        elif self.name == "arrange":
            for _ in c.turns(4):
                c.line((0, 0), (0, -1.25))
                c.line((-0.35, -0.9), (0, -1.25), (0.35, -0.9))
        else:
            c.line((-0.9, 0), (0.9, 0))
            if self.name == "zoom_in":
                c.line((0, -0.9), (0, 0.9))


class Footer(QWidget):
    def __init__(self, plan: QWidget, words: Words) -> None:
        super().__init__(plan)
        self.strip = Strip(words)
        self.tools = {n: Tool(n) for n in ("legend", "arrange", "zoom_out", "zoom_in", "fit")}
        self.tools["arrange"].setCheckable(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 4, 0)
        row.setSpacing(4)
        row.addWidget(self.strip, stretch=1)
        for tool in self.tools.values():
            row.addWidget(tool)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)  # or a click would also draw
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def present(self, words: Words, keys: bool, note: str | None) -> None:
        self.strip.present(words, keys, note)
        for name, tool in self.tools.items():
            tool.setFixedSize(scaled(_BUTTON_PIXELS), scaled(_BUTTON_PIXELS))
            tool.setAccessibleName(words.say(f"plan_{name}"))
            tool.setToolTip(words.say(f"plan_{name}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(THEME.background))
