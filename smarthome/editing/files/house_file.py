"""The file behind a draft: its text as it was opened, and whether anyone has changed it since."""

import hashlib
import os
import stat
from dataclasses import dataclass, replace
from pathlib import Path

from smarthome.editing.files.content import Content
from smarthome.editing.remarks import RefusalError
from smarthome.editing.text.patching import patched
from smarthome.editing.text.spelling import whole_file
from smarthome.errors import FileError
from smarthome.storage.atomic import write_atomically
from smarthome.storage.paths import ASSETS
from smarthome.storage.yaml_file import MAX_BYTES, DataFile, decoded, read_bytes


class ChangedOutsideError(RefusalError):
    """The file is no longer as the editor last saw it."""


@dataclass(frozen=True)
class HouseFile:
    path: Path | None = None
    text: str = ""
    """As it was opened. Every save is patched from this, so that an undo brings its bytes back."""
    digest: str = ""
    """Of the bytes that were last read or written."""

    @classmethod
    def read(cls, path: Path) -> tuple["HouseFile", Content]:
        """Raises FileError."""
        if path.exists() and not path.is_file():
            raise FileError(f"{path}: not an ordinary file")
        data = read_bytes(path)
        file = DataFile(path, text=decoded(data, path))
        content = file.content()
        return cls(path, data.decode(), _digest(data)), {"format": "1", **content}

    @property
    def can_be_saved(self) -> bool:
        """In place. What ships with the package is never written to."""
        return self.path is not None and _is_writable(self.path)

    @property
    def changed_outside(self) -> bool:
        """A file that has been deleted holds nothing that a save would destroy."""
        if self.path is None or not os.path.lexists(self.path):
            return False
        try:
            return not self.path.is_file() or _digest(read_bytes(self.path)) != self.digest
        except FileError:
            return True

    def saved(self, content: Content, path: Path, *, overwrite: bool = False) -> "HouseFile":
        """Raises RefusalError or FileError, and then the file is as it was."""
        in_place = self.path is not None and path.resolve() == self.path.resolve()
        if not _is_writable(path):
            raise RefusalError("read_only_file", file=path.name)
        data = self._spelt(content, path, in_place).encode()
        if len(data) > MAX_BYTES:
            raise RefusalError("file_too_large", file=path.name, megabytes=MAX_BYTES // 10**6)
        changed = in_place and self.changed_outside
        if changed and not overwrite:
            raise ChangedOutsideError("changed_outside", file=path.name)
        if changed or not (in_place and path.exists() and _digest(data) == self.digest):
            mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
            write_atomically(path, data, mode)
        return replace(self, path=path, digest=_digest(data))

    def _spelt(self, content: Content, path: Path, in_place: bool) -> str:
        """The patched text is read back, so that no way of writing YAML can make it wrong."""
        if self.text:
            text = patched(self.text, content)
            try:
                if DataFile(path, text=decoded(text.encode(), path)).parse() == content:
                    return text
            except FileError:
                pass
            if in_place:
                raise RefusalError("layout_not_kept", file=path.name)
        return whole_file(content)


def _is_writable(path: Path) -> bool:
    if path.resolve().is_relative_to(ASSETS.resolve()):
        return False
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a closed folder
        return True
    return path.is_file() and os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
