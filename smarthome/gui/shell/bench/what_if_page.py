"""The sliders, over what they would change, and the way to keep them."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QVBoxLayout, QWidget

from smarthome.errors import FileError
from smarthome.gui.belief import BeliefPane
from smarthome.gui.belief.changes import changes
from smarthome.gui.i18n.words import Phrase, Words
from smarthome.gui.notices import Notice
from smarthome.gui.session.session import Session
from smarthome.gui.shell.bench.sliders import Sliders
from smarthome.gui.shell.bench.what_if import WhatIf
from smarthome.gui.shell.confirmation import confirm
from smarthome.gui.widgets.plain_text import button
from smarthome.gui.widgets.table import Table
from smarthome.simulation.bench.variant import is_ontology, place_in, save_variant

_SUBJECT = "variant"


class WhatIfPage(QWidget):
    def __init__(self, session: Session, pane: BeliefPane, what_if: WhatIf) -> None:
        super().__init__()
        self._session, self._pane, self._what_if = session, pane, what_if
        self.sliders, self.table = Sliders(what_if, session.language), Table()
        self.reset, self.save = button(), button()
        buttons = QHBoxLayout()
        buttons.addWidget(self.reset)
        buttons.addStretch()
        buttons.addWidget(self.save)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.sliders, stretch=1)
        layout.addLayout(buttons)
        layout.addWidget(self.table, stretch=1)
        self.reset.clicked.connect(what_if.reset)
        self.save.clicked.connect(self._choose_folder)
        what_if.changed.connect(self._refresh)
        pane.refreshed.connect(self._refresh)
        session.language.follow(self._reword)
        what_if.begin()

    def save_in(self, folder: Path) -> None:
        try:
            target = place_in(folder)
        except FileError as error:
            self._fail(error)
            return
        if is_ontology(target):
            proceed = partial(self._save, target, replace=True)
            confirm(
                self.window(), self._session.language.words, "bench.replace", proceed, name=target
            )
        else:
            self._save(target, replace=False)

    def _choose_folder(self) -> None:
        title = self._session.language.words.say("bench.save_where")
        start = str(self._session.settings.current.folder or "")
        if name := QFileDialog.getExistingDirectory(self.window(), title, start):
            self.save_in(Path(name))

    def _save(self, target: Path, *, replace: bool) -> None:
        session = self._session
        ontology = session.link.start.ontology
        try:
            save_variant(ontology, self._what_if.numbers, target, replace=replace)
        except FileError as error:
            self._fail(error)
            return
        if target.resolve() == ontology.resolve():  # Its reload has a notice of its own.
            session.notices.withdraw(_SUBJECT)
        else:
            text = Phrase("bench.saved", {"option": "--ontology", "name": target})
            session.notices.post(_SUBJECT, Notice(text, good=True))

    def _fail(self, error: FileError) -> None:
        self._session.notices.post(_SUBJECT, Notice(Phrase("cannot_save", {"cause": str(error)})))

    def _reword(self, words: Words) -> None:
        self.reset.setText(words.say("bench.reset"))
        self.save.setText(words.say("bench.save"))
        self.table.setAccessibleName(words.say("belief.page_what_if"))
        self._refresh()

    def _refresh(self) -> None:
        what_if, pane = self._what_if, self._pane
        for control in (self.reset, self.save):
            control.setEnabled(bool(what_if.numbers))
        if not self.isHidden():
            self.table.show_sections(
                changes(pane.history, pane.words, what_if.fault), pane.zoom, keep_place=True
            )
