"""What stands still: the picture, the grid and the house, painted once for each edit and view."""

import math
from dataclasses import dataclass

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from smarthome.editing.draft import Backdrop
from smarthome.editing.edits.floors import empty_sites
from smarthome.editing.parts import shape_of
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.building.furniture import draw_furniture
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.building.walls import OUTER_WALL
from smarthome.gui.plan.painting.artwork.pose import Pose
from smarthome.gui.plan.painting.canvas import area, around, pen, saved
from smarthome.gui.plan.painting.captions import CaptionLine, CaptionText, RoomCaptions
from smarthome.gui.plan.painting.device_icons import draw_device
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.theme import THEME, faded, font
from smarthome.house.model import Device, Furniture, House, Room

_SMALLEST_CAPTIONED, _FINEST_GRID = 22, 12
"""Pixels to the metre."""
_GUESS_OPACITY = 0.5
_PICTURE_OPACITY = {"dark": 0.62, "light": 0.7}


def icon_radius(scale: float) -> float:
    return max(3, min(0.36 * scale, 16))


def draw_icon(
    painter: QPainter, house: House, words: Words, device: Device, at: QPointF, radius: float
) -> None:
    look = DeviceLook(device, device.initial, house, words, minute=0)
    draw_device(painter, look, Pose(look.level), at, radius)


def box_of(backdrop: Backdrop, picture: QImage) -> QRectF:
    height = backdrop.width * picture.height() / picture.width()
    return QRectF(*backdrop.corner, backdrop.width, height)


def rect_of(shape: shapely.Geometry) -> QRectF:
    left, top, right, bottom = shapely.bounds(shape)
    return QRectF(left, top, right - left, bottom - top)


@dataclass(frozen=True)
class Sheet:
    scenery: Scenery
    words: Words
    to_pixels: QTransform
    visible: QRectF
    """In metres."""
    picture: tuple[QImage, QRectF] | None

    @property
    def house(self) -> House:
        return self.scenery.house

    @property
    def _scale(self) -> float:
        return self.to_pixels.m11()

    def draw(self, painter: QPainter) -> None:
        near = self.visible.adjusted(-1, -1, 1, 1)
        rooms = [
            r for r in self.house.rooms.values() if area(r.outline).boundingRect().intersects(near)
        ]
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        with saved(painter):
            painter.setTransform(self.to_pixels)
            self._draw_ground(painter)
            self._draw_building(painter, rooms)
        self._draw_floor_names(painter)
        for room in rooms:
            self._draw_signs(painter, room)
        for device in self.house.devices.values():
            if near.contains(*device.at):
                at = self.to_pixels.map(QPointF(*device.at))
                draw_icon(painter, self.house, self.words, device, at, icon_radius(self._scale))

    def _draw_ground(self, painter: QPainter) -> None:
        box = self.visible
        if self._scale >= _FINEST_GRID:
            xs = range(math.floor(box.left()), math.ceil(box.right()))
            ys = range(math.floor(box.top()), math.ceil(box.bottom()))
            painter.setPen(pen(faded(THEME.line, 0.45), 0))
            painter.drawLines([QLineF(x, box.top(), x, box.bottom()) for x in xs])
            painter.drawLines([QLineF(box.left(), y, box.right(), y) for y in ys])
        if self.picture:
            with saved(painter):
                painter.fillRect(self.picture[1], QColor(THEME.panel))
                painter.setOpacity(_PICTURE_OPACITY[THEME.name])
                painter.drawImage(self.picture[1], self.picture[0])
        for site in empty_sites(self.house).values():
            painter.setPen(pen(THEME.muted, 1.5 / self._scale, Qt.PenStyle.DashLine))
            painter.drawRect(rect_of(site))

    def _draw_building(self, painter: QPainter, rooms: list[Room]) -> None:
        """As the running house will show it. What is only guessed is paler."""
        scenery = self.scenery
        given = {piece for room in self.house.rooms.values() for piece in room.furniture}

        def draw_pieces(pieces: list[Furniture]) -> None:
            for piece in pieces:
                reach = max(piece.size)
                if self.visible.intersects(around(QPointF(*piece.at), reach)):
                    with saved(painter):
                        painter.setOpacity(1 if piece in given else _GUESS_OPACITY)
                        draw_furniture(painter, piece)

        for room in rooms:
            if self.picture:  # which must show through
                painter.fillPath(area(room.outline), faded(scenery.wood(room.id), 0.4))
            else:
                scenery.draw_floor(painter, room.id, self.visible)
        draw_pieces(scenery.openings["doorway"])
        for room in rooms:
            draw_pieces(scenery.shown_furniture(room.id, self._scale))
        if rooms:
            scenery.draw_walls(painter)
        draw_pieces(scenery.openings["window"])

    def _draw_floor_names(self, painter: QPainter) -> None:
        boxes = {floor: rect_of(site) for floor, site in empty_sites(self.house).items()}
        for room in self.house.rooms.values():
            if room.floor:
                boxes[room.floor] = boxes.get(room.floor, QRectF()) | rect_of(shape_of(room))
        painter.setFont(font(13, bold=True))
        painter.setPen(QColor(THEME.muted))
        for floor, box in boxes.items():
            if not any(box.intersects(other) for key, other in boxes.items() if key != floor):
                corner = self.to_pixels.map(box.topLeft() - QPointF(0.1, 0.15)) - QPointF(0, 6)
                painter.drawText(corner, self.house.floors[floor].name(self.words.lang))

    def _draw_signs(self, painter: QPainter, room: Room) -> None:
        lang, radius = self.words.lang, icon_radius(self._scale) + 2
        residents = self.house.in_order(self.house.in_rooms([room.id]))
        icons = [around(self.to_pixels.map(QPointF(*d.at)), radius) for d in residents]
        outline = self.to_pixels.map(area(room.outline))
        layout = RoomCaptions(outline, 3 + self._scale * OUTER_WALL / 2, list(icons))
        name = CaptionLine(room.name(lang), font(12, bold=True), THEME.text, 20)
        size = self.words.say("square_metres", area=f"{shape_of(room).area:.1f}")
        ems = outline.boundingRect().width() / 10 - 1.5
        small = CaptionText([CaptionLine(room.name(lang), font(10), THEME.text, max(ems, 6))])
        words = room.name(lang).rsplit(" ", 1)
        stacked = CaptionText([CaptionLine(word, font(10), THEME.text) for word in words])
        forms = CaptionText([name, CaptionLine(size, font(10), THEME.muted)]), CaptionText([name])
        if ems > 2 and not layout.by_a_wall(*forms, small, stacked):
            layout.on_the_wall(small, small)
        if self._scale >= _SMALLEST_CAPTIONED:
            for device, icon in zip(residents[:60], icons, strict=False):
                layout.beside(
                    icon, CaptionText([CaptionLine(device.name(lang), font(11), THEME.text)])
                )
        for caption in layout.placed:
            caption.draw(painter)
