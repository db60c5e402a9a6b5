"""Times the editor's frames during each kind of drag, and the edit that follows the drop.

python benchmarks/editor_drag.py [--size 1100x800] [--house HOUSE.yaml] [--picture PLAN.png]

A frame is a move of the mouse and the paint that follows it. It runs offscreen, so the window
system's own copy is not counted. Without --house, it takes the demo house and one of 1,000 devices.
"""

import argparse
import math
import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from frames import large_house
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from smarthome.editing.draft import Draft
from smarthome.editing.parts import Part
from smarthome.editing.stock import Stock
from smarthome.editing.workbench import Tool, Workbench
from smarthome.gui.editor.canvas.view import Canvas
from smarthome.gui.editor.pictures import read_picture
from smarthome.gui.editor.wording import editor_language
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import load_words
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY

FRAMES = 120
LEFT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton


def drags(bench: Workbench) -> Iterator[tuple[str, Tool, Part, Qt.MouseButton]]:
    house = bench.house
    room = next(iter(house.rooms.values()))
    yield "device", Tool.MOVE, Part("device", next(iter(house.devices))), LEFT
    if room.furniture:
        yield "furniture", Tool.MOVE, Part("furniture", room.id, 0), LEFT
    yield "corner", Tool.MOVE, Part("corner", room.id, 2), LEFT
    yield "wall", Tool.MOVE, Part("wall", room.id, 1), LEFT
    yield "room", Tool.MOVE, Part("room", room.id), LEFT
    yield "loop", Tool.DRAW, Part("corner", room.id, 2), LEFT
    yield "pan", Tool.MOVE, Part("room", room.id), MIDDLE


def grip(canvas: Canvas, part: Part) -> QPoint:
    """The pixel nearest the part's middle that takes hold of it, and of nothing that lies on it."""
    middle = canvas.camera.to_pixels.map(QPointF(*part.middle(canvas.bench.house))).toPoint()
    near = [middle + QPoint(x, y) for x in range(-160, 161, 4) for y in range(-160, 161, 4)]
    near.sort(key=lambda pixel: (pixel - middle).manhattanLength())
    return next(pixel for pixel in near if canvas.grip(canvas.metres(QPointF(pixel))) == part)


def timed(canvas: Canvas, start: QPoint, button: Qt.MouseButton) -> tuple[list[float], float]:
    """The milliseconds of each frame, and of the drop."""
    window, frames, pixel = canvas.windowHandle(), [], start
    QTest.mousePress(window, button, pos=start)
    for step in range(1, FRAMES + 1):
        turn = step / FRAMES * 1.75 * math.tau
        pixel = start + QPoint(round(40 * math.sin(turn)), round(30 * (1 - math.cos(turn))))
        began = time.perf_counter()
        QTest.mouseMove(window, pixel)
        QApplication.processEvents()
        frames.append(1000 * (time.perf_counter() - began))
    began = time.perf_counter()
    QTest.mouseRelease(window, button, pos=pixel)
    QApplication.processEvents()
    return frames, 1000 * (time.perf_counter() - began)


def measure(draft: Draft, size: tuple[int, int], picture: Path | None) -> None:
    bench = Workbench(draft, Stock.load(ONTOLOGY), "en")
    language = Language(load_words(ONTOLOGY, draft.house.catalog), "en")
    canvas = Canvas(bench, editor_language(language, ONTOLOGY))
    canvas.resize(*size)
    canvas.show()
    if picture:
        canvas.pictures[picture] = read_picture(picture)
        bench.lay_picture(picture)
    first = draft.now
    print(f"{len(draft.house.devices)} devices{'':12}median    95%  worst   drop (ms)")
    for name, tool, part, button in drags(bench):
        bench.use(Tool.MOVE)
        bench.select(part)
        start = grip(canvas, part)
        bench.use(tool)
        QApplication.processEvents()
        frames, drop = timed(canvas, start, button)
        figures = statistics.median(frames), statistics.quantiles(frames, n=20)[-1], max(frames)
        print(f"  {name:20}" + "".join(f"{figure:7.1f}" for figure in (*figures, drop)))
        if draft.now is not first:
            bench.undo()
    canvas.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1100x800")
    parser.add_argument("--house", type=Path)
    parser.add_argument("--picture", type=Path)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication([])
    width, height = map(int, options.size.split("x"))
    measure(Draft.open(options.house or DEMO_HOUSE, ONTOLOGY), (width, height), options.picture)
    if not options.house:
        measure(Draft.new(large_house(), ONTOLOGY), (width, height), options.picture)


if __name__ == "__main__":
    main()
