"""The bar under the canvas, where sentences for the editor are typed or spoken."""

from collections import deque

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from smarthome.editing.obeying import Pointing, obey
from smarthome.editing.remarks import Remark
from smarthome.gui.editor.canvas.keys import ARROWS
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.widgets.space_key import keep_space
from smarthome.gui.widgets.text_box import TextBox
from smarthome.gui.worker import ipc
from smarthome.messages import Context
from smarthome.speech.listening.states import Phase

_FOR_THE_CANVAS = (*ARROWS, Qt.Key.Key_Delete, Qt.Key.Key_Escape)


class DictationBar(QWidget):
    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__()
        self._session, self._canvas, self._bench = session, canvas, canvas.bench
        self._awaited: deque[Pointing] = deque()
        self._is_typing = False
        self.talk, self.box, self._phase = button(), TextBox(), label(style="muted")
        self.talk.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.talk)
        row.addWidget(self.box, stretch=1)
        row.addWidget(self._phase)

        self.talk.pressed.connect(session.input.start_talking)
        self.talk.released.connect(session.input.stop_talking)
        self.box.returnPressed.connect(self._send)
        self.box.drafted.connect(self._follow_draft)
        self.box.installEventFilter(self)
        canvas.pressed.connect(self._follow_press)
        session.link.reported.connect(self._on_report)
        session.phase_changed.connect(self._show_phase)
        canvas.language.follow(self._reword)

    def expect_speech(self) -> Context:
        """Called as a spoken turn is sent. Returns what the recogniser should listen for."""
        bench = self._bench
        self._awaited.append(Pointing.now(bench))
        words = bench.stock.words[bench.lang]
        nouns = (*words.rooms.values(), *words.models.values(), *words.furniture.values())
        types = (bench.stock.type_names(kind)[bench.lang] for kind in bench.stock.types)
        names = dict.fromkeys(name for some in (*nouns, *types) for name in some)
        return Context(bench.lang, names=tuple(names))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A tap leaves the cursor in the box, so until the user types these keys go to the plan."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.key() in _FOR_THE_CANVAS):
            return False
        edits_text = self.box.draft or (self._is_typing and event.key() != Qt.Key.Key_Escape)
        if edits_text or (event.isAutoRepeat() and event.key() == Qt.Key.Key_Delete):
            return False
        self._canvas.keyPressEvent(event)
        return True

    def _follow_draft(self, draft: str) -> None:
        keep_space(self.box, bool(draft))
        self._is_typing |= bool(draft)

    def _follow_press(self) -> None:
        self._is_typing = False
        self.box.setFocus()

    def _send(self) -> None:
        text = self.box.text()
        if text.strip():
            if obey(self._bench, text, Pointing.now(self._bench)):
                self.box.setText("")
                self._is_typing = False
            else:
                self.box.selectAll()

    def _on_report(self, report: ipc.Report) -> None:
        if isinstance(report, ipc.Died):
            self._awaited.clear()
        elif isinstance(report, ipc.Dictated) and self._awaited:
            pointing = self._awaited.popleft()
            if not self.isVisible():
                return
            if report.text:
                obey(self._bench, report.text, pointing)
            else:
                key = "not_recognised" if report.cause else "nothing_heard"
                self._bench.tell(Remark(key, {"cause": report.cause}), refused=True)

    def _reword(self, words: Words) -> None:
        self.talk.setText(words.say("talk"))
        self.talk.setToolTip(words.say("talk_tip"))
        self.box.setAccessibleName(words.say("box"))
        self.box.setPlaceholderText(words.say("editor_box_hint"))
        self._show_phase()

    def _show_phase(self) -> None:
        phase = self._session.phase
        text = self._canvas.language.words.term("phases", phase)
        self._phase.setText("" if phase is Phase.IDLE else text)
        self._phase.setHidden(phase is Phase.IDLE)
