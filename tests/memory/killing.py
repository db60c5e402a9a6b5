"""Kills a conversation at seeded moments, and prints what the next start finds amiss.

python -m tests.memory.killing FOLDER

It is a program of its own, since only a process with one thread can safely fork.
"""

import gc
import json
import os
import random
import signal
import sys
import traceback
from collections import Counter
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from smarthome.assistant import Assistant
from smarthome.dialog.timekeeper import Timekeeper
from smarthome.languages import Languages
from smarthome.memory.memory import Memory
from smarthome.memory.store import Store
from tests.memory.household import HOUR, MINUTE, OPEN, SHUT, Household, RealDevices
from tests.support.home import EVENING

KILLS = 200
# Dimming shows how often it ran, where switching off would not.
STEPS = {
    "schedule": lambda home: home.schedule("dim the globe lamp in a minute"),
    "name": lambda home: home.say("call the sconce the moon lamp"),
    "rule": lambda home: home.schedule("when the side door opens dim the task lamp"),
    "for": lambda home: home.say("turn on the toaster for two minutes"),
    "fire": lambda home: home.sleep_for(MINUTE),
    "scene": lambda home: home.say("save this as dinner"),
    "trigger": lambda home: home.happen(OPEN),
    "timer": lambda home: home.schedule("set a pasta timer for three hours"),
    "end": lambda home: home.sleep_for(MINUTE),
}
_WATCHED = ("memory/store.py", "timekeeper.py", "effects.py", "scheduling.py", "commands.py")


class Diary:
    """Lines that outlast the process, as what a person has heard does."""

    def __init__(self, path):
        self._path = path
        path.touch()

    def add(self, entry):
        with self._path.open("a") as file:
            file.write(json.dumps(entry) + "\n")

    def read(self):
        return [json.loads(line) for line in self._path.read_text().splitlines()]


class LastingDevices(RealDevices):
    def __init__(self, diary):
        super().__init__()
        self._diary = diary
        for settings in diary.read():
            super().apply(settings)

    def apply(self, settings):
        self._diary.add(settings)
        return super().apply(settings)


def household(folder, is_real, now=EVENING):
    devices = LastingDevices(Diary(folder / "sent")) if is_real else None
    return Household(folder / "store", devices, now)


def live(folder, is_real, at_moment, within=("open", *STEPS)):
    """A moment is each call and return in the code that stores, schedules and fires."""

    def watch(frame, *_):
        if frame.f_code.co_filename.endswith(_WATCHED):
            at_moment(step)

    diary, step = Diary(folder / "acknowledged"), "open"
    sys.setprofile(watch if step in within else None)
    home = household(folder, is_real)
    for step, take in STEPS.items():
        sys.setprofile(watch if step in within else None)
        take(home)
        diary.add(step)
    sys.setprofile(None)
    home.close()


def kill(folder, is_real, moment, from_outside):
    """From outside, the signal comes a little later, and so also in the midst of a commit."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        passed = Counter()

        def at_moment(step):
            passed[step] += 1
            if (step, passed[step]) == moment:
                os.write(writer, b"!") if from_outside else os.kill(os.getpid(), signal.SIGKILL)

        try:
            live(folder, is_real, at_moment, within=moment[:1])
            if passed[moment[0]] >= moment[1]:
                signal.pause()
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writer)
    if os.read(reader, 1):
        os.kill(child, signal.SIGKILL)
    os.close(reader)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL


def faults(folder, is_real):
    """Starts again, and lets everything fall due."""
    heard = Diary(folder / "acknowledged").read()
    home = household(folder, is_real, EVENING + timedelta(minutes=2))
    labels = {getattr(record, "label", "") for record in home.memory.records.values()}
    later = [home.tick(), home.happen(SHUT), home.happen(OPEN), home.sleep_for(HOUR)]
    said, state = " ".join(response.reply for response in later), home.assistant.state
    if is_real:
        runs = Counter(device for settings in home.backend.sent for device in settings)
    else:
        runs = Counter(event.device for event in home.memory.store.whole_history())
    home.close()
    found = [f"{device} fired twice" for device in ("globe", "task") if runs[device] > 1]
    for step, device in (("schedule", "globe"), ("rule", "task")):
        # Nothing can know whether a real device was told just before the end. That is said.
        owned_up = is_real and f"stopped while about to dim the {device} lamp" in said
        if step in heard and not (runs[device] or owned_up):
            found.append(f"{step} was lost")
    for step, label in (("name", "moon lamp"), ("scene", "dinner"), ("timer", "pasta")):
        if step in heard and label not in labels:
            found.append(f"{step} was lost")
    if state["toaster"]["power"] or ("for" in heard and runs["toaster"] != 2):
        found.append("for was lost")
    return found


def moments(folder, is_real):
    counts = Counter()
    folder.mkdir(parents=True)
    live(folder, is_real, lambda step: counts.update([step]))
    assert not faults(folder, is_real)
    return counts


def trials(folder, counts, steps, until_a_fault=False):
    chance, found, hit = random.Random(7), [], Counter()
    for trial in range(KILLS):
        is_real, step = bool(trial % 2), chance.choice(steps)
        moment = step, chance.randint(1, counts[is_real][step])
        (place := folder / str(trial)).mkdir(parents=True)
        kill(place, is_real, moment, from_outside=not until_a_fault and chance.random() < 0.3)
        hit[step] += 1
        found += [f"{fault}: {trial=}, {moment=}" for fault in faults(place, is_real)]
        if found and until_a_fault:
            break
    return {"faults": found, "kills": hit}


def without_the_mark():
    write = Timekeeper._write

    def unmarked(self, edits, events=()):
        edits = {
            k: replace(r, started=None) if hasattr(r, "started") else r for k, r in edits.items()
        }
        return write(self, edits, events)

    return patch.object(Timekeeper, "_write", unmarked)


def storing_one_edit_late():
    edit, waiting = Memory.edit, []

    def late(self, *arguments, **options):
        while waiting:
            Store.write(self.store, *waiting.pop())
        with patch.object(self.store, "write", lambda *written: waiting.append(written)):
            return edit(self, *arguments, **options)

    return patch.object(Memory, "edit", late)


def remembering_parses():
    """The language stage stores nothing, and would take most of the time."""
    parse, known = Assistant.parse, {}
    return patch.object(
        Assistant, "parse", lambda self, h: known.get(h) or known.setdefault(h, parse(self, h))
    )


def main(folder):
    plans = {
        "sound": (nullcontext(), ["open", *STEPS, "fire", "trigger"]),
        "unmarked": (without_the_mark(), ["fire"]),
        "late": (storing_one_edit_late(), ["name"]),
    }
    results = {}
    with remembering_parses(), ExitStack() as stack:
        for is_real in (False, True):  # So that the count is of a run with warm caches.
            moments(folder / f"warm-{is_real}", is_real)
        stack.enter_context(patch.object(Languages, "parser"))  # Each parse is known by now.
        counts = [moments(folder / f"count-{is_real}", is_real) for is_real in (False, True)]
        gc.freeze()
        for name, (bug, steps) in plans.items():
            with bug:
                results[name] = trials(folder / name, counts, steps, until_a_fault=name != "sound")
    print(json.dumps(results))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
