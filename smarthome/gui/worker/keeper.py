"""Holds the memory of the house that is open. A fault of the store costs only the keeping."""

from pathlib import Path
from typing import TYPE_CHECKING

from smarthome.errors import StoreError
from smarthome.gui.worker import ipc
from smarthome.gui.worker.timekeeping.house_clock import HouseClock
from smarthome.house.backend import Backend
from smarthome.house.model import House
from smarthome.memory.keeping import folder_for, open_memory
from smarthome.memory.memory import Memory

if TYPE_CHECKING:
    from smarthome.assistant import Assistant


class Keeper:
    def __init__(self, clock: HouseClock, *, on_disk: bool) -> None:
        self._clock, self._on_disk = clock, on_disk
        self._origin: str | None = None
        self._memory: Memory | None = None
        self.fault = ""
        """Why nothing of this house is kept."""

    @property
    def is_keeping(self) -> bool:
        return self._memory is not None and not self.fault

    def remembering(
        self, blank: "Assistant", origin: ipc.Origin, backend: Backend | None
    ) -> "Assistant":
        """A conversation in the house of `blank`, with what was kept of it."""
        name = str(origin.resolve() if isinstance(origin, Path) else origin)
        if self.is_keeping and name == self._origin:
            return blank.another(backend=backend, memory=self._memory)
        self.close()
        self._origin, self.fault = name, ""
        try:
            self._memory = memory = (
                open_memory(folder_for(name), blank.house, name) if self._on_disk else Memory()
            )
            self._clock.resume(None if backend else memory.store)
            return blank.another(backend=backend, memory=memory)
        except StoreError as error:
            self.close()
            self.fault = str(error)
            return blank.another(backend=backend)

    def moved(self, memory: Memory, house: House, path: Path) -> Memory:
        """A copy, for a house that was saved under another name. Raises StoreError.

        What was kept for that name is of the house that the file held before, and so goes.
        """
        name = str(path.resolve())
        if self._on_disk:
            copy = open_memory(folder_for(name), house, name)
            try:
                copy.take_over(memory)
            except StoreError:
                copy.store.close()
                raise
            self.close()
            self._clock.resume(copy.store)
            memory = copy
        self._memory, self._origin, self.fault = memory, name, ""
        return memory

    def close(self) -> None:
        if self._memory:
            self._memory.store.close()
        self._memory = None
        self._clock.resume(None)


def copy_of(assistant: "Assistant") -> "Assistant":
    """With its state and what it was taught, but not its agenda. Nothing of the copy is kept."""
    memory, index = Memory(), assistant.memory.index
    memory.edit({memory.new_id(): r for r in (*index.taught.values(), *index.habits.values())})
    copy = assistant.another(memory=memory)
    copy.air_drifts = False
    copy.reset(listener=assistant.listener, state=assistant.state, forget=False)
    return copy
