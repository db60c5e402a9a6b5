"""The main window: builds its parts, and connects the user's hands to the session."""

from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from smarthome.gui.conversation.talk_bar import TalkBar, TalkKey
from smarthome.gui.demo.show_switcher import Theatre
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.shell.appearance import Appearance
from smarthome.gui.shell.conversation_files import Archive
from smarthome.gui.shell.experiment_controls import NoiseBar, Tuner
from smarthome.gui.shell.header import Header
from smarthome.gui.shell.house_opener import Houses
from smarthome.gui.shell.menus import Menus
from smarthome.gui.shell.notices import NoticeBoard
from smarthome.gui.shell.pane_layout import Stage
from smarthome.gui.worker import ipc
from smarthome.house.model import House
from smarthome.speech.listening.turn_taking import Phase


class Window(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.appearance = Appearance(session, self)
        self.tuner = Tuner(session)
        self.noise_bar, self.talk_bar = NoiseBar(self.tuner, session), TalkBar(session)
        self.notices = NoticeBoard(session.notices, session.language.words)
        bars, panes = (self.noise_bar, self.talk_bar), session.settings.current.panes
        self.live = live = Stage(session, bars, self.notices, panes, live=True, clock=session.clock)
        self.plan, self.conversation, self.belief = live.plan, live.conversation, live.belief
        self.theatre = Theatre(session, live, self.appearance)
        self.houses, self.archive = Houses(session, self), Archive(session, self.theatre, self)
        self.menus = Menus(self)
        self.header = Header(session, self.theatre, self.menus)
        self._talk_key = TalkKey(session, self.talk_bar.box)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 10)
        layout.addWidget(self.header)
        layout.addWidget(self.theatre, stretch=1)
        self._connect()
        self._show_house()
        self.resume_typing()

    def resume_typing(self) -> None:
        if self.theatre.is_live:
            self.talk_bar.box.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._talk_key)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.theatre.leave()
        if self.isVisible():
            self.appearance.remember_layout(self.live.panes)
        self.session.close()

    def _connect(self) -> None:
        session, plan, past = self.session, self.plan, self.live.past
        plan.pen_down.connect(session.pen_down)
        plan.pen_up.connect(session.pen_up)
        plan.listener_moved.connect(session.move_listener)
        plan.set_by_hand.connect(session.set_by_hand)
        plan.rearranged.connect(self._save_plan)
        self.conversation.suggested.connect(session.say)
        for signal in (self.header.rooms.activated, self.header.languages.activated):
            signal.connect(self.resume_typing)
        self.theatre.currentChanged.connect(self.resume_typing)
        for signal in (self.talk_bar.box.textEdited, session.said, self.header.rooms.activated):
            signal.connect(past.return_to_now)
        self.appearance.changed.connect(self._show_detail)
        session.phase_changed.connect(self._follow_phase)
        session.housed.connect(self._show_house)
        session.hearing.changed.connect(self._show_title)
        session.language.changed.connect(self._remember_language)

    def _save_plan(self, house: House) -> None:
        self.session.link.send(ipc.Arrange(house))

    def _follow_phase(self, phase: Phase) -> None:
        if phase is Phase.LISTENING:
            self.live.past.return_to_now()

    def _remember_language(self, words: Words) -> None:
        self.session.remember(lang=words.lang)
        self._show_title()

    def _show_detail(self) -> None:
        self.talk_bar.sound.setVisible(not self.appearance.presenting)

    def _show_house(self) -> None:
        self.plan.allow_arranging(self.session.is_real)
        self._show_title()

    def _show_title(self) -> None:
        """An open microphone must show even while the window is hidden behind others."""
        key = "title_hands_free" if self.session.hearing.attentive else "title"
        self.setWindowTitle(self.session.language.words.say(key, house=self.session.house.name))
