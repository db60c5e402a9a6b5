"""Writing a file so that it is either whole or as it was."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from smarthome.errors import FileError


def write_atomically(path: Path, content: bytes, mode: int | None = None) -> None:
    """Without a `mode`, only the owner may read it. Raises FileError."""
    try:
        target = path.resolve()
        with TemporaryDirectory(dir=target.parent, prefix=".") as folder:
            partial = Path(folder, "partial")
            partial.touch(0o600)  # what was said at home is for its owner to share
            with partial.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if mode is not None:
                partial.chmod(mode)
            partial.replace(target)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
