"""Reports that the user has moved the listener's marker, a device or a room."""

from PySide6.QtCore import QObject, Signal

from smarthome.gui.plan.controls.mode import PlanMode
from smarthome.gui.plan.display import PlanDisplay
from smarthome.house.model import House


class Moves(QObject):
    listener_moved = Signal(str)
    rearranged = Signal(object)

    def __init__(self, plan: PlanDisplay, mode: PlanMode) -> None:
        super().__init__(plan)
        self._plan, self._mode = plan, mode

    def move_listener(self, room: str) -> None:
        if room != self._plan.listener:
            self.listener_moved.emit(room)

    def rearrange(self, house: House | None) -> None:
        """None means that there was no space for the move."""
        if house is None:
            self._mode.show(self._plan.words.say("plan_no_space"))
        elif house != self._plan.house:
            self._plan.show_house(house)
            self._mode.show()
            self.rearranged.emit(house)
