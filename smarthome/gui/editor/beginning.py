"""Starts a draft: from nothing, a template, the open house, a picture, a plan or a crash."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from smarthome.editing.draft import Draft, Version
from smarthome.editing.recovery import RecoveryFile
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.sweet_home.importing import import_plan
from smarthome.editing.templates import from_template
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.editor.keeping import Keeping
from smarthome.gui.editor.pictures import SUFFIXES, read_picture
from smarthome.gui.editor.questions import Questions, faults_told
from smarthome.gui.editor.wording import worded
from smarthome.gui.notices import Notice

_SUBJECT = "import"
_MOST_NOTES = 6


class Beginning(QObject):
    """What is to be opened is read first, so that a faulty file costs no unsaved work."""

    begun = Signal()

    def __init__(self, canvas: Canvas, keeping: Keeping, questions: Questions) -> None:
        super().__init__(questions.parent)
        self._canvas, self._bench = canvas, canvas.bench
        self._keeping, self._questions, self._session = keeping, questions, questions.session
        self._ontology = self._session.link.start.ontology

    def from_nothing(self, then: Callable[[], object] = lambda: None) -> None:
        self._begin(Draft.blank(self._new_name, self._ontology), then)

    def from_template(self, template: str) -> None:
        with faults_told(self._bench):
            self._begin(from_template(template, self._new_name, self._ontology))

    def from_picture(self, path: Path | None = None) -> None:
        if picture := self._picture(path):
            self.from_nothing(lambda: self._bench.lay_picture(picture))

    def add_picture(self, path: Path | None = None) -> None:
        """Under the draft that there is."""
        if picture := self._picture(path):
            self._bench.lay_picture(picture)

    def from_sweet_home(self, path: Path | None = None) -> None:
        if path := path or self._questions.file_to_read("start_sh3d", (".sh3d",)):
            with faults_told(self._bench):
                imported = import_plan(path, self._ontology)
                self._begin(imported.draft, lambda: self._tell_notes(imported.notes))

    def from_open_house(self) -> None:
        """A draft of it goes on where it was left, unless the house has changed under it."""
        session, draft, origin = self._session, self._bench.draft, self._session.origin
        is_current = (
            draft.house == session.house if draft.is_real else not draft.file.changed_outside
        )
        if self._keeping.is_of_open_house and (draft.is_unsaved or is_current):
            self.begun.emit()
        elif isinstance(origin, Path):
            with faults_told(self._bench):
                self._begin(Draft.open(origin, self._ontology))
        else:
            self._begin(Draft(Version(session.house, None), self._ontology), address=str(origin))

    def afresh(self) -> None:
        """Drops the unsaved changes, once the user has agreed."""
        draft, keeping = self._bench.draft, self._keeping

        def discard() -> None:
            with faults_told(self._bench):
                if draft.file.path and draft.file.path.exists():
                    keeping.take(Draft.open(draft.file.path, self._ontology))
                elif draft.is_real and draft.saved:
                    keeping.take(Draft(draft.saved, self._ontology), keeping.address)
                else:
                    keeping.take(Draft.blank(self._new_name, self._ontology))

        self._questions.ask(
            Remark("discard_question", {"name": draft.house.name}), {"discard": discard}
        )

    def from_recovery(self, file: RecoveryFile) -> None:
        with faults_told(self._bench):
            unsaved = file.read()
            if unsaved.address and unsaved.address != str(self._session.origin):
                raise RefusalError("connect_first", address=unsaved.address)
            draft = unsaved.draft(self._ontology, self._session.house)
            self._keeping.unless_unsaved(partial(self._restore, file, draft, unsaved.address))

    def _restore(self, file: RecoveryFile, draft: Draft, address: str | None) -> None:
        self._keeping.take(draft, address, file if file.hold() else None)
        self.begun.emit()
        self._bench.tell(Remark("restored"))
        if backdrop := draft.now.backdrop:
            self._picture(backdrop.path)
            self._canvas.show_all()

    @property
    def _new_name(self) -> str:
        return self._questions.language.words.say("new_house_name")

    def _picture(self, path: Path | None) -> Path | None:
        if path := path or self._questions.file_to_read("pictures", SUFFIXES):
            with faults_told(self._bench):
                self._canvas.pictures[path] = read_picture(path)
                return path
        return None

    def _begin(
        self, draft: Draft, then: Callable[[], object] = lambda: None, address: str | None = None
    ) -> None:
        def take() -> None:
            self._session.notices.withdraw(_SUBJECT)
            self._keeping.take(draft, address)
            self.begun.emit()
            then()

        self._keeping.unless_unsaved(take)

    def _tell_notes(self, notes: tuple[Remark, ...]) -> None:
        words = self._questions.language.words
        told = [worded(words, note) for note in notes]
        if len(told) > _MOST_NOTES:
            told[: 1 - _MOST_NOTES] = [
                words.say("sh3d_more_notes", count=len(told) + 1 - _MOST_NOTES)
            ]
        if told:
            self._session.notices.post(_SUBJECT, Notice(" ".join(told)))
