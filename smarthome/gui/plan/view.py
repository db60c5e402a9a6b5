"""The interactive floor plan. It passes Qt's events to `input/`, and reports what the user did."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolTip

from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.controls.cards import Cards
from smarthome.gui.plan.controls.footer import Footer
from smarthome.gui.plan.controls.mode import PlanMode
from smarthome.gui.plan.display import PlanDisplay
from smarthome.gui.plan.input.focus_ring import FocusRing
from smarthome.gui.plan.input.key_bindings import KeyBindings
from smarthome.gui.plan.input.moves import Moves
from smarthome.gui.plan.input.navigation import Navigation
from smarthome.gui.plan.input.pen import Pen
from smarthome.gui.plan.input.pointer_bindings import PointerBindings
from smarthome.gui.plan.input.tools import PlanTools
from smarthome.gui.theme import on_theme_change
from smarthome.house.model import House
from smarthome.messages import Stroke

_ARRANGING_ZOOM = 0.7
"""Leaves space around the house to drag a room into."""


class PlanView(PlanDisplay):
    pen_down = Signal()
    pen_up = Signal(object)
    """The `Stroke`, timed by the clock, or None if it was taken back."""
    listener_moved = Signal(str)
    """A room. The marker goes there once `show_listener` says so."""
    set_by_hand = Signal(object)
    """`Settings` for one device, already confirmed if they unlock or open it."""
    rearranged = Signal(object)
    """The `House` with its new outlines and positions, which the plan already shows."""

    def __init__(
        self, house: House, words: Words, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(house, words)
        self._clock = clock
        self.footer = Footer(self, words)
        self._mode, self._cards = PlanMode(self, self.footer), Cards(self, clock)
        self._pen = Pen(self, self._mode, clock)
        self.panel, self.legend, self.ink = self._cards.panel, self._cards.legend, self._pen.ink
        self._navigation = Navigation(self, self.ink, self.panel)
        moves = Moves(self, self._mode)
        tools = PlanTools(self._mode, self._cards, self._navigation, self._pen, moves)
        self._pointer_bindings = PointerBindings(self, tools, clock)
        self.pointer, self.ring = self._pointer_bindings.pointer, FocusRing(self)
        self._key_bindings = KeyBindings(self, tools, self.ring)
        self._connect(tools)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the text box
        self._mode.show()

    @property
    def arranging(self) -> bool:
        return self._mode.arranging

    @property
    def read_only(self) -> bool:
        return self._mode.read_only

    def allow_arranging(self, allowed: bool) -> None:
        """The owner must pass `rearranged` to the engine, or gestures aim at the old places."""
        self._interrupt()
        self._mode.restrict(read_only=self.read_only, arrangeable=allowed)

    def allow_setting_readings(self, allowed: bool) -> None:
        """In a simulated house. A real one's panels offer only what a command can do."""
        if allowed != self.panel.simulated:
            self.panel.dismiss()
            self.panel.simulated = allowed

    def set_read_only(self, read_only: bool) -> None:
        """It can then be panned, zoomed and read, and sends no signal."""
        self._interrupt()
        self._mode.restrict(read_only=read_only, arrangeable=self._mode.arrangeable)

    def show_strokes(self, strokes: Sequence[Stroke]) -> None:
        """As fading ink, with no signal."""
        self._pen.show_strokes(strokes)

    def pin_strokes(self, strokes: Sequence[Stroke]) -> None:
        """As ink that stays until the next call: for an earlier turn, or a replay."""
        self.ink.pin(strokes)
        self.update()

    def reword(self, words: Words) -> None:
        self._interrupt()
        super().reword(words)
        self._mode.show()

    def show_house(self, house: House) -> None:
        self._interrupt()
        super().show_house(house)
        self.ring.follow_house()

    def pan(self, pixels: QPointF) -> None:
        self._navigation.pan(pixels)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self._navigation.zoom(factor, about)

    def fit(self) -> None:
        self._navigation.fit()

    def draw_over(self, painter: QPainter) -> None:
        if self.hasFocus():
            self.ring.draw(painter)
        if drag := self.pointer.drag:
            drag.draw(painter)
        self.ink.draw(painter, self.camera.to_pixels, self._clock())

    def event(self, event: QEvent) -> bool:
        if event.isPointerEvent() and self.pointer.take(event):
            event.accept()  # or Qt would repeat a finger or a stylus as a mouse
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = self._pointer_bindings.tooltip_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.pointer.cancel()  # the release may now go elsewhere
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._mode.show()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._mode.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pointer.drag or not self._key_bindings.handle(event):
            event.ignore()

    def _connect(self, tools: PlanTools) -> None:
        buttons = self.footer.tools
        buttons["zoom_in"].clicked.connect(tools.navigation.zoom_in)
        buttons["zoom_out"].clicked.connect(tools.navigation.zoom_out)
        buttons["fit"].clicked.connect(tools.navigation.fit)
        buttons["legend"].clicked.connect(tools.cards.toggle_legend)
        buttons["arrange"].toggled.connect(self._switch_arranging)
        tools.pen.down.connect(self.pen_down)
        tools.pen.up.connect(self.pen_up)
        tools.moves.listener_moved.connect(self.listener_moved)
        tools.moves.rearranged.connect(self.rearranged)
        self.panel.requested.connect(self.set_by_hand)
        on_theme_change(self._lay_out)

    def _switch_arranging(self, arranging: bool) -> None:
        self._interrupt()
        self.fit()
        if arranging:
            self.zoom(_ARRANGING_ZOOM)
        self._mode.show()

    def _lay_out(self) -> None:
        self._interrupt()
        self._mode.show()

    def _interrupt(self) -> None:
        """Cancels the drag under way, and closes any card."""
        self.pointer.cancel()
        self._cards.dismiss()
