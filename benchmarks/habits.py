"""A simulated month of typed commands that leave the device open, with habits learnt and ignored.

python benchmarks/habits.py [--users N]

Each day a user gives six commands, at three times of day, for one of two devices of the same name.
"""

import argparse
import tempfile
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import yaml

from smarthome.simulation.dialogs import RememberingAssistant

DAYS = 30
ROOMS = ("study", "bedroom")
THINGS = {"reading lamp": "light", "fan": "fan", "heater": "plug"}
COMMANDS = [
    (7, "reading lamp", True), (7, "heater", True), (14, "fan", True),
    (14, "heater", False), (21, "reading lamp", True), (21, "fan", False),
]  # fmt: skip


@dataclass(frozen=True)
class User:
    usual: float
    """How often they want their usual room, which differs from command to command."""
    names_the_exception: bool = False
    changes_on_day: int = DAYS


USERS = {
    "with habits, who names the room on the 1 day in 10 that differs": User(0.9, True),
    "with none": User(0.5),
    "whose habits all change after two weeks": User(1, changes_on_day=14),
    "with habits, who does not name the exceptions": User(0.9),
}


class Clock:
    now = datetime(2026, 3, 2)

    def __call__(self) -> datetime:
        return self.now


def device(thing: str, room: str) -> str:
    return f"{room}_{thing.replace(' ', '_')}"


def write_house(path: Path) -> Path:
    devices = {
        device(thing, room): {
            "type": kind, "room": room, "names": {"en": [thing]}, "state": {"power": False}
        }
        for thing, kind in THINGS.items()
        for room in ROOMS
    }  # fmt: skip
    rooms = {room: {"names": {"en": [room]}} for room in ("hall", *ROOMS)}
    path.write_text(
        yaml.safe_dump({"format": 1, "listener": "hall", "rooms": rooms, "devices": devices})
    )
    return path


def month(assistant: RememberingAssistant, clock: Clock, user: User, seed: int) -> Counter[str]:
    random, counts, first_day = Random(seed), Counter[str](), Clock.now
    usual = [random.randrange(2) for _ in COMMANDS]
    clock.now = first_day
    assistant.reset()
    for day in range(DAYS):
        for number, (hour, thing, on) in enumerate(COMMANDS):
            clock.now = first_day + timedelta(days=day, hours=hour, minutes=10 * number)
            assistant.happen({device(thing, room): {"power": not on} for room in ROOMS})
            exception = random.random() >= user.usual
            room = ROOMS[usual[number] ^ exception ^ (day >= user.changes_on_day)]
            place = f" in the {room}" if exception and user.names_the_exception else ""
            response = assistant.turn(f"turn {'on' if on else 'off'} the {thing}{place}").response
            if not response.changes:
                counts["questions"] += 1
                response = assistant.turn(f"the one in the {room}").response
            if response.changes.keys() - {device(thing, room)}:
                counts["wrong"] += 1
                assistant.turn(f"no, the one in the {room}")
            counts["unmet"] += assistant.state[device(thing, room)]["power"] != on
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=20, help="of each kind")
    users, clock = parser.parse_args().users, Clock()
    with tempfile.TemporaryDirectory() as folder:
        house = write_house(Path(folder) / "house.yaml")
        assistant = RememberingAssistant(house, clock=clock, offers=False)
    assistant.load_language()
    assistant.follows_topics, shipped = False, assistant.parameters
    ignoring = shipped.plausibility.model_copy(update={"habit": 1})
    sides = {"ignored": shipped.model_copy(update={"plausibility": ignoring}), "learnt": shipped}
    print("| A user | Habits | Commands | Questions | Wrong actions | Unmet |\n" + "|---" * 6 + "|")
    for title, user in USERS.items():
        for side, assistant.parameters in sides.items():
            total = sum((month(assistant, clock, user, seed) for seed in range(users)), Counter())
            cells = users * DAYS * len(COMMANDS), total["questions"], total["wrong"], total["unmet"]
            print(f"| {title} | {side} |", *(f"{cell} |" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
