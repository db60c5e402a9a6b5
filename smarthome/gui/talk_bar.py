"""The ways to say something: the talk key, the microphone button and the text box."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from smarthome.gui.plan.canvas import Canvas, pen
from smarthome.gui.session import Session
from smarthome.gui.text import button, label, tr
from smarthome.gui.theme import THEME
from smarthome.speech.turn_taking import Phase

_METER_STEPS = 100


class TalkBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.talk = button(tr("Hold to talk"))
        self.talk.setIcon(_microphone_icon())
        self.talk.setToolTip(tr("Or hold Space"))
        self.talk.setAutoDefault(False)
        self.talk.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.phase = label()
        self.meter = QProgressBar(textVisible=False, maximum=_METER_STEPS, value=0)
        self.meter.setFixedWidth(90)
        self.meter.setAccessibleName(tr("Microphone level"))
        self.box = QLineEdit(placeholderText=tr("Type here, or hold Space and speak"))
        self.box.setAccessibleName(tr("What to say"))
        self.mute = button(tr("Voice on"))
        self.mute.setCheckable(True)
        self.mute.setAccessibleName(tr("Mute the voice"))
        self._lay_out()
        self._show_phase(session.phase)

        self.talk.pressed.connect(session.start_talking)
        self.talk.released.connect(session.stop_talking)
        self.box.textChanged.connect(session.draft)
        self.box.returnPressed.connect(self._send)
        self.mute.toggled.connect(self._mute)
        session.phase_changed.connect(self._show_phase)
        session.level_changed.connect(self._show_level)

    def _lay_out(self) -> None:
        status = QVBoxLayout()
        status.setSpacing(3)
        status.addWidget(self.phase)
        status.addWidget(self.meter)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(self.talk)
        layout.addLayout(status)
        layout.addWidget(self.box, stretch=1)
        layout.addWidget(self.mute)

    def _send(self) -> None:
        if self._session.say(self.box.text()):
            self.box.clear()

    def _mute(self, muted: bool) -> None:
        self._session.mute(muted)
        self.mute.setText(tr("Voice off") if muted else tr("Voice on"))

    def _show_phase(self, phase: Phase) -> None:
        names = {
            Phase.IDLE: tr("Idle"),
            Phase.LISTENING: tr("Listening…"),
            Phase.THINKING: tr("Thinking…"),
            Phase.SPEAKING: tr("Speaking…"),
        }
        self.phase.setText(names[phase])
        self.phase.setStyleSheet(f"color: {THEME.muted if phase is Phase.IDLE else THEME.accent}")

    def _show_level(self, level: float) -> None:
        self.meter.setValue(round(_METER_STEPS * level))


class TalkKey(QObject):
    """Filters a top-level `QWindow`, where keys pass before they reach the widget in focus."""

    def __init__(self, session: Session, box: QLineEdit) -> None:
        super().__init__(box)
        self._session, self._box = session, box
        self._held = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:  # the release will go to another window
            self._held = False
            self._session.stop_talking()
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space:
            return self._space(event)
        return False

    def _space(self, event: QKeyEvent) -> bool:
        if event.isAutoRepeat():
            return self._held
        if event.type() == QEvent.Type.KeyRelease and self._held:
            self._held = False
            self._session.stop_talking()
            return True
        if event.type() == QEvent.Type.KeyPress and self._is_free(event):
            self._held = True
            self._session.start_talking()
            return True
        return False

    def _is_free(self, event: QKeyEvent) -> bool:
        typing = self._box.hasFocus() and self._box.text()
        return not (typing or event.modifiers() or QApplication.activePopupWidget())


def _microphone_icon() -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(THEME.accent, 5))
        canvas = Canvas(painter)
        canvas.box((32, 22), (16, 34), THEME.accent, 8)
        canvas.arc((32, 30), 20, 180, 180)
        canvas.line((32, 50), (32, 61))
    return QIcon(pixmap)
