"""One line of the conversation."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel


class Bubble(QLabel):
    opened = Signal(int)
    """It has been clicked, and belongs to the turn of this number."""

    def __init__(self, text: str, style: str) -> None:
        super().__init__()
        self.turn: int | None = None
        self.setObjectName(style)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumWidth(1)

    def belong_to(self, turn: int, tip: str) -> None:
        self.turn = turn
        self.setToolTip(tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mark(self, marked: bool) -> None:
        if marked != bool(self.property("marked")):
            self.setProperty("marked", marked)
            self.style().polish(self)
            self.update()

    def fit_width(self) -> None:
        """As wide as a short text, and wrapping a long one."""
        self.setWordWrap(False)
        self.setMaximumWidth(self.sizeHint().width())
        self.setWordWrap(True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.turn and event.button() == Qt.MouseButton.LeftButton and not self.hasSelectedText():
            self.opened.emit(self.turn)
