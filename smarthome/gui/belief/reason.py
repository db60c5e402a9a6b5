"""The card that says, in a plain sentence, why the system did what it did."""

from PySide6.QtWidgets import QFrame, QVBoxLayout

from smarthome.gui.theme import THEME, on_theme_change, scaled
from smarthome.gui.widgets.plain_text import label


class ReasonCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("reason")
        self.said, self.why = label(style="said", wrap=True), label(style="why", wrap=True)
        self._zoom = 1.0
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 10, 9)
        layout.setSpacing(3)
        for line in (self.said, self.why):
            line.setMinimumWidth(1)  # a long word must not widen the window
            layout.addWidget(line)
        self._restyle()
        on_theme_change(self._restyle)

    def tell(self, said: str, why: str, zoom: float) -> None:
        self.said.setText(said)
        self.why.setText(why)
        if zoom != self._zoom:
            self._zoom = zoom
            self._restyle()

    def _restyle(self) -> None:
        self.setStyleSheet(f"""
            #reason {{
                background: {THEME.raised}; border-left: 3px solid {THEME.accent};
                border-top-right-radius: 6px; border-bottom-right-radius: 6px;
            }}
            #said {{ color: {THEME.muted}; font-size: {scaled(12 * self._zoom)}px; }}
            #why {{ font-size: {scaled(15 * self._zoom)}px; }}
        """)
