"""Opens house files and real houses, reloads a file when it is saved, and reports their faults."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from smarthome.gui.i18n.words import Phrase
from smarthome.gui.notices import Notice
from smarthome.gui.session.session import Session
from smarthome.gui.shell.confirmation import confirm
from smarthome.gui.shell.file_watcher import FileWatcher
from smarthome.gui.shell.opening.connect_dialog import ConnectDialog
from smarthome.gui.shell.opening.recent_houses import RecentHouses
from smarthome.gui.worker import ipc
from smarthome.home_assistant.connection.address import Address
from smarthome.storage.paths import DEMO_HOUSE

_SUBJECT = "house"
_OF_ONE_HOUSE = (_SUBJECT, "connection", "device", "hand", "token", "request", "agenda")
_GOOD_NEWS = ("recovered", "reloaded", "bench.reloaded")


class HouseOpener(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self.dialog: ConnectDialog | None = None
        self._awaited: ipc.Origin | None = None
        self.recent = RecentHouses(session, self.open, window)
        self._watcher = FileWatcher(self)
        self._watcher.saved.connect(self._reload)
        session.link.reported.connect(self._on_report)
        self._watch()

    def choose_file(self) -> None:
        words = self._session.language.words
        folder = str(self._session.settings.current.folder or "")
        kinds = f"{words.say('house_files')} (*.yaml *.yml);;{words.say('all_files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, words.say("open_house"), folder, kinds)
        if name:
            self._session.remember(folder=Path(name).parent)
            self.open(Path(name))

    def ask_for_address(self) -> None:
        session = self._session
        address = session.origin if session.is_real else session.settings.current.home_assistant
        self.dialog = ConnectDialog(self._window, session.language.words, str(address or ""))
        self.dialog.submitted.connect(self.open)
        self.dialog.finished.connect(self._drop_dialog)
        self.dialog.open()

    def ask_to_reset(self) -> None:
        session = self._session
        words, house = session.language.words, session.house.name
        confirm(self._window, words, "reset_house", session.reset_house, house=house)

    def open(self, origin: ipc.Origin, token: str = "") -> None:
        session, proceed = self._session, partial(self._open, origin, token)
        if session.is_real and isinstance(origin, Path) and (count := session.outlook.count):
            confirm(self._window, session.language.words, "leave", proceed, count=count)
        else:
            proceed()

    def _open(self, origin: ipc.Origin, token: str) -> None:
        session = self._session
        if self._awaited or not session.models.running:
            self.fail(origin, session.language.words.say("not_now"))
            return
        # Words meant for the house on show must never reach the one that replaces it.
        self._awaited = origin
        session.hold(_SUBJECT)
        session.notices.withdraw(*_OF_ONE_HOUSE)
        session.notices.post(_SUBJECT, Notice(Phrase("opening", {"name": origin}), busy=True))
        session.link.send(ipc.Open(origin, token or None))

    def _on_report(self, report: ipc.Report) -> None:
        notices = self._session.notices
        match report:
            case ipc.HouseLoaded(opened=True):
                if report.origin == self._awaited:
                    self._stop_waiting()
                self._finish_opening(report.origin)
            case ipc.HouseLoaded():  # perhaps under another name, which the editor saved it as
                self._watch()
                self._remember_house()
            case ipc.Ready():
                self._remember_house()
            case ipc.CannotOpen(origin, cause):
                if origin == self._awaited:
                    self._stop_waiting()
                self.fail(origin, cause)
            case ipc.Died():
                self._stop_waiting()
                notices.withdraw(*_OF_ONE_HOUSE)
                if self.dialog:
                    self.dialog.show_fault(report.cause)
            case ipc.Trouble():
                self._show_trouble(report)

    def _show_trouble(self, trouble: ipc.Trouble) -> None:
        notices = self._session.notices
        match trouble:
            case ipc.Trouble(subject, None):
                notices.withdraw(subject)
            case ipc.Trouble(subject, str(text)) if text in _GOOD_NEWS:
                notices.tell(subject, Phrase(text))
            case ipc.Trouble(subject, str(text), cause):
                remedy = self.ask_for_address if text == "lost_for_good" else None
                notices.post(subject, Notice(Phrase(text, {"cause": cause}), remedy))

    def _stop_waiting(self) -> None:
        self._awaited = None
        self._session.notices.withdraw(_SUBJECT)
        self._session.release(_SUBJECT)

    def _finish_opening(self, origin: ipc.Origin) -> None:
        self._session.notices.withdraw(*_OF_ONE_HOUSE)
        self._watch()
        self._remember_house()
        if isinstance(origin, Address):
            self._session.remember(home_assistant=str(origin))
        if self.dialog:
            self.dialog.accept()

    def _remember_house(self) -> None:
        settings, origin = self._session.settings, self._session.origin
        if isinstance(origin, Path) and not settings.fault:
            house = None if origin == DEMO_HOUSE else origin
            if house != settings.current.house:
                self._session.remember(house=house)
            self.recent.note(origin)

    def fail(self, origin: ipc.Origin, cause: str) -> None:
        if self.dialog:
            self.dialog.show_fault(cause)
            return
        remedy = partial(self.open, origin) if isinstance(origin, Path) else self.ask_for_address
        text = Phrase("cannot_open", {"cause": cause})
        self._session.notices.post(_SUBJECT, Notice(text, remedy))

    def _drop_dialog(self) -> None:
        if self.dialog:
            self.dialog.deleteLater()
        self.dialog = None

    def _watch(self) -> None:
        origin = self._session.origin
        self._watcher.watch(origin if isinstance(origin, Path) else None)

    def _reload(self) -> None:
        self._session.link.send(ipc.Reload())
