"""A text box that counts the syllable which an input method is still composing."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

_ENDS_COMPOSITION = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TextBox(QLineEdit):
    drafted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._preedit = ""
        self._taken = ""  # committed by us, and perhaps once more by a late input method
        self.textChanged.connect(self._announce)

    @property
    def draft(self) -> str:
        """`text()` is empty until the first Korean syllable is finished; this is not."""
        return self.text() + self._preedit

    def event(self, event: QEvent) -> bool:
        overrides = event.type() == QEvent.Type.ShortcutOverride
        if overrides and isinstance(event, QKeyEvent) and self._leaves_to_the_window(event):
            event.ignore()
            return False
        return super().event(event)

    def _leaves_to_the_window(self, event: QKeyEvent) -> bool:
        """On Linux, a line edit would claim Ctrl+E, Ctrl+D and others for moving and deleting."""
        keys = QKeySequence.StandardKey
        if event.matches(keys.Undo) or event.matches(keys.Redo):
            return not (self.draft or self.isUndoAvailable() or self.isRedoAvailable())
        letter = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        edits = any(map(event.matches, (keys.Copy, keys.Cut, keys.Paste, keys.SelectAll)))
        return letter and event.modifiers() == Qt.KeyboardModifier.ControlModifier and not edits

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() or event.preeditString():
            taken, self._taken = self._taken, ""
            if taken and event.commitString() == taken:
                event.setCommitString("")
        self._preedit = event.preeditString()
        super().inputMethodEvent(event)
        self._announce()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._taken = ""
        if self._preedit and event.key() in _ENDS_COMPOSITION:
            self._finish_composing()
        super().keyPressEvent(event)

    def _finish_composing(self) -> None:
        """Some input methods pass the key on before they commit, and some commit only later."""
        QGuiApplication.inputMethod().commit()
        if syllable := self._preedit:
            commit = QInputMethodEvent()
            commit.setCommitString(syllable)
            self.inputMethodEvent(commit)
            self._taken = syllable
            QGuiApplication.inputMethod().reset()

    def _announce(self) -> None:
        self.drafted.emit(self.draft)
