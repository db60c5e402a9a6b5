"""Remembers what each command replaced, so that it can be undone exactly."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass, field

from smarthome.house.backend import guessed, known
from smarthome.house.catalog import State
from smarthome.messages import Ids, Settings

DEPTH = 100


@dataclass(frozen=True)
class _Command:
    replaced: dict[str, dict[str, State]] = field(default_factory=dict)
    left: dict[str, dict[str, State]] = field(default_factory=dict)


class Journal:
    def __init__(self) -> None:
        self._commands: deque[_Command] = deque(maxlen=DEPTH)
        self._turn: int | None = None

    def record(self, turn: int, changes: Settings, before: Settings) -> None:
        """The clauses of one turn are one command, and are undone together."""
        if not changes:
            return
        if turn != self._turn:
            self._commands.append(_Command())
            self._turn = turn
        command = self._commands[-1]
        for device, values in changes.items():
            for name, value in values.items():
                old = before[device][name]
                # A level that was never seen cannot be put back. A switch has only one other side.
                if name not in guessed(before[device]) or isinstance(old, bool):
                    command.replaced.setdefault(device, {}).setdefault(name, old)
                    command.left.setdefault(device, {})[name] = value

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
            and not (command.replaced[device].get("power") is state[device].get("power") is False)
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
            self._commands.append(_Command(replaced, left))
