"""A house that is being edited, with every earlier version of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from smarthome.editing.files.content import EMPTY, Content, ParsedFile, with_changes, with_places
from smarthome.editing.files.house_file import HouseFile
from smarthome.editing.remarks import RefusalError
from smarthome.errors import FileError
from smarthome.house.capabilities import load_catalog
from smarthome.house.catalog import Catalog
from smarthome.house.file import MAX_METRES, load_house, read_unfinished_house
from smarthome.house.model import House, Point
from smarthome.storage.paths import languages

_T = TypeVar("_T")
_UNSAVED = Path("house")


@dataclass(frozen=True)
class Backdrop:
    """A picture that lies under the plan. The house file does not hold it."""

    path: Path
    corner: Point
    width: float
    """In metres."""
    traced: bool = False
    """It was there before any room, so its scale is the rooms' too."""


@dataclass(frozen=True)
class Version:
    house: House
    content: Content | None
    """What its file holds. A real house has none."""
    backdrop: Backdrop | None = None


class Draft:
    def __init__(self, first: Version, ontology: Path, file: HouseFile | None = None) -> None:
        self.ontology, self.file = ontology, file or HouseFile()
        self.languages = languages(ontology)
        self.opened = self.now = first
        self.saved: Version | None = first
        """None if nothing like it has ever been saved."""
        self._earlier: list[Version] = []
        self._undone: list[Version] = []

    @classmethod
    def open(cls, path: Path, ontology: Path) -> "Draft":
        """Raises FileError."""
        file, content = HouseFile.read(path)
        load_house(path, ontology)  # whose faults name their lines
        return cls.of_content(content, ontology, file)

    @classmethod
    def of_content(cls, content: Content, ontology: Path, file: HouseFile) -> "Draft":
        """Raises FileError."""
        house = _read(content, file.path, load_catalog(ontology), languages(ontology))
        return cls(Version(house, content), ontology, file)

    @classmethod
    def blank(cls, name: str, ontology: Path) -> "Draft":
        return cls.of_content({**EMPTY, "name": name}, ontology, HouseFile())

    @classmethod
    def new(cls, house: House, ontology: Path) -> "Draft":
        """Of a house that no file holds yet. Raises RefusalError."""
        blank = cls.blank(house.name, ontology)
        blank.change(house)
        draft = cls(blank.now, ontology)
        draft.saved = None
        return draft

    @property
    def house(self) -> House:
        return self.now.house

    @property
    def is_real(self) -> bool:
        return self.now.content is None

    @property
    def is_unsaved(self) -> bool:
        saved, now = self.saved, self.now
        if saved is None:
            return True
        return saved.house != now.house if self.is_real else saved.content != now.content

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, house: House, backdrop: Backdrop | None = None) -> None:
        """One step of the history. Raises RefusalError if a house file could not hold it."""
        version = self._version_of(house)
        self._move_to(replace(version, backdrop=backdrop or self.now.backdrop))

    def remove_backdrop(self) -> None:
        self._move_to(replace(self.now, backdrop=None))

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self.now)
            self.now = self._earlier.pop()

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.now)
            self.now = self._undone.pop()

    def require_whole(self) -> None:
        """Raises RefusalError unless the house can run."""
        if not self.house.rooms:
            raise RefusalError("needs_room")
        if not self.house.devices:
            raise RefusalError("needs_device")

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """`overwrite` even what was changed outside. Raises RefusalError or FileError."""
        assert self.now.content is not None, "a real house keeps only its plan"
        self.require_whole()
        self.file = self.file.saved(self.now.content, path, overwrite=overwrite)
        self.saved = self.now

    def _move_to(self, version: Version) -> None:
        if version != self.now:
            self._earlier.append(self.now)
            self.now, self._undone = version, []

    def _version_of(self, house: House) -> Version:
        before, content = self.house, self.now.content
        corners = (corner for room in house.rooms.values() for corner in room.outline)
        if any(abs(metres) > MAX_METRES for corner in corners for metres in corner):
            raise RefusalError("too_far", metres=MAX_METRES)
        if content is None:
            if _apart_from_places(house) != _apart_from_places(before):
                raise RefusalError("real_house_only_plan")
            return Version(house, None)
        content = with_changes(content, before, house)
        read = self._read(content)
        if _layout_inputs(house) != _layout_inputs(before):
            placed = with_places(content, house, read)
            content, read = placed, read if placed == content else self._read(placed)
        rooms, devices = _shared(before.rooms, read.rooms), _shared(before.devices, read.devices)
        return Version(replace(read, rooms=rooms, devices=devices), content)

    def _read(self, content: Content) -> House:
        try:
            return _read(content, self.file.path, self.house.catalog, self.languages)
        except FileError as error:
            raise RefusalError("not_valid", cause=str(error).partition(":1: ")[2]) from None


def _read(content: Content, path: Path | None, catalog: Catalog, spoken: list[str]) -> House:
    return read_unfinished_house(ParsedFile(path or _UNSAVED, parsed=content), catalog, spoken)


def _layout_inputs(house: House) -> object:
    """What decides where the reader puts the rooms and devices that the file gives no place."""
    rooms = [(room.id, room.floor, room.outline) for room in house.rooms.values()]
    return rooms, [(device.id, device.room) for device in house.devices.values()]


def _apart_from_places(house: House) -> House:
    rooms = {key: replace(room, outline=()) for key, room in house.rooms.items()}
    devices = {key: replace(device, at=(0, 0)) for key, device in house.devices.items()}
    return replace(house, rooms=rooms, devices=devices)


def _shared(old: Mapping[str, _T], new: Mapping[str, _T]) -> dict[str, _T]:
    """What has not changed is the same object, so that a long history takes little memory."""
    return {key: old[key] if old.get(key) == thing else thing for key, thing in new.items()}
