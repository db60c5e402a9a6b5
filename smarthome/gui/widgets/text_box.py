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
        """With no typing to undo or redo, those keys are left to the window."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            typed = self.draft or self.isUndoAvailable() or self.isRedoAvailable()
            if not typed and (event.matches(keys.Undo) or event.matches(keys.Redo)):
                event.ignore()
                return False
        return super().event(event)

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
