"""What has been said, by both sides."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from smarthome.gui.plan.marks import selections_of
from smarthome.gui.session import Session
from smarthome.gui.suggestions import suggestions
from smarthome.gui.text import button, label, tr
from smarthome.house.model import House
from smarthome.messages import Selection, TurnRecord

_MOST_LINES = 200
_MOST_NAMES = 4
_INDENT = 16
_WELCOME_WIDTH = 480


class Conversation(QFrame):
    def __init__(self, session: Session, lang: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._session, self._lang = session, lang
        self._lines: list[QLabel] = []
        self._welcome = self._build_welcome()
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
        layout.addWidget(label(tr("CONVERSATION"), "heading"))
        layout.addWidget(self._scroll)
        self.setAccessibleName(tr("Conversation"))

        session.said.connect(self._show_said)
        session.answered.connect(self._show_record)
        session.refused.connect(self._show_refusal)

    def lines(self) -> list[str]:
        return [line.text() for line in self._lines]

    def clear(self) -> None:
        while self._lines:
            self._drop_oldest()
        self._welcome.show()

    def _build_welcome(self) -> QWidget:
        welcome = QWidget()
        layout = QVBoxLayout(welcome)
        layout.setContentsMargins(0, 0, 0, 0)
        hint = tr("Hold Space, say “turn this off” and tap a lamp. Or try one of these:")
        layout.addWidget(label(hint, "muted", wrap=True))
        for text in suggestions(self._session.house, self._lang):
            suggestion = button(text, "suggestion")
            suggestion.setMinimumWidth(1)  # a long name is clipped, and does not widen the page
            suggestion.clicked.connect(lambda _=False, text=text: self._session.say(text))
            layout.addWidget(suggestion)
        welcome.setMaximumWidth(_WELCOME_WIDTH)
        return welcome

    def _show_said(self, text: str) -> None:
        self._add(text, "user")

    def _show_record(self, record: TurnRecord) -> None:
        house = self._session.house
        names = [_named(selection, house, self._lang) for selection in selections_of(record)]
        if names and record.strokes:  # remembered gestures were told when they were drawn
            self._add(tr("pointed at: {}").format("; ".join(names)), "muted")
        if record.response.reply:
            self._add(record.response.reply, "house")

    def _show_refusal(self, cause: str) -> None:
        self._add(cause, "warning")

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
        line.setMaximumWidth(line.sizeHint().width())  # hugs a short text, wraps a long one
        line.setWordWrap(True)
        self._lines.append(line)
        self._welcome.hide()
        if len(self._lines) > _MOST_LINES:
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        if row := self._lines.pop(0).parentWidget():
            row.hide()
            row.deleteLater()

    def _follow(self, _top: int, bottom: int) -> None:
        self._scroll.verticalScrollBar().setValue(bottom if self._lines else 0)


def _named(selection: Selection, house: House, lang: str) -> str:
    if selection.room:
        return house.rooms[selection.room].name(lang)
    if len(selection.devices) > _MOST_NAMES:
        return tr("{} devices").format(len(selection.devices))
    return ", ".join(device.name(lang) for device in house.in_order(selection.devices))
