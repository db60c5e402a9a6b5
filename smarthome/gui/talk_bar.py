"""The ways to say something: the talk key, the microphone button and the text box."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from smarthome.gui.plan.canvas import Canvas, pen
from smarthome.gui.session import Session
from smarthome.gui.text import button, label
from smarthome.gui.text_box import TextBox
from smarthome.gui.theme import THEME
from smarthome.gui.words import Words
from smarthome.speech.turn_taking import Phase

_METER_STEPS = 100


class TalkBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.talk = button()
        self.talk.setIcon(_microphone_icon())
        self.talk.setAutoDefault(False)
        self.talk.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.phase = label()
        self.meter = QProgressBar(textVisible=False, maximum=_METER_STEPS, value=0)
        self.meter.setFixedWidth(90)
        self.box = TextBox()
        self.mute = button()
        self.mute.setCheckable(True)
        self._no_voice = label(style="muted")
        self._lay_out()

        self.talk.pressed.connect(session.start_talking)
        self.talk.released.connect(session.stop_talking)
        self.box.drafted.connect(session.draft)
        self.box.returnPressed.connect(self._send)
        self.mute.toggled.connect(self._mute)
        session.phase_changed.connect(self._show_phase)
        session.level_changed.connect(self._show_level)
        session.language.follow(self._reword)

    def _reword(self, words: Words) -> None:
        self.talk.setText(words.say("talk"))
        self.talk.setToolTip(words.say("talk_tip"))
        self.meter.setAccessibleName(words.say("level"))
        self.box.setPlaceholderText(words.say("box_hint"))
        self.box.setAccessibleName(words.say("box"))
        self.mute.setText(words.say("voice_off" if self.mute.isChecked() else "voice_on"))
        self.mute.setAccessibleName(words.say("mute"))
        self.mute.setVisible(self._session.has_voice)
        self._no_voice.setText(words.say("no_voice"))
        self._no_voice.setToolTip(words.say("no_voice_tip"))
        self._no_voice.setVisible(not self._session.has_voice)
        self._show_phase(self._session.phase)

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
        layout.addWidget(self._no_voice)

    def _send(self) -> None:
        if self._session.say(self.box.text()):
            self.box.clear()

    def _mute(self, muted: bool) -> None:
        self._session.mute(muted)
        self._reword(self._session.language.words)

    def _show_phase(self, phase: Phase) -> None:
        self.phase.setText(self._session.language.words.term("phases", phase))
        self.phase.setStyleSheet(f"color: {THEME.muted if phase is Phase.IDLE else THEME.accent}")

    def _show_level(self, level: float) -> None:
        self.meter.setValue(round(_METER_STEPS * level))


class TalkKey(QObject):
    """Filters a top-level `QWindow`, where keys pass before they reach the widget in focus."""

    def __init__(self, session: Session, box: TextBox) -> None:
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
        typing = self._box.hasFocus() and self._box.draft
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
