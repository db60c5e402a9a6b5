"""Keeps the plan on the turn that the belief pane shows, and marks the past as past."""

from dataclasses import replace

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QPointerEvent, QSinglePointEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout

from smarthome.gui.belief import BeliefPane
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.display import FOOTER_PIXELS
from smarthome.gui.plan.view import PlanView
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.theme import on_theme_change, scaled
from smarthome.gui.widgets.plain_text import button, label
from smarthome.house.model import House
from smarthome.messages import TurnRecord

_INSET = 6


class TimeTravel(QObject):
    moved = Signal()
    """To another turn, or back to the present."""

    def __init__(
        self, view_state: ViewState, plan: PlanView, belief: BeliefPane, *, live: bool
    ) -> None:
        """Unless it is `live`, the plan is only ever looked at, and its marks do not lapse."""
        super().__init__(plan)
        self._view_state, self._plan, self._belief, self._live = view_state, plan, belief, live
        self.in_past = False
        self._latest: TurnRecord | None = None
        self._marks_lapse = QDeadlineTimer(0)
        # Both lie over the plan, which would otherwise jump at each step.
        self._border, self.banner = QFrame(plan), QFrame(plan)
        self._border.setObjectName("past_border")
        self._border.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.banner.setObjectName("past")
        self.banner.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.banner.setCursor(Qt.CursorShape.ArrowCursor)
        self._text, self._back = label(style="strong"), button()
        row = QHBoxLayout(self.banner)
        row.setContentsMargins(12, 4, 4, 4)
        row.addWidget(self._text, stretch=1)
        row.addWidget(self._back)
        self._text.setMinimumWidth(1)
        plan.installEventFilter(self)

        self._back.clicked.connect(self.return_to_now)
        belief.selected.connect(self._travel)
        view_state.answered.connect(self._show_answer)
        view_state.state_changed.connect(self._show_change)
        view_state.listener_changed.connect(self._show_change)
        view_state.clock_changed.connect(self._show_change)
        view_state.outlook_changed.connect(self._show_change)
        view_state.house_changed.connect(self._show_house)
        view_state.cleared.connect(self._forget)
        view_state.language.follow(self._reword)
        on_theme_change(self._place)
        self._show_present()

    def return_to_now(self) -> None:
        if self.in_past:
            self._belief.select_latest()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        elif self.in_past and self._live and isinstance(event, QPointerEvent) and _draws(event):
            self.return_to_now()
            return True  # it was aimed at the past state, so it must not act on the present
        return False

    def _travel(self) -> None:
        turn, plan = self._belief.shown, self._plan
        if self._belief.shows_latest or turn is None:
            if self.in_past:
                self._show_present()
            return
        if not self.in_past:
            self._marks_lapse = QDeadlineTimer(max(plan.lapse.remainingTime(), 0))
        self._enter(turn.house, past=True)
        plan.show_silent(None)
        plan.show_pending(frozenset())
        plan.show_time(turn.record.at)
        plan.show_listener(turn.listener)
        plan.show_record(turn.record, past=True)
        plan.pin_strokes(turn.record.strokes)
        self.moved.emit()

    def _show_present(self) -> None:
        view_state, plan = self._view_state, self._plan
        self._enter(view_state.house, past=False)
        plan.pin_strokes(())
        if self._latest and not self._live:
            self._show_answer(replace(self._latest, state=view_state.state))
        elif self._latest and not self._marks_lapse.hasExpired():
            plan.show_record(replace(self._latest, state=view_state.state))
            plan.lapse.start(self._marks_lapse.remainingTime())
        else:
            plan.show_state(view_state.state)
        self._show_change()
        self.moved.emit()

    def _enter(self, house: House, *, past: bool) -> None:
        self.in_past = past
        if self._plan.house is not house:
            self._plan.show_house(house)
        self._plan.set_read_only(past or not self._live)
        self._border.setVisible(past)
        self.banner.setVisible(past)
        self._reword(self._view_state.language.words)

    def _show_answer(self, record: TurnRecord) -> None:
        self._latest = record
        self._plan.show_record(record, past=not self._live)
        self._plan.pin_strokes(() if self._live else record.strokes)

    def _show_change(self) -> None:
        if not self.in_past:
            if self._plan.listener != self._view_state.listener:
                self._plan.show_listener(self._view_state.listener)
            self._plan.show_time(self._view_state.time.now)
            self._plan.show_pending(self._view_state.outlook.devices)
            self._plan.show_silent(self._view_state.unresponsive)
            if self._plan.state is not self._view_state.state:
                self._plan.show_state(self._view_state.state, keep_marks=True)

    def _show_house(self) -> None:
        self._latest = None  # its marks may be on devices that have gone
        if not self.in_past:
            self._show_present()

    def _forget(self) -> None:
        self._latest = None
        self._show_present()

    def _reword(self, words: Words) -> None:
        self._back.setText(words.say("back_to_now"))
        if turn := self._belief.shown:
            time = f"{turn.record.at:%H:%M:%S}"
            self._text.setText(words.say("past", number=turn.number, time=time))
        self._place()

    def _place(self) -> None:
        room = self._plan.rect().adjusted(0, 0, 0, -scaled(FOOTER_PIXELS))
        self._border.setGeometry(room)
        size = self.banner.sizeHint()
        width = min(size.width(), room.width() - 2 * _INSET)
        self.banner.setGeometry((room.width() - width) // 2, _INSET, width, size.height())


def _draws(event: QPointerEvent) -> bool:
    if isinstance(event, QSinglePointEvent):
        return event.isBeginEvent() and event.button() == Qt.MouseButton.LeftButton
    return event.type() == QEvent.Type.TouchBegin
