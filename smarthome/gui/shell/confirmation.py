"""Asks before something is lost or left undone."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from smarthome.gui.i18n.words import Words


def confirm(
    parent: QWidget, words: Words, key: str, proceed: Callable[[], object], **blanks: object
) -> None:
    """Returns at once. The texts are `KEY_question` and `KEY_yes`, and Enter means no."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(parent.windowTitle())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(words.say(f"{key}_question", **blanks))
    yes = box.addButton(words.say(f"{key}_yes"), QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(words.say("plan_cancel"), QMessageBox.ButtonRole.RejectRole))
    yes.clicked.connect(lambda: proceed())
    box.open()
