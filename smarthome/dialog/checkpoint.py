"""A dialog as it stood just before a turn, so that the turn can be decided again."""

from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime

from smarthome.dialog.conversation import Dialog
from smarthome.dialog.effects import World
from smarthome.dialog.parameters import Parameters
from smarthome.dialog.policy.strategy import Strategy
from smarthome.house.backend import Simulator
from smarthome.house.model import House
from smarthome.memory.store import Store
from smarthome.messages import Context, Deliberation, Reading, Response
from smarthome.topics.definitions import Topics


@dataclass(frozen=True)
class DialogParts:
    """A dialog, with the parts of it that a copy shares or replaces."""

    dialog: Dialog
    world: World
    strategy: Strategy
    parameters: Parameters
    topics: Topics

    def copy(self, strategy: Strategy, parameters: Parameters, store: Store) -> "DialogParts":
        """In a simulated house that writes to `store`, so nothing it does reaches the original."""
        world, memory = self.world, self.world.memory
        shared = (self.dialog.manager.wording, self.topics, world.house, world.precedent)
        never_edited = (memory.records, memory.index, memory.seen, *world.journal.settled())
        stand_ins: dict[int, object] = {id(part): part for part in (*shared, *never_edited)}
        stand_ins[id(world.backend)] = _Snapshot(world)
        stand_ins[id(memory.store)] = store
        stand_ins[id(self.strategy)] = strategy
        stand_ins[id(self.parameters)] = parameters
        return deepcopy(self, stand_ins)


@dataclass(frozen=True)
class Checkpoint:
    before: DialogParts
    house: House
    """Without what was taught, as a strategy is made for it."""
    at: datetime
    readings: tuple[Reading, ...]
    context: Context
    drawn: bool
    response: Response
    """The dialog's own, before any offer was added."""
    deliberations: tuple[Deliberation, ...]


class _Snapshot(Simulator):
    """Devices that were silent in a real house stay so."""

    def __init__(self, world: World) -> None:
        super().__init__(world.house)
        self._state = world.backend.state()
        self._responding = frozenset(filter(world.backend.responds, world.house.devices))

    def responds(self, device: str) -> bool:
        return device in self._responding
