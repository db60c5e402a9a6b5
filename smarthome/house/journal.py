"""Remembers what each command replaced, so that it can be undone exactly."""

from collections import deque

from smarthome.house.catalog import State
from smarthome.messages import Settings

DEPTH = 100


class Journal:
    def __init__(self) -> None:
        self._entries: deque[dict[str, dict[str, State]]] = deque(maxlen=DEPTH)
        self._turn: int | None = None

    def record(self, turn: int, changes: Settings, before: Settings) -> None:
        """The clauses of one turn are one command, and are undone together."""
        if not changes:
            return
        if turn != self._turn:
            self._entries.append({})
            self._turn = turn
        for device, values in changes.items():
            for name in values:
                self._entries[-1].setdefault(device, {}).setdefault(name, before[device][name])

    def last(self) -> Settings:
        """The settings that would undo the last command; empty if there is none."""
        return self._entries[-1] if self._entries else {}

    def forget(self, restored: Settings) -> None:
        """Strike from the last command what has been taken back."""
        entry = self._entries.pop() if self._entries else {}
        left = {device: values for device, values in entry.items() if device not in restored}
        if left:
            self._entries.append(left)
        self._turn = None
