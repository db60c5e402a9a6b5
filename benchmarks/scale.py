"""How the dialog copes with large houses and long conversations.

python benchmarks/scale.py [--turns 10000]
"""

import argparse
import gc
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

from smarthome.assistant import Assistant
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.messages import SystemAct, Transcript

WINGS = ("north", "south", "east", "west", "upper", "lower", "front", "back", "old", "new")
ROOMS = (
    "kitchen",
    "bedroom",
    "study",
    "lounge",
    "gallery",
    "pantry",
    "nursery",
    "library",
    "workshop",
    "porch",
)
LIGHT = "light", {"power": True, "brightness": 50}
DEVICES = {
    **dict.fromkeys(("ceiling light", "desk lamp", "floor lamp", "wall light", "spotlight"), LIGHT),
    "fan": ("fan", {"power": True, "speed": 50}),
    "blinds": ("blind", {"position": 100}),
    "heater": ("thermostat", {"power": True, "temperature": 20}),
    "charger": ("plug", {"power": True}),
    "kettle": ("plug", {"power": True}),
}
CONFIDENCES = (0.3, 0.2, 0.1, 0.08, 0.07, 0.06, 0.05, 0.04, 0.03, 0.02)
COMMANDS = 200
SMALL_TALK = ("yes", "no", "undo that", "the first one", "turn it on", "why", "is it on")


def house_of(rooms: int) -> House:
    """Ten devices to a room, with the same names in every room."""
    blocks = ("", *(f"block {number} " for number in range(2, 11)))
    places = [f"{block}{wing} {room}" for block, wing, room in product(blocks, WINGS, ROOMS)][
        :rooms
    ]
    ids = {place: place.replace(" ", "_") for place in places}
    devices = {
        f"{ids[place]}_{number}": {
            "type": kind, "room": ids[place], "names": {"en": [name]}, "state": state
        }
        for place in places
        for number, (name, (kind, state)) in enumerate(DEVICES.items())
    }  # fmt: skip
    content = {"format": 1, "rooms": {id_: {} for id_ in ids.values()}, "devices": devices}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "house.yaml"
        path.write_text(json.dumps(content))
        return load_house(path)


def commands(house: House, random: Random) -> Iterator[tuple[str, str]]:
    """Clear commands, each with the device that it is for."""
    devices = [device for device in house.devices.values() if "power" in device.initial]
    while True:
        device = random.choice(devices)
        room = house.rooms[device.room].name("en")
        yield f"turn off the {device.name('en')} in the {room}", device.id


def clear_commands(assistant: Assistant) -> tuple[float, float]:
    """The share done in one turn, and the median milliseconds."""
    done, times = 0, []
    for text, device in islice(commands(assistant.house, Random(0)), COMMANDS):
        assistant.reset()
        started = time.perf_counter()
        response = assistant.turn(text).response
        times.append(1000 * (time.perf_counter() - started))
        done += response.act is SystemAct.EXECUTE and response.changes.keys() == {device}
    return done / COMMANDS, statistics.median(times)


def ten_best(assistant: Assistant) -> list[float]:
    """Milliseconds of the dialog stage, for ten different commands and then ten more in answer."""
    source, times = commands(assistant.house, Random(1)), []
    for turn in range(COMMANDS):
        if turn % 2 == 0:
            assistant.reset()
        heard = [Transcript(next(source)[0], p) for p in CONFIDENCES]
        times.append(1000 * assistant.turn(nbest=heard).seconds["dialog"])
    return times


def everything_off(assistant: Assistant) -> tuple[float, float]:
    """The median milliseconds of "turn off everything", and of its undo."""
    times: dict[str, list[float]] = {"turn off everything": [], "undo that": []}
    for _ in range(7):
        assistant.reset()
        for text, taken in times.items():
            started = time.perf_counter()
            assert assistant.turn(text).response.changes
            taken.append(1000 * (time.perf_counter() - started))
    off, undo = map(statistics.median, times.values())
    return off, undo


def live_blocks(assistant: Assistant, turns: int) -> Iterator[tuple[int, int]]:
    """Python's allocated blocks, after each tenth of one unbroken conversation."""
    source = commands(assistant.house, Random(2))
    assistant.reset()
    for turn, remark in zip(range(1, turns + 1), cycle(SMALL_TALK)):
        text = next(source)[0]
        assistant.turn((remark, text, text.replace(" off ", " on "))[turn % 3])
        if turn % (turns // 10) == 0:
            gc.collect()
            yield turn, sys.getallocatedblocks()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000, help="0 leaves the memory test out")
    turns = parser.parse_args().turns
    assistant = Assistant()
    assistant.load_language()
    for rooms in (10, 100):
        scaled = assistant.another(house_of(rooms))
        share, median = clear_commands(scaled)
        p95 = statistics.quantiles(ten_best(scaled), n=20)[-1]
        print(
            f"{len(scaled.house.devices)} devices: {share:.1%} of clear commands take one turn, "
            f"median {median:.1f} ms; dialog stage for a 10-best list {p95:.1f} ms at p95"
        )
    for rooms in (100, 1000):
        off, undo = everything_off(assistant.another(house_of(rooms)))
        print(f"{10 * rooms} devices: everything off {off:.0f} ms, its undo {undo:.0f} ms")
    for turn, blocks in live_blocks(scaled, turns):
        print(f"turn {turn}: {blocks:,} live blocks")


if __name__ == "__main__":
    main()
