"""One house's memory, which all conversations with it share."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeAlias, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.agenda.triggers import Chains, Lookout
from smarthome.errors import StoreError
from smarthome.house.backend import known
from smarthome.memory.habits import Habit
from smarthome.memory.store import HOUSE_NOTE, Event, Store
from smarthome.memory.taught import TaughtName, TaughtScene
from smarthome.messages import Settings

MAX_RECORDS = 5_000
_MOST_UNWRITTEN = 100_000
_PRUNES_EVERY = 3600

Record: TypeAlias = Entry | Ending | Timer | TaughtName | TaughtScene | Habit
Edits: TypeAlias = Mapping[int, Record | None]
"""What each record is to be; None if it is to go."""
RECORD: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="kind")])
_R = TypeVar("_R", bound=Record)


class Cause(StrEnum):
    ASKED = "asked"
    BY_HAND = "by_hand"
    OUTSIDE = "outside"
    ENDING = "ending"


@dataclass(frozen=True)
class _Index:
    """Built after each edit, so that a turn never reads the whole agenda."""

    soonest: tuple[float, int] | None
    watching: Mapping[str, list[int]]
    ringing: tuple[int, ...]
    started: tuple[int, ...]
    taught: Mapping[int, TaughtName | TaughtScene]
    habits: Mapping[int, Habit]


class Memory:
    def __init__(self, store: Store | None = None) -> None:
        """Without a store, nothing outlasts the process."""
        self.store = store or Store.in_memory()
        try:
            bodies = self.store.records().items()
            self.records = {key: RECORD.validate_json(body) for key, body in bodies}
        except ValidationError:
            raise self.store.damaged() from None
        self.seen: Settings = {}
        """The state up to which the history is written."""
        self.chains, self.lookout = Chains(), Lookout()
        self._pruned_at: float | None = None
        self._unwritten: Edits = {}
        self._unwritten_events: list[Event] = []
        self._last_id = max(self.records, default=0)
        self.index = self._indexed({})

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def of(self, kind: type[_R]) -> dict[int, _R]:
        return {key: record for key, record in self.records.items() if isinstance(record, kind)}

    @property
    def is_full(self) -> bool:
        return len(self.records) >= MAX_RECORDS

    @property
    def is_behind(self) -> bool:
        """The store has failed to take something that holds all the same."""
        return bool(self._unwritten or self._unwritten_events)

    def prune(self, now: float) -> None:
        if self._pruned_at is None or abs(now - self._pruned_at) >= _PRUNES_EVERY:
            self._pruned_at = now
            with suppress(StoreError):  # The next change reports it.
                self.store.prune(now)

    def edit(self, edits: Edits, events: Iterable[Event] = (), anyway: bool = False) -> Edits:
        """Returns the edits that take it back.

        Raises StoreError. Nothing has then changed, unless the edits are to hold `anyway`, in which
        case they are stored with the next write that succeeds.
        """
        before, events = (
            {key: self.records.get(key) for key in edits},
            [*self._unwritten_events, *events],
        )
        pending = {**self._unwritten, **edits}
        try:
            self.store.write({k: as_json(r) if r else None for k, r in pending.items()}, events)
        except StoreError:
            if anyway:
                self._unwritten, self._unwritten_events = pending, events[-_MOST_UNWRITTEN:]
                self._apply(edits)
            raise
        self._unwritten, self._unwritten_events = {}, []
        self._apply(edits)
        return before

    def _apply(self, edits: Edits) -> None:
        if edits:
            self.records = {k: r for k, r in {**self.records, **edits}.items() if r is not None}
            self.index = self._indexed(self.index.taught)

    def erase(self) -> None:
        self.store.erase()
        self.records, self._unwritten, self._unwritten_events = {}, {}, []
        self.chains, self.lookout = Chains(), Lookout()
        self.index = self._indexed({})

    def take_over(self, other: "Memory") -> None:
        """Becomes a copy of another, but for the note of whose it is. Raises StoreError."""
        notes = {key: note for key, note in other.store.notes().items() if key != HOUSE_NOTE}
        self.erase()
        self.edit(other.records, other.store.whole_history())
        self.store.write(notes=notes, state=other.store.state())
        self._last_id = other._last_id

    def adopt(self, state: Settings, overrides: Settings) -> None:
        """A house starts in this state, of which `overrides` is neither its file's nor stored."""
        self.seen = state
        if overrides:
            self.store.write(state=overrides)

    def events_until(self, state: Settings, at: float, cause: str) -> list[Event]:
        """What has changed since `seen`."""
        seen = self.seen
        if state is seen:
            return []
        return [
            Event(at, device, key, value, cause)
            for device, values in state.items()
            if (old := seen.get(device, values)) is not values
            for key, value in known(values).items()
            if old.get(key, value) != value
        ]

    def _indexed(self, earlier: Mapping[int, TaughtName | TaughtScene]) -> _Index:
        watching, timed, ringing, started = defaultdict(list), [], [], []
        taught: dict[int, TaughtName | TaughtScene] = {}
        habits: dict[int, Habit] = {}
        for key, record in self.records.items():
            if record.kind == "name" or record.kind == "scene":
                taught[key] = record
            elif record.kind == "habit":
                habits[key] = record
            elif record.due:
                timed.append((record.due, key))
            elif record.kind == "timer" and record.is_ringing:
                ringing.append(key)
            elif record.kind == "entry" and record.condition:
                for device in record.condition.devices:
                    watching[device].append(key)
            if record.kind == "entry" and record.started:
                started.append(key)
        return _Index(
            min(timed, default=None),
            watching,
            tuple(ringing),
            tuple(started),
            earlier if taught == earlier else taught,
            habits,
        )


def as_json(record: Record) -> str:
    return RECORD.dump_json(record, exclude_none=True).decode()
