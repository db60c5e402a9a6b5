"""Opens one card at a time over the plan, and gives the keyboard focus back when it closes."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from smarthome.gui.plan.controls.device_panel import DevicePanel
from smarthome.gui.plan.controls.legend import Legend
from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.painting.canvas import around


class Cards(QObject):
    def __init__(self, plan: PlanDisplay, clock: Callable[[], float]) -> None:
        super().__init__(plan)
        self._plan = plan
        self._focus_before: QWidget | None = None
        self.panel, self.legend = DevicePanel(plan, clock), Legend(plan)
        plan.state_shown.connect(self._refresh_panel)
        for card in (self.panel, self.legend):
            card.dismissed.connect(self._return_focus)

    def open_panel(self, device: str) -> None:
        self._prepare_to_open()
        picture = self._plan.picture
        icon = around(picture.centre(device), picture.icon_radius + 2)
        self.panel.open(self._plan.look(device), icon.toRect())

    def toggle_legend(self) -> None:
        if self.legend.isHidden():
            self._prepare_to_open()
            self.legend.open(self._plan.words)
        else:
            self.legend.dismiss()

    def dismiss(self) -> bool:
        """Returns whether a card was open."""
        shown = [card for card in (self.panel, self.legend) if not card.isHidden()]
        for card in shown:
            card.dismiss()
        return bool(shown)

    def _prepare_to_open(self) -> None:
        self.dismiss()
        self._focus_before = QApplication.focusWidget()

    def _refresh_panel(self) -> None:
        if device := self.panel.device:
            self.panel.show_look(self._plan.look(device))

    def _return_focus(self) -> None:
        now, before, self._focus_before = QApplication.focusWidget(), self._focus_before, None
        if now and self._plan.isAncestorOf(now):
            (before if before and isValid(before) else self._plan).setFocus()
