"""The SQLite file in which one house's memory is kept. Each write is atomic."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from smarthome.errors import StoreError
from smarthome.house.catalog import State
from smarthome.messages import Settings

FORMAT = 1
HISTORY_SECONDS = 30 * 24 * 3600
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
    def __init__(self, connection: sqlite3.Connection, path: Path | None = None) -> None:
        self._db = connection
        self.path = path
        with self._explained():
            if not connection.execute("PRAGMA user_version").fetchone()[0]:
                connection.executescript(f"BEGIN; {_TABLES} COMMIT;")

    @classmethod
    def in_memory(cls) -> "Store":
        return cls(sqlite3.connect(":memory:", check_same_thread=False))

    def close(self) -> None:
        self._db.close()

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
            if rows:
                db.execute("DELETE FROM history WHERE at < ?", (rows[0][0] - HISTORY_SECONDS,))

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

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, json.JSONDecodeError) as error:
            raise StoreError(f"{self.path or 'The memory'}: {error}") from None
