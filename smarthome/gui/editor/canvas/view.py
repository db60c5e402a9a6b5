"""The canvas with its input: decides what a press, a tap or a key does with the present tool."""

import time

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from smarthome.editing.outlines import rectangle
from smarthome.editing.parts import OPENINGS, Part, device_at, part_at, room_at
from smarthome.editing.workbench import Supply, Tool, Workbench
from smarthome.gui.editor.canvas import drags
from smarthome.gui.editor.canvas.display import CanvasDisplay
from smarthome.gui.editor.canvas.keys import CanvasKeys
from smarthome.gui.editor.canvas.overlay import Overlay
from smarthome.gui.editor.canvas.sheet import icon_radius
from smarthome.gui.i18n.language import Language
from smarthome.gui.plan.input.pointer import Drag, Pointer, Press
from smarthome.gui.plan.painting.canvas import pen
from smarthome.gui.theme import THEME
from smarthome.house.model import Point

_GRIP_PIXELS = 7
_KEYED_REACH = 0.2
_SHORTEST_RULER_PIXELS = 10
_CURSORS = {
    "corner": Qt.CursorShape.SizeAllCursor,
    "wall": Qt.CursorShape.SizeAllCursor,
    "device": Qt.CursorShape.OpenHandCursor,
    "furniture": Qt.CursorShape.OpenHandCursor,
    "room": Qt.CursorShape.OpenHandCursor,
}


class Canvas(CanvasDisplay):
    pressed = Signal()
    marks_changed = Signal()

    def __init__(self, bench: Workbench, language: Language) -> None:
        super().__init__(bench, language)
        self.marks: list[Point] = []
        """The corners keyed in so far, or the points that set the scale."""
        self._marked_for = bench.draft, bench.tool
        self._hovering: tuple[Supply, Point] | None = None
        self.keys = CanvasKeys(self, self)
        self.pointer = Pointer(self, self._begin, time.monotonic)
        self.pointer.panned.connect(self.pan)
        self.pointer.zoomed.connect(self.zoom)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        bench.listeners.append(self._drop_stale_marks)

    def tap(self, at: Point) -> None:
        bench = self.bench
        if bench.held:
            bench.put(bench.held, at)
        elif bench.tool is Tool.SCALE:
            self._mark_scale(at)
        else:
            bench.point(at, self._part_at(at, handles=bench.tool is Tool.MOVE))

    def mark_corner(self, at: Point) -> None:
        if self.bench.tool is not Tool.DRAW:
            self.bench.use(Tool.DRAW)
        self._mark([*self.marks, at])

    def close_corners(self) -> bool:
        """The cross is the last corner. Two corners are a rectangle's."""
        if not self.marks or self.bench.tool is not Tool.DRAW:
            return False
        corners = list(dict.fromkeys([*self.marks, self.keys.here]))
        self._mark([])
        self.bench.draw_corners(rectangle(*corners) if len(corners) == 2 else corners, _KEYED_REACH)
        return True

    def cancel(self) -> None:
        bench = self.bench
        if self.pointer.drag:
            self.pointer.cancel()
        elif self.marks:
            self._mark([])
        elif bench.held or bench.tool in (Tool.SCALE, Tool.SLIDE_PICTURE):
            bench.use(bench.tool if bench.held else Tool.DRAW)
        else:
            bench.point(bench.here, None)

    def hover(self, supply: Supply | None, on_screen: QPoint) -> Point | None:
        """Shows where it would be put. Returns that place, if the pointer is over the canvas."""
        pixel = self.mapFromGlobal(on_screen)
        at = self.metres(QPointF(pixel)) if self.rect().contains(pixel) else None
        self._hovering = (supply, at) if supply and at else None
        self.update()
        return at

    def draw_over(self, overlay: Overlay) -> None:
        bench, drag = self.bench, self.pointer.drag
        if bench.selected and not isinstance(drag, drags.Carry):
            overlay.selection(bench.house, bench.selected)
        if isinstance(drag, drags.CanvasDrag):
            drag.show(overlay)
        if self._hovering:
            supply, at = self._hovering
            drags.preview(overlay, bench.house, at, lambda: bench.supplied(supply, at)[0])
        if self.marks:
            keyed = [self.keys.here] if bench.tool is Tool.DRAW else []
            overlay.line([*self.marks, *keyed], dotted=True)
        on_floor = not bench.selected or bench.selected.kind == "room"
        if self.hasFocus() or (bench.here and on_floor and not drag):
            overlay.cross(self.keys.here)
        if self.hasFocus():
            overlay.painter.setPen(pen(THEME.accent, 2))
            overlay.painter.setBrush(Qt.BrushStyle.NoBrush)
            overlay.painter.drawRect(self.rect())

    def event(self, event: QEvent) -> bool:
        if event.isPointerEvent() and self.pointer.take(event):
            if isinstance(event, QMouseEvent) and not self.pointer.drag:
                self._follow_mouse(event)
            event.accept()  # or Qt would repeat a finger or a stylus as a mouse
            return True
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.pointer.cancel()
        elif event.type() == QEvent.Type.Leave and self.bench.held:
            self.hover(None, QPoint())
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        busy = self.pointer.drag and event.key() != Qt.Key.Key_Escape
        if busy or not self.keys.handle(event):
            event.ignore()

    def _begin(self, press: Press) -> Drag:
        self.pressed.emit()  # first, so that a field which is being typed in is committed
        bench, at, parts = self.bench, self.metres(press.pixel), (self, press.pixel, self.tap)
        if press.button != Qt.MouseButton.LeftButton:
            return drags.Pan(self, press.pixel, lambda _: None)
        if bench.held:
            return drags.CanvasDrag(*parts)
        if bench.tool is Tool.SCALE:
            return drags.Ruler(*parts)
        if bench.tool is Tool.SLIDE_PICTURE:
            return drags.SlidePicture(*parts)
        if part := self.grip(at):
            return drags.Carry(*parts, part)
        draws = bench.tool is Tool.DRAW or not room_at(bench.house, at)
        return drags.Sketch(*parts) if draws else drags.Pan(*parts)

    def grip(self, at: Point) -> Part | None:
        """A loop may begin on a wall, so the pen takes hold of nothing that is in one.

        A room moves only once it is selected, so that a slip does not carry it off.
        """
        part = self._part_at(at, handles=True)
        if not part or part.kind == "device":
            return part
        if self.bench.tool is Tool.DRAW:
            if part.kind != "furniture":
                return None
            in_wall = part.room(self.bench.house).furniture[part.index].kind in OPENINGS
            return part if part == self.bench.selected or not in_wall else None
        return part if part.kind != "room" or part == self.bench.selected else None

    def _part_at(self, at: Point, *, handles: bool) -> Part | None:
        house, selected = self.bench.house, self.bench.selected
        icon = self.metres_in(icon_radius(self.camera.to_pixels.m11()) + 1)
        first = selected.room(house).id if selected else None
        part = device_at(house, at, icon) or part_at(house, at, self.metres_in(_GRIP_PIXELS), first)
        if part and part.kind in ("corner", "wall") and not handles:
            return part_at(house, at, 0)
        return part

    def _follow_mouse(self, event: QMouseEvent) -> None:
        bench = self.bench
        if bench.held or self._hovering:
            self.hover(bench.held, event.globalPosition().toPoint())
        if bench.held or bench.tool is Tool.SCALE:
            self.setCursor(Qt.CursorShape.CrossCursor)
        elif bench.tool is Tool.SLIDE_PICTURE:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif part := self.grip(self.metres(event.position())):
            self.setCursor(_CURSORS[part.kind])
        else:
            draws = bench.tool is Tool.DRAW
            self.setCursor(Qt.CursorShape.CrossCursor if draws else Qt.CursorShape.ArrowCursor)

    def _mark_scale(self, at: Point) -> None:
        first = self.marks if len(self.marks) == 1 else []
        apart = (QPointF(*at) - QPointF(*first[0])).manhattanLength() if first else 0
        self._mark([*first, at] if apart > self.metres_in(_SHORTEST_RULER_PIXELS) else [at])

    def _mark(self, marks: list[Point]) -> None:
        self.marks = marks
        self.marks_changed.emit()
        self.update()

    def _drop_stale_marks(self) -> None:
        if (now := (self.bench.draft, self.bench.tool)) != self._marked_for:
            self._marked_for = now
            self._mark([])
        if not self.bench.held:
            self._hovering = None
