"""Lays out the views of one story: the plan, the conversation and the belief pane."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from smarthome.gui.belief import BeliefPane
from smarthome.gui.belief.time_travel import TimeTravel
from smarthome.gui.conversation.transcript import Conversation
from smarthome.gui.demo.side_by_side import Sides
from smarthome.gui.plan.view import PlanView
from smarthome.gui.session.view_state import Story
from smarthome.gui.shell.notices import NoticeBoard
from smarthome.gui.shell.settings import Panes

_WIDE_HOUSE = 1.6
"""From this ratio of width to depth, the conversation lies under the plan and not beside it."""
_GAP = 10


class Stage(QWidget):
    def __init__(
        self,
        story: Story,
        bars: Sequence[QWidget],
        notices: NoticeBoard,
        panes: Panes,
        *,
        live: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`bars` go under the plan. `panes` holds the sizes that the user has dragged."""
        super().__init__()
        self.story, self.panes = story, panes
        self.plan = PlanView(story.house, story.language.words, clock)
        self.conversation = Conversation(story, suggests=live)
        self.belief = BeliefPane(story)
        self.past = TimeTravel(story, self.plan, self.belief, live=live)
        self.sides = Sides(story, self.plan, self.belief)
        self._inner = _split(self.sides, self.conversation)
        left, right = _column(self._inner, *bars), _column(self.belief, notices)
        # Notices come and go; anywhere on the left they would move the plan under the pen.
        self._outer = _split(left, right)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._outer)

        self.past.moved.connect(self.sides.refresh)
        self.sides.toggled.connect(self._arrange)
        story.housed.connect(self._arrange)
        story.language.changed.connect(self.plan.reword)
        story.language.changed.connect(notices.reword)
        for splitter in (self._inner, self._outer):
            splitter.splitterMoved.connect(self._note_sizes)

    def settle(self) -> None:
        """Finish all painting and movement, as before a screenshot."""
        for plan in filter(None, (self.plan, self.sides.rival)):
            plan.settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _stacked(self) -> bool:
        return self.sides.rival is not None or self.plan.aspect >= _WIDE_HOUSE

    def _arrange(self) -> None:
        panes, width, height = self.panes, self.width(), self.height()
        belief = panes.belief_width or max(430, width // 4)
        self._outer.setSizes([width - _GAP - belief, belief])
        if self._stacked:
            usual = height // (5 if self.sides.rival else 4)
            size, whole = panes.conversation_height or usual, self._inner.height()
        else:
            size, whole = panes.conversation_width or max(250, width // 6), width - _GAP - belief
        self._inner.setOrientation(
            Qt.Orientation.Vertical if self._stacked else Qt.Orientation.Horizontal
        )
        self._inner.setSizes([max(1, whole - _GAP - size), size])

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
