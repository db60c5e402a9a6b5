"""Remembers what each command replaced, so that it can be undone exactly."""

from collections import deque
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from smarthome.house.backend import guessed, is_off, known
from smarthome.house.catalog import State
from smarthome.house.model import House
from smarthome.messages import Ids, Settings

DEPTH = 100


Notes: TypeAlias = Mapping[int, tuple[Any, Any]]
"""For each record of the memory that a command edited, what it was before and after."""


@dataclass(frozen=True)
class _Command:
    replaced: dict[str, dict[str, State]] = field(default_factory=dict)
    left: dict[str, dict[str, State]] = field(default_factory=dict)
    notes: dict[int, tuple[Any, Any]] = field(default_factory=dict)


class Journal:
    def __init__(self) -> None:
        self._commands: deque[_Command] = deque(maxlen=DEPTH)
        self._turn: int | None = None
        self.undone: list[tuple[Settings, Notes]] = []
        """What would redo each undo since the last command."""

    def record(self, turn: int, changes: Settings, before: Settings) -> None:
        """The clauses of one turn are one command, and are undone together."""
        if not changes:
            return
        command = self._command_of(turn)
        for device, values in changes.items():
            for name, value in values.items():
                old = before[device][name]
                # A level that was never seen cannot be put back. A switch has only one other side.
                if name not in guessed(before[device]) or isinstance(old, bool):
                    command.replaced.setdefault(device, {}).setdefault(name, old)
                    command.left.setdefault(device, {})[name] = value

    def note(self, turn: int, notes: Notes) -> None:
        kept = self._command_of(turn).notes
        kept |= {key: (kept.get(key, note)[0], note[1]) for key, note in notes.items()}

    def _command_of(self, turn: int) -> _Command:
        if turn != self._turn:
            self._commands.append(_Command())
            self._turn, self.undone = turn, []
        return self._commands[-1]

    def take_over(self, other: "Journal", before: House, after: House) -> None:
        """Goes on from the journal of a house that has been edited, for the devices that remain.

        A command with nothing left keeps its place, so that an undo does not reach past it.
        """
        same = {
            k
            for k, d in before.devices.items()
            if k in after.devices and d.type == after.devices[k].type
        }

        def left(settings: Settings) -> dict[str, dict[str, State]]:
            valid = after.still_valid({d: values for d, values in settings.items() if d in same})
            return {device: dict(values) for device, values in valid.items()}

        for command in other._commands:
            replaced, given = left(command.replaced), left(command.left)
            both = {d: replaced[d].keys() & given.get(d, ()) for d in replaced}
            replaced, given = (
                {d: {n: v for n, v in settings[d].items() if n in both[d]} for d in both if both[d]}
                for settings in (replaced, given)
            )
            self._commands.append(_Command(replaced, given, command.notes))
        self.undone = [(left(settings), notes) for settings, notes in other.undone]

    def settled(self) -> list[object]:
        """What no later turn edits, so that a copy of the journal can share it."""
        return [part for command in self._commands for part in (command, command.replaced)]

    def touched(self, commands: int = 5) -> Ids:
        """The devices that the last few commands changed."""
        return frozenset().union(*(c.replaced for c in list(self._commands)[-commands:]))

    def last_notes(self) -> Notes:
        return self._commands[-1].notes if self._commands else {}

    def last(self) -> Settings:
        """The settings that would undo the last command; empty if there is none."""
        return self._commands[-1].replaced if self._commands else {}

    def overtaken(self, state: Settings) -> Ids:
        """The devices of the last command that someone else has since given a third value.

        Taking the command back should leave these alone, since that would undo their work too.
        """
        command = self._commands[-1] if self._commands else _Command()
        return frozenset(
            device
            for device, values in command.left.items()
            for name, left in values.items()
            if known(state[device]).get(name) not in (left, command.replaced[device][name])
            and not (is_off(command.replaced[device]) and is_off(state[device]))
        )

    def forget(self, restored: Container[str]) -> None:
        """Strike from the last command the devices that have been taken back."""
        self._turn = None
        if not self._commands:
            return
        command = self._commands.pop()
        if rest := [device for device in command.replaced if device not in restored]:
            replaced, left = (
                {d: settings[d] for d in rest} for settings in (command.replaced, command.left)
            )
            self._commands.append(_Command(replaced, left, command.notes))
