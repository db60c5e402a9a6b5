"""Asks for the address of a Home Assistant, and for a token."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.theme import scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.errors import HomeAssistantError

_EXAMPLE = "homeassistant.local"


class ConnectDialog(QDialog):
    submitted = Signal(object, str)
    """An `Address`, and a token or nothing. The owner then accepts it, or shows a fault."""

    def __init__(self, parent: QWidget, words: Words, address: str) -> None:
        super().__init__(parent)
        self._words = words
        self.setWindowTitle(words.say("connect_title"))
        self.setMinimumWidth(scaled(520))
        self.address = QLineEdit(address, placeholderText=_EXAMPLE)
        self.token = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.token.setPlaceholderText(words.say("token_hint"))
        self.status = label(style="warning", wrap=True)
        self._connect, self._cancel = button(words.say("connect")), button(words.say("plan_cancel"))
        self._connect.setDefault(True)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self._cancel)
        buttons.addWidget(self._connect)
        form = QFormLayout(self)
        form.setSizeConstraint(QFormLayout.SizeConstraint.SetMinimumSize)
        form.setSpacing(10)
        form.addRow(label(words.say("connect_note"), wrap=True))
        for key, field in (("address", self.address), ("token", self.token)):
            field.setAccessibleName(words.say(key))
            field.setMinimumWidth(scaled(400))
            form.addRow(words.say(key), field)
        form.addRow(label(words.say("token_note"), "muted", wrap=True))
        form.addRow(self.status)
        form.addRow(buttons)
        self._connect.clicked.connect(self._submit)
        self._cancel.clicked.connect(self.reject)

    def show_fault(self, cause: str) -> None:
        self._show(cause, busy=False)

    def done(self, result: int) -> None:
        # Closing in mid-connection would not stop it, and a real house would open unannounced.
        if self._cancel.isEnabled() or result == QDialog.DialogCode.Accepted:
            self.token.clear()
            super().done(result)

    def _submit(self) -> None:
        try:
            address = Address.parse(self.address.text())
        except HomeAssistantError as error:
            self.show_fault(str(error))
            return
        self._show(self._words.say("connecting"), busy=True)
        self.submitted.emit(address, self.token.text().strip())

    def _show(self, status: str, *, busy: bool) -> None:
        self.status.setText(status)
        for widget in (self.address, self.token, self._connect, self._cancel):
            widget.setEnabled(not busy)
        if not busy:
            self.address.setFocus()
        self.resize(self.width(), self.heightForWidth(self.width()))
