"""Words on screen: the user's are never taken for markup."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextLayout
from PySide6.QtWidgets import QLabel, QPushButton


def can_show(text: str) -> bool:
    """Whether the installed fonts, between them, have every character."""
    layout = QTextLayout(text, QFont())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setObjectName(style)
    result.setWordWrap(wrap)
    return result


def button(text: str = "", style: str = "") -> QPushButton:
    result = QPushButton(text.replace("&", "&&"))
    result.setObjectName(style)
    result.setAutoDefault(True)  # Enter presses it, since Space is the talk key
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the text box
    return result


def tooltip(text: str) -> str:
    """Tooltips have no plain mode: Qt guesses, so the text is escaped and marked as rich."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"
