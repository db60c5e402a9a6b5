"""What has been said, by both sides."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from smarthome.gui.agenda.times import clock_face
from smarthome.gui.conversation.suggestions import drawing_hint, suggestions
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.painting.turn_marks import selections_of
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.theme import on_theme_change, scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.worker import ipc
from smarthome.house.model import House
from smarthome.messages import Selection, TurnRecord

_MOST_LINES = 200
_MOST_NAMES = 4
_CAPTION_LENGTH = 100
_INDENT = 16
_SUGGESTION_WIDTH, _MOST_COLUMNS = 270, 5


class TranscriptView(QFrame):
    suggested = Signal(str)

    def __init__(self, view_state: ViewState, *, suggests: bool) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._view_state, self._suggests = view_state, suggests
        self._columns = 1
        self._lines: list[QLabel] = []
        self._heading = label(style="heading")
        self.caption = label(style="user", wrap=True)
        self.caption.setMinimumWidth(1)
        self.caption.hide()
        self._welcome = QWidget()
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.addWidget(self._welcome)
        self._column.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._scroll.setWidget(page)
        self._scroll.verticalScrollBar().rangeChanged.connect(self._follow)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 10, 6, 10)
        self.top = QHBoxLayout()
        self.top.setSpacing(4)
        self.top.addWidget(self._heading, stretch=1)
        layout.addLayout(self.top)
        layout.addWidget(self._scroll)
        layout.addWidget(self.caption)

        view_state.captioned.connect(self._show_caption)
        view_state.said.connect(self._show_said)
        view_state.misheard.connect(self._show_misheard)
        view_state.answered.connect(self._show_record)
        view_state.announced.connect(self._show_announcement)
        view_state.refused.connect(self._show_refusal)
        view_state.compared.connect(self._show_sides)
        view_state.cleared.connect(self.clear)
        view_state.house_changed.connect(self._rebuild)
        view_state.language.follow(self._reword)
        on_theme_change(self._refit)

    def lines(self) -> list[str]:
        return [line.text() for line in self._lines]

    def clear(self) -> None:
        while self._lines:
            self._drop_oldest()
        self._welcome.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Under a wide plan there is room for the suggestions only side by side."""
        columns = min(max(self.width() // scaled(_SUGGESTION_WIDTH), 1), _MOST_COLUMNS)
        if columns != self._columns:
            self._columns = columns
            self._rebuild()

    def _reword(self, words: Words) -> None:
        """What has been said stays in the language that it was said in."""
        self._heading.setText(words.say("conversation").upper())
        self.setAccessibleName(words.say("conversation"))
        old, self._welcome = self._welcome, self._build_welcome(words)
        self._column.replaceWidget(old, self._welcome)
        self._welcome.setVisible(not self._lines)
        old.hide()
        old.deleteLater()

    def _build_welcome(self, words: Words) -> QWidget:
        welcome = QWidget()
        layout = QVBoxLayout(welcome)
        layout.setContentsMargins(0, 0, 0, 0)
        if not self._suggests:
            layout.addWidget(label(words.say("nothing_said"), "muted", wrap=True))
            return welcome
        layout.addWidget(label(words.say("welcome"), "muted", wrap=True))
        grid = QGridLayout()
        layout.addLayout(grid)
        for index, text in enumerate(suggestions(self._view_state.house, words)):
            suggestion = button(text, "suggestion")
            suggestion.setMinimumWidth(1)  # a long name is clipped, and does not widen the page
            suggestion.clicked.connect(lambda _=False, text=text: self.suggested.emit(text))
            grid.addWidget(suggestion, *divmod(index, self._columns))
        if hint := drawing_hint(self._view_state.house, words):
            layout.addWidget(label(hint, "muted", wrap=True))
        return welcome

    def _rebuild(self) -> None:
        self._reword(self._view_state.language.words)

    def _show_caption(self, text: str) -> None:
        shown = text if len(text) <= _CAPTION_LENGTH else f"…{text[-_CAPTION_LENGTH:]}"
        self.caption.setText(f"{shown} …" if text else "")
        self.caption.setVisible(bool(text))

    def _show_said(self, text: str) -> None:
        self._add(text, "user")

    def _show_misheard(self, heard: str) -> None:
        words = self._view_state.language.words
        self._add(words.say("misheard" if heard else "misheard_nothing", words=heard), "muted")

    def _show_sides(self, sides: tuple[ipc.Side, ...]) -> None:
        if sides and sides[1].record and not sides[0].record:
            self._add(self._view_state.language.words.say("to_baseline"), "muted")

    def _show_record(self, record: TurnRecord) -> None:
        house, words = self._view_state.house, self._view_state.language.words
        names = [_named(selection, house, words) for selection in selections_of(record)]
        if names and record.strokes:  # remembered gestures were listed when they were drawn
            self._add(words.say("pointed_at", names="; ".join(names)), "muted")
        if record.response.reply:
            self._add(record.response.reply, "house")

    def _show_announcement(self, announced: ipc.Announced) -> None:
        self._add(clock_face(self._view_state, announced.at), "aside")
        self._add(announced.reply, "house")

    def _show_refusal(self, cause: str) -> None:
        self._add(self._view_state.language.words.say("refused", cause=cause), "warning")

    def _add(self, text: str, style: str) -> None:
        line = label(text, style)
        line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        line.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        line.setMinimumWidth(1)
        row = QWidget()
        layout = QHBoxLayout(row)
        mine = style in ("user", "muted")
        layout.setContentsMargins(_INDENT * mine, 0, _INDENT * (not mine), 0)
        layout.addWidget(line, stretch=1)
        layout.insertStretch(0 if mine else 1)
        self._column.insertWidget(self._column.count() - 1, row)
        _fit_width(line)
        self._lines.append(line)
        self._welcome.hide()
        if len(self._lines) > _MOST_LINES:
            self._drop_oldest()

    def _refit(self) -> None:
        for line in self._lines:
            _fit_width(line)

    def _drop_oldest(self) -> None:
        if row := self._lines.pop(0).parentWidget():
            row.hide()
            row.deleteLater()

    def _follow(self, _top: int, bottom: int) -> None:
        self._scroll.verticalScrollBar().setValue(bottom if self._lines else 0)


def _fit_width(line: QLabel) -> None:
    """As wide as a short text, and wrapping a long one."""
    line.setWordWrap(False)
    line.setMaximumWidth(line.sizeHint().width())
    line.setWordWrap(True)


def _named(selection: Selection, house: House, words: Words) -> str:
    if selection.room:
        return house.rooms[selection.room].name(words.lang)
    if len(selection.devices) > _MOST_NAMES:
        return words.say("many_devices", count=len(selection.devices))
    return ", ".join(device.name(words.lang) for device in house.in_order(selection.devices))
