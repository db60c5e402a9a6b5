"""Shows the workbench's house. A frame copies the sheet, and paints only the overlay afresh."""

from dataclasses import dataclass
from pathlib import Path

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from smarthome.editing.draft import Draft, Version
from smarthome.editing.edits.floors import empty_sites
from smarthome.editing.workbench import Workbench
from smarthome.gui.editor.canvas.overlay import Overlay
from smarthome.gui.editor.canvas.sheet import Sheet, box_of, rect_of
from smarthome.gui.i18n.language import Language
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.camera import Camera
from smarthome.gui.plan.painting.canvas import saved, xy
from smarthome.gui.theme import THEME, font, on_theme_change
from smarthome.house.model import Point

_EMPTY_SHEET = QRectF(0, 0, 14, 10)
_MARGIN = 1.0
_SHARPEN_MS = 90


@dataclass(frozen=True)
class _Painted:
    image: QImage
    to_pixels: QTransform


class CanvasDisplay(QWidget):
    def __init__(self, bench: Workbench, language: Language) -> None:
        super().__init__()
        self.bench, self.language = bench, language
        self.pictures: dict[Path, QImage] = {}
        """The backdrops that have been read."""
        self.camera = Camera(_EMPTY_SHEET)
        self._shown: tuple[Draft, Version] | None = None
        self._painted: _Painted | None = None
        self._scenery = Scenery(bench.house)
        self._sharpen = QTimer(self, interval=_SHARPEN_MS, singleShot=True)
        self._sharpen.timeout.connect(self.repaint_sheet)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 200)
        bench.listeners.append(self._follow)
        language.changed.connect(self.repaint_sheet)
        on_theme_change(self.repaint_sheet)
        self._follow()

    @property
    def picture(self) -> tuple[QImage, QRectF] | None:
        backdrop = self.bench.draft.now.backdrop
        image = self.pictures.get(backdrop.path) if backdrop else None
        return (image, box_of(backdrop, image)) if backdrop and image is not None else None

    def metres(self, pixel: QPointF) -> Point:
        return xy(self.camera.to_metres(pixel))

    def metres_in(self, pixels: float) -> float:
        return pixels / self.camera.to_pixels.m11()

    def show_all(self) -> None:
        self.camera.metres = self._bounds()
        self.camera.fit()
        self.repaint_sheet()

    def pan(self, pixels: QPointF) -> None:
        self.camera.pan(pixels)
        self._look_again()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self.camera.zoom(factor, about)
        self._look_again()

    def reveal(self, at: Point) -> None:
        before = self.camera.to_pixels
        self.camera.reveal(QPointF(*at))
        if self.camera.to_pixels != before:
            self._look_again()

    def repaint_sheet(self) -> None:
        self._painted = None
        self.update()

    def draw_over(self, overlay: Overlay) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A plan that was wholly in view stays so."""
        camera = self.camera
        built = camera.metres.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if camera.pixels.contains(camera.to_pixels.mapRect(built)):
            camera.fit()
        camera.pixels = QRectF(self.rect())
        self.repaint_sheet()

    def paintEvent(self, event: QPaintEvent) -> None:
        to_pixels, words = self.camera.to_pixels, self.language.words
        painted = self._painted = self._painted or self._paint_sheet(to_pixels)
        with QPainter(self) as painter:
            with saved(painter):
                if painted.to_pixels != to_pixels:  # until the view has come to rest
                    painter.fillRect(self.rect(), QColor(THEME.panel))
                    painter.setTransform(painted.to_pixels.inverted()[0] * to_pixels)
                painter.drawImage(0, 0, painted.image)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_over(Overlay(painter, to_pixels, words))

    def _look_again(self) -> None:
        self._sharpen.start()
        self.update()

    def _paint_sheet(self, to_pixels: QTransform) -> _Painted:
        ratio, house, words = self.devicePixelRatio(), self.bench.house, self.language.words
        if self._scenery.house is not house:
            self._scenery = Scenery(house)
        image = QImage(self.size() * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(QColor(THEME.panel))
        visible = to_pixels.inverted()[0].mapRect(QRectF(self.rect()))
        with QPainter(image) as painter:
            Sheet(self._scenery, words, to_pixels, visible, self.picture).draw(painter)
            if not (house.rooms or house.floors or self.picture):
                painter.setFont(font(16))
                painter.setPen(QColor(THEME.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, words.say("empty_sheet"))
        return _Painted(image, to_pixels)

    def _follow(self) -> None:
        """The view holds still through an edit, unless the picture or a floor needs more of it."""
        draft, shown = self.bench.draft, self._shown
        if not shown or shown[0] is not draft or shown[1] is not draft.now:
            self._shown = draft, draft.now
            self.camera.pan(QPointF())
            self.camera.metres = self._bounds()
            if not shown or shown[0] is not draft or _extent(shown[1]) != _extent(draft.now):
                self.camera.fit()
            self._painted = None
        self.update()

    def _bounds(self) -> QRectF:
        house = self.bench.house
        bounds = self.picture[1] if self.picture else QRectF()
        if corners := [corner for room in house.rooms.values() for corner in room.outline]:
            bounds |= rect_of(shapely.MultiPoint(corners))
        for site in empty_sites(house).values():
            bounds |= rect_of(site)
        if bounds.isNull():
            return _EMPTY_SHEET
        margin = _MARGIN * (0.3 if self.picture else 1)
        return bounds.adjusted(-margin, -_MARGIN, margin, margin)


def _extent(version: Version) -> object:
    backdrop = version.backdrop
    return len(version.house.floors), backdrop and (backdrop.path, backdrop.width)
