"""Times the floor plan's frames, in the demo house and in one of 1,000 devices.

python benchmarks/frames.py [--size 1100x900] [--scale 2] [--house HOUSE.yaml]

A frame is one pass of the event loop that painted the plan: the input, a slice of the next
picture, and the paint. It runs offscreen, so the window system's own copy is not counted.
"""

import argparse
import math
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from smarthome.gui.i18n.words import load_words
from smarthome.gui.plan.view import PlanView
from smarthome.gui.theme import THEME, dress, set_theme
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.messages import Deliberation, PartitionView, Response, SystemAct, TurnRecord
from smarthome.storage.paths import ONTOLOGY

ROOMS = ("bedroom", "office", "kitchen", "lounge", "hall", "bathroom")
STATES = (
    *6 * ["light, state: {power: on, brightness: 60, color: warm white}"],
    "blind, state: {position: 50}",
    "fan, state: {power: on, speed: 50}",
    "plug, state: {power: off}",
    "lock, state: {locked: true}",
)
REFRESH = 1 / 60


def large_house(devices: int = 1000) -> House:
    rooms = [f"{ROOMS[n % len(ROOMS)]}_{n}" for n in range(devices // len(STATES))]
    lines = ["format: 1", "rooms:", *(f"  {room}: {{}}" for room in rooms), "devices:"]
    for room in rooms:
        lines += [f"  {room}_{n}: {{room: {room}, type: {s}}}" for n, s in enumerate(STATES)]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "large.yaml")).write_text("\n".join(lines))
        return load_house(path)


class CountedPlan(PlanView):
    paints = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        self.paints += 1
        super().paintEvent(event)


# Each scenario yields the seconds to let pass before its next input.


def drawing(plan: PlanView) -> Iterator[float]:
    middle, window = plan.rect().center(), plan.windowHandle()
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=middle + QPoint(200, 0))
    for step in range(90):
        turn = step / 14
        QTest.mouseMove(
            window, middle + QPoint(int(200 * math.cos(turn)), int(150 * math.sin(turn)))
        )
        yield REFRESH
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=middle + QPoint(200, 0))
    yield 2.4


def switching(plan: PlanView) -> Iterator[float]:
    """Every device changes, and every device is a candidate."""
    for on in (False, True):
        wanted = {"power": on, "position": 100 * on, "locked": on, "open": on}
        state = {
            d: {k: wanted.get(k, v) for k, v in values.items()} for d, values in plan.state.items()
        }
        belief = Deliberation(PartitionView("", "", "", 1, 1), (), (), dict.fromkeys(state, 0.5))
        record = TurnRecord(
            datetime.now(), (), (), (), (), (), (), Response(SystemAct.NONE), state, {}
        )
        plan.show_record(replace(record, deliberations=(belief,)))
        yield 1.2
    plan.show_state(plan.state)
    yield 0.6


def steering(plan: PlanView) -> Iterator[float]:
    for _ in range(40):
        plan.zoom(1.04)
        yield REFRESH
    for _ in range(40):
        plan.pan(QPointF(9, 4))
        yield REFRESH
    plan.fit()
    yield 0.8


def retheming(plan: PlanView) -> Iterator[float]:
    for _ in range(2):
        set_theme("light" if THEME.name == "dark" else "dark")
        yield 0.8


def passes(plan: CountedPlan, inputs: Iterator[float]) -> Iterator[tuple[float, float, bool]]:
    """Wall and CPU milliseconds of every pass of the event loop, and whether it painted."""
    due = 0.0
    while True:
        paints, wall, cpu = plan.paints, time.perf_counter(), time.process_time()
        if wall >= due:
            if (pause := next(inputs, None)) is None:
                return
            due = wall + pause
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        spent = 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
        yield *spent, plan.paints > paints
        time.sleep(0.001)


def measure(house: House, size: tuple[int, int]) -> None:
    words = load_words(ONTOLOGY, house.catalog)["en"]
    wall, cpu = time.perf_counter(), time.process_time()
    plan = CountedPlan(house, words)
    dress(plan)
    plan.resize(*size)
    plan.show()
    QTest.qWaitForWindowExposed(plan)
    wall, cpu = 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
    print(f"{len(house.devices)} devices: first picture in {wall:.0f} ms ({cpu:.0f} of CPU)")
    print(f"  {'ms, wall (CPU)':16}{'frames':>7}{'median':>16}{'95%':>16}{'longest pass':>16}")
    scenarios: tuple[Callable[[PlanView], Iterator[float]], ...]
    scenarios = (drawing, switching, steering, retheming)
    for scenario in scenarios:
        timed = list(passes(plan, scenario(plan)))
        figures = []
        for clock in (0, 1):
            frames = [one[clock] for one in timed if one[2]]
            tail = statistics.quantiles(frames, n=20, method="inclusive")[-1]
            figures.append((statistics.median(frames), tail, max(one[clock] for one in timed)))
        cells = (f"{wall:.1f} ({cpu:.1f})" for wall, cpu in zip(*figures, strict=True))
        print(f"  {scenario.__name__:16}{len(frames):7}", *(f"{cell:>15}" for cell in cells))
    plan.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1100x900", help="of the plan, in logical pixels")
    parser.add_argument("--scale", default="1", help="device pixels to the logical one")
    parser.add_argument("--house", type=Path, help="instead of the two")
    arguments = parser.parse_args()
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": arguments.scale}
    application = QApplication()
    width, height = map(int, arguments.size.split("x"))
    for house in (
        [load_house(arguments.house)] if arguments.house else [load_house(), large_house()]
    ):
        measure(house, (width, height))
    application.shutdown()


if __name__ == "__main__":
    main()
