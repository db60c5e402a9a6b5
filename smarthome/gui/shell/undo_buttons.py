"""Buttons for two commands of the menus."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton

from smarthome.gui.widgets.plain_text import button


def button_for(action: QAction, sign: str, *, worded: bool) -> QPushButton:
    """It follows the action's name, and whether it can be used."""
    result = button(style="small")

    def follow() -> None:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        result.setText(f"{sign} {action.text()}" if worded else sign)
        result.setAccessibleName(action.text())
        result.setToolTip(f"{action.text()} ({keys})")
        result.setEnabled(action.isEnabled())

    action.changed.connect(follow)
    result.clicked.connect(action.trigger)
    follow()
    return result
