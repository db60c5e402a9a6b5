"""The editor as a whole. It takes the window over, with menus of its own."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from smarthome.editing.draft import Draft
from smarthome.editing.stock import Stock
from smarthome.editing.workbench import Workbench
from smarthome.gui.editor.beginning import Beginning
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.editor.commands import CommandTargets, EditorMenus
from smarthome.gui.editor.dictation import DictationBar
from smarthome.gui.editor.keeping import HouseFiles, Keeping
from smarthome.gui.editor.palette import Palette
from smarthome.gui.editor.panel.side_panel import SidePanel
from smarthome.gui.editor.pictures import SUFFIXES
from smarthome.gui.editor.questions import Questions
from smarthome.gui.editor.start_page import StartPage
from smarthome.gui.editor.status_bar import StatusBar
from smarthome.gui.editor.wording import editor_language
from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.notices import Notice, NoticeBoard
from smarthome.gui.session.session import Session
from smarthome.gui.widgets.plain_text import label
from smarthome.gui.worker import ipc

_UNSAVED = "unsaved_house"
_LONGEST_NAME = 28
_NOT_FOR_THE_EDITOR = (_UNSAVED, "names", ipc.ModelKind.LANGUAGE, ipc.ModelKind.VOICE, "speaker")


class EditorPage(QWidget):
    left = Signal()
    resumed = Signal()
    """The user wants to go back to the unsaved draft."""

    def __init__(self, session: Session, files: HouseFiles, language_switch: QWidget) -> None:
        """Raises FileError if the ontology's files for the editor are faulty."""
        super().__init__()
        self._notices = session.notices
        ontology = session.link.start.ontology
        language = self.language = editor_language(session.language, ontology)
        blank = Draft.blank(language.words.say("new_house_name"), ontology)
        bench = self.bench = Workbench(blank, Stock.load(ontology), language.words.lang)
        language.changed.connect(self._switch_language)  # before the views, which read it
        self.canvas = Canvas(bench, language)
        self.supplies, self.status = Palette(self.canvas), StatusBar(self.canvas)
        self.panel, self.dictation = SidePanel(bench, language), DictationBar(session, self.canvas)
        questions = Questions(self, session, language)
        self.keeping = Keeping(bench, questions, files)
        self.beginning = Beginning(self.canvas, self.keeping, questions)
        self.start_page, self._sheet = StartPage(self.beginning, bench, language), QWidget()
        self._pages = QStackedWidget()
        self.menus = EditorMenus(self._targets())
        self._title, self._badge = label(style="title"), label(style="badge")
        self.notices = NoticeBoard(session.notices, session.language.words, _NOT_FOR_THE_EDITOR)
        self._lay_out(language_switch)
        self.setAcceptDrops(True)

        session.language.changed.connect(self.notices.reword)
        self.beginning.begun.connect(self._show_sheet)
        self.keeping.tried.connect(self.left)
        self.status.scaled_picture.connect(self.dictation.box.setFocus)
        self._pages.currentChanged.connect(self._refresh)
        bench.listeners.append(self._refresh)
        self._refresh()

    @property
    def shows_sheet(self) -> bool:
        return self._pages.currentWidget() is self._sheet

    def show_start(self) -> None:
        self._pages.setCurrentWidget(self.start_page)
        self.start_page.cards["picture"].setFocus()
        self.bench.use(self.bench.tool)

    def commit(self) -> None:
        """What is being typed in a field of the side panel becomes an edit."""
        focus = QApplication.focusWidget()
        if focus and self.panel.isAncestorOf(focus):
            self.dictation.box.setFocus()

    def leave(self) -> None:
        """Without running the draft."""
        self.keeping.drop_trial()
        self.left.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if not (path := _dropped(event)):
            return
        if path.suffix.lower() == ".sh3d":
            self.beginning.from_sweet_home(path)
        else:
            (self.beginning.add_picture if self.shows_sheet else self.beginning.from_picture)(path)

    def _targets(self) -> CommandTargets:
        return CommandTargets(
            self.canvas, self.supplies, self.panel, self.dictation, self.keeping, self.beginning,
            shows_sheet=lambda: self.shows_sheet, commit=self.commit, show_start=self.show_start,
            leave=self.leave, quit=lambda: self.window().close(),
        )  # fmt: skip

    def _lay_out(self, languages: QWidget) -> None:
        header, tools, button = QHBoxLayout(), QHBoxLayout(), self.menus.button
        header.setContentsMargins(4, 0, 0, 0)
        for widget in (self._title, self._badge, self.menus):
            header.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)
        header.addStretch(1)
        self._of_sheet = (button("save_house"), button("try_it", style="primary"))
        for control in (button("leave_editor"), *self._of_sheet, languages):
            header.addWidget(control)
        for key in ("tool_draw", "tool_move", "add_floor", "choose_picture", "tool_scale"):
            tools.addWidget(tool := button(key, style="small"))
            tool.setMinimumWidth(1)  # large text must not widen the window beyond a small screen
        tools.addStretch(1)
        signs = {"undo": "↶", "redo": "↷", "zoom_out": "−", "zoom_in": "+", "fit": "⌂"}  # noqa: RUF001
        for key, sign in signs.items():
            tools.addWidget(button(key, sign, "small"))
        middle, right = QVBoxLayout(), QVBoxLayout()
        middle.addLayout(tools)
        middle.addWidget(self.canvas, stretch=1)
        middle.addWidget(self.status)
        middle.addWidget(self.dictation)
        right.addWidget(self.panel, stretch=1)
        right.addWidget(self.notices)
        self.notices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self._sheet)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self.supplies)
        row.addLayout(middle, stretch=1)
        row.addLayout(right)
        self._pages.addWidget(self.start_page)
        self._pages.addWidget(self._sheet)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(header)
        column.addWidget(self._pages, stretch=1)

    def _show_sheet(self) -> None:
        self._pages.setCurrentWidget(self._sheet)
        self.dictation.box.setFocus()

    def _switch_language(self, words: Words) -> None:
        self.bench.lang = words.lang
        self.bench.use(self.bench.tool)

    def _refresh(self) -> None:
        draft, words, sheet = self.bench.draft, self.language.words, self.shows_sheet
        name = draft.house.name if sheet else words.say("editor")
        self._title.setText(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")
        self._badge.setText(words.say("badge_unsaved" if draft.is_unsaved else "badge_editing"))
        for widget in (self._badge, *self._of_sheet):
            widget.setVisible(sheet)
        self.supplies.setHidden(draft.is_real)
        self.menus.refresh()
        if draft.is_unsaved:
            text = Phrase("unsaved_house", {"name": draft.house.name})
            self._notices.post_once(_UNSAVED, Notice(text, self._resume, remedy_text="edit_button"))
        else:
            self._notices.withdraw(_UNSAVED)

    def _resume(self) -> None:
        self.resumed.emit()


def _dropped(event: QDropEvent) -> Path | None:
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    return next((path for path in paths if path.suffix.lower() in (*SUFFIXES, ".sh3d")), None)
