"""The canvas from the keyboard. The arrows move a cross, which stands in for the pointer."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from smarthome.editing.outlines import GRID, on_grid
from smarthome.editing.parts import Part, all_parts, handles_of
from smarthome.editing.workbench import Tool
from smarthome.gui.editor.canvas.display import CanvasDisplay
from smarthome.gui.plan.painting.canvas import xy
from smarthome.house.model import Point

ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ZOOM_STEP = 1.3
_STEP = 0.25


class Marking(Protocol):
    def tap(self, at: Point) -> None: ...
    def mark_corner(self, at: Point) -> None: ...
    def close_corners(self) -> bool: ...
    def cancel(self) -> None: ...


class CanvasKeys:
    def __init__(self, canvas: CanvasDisplay, marking: Marking) -> None:
        self._canvas, self._bench, self._marking = canvas, canvas.bench, marking
        self._by_key: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Return: self._enter,
            Qt.Key.Key_Enter: self._enter,
            Qt.Key.Key_Escape: marking.cancel,
            Qt.Key.Key_Delete: self._bench.remove,
            Qt.Key.Key_Backspace: self._bench.remove,
            Qt.Key.Key_Home: canvas.show_all,
        }
        self._by_text: dict[str, Callable[[], object]] = {
            ".": lambda: marking.tap(self.here),
            ",": lambda: marking.mark_corner(self.here),
            "]": lambda: self._step_through(all_parts(self._bench.house), 1),
            "[": lambda: self._step_through(all_parts(self._bench.house), -1),
            ";": self._next_handle,
            "+": partial(canvas.zoom, ZOOM_STEP),
            "=": partial(canvas.zoom, ZOOM_STEP),
            "-": partial(canvas.zoom, 1 / ZOOM_STEP),
        }

    @property
    def here(self) -> Point:
        """Until the user has pointed, the middle of the view."""
        x, y = xy(self._canvas.camera.to_metres(self._canvas.camera.pixels.center()))
        return self._bench.here or (float(round(x)), float(round(y)))

    def handle(self, event: QKeyEvent) -> bool:
        if way := ARROWS.get(event.key()):
            self._go(way, event.modifiers())
        elif run := self._by_key.get(event.key()) or self._by_text.get(event.text()):
            run()
        else:
            return False
        if self._bench.here and event.text() not in ("+", "=", "-"):
            self._canvas.reveal(self._bench.here)
        return True

    def _go(self, way: Point, modifiers: Qt.KeyboardModifier) -> None:
        bench = self._bench
        step = GRID if modifiers & Qt.KeyboardModifier.ControlModifier else _STEP
        if not modifiers & Qt.KeyboardModifier.ShiftModifier:
            x, y = self.here
            bench.point((on_grid(x + way[0] * step), on_grid(y + way[1] * step)), bench.selected)
            if not self._canvas.camera.metres.contains(*self.here):
                self._canvas.zoom(1 / 1.05)
        elif bench.tool is Tool.SLIDE_PICTURE:
            bench.slide_picture((way[0] * step, way[1] * step))
        else:
            bench.nudge(way, step)

    def _enter(self) -> None:
        if not self._marking.close_corners():
            self._marking.tap(self.here)

    def _next_handle(self) -> None:
        if part := self._bench.selected:
            self._step_through(handles_of(part.room(self._bench.house)), 1)

    def _step_through(self, found: Iterable[Part], step: int) -> None:
        parts, part = list(found), self._bench.selected
        if part and part not in parts:
            part = Part("room", part.room(self._bench.house).id)
        if parts:
            index = parts.index(part) + step if part and part in parts else min(step, 0)
            self._bench.select(parts[index % len(parts)])
