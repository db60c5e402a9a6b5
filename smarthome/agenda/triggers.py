"""Tells which changes must set no rule off: a rule's own doing, and what is stale."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass

from smarthome.house.catalog import State
from smarthome.messages import Settings

LATE_SECONDS = 5 * 60
"""A command that is this late is reported, and not run."""
SETTLING_SECONDS = 60
"""How long a real device may still be on its way to what it was told."""
MOST_RUNS_A_MINUTE = 10


@dataclass(frozen=True)
class _Sent:
    chain: set[int]
    value: State
    at: float


class Chains:
    """A chain is the entries that have run from one cause. None of them runs twice from it."""

    def __init__(self) -> None:
        self._sent: dict[tuple[str, str], _Sent] = {}
        self._runs: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_RUNS_A_MINUTE))

    def note(self, key: int, chain: set[int], settings: Settings, at: float) -> None:
        """The entry `key` is about to send the settings."""
        if settings:
            self._runs[key].append(at)
        for device, values in settings.items():
            self._sent |= {(device, name): _Sent(chain, values[name], at) for name in values}

    def behind(self, device: str, name: str, value: State, at: float, sequel: bool) -> set[int]:
        """The chain that a change comes from.

        A `sequel` follows from whatever was last set: the end of a "for", or a vacuum docking.
        """
        sent = self._sent.get((device, name))
        if sent and (sequel or (value == sent.value and at - sent.at <= SETTLING_SECONDS)):
            return sent.chain
        self._sent.pop((device, name), None)
        return set()

    def is_racing(self, key: int, now: float) -> bool:
        """A loop through the real world, as from a plug to its meter, shows only in its pace."""
        return sum(0 <= now - at < 60 for at in self._runs.get(key, ())) >= MOST_RUNS_A_MINUTE


class Lookout:
    """What a real device did while nobody could see it may have happened hours ago."""

    def __init__(self) -> None:
        self._last_look: float | None = None
        self._woke_at: float | None = None
        self._silent_since: dict[str, float] = {}

    def look(self, now: float, watched: Iterable[str], silent: Iterable[str]) -> frozenset[str]:
        """Returns the watched devices whose changes are of unknown age."""
        if self._last_look is not None and now - self._last_look >= LATE_SECONDS:
            self._woke_at = now
        earlier, self._last_look = self._silent_since, now
        self._silent_since = {device: earlier.get(device, now) for device in silent}
        # After a sleep, the news comes only once the connection is made again.
        if self._woke_at is not None and 0 <= now - self._woke_at <= SETTLING_SECONDS:
            return frozenset(watched)
        return frozenset(d for d, since in earlier.items() if now - since >= LATE_SECONDS)
