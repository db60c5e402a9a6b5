"""Writes spoken cases for the house with unusual names, and noise to speak them over.

python benchmarks/unusual_cases.py FOLDER
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
from synthetic.noises import NOISES, RATE, babble
from synthetic.speech import talk

from smarthome.house.file import load_house

HOUSE = Path(__file__).resolve().with_name("houses") / "mill.yaml"
NOISE_SECONDS = 5


def case(text: str, target: str, selector: str, change: dict[str, bool | int]) -> dict[str, object]:
    action = f"turn it {'on' if change['power'] else 'off'}" if "power" in change else text
    answers = {"target": target, "action": action, "any": text}
    return {
        "id": text,
        "kind": "unusual",
        "lang": "en",
        "house": str(HOUSE),
        "start": {selector: {"power": not change.get("power")}},
        "turns": [{"text": text, "want": {selector: change}, "answers": answers}],
    }


def cases() -> Iterator[dict[str, object]]:
    house, rng = load_house(HOUSE), random.Random(0)
    for device in house.devices.values():
        name = f"the {device.name('en')}"
        for word, power in (("on", True), ("off", False)):
            verb = rng.choice(["turn", "switch"])
            yield case(f"{verb} {word} {name}", name, device.id, {"power": power})
        if device.type == "light":
            level = rng.choice([20, 30, 40, 60, 70, 80])
            yield case(f"set {name} to {level} percent", name, device.id, {"brightness": level})
    for room in house.rooms.values():
        name = room.name("en") if "'" in room.name("en") else f"the {room.name('en')}"
        yield case(f"turn off the lights in {name}", name, f"light@{room.id}", {"power": False})


def main(folder: Path) -> None:
    (folder / "noise").mkdir(parents=True, exist_ok=True)
    (folder / "cases.jsonl").write_text("".join(f"{json.dumps(case)}\n" for case in cases()))
    rng, length = np.random.default_rng(2**32), NOISE_SECONDS * RATE  # no seed of the fit's
    sounds = [*(make(rng, length) for make in 2 * NOISES), babble(rng, length, talk())]
    for number, sound in enumerate(sounds):
        soundfile.write(folder / "noise" / f"{number}.wav", sound / np.abs(sound).max(), RATE)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
