"""Saves the draft, keeps a copy of it against a crash, and hands it to the running house."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from smarthome.editing.draft import Draft, Version
from smarthome.editing.files.house_file import ChangedOutsideError
from smarthome.editing.recovery import RecoveryFile
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.editing.workbench import Workbench
from smarthome.errors import SmartHomeError
from smarthome.gui.editor.questions import Questions, faults_told
from smarthome.gui.notices import Notice
from smarthome.gui.worker import ipc
from smarthome.house.model import House

_SUBJECT = "recovery"


@dataclass(frozen=True)
class HouseFiles:
    """What the window does with house files."""

    open: Callable[[Path], object]
    note_recent: Callable[[Path], object]
    drafts: Path | None
    """The folder for unsaved work, if any is kept."""


class Keeping(QObject):
    tried = Signal()
    """The draft has been sent to run."""

    def __init__(self, bench: Workbench, questions: Questions, files: HouseFiles) -> None:
        super().__init__(questions.parent)
        self._bench, self._questions, self._files = bench, questions, files
        self._session = questions.session
        self.address: str | None = None
        """Of the real house that the draft is a plan of."""
        self.is_recoverable = False
        self._recovery: RecoveryFile | None = None
        self._kept: tuple[Version, Version | None] | None = None
        self._to_try: tuple[Path, House] | None = None
        self._moving_to: Path | None = None
        self._arranging: tuple[Draft, Version] | None = None
        bench.listeners.append(self._keep_copy)
        self._session.link.reported.connect(self._on_report)

    @property
    def is_of_open_house(self) -> bool:
        draft, origin = self._bench.draft, self._session.origin
        if draft.is_real:
            return self._session.is_real and str(origin) == self.address
        path = draft.file.path
        return path is not None and isinstance(origin, Path) and path.resolve() == origin.resolve()

    def take(
        self, draft: Draft, address: str | None = None, recovery: RecoveryFile | None = None
    ) -> None:
        """In place of the present draft, whose unsaved changes are then gone."""
        if self._bench.draft.is_unsaved and self.is_of_open_house:
            self._session.link.send(ipc.Reload())  # they may be running
        if self._recovery:
            self._recovery.erase()
        self.address, self._recovery, self._kept = address, recovery, None
        self._bench.take(draft)

    def unless_unsaved(self, proceed: Callable[[], object]) -> None:
        if not self._bench.draft.is_unsaved:
            proceed()
            return
        question = Remark("unsaved_question", {"name": self._bench.house.name})
        self._questions.ask(
            question, {"save_house": partial(self.save, proceed), "discard": proceed}
        )

    def close(self) -> None:
        if self._recovery:
            self._recovery.release()

    # Saving

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        draft = self._bench.draft
        if draft.is_real:
            with faults_told(self._bench):
                self._arrange()
                then()
        elif draft.file.path and draft.file.can_be_saved:
            self._write(draft.file.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        with faults_told(self._bench):
            self._bench.draft.require_whole()
            stem = re.sub(r"[^\w -]", "", self._bench.house.name).strip() or "house"
            if not (path := self._questions.file_to_write(f"{stem}.yaml")):
                return
            write = partial(self._write, path if path.suffix else path.with_suffix(".yaml"), then)
            if not path.suffix and path.with_suffix(".yaml").exists():
                question = Remark("exists_question", {"file": f"{path.name}.yaml"})
                self._questions.ask(question, {"overwrite": write})
            else:
                write()

    def _write(self, path: Path, then: Callable[[], object], overwrite: bool = False) -> None:
        bench, was_open = self._bench, self.is_of_open_house
        with faults_told(bench):
            try:
                bench.draft.save(path, overwrite=overwrite)
            except ChangedOutsideError:
                self._ask_about_outside_change(path, then)
                return
            bench.fix_ids()
            self._files.note_recent(path)
            if was_open and not self.is_of_open_house:
                self._moving_to = path
                self._session.link.send(ipc.SavedAs(path))
            bench.tell(Remark("saved", {"file": path.name}))
            then()

    def _ask_about_outside_change(self, path: Path, then: Callable[[], object]) -> None:
        def take_theirs() -> None:
            with faults_told(self._bench):
                self.take(Draft.open(path, self._bench.draft.ontology))

        answers: dict[str, Callable[[], object]] = {
            "save_copy": partial(self.save_as, then),
            "overwrite": partial(self._write, path, then, overwrite=True),
            "take_theirs": take_theirs,
        }
        self._questions.ask(Remark("changed_outside", {"file": path.name}), answers)

    def _arrange(self) -> None:
        """It counts as saved only once the house comes back so arranged."""
        draft = self._bench.draft
        if not (self.is_of_open_house and self._session.models.running):
            raise RefusalError("real_house_not_open")
        if draft.is_unsaved:
            self._arranging = draft, draft.now
            self._session.link.send(ipc.Arrange(draft.house))

    # Running

    def try_it(self) -> None:
        """The house that is open runs with the changes, whether or not they are saved."""
        bench, draft = self._bench, self._bench.draft
        with faults_told(bench):
            draft.require_whole()
            if not self._session.models.running:
                raise RefusalError("not_now")
            if draft.is_real:
                self.save(self.tried.emit)
            elif not (path := draft.file.path) or not (self.is_of_open_house or path.exists()):
                self.save_as(self.try_it)
            elif not draft.file.changed_outside:
                self._run(path)
            elif draft.is_unsaved:  # Running it would undo that change, which may be a guard.
                self._ask_about_outside_change(path, self.try_it)
            else:
                self.take(Draft.open(path, draft.ontology))
                self._run(path)

    def _run(self, path: Path) -> None:
        self._bench.fix_ids()
        origin, house = self._session.origin, self._bench.house
        if self.is_of_open_house and origin:
            self._session.link.send(ipc.RunEdited(origin, house))
        else:
            self._to_try = path, house
            if self._moving_to != path:
                self._files.open(path)
        self.tried.emit()

    def drop_trial(self) -> None:
        """Changes that were tried, and then undone, stop running."""
        draft = self._bench.draft
        if self.is_of_open_house and not draft.is_unsaved and self._session.house != draft.house:
            self._session.link.send(ipc.Reload())

    def _on_report(self, report: ipc.Report) -> None:
        if isinstance(report, ipc.CannotOpen | ipc.Died):
            self._to_try = self._moving_to = None
        if not isinstance(report, ipc.HouseLoaded):
            return
        if report.origin == self._moving_to:
            self._moving_to = None
        if self._to_try and report.origin == self._to_try[0]:
            (path, house), self._to_try = self._to_try, None
            if house is self._bench.house and not self._bench.draft.file.changed_outside:
                self._session.link.send(ipc.RunEdited(path, house))
        if self._arranging and _places_agree(report.house, self._arranging[1].house):
            draft, version = self._arranging
            draft.saved, self._arranging = version, None
            self._bench.tell(Remark("plan_saved"))

    # Against a crash

    def _keep_copy(self) -> None:
        draft, notices = self._bench.draft, self._session.notices
        if self._kept and self._kept[0] is draft.now and self._kept[1] is draft.saved:
            return
        self._kept, self.is_recoverable = (draft.now, draft.saved), False
        notices.withdraw(_SUBJECT)
        if not draft.is_unsaved:
            if self._recovery:
                self._recovery.erase()
            self._recovery = None
        elif folder := self._files.drafts:
            self._recovery = self._recovery or RecoveryFile.new(folder)
            try:
                self._recovery.write(draft, self.address)
                self.is_recoverable = True
            except SmartHomeError as error:
                words = self._questions.language.words
                notices.post(_SUBJECT, Notice(words.say("draft_not_kept", cause=error)))


def _places_agree(house: House, wanted: House) -> bool:
    """In what both have."""
    rooms, devices = house.rooms.keys() & wanted.rooms, house.devices.keys() & wanted.devices
    return all(house.rooms[key].outline == wanted.rooms[key].outline for key in rooms) and all(
        house.devices[key].at == wanted.devices[key].at
        for key in devices
        if house.devices[key].room == wanted.devices[key].room
    )
