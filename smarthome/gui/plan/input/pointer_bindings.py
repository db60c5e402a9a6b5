"""What a press, a long press, the wheel and hovering do on the plan."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt

from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.input import drags
from smarthome.gui.plan.input.pointer import Drag, Pointer, Press
from smarthome.gui.plan.input.tools import PlanTools
from smarthome.gui.plan.painting.canvas import around
from smarthome.gui.widgets.plain_text import tooltip
from smarthome.house.model import Point


class PointerBindings(QObject):
    def __init__(self, plan: PlanDisplay, tools: PlanTools, clock: Callable[[], float]) -> None:
        super().__init__(plan)
        self._plan, self._tools = plan, tools
        self.pointer = Pointer(plan, self._begin_drag, clock)
        self.pointer.panned.connect(tools.navigation.pan)
        self.pointer.zoomed.connect(tools.navigation.zoom)
        self.pointer.held_long.connect(self._open_panel_at)

    def tooltip_at(self, pixel: QPointF) -> str:
        plan = self._plan
        if device := plan.device_at(pixel):
            look, belief = plan.look(device), plan.marks.belief.get(device)
            meant = [plan.words.say("plan_belief", percent=round(100 * belief))] if belief else []
            return tooltip("\n".join((look.title, *plan.status_of(device), *meant)))
        return plan.words.say("plan_listener_hint") if self._is_on_listener(pixel) else ""

    def _begin_drag(self, press: Press) -> Drag:
        plan, tools, pixel = self._plan, self._tools, press.pixel
        closed_a_card = tools.cards.dismiss()
        if press.button == Qt.MouseButton.RightButton:
            return drags.Clicking(partial(self._open_panel_at, pixel))
        if press.button != Qt.MouseButton.LeftButton or tools.mode.read_only:
            return drags.Panning(tools.navigation.pan, pixel)
        if closed_a_card:
            return Drag()
        if tools.mode.arranging:
            return self._begin_arranging(pixel)
        if not plan.device_at(pixel) and self._is_on_listener(pixel):
            return drags.MovingListener(plan, pixel, tools.moves.move_listener, self._tap)
        return tools.pen.begin_stroke(press)

    def _begin_arranging(self, pixel: QPointF) -> Drag:
        plan, tools = self._plan, self._tools
        if device := plan.device_at(pixel):
            return drags.MovingDevice(plan, pixel, device, tools.moves.rearrange)
        if room := plan.scenery.room_at(plan.camera.to_metres(pixel)):
            return drags.MovingRoom(plan, pixel, room, tools.moves.rearrange)
        return drags.Panning(tools.navigation.pan, pixel)

    def _tap(self, at: Point) -> None:
        self._tools.pen.draw_gesture("tap", [at])

    def _is_on_listener(self, pixel: QPointF) -> bool:
        picture = self._plan.picture
        marker = around(picture.standing_place(self._plan.listener), picture.listener_radius + 2)
        return marker.contains(pixel)

    def _open_panel_at(self, pixel: QPointF) -> None:
        if (device := self._plan.device_at(pixel)) and self._tools.mode.drawing:
            self.pointer.cancel()
            self._tools.cards.open_panel(device)
