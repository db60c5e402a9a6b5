"""The floor plan as a widget to draw on, to drag things about on, and to work by keyboard."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget
from shiboken6 import isValid

from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.controls.device_panel import DevicePanel
from smarthome.gui.plan.controls.footer import Footer
from smarthome.gui.plan.controls.legend import GESTURE_KEYS, GROUP_KEY, Legend
from smarthome.gui.plan.display import FOOTER_PIXELS, PlanDisplay
from smarthome.gui.plan.input import drags
from smarthome.gui.plan.input.arrangement import GRID, with_device_at, with_room_nudged
from smarthome.gui.plan.input.keyboard_focus import Focus
from smarthome.gui.plan.input.pointer import Drag, Pointer, Press
from smarthome.gui.plan.input.sample_strokes import Hand
from smarthome.gui.plan.painting.canvas import around, xy
from smarthome.gui.plan.painting.ink import Ink
from smarthome.gui.theme import on_theme_change, scaled
from smarthome.gui.widgets.plain_text import tooltip
from smarthome.house.model import House, Point
from smarthome.messages import Stroke

_FADE_MS = 33
_ZOOM_STEP, _ARRANGING_ZOOM, _PAN_PIXELS = 1.4, 0.7, 60
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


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
        self.read_only = self._arrangeable = False
        self._hand = Hand()
        self._focus_before: QWidget | None = None
        self.ink, self.ring = Ink(), Focus(self)
        self.pointer = Pointer(self, self._begin, clock)
        self.footer = Footer(self, words)
        self.panel, self.legend = DevicePanel(self, clock), Legend(self)
        self._fade = QTimer(self, interval=_FADE_MS)
        self._connect()
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the text box
        self._present()

    @property
    def arranging(self) -> bool:
        return self.footer.tools["arrange"].isChecked()

    def allow_arranging(self, allowed: bool) -> None:
        """Only for an owner that hands `rearranged` on, or the pen would aim at the old places."""
        self._arrangeable = allowed
        self._change_mode()

    def set_read_only(self, read_only: bool) -> None:
        """It can then be panned, zoomed and read, and sends no signal."""
        self.read_only = read_only
        self._change_mode()

    def show_strokes(self, strokes: Sequence[Stroke]) -> None:
        """As fading ink, with no signal."""
        for stroke in strokes:
            self.ink.show(stroke, self._clock())
        self._fade.start()

    def pin_strokes(self, strokes: Sequence[Stroke]) -> None:
        """As ink that stays until the next call: for an earlier turn, or a replay."""
        self.ink.pin(strokes)
        self.update()

    def reword(self, words: Words) -> None:
        self._put_down()
        super().reword(words)
        self._present()

    def show_house(self, house: House) -> None:
        self._put_down()
        super().show_house(house)
        self.ring.follow_house()

    def pan(self, pixels: QPointF) -> None:
        self._steer(partial(self.camera.pan, pixels))

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self._steer(partial(self.camera.zoom, factor, about))

    def fit(self) -> None:
        self._steer(self.camera.fit)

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
            QToolTip.showText(event.globalPos(), self._tip(QPointF(event.pos())), self)
            return True
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.pointer.cancel()  # the release may now go elsewhere
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._present()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._present()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Shift is needed to type some of the keys; with any other modifier it is a shortcut.
        held = event.modifiers() & ~(
            Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
        )
        act = None if held or self.pointer.drag else self._action_of(event)
        if act is None:
            event.ignore()
            return
        self._present()
        act()
        self._announce(". ".join(self.ring.description))

    def _connect(self) -> None:
        tools = self.footer.tools
        tools["zoom_in"].clicked.connect(self._zoom_in)
        tools["zoom_out"].clicked.connect(self._zoom_out)
        tools["fit"].clicked.connect(self.fit)
        tools["legend"].clicked.connect(self._toggle_legend)
        tools["arrange"].toggled.connect(self._make_room)
        self.pointer.panned.connect(self.pan)
        self.pointer.zoomed.connect(self.zoom)
        self.pointer.held_long.connect(self._open_panel_at)
        self.panel.requested.connect(self.set_by_hand)
        self.state_shown.connect(self._refresh_panel)
        self._fade.timeout.connect(self._dry_ink)
        for card in (self.panel, self.legend):
            card.dismissed.connect(self._return_focus)
        on_theme_change(self._restyle)

    # The pointer

    def _begin(self, press: Press) -> Drag:
        pixel, closing = press.pixel, self._dismiss_cards()
        if press.button == Qt.MouseButton.RightButton:
            return drags.Clicking(partial(self._open_panel_at, pixel))
        if press.button != Qt.MouseButton.LeftButton or self.read_only:
            return drags.Panning(self.pan, pixel)
        if closing:
            return Drag()
        device = self.device_at(pixel)
        if self.arranging:
            if device:
                return drags.MovingDevice(self, pixel, device, self._rearrange)
            if room := self.scenery.room_at(self.camera.to_metres(pixel)):
                return drags.MovingRoom(self, pixel, room, self._rearrange)
            return drags.Panning(self.pan, pixel)
        if not device and self._on_listener(pixel):
            return drags.Walking(self, pixel, self._walk_to, lambda at: self._sign("tap", [at]))
        drawing = drags.Drawing(self, self.ink, self._clock, self._lift)
        drawing.move(pixel, press.pressure)
        self.pen_down.emit()
        return drawing

    def _on_listener(self, pixel: QPointF) -> bool:
        picture = self.picture
        marker = around(picture.standing_place(self.listener), picture.listener_radius + 2)
        return marker.contains(pixel)

    def _lift(self, stroke: Stroke | None) -> None:
        self._fade.start()
        self.pen_up.emit(stroke)

    def _dry_ink(self) -> None:
        self.ink.dry(self._clock())
        if not self.ink.fading:
            self._fade.stop()
        self.update()

    def _tip(self, pixel: QPointF) -> str:
        if device := self.device_at(pixel):
            look, belief = self.look(device), self.marks.belief.get(device)
            meant = [self.words.say("plan_belief", percent=round(100 * belief))] if belief else []
            return tooltip("\n".join((look.title, *look.status, *meant)))
        return self.words.say("plan_listener_hint") if self._on_listener(pixel) else ""

    def _walk_to(self, room: str) -> None:
        if room != self.listener:
            self.listener_moved.emit(room)

    def _rearrange(self, house: House | None) -> None:
        if house is None:
            self._present(self.words.say("plan_no_space"))
        elif house != self.house:
            self.show_house(house)
            self._present()
            self.rearranged.emit(house)

    # The keyboard

    def _action_of(self, event: QKeyEvent) -> Callable[[], object] | None:
        if direction := _ARROWS.get(event.key()):
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            return partial(self._push if shifted else self._go, direction)
        actions: dict[int | str, Callable[[], object]] = {
            "]": partial(self._step, 1),
            "[": partial(self._step, -1),
            "+": self._zoom_in,
            "=": self._zoom_in,
            "-": self._zoom_out,
            Qt.Key.Key_Home: self.fit,
        }
        if self.ring.group:
            actions[Qt.Key.Key_Escape] = self.ring.group.clear
        if not (self.read_only or self.arranging or event.isAutoRepeat()):
            actions |= {key: partial(self._sign_at_ring, k) for k, key in GESTURE_KEYS.items()}
            actions[GROUP_KEY] = self.ring.toggle
            actions[Qt.Key.Key_Return] = actions[Qt.Key.Key_Enter] = self._enter
        return actions.get(event.key()) or actions.get(event.text())

    def _go(self, direction: Point) -> None:
        self.ring.go(direction)
        self.camera.reveal(self.ring.place(self.ring.stop))

    def _step(self, by: int) -> None:
        self.ring.step(by)
        self.camera.reveal(self.ring.place(self.ring.stop))

    def _push(self, direction: Point) -> None:
        stop = self.ring.stop
        if not self.arranging:
            self.pan(QPointF(*direction) * -_PAN_PIXELS)
        elif stop.device:
            wanted = xy(self.ring.place(stop) + QPointF(*direction) * GRID)
            self._rearrange(with_device_at(self.house, stop.device, wanted))
        else:
            self._rearrange(with_room_nudged(self.house, stop.room, direction))

    def _enter(self) -> None:
        if device := self.ring.stop.device:
            self._open_panel(device)
        else:
            self._walk_to(self.ring.stop.room)

    def _sign_at_ring(self, kind: str) -> None:
        if self._sign(kind, self.ring.targets):
            self.ring.group.clear()

    def _sign(self, kind: str, targets: Sequence[Point]) -> bool:
        strokes = self._hand.draw(self.house, kind, targets, self._clock())
        if not strokes:
            self._present(self.words.say("plan_too_many"))
            return False
        self.show_strokes(strokes)
        for stroke in strokes:
            self.pen_down.emit()
            self.pen_up.emit(stroke)
        return True

    def _announce(self, text: str) -> None:
        if text != self.accessibleDescription():
            self.setAccessibleDescription(text)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    # The buttons and the cards

    def _zoom_in(self) -> None:
        self.zoom(_ZOOM_STEP)

    def _zoom_out(self) -> None:
        self.zoom(1 / _ZOOM_STEP)

    def _steer(self, move: Callable[[], None]) -> None:
        if not self.ink.drawing:
            self.panel.dismiss()
            move()
            self.update()

    def _make_room(self, arranging: bool) -> None:
        self._put_down()
        self.fit()
        if arranging:
            self.zoom(_ARRANGING_ZOOM)
        self._present()

    def _open_panel_at(self, pixel: QPointF) -> None:
        if (device := self.device_at(pixel)) and not (self.read_only or self.arranging):
            self.pointer.cancel()
            self._open_panel(device)

    def _open_panel(self, device: str) -> None:
        self._remember_focus()
        token = around(self.picture.centre(device), self.picture.icon_radius + 2)
        self.panel.open(self.look(device), token.toRect())

    def _refresh_panel(self) -> None:
        if device := self.panel.device:
            self.panel.show_look(self.look(device))

    def _toggle_legend(self) -> None:
        if self.legend.isHidden():
            self._remember_focus()
            self.legend.open(self.words)
        else:
            self.legend.dismiss()

    def _remember_focus(self) -> None:
        self._dismiss_cards()
        self._focus_before = QApplication.focusWidget()

    def _return_focus(self) -> None:
        now, before, self._focus_before = QApplication.focusWidget(), self._focus_before, None
        if now and self.isAncestorOf(now):
            (before if before and isValid(before) else self).setFocus()

    def _dismiss_cards(self) -> bool:
        """Tells whether one was open."""
        cards = [card for card in (self.panel, self.legend) if not card.isHidden()]
        for card in cards:
            card.dismiss()
        return bool(cards)

    def _put_down(self) -> None:
        self.pointer.cancel()
        self._dismiss_cards()

    def _change_mode(self) -> None:
        self._put_down()
        if self.read_only or not self._arrangeable:
            self.footer.tools["arrange"].setChecked(False)
        self._present()

    def _restyle(self) -> None:
        self._put_down()
        self._present()

    def _present(self, note: str | None = None) -> None:
        words, height = self.words, scaled(FOOTER_PIXELS)
        if note:
            self._announce(note)
        elif self.read_only or self.arranging:
            note = "" if self.read_only else words.say("plan_arrange_hint")
        self.setAccessibleName(words.say("plan"))
        drawing = not (self.read_only or self.arranging)
        self.setCursor(Qt.CursorShape.CrossCursor if drawing else Qt.CursorShape.OpenHandCursor)
        self.footer.tools["arrange"].setVisible(self._arrangeable and not self.read_only)
        self.footer.tools["legend"].setVisible(not self.read_only)
        self.footer.present(words, self.hasFocus(), note)
        self.footer.setGeometry(0, self.height() - height, self.width(), height)
        self.update()
