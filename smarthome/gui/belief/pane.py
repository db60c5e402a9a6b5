"""Lays the belief pane out, and keeps it on one clause of one turn."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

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
from smarthome.simulation.bench.replayed import Replayed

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
    refreshed = Signal()

    def __init__(self, view_state: ViewState) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._view_state = view_state
        self.words = _glossary(view_state.language.words)
        self.history = History()
        self._growth = self.zoom = 1.0
        self._page_names = [*map(str, Page)]
        self._builders: dict[str, Callable[[], QWidget]] = {}
        self._added: QWidget | None = None
        self._heading, self._position = label(style="heading"), label()
        self.earlier, self.later = button("◀"), button("▶")
        self.latest, self.presenter = button(), button()
        self.presenter.setCheckable(True)
        self.reason = ReasonCard()
        self.clauses, self.pages = _tabs(), _tabs()
        for _ in Page:
            self.pages.addTab("")
        self.table, self.chart = Table(), BeliefChart(self.words)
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
        return self.history.shown.number if self.history.shown else 0

    @property
    def shown(self) -> PastTurn | None:
        return self.history.shown

    @property
    def count(self) -> int:
        return self.history.count

    @property
    def shows_latest(self) -> bool:
        return self.turn == self.history.count

    def show_record(self, record: TurnRecord) -> None:
        view = self._view_state
        misheard = view.said_before_noise is not None
        self.history.add(record, view.house, view.listener, misheard=misheard)
        self.select_latest()

    def select(self, turn: int, clause: int | None = None) -> bool:
        """Show a turn by its number, and tell whether it is still remembered."""
        found, before = self.history.find(turn), self.turn
        if found:
            self.history.show(found, clause)
            self._refresh()
            if turn != before:
                self.selected.emit(found.record)
        return found is not None

    def select_latest(self) -> None:
        self.select(self.history.count)

    def show_page(self, page: str) -> None:
        """A `Page`, or the name of one that was added."""
        self.pages.setCurrentIndex(self._page_names.index(page))

    def add_page(self, name: str, widget: Callable[[], QWidget]) -> None:
        """It is about the whole conversation, so it needs no turn, and a presenter can show it."""
        self._page_names.append(name)
        self._builders[name] = widget
        self.pages.addTab(self.words.say(f"belief.page_{name}"))
        self.pages.setVisible(not self.presenter.isChecked())

    def mark(self, replayed: Mapping[int, Replayed]) -> None:
        if replayed or self.history.replayed:
            self.history.replayed = replayed
            self._refresh()

    def clear(self) -> None:
        self.history = History()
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
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 8)
        layout.setSpacing(7)
        layout.addLayout(top)
        for part in (self.pages, self.clauses, self.reason, self.table, self.remainder, self.chart):
            layout.addWidget(part, stretch=int(part is self.table))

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
        self.words = _glossary(words)
        say = self.words.say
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
        for index, page in enumerate(self._page_names):
            self.pages.setTabText(index, say(f"belief.page_{page}"))
        self._refresh()

    def _refresh(self) -> None:
        history, words = self.history, self.words
        shown, deliberation = history.shown, history.deliberation
        presenting, name = self.presenter.isChecked(), self._page_names[self.pages.currentIndex()]
        added = name in self._builders
        page = None if presenting or added else Page(name)
        zoom = (_PRESENTER_ZOOM if presenting else 1) if shown or added else _INTRODUCTION_ZOOM
        self.zoom = zoom = zoom * max(1, self._growth / THEME.text_scale)
        self._show_added(self._builders[name]() if added else None)
        self._show_position()
        self._show_clauses()
        self.reason.tell(*self._reason(), zoom)
        self.pages.setVisible(added or bool(page and (shown or self._builders)))
        if not added:
            listed = sections(history, page, words)
            self.table.show_sections(listed, zoom)
            self.table.setAccessibleName(listed[0].title if listed else "")
        self.remainder.setVisible(bool(deliberation) and page is Page.TREE)
        if deliberation:
            rest = probability(decision.remainder(deliberation))
            self.remainder.setText(words.say("belief.remainder", p=rest))
        self.chart.setVisible(bool(shown) and not added and page in (None, Page.DECISION))
        if shown:
            bars = [bar for turn in history.turns for bar in history.bars(turn)]
            self.chart.show_bars(bars, history.bars(shown)[history.clause], words, zoom)
        self.refreshed.emit()

    def _show_added(self, widget: QWidget | None) -> None:
        if self._added and self._added is not widget:
            self._added.hide()
        self._added = widget
        for part in (self.reason, self.table):
            part.setHidden(widget is not None)
        if widget:
            if self._column.indexOf(widget) < 0:
                self._column.addWidget(widget, stretch=1)
            widget.show()

    def _reason(self) -> tuple[str, str]:
        turn, deliberation, say = self.history.shown, self.history.deliberation, self.words.say
        if turn is None:
            return say("belief.welcome_note"), say("belief.welcome")
        said = decision.prompt(turn.record, self.words, _LONGEST_QUOTE)
        if turn.misheard:
            said = say("belief.misheard", heard=said)
        why = decision.reason_in(turn.record, deliberation, self.words) if deliberation else ""
        return said, why or decision.unweighed(turn.record, self.words)

    def _show_position(self) -> None:
        history = self.history
        self._position.setText(
            self.words.say("belief.turn_of", number=self.turn, count=history.count)
        )
        for widget in (self.earlier, self._position, self.later):
            widget.setVisible(bool(history.count))
        self.earlier.setEnabled(history.find(self.turn - 1) is not None)
        self.later.setEnabled(not self.shows_latest)
        self._heading.setVisible(self.shows_latest)
        self.latest.setVisible(not self.shows_latest)

    def _show_clauses(self) -> None:
        bars = self.history.shown.bars if self.history.shown else ()
        with QSignalBlocker(self.clauses):
            while self.clauses.count():
                self.clauses.removeTab(0)
            for bar in bars:
                tab = self.clauses.addTab(self.words.say("belief.clause", number=bar.clause + 1))
                if bar.goals:
                    self.clauses.setTabToolTip(tab, tooltip(bar.goals[0].item))
            self.clauses.setCurrentIndex(self.history.clause)
        self.clauses.setVisible(len(bars) > 1 and self._added is None)


def _glossary(words: Words) -> Glossary:
    return Glossary(words.lang, words.file.texts, words.book)


def _tabs() -> QTabBar:
    tabs = QTabBar(drawBase=False, expanding=False)
    tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return tabs
