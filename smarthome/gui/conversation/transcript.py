"""What has been said, by both sides."""

import math
import time
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from smarthome.gui.agenda.times import clock_face
from smarthome.gui.conversation.answer_buttons import AnswerButtons
from smarthome.gui.conversation.bubble import Bubble
from smarthome.gui.conversation.suggestions import drawing_hint, suggestions
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.theme import on_theme_change, scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.worker import ipc
from smarthome.house.model import House
from smarthome.messages import Gesture, Selection, TurnRecord

_MOST_LINES = 200
_MOST_NAMES = 4
_CAPTION_LENGTH = 100
_INDENT = 16
_READING_SECONDS = 0.8
_WIDEST_ANSWERS = 320
_SUGGESTION_WIDTH, _MOST_COLUMNS = 270, 5


class TranscriptView(QFrame):
    suggested = Signal(str)
    picked = Signal(object, str)
    """An `ipc.Pick`, and the words on its button."""
    opened = Signal(int)
    """The number of the turn whose bubble has been clicked."""

    def __init__(self, view_state: ViewState, *, live: bool) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._view_state, self._live = view_state, live
        self.clock = time.monotonic
        self._columns = 1
        self._lines: list[Bubble] = []
        self._unanswered: list[Bubble] = []
        self._answers: AnswerButtons | None = None
        self._turns = 0
        self._turns_on_a_copy = False
        self._picked_at = -math.inf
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
        view_state.question_closed.connect(self._withdraw_answers)
        view_state.announced.connect(self._show_announcement)
        view_state.refused.connect(self._show_refusal)
        view_state.compared.connect(self._show_sides)
        view_state.cleared.connect(self.clear)
        view_state.house_changed.connect(self._rebuild)
        view_state.language.follow(self._reword)
        on_theme_change(self._refit)

    def lines(self) -> list[str]:
        return [line.text() for line in self._lines]

    def mark_turn(self, turn: int | None) -> None:
        """Outlines the bubbles of the past turn that is on show."""
        marked = [line for line in self._lines if turn and line.turn == turn]
        for line in self._lines:
            line.mark(line in marked)
        for line in marked[::-1]:
            self._scroll.ensureWidgetVisible(line, 0, 0)

    def clear(self) -> None:
        self._withdraw_answers()
        self._turns, self._turns_on_a_copy = 0, False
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
        if not self._live:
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
        self._withdraw_answers()
        self._unanswered.append(self._add(text, "user"))

    def _show_misheard(self, heard: str) -> None:
        words = self._view_state.language.words
        self._add(words.say("misheard" if heard else "misheard_nothing", words=heard), "muted")

    def _show_sides(self, sides: tuple[ipc.Side, ...]) -> None:
        if sides:  # An answer must then reach both sides, which take only words.
            self._withdraw_answers()
            self._turns_on_a_copy |= any(side.record for side in sides)
        elif self._turns_on_a_copy:
            self._turns_on_a_copy = False
            self._add(self._view_state.language.words.say("comparison_over"), "aside")
        if sides and sides[1].record and not sides[0].record:
            del self._unanswered[:1]
            self._add(self._view_state.language.words.say("to_baseline"), "muted")

    def _show_record(self, record: TurnRecord) -> None:
        house, words = self._view_state.house, self._view_state.language.words
        self._withdraw_answers()
        self._turns += 1
        lines = self._take_words_of(record)
        if record.strokes and record.gestures:  # remembered ones were listed when they were drawn
            drawn = dict.fromkeys(_described(g, house, words) for g in record.gestures)
            lines.append(self._add("\n".join(drawn), "user"))
        if record.response.reply:
            lines.append(self._add(record.response.reply, "house"))
        for line in lines:
            line.belong_to(self._turns, words.say("open_turn", number=self._turns))
        if record.response.answers:
            self._offer_answers(record)

    def _take_words_of(self, record: TurnRecord) -> list[Bubble]:
        """Turns are answered in order, but one may have been lost with the worker."""
        if record.strokes and not record.heard:
            return []
        texts, heard = [line.text() for line in self._unanswered], record.heard
        index = texts.index(heard[0].text) if heard and heard[0].text in texts else 0
        taken, self._unanswered = self._unanswered[index : index + 1], self._unanswered[index + 1 :]
        return taken

    def _offer_answers(self, record: TurnRecord) -> None:
        words = self._view_state.language.words
        self._answers = AnswerButtons(record.response, words, live=self._live)
        self._answers.setMaximumWidth(scaled(_WIDEST_ANSWERS))
        self._answers.picked.connect(partial(self._pick, record))
        self._column.insertWidget(self._column.count() - 1, self._answers)

    def _pick(self, asked: TurnRecord, index: int, text: str) -> None:
        """A slow double click would answer the next question, whose button is in the same place."""
        if self.clock() - self._picked_at >= _READING_SECONDS:
            self._picked_at = self.clock()
            self.picked.emit(ipc.Pick(asked.at, asked.response, index), text)

    def _withdraw_answers(self) -> None:
        answers, self._answers = self._answers, None
        if answers:
            answers.hide()
            answers.deleteLater()

    def _show_announcement(self, announced: ipc.Announced) -> None:
        self._add(clock_face(self._view_state, announced.at), "aside")
        self._add(announced.reply, "house")

    def _show_refusal(self, cause: str) -> None:
        del self._unanswered[:1]
        self._add(self._view_state.language.words.say("refused", cause=cause), "warning")

    def _add(self, text: str, style: str) -> Bubble:
        line, row = Bubble(text, style), QWidget()
        line.opened.connect(self.opened)
        layout = QHBoxLayout(row)
        mine = style in ("user", "muted")
        layout.setContentsMargins(_INDENT * mine, 0, _INDENT * (not mine), 0)
        layout.addWidget(line, stretch=1)
        layout.insertStretch(0 if mine else 1)
        self._column.insertWidget(self._column.count() - 1, row)
        line.fit_width()
        self._lines.append(line)
        self._welcome.hide()
        if len(self._lines) > _MOST_LINES:
            self._drop_oldest()
        return line

    def _refit(self) -> None:
        for line in self._lines:
            line.fit_width()

    def _drop_oldest(self) -> None:
        oldest = self._lines.pop(0)
        self._unanswered = [line for line in self._unanswered if line is not oldest]
        if row := oldest.parentWidget():
            row.hide()
            row.deleteLater()

    def _follow(self, _top: int, bottom: int) -> None:
        self._scroll.verticalScrollBar().setValue(bottom if self._lines else 0)


def _described(gesture: Gesture, house: House, words: Words) -> str:
    kind = gesture.kinds[0].item
    name = words.file.texts.get(f"gesture.{kind}", kind)
    if kind == "doodle" or not gesture.selections:
        return words.say("drew", gesture=name)
    over = _named(gesture.selections[0].item, house, words)
    return words.say("drew_over", gesture=name, names=over)


def _named(selection: Selection, house: House, words: Words) -> str:
    if selection.room:
        return house.rooms[selection.room].name(words.lang)
    if len(selection.devices) > _MOST_NAMES:
        return words.say("many_devices", count=len(selection.devices))
    return ", ".join(device.name(words.lang) for device in house.in_order(selection.devices))
