"""The top of the window: the house's name, the menus, and the controls that are used most."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMenuBar, QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.shell.language_switch import LanguageSwitch
from smarthome.gui.shell.show_switcher import ShowSwitcher
from smarthome.gui.widgets.plain_text import button, label

_LONGEST_NAME = 28


class Header(QWidget):
    def __init__(self, session: Session, switcher: ShowSwitcher, menus: QMenuBar) -> None:
        super().__init__()
        self._session, self._switcher = session, switcher
        self._title, self._kind = label(style="title"), label(style="badge")
        self._title.setMinimumWidth(1)
        self._you_are_in = label(style="muted")
        self.rooms = QComboBox()
        self.rooms.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rooms.setMaximumWidth(200)
        self.start_over, self.tour = button(), button(style="primary")
        self.edit = button()
        self.languages = LanguageSwitch(session.language, session.notices)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 0, 0)
        for widget in (self._title, self._kind, menus):
            row.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)
        row.addStretch(1)
        self._of_live_house = (self._you_are_in, self.rooms, self.start_over, self.edit, self.tour)
        for control in (*self._of_live_house, self.languages):
            row.addWidget(control)

        self.rooms.activated.connect(self._move_listener)
        self.start_over.clicked.connect(session.reset)
        self.tour.clicked.connect(switcher.tour)
        session.listener_changed.connect(self._show_listener)
        session.house_changed.connect(self._refresh)
        session.phase_changed.connect(self._show_phase)
        switcher.currentChanged.connect(self._refresh)
        session.language.follow(self._reword)

    def _refresh(self) -> None:
        self._reword(self._session.language.words)

    def _reword(self, words: Words) -> None:
        session, switcher = self._session, self._switcher
        name = switcher.workspace.view_state.house.name
        self._title.setText(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")
        kind = "kind_real" if switcher.workspace.view_state.is_real else "kind_simulated"
        self._kind.setText(words.say("kind_replay" if switcher.replaying else kind))
        self._you_are_in.setText(words.say("you_are_in"))
        self.rooms.setAccessibleName(words.say("your_room"))
        self.rooms.clear()
        for room in session.house.rooms.values():
            self.rooms.addItem(room.name(words.lang), room.id)
        self._show_listener(session.listener)
        self.start_over.setText(words.say("start_over"))
        self.edit.setText(words.say("edit_button"))
        self.tour.setText(words.say("tour_button"))
        self.tour.setToolTip(words.say("tour_tip"))
        for widget in self._of_live_house:
            widget.setVisible(switcher.is_live)

    def _move_listener(self) -> None:
        self._session.move_listener(self.rooms.currentData())

    def _show_listener(self, room: str) -> None:
        self.rooms.setCurrentIndex(self.rooms.findData(room))

    def _show_phase(self) -> None:
        self.start_over.setEnabled(self._session.can_reset)
