"""Gives the window over to the editor and takes it back. The editor is imported on first use."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from smarthome.errors import SmartHomeError
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.notices import Notice
from smarthome.gui.session.session import Session
from smarthome.gui.shell.language_switch import LanguageSwitch
from smarthome.gui.shell.opening.house_opener import HouseOpener

if TYPE_CHECKING:
    from smarthome.editing.recovery import RecoveryFile
    from smarthome.gui.editor.page import EditorPage

_SUBJECT, _LEFT_BEHIND = "editor", "left_behind"
_MOST_OFFERED = 3


class EditorSwitch(QObject):
    switched = Signal(bool)
    """Whether the editor now has the window."""

    def __init__(self, session: Session, opener: HouseOpener, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._opener, self._window = session, opener, window
        self.page: EditorPage | None = None
        settings = session.settings.path  # A window that stores none stores no drafts either.
        self._drafts = settings and settings.with_name("drafts")
        self._offered: set[str] = set()
        self._offer_recovery()

    @property
    def would_lose_work(self) -> bool:
        """If the window closed now. Usually a copy is kept, and offered at the next start."""
        if not self.page:
            return False
        self.page.commit()
        return self.page.bench.draft.is_unsaved and not self.page.keeping.is_recoverable

    def edit_house(self) -> None:
        self._enter(lambda page: page.beginning.from_open_house())

    def new_house(self) -> None:
        self._enter(lambda page: None)

    def close(self) -> None:
        if self.page:
            self.page.keeping.close()

    def _enter(self, begin: Callable[["EditorPage"], object]) -> None:
        try:
            page = self.page = self.page or self._build()
        except SmartHomeError as error:
            notice = Notice(Phrase("editor_failed", {"cause": str(error)}))
            self._session.notices.post(_SUBJECT, notice)
            return
        self._session.notices.withdraw(_SUBJECT)
        self._switch(page, True)
        page.show_start()
        begin(page)

    def _build(self) -> "EditorPage":
        from smarthome.gui.editor.keeping import HouseFiles
        from smarthome.gui.editor.page import EditorPage

        session, opener = self._session, self._opener
        files = HouseFiles(opener.open, opener.recent.note, self._drafts)
        page = EditorPage(session, files, LanguageSwitch(session.language, session.notices))
        page.left.connect(lambda: self._switch(page, False))
        page.resumed.connect(self._resume)
        page.beginning.begun.connect(self._offer_recovery)
        page.hide()
        if layout := self._window.layout():
            layout.addWidget(page)
        return page

    def _switch(self, page: "EditorPage", is_open: bool) -> None:
        session = self._session
        session.turn_taking.drop_input()  # words that were begun for one are not for the other
        if is_open:
            session.hands_free.switch(False)
        session.dictation = page.dictation.expect_speech if is_open else None
        page.hide()  # both at once would make the window taller
        self.switched.emit(is_open)
        page.setVisible(is_open)

    def _resume(self) -> None:
        self._enter(lambda page: page.beginning.begun.emit())

    def _left_behind(self) -> list["RecoveryFile"]:
        if not (self._drafts and any(self._drafts.glob("*.json"))):
            return []
        from smarthome.editing.recovery import RecoveryFile

        return RecoveryFile.left_behind(self._drafts)

    def _offer_recovery(self) -> None:
        """Each draft has a notice of its own. One that the user has hidden stays hidden."""
        notices, latest = self._session.notices, self._left_behind()[:_MOST_OFFERED]
        files = {f"{_LEFT_BEHIND} {file.path.stem}": file for file in latest}
        notices.withdraw(*(self._offered - files.keys()))
        for subject, file in files.items():
            if subject not in self._offered:
                name, when = file.label()
                text = Phrase("work_left_behind", {"name": name, "when": when})
                notices.post(
                    subject, Notice(text, partial(self._recover, file), remedy_text="restore")
                )
        self._offered = set(files)

    def _recover(self, file: "RecoveryFile") -> None:
        if any(left.path == file.path for left in self._left_behind()):
            self._enter(lambda page: page.beginning.from_recovery(file))
        self._offer_recovery()
