"""Words on screen: ours can be translated, and the user's are never taken for markup."""

import html
from gettext import NullTranslations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

_catalog = NullTranslations()


def tr(text: str) -> str:
    """Every string of ours passes through here; `xgettext --keyword=tr` collects them."""
    return _catalog.gettext(text)


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setObjectName(style)
    result.setWordWrap(wrap)
    return result


def button(text: str, style: str = "") -> QPushButton:
    result = QPushButton(text.replace("&", "&&"))
    result.setObjectName(style)
    result.setAutoDefault(True)  # Enter presses it, since Space is the talk key
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the text box
    return result


def tooltip(text: str) -> str:
    """Tooltips have no plain mode: Qt guesses, so the text is escaped and marked as rich."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"
