"""Tells when a file has been saved, also by an editor that replaces it with a new one."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

_DEBOUNCE_MS = 250  # a save is several events, and the file may be half written after the first


class FileWatcher(QObject):
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._seen: list[tuple[int, ...]] = []
        self._watcher = QFileSystemWatcher(self)
        self._debounce = QTimer(self, interval=_DEBOUNCE_MS, singleShot=True)
        self._watcher.fileChanged.connect(self._wait)
        self._watcher.directoryChanged.connect(self._wait_once)
        self._debounce.timeout.connect(self._compare)

    def watch(self, path: Path | None) -> None:
        if path != self._path:
            self._path = path
            self._seen = self._fingerprint()
            self._renew()

    def _wait(self) -> None:
        self._debounce.start()

    def _wait_once(self) -> None:
        """A busy folder must not put the reload off for ever."""
        if not self._debounce.isActive():
            self._debounce.start()

    def _compare(self) -> None:
        if (now := self._fingerprint()) != self._seen:
            self._seen = now
            self._renew()
            self.saved.emit()

    def _renew(self) -> None:
        """The watch on a file ends when it is replaced; watching its folder finds the new one."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        places = set()
        for file in self._files():
            target = file.resolve()
            places |= {target, target.parent, file.absolute().parent}
        if places:
            self._watcher.addPaths([str(place) for place in places])

    def _files(self) -> list[Path]:
        return [self._path] if self._path else []

    def _fingerprint(self) -> list[tuple[int, ...]]:
        return [*map(_fingerprint, self._files())]


class FolderWatcher(FileWatcher):
    """Watches the YAML files of a folder, and of the folders in it."""

    def _files(self) -> list[Path]:
        patterns = ("[!.]*.yaml", "[!.]*/[!.]*.yaml")
        return sorted(file for p in patterns if self._path for file in self._path.glob(p))


def _fingerprint(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns
