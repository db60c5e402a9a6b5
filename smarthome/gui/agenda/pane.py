"""Lists what waits to happen, under the house's time."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from smarthome.gui.agenda.times import clock_face, countdown, time_wording
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.worker.outlook import Item

_MINUTE = 60


class AgendaPane(QFrame):
    cancelled = Signal(int, str)
    """An item's key, and words for what was asked."""
    hushed = Signal()

    def __init__(self, view_state: ViewState, *, live: bool) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._view_state, self._live = view_state, live
        self._comparing = False
        self.rows: list[_Row] = []
        self._heading, self.time = label(style="heading"), label(style="strong")
        self._ahead = label(style="aside", wrap=True)
        self._ahead.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._rest, self._note = label(style="muted", wrap=True), label(style="caution", wrap=True)
        page = QWidget()
        self._list = QVBoxLayout(page)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.setSpacing(4)
        self._list.addWidget(self._rest)
        self._list.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setMinimumHeight(1)
        self._scroll.setWidget(page)
        top = QHBoxLayout()
        top.addWidget(self._heading, stretch=1)
        top.addWidget(self.time)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(10, 8, 10, 8)
        self.column.setSpacing(4)
        self.column.addLayout(top)
        for part in (self._ahead, self._scroll, self._note):
            self.column.addWidget(part, stretch=int(part is self._scroll))

        view_state.clock_changed.connect(self._show_time)
        view_state.outlook_changed.connect(self._show_items)
        view_state.house_changed.connect(self._show_note)
        view_state.compared.connect(self._follow_comparison)
        view_state.language.follow(self._reword)

    def _reword(self, words: Words) -> None:
        self._heading.setText(words.say("agenda").upper())
        self.setAccessibleName(words.say("agenda"))
        self._show_items()

    def _show_items(self) -> None:
        outlook, words = self._view_state.outlook, self._view_state.language.words
        for row in self.rows:
            row.hide()
            row.deleteLater()
        self.rows = [_Row(item, words) for item in (*outlook.items, *outlook.habits)]
        for index, row in enumerate(self.rows):
            self._list.insertWidget(index + row.item.is_habit, row)  # Habits follow "and 3 more".
            row.show()
            row.button.setVisible(self._live and (row.item.is_ringing or not self._comparing))
            row.pressed.connect(self._press)
        unlisted = outlook.count - len(outlook.items)
        self._rest.setText(words.say("agenda_more" if unlisted else "agenda_empty", count=unlisted))
        self._rest.setVisible(bool(unlisted) or not outlook.count)
        if outlook.ringing:
            self._scroll.verticalScrollBar().setValue(0)
        self._show_time()
        self._show_note()

    def _show_time(self) -> None:
        view_state, words = self._view_state, self._view_state.language.words
        time = view_state.time
        self.time.setText(clock_face(view_state, time.now))
        lead = time_wording(view_state).rough_length(round(time.ahead / _MINUTE) * _MINUTE)
        self._ahead.setText(words.say("clock_ahead", length=lead))
        self._ahead.setVisible(self._live and time.ahead >= _MINUTE)
        for row in self.rows:
            row.count_down(time.now.timestamp())

    def _follow_comparison(self, sides: tuple[object, ...]) -> None:
        if self._comparing != bool(sides):
            self._comparing = bool(sides)
            self._show_items()

    def _show_note(self) -> None:
        view_state = self._view_state
        notes = {
            "agenda_unkept": not view_state.outlook.kept,
            "agenda_copies": self._comparing,
            "agenda_stay_open": view_state.is_real and view_state.outlook.count > 0,
        }
        say = view_state.language.words.say
        self._note.setText(" ".join(say(key) for key, holds in notes.items() if holds))
        self._note.setVisible(self._live and any(notes.values()))

    def _press(self, item: Item) -> None:
        if item.is_ringing:
            self.hushed.emit()
        else:
            words = self._view_state.language.words
            self.cancelled.emit(item.key, _removal(item, words))


def _removal(item: Item, words: Words) -> str:
    return words.say("habit_forget" if item.is_habit else "agenda_cancel", what=item.what)


class _Row(QFrame):
    pressed = Signal(object)

    def __init__(self, item: Item, words: Words) -> None:
        super().__init__()
        self.setObjectName("ringing" if item.is_ringing else "item")
        self.item, self._words = item, words
        when = words.say("habit_when", when=item.when) if item.is_habit else item.when
        self._when = label(when, "aside", wrap=True)
        self.button = button(words.say("hush") if item.is_ringing else "✕", "small")
        name = words.say("hush") if item.is_ringing else _removal(item, words)
        self.button.setAccessibleName(name)
        self.button.clicked.connect(self._press)
        self.button.installEventFilter(self)
        lines = QVBoxLayout()
        lines.setSpacing(0)
        for line in (label(item.what, wrap=True), self._when):
            line.setMinimumWidth(1)
            lines.addWidget(line)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 4, 4, 4)
        row.addLayout(lines, stretch=1)
        row.addWidget(self.button)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click would cancel whatever has moved up meanwhile."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def count_down(self, now: float) -> None:
        if timer := self.item.timer:
            key = "timer_left" if timer.due else "timer_paused" if timer.left else "timer_ringing"
            self._when.setText(self._words.say(key, time=countdown(timer.remaining(now))))

    def _press(self) -> None:
        self.pressed.emit(self.item)
