"""The ways to begin a house."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from smarthome.editing.templates import TEMPLATES
from smarthome.editing.workbench import Workbench
from smarthome.gui.editor.beginning import Beginning
from smarthome.gui.editor.wording import worded
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Words
from smarthome.gui.theme import scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.widgets.space_key import keep_space

_CARD = 250, 104
_COLUMNS = 3
_LONGEST_NAME = 28


class StartPage(QWidget):
    def __init__(self, beginning: Beginning, bench: Workbench, language: Language) -> None:
        super().__init__()
        self._bench, self._language = bench, language
        ways: dict[str, Callable[[], object]] = {
            "picture": beginning.from_picture,
            "sh3d": beginning.from_sweet_home,
            "nothing": beginning.from_nothing,
            **{name: partial(beginning.from_template, name) for name in TEMPLATES},
        }
        self._title, self.fault = label(style="title"), label(style="warning", wrap=True)
        self.cards: dict[str, QPushButton] = {}
        self._texts: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, (key, begin) in enumerate(ways.items()):
            grid.addWidget(self._card(key, begin), *divmod(index, _COLUMNS))
        self.open_house = button()
        self.open_house.clicked.connect(lambda: beginning.from_open_house())
        self.back = button(style="primary")
        self.back.clicked.connect(beginning.begun)
        middle = QWidget()
        column = QVBoxLayout(middle)
        column.setSpacing(16)
        column.addWidget(self._title)
        column.addLayout(grid)
        column.addWidget(self.open_house)
        column.addWidget(self.back)
        column.addWidget(self.fault)
        self.fault.setMinimumHeight(scaled(60))
        self.fault.setAlignment(Qt.AlignmentFlag.AlignTop)
        QVBoxLayout(self).addWidget(middle, alignment=Qt.AlignmentFlag.AlignCenter)
        keep_space(self)
        bench.listeners.append(self._refresh)
        language.follow(self._reword)

    def _card(self, key: str, begin: Callable[[], object]) -> QPushButton:
        card = self.cards[key] = button(style="way")
        card.setFixedSize(*map(scaled, _CARD))
        card.clicked.connect(lambda: begin())
        name, note = label(style="subtitle"), label(style="muted", wrap=True)
        self._texts |= {f"start_{key}": name, f"start_{key}_note": note}
        column = QVBoxLayout(card)
        column.setContentsMargins(14, 12, 14, 8)
        column.addWidget(name)
        column.addWidget(note, stretch=1)
        note.setAlignment(Qt.AlignmentFlag.AlignTop)
        return card

    def _reword(self, words: Words) -> None:
        self._title.setText(words.say("start_title"))
        self.open_house.setText(words.say("start_open_house"))
        for key, text in self._texts.items():
            text.setText(words.say(key))
        for key, card in self.cards.items():
            card.setAccessibleName(words.say(f"start_{key}"))
        self._refresh()

    def _refresh(self) -> None:
        name = self._bench.house.name[:_LONGEST_NAME].replace("&", "&&")
        self.back.setText(self._language.words.say("start_back", name=name))
        self.back.setVisible(self._bench.draft.is_unsaved)
        message = self._bench.message if self._bench.refused else None
        self.fault.setText(worded(self._language.words, message) if message else "")
