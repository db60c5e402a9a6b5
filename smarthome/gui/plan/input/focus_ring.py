"""The keyboard's place on the plan: a ring on one device or room, and a group of devices."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from smarthome.gui.plan.camera import clamped
from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.painting.canvas import around, pen, xy
from smarthome.gui.plan.painting.captions import CaptionLine, CaptionText, PlacedCaption
from smarthome.gui.plan.painting.turn_marks import draw_ring, draw_room_mark
from smarthome.gui.theme import THEME, font
from smarthome.house.model import Point

_SIDEWAYS_COST = 2
_WIDEST_EMS = 24


@dataclass(frozen=True)
class Stop:
    room: str
    device: str | None = None


class FocusRing:
    def __init__(self, plan: PlanDisplay) -> None:
        self._plan = plan
        self.stop = Stop(plan.listener)
        self.group: list[str] = []

    @property
    def targets(self) -> list[Point]:
        """Where a gesture goes: over the group, or else at the ring."""
        devices = self._plan.house.devices
        return [devices[device].at for device in self.group] or [xy(self.place(self.stop))]

    @property
    def description(self) -> list[str]:
        plan, device = self._plan, self.stop.device
        if device is None:
            return [plan.house.rooms[self.stop.room].name(plan.words.lang)]
        grouped = [plan.words.say("plan_grouped")] * (device in self.group)
        return [plan.look(device).title, ", ".join([*plan.status_of(device), *grouped])]

    def place(self, stop: Stop) -> QPointF:
        if stop.device is None:
            return self._plan.scenery.standing_place(stop.room)
        return QPointF(*self._plan.house.devices[stop.device].at)

    def go(self, direction: Point) -> None:
        """To the nearest stop that way."""
        here, costs = self.place(self.stop), {}
        for stop in self._stops():
            x, y = xy(self.place(stop) - here)
            ahead, aside = x * direction[0] + y * direction[1], x * direction[1] - y * direction[0]
            if ahead > abs(aside) / 4:
                costs[stop] = ahead + _SIDEWAYS_COST * abs(aside)
        self.stop = min(costs, key=costs.__getitem__, default=self.stop)

    def step(self, by: int) -> None:
        """Through every room and its devices in turn, which reaches what arrows might not."""
        stops = self._stops()
        self.stop = stops[(stops.index(self.stop) + by) % len(stops)]

    def toggle(self) -> None:
        """A device joins the group or leaves it. A room does so with all its devices."""
        residents = [device.id for device in self._plan.scenery.residents[self.stop.room]]
        toggled = [self.stop.device] if self.stop.device else residents
        rest = [device for device in self.group if device not in toggled]
        self.group = rest if set(toggled) <= set(self.group) else rest + toggled

    def follow_house(self) -> None:
        self.group = [device for device in self.group if device in self._plan.house.devices]
        if self.stop not in self._stops():
            self.stop = Stop(self._plan.listener)

    def draw(self, painter: QPainter) -> None:
        picture = self._plan.picture
        for device in self.group:
            draw_ring(painter, picture.centre(device), picture.icon_radius, THEME.accent, False)
        ring = around(picture.to_pixels.map(self.place(self.stop)), picture.icon_radius + 7)
        if self.stop.device is None:
            outline = picture.to_pixels.map(self._plan.scenery.rooms[self.stop.room])
            draw_room_mark(painter, outline, THEME.text, dashed=True)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for stroke in (pen(THEME.panel, 5), pen(THEME.text, 2)):
            painter.setPen(stroke)
            painter.drawRoundedRect(ring, 6, 6)
        self._label(ring).draw(painter, THEME.text)

    def _label(self, ring: QRectF) -> PlacedCaption:
        lines = [CaptionLine(text, font(12), THEME.panel, _WIDEST_EMS) for text in self.description]
        size, frame = CaptionText(lines).size, self._plan.camera.pixels
        above = ring.top() - size.height() - 4
        corner = QPointF(
            ring.center().x() - size.width() / 2, above if above > 0 else ring.bottom() + 4
        )
        corner = clamped(corner, frame.adjusted(0, 0, -size.width(), -size.height()))
        return PlacedCaption(QRectF(corner, size), lines)

    def _stops(self) -> list[Stop]:
        return [
            Stop(room, device)
            for room, residents in self._plan.scenery.residents.items()
            for device in (None, *(resident.id for resident in residents))
        ]
