"""The side panel: a page for the selection, the house, its scenes and its channels."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget, QTabBar, QVBoxLayout

from smarthome.editing.doubts import Doubt, DoubtFinder
from smarthome.editing.workbench import Workbench
from smarthome.gui.editor.panel.fields import Fields
from smarthome.gui.editor.panel.form import Form
from smarthome.gui.editor.panel.house_pages import ChannelsPage, ScenesPage, house_rows
from smarthome.gui.editor.panel.selection_page import selection_rows
from smarthome.gui.editor.wording import worded
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import Words
from smarthome.gui.theme import THEME, on_theme_change, scaled
from smarthome.gui.widgets.plain_text import label
from smarthome.gui.widgets.space_key import keep_space
from smarthome.language.lexicon import load_lexicon

_TABS = ("tab_selection", "tab_house", "tab_scenes", "tab_channels")
_WIDTH, _DOUBTS_HEIGHT = 320, 116


class SidePanel(QFrame):
    def __init__(self, bench: Workbench, language: Language) -> None:
        super().__init__()
        self.setObjectName("side")
        self._bench, self._language, self._selected = bench, language, bench.selected
        self._draft = bench.draft
        fields = Fields(bench, language)
        self._pages = (
            lambda: selection_rows(fields),
            lambda: house_rows(fields),
            ScenesPage(fields, self._show_page).rows,
            ChannelsPage(fields, self._show_page).rows,
        )
        self.tabs = QTabBar(drawBase=False, expanding=True, usesScrollButtons=False)
        for _ in _TABS:
            self.tabs.addTab("")
        self.form, self.doubts = Form(partial(bench.tell, refused=True)), DoubtList(bench, language)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 6, 8)
        column.addWidget(self.tabs)
        column.addWidget(self.form, stretch=1)
        column.addWidget(self.doubts.heading)
        column.addWidget(self.doubts)
        keep_space(self)
        self.tabs.currentChanged.connect(self._show_page)
        bench.listeners.append(self._follow)
        on_theme_change(self._resize)
        language.follow(self._reword)
        self._resize()

    def edit_name(self) -> None:
        self.tabs.setCurrentIndex(0)
        if box := self.form.widgets.get(f"names {self._language.words.lang}"):
            box.setFocus(Qt.FocusReason.TabFocusReason)  # which selects its text

    def _resize(self) -> None:
        self.setFixedWidth(scaled(_WIDTH))
        self.doubts.setFixedHeight(scaled(_DOUBTS_HEIGHT))
        self.doubts.setStyleSheet(
            f"background: transparent; border: none; font-size: {scaled(12)}px;"
            f"color: {THEME.warning};"
        )

    def _reword(self, words: Words) -> None:
        for index, key in enumerate(_TABS):
            self.tabs.setTabText(index, words.say(key))
        self._follow()

    def _follow(self) -> None:
        selected, is_real = self._bench.selected, self._bench.draft.is_real
        if (
            is_real
            or self._bench.draft is not self._draft
            or (selected and selected != self._selected)
        ):
            self.tabs.setCurrentIndex(0)
        self._selected, self._draft = selected, self._bench.draft
        self.tabs.setHidden(is_real)
        self._show_page()
        self.doubts.refresh()

    def _show_page(self) -> None:
        self.form.show_rows(list(self._pages[self.tabs.currentIndex()]()))


class DoubtList(QListWidget):
    """Names that may be misheard, and guards that were taken off. A click selects the thing."""

    def __init__(self, bench: Workbench, language: Language) -> None:
        super().__init__()
        self._bench, self._language = bench, language
        self.heading = label(style="heading")
        self.found: list[Doubt] = []
        self._finders: dict[str, DoubtFinder] = {}
        self._checked: tuple[object, ...] = (None, None)
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)

    def refresh(self) -> None:
        bench, words = self._bench, self._language.words
        if self._checked[0] is bench.house and self._checked[1] is words:
            return
        self._checked = bench.house, words
        if words.lang not in self._finders:
            lexicon = load_lexicon(bench.draft.ontology, words.lang, bench.house.catalog)
            self._finders[words.lang] = DoubtFinder(bench.stock, words.lang, lexicon)
        self.found = self._finders[words.lang].doubts(bench.house, bench.draft.opened.house)
        self.clear()
        self.addItems([worded(words, doubt.remark) for doubt in self.found])
        self.heading.setText(words.say("doubts", count=len(self.found)))
        self.setAccessibleName(self.heading.text())
        for widget in (self, self.heading):
            widget.setVisible(bool(self.found))

    def _go(self) -> None:
        if part := self.found[self.currentRow()].part:
            self._bench.select(part)
