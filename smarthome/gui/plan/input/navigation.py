"""Pans and zooms the plan, except while a stroke is being drawn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF

from smarthome.gui.plan.controls.device_panel import DevicePanel
from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.painting.ink import Ink

_ZOOM_STEP = 1.4


class Navigation(QObject):
    def __init__(self, plan: PlanDisplay, ink: Ink, panel: DevicePanel) -> None:
        super().__init__(plan)
        self._plan, self._ink, self._panel = plan, ink, panel

    def pan(self, pixels: QPointF) -> None:
        self._move_camera(partial(self._plan.camera.pan, pixels))

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self._move_camera(partial(self._plan.camera.zoom, factor, about))

    def zoom_in(self) -> None:
        self.zoom(_ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP)

    def fit(self) -> None:
        self._move_camera(self._plan.camera.fit)

    def _move_camera(self, move: Callable[[], None]) -> None:
        if not self._ink.drawing:
            self._panel.dismiss()  # it would no longer be beside its device
            move()
            self._plan.update()
