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

from smarthome.gui.conversation.sound_menu import SoundMenu
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.painting.canvas import Canvas, pen
from smarthome.gui.session.session import Session
from smarthome.gui.theme import THEME, on_theme_change
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.widgets.space_key import focus_keeps_space
from smarthome.gui.widgets.text_box import TextBox
from smarthome.speech.listening.states import Phase

_METER_STEPS = 100
_METER_JITTER = 6
"""Of a still room, which is not worth repainting for."""
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class TalkBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.talk = button()
        self.talk.setAutoDefault(False)
        self.talk.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hands_free = button()
        self.hands_free.setCheckable(True)
        self.phase = label()
        self.meter = QProgressBar(textVisible=False, maximum=_METER_STEPS, value=0)
        self.meter.setFixedWidth(90)
        self.box = TextBox()
        self.mute = button()
        self.mute.setCheckable(True)
        self.mute.setChecked(session.settings.current.muted)
        self.sound = button()
        self.sound.setMenu(SoundMenu(session, self))
        self._lay_out()

        self.talk.pressed.connect(session.input.start_talking)
        self.talk.released.connect(session.input.stop_talking)
        self.box.drafted.connect(session.input.draft)
        self.box.returnPressed.connect(self._send)
        self.hands_free.clicked.connect(session.hands_free.switch)
        session.hands_free.changed.connect(lambda: self._reword(session.language.words))
        self.mute.toggled.connect(self._mute)
        session.phase_changed.connect(self._show_phase)
        session.microphone.changed.connect(self._show_phase)
        session.microphone.level_changed.connect(self._show_level)
        session.language.follow(self._reword)
        on_theme_change(self._recolor)
        self._recolor()

    def _reword(self, words: Words) -> None:
        self.talk.setText(words.say("talk"))
        self.talk.setToolTip(words.say("talk_tip"))
        self.meter.setAccessibleName(words.say("level"))
        self.box.setPlaceholderText(words.say("box_hint"))
        self.box.setAccessibleName(words.say("box"))
        self.mute.setText(words.say("voice_off" if self.mute.isChecked() else "voice_on"))
        self.mute.setAccessibleName(words.say("mute"))
        self.hands_free.setChecked(on := self._session.hands_free.on)
        self.hands_free.setText(words.say("hands_free_on" if on else "hands_free_off"))
        self.hands_free.setToolTip(words.say("hands_free_tip"))
        self.sound.setText(words.say("sound"))
        self.sound.setToolTip(words.say("sound_tip"))
        self._show_phase()

    def _recolor(self) -> None:
        self.talk.setIcon(_microphone_icon())
        self._show_phase()

    def _lay_out(self) -> None:
        status = QVBoxLayout()
        status.setSpacing(3)
        status.addWidget(self.phase)
        status.addWidget(self.meter)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(self.talk)
        layout.addWidget(self.hands_free)
        layout.addLayout(status)
        layout.addWidget(self.box, stretch=1)
        layout.addWidget(self.mute)
        layout.addWidget(self.sound)

    def _send(self) -> None:
        if self._session.input.say(self.box.text()):
            self.box.setText("")  # which, unlike clear, leaves no typing to undo

    def _mute(self, muted: bool) -> None:
        self._session.mute(muted)
        self._reword(self._session.language.words)

    def _show_phase(self) -> None:
        words, phase = self._session.language.words, self._session.phase
        turn_taking = self._session.turn_taking
        if phase is not Phase.IDLE or not turn_taking.open_hands_free:
            text = words.term("phases", phase)
            color = THEME.muted if phase is Phase.IDLE else THEME.accent
        elif turn_taking.awake or not (wake := self._session.hands_free.wake_words):
            text, color = words.say("microphone_open"), THEME.accent
        else:
            text, color = words.say("say_wake_word", word=wake[0]), THEME.warning
        self.phase.setText(text)
        if (style := f"color: {color}") != self.phase.styleSheet():
            self.phase.setStyleSheet(style)

    def _show_level(self, level: float) -> None:
        steps = round(_METER_STEPS * level)
        if not steps or abs(steps - self.meter.value()) > _METER_JITTER:
            self.meter.setValue(steps)


class TalkKey(QObject):
    """Filters a top-level `QWindow`, where keys pass before they reach the widget in focus."""

    def __init__(self, session: Session, box: TextBox) -> None:
        super().__init__(box)
        self._session, self._box = session, box
        self._held = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if isinstance(event, QKeyEvent) and pressed and event.key() not in _MODIFIERS:
            self._session.turn_taking.interrupt()
        if event.type() == QEvent.Type.FocusOut:  # the release will go to another window
            self._held = False
            self._session.input.stop_talking()
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space:
            return self._space(event)
        return False

    def _space(self, event: QKeyEvent) -> bool:
        if event.isAutoRepeat():
            return self._held
        if event.type() == QEvent.Type.KeyRelease and self._held:
            self._held = False
            self._session.input.stop_talking()
            return True
        if event.type() == QEvent.Type.KeyPress and self._is_free(event):
            self._held = True
            self._session.input.start_talking()
            return True
        return False

    def _is_free(self, event: QKeyEvent) -> bool:
        typing = (self._box.hasFocus() and self._box.draft) or focus_keeps_space()
        elsewhere = self._session.models.held or QApplication.activePopupWidget()
        return not (typing or event.modifiers() or elsewhere)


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
