"""What waits to happen in a house, worded for the window."""

from dataclasses import dataclass

from smarthome.agenda.entries import Ending, Entry, Timer
from smarthome.dialog.reply.records import deed_of, time_of, timer_name, usual_deed
from smarthome.dialog.reply.wording import Wording
from smarthome.memory.habits import Habit, holding
from smarthome.memory.memory import Memory
from smarthome.messages import Ids

MOST_LISTED = 30


@dataclass(frozen=True)
class Item:
    key: int
    what: str
    when: str = ""
    timer: Timer | None = None
    is_habit: bool = False

    @property
    def is_ringing(self) -> bool:
        return self.timer is not None and self.timer.is_ringing


@dataclass(frozen=True)
class Outlook:
    items: tuple[Item, ...] = ()
    """What rings, and then the soonest."""
    count: int = 0
    """With those that are not listed."""
    devices: Ids = frozenset()
    has_due: bool = False
    """Something waits for a time, and not for a trigger."""
    kept: bool = True
    habits: tuple[Item, ...] = ()
    """Those that are acted on."""

    @property
    def ringing(self) -> list[Item]:
        return [item for item in self.items if item.is_ringing]

    @property
    def counts_down(self) -> bool:
        return any(item.timer and item.timer.due for item in self.items)


def outlook_of(memory: Memory, wording: Wording, now: float, *, kept: bool) -> Outlook:
    waiting = [(k, r) for k, r in memory.records.items() if isinstance(r, Entry | Ending | Timer)]
    ringing = {*memory.index.ringing}
    waiting.sort(key=lambda pair: (pair[0] not in ringing, pair[1].due is None, pair[1].due or 0))
    reached = (r.devices(wording.house) for _, r in waiting if not isinstance(r, Timer))
    habits = [*holding(memory.index.habits).items()]
    return Outlook(
        tuple(_item(key, record, wording, now) for key, record in waiting[:MOST_LISTED]),
        len(waiting),
        frozenset[str]().union(*reached),
        memory.index.soonest is not None,
        kept,
        tuple(_habit(key, habit, wording) for key, habit in habits[:MOST_LISTED]),
    )


def _habit(key: int, habit: Habit, wording: Wording) -> Item:
    when = wording.say(f"habit_{habit.occasion.part_of_day}")
    return Item(key, _capitalised(usual_deed(habit, wording)), when, is_habit=True)


def _item(key: int, record: Entry | Ending | Timer, wording: Wording, now: float) -> Item:
    if isinstance(record, Timer):
        return Item(key, _capitalised(timer_name(record, wording)), timer=record)
    return Item(key, _capitalised(deed_of(record, wording)), time_of(record, wording, now))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
