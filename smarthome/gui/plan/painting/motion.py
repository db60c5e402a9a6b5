"""Parts that move: blinds, doors, locks and valves on their way, and fans that run."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEasingCurve, QObject, QTimer, QVariantAnimation, Signal

from smarthome.gui.plan.painting.artwork.pose import Pose
from smarthome.gui.plan.painting.devices import DeviceLook

_TRAVELLING = ("blind", "door", "lock", "valve")
_TRAVEL_MS, _SPIN_MS = 900, 40
_MOST = 16
"""With more than these in view, each is too small for its movement to be worth a frame."""
_SLOWEST_DEGREES, _FASTEST_DEGREES = 4, 22
_SWAY_TICKS = 100


class Motion(QObject):
    travelled = Signal()
    spun = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.fans: Sequence[DeviceLook] = ()
        self._journeys: Mapping[str, tuple[DeviceLook, float]] = {}
        self._ticks = 0
        self._travel = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_TRAVEL_MS)
        self._travel.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._travel.valueChanged.connect(self.travelled)
        self._travel.finished.connect(self.arrive)
        self._spin = QTimer(self, interval=_SPIN_MS)
        self._spin.timeout.connect(self._turn)

    def travel(self, before: Sequence[DeviceLook], after: Sequence[DeviceLook]) -> None:
        """Whatever is still on its way goes on from where it is."""
        midway = {look.device.id: pose.level for look, pose in self.poses()}
        journeys = {
            new.device.id: (new, start)
            for old, new in zip(before, after, strict=True)
            if new.device.type in _TRAVELLING
            and (start := midway.get(new.device.id, old.level)) != new.level
        }
        self.arrive()
        if 0 < len(journeys) <= _MOST:
            self._journeys = journeys
            self._travel.start()

    def arrive(self) -> None:
        self._travel.stop()
        self._journeys = {}
        self.travelled.emit()

    def spin(self, in_view: Sequence[DeviceLook]) -> None:
        fans = [look for look in in_view if look.device.type == "fan" and look.active]
        self.fans = fans if len(fans) <= _MOST else ()
        if not self.fans:
            self._spin.stop()
        elif not self._spin.isActive():
            self._spin.start()

    def poses(self) -> list[tuple[DeviceLook, Pose]]:
        done = self._travel.currentValue()
        poses = [
            (look, Pose(start + done * (look.level - start)))
            for look, start in self._journeys.values()
        ]
        sway = math.sin(math.tau * self._ticks / _SWAY_TICKS)
        for fan in self.fans:
            step = _SLOWEST_DEGREES + fan.level * (_FASTEST_DEGREES - _SLOWEST_DEGREES)
            poses.append((fan, Pose(fan.level, self._ticks * step % 360, sway)))
        return poses

    def _turn(self) -> None:
        self._ticks += 1
        self.spun.emit()
