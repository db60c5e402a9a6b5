"""What is painted over the sheet in every frame: the selection, and what a drag would make."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTransform

from smarthome.editing.parts import Part, footprint, walls_of
from smarthome.gui.editor.canvas.sheet import draw_icon, icon_radius
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.building.furniture import draw_furniture
from smarthome.gui.plan.painting.canvas import area, around, pen, polygon, saved
from smarthome.gui.theme import THEME, faded, font
from smarthome.house.model import House, Point, Room

_HANDLE = 4.5
_SHORTEST_MEASURED = 56
"""Pixels of a wall."""
_MOST_MEASURED = 16


@dataclass(frozen=True)
class Overlay:
    painter: QPainter
    to_pixels: QTransform
    words: Words

    def pixel(self, metres: Point) -> QPointF:
        return self.to_pixels.map(QPointF(*metres))

    def selection(self, house: House, part: Part) -> None:
        painter, room = self.painter, part.room(house)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(THEME.halo, 2.5))
        if part.kind == "device":
            radius = icon_radius(self.to_pixels.m11()) + 4
            painter.drawEllipse(around(self.pixel(part.middle(house)), radius))
        elif part.kind == "furniture":
            box = footprint(room.furniture[part.index]).buffer(0.06, join_style="mitre")
            painter.drawPath(self.to_pixels.map(area(box.exterior.coords)))
        else:
            self.room(room)
            painter.setPen(pen(THEME.question, 5))
            if part.kind == "wall":
                painter.drawLine(*map(self.pixel, walls_of(room)[part.index]))
            elif part.kind == "corner":
                painter.drawEllipse(around(self.pixel(part.middle(house)), _HANDLE + 2))

    def room(self, room: Room, fill: float = 0.08) -> None:
        """With a handle on each corner, and the length of each wall."""
        painter = self.painter
        painter.setPen(pen(THEME.halo, 2.5))
        painter.setBrush(faded(THEME.halo, fill))
        painter.drawPath(self.to_pixels.map(area(room.outline)))
        if len(room.outline) > _MOST_MEASURED:
            return
        painter.setBrush(QColor(THEME.panel))
        for corner in room.outline:
            painter.drawEllipse(around(self.pixel(corner), _HANDLE))
        for start, end in walls_of(room):
            self.measure(start, end)

    def measure(self, start: Point, end: Point) -> None:
        line = QLineF(self.pixel(start), self.pixel(end))
        if line.length() >= _SHORTEST_MEASURED:
            self.tag(line.center(), self.words.say("metres", length=f"{math.dist(start, end):.2f}"))

    def tag(self, middle: QPointF, text: str) -> None:
        painter, face = self.painter, font(10, bold=True)
        box = QRectF(QPointF(), QFontMetricsF(face).size(0, text)).adjusted(-4, -1, 4, 1)
        box.moveCenter(middle)
        painter.setPen(pen(None, 0))
        painter.setBrush(QColor(THEME.bar))
        painter.drawRoundedRect(box, 4, 4)
        painter.setFont(face)
        painter.setPen(QColor(THEME.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def changes(self, before: House, after: House) -> None:
        """An edit leaves what it does not touch the same object, so this need compare no others."""
        for key, room in after.rooms.items():
            if room is (old := before.rooms.get(key)):
                continue
            if old is None or room.outline != old.outline:
                self.room(room, fill=0.3)
            with saved(self.painter):
                self.painter.setTransform(self.to_pixels)
                for piece in room.furniture:
                    if old is None or piece not in old.furniture:
                        draw_furniture(self.painter, piece)
        radius = icon_radius(self.to_pixels.m11())
        for key, device in after.devices.items():
            if device is not before.devices.get(key):
                draw_icon(self.painter, after, self.words, device, self.pixel(device.at), radius)

    def left_behind(self, house: House, part: Part) -> None:
        """Veils the place that it is being dragged from."""
        self.painter.setPen(pen(THEME.muted, 1, Qt.PenStyle.DashLine))
        self.painter.setBrush(faded(THEME.panel, 0.7))
        room = part.room(house)
        if part.kind == "device":
            radius = icon_radius(self.to_pixels.m11()) + 1
            self.painter.drawEllipse(around(self.pixel(part.middle(house)), radius))
        elif part.kind == "furniture":
            box = footprint(room.furniture[part.index]).exterior.coords
            self.painter.drawPath(self.to_pixels.map(area(box)))
        elif part.kind == "room":
            self.painter.drawPath(self.to_pixels.map(area(room.outline)))

    def line(self, points: Sequence[Point], *, dotted: bool = False) -> None:
        """With `dotted`, each point is marked."""
        self.painter.setPen(pen(THEME.question, 3))
        self.painter.drawPolyline(self.to_pixels.map(polygon(points)))
        self.painter.setBrush(QColor(THEME.panel))
        for point in points if dotted else ():
            self.painter.drawEllipse(around(self.pixel(point), _HANDLE))

    def cross(self, at: Point) -> None:
        centre = self.pixel(at)
        for color, width in ((THEME.panel, 4.0), (THEME.question, 2.0)):
            self.painter.setPen(pen(color, width))
            for arm in (QPointF(8, 0), QPointF(0, 8)):
                self.painter.drawLine(centre - arm, centre + arm)
