"""Times the belief pane's bench in the real window, with its real worker process.

python benchmarks/bench_time.py [--trial DIALOGS]

A slider's time runs from its move until 50 replayed turns are painted. With `--trial`, that many
noisy dialogs then run, while typed turns and the window's longest stall are timed.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle, islice

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from smarthome.gui.app import build_window
from smarthome.gui.shell.window import Window
from smarthome.gui.worker import bench_messages, ipc
from smarthome.house.file import load_house
from smarthome.storage.paths import ONTOLOGY

TURNS, NOISE = 50, 0.3
SENTENCES = (
    "turn on the kettle", "turn off the reading lamp", "the study", "set the arc lamp to 30",
    "a bit brighter", "open the garage door", "no", "turn on the desk lamp and open the curtains",
    "the bedroom", "is the front door locked", "turn off everything in the kitchen", "undo",
    "turn on both reading lamps", "set a timer for ten minutes", "turn off the kettle",
)  # fmt: skip
SLIDERS = ("rewards.questions.confirm", "type -> light", "user.reactions.confirm.agrees.affirm")
STEPS = (190, 20, 150, 60, 110)


def wait(condition: Callable[[], object]) -> float:
    """Returns the longest that the window was kept from its events, in seconds."""
    timer = QTimer(interval=5)
    timer.start()
    longest = 0.0
    while not condition():
        started = time.perf_counter()
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        longest = max(longest, time.perf_counter() - started)
    return longest


def say(window: Window, text: str) -> tuple[float, float]:
    """The seconds until the answer, and the longest stall meanwhile."""
    count, started = window.belief.count, time.perf_counter()
    window.session.input.say(text)
    stall = wait(lambda: window.belief.count > count)
    return time.perf_counter() - started, stall


def time_sliders(window: Window) -> None:
    window.belief.show_page("what_if")
    wait(lambda: window.bench.what_if.knobs)
    reports: list[ipc.Report] = []
    window.session.link.reported.connect(reports.append)
    for key in SLIDERS:
        slider, times = window.bench.what_if_page.sliders.slider(key), []
        for step in STEPS:
            reports.clear()
            started = time.perf_counter()
            slider.setValue(step)
            wait(lambda: any(isinstance(r, bench_messages.ReplayResults) for r in reports))
            window.repaint()
            times.append(time.perf_counter() - started)
        turns = len(window.bench.what_if.replayed)
        print(f"{key}: {turns} turns, {_summary(times)}")
    window.bench.what_if.reset()


def time_trial(window: Window, dialogs: int) -> None:
    window.belief.show_page("trial")
    page, sentences, times, stalls = window.bench.trial_page, cycle(SENTENCES), [], []
    page.dialogs, started = dialogs, time.perf_counter()
    page.run.click()
    while page.running:
        due = time.perf_counter() + 2
        stalls.append(wait(lambda: not page.running or time.perf_counter() > due))  # noqa: B023
        seconds, stall = say(window, next(sentences))
        times.append(seconds)
        stalls.append(stall)
    print(f"{dialogs} dialogs for each side: {time.perf_counter() - started:.0f} s")
    print(f"A turn meanwhile: {_summary(times)}; longest stall {1000 * max(stalls):.0f} ms")
    print(page.standing)


def _summary(seconds: list[float]) -> str:
    return f"median {1000 * statistics.median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trial", type=int, metavar="DIALOGS")
    parser.add_argument("--screenshot", metavar="PNG", help="of the window at the end")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication(["bench_time"]).setStyle("Fusion")
    window = build_window(ipc.Start(load_house(), ONTOLOGY, "en"))
    window.resize(1366, 768)
    window.show()
    with closing(window):
        window.session.models.start([ipc.ModelKind.LANGUAGE])
        wait(lambda: window.session.models.understands)
        window.experiments.set(noise=NOISE)  # so that each turn has a whole N-best list
        times = [say(window, text)[0] for text in islice(cycle(SENTENCES), TURNS)]
        print(f"A turn: {_summary(times)}")
        time_sliders(window)
        if arguments.trial:
            time_trial(window, arguments.trial)
        if arguments.screenshot:
            window.grab().save(arguments.screenshot)


if __name__ == "__main__":
    main()
