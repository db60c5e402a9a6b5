"""Asks what the house is to be called in hands-free mode."""

from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from smarthome.errors import InputError
from smarthome.gui.session.session import Session
from smarthome.gui.theme import scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.hands_free.words import MOST_LETTERS, MOST_WAKE_WORDS, read_wake_words


class WakeDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        words, mode = session.language.words, session.hands_free
        self.setWindowTitle(words.say("wake_title"))
        self.setMinimumWidth(scaled(440))
        self.needed = QCheckBox(words.say("wake_needed"))
        self.needed.setChecked(bool(mode.wake_words))
        chosen = () if mode.wake_words == mode.usual_wake_words else mode.wake_words
        self.names = QLineEdit(", ".join(chosen), placeholderText=", ".join(mode.usual_wake_words))
        self.names.setAccessibleName(words.say("wake_title"))
        self.names.setEnabled(self.needed.isChecked())
        self.status = label(style="warning", wrap=True)
        save, cancel = button(words.say("wake_save")), button(words.say("plan_cancel"))
        save.setDefault(True)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(cancel)
        buttons.addWidget(save)
        column = QVBoxLayout(self)
        note = label(words.say("wake_note"), "muted", wrap=True)
        for widget in (self.needed, self.names, note, self.status):
            column.addWidget(widget)
        column.addLayout(buttons)
        self.needed.toggled.connect(self.names.setEnabled)
        save.clicked.connect(self._save)
        cancel.clicked.connect(self.reject)
        self.names.setFocus()

    def _save(self) -> None:
        session, text = self._session, self.names.text().strip()
        try:
            wake = () if not self.needed.isChecked() else read_wake_words(text) if text else None
        except InputError:
            limits = {"count": MOST_WAKE_WORDS, "letters": MOST_LETTERS}
            self.status.setText(session.language.words.say("wake_refused", **limits))
            return
        session.remember(wake=wake)
        session.hands_free.wake_at(wake)
        self.accept()
