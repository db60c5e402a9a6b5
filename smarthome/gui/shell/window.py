"""The main window: builds its parts, and connects the user's input to the session."""

from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from smarthome.gui.agenda.clock_controls import ClockControls
from smarthome.gui.conversation.talk_bar import TalkBar, TalkKey
from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.notices import Notice, NoticeBoard
from smarthome.gui.session.session import Session
from smarthome.gui.shell.appearance import Appearance
from smarthome.gui.shell.bench.pages import BenchPages
from smarthome.gui.shell.confirmation import confirm
from smarthome.gui.shell.conversation_files import ConversationFiles
from smarthome.gui.shell.editor_switch import EditorSwitch
from smarthome.gui.shell.experiment_controls import ExperimentControls, NoiseBar
from smarthome.gui.shell.header import Header
from smarthome.gui.shell.menus import Menus, MenuTargets
from smarthome.gui.shell.opening.house_opener import HouseOpener
from smarthome.gui.shell.show_switcher import ShowSwitcher
from smarthome.gui.shell.undo_buttons import button_for
from smarthome.gui.shell.workspace import Workspace
from smarthome.gui.worker import ipc
from smarthome.house.model import House
from smarthome.speech.listening.states import Phase

_RINGING = "ringing"
"""A notice for the tour and replays, which hide the live agenda."""


class Window(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._quitting = False
        self.appearance = Appearance(session, self)
        self.experiments = ExperimentControls(session)
        self.noise_bar, self.talk_bar = NoiseBar(self.experiments, session), TalkBar(session)
        self.notices = NoticeBoard(session.notices, session.language.words, (_RINGING,))
        bars, panes = (self.noise_bar, self.talk_bar), session.settings.current.panes
        self.live = live = Workspace(
            session, bars, self.notices, panes, live=True, clock=session.clock
        )
        self.plan, self.conversation, self.belief = live.plan, live.conversation, live.belief
        self.bench = BenchPages(session, live, self.experiments)
        self.switcher = ShowSwitcher(session, live, self.appearance)
        self.house_opener, self.conversation_files = (
            HouseOpener(session, self),
            ConversationFiles(session, self.switcher, self),
        )
        self.editor = EditorSwitch(session, self.house_opener, self)
        self.menus = Menus(
            MenuTargets(
                session,
                self.switcher,
                self.appearance,
                self.experiments,
                self.house_opener,
                self.editor,
                self.conversation_files,
                self.resume_typing,
                self.close,
            )
        )
        self.header = Header(session, self.switcher, self.menus)
        self.agenda, self.clock = live.agenda, ClockControls(session, live.agenda)
        self.agenda.column.addWidget(self.clock)
        self.undo = button_for(self.menus.by_text["undo"], "↶", worded=True)
        self.redo = button_for(self.menus.by_text["redo"], "↷", worded=False)
        for control in (self.undo, self.redo):
            self.conversation.top.addWidget(control)
        self._talk_key = TalkKey(session, self.talk_bar.box)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 10)
        layout.addWidget(self.header)
        layout.addWidget(self.switcher, stretch=1)
        self._connect()
        self._show_house()
        self.resume_typing()

    def resume_typing(self) -> None:
        if self.switcher.is_live:
            self.talk_bar.box.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._talk_key)

    def closeEvent(self, event: QCloseEvent) -> None:
        session, count = self.session, self.session.outlook.count
        if self.editor.would_lose_work and not self._quitting:
            event.ignore()
            confirm(self, session.language.words, "quit_unsaved", self._quit)
            return
        if session.is_real and count and not self._quitting:
            event.ignore()
            confirm(self, session.language.words, "quit", self._quit, count=count)
            return
        self.editor.close()
        self.switcher.leave()
        if self.isVisible():
            self.appearance.remember_layout(self.live.panes)
        self.session.close()

    def _quit(self) -> None:
        self._quitting = True
        self.close()

    def _connect(self) -> None:
        session, plan, time_travel = self.session, self.plan, self.live.time_travel
        plan.pen_down.connect(session.input.pen_down)
        plan.pen_up.connect(session.input.pen_up)
        plan.listener_moved.connect(session.move_listener)
        plan.set_by_hand.connect(session.set_by_hand)
        plan.rearranged.connect(self._save_plan)
        self.header.edit.clicked.connect(self.editor.edit_house)
        self.editor.switched.connect(self._make_way_for_editor)
        self.agenda.cancelled.connect(session.press)
        self.agenda.hushed.connect(session.hush)
        session.outlook_changed.connect(self._show_ringing)
        self.conversation.suggested.connect(session.input.say)
        self.conversation.picked.connect(session.press)
        for signal in (self.header.rooms.activated, self.header.languages.activated):
            signal.connect(self.resume_typing)
        self.switcher.currentChanged.connect(self.resume_typing)
        for signal in (self.talk_bar.box.textEdited, session.said, self.header.rooms.activated):
            signal.connect(time_travel.return_to_now)
        self.appearance.changed.connect(self._show_detail)
        session.phase_changed.connect(self._follow_phase)
        session.house_changed.connect(self._show_house)
        session.microphone.changed.connect(self._show_title)
        session.language.changed.connect(self._remember_language)

    def _make_way_for_editor(self, editing: bool) -> None:
        if editing:
            self.switcher.leave()
        for widget in (self.header, self.switcher):  # the header's shortcuts go with it
            widget.setHidden(editing)
        if not editing:
            self.resume_typing()

    def _save_plan(self, house: House) -> None:
        self.session.link.send(ipc.Arrange(house))

    def _follow_phase(self, phase: Phase) -> None:
        if phase is Phase.LISTENING:
            self.live.time_travel.return_to_now()

    def _remember_language(self, words: Words) -> None:
        self.session.remember(lang=words.lang)
        self._show_title()

    def _show_detail(self) -> None:
        self.talk_bar.sound.setVisible(not self.appearance.presenting)

    def _show_house(self) -> None:
        self.plan.allow_arranging(self.session.is_real)
        self.plan.allow_setting_readings(not self.session.is_real)
        self._show_title()

    def _show_ringing(self) -> None:
        session = self.session
        if ringing := session.outlook.ringing:
            text = Phrase("ringing", {"what": ringing[0].what})
            session.notices.post(_RINGING, Notice(text, session.hush, remedy_text="hush"))
            QApplication.alert(self)
        else:
            session.notices.withdraw(_RINGING)

    def _show_title(self) -> None:
        """An open microphone must show even while the window is hidden behind others."""
        key = "title_hands_free" if self.session.turn_taking.open_hands_free else "title"
        self.setWindowTitle(self.session.language.words.say(key, house=self.session.house.name))
