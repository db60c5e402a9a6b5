"""Takes `Home.xml` out of a `.sh3d` file, which is a zip. Its models and textures are not read."""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element

from smarthome.editing.files.xml_file import MAX_XML_BYTES, read_xml
from smarthome.editing.remarks import RefusalError
from smarthome.errors import FileError

_HOME, _OLD_HOME = "Home.xml", "Home"
_LONGEST_READ = 2 * MAX_XML_BYTES
_STREAMED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""`zipfile` unpacks the other methods with no limit."""


class _BoundedFile(io.FileIO):
    def read(self, size: int | None = -1, /) -> bytes:
        """`zipfile` reads the whole list of members at once, however long it is."""
        if size and size > _LONGEST_READ:
            raise zipfile.BadZipFile("too many members")
        return super().read(size)


def read_home(path: Path) -> Element:
    """Raises RefusalError or FileError."""
    name = path.name
    try:
        if path.exists() and not path.is_file():
            raise FileError(f"{path}: not an ordinary file")
        file = _BoundedFile(path)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    try:
        with file, zipfile.ZipFile(file) as archive:
            members = archive.namelist()
            if _HOME not in members:
                raise RefusalError("sh3d_old" if _OLD_HOME in members else "not_sh3d", file=name)
            if archive.getinfo(_HOME).compress_type not in _STREAMED:
                raise RefusalError("not_sh3d", file=name)
            with archive.open(_HOME) as member:
                data = member.read(MAX_XML_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        raise RefusalError("file_damaged", file=name, cause=error) from None
    home = read_xml(data, name)
    if home.tag != "home":
        raise RefusalError("not_sh3d", file=name)
    return home
