"""Shows the last finished picture while the next is painted, a few milliseconds at a time."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QAbstractAnimation, QObject, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QImage, QPainter, QTransform

from smarthome.gui.plan.painting.canvas import saved
from smarthome.gui.plan.picture import Picture, PictureContent

_SLICE_SECONDS = 0.004
_BLEND_MS = 280


@dataclass(frozen=True)
class _FinishedPicture:
    image: QImage
    to_pixels: QTransform

    def draw(self, painter: QPainter, to_pixels: QTransform) -> None:
        with saved(painter):
            if to_pixels != self.to_pixels:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setTransform(self.to_pixels.inverted()[0] * to_pixels, combine=True)
            painter.drawImage(0, 0, self.image)


class Renderer(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: tuple[Picture, PictureContent] | None = None
        self._begun: tuple[Picture, PictureContent] | None = None
        self._steps: Iterator[QImage | None] | None = None
        self._shown: _FinishedPicture | None = None
        self._before: _FinishedPicture | None = None
        self._whole: _FinishedPicture | None = None  # fills in what panning uncovers
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)
        self._blend = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_BLEND_MS)
        self._blend.valueChanged.connect(self.changed)

    def want(self, picture: Picture, content: PictureContent) -> None:
        """A picture that is under way is finished first, or a long pan would show none."""
        self._wanted = picture, content
        if self._shown is None:
            self.finish()
        elif self._is_behind:
            self._timer.start()

    def abandon(self) -> None:
        """What has been painted so far belongs to another house, language or theme."""
        self._steps = self._begun = self._wanted = self._whole = None

    def finish(self) -> None:
        self._work(math.inf)
        self._blend.stop()

    def draw(self, painter: QPainter, to_pixels: QTransform) -> None:
        assert self._shown, "`want` comes first"
        if self._whole and self._shown.to_pixels != to_pixels:
            self._whole.draw(painter, to_pixels)
        self._shown.draw(painter, to_pixels)
        if self._before and self._blend.state() == QAbstractAnimation.State.Running:
            with saved(painter):
                painter.setOpacity(self._blend.currentValue())
                self._before.draw(painter, to_pixels)

    @property
    def _is_behind(self) -> bool:
        return self._steps is not None or self._wanted != self._begun

    def _work(self, seconds: float = _SLICE_SECONDS) -> None:
        deadline = time.perf_counter() + seconds
        while self._wanted and self._is_behind:
            if self._steps is None or self._begun is None:
                self._begun = self._wanted
                self._steps = self._begun[0].paint(self._begun[1])
            if (image := next(self._steps)) is not None:
                self._show(self._begun[0], image)
            if time.perf_counter() > deadline:
                return
        self._timer.stop()

    def _show(self, picture: Picture, image: QImage) -> None:
        self._steps = None
        self._before, self._shown = self._shown, _FinishedPicture(image, picture.to_pixels)
        if picture.shows_all:
            self._whole = self._shown
        self._blend.stop()
        if self._before and self._before.to_pixels == picture.to_pixels:
            self._blend.start()
        self.changed.emit()
