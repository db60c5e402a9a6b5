"""The SQLite file in which one house's memory is kept. Each write is atomic."""

import json
import os
import shlex
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from smarthome.errors import StoreError
from smarthome.house.catalog import State
from smarthome.messages import Settings

FORMAT = 1
HISTORY_SECONDS = 30 * 24 * 3600
MAX_EVENTS = 500_000
FILE = "memory.sqlite"
HOUSE_NOTE = "house"
_LOCK = f"{FILE}.lock"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}
# A commit is on the disk when it returns, and what is deleted is overwritten.
_SETTINGS = """
    PRAGMA journal_mode = TRUNCATE;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
"""
_TABLE_NAMES = {"records", "state", "history", "notes"}
_TABLES = f"""
    CREATE TABLE records (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE state (device TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (device, key));
    CREATE TABLE history (at REAL NOT NULL, device TEXT, key TEXT, value TEXT, cause TEXT);
    CREATE INDEX history_by_device ON history (device, at);
    CREATE INDEX history_by_time ON history (at);
    CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    PRAGMA user_version = {FORMAT};
"""


@dataclass(frozen=True)
class Event:
    at: float
    device: str
    key: str
    value: State
    cause: str
    """One of `Cause`, or the agenda's entry as JSON."""


class Store:
    """Every fault is a StoreError, after which the file holds what it held before."""

    def __init__(self, path: Path | None = None, lock: BaseFileLock | None = None) -> None:
        self.path = path
        self._lock = lock
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            with self._explained():
                if path:
                    self._db.close()
                    self._db = sqlite3.connect(path, check_same_thread=False)
                self._prepare()
        except StoreError:
            self.close()
            raise

    @classmethod
    def in_memory(cls) -> "Store":
        return cls()

    @classmethod
    def open(cls, folder: Path) -> "Store":
        """Makes the store if there is none. No other process can open it until it is closed."""
        path, lock = folder / FILE, claim(folder)
        try:
            if not path.exists():
                path.touch(0o600)
            path.chmod(0o600)
        except OSError as error:
            lock.release()
            raise StoreError(f"{path}: {error.strerror}") from None
        return cls(path, lock)

    def _prepare(self) -> None:
        """Nothing is written until the file is known to be whole and of this format."""
        db = self._db
        db.text_factory = bytes.decode  # So that garbled text is known for damage.
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise StoreError(
                f"{self.path} is from a newer smarthome (format {version}; this one reads "
                f"{FORMAT}). It was left as it is. Update smarthome to open it."
            )
        tables = {row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type='table'")}
        if tables != (_TABLE_NAMES if version else set()):
            raise self.damaged()
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise self.damaged()
        db.executescript(_SETTINGS)
        if not version:
            db.executescript(f"BEGIN; {_TABLES} COMMIT;")

    def damaged(self) -> StoreError:
        if self.path is None:
            return StoreError("The memory is damaged.")
        return StoreError(
            f"{self.path} is damaged. It was left as it is. Put back a copy, or start afresh with "
            f"`smarthome memory --erase --keep {shlex.quote(str(self.path.parent))}`."
        )

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.release()

    def __del__(self) -> None:
        self.close()

    def write(
        self,
        records: Mapping[int, str | None] | None = None,
        events: Iterable[Event] = (),
        notes: Mapping[str, str] | None = None,
        state: Settings | None = None,
    ) -> None:
        """All of it or nothing. A record of None is deleted, and each event sets the state."""
        db = self._db
        rows = [(e.at, e.device, e.key, json.dumps(e.value), e.cause) for e in events]
        given = [
            (d, k, json.dumps(v)) for d, values in (state or {}).items() for k, v in values.items()
        ]
        with self._explained(), db:
            for key, body in (records or {}).items():
                db.execute("DELETE FROM records WHERE id = ?", (key,))
                if body is not None:
                    db.execute("INSERT INTO records VALUES (?, ?)", (key, body))
            db.executemany("INSERT INTO history VALUES (?, ?, ?, ?, ?)", rows)
            db.executemany(
                "REPLACE INTO state VALUES (?, ?, ?)", [*given, *(row[1:4] for row in rows)]
            )
            db.executemany("REPLACE INTO notes VALUES (?, ?)", (notes or {}).items())

    def prune(self, now: float) -> None:
        """Drops the history that is too old, and then the oldest of too much."""
        with self._explained(), self._db as db:
            db.execute("DELETE FROM history WHERE at < ?", (now - HISTORY_SECONDS,))
            db.execute(
                "DELETE FROM history WHERE rowid <= (SELECT max(rowid) FROM history) - ?",
                (MAX_EVENTS,),
            )

    def erase(self) -> None:
        with self._explained(), self._db:
            for table in ("records", "state", "history"):
                self._db.execute(f"DELETE FROM {table}")
            self._db.execute("DELETE FROM notes WHERE key = 'listener'")

    def records(self) -> dict[int, str]:
        with self._explained():
            return dict(self._db.execute("SELECT id, body FROM records ORDER BY id"))

    def notes(self) -> dict[str, str]:
        with self._explained():
            return dict(self._db.execute("SELECT key, value FROM notes"))

    def state(self) -> Settings:
        """What has changed since the store began."""
        state: dict[str, dict[str, State]] = {}
        with self._explained():
            for device, key, value in self._db.execute("SELECT * FROM state"):
                state.setdefault(device, {})[key] = json.loads(value)
        return state

    def history(self, device: str, since: float = 0) -> Iterator[Event]:
        """Latest first."""
        query = "SELECT * FROM history WHERE device = ? AND at >= ? ORDER BY at DESC, rowid DESC"
        with self._explained():
            for at, _, key, value, cause in self._db.execute(query, (device, since)):
                yield Event(at, device, key, json.loads(value), cause)

    def whole_history(self) -> Iterator[Event]:
        """Oldest first. Read at once, so that a slow reader never holds up a writer."""
        with self._explained():
            rows = self._db.execute("SELECT * FROM history ORDER BY at, rowid").fetchall()
            for at, device, key, value, cause in rows:
                yield Event(at, device, key, json.loads(value), cause)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (json.JSONDecodeError, UnicodeDecodeError):
            raise self.damaged() from None
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self.damaged() from None
            cause = _CAUSES.get(code, error)
            raise StoreError(f"{self.path or 'The memory'}: {cause}") from None


def claim(folder: Path) -> BaseFileLock:
    """Makes the folder, for its owner alone, and locks it. The lock ends with the process."""
    lock = FileLock(folder / _LOCK, blocking=False, mode=0o600, thread_local=False)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        # A folder that holds other things too is not ours to close.
        if all(file.name.startswith(FILE) for file in folder.iterdir()):
            folder.chmod(0o700)
        lock.acquire()
    except Timeout:
        raise StoreError(
            f"{folder} is in use by another smarthome. Close that one first, or keep this one's "
            "memory in another folder."
        ) from None
    except OSError as error:
        cause = "not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise StoreError(f"{folder}: {cause}") from None
    return lock


def destroy(folder: Path) -> None:
    """Overwrites and deletes the store, even a damaged one, and nothing else in the folder."""
    lock = claim(folder)
    try:
        # The journal goes first, or a later store would be rolled back by it.
        for path in filter(Path.exists, (folder / f"{FILE}-journal", folder / FILE)):
            with path.open("r+b") as file:
                file.write(bytes(path.stat().st_size))
                file.flush()
                os.fsync(file.fileno())
            path.unlink()
    except OSError as error:
        raise StoreError(f"{folder} was not wholly erased: {error.strerror}") from None
    finally:
        lock.release()
