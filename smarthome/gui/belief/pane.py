"""Lays the belief pane out, and keeps it on one clause of one turn."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabBar, QVBoxLayout

from smarthome.conversations.explain import decision
from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import probability
from smarthome.gui.belief.chart import BeliefChart
from smarthome.gui.belief.history import History, PastTurn
from smarthome.gui.belief.pages import Page, sections
from smarthome.gui.belief.reason import ReasonCard
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.theme import THEME, on_theme_change
from smarthome.gui.widgets.plain_text import button, label, tooltip
from smarthome.gui.widgets.table import Table
from smarthome.messages import TurnRecord

_PRESENTER_ZOOM = 1.15
"""On top of the larger text of the whole window."""
_INTRODUCTION_ZOOM = 1.2
_LONGEST_QUOTE = 80
_PLAIN_SIZE = (400, 720)
"""A pane that is both wider and taller than this enlarges its content."""
_MOST_GROWTH = 1.5


class BeliefPane(QFrame):
    selected = Signal(object)
    """The `TurnRecord` now on show, whether it was picked or has just arrived."""

    def __init__(self, view_state: ViewState) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._view_state = view_state
        self._words = _glossary(view_state.language.words)
        self._history = History()
        self._growth = 1.0
        self._heading, self._position = label(style="heading"), label()
        self.earlier, self.later = button("◀"), button("▶")
        self.latest, self.presenter = button(), button()
        self.presenter.setCheckable(True)
        self.reason = ReasonCard()
        self.clauses, self.pages = _tabs(), _tabs()
        for _ in Page:
            self.pages.addTab("")
        self.table, self.chart = Table(), BeliefChart(self._words)
        self.remainder = label(style="muted", wrap=True)
        self._lay_out()
        self._restyle()
        on_theme_change(self._restyle)
        on_theme_change(self._refresh)

        self.earlier.clicked.connect(self._step_back)
        self.later.clicked.connect(self._step_on)
        self.latest.clicked.connect(self.select_latest)
        self.presenter.toggled.connect(self._refresh)
        self.pages.currentChanged.connect(self._refresh)
        self.clauses.currentChanged.connect(self._pick_clause)
        self.chart.picked.connect(self.select)
        view_state.answered.connect(self.show_record)
        view_state.cleared.connect(self.clear)
        view_state.language.follow(self._reword)

    @property
    def turn(self) -> int:
        """The number of the turn on show, from 1; 0 before the first."""
        return self._history.shown.number if self._history.shown else 0

    @property
    def shown(self) -> PastTurn | None:
        return self._history.shown

    @property
    def count(self) -> int:
        return self._history.count

    @property
    def shows_latest(self) -> bool:
        return self.turn == self._history.count

    def show_record(self, record: TurnRecord) -> None:
        self._history.add(record, self._view_state.house, self._view_state.listener)
        self.select_latest()

    def select(self, turn: int, clause: int | None = None) -> bool:
        """Show a turn by its number, and tell whether it is still remembered."""
        found, before = self._history.find(turn), self.turn
        if found:
            self._history.show(found, clause)
            self._refresh()
            if turn != before:
                self.selected.emit(found.record)
        return found is not None

    def select_latest(self) -> None:
        self.select(self._history.count)

    def show_page(self, page: Page) -> None:
        self.pages.setCurrentIndex(list(Page).index(page))

    def clear(self) -> None:
        self._history = History()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / _PLAIN_SIZE[0], self.height() / _PLAIN_SIZE[1])
        growth = round(min(max(room, 1), _MOST_GROWTH), 1)
        if growth != self._growth:
            self._growth = growth
            self._refresh()

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setSpacing(4)
        top.addWidget(self._heading)
        top.addWidget(self.latest)
        top.addStretch()
        for widget in (self.earlier, self._position, self.later, self.presenter):
            top.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 8)
        layout.setSpacing(7)
        layout.addLayout(top)
        for part in (self.clauses, self.reason, self.pages, self.table, self.remainder):
            layout.addWidget(part)
        layout.addWidget(self.chart, stretch=1)

    def _restyle(self) -> None:
        self.setStyleSheet(f"""
            QPushButton {{ padding: 3px 7px; }}
            QPushButton:disabled {{ background: transparent; color: {THEME.line}; }}
            QTabBar::tab:selected:focus {{ background: {THEME.bar}; }}
        """)

    def _step_back(self) -> None:
        self.select(self.turn - 1)

    def _step_on(self) -> None:
        self.select(self.turn + 1)

    def _pick_clause(self, clause: int) -> None:
        self.select(self.turn, clause)

    def _reword(self, words: Words) -> None:
        self._words = _glossary(words)
        say = self._words.say
        self._heading.setText(say("belief.title").upper())
        self.setAccessibleName(say("belief.title"))
        for step, key in ((self.earlier, "belief.earlier"), (self.later, "belief.later")):
            step.setAccessibleName(say(key))
            step.setToolTip(say(key))
        self.latest.setText(say("belief.latest"))
        self.presenter.setText(say("belief.presenter"))
        self.presenter.setToolTip(say("belief.presenter_tip"))
        self.clauses.setAccessibleName(say("belief.clauses"))
        self.pages.setAccessibleName(say("belief.pages"))
        for index, page in enumerate(Page):
            self.pages.setTabText(index, say(f"belief.page_{page}"))
        self._refresh()

    def _refresh(self) -> None:
        history, words = self._history, self._words
        shown, deliberation = history.shown, history.deliberation
        presenting = self.presenter.isChecked()
        page = None if presenting else list(Page)[self.pages.currentIndex()]
        zoom = (_PRESENTER_ZOOM if presenting else 1) if shown else _INTRODUCTION_ZOOM
        zoom *= max(1, self._growth / THEME.text_scale)
        self._show_position()
        self._show_clauses()
        self.reason.tell(*self._reason(), zoom)
        self.pages.setVisible(bool(shown and page))
        listed = sections(history, page, words)
        self.table.show_sections(listed, zoom)
        self.table.setAccessibleName(listed[0].title)
        self.remainder.setVisible(bool(deliberation) and page is Page.TREE)
        if deliberation:
            rest = probability(decision.remainder(deliberation))
            self.remainder.setText(words.say("belief.remainder", p=rest))
        self.chart.setVisible(bool(shown) and page in (None, Page.DECISION))
        if shown:
            columns = [column for turn in history.turns for column in turn.columns]
            self.chart.show_columns(columns, shown.columns[history.clause], words, zoom)

    def _reason(self) -> tuple[str, str]:
        turn, deliberation, say = self._history.shown, self._history.deliberation, self._words.say
        if turn is None:
            return say("belief.welcome_note"), say("belief.welcome")
        said = decision.prompt(turn.record, self._words, _LONGEST_QUOTE)
        why = decision.reason(deliberation, self._words) if deliberation else ""
        return said, why or decision.unweighed(turn.record, self._words)

    def _show_position(self) -> None:
        history = self._history
        self._position.setText(
            self._words.say("belief.turn_of", number=self.turn, count=history.count)
        )
        for widget in (self.earlier, self._position, self.later):
            widget.setVisible(bool(history.count))
        self.earlier.setEnabled(history.find(self.turn - 1) is not None)
        self.later.setEnabled(not self.shows_latest)
        self._heading.setVisible(self.shows_latest)
        self.latest.setVisible(not self.shows_latest)

    def _show_clauses(self) -> None:
        columns = self._history.shown.columns if self._history.shown else ()
        with QSignalBlocker(self.clauses):
            while self.clauses.count():
                self.clauses.removeTab(0)
            for column in columns:
                tab = self.clauses.addTab(
                    self._words.say("belief.clause", number=column.clause + 1)
                )
                if column.goals:
                    self.clauses.setTabToolTip(tab, tooltip(column.goals[0].item))
            self.clauses.setCurrentIndex(self._history.clause)
        self.clauses.setVisible(len(columns) > 1)


def _glossary(words: Words) -> Glossary:
    return Glossary(words.lang, words.file.texts, words.book)


def _tabs() -> QTabBar:
    tabs = QTabBar(drawBase=False, expanding=False)
    tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return tabs
