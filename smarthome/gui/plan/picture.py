"""The house at one size and in one state, painted once so that a frame is only a copy."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from smarthome.gui.plan.canvas import around
from smarthome.gui.plan.captions import Caption, Line, RoomCaptions
from smarthome.gui.plan.devices import Look, draw_device
from smarthome.gui.plan.scenery import Scenery
from smarthome.gui.theme import THEME, font
from smarthome.gui.words import Words
from smarthome.house.model import House

_MARGIN = 6
_FLOOR_NAME_PIXELS = 22
_BLOOM = 0.16
_SMALLEST_CAPTIONED = 12
"""Pixels to the metre, below which no device's caption would fit."""


class Picture:
    def __init__(
        self, house: House, words: Words, scenery: Scenery, size: QSize, dpr: float
    ) -> None:
        self._house, self._words, self._scenery = house, words, scenery
        self.size, self.dpr = size, dpr
        margin = _MARGIN + (_FLOOR_NAME_PIXELS if house.floors else 0)
        frame = QRectF(0, 0, size.width(), size.height())
        self.to_pixels = _fit(scenery.bounds, frame.adjusted(_MARGIN, margin, -_MARGIN, -margin))
        self._scale = self.to_pixels.m11()
        self.icon_radius = max(3.0, min(0.45 * self._scale, 9 + 0.11 * self._scale, 22))
        self._type_size = max(10, min(7.5 + 0.075 * self._scale, 13))
        self._unlit = self._blank(THEME.background)
        with self._painter(self._unlit) as painter:
            scenery.draw_rooms(painter)

    def centre(self, device: str) -> QPointF:
        return self.to_pixels.map(QPointF(*self._house.devices[device].at))

    def paint(self, looks: list[Look], listener: str) -> QImage:
        light = self._blank("white")
        with self._painter(light) as painter:
            for room in self._scenery.rooms.values():
                painter.fillPath(room, QColor(THEME.night))
            self._scenery.draw_light(painter, looks)
        image = self._unlit.copy()
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.drawImage(0, 0, light)
        with self._painter(image) as painter:
            # Multiplying alone would leave a blue lamp invisible on a brown floor.
            self._scenery.draw_light(painter, looks, _BLOOM)
            self._scenery.draw_walls(painter)
            painter.resetTransform()
            self._name_floors(painter)
            for caption in self.captions(looks, listener):
                caption.draw(painter)
            for look in looks:
                draw_device(painter, look, self.centre(look.device.id), self.icon_radius)
        return image

    def captions(self, looks: list[Look], listener: str) -> Iterator[Caption]:
        residents = defaultdict(list)
        for look in looks:
            residents[look.device.room].append(look)
        for room in self._house.rooms:
            yield from self._room_captions(room, residents[room], room == listener)

    def _room_captions(self, room: str, looks: list[Look], occupied: bool) -> list[Caption]:
        icons = [around(self.centre(look.device.id), self.icon_radius + 2) for look in looks]
        layout = RoomCaptions(self.to_pixels.map(self._scenery.rooms[room]), icons)
        plain, bold = font(self._type_size), font(self._type_size, bold=True)
        name = self._house.rooms[room].name(self._words.lang).upper()
        if occupied:
            title = Line(name, bold, THEME.background)
            here, you = (
                Line(self._words.say(key), plain, THEME.background)
                for key in ("you_are_here", "you")
            )
            layout.by_a_wall([title, here], [title], [you], plate=THEME.accent)
        else:
            layout.by_a_wall([Line(name, bold, THEME.text)], [Line(name, font(9), THEME.text)])
        if self._scale >= _SMALLEST_CAPTIONED:
            for look, icon in zip(looks, icons, strict=True):
                title = Line(look.device.name(self._words.lang), plain, THEME.text)
                color = THEME.text if look.active else THEME.muted
                status = [Line(line, plain, color) for line in look.status]
                layout.beside(icon, [title, *status], status, status[:2], status[:1])
        return layout.placed

    def _name_floors(self, painter: QPainter) -> None:
        boxes: dict[str, QRectF] = defaultdict(QRectF)
        for room in self._house.rooms.values():
            if room.floor:
                boxes[room.floor] |= self._scenery.rooms[room.id].boundingRect()
        # Floors that were laid out automatically may have no side of the plan to themselves.
        if any(a.intersects(b) or a.top() != b.top() for a, b in combinations(boxes.values(), 2)):
            return
        painter.setFont(font(self._type_size + 2, bold=True))
        painter.setPen(QColor(THEME.muted))
        for floor, box in boxes.items():
            corner = self.to_pixels.map(box.topLeft()) - QPointF(0, _FLOOR_NAME_PIXELS / 2)
            painter.drawText(corner, self._house.floors[floor].name(self._words.lang))

    def _blank(self, color: str) -> QImage:
        image = QImage(self.size * self.dpr, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.dpr)
        image.fill(QColor(color))
        return image

    def _painter(self, image: QImage) -> QPainter:
        painter = QPainter(image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self.to_pixels)
        return painter


def _fit(metres: QRectF, pixels: QRectF) -> QTransform:
    scale = min(pixels.width() / metres.width(), pixels.height() / metres.height())
    shift = pixels.center() - metres.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())
