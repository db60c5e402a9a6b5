"""Runs a simulated house's clock fast, or makes it jump."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.widgets.plain_text import button
from smarthome.gui.worker import ipc

SPEEDS = (1, 60, 1440)
_JUMPS = {
    "jump_next": ipc.Jump("next"),
    "jump_minutes": ipc.Jump(10 * 60),
    "jump_hour": ipc.Jump(3600),
    "jump_rises": ipc.Jump("rises"),
    "jump_sets": ipc.Jump("sets"),
    "jump_day": ipc.Jump(24 * 3600),
}


class ClockControls(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._comparing = session, False
        self.by_text: dict[str, QAction] = {}
        self.speed, self.jump = button(style="small"), button(style="small")
        speeds, jumps = QMenu(self), QMenu(self)
        group = QActionGroup(speeds)
        for speed in SPEEDS:
            action = self._add(speeds, f"speed_{speed}", ipc.SetSpeed(speed))
            action.setCheckable(True)
            group.addAction(action)
        for key, jump in _JUMPS.items():
            self._add(jumps, key, jump)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for control, menu in ((self.speed, speeds), (self.jump, jumps)):
            control.setMenu(menu)
            row.addWidget(control)
        for signal in (session.clock_changed, session.outlook_changed, session.house_changed):
            signal.connect(self._refresh)
        session.compared.connect(self._follow_comparison)
        session.language.follow(self._reword)

    def _add(self, menu: QMenu, key: str, request: ipc.SetSpeed | ipc.Jump) -> QAction:
        action = self.by_text[key] = menu.addAction("")
        action.triggered.connect(partial(self._send, request))
        return action

    def _send(self, request: ipc.SetSpeed | ipc.Jump, _checked: bool = False) -> None:
        if self._session.models.require():
            self._session.link.send(request)

    def _follow_comparison(self, sides: tuple[ipc.Side, ...]) -> None:
        self._comparing = bool(sides)
        self._refresh()

    def _reword(self, words: Words) -> None:
        for key, action in self.by_text.items():
            action.setText(words.say(key))
        self.jump.setText(words.say("jump"))
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        self.setHidden(session.is_real or self._comparing)
        self.speed.setText(session.language.words.say("speed", speed=session.time.speed))
        for speed in SPEEDS:
            self.by_text[f"speed_{speed}"].setChecked(speed == session.time.speed)
        self.by_text["jump_next"].setEnabled(session.outlook.has_due)
        for key in ("jump_rises", "jump_sets"):
            self.by_text[key].setVisible(bool(session.house.sun))
