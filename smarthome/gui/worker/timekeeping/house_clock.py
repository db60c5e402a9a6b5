"""A house's time: the real one, or in a simulation one that has been moved on.

It never goes back, so nothing runs twice. While the window is closed, a clock that is ahead waits
for the real time to catch up, so nothing is missed either.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from smarthome.errors import StoreError
from smarthome.memory.store import Store

_NOTE = "clock"
_MARGIN = 30
"""The note is written this many seconds ahead, which spares a write at most ticks."""
_LONGEST_TICK = 2
"""A longer gap is a suspended or busy computer, which must not be multiplied."""


class HouseClock:
    def __init__(self, real: Callable[[], datetime] = datetime.now) -> None:
        self._real = real
        self.ahead = 0.0
        self.speed = 1
        self._store: Store | None = None
        self._noted = 0.0
        self._ticked = self._real().timestamp()

    def __call__(self) -> datetime:
        return datetime.fromtimestamp(self.now) if self.ahead else self._real()

    @property
    def now(self) -> float:
        return self._real().timestamp() + self.ahead

    def resume(self, store: Store | None) -> None:
        """From where that simulated house's clock was left. Raises StoreError."""
        noted = 0.0
        if store:
            try:
                noted = float(store.notes().get(_NOTE, 0))
                datetime.fromtimestamp(noted)
            except (ValueError, OverflowError, OSError):
                raise store.damaged() from None
        self._store, self._noted, self.speed = store, noted, 1
        self.ahead = max(noted - self._real().timestamp(), 0)

    def reset(self) -> None:
        """For a house whose memory has just been erased. Raises StoreError."""
        self._note(0)
        self.ahead, self.speed = 0, 1

    def gain(self) -> float:
        """The seconds by which a fast clock has outrun the real one since the last call."""
        before, self._ticked = self._ticked, self._real().timestamp()
        return (self.speed - 1) * min(max(self._ticked - before, 0), _LONGEST_TICK)

    def advance(self, seconds: float) -> None:
        """Raises StoreError, and then stays where it is."""
        if self.now + seconds > self._noted:
            self._note(self.now + seconds + _MARGIN)
        self.ahead += seconds

    def keep(self) -> None:
        if self.ahead:
            with suppress(StoreError):  # The next change in the house reports it.
                self.advance(0)

    @contextmanager
    def lent(self, hour: int) -> Iterator[None]:
        """For a script, which starts at that hour and leaves no trace on it."""
        own, real = dict(vars(self)), self._real()
        self.resume(None)
        self.ahead = real.replace(hour=hour, minute=0, second=0).timestamp() - real.timestamp()
        try:
            yield
        finally:
            vars(self).update(own)

    def _note(self, reached: float) -> None:
        if self._store:
            self._store.write(notes={_NOTE: str(reached)})
        self._noted = reached
