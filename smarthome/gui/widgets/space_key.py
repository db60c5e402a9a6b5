"""Space is the talk key, except in the widgets that keep it for typing."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

_KEEPS = "keeps_space"


def keep_space(widget: QWidget, keeps: bool = True) -> None:
    """For all that it holds too."""
    widget.setProperty(_KEEPS, keeps)


def focus_keeps_space() -> bool:
    holder: QObject | None = QApplication.focusWidget()
    while holder and not holder.property(_KEEPS):
        holder = holder.parent()
    return holder is not None
