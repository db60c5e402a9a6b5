"""Saves and opens conversations, and exports their reports."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, QRect, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from smarthome.conversations.file import SUFFIX, open_conversation, save_conversation
from smarthome.conversations.model import Conversation
from smarthome.conversations.report import export_report
from smarthome.errors import SmartHomeError
from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.notices import Notice
from smarthome.gui.plan.display import FOOTER_PIXELS, PlanDisplay
from smarthome.gui.session.conversation_log import MOST_EVENTS
from smarthome.gui.session.session import Session
from smarthome.gui.shell.show_switcher import ShowSwitcher
from smarthome.gui.theme import scaled

_SUBJECT = "file"
_MOST_PICTURES = 30
_PICTURE_WIDTH, _PICTURE_HEIGHTS = 720, (300, 720)


class ConversationFiles(QObject):
    """Works on the conversation that is on show."""

    def __init__(self, session: Session, switcher: ShowSwitcher, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._switcher, self._window = session, switcher, window

    def save(self, *, audio: bool = False) -> None:
        if path := self._ask_where("save_with_audio" if audio else "save", SUFFIX):
            with self._working("cannot_save"):
                save_conversation(self._switcher.conversation(), path, audio=audio)
                self._confirm(path)

    def export(self) -> None:
        if path := self._ask_where("export", ".html"):
            with self._working("cannot_save"):
                conversation, words = self._switcher.conversation(), self._session.language.words
                pictures = _pictures(conversation, words)
                ontology = self._session.link.start.ontology
                export_report(conversation, path, words.lang, pictures, ontology)
                self._confirm(path)

    def replay(self) -> None:
        words, folder = self._session.language.words, self._session.settings.current.folder
        kinds = f"{words.say('conversation')} (*.json);;{words.say('all_files')} (*)"
        title = words.say("replay")
        name, _ = QFileDialog.getOpenFileName(self._window, title, str(folder or ""), kinds)
        if name:
            with self._working("cannot_replay"):
                self._switcher.replay(open_conversation(Path(name)))
                self._session.remember(folder=Path(name).parent)

    def _ask_where(self, title: str, suffix: str) -> Path | None:
        """The name is taken as given: the dialog has asked about overwriting that one alone."""
        words, folder = self._session.language.words, self._session.settings.current.folder
        proposed = Path(folder or "", f"{datetime.now():%Y-%m-%d-%H%M}{suffix}")
        kinds = f"{words.say('conversation')} (*{proposed.suffix})"
        name, _ = QFileDialog.getSaveFileName(self._window, words.say(title), str(proposed), kinds)
        return Path(name) if name else None

    def _confirm(self, path: Path) -> None:
        self._session.remember(folder=path.parent)
        if self._switcher.workspace.view_state.log.trimmed and not self._switcher.replaying:
            text = Phrase("saved_part", {"name": path.name, "count": MOST_EVENTS})
            self._session.notices.post(_SUBJECT, Notice(text))
        else:
            self._session.notices.tell(_SUBJECT, Phrase("saved", {"name": path.name}))

    @contextmanager
    def _working(self, failure: str) -> Iterator[None]:
        self._session.notices.withdraw(_SUBJECT)
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            yield
        except SmartHomeError as error:
            self._session.notices.post(_SUBJECT, Notice(Phrase(failure, {"cause": str(error)})))
        finally:
            QApplication.restoreOverrideCursor()


def _pictures(conversation: Conversation, words: Words) -> dict[int, bytes]:
    """The plan after each of the latest turns, as PNG."""
    plan, pictures = PlanDisplay(conversation.house, words), {}
    lowest, highest = _PICTURE_HEIGHTS
    height = min(max(round(_PICTURE_WIDTH / plan.aspect), lowest), highest)
    plan.resize(_PICTURE_WIDTH, height + scaled(FOOTER_PIXELS))
    for number, turn in list(enumerate(conversation.turns, 1))[-_MOST_PICTURES:]:
        plan.show_listener(turn.listener)
        plan.show_time(turn.record.at)
        plan.show_record(turn.record, past=True)
        buffer = QBuffer()
        plan.grab(QRect(0, 0, _PICTURE_WIDTH, height)).save(buffer, "PNG")
        pictures[number] = bytes(buffer.data().data())
    plan.deleteLater()
    return pictures
