"""A sheet that floats over the plan."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from smarthome.gui.plan.display import FOOTER_PIXELS
from smarthome.gui.theme import scaled

_MARGIN, _SCROLL_BAR = 4, 10


class PlanCard(QFrame):
    dismissed = Signal()

    def __init__(self, plan: QWidget, width: int) -> None:
        super().__init__(plan)
        self._plan, self._width = plan, width
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusProxy(self._scroll)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._scroll)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)  # or a click would also draw
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.hide()

    def fill(self, content: QWidget) -> None:
        self._scroll.setWidget(content)
        self.show()
        self.raise_()

    def place_beside(self, anchor: QRect) -> None:
        """As large as its content, or as the plan allows."""
        room = self._plan.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -scaled(FOOTER_PIXELS))
        content = self._scroll.widget()
        assert content, "it is filled first"
        width = min(max(scaled(self._width), content.minimumSizeHint().width()), room.width())
        height = content.heightForWidth(width - _SCROLL_BAR) + 2 * self.frameWidth()
        size = QSize(width, min(height, room.height()))
        left = anchor.right() + _MARGIN
        if left + size.width() > room.right():
            left = max(room.left(), anchor.left() - _MARGIN - size.width())
        top = max(room.top(), min(anchor.top(), room.bottom() + 1 - size.height()))
        self.setGeometry(QRect(QPoint(left, top), size))

    def dismiss(self) -> None:
        if not self.isHidden():
            self.dismissed.emit()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
