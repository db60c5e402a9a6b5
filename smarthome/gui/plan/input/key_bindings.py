"""What each key does while the plan has the focus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.gestures import GESTURE_KEYS, GROUP_KEY
from smarthome.gui.plan.input.focus_ring import FocusRing
from smarthome.gui.plan.input.tools import PlanTools
from smarthome.gui.plan.painting.canvas import xy
from smarthome.house.arrangement import GRID, with_device_at, with_room_nudged
from smarthome.house.model import Point

_PAN_PIXELS = 60
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_TYPING_MODIFIERS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
"""Needed to type some of the keys. With any other modifier, a key is a shortcut of the window."""


class KeyBindings:
    def __init__(self, plan: PlanDisplay, tools: PlanTools, ring: FocusRing) -> None:
        self._plan, self._tools, self._ring = plan, tools, ring

    def handle(self, event: QKeyEvent) -> bool:
        """Returns whether the key means something on the plan."""
        action = None if event.modifiers() & ~_TYPING_MODIFIERS else self._action_of(event)
        if action is None:
            return False
        self._tools.mode.show()
        action()
        self._tools.mode.announce(". ".join(self._ring.description))
        return True

    def _action_of(self, event: QKeyEvent) -> Callable[[], object] | None:
        if direction := _ARROWS.get(event.key()):
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            return partial(self._pan_or_nudge if shifted else self._move_ring, direction)
        navigation = self._tools.navigation
        actions: dict[int | str, Callable[[], object]] = {
            "]": partial(self._step_ring, 1),
            "[": partial(self._step_ring, -1),
            "+": navigation.zoom_in,
            "=": navigation.zoom_in,
            "-": navigation.zoom_out,
            Qt.Key.Key_Home: navigation.fit,
        }
        if self._ring.group:
            actions[Qt.Key.Key_Escape] = self._ring.group.clear
        if self._tools.mode.drawing and not event.isAutoRepeat():
            actions |= {key: partial(self._draw, kind) for kind, key in GESTURE_KEYS.items()}
            actions[GROUP_KEY] = self._ring.toggle
            actions[Qt.Key.Key_Return] = actions[Qt.Key.Key_Enter] = self._activate
        return actions.get(event.key()) or actions.get(event.text())

    def _move_ring(self, direction: Point) -> None:
        self._ring.go(direction)
        self._plan.camera.reveal(self._ring.place(self._ring.stop))

    def _step_ring(self, by: int) -> None:
        self._ring.step(by)
        self._plan.camera.reveal(self._ring.place(self._ring.stop))

    def _pan_or_nudge(self, direction: Point) -> None:
        tools, house, stop = self._tools, self._plan.house, self._ring.stop
        if not tools.mode.arranging:
            tools.navigation.pan(QPointF(*direction) * -_PAN_PIXELS)
        elif stop.device:
            wanted = xy(self._ring.place(stop) + QPointF(*direction) * GRID)
            tools.moves.rearrange(with_device_at(house, stop.device, wanted))
        else:
            tools.moves.rearrange(with_room_nudged(house, stop.room, direction))

    def _activate(self) -> None:
        if device := self._ring.stop.device:
            self._tools.cards.open_panel(device)
        else:
            self._tools.moves.move_listener(self._ring.stop.room)

    def _draw(self, kind: str) -> None:
        if self._tools.pen.draw_gesture(kind, self._ring.targets):
            self._ring.group.clear()
