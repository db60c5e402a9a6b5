"""Keeps a copy of unsaved work on disk, so that it outlives a crash."""

import uuid
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from smarthome.editing.draft import Backdrop, Draft, Version
from smarthome.editing.files.house_file import HouseFile
from smarthome.editing.remarks import RefusalError
from smarthome.errors import FileError
from smarthome.home_assistant.saved_plan import SavedPlan
from smarthome.house.file import MAX_NAME
from smarthome.house.model import House
from smarthome.storage.atomic import write_atomically

_MOST_BYTES = 64_000_000


class Unsaved(BaseModel, frozen=True):
    kind: Literal["smarthome draft"]
    format: Literal[1]
    file: HouseFile
    content: dict[str, Any] | None
    backdrop: Backdrop | None
    address: str | None = None
    plan: SavedPlan | None = None
    """A real house has these two in place of content."""

    def draft(self, ontology: Path, real_house: House) -> Draft:
        """`real_house` is the one at `address`, if it has one. Raises FileError."""
        if self.content is None:
            draft = Draft(Version(real_house, None), ontology)
            draft.change(arranged(real_house, self.plan or SavedPlan()), self.backdrop)
            return draft
        draft = Draft.of_content(self.content, ontology, self.file)
        draft.opened = draft.now = replace(draft.now, backdrop=self.backdrop)
        draft.saved = None
        return draft


def arranged(house: House, plan: SavedPlan) -> House:
    homes = {key: device.room for key, device in house.devices.items()}
    outlines = plan.outlines(list(house.rooms), homes)
    places = plan.positions(homes, outlines)
    rooms = {key: replace(room, outline=outlines[key]) for key, room in house.rooms.items()}
    devices = {key: replace(device, at=places[key]) for key, device in house.devices.items()}
    return replace(house, rooms=rooms, devices=devices)


class RecoveryFile:
    """A window locks the file that it writes, so one that is not locked has been left behind."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)

    @classmethod
    def new(cls, folder: Path) -> "RecoveryFile":
        return cls(folder / f"{uuid.uuid4().hex}.json")

    @classmethod
    def left_behind(cls, folder: Path) -> list["RecoveryFile"]:
        """The latest first."""
        found = []
        for file in map(cls, folder.glob("*.json")):
            with suppress(Timeout, OSError), file._lock:
                found.append((file.path.stat().st_mtime, file))
        return [file for _, file in sorted(found, key=lambda pair: -pair[0])]

    def write(self, draft: Draft, address: str | None = None) -> None:
        """Raises FileError."""
        plan = SavedPlan().with_positions_of(draft.house) if draft.is_real else None
        unsaved = Unsaved(
            kind="smarthome draft", format=1, file=draft.file,
            content=draft.now.content, backdrop=draft.now.backdrop, address=address, plan=plan,
        )  # fmt: skip
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
            write_atomically(self.path, unsaved.model_dump_json().encode())
        except (OSError, ValueError) as error:
            raise FileError(f"{self.path}: {error}") from None

    def read(self) -> Unsaved:
        """Raises RefusalError, and leaves the file as it is."""
        try:
            with self.path.open("rb") as file:
                return Unsaved.model_validate_json(file.read(_MOST_BYTES))
        except (OSError, ValidationError):
            raise RefusalError("draft_unreadable", file=self.path) from None

    def label(self) -> tuple[str, str]:
        """Of which house it is, and when it was written."""
        name, when = self.path.name, ""
        with suppress(RefusalError, OSError):
            when = f"{datetime.fromtimestamp(self.path.stat().st_mtime):%Y-%m-%d %H:%M}"
            unsaved = self.read()
            path, title = unsaved.file.path, (unsaved.content or {}).get("name")
            name = str(unsaved.address or title or (path.stem if path else name))
        return name[:MAX_NAME], when

    def hold(self) -> bool:
        """Takes over one that was left behind, unless another window has."""
        with suppress(Timeout, OSError):
            self._lock.acquire()
        return self._lock.is_locked

    def release(self) -> None:
        self._lock.release(force=True)

    def erase(self) -> None:
        with suppress(OSError):  # At worst it is offered once more.
            self.path.unlink(missing_ok=True)
            self.release()
            self.path.with_suffix(".lock").unlink(missing_ok=True)
