"""What a press on the canvas does until its release. Nothing is edited before the release."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from smarthome.editing.edits.any_part import moved
from smarthome.editing.parts import Part
from smarthome.editing.remarks import RefusalError, Remark
from smarthome.gui.editor.canvas.display import CanvasDisplay
from smarthome.gui.editor.canvas.overlay import Overlay
from smarthome.gui.editor.wording import worded
from smarthome.gui.plan.input.pointer import Drag
from smarthome.house.model import House, Point

SNAP_PIXELS = 9
_MEETS_PIXELS, _MEETS_METRES = 16, 0.4
_MOST_POINTS = 3000


class CanvasDrag(Drag):
    """One that stays where it began is a tap."""

    def __init__(self, canvas: CanvasDisplay, pixel: QPointF, tap: Callable[[Point], None]) -> None:
        self._canvas, self._bench, self._tap = canvas, canvas.bench, tap
        self._start = self._at = canvas.metres(pixel)

    @property
    def _shift(self) -> Point:
        return self._at[0] - self._start[0], self._at[1] - self._start[1]

    def move(self, pixel: QPointF, pressure: float) -> None:
        self._at = self._canvas.metres(pixel)
        self._canvas.update()

    def drop(self, *, clicked: bool) -> None:
        if clicked:
            self._tap(self._start)
        else:
            self.finish()
        self._canvas.update()

    def cancel(self) -> None:
        self._canvas.update()

    def finish(self) -> None: ...

    def show(self, overlay: Overlay) -> None: ...


class Sketch(CanvasDrag):
    def __init__(self, canvas: CanvasDisplay, pixel: QPointF, tap: Callable[[Point], None]) -> None:
        super().__init__(canvas, pixel, tap)
        self._stroke = [self._start]

    def move(self, pixel: QPointF, pressure: float) -> None:
        super().move(pixel, pressure)
        if len(self._stroke) >= _MOST_POINTS:
            del self._stroke[1::2]
        self._stroke.append(self._at)

    def finish(self) -> None:
        reach = max(_MEETS_METRES, self._canvas.metres_in(_MEETS_PIXELS))
        self._bench.draw_loop(self._stroke, reach)

    def show(self, overlay: Overlay) -> None:
        overlay.line(self._stroke)


class Carry(CanvasDrag):
    """Moves a part, and shows what dropping it would do."""

    def __init__(
        self, canvas: CanvasDisplay, pixel: QPointF, tap: Callable[[Point], None], part: Part
    ) -> None:
        super().__init__(canvas, pixel, tap)
        self._part, self._house = part, self._bench.house

    def finish(self) -> None:
        if self._bench.house is self._house:
            self._bench.move(self._part, self._shift, self._canvas.metres_in(SNAP_PIXELS))

    def show(self, overlay: Overlay) -> None:
        if self._at == self._start or self._bench.house is not self._house:
            return
        reach, real = self._canvas.metres_in(SNAP_PIXELS), self._bench.draft.is_real
        overlay.left_behind(self._house, self._part)
        preview(
            overlay,
            self._house,
            self._at,
            lambda: moved(self._house, self._part, self._shift, reach, real)[0],
        )


class Pan(CanvasDrag):
    def move(self, pixel: QPointF, pressure: float) -> None:
        self._canvas.pan(pixel - self._canvas.camera.to_pixels.map(QPointF(*self._start)))


class SlidePicture(CanvasDrag):
    def finish(self) -> None:
        self._bench.slide_picture(self._shift)

    def show(self, overlay: Overlay) -> None:
        if picture := self._canvas.picture:
            box = overlay.to_pixels.mapRect(picture[1].translated(*self._shift))
            overlay.painter.setOpacity(0.5)
            overlay.painter.drawImage(box, picture[0])
            overlay.painter.setOpacity(1)


class Ruler(CanvasDrag):
    """Marks both of the points that set the scale."""

    def finish(self) -> None:
        self._tap(self._start)
        self._tap(self._at)

    def show(self, overlay: Overlay) -> None:
        overlay.line([self._start, self._at], dotted=True)


def preview(overlay: Overlay, house: House, at: Point, edit: Callable[[], House]) -> None:
    """Shows what an edit would change, or else beside the pointer why it would be refused."""
    try:
        overlay.changes(house, edit())
    except RefusalError as error:
        remark: Remark = error.remark
        overlay.cross(at)
        overlay.tag(overlay.pixel(at) - QPointF(0, 22), worded(overlay.words, remark))
