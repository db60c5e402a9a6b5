"""A turn's time with 1,000 agenda entries and 100,000 history rows, over that with none.

python benchmarks/agenda_time.py [--small]

Two conversations, each with a store on disk, take the same turns in alternation. The times are
of the processor, so they leave out other work on the machine, and the wait for the disk.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from smarthome.agenda.entries import Entry
from smarthome.assistant import Assistant
from smarthome.chat.protocol import ManualClock
from smarthome.house.catalog import POWER
from smarthome.house.model import House, Step
from smarthome.memory.keeping import open_memory
from smarthome.memory.memory import Cause, Memory
from smarthome.memory.store import Event
from smarthome.messages import SystemAct
from smarthome.timing import Condition, Moment, Test

ENTRIES, EVENTS, ROUNDS, DAY = 1_000, 100_000, 40, 86_400
TURNS = {
    "turn on the kitchen lights": SystemAct.EXECUTE,
    "turn off the kitchen lights": SystemAct.EXECUTE,
    "is the TV on": SystemAct.INFORM,
    "when did the kitchen lights turn on": SystemAct.INFORM,
    "turn on the TV in ten minutes": SystemAct.SCHEDULE,
    "undo that": None,
    "set a timer for ten minutes": SystemAct.SCHEDULE,
    "how long is left on the timer": SystemAct.INFORM,
    "cancel the timer": SystemAct.NONE,
    "what is scheduled": SystemAct.INFORM,
}


def fill(memory: Memory, house: House, now: float) -> None:
    """A tenth are rules, which each change of their device tests. Nothing falls due."""
    chance = random.Random(0)
    devices = [device.id for device in house.devices.values() if POWER in device.initial]
    never = (Test("brightness", 100, "above"),)

    def entry(number: int) -> Entry:
        steps = (Step(frozenset({chance.choice(devices)}), "turn_off"),)
        if number % 10 == 0:
            watched = frozenset({chance.choice(devices)})
            return Entry(steps, condition=Condition("whenever", watched, never))
        repeat = Moment(minutes=(chance.randrange(1440),), repeats=True) if number % 2 else None
        return Entry(steps, due=now + chance.uniform(DAY / 2, 30 * DAY), repeat=repeat)

    ages = sorted((chance.uniform(1, 29 * DAY) for _ in range(EVENTS)), reverse=True)
    events = [
        Event(now - age, chance.choice(devices), POWER, chance.random() < 0.5, Cause.OUTSIDE)
        for age in ages
    ]
    memory.edit({memory.new_id(): entry(number) for number in range(ENTRIES)}, events)
    memory.store.write(state={device: house.devices[device].initial for device in devices})


def measure(sides: list[Assistant], clock: ManualClock) -> dict[str, list[list[float]]]:
    """For each sentence and each side, the milliseconds of each round but the first."""
    times: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    for number in range(ROUNDS + 1):
        for text, act in TURNS.items():
            clock.now += timedelta(seconds=5)
            for side in (number % 2, 1 - number % 2):
                started = time.process_time()
                response = sides[side].turn(text).response
                taken = 1000 * (time.process_time() - started)
                if response.act is SystemAct.CONFIRM:
                    response = sides[side].turn("yes").response
                if act not in (None, response.act):
                    raise SystemExit(f"{text!r} was misread: {response.reply}")
                times[text][side] += [taken] if number else []
    if [len(side.memory.records) for side in sides] != [0, ENTRIES]:
        raise SystemExit("The agenda did not keep its size.")
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", action="store_true", help="use the built-in language model")
    clock = ManualClock(datetime(2027, 3, 1, 20, 15))
    loaded = Assistant(clock=clock, offers=False)
    if not parser.parse_args().small:
        loaded.load_language()
    with TemporaryDirectory() as folder:
        empty, full = (open_memory(Path(folder, name), loaded.house) for name in ("empty", "full"))
        with closing(empty.store), closing(full.store):
            fill(full, loaded.house, clock.now.timestamp())
            times = measure([loaded.another(memory=memory) for memory in (empty, full)], clock)
    rows = {text: [statistics.median(side) for side in sides] for text, sides in times.items()}
    rows["mean of all turns"] = [
        statistics.mean(ms for sides in times.values() for ms in sides[side]) for side in (0, 1)
    ]
    for text, (without, filled) in rows.items():
        print(f"{text:<40}{without:6.1f} ms empty {filled:6.1f} ms full {filled / without:5.2f}")


if __name__ == "__main__":
    main()
