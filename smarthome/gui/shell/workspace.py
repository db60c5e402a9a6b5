"""Lays out the views of one `ViewState`: the plan, conversation, agenda and belief."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSplitter, QVBoxLayout, QWidget

from smarthome.gui.agenda.pane import AgendaPane
from smarthome.gui.belief import BeliefPane
from smarthome.gui.belief.time_travel import TimeTravel
from smarthome.gui.conversation.transcript import TranscriptView
from smarthome.gui.demo.side_by_side import SideBySide
from smarthome.gui.notices import NoticeBoard
from smarthome.gui.plan.view import PlanView
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.settings import PaneSizes

_WIDE_HOUSE = 1.6
"""From this ratio of width to depth, the conversation lies under the plan and not beside it."""
_GAP = 10
_AGENDA_PERCENT, _ROW_PERCENT, _AGENDA_ROWS, _BESIDE_PERCENT = 20, 8, 3, 35


class Workspace(QWidget):
    def __init__(
        self,
        view_state: ViewState,
        bars: Sequence[QWidget],
        notices: NoticeBoard,
        panes: PaneSizes,
        *,
        live: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`bars` go under the plan. `panes` holds the sizes that the user has dragged."""
        super().__init__()
        self.view_state, self.panes = view_state, panes
        self.plan = PlanView(view_state.house, view_state.language.words, clock)
        self.conversation = TranscriptView(view_state, live=live)
        self.belief = BeliefPane(view_state)
        self.time_travel = TimeTravel(view_state, self.plan, self.belief, live=live)
        self.side_by_side = SideBySide(view_state, self.plan, self.belief)
        self.agenda = AgendaPane(view_state, live=live)
        talk = QWidget()
        self._talk = QBoxLayout(QBoxLayout.Direction.TopToBottom, talk)
        self._talk.setContentsMargins(0, 0, 0, 0)
        self._talk.setSpacing(_GAP)
        self._talk.addWidget(self.conversation)
        self._talk.addWidget(self.agenda)
        self._inner = _split(self.side_by_side, talk)
        left, right = _column(self._inner, *bars), _column(self.belief, notices)
        # Notices come and go; anywhere on the left they would move the plan under the pen.
        self._outer = _split(left, right)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._outer)

        self.time_travel.moved.connect(self.side_by_side.refresh)
        self.time_travel.moved.connect(self._mark_turn)
        self.conversation.opened.connect(self.belief.select)
        self.side_by_side.toggled.connect(self._arrange)
        view_state.house_changed.connect(self._arrange)
        view_state.outlook_changed.connect(self._share_with_agenda)
        view_state.language.changed.connect(self.plan.reword)
        view_state.language.changed.connect(notices.reword)
        for splitter in (self._inner, self._outer):
            splitter.splitterMoved.connect(self._note_sizes)

    def settle(self) -> None:
        """Finish all painting and movement, as before a screenshot."""
        for plan in filter(None, (self.plan, self.side_by_side.baseline_plan)):
            plan.settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _stacked(self) -> bool:
        return self.side_by_side.baseline_plan is not None or self.plan.aspect >= _WIDE_HOUSE

    def _arrange(self) -> None:
        panes, width, height = self.panes, self.width(), self.height()
        belief = panes.belief_width or max(430, width // 4)
        self._outer.setSizes([width - _GAP - belief, belief])
        if self._stacked:
            usual = height // (5 if self.side_by_side.baseline_plan else 4)
            size, whole = panes.conversation_height or usual, self._inner.height()
        else:
            size, whole = panes.conversation_width or max(250, width // 6), width - _GAP - belief
        self._inner.setOrientation(
            Qt.Orientation.Vertical if self._stacked else Qt.Orientation.Horizontal
        )
        self._inner.setSizes([max(1, whole - _GAP - size), size])
        self._share_with_agenda()

    def _share_with_agenda(self) -> None:
        """The agenda grows with its first few items, at the conversation's cost alone."""
        directions = QBoxLayout.Direction
        self._talk.setDirection(directions.LeftToRight if self._stacked else directions.TopToBottom)
        outlook = self.view_state.outlook
        listed = min(outlook.count + len(outlook.habits), _AGENDA_ROWS)
        share = _AGENDA_PERCENT + listed * _ROW_PERCENT if not self._stacked else _BESIDE_PERCENT
        self._talk.setStretch(0, 100 - share)
        self._talk.setStretch(1, share)

    def _mark_turn(self) -> None:
        self.conversation.mark_turn(self.belief.turn if self.time_travel.in_past else None)

    def _note_sizes(self) -> None:
        if self.sender() is self._outer:
            side, splitter = "belief_width", self._outer
        else:
            side = "conversation_height" if self._stacked else "conversation_width"
            splitter = self._inner
        self.panes = self.panes.model_copy(update={side: splitter.sizes()[1]})


def _column(first: QWidget, *rest: QWidget) -> QWidget:
    """The first takes the space that the rest leave."""
    widget = QWidget()
    column = QVBoxLayout(widget)
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(first, stretch=1)
    for other in rest:
        column.addWidget(other)
    return widget


def _split(first: QWidget, second: QWidget) -> QSplitter:
    splitter = QSplitter()
    splitter.setHandleWidth(_GAP)
    splitter.addWidget(first)
    splitter.addWidget(second)
    splitter.setChildrenCollapsible(False)
    splitter.setStretchFactor(0, 1)
    return splitter
