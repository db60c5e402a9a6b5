"""The house from one viewpoint, painted in small steps so that no frame has to wait for it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QTransform

from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.building.furniture import draw_contact, draw_fixture, draw_furniture
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.building.walls import OUTER_WALL
from smarthome.gui.plan.painting.artwork.pose import Pose
from smarthome.gui.plan.painting.canvas import around, saved
from smarthome.gui.plan.painting.captions import (
    CaptionLine,
    CaptionText,
    PlacedCaption,
    RoomCaptions,
)
from smarthome.gui.plan.painting.device_icons import (
    draw_clock,
    draw_device,
    draw_listener,
    draw_robot,
)
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.plan.painting.light import draw_light
from smarthome.gui.plan.painting.turn_marks import (
    Marks,
    draw_badge,
    draw_candidate,
    draw_ring,
    draw_room_mark,
    frame_of,
)
from smarthome.gui.theme import THEME, font, scaled
from smarthome.house.model import Device, Furniture, Point
from smarthome.messages import Ids

FLOOR_NAME_PIXELS = 22
_SMALLEST_CAPTIONED = 18
"""Pixels to the metre, below which no device's caption would fit."""
_MOST_CAPTIONED = 60
"""Devices of one room in view."""
_MOST_CANDIDATES = 12
"""More names than this would hide the plan."""
_CROWD = 200
_ONE_LINE_EMS = 20
_SMALLEST_CLOCK = 3.5
_OVERHANG_PIXELS = 60
_ON_SCREEN = "#ffffff"

_Step = Callable[[QPainter], object]


@dataclass(frozen=True)
class PictureContent:
    looks: Sequence[DeviceLook]
    listener: str
    marks: Marks
    pending: Ids
    daylight: float


class Picture:
    def __init__(
        self, scenery: Scenery, words: Words, to_pixels: QTransform, size: QSize, dpr: float
    ) -> None:
        self._scenery, self._house, self._words = scenery, scenery.house, words
        self.to_pixels, self.size, self.dpr = to_pixels, size, dpr
        self._scale = to_pixels.m11()
        crowded = self._scale < _SMALLEST_CAPTIONED and len(self._house.devices) > _CROWD
        metres = 0.3 if crowded else 0.46
        self.icon_radius = max(2.5, min(metres * self._scale, scaled(9 + 0.11 * self._scale), 26))
        self.listener_radius = max(8, 0.9 * self.icon_radius)
        self._type_size = max(10, min(7.5 + 0.075 * self._scale, 13))
        self.visible = to_pixels.inverted()[0].mapRect(
            QRectF(0, 0, size.width(), size.height()).adjusted(
                -_OVERHANG_PIXELS, -_OVERHANG_PIXELS, _OVERHANG_PIXELS, _OVERHANG_PIXELS
            )
        )
        self.shows_all = self.visible.contains(scenery.bounds)
        self._unlit: QImage | None = None

    def centre(self, device: str) -> QPointF:
        return self.to_pixels.map(QPointF(*self._house.devices[device].at))

    def standing_place(self, room: str) -> QPointF:
        return self.to_pixels.map(self._scenery.standing_place(room))

    def shows(self, look: DeviceLook) -> bool:
        return self.visible.contains(*look.device.at)

    def paint(self, content: PictureContent) -> Iterator[QImage | None]:
        """Yields None after each step, and at last the picture."""
        if self._unlit is None:
            blank = QImage(self.size * self.dpr, QImage.Format.Format_RGB32)
            blank.setDevicePixelRatio(self.dpr)
            blank.fill(QColor(THEME.background))
            yield from _run(blank, self.to_pixels, self._building())
            self._unlit = blank
        image = self._unlit.copy()
        yield from _run(image, self.to_pixels, self._lighting(content))
        yield from _run(image, QTransform(), self._signs(content))
        yield image

    def captions(
        self, looks: Sequence[DeviceLook], listener: str, candidates: Ids = frozenset()
    ) -> Iterator[PlacedCaption]:
        """The `candidates` of a question are named even where no other caption would fit."""
        boxes = {
            look.device.id: self._box_of(look.device.id, look.device.id in candidates)
            for look in filter(self.shows, looks)
        }
        residents, named = _by_room(looks), self._name_candidates(boxes, listener, candidates)
        for room in self._rooms():
            yield from self._room_captions(room, residents[room], room == listener, boxes, named)
        yield from named.values()

    def draw_device(self, painter: QPainter, look: DeviceLook, pose: Pose) -> None:
        """It hides whatever pose was drawn there before."""
        if opening := self._scenery.fixtures.get(look.device.id):
            with saved(painter):
                painter.setTransform(self.to_pixels, combine=True)
                draw_fixture(painter, opening, pose.level)
        draw_device(painter, look, pose, self.centre(look.device.id), self.icon_radius)

    def draw_badges(self, painter: QPainter, device: str, content: PictureContent) -> None:
        centre, radius = self.centre(device), self.icon_radius
        if device in content.pending:
            size = max(_SMALLEST_CLOCK, 0.48 * radius)
            draw_clock(painter, centre + QPointF(0.8, -0.8) * radius, size)
        if tag := content.marks.tags.get(device):
            draw_badge(painter, centre, radius, tag)

    def draw_robot(self, painter: QPainter, at: Point, degrees: float) -> None:
        """It passes under the discs, so that it never hides a device's state."""
        centre, radius = self.to_pixels.map(QPointF(*at)), self.icon_radius
        box, clear = around(centre, 2 * radius), QPainterPath()
        clear.addRect(box)
        room = self._scenery.room_at(QPointF(*at))
        for device in self._scenery.residents[room] if room else ():
            if box.contains(middle := self.centre(device.id)):
                clear.addEllipse(around(middle, radius + 0.5))
        with saved(painter):
            painter.setClipPath(clear)
            draw_robot(painter, centre, radius, degrees)

    def _rooms(self) -> list[str]:
        rooms = self._scenery.rooms
        return [room for room in rooms if rooms[room].boundingRect().intersects(self.visible)]

    def _pieces(self, pieces: Iterable[Furniture]) -> Iterator[_Step]:
        for piece in pieces:
            if around(QPointF(*piece.at), max(piece.size)).intersects(self.visible):
                yield partial(draw_furniture, piece=piece)

    def _building(self) -> Iterator[_Step]:
        """As it looks in full light."""
        scenery = self._scenery
        yield scenery.draw_shadow
        for room in self._rooms():
            yield partial(scenery.draw_floor, room=room, visible=self.visible)
        yield from self._pieces(scenery.plain_openings("doorway"))
        for room in self._rooms():
            yield from self._pieces(scenery.shown_furniture(room, self._scale))

    def _lighting(self, content: PictureContent) -> Iterator[_Step]:
        residents = _by_room(content.looks)
        for room in self._rooms():
            outline, looks = self._scenery.rooms[room], residents[room]
            yield partial(draw_light, room=outline, looks=looks, daylight=content.daylight)
        yield self._scenery.draw_walls
        yield from self._pieces(self._scenery.plain_openings("window"))
        watching = (look for look in content.looks if look.device.id in self._scenery.contacts)
        # Of two sensors on one window, the one that says open is drawn last.
        for look in sorted(watching, key=lambda look: look.active):
            opening, is_open = (
                self._scenery.contacts[look.device.id],
                look.value("contact") == "open",
            )
            yield partial(draw_contact, opening=opening, is_open=is_open)

    def _signs(self, content: PictureContent) -> Iterator[_Step]:
        marks, radius, candidates = content.marks, self.icon_radius, content.marks.candidates
        looks = {look.device.id: look for look in content.looks if self.shows(look)}

        def at(device: str, draw: Callable[..., None], **style: object) -> _Step:
            return partial(draw, centre=self.centre(device), radius=radius, **style)

        yield self._name_floors
        for room in marks.rooms & self._scenery.rooms.keys():
            outline = self.to_pixels.map(self._scenery.rooms[room])
            yield partial(draw_room_mark, room=outline, color=THEME.accent)
        captions = self.captions(content.looks, content.listener, candidates)
        yield from (caption.draw for caption in captions)
        for device, look in looks.items():
            if device in marks.tags and device not in candidates:
                yield at(device, draw_ring, color=THEME.question, dotted=True)
            elif device in marks.devices and device not in candidates:
                yield at(device, draw_ring, color=THEME.accent, dotted=False)
            yield partial(self.draw_device, look=look, pose=Pose(look.level))
        for device in filter(candidates.__contains__, looks):
            yield at(device, draw_candidate, belief=marks.belief.get(device))
        badged = (device for device in looks if device in marks.tags or device in content.pending)
        yield from (partial(self.draw_badges, device=device, content=content) for device in badged)
        centre = self.standing_place(content.listener)
        yield partial(draw_listener, centre=centre, radius=self.listener_radius)

    def _box_of(self, device: str, framed: bool) -> QRectF:
        centre, radius = self.centre(device), self.icon_radius
        return frame_of(centre, radius) if framed else around(centre, radius + 2)

    def _name_candidates(
        self, boxes: Mapping[str, QRectF], listener: str, candidates: Ids
    ) -> dict[str, PlacedCaption]:
        """Each name goes in its room if it can, else across a wall, and else over a neighbour."""
        if not 0 < len(candidates) <= _MOST_CANDIDATES:
            return {}
        frames = {device: box for device, box in boxes.items() if device in candidates}
        icons = [*boxes.values(), around(self.standing_place(listener), self.listener_radius + 1)]
        anywhere, named = QPainterPath(), dict[str, PlacedCaption]()
        anywhere.addRect(QRectF(0, 0, self.size.width(), self.size.height()))
        for device in self._house.in_order(frames):
            room = self.to_pixels.map(self._scenery.rooms[device.room])
            for area, spared in ((room, icons), (anywhere, icons), (anywhere, [*frames.values()])):
                layout = RoomCaptions(area, 3, [*spared, *(c.box for c in named.values())])
                if layout.beside(frames[device.id], *self._candidate_texts(device)):
                    named[device.id] = layout.placed[0]
                    break
        return named

    def _candidate_texts(self, device: Device) -> list[CaptionText]:
        """The name alone, since a level in percent would be read as the belief."""
        name = device.name(self._words.lang)
        title = CaptionLine(name, font(self._type_size, bold=True), THEME.question, _ONE_LINE_EMS)
        wrapped = [replace(title, text=part) for part in name.rsplit(maxsplit=1)]
        return [CaptionText([title]), CaptionText(wrapped)]

    def _room_captions(
        self,
        room: str,
        residents: list[DeviceLook],
        occupied: bool,
        boxes: Mapping[str, QRectF],
        named: Mapping[str, PlacedCaption],
    ) -> list[PlacedCaption]:
        looks = list(filter(self.shows, residents))
        icons = [boxes[look.device.id] for look in looks]
        marker = [around(self.standing_place(room), self.listener_radius + 1)] if occupied else []
        outline = self.to_pixels.map(self._scenery.rooms[room])
        taken = [*icons, *marker, *(caption.box for caption in named.values())]
        layout = RoomCaptions(outline, 3 + self._scale * OUTER_WALL / 2, taken)
        self._name_room(layout, room, outline.boundingRect().width(), _temperature(residents))
        if self._scale >= _SMALLEST_CAPTIONED and len(looks) <= _MOST_CAPTIONED:
            # Screens are the largest captions, so they are placed first.
            for look, icon in sorted(
                zip(looks, icons, strict=True), key=lambda x: not x[0].channel
            ):
                if look.device.id not in named:
                    layout.beside(icon, *self._caption_texts(look))
        for icon in marker:
            you = CaptionLine(
                self._words.say("you"), font(self._type_size, bold=True), THEME.accent
            )
            layout.beside(icon, CaptionText([you]))
        return layout.placed

    def _name_room(self, layout: RoomCaptions, room: str, width: float, degrees: str) -> None:
        name = self._house.rooms[room].name(self._words.lang)
        spaced, small = font(self._type_size - 1, bold=True), font(9 / THEME.text_scale)
        spaced.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.8)
        ems = width / small.pixelSize() - 1.5
        full = CaptionLine(name.upper(), spaced, THEME.text, _ONE_LINE_EMS, degrees)
        short = CaptionLine(name, small, THEME.text, ems, degrees)
        forms = CaptionText([full]), CaptionText([short])
        if ems > 3 and not (self._scale >= _SMALLEST_CAPTIONED and layout.by_a_wall(*forms)):
            layout.on_the_wall(CaptionText([short]), CaptionText([replace(short, suffix="")]))

    def _caption_texts(self, look: DeviceLook) -> list[CaptionText]:
        """The fullest first."""
        plain, bold = font(self._type_size), font(self._type_size, bold=True)
        if channel := look.channel:
            name, *rest = look.gist
            lines = [
                CaptionLine(name, bold, _ON_SCREEN),
                *(CaptionLine(x, plain, _ON_SCREEN) for x in rest),
            ]
            rank = 1 + list(self._house.channels).index(channel.id)
            return [CaptionText(lines[:count], rank) for count in (3, 2, 1)]
        names = look.device.names_in(self._words.lang)
        name, shortest = names[0], min(names, key=len)
        if look.certain and look.state.get("power") is False:
            # Its icon already shows that it is inactive.
            forms = ([name], name.rsplit(maxsplit=1), [shortest])
            return [
                CaptionText([CaptionLine(x, plain, THEME.muted) for x in form]) for form in forms
            ]
        ink = THEME.text if look.active else THEME.muted
        title = CaptionLine(name, plain, ink)
        status = [CaptionLine(x, bold if look.active else plain, ink) for x in look.gist[:2]]
        one_line = CaptionLine(f"{name}: {look.gist[0]}", plain, ink, ems=_ONE_LINE_EMS)
        least = replace(status[0], text=look.gist[0].partition(" · ")[0])
        wrapped = [replace(title, text=part) for part in name.rsplit(maxsplit=1)]
        full = [title, *status], [title, status[0]], [title, least]
        short = [replace(title, text=shortest), least], [one_line], [*wrapped, least]
        return [CaptionText(lines) for lines in (*full, *short, status, [least])]

    def _name_floors(self, painter: QPainter) -> None:
        boxes: dict[str, QRectF] = defaultdict(QRectF)
        for room in self._house.rooms.values():
            if room.floor:
                boxes[room.floor] |= self._scenery.rooms[room.id].boundingRect()
        height = scaled(FLOOR_NAME_PIXELS)
        headed = [box.adjusted(0, -height / self._scale, 0, 0) for box in boxes.values()]
        # Floors that were laid out automatically may have no part of the plan to themselves.
        if any(a.intersects(b) for a, b in combinations(headed, 2)):
            return
        painter.setFont(font(13, bold=True))
        painter.setPen(QColor(THEME.muted))
        for floor, box in boxes.items():
            corner = self.to_pixels.map(box.topLeft() - QPointF(0.1, 0.15)) - QPointF(0, height / 4)
            painter.drawText(corner, self._house.floors[floor].name(self._words.lang))


def _temperature(residents: Iterable[DeviceLook]) -> str:
    """As a sensor measures it, or else a thermostat, which its own draught may mislead."""
    ranked = sorted(residents, key=lambda look: look.device.type != "sensor")
    measured = (look.room_temperature for look in ranked)
    return next((f"{round(degrees, 1):g}°" for degrees in measured if degrees is not None), "")


def _by_room(looks: Iterable[DeviceLook]) -> dict[str, list[DeviceLook]]:
    residents = defaultdict(list)
    for look in looks:
        residents[look.device.room].append(look)
    return residents


def _run(image: QImage, transform: QTransform, steps: Iterable[_Step]) -> Iterator[None]:
    for step in steps:
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(transform)
            step(painter)
        yield None
