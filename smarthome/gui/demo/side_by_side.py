"""The plan, and beside it the baseline's copy of the house while the two are compared."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from smarthome.gui.belief import BeliefPane
from smarthome.gui.belief.history import MAX_TURNS
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.view import PlanView
from smarthome.gui.session.view_state import Story
from smarthome.gui.theme import on_theme_change
from smarthome.gui.widgets.plain_text import label
from smarthome.gui.worker import ipc

_LONGEST_REPLY = 110
_GAP = 28


class Scoreboard(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._name = name
        self.title, self.score = label(style="strong"), label(style="score")
        self.reply = label(style="muted", wrap=True)
        self.reply.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 12, 6)
        layout.setSpacing(2)
        for line in (self.title, self.score, self.reply):
            line.setMinimumWidth(1)
            layout.addWidget(line)
        on_theme_change(self._keep_room)

    def show_side(self, side: ipc.Side, words: Words) -> None:
        self.title.setText(words.say(self._name))
        self.score.setText(words.say("side_score", wrong=side.wrong, questions=side.questions))
        reply = side.record.response.reply if side.record else ""
        if len(reply) > _LONGEST_REPLY:
            reply = f"{reply[:_LONGEST_REPLY]}…"
        key = "side_erred" if side.erred else "side_waiting" if side.waiting else ""
        self.reply.setText(words.say(key, reply=reply) if key else reply)
        self.reply.setObjectName("warning" if side.erred else "muted")
        self.style().polish(self.reply)
        self._keep_room()

    def _keep_room(self) -> None:
        """Always two lines, or a long reply would move the plan under the pen."""
        self.reply.setFixedHeight(2 * self.reply.fontMetrics().lineSpacing() + 2)


class Sides(QWidget):
    toggled = Signal()

    def __init__(self, story: Story, plan: PlanView, belief: BeliefPane) -> None:
        super().__init__()
        self._story, self._belief = story, belief
        self.boards = Scoreboard("side_ours"), Scoreboard("side_baseline")
        self.rival: PlanView | None = None
        self._by_turn: dict[int, tuple[ipc.Side, ...]] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(0)
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(plan, 1, 0)
        for column, board in enumerate(self.boards):
            self._grid.addWidget(board, 0, column)
            board.hide()
        story.compared.connect(self._take)
        story.listener_changed.connect(self.refresh)
        story.housed.connect(self._forget)
        story.cleared.connect(self._forget)
        story.language.changed.connect(self._reword)

    def refresh(self) -> None:
        """Show both sides as they were after the turn that is on show."""
        if not (self.rival and self._by_turn):
            return
        story, belief = self._story, self._belief
        earlier = [turn for turn in self._by_turn if turn <= belief.turn]
        sides = self._by_turn[max(earlier, default=min(self._by_turn))]
        for board, side in zip(self.boards, sides, strict=True):
            board.show_side(side, story.language.words)
        if self.rival.house is not story.house:
            self.rival.show_house(story.house)
        self.rival.show_listener(story.listener)
        if record := sides[1].record:
            self.rival.show_record(record, past=True)
        else:
            self.rival.show_state(sides[1].state)

    def _take(self, sides: tuple[ipc.Side, ...]) -> None:
        if bool(sides) != bool(self.rival):
            self._toggle()
        if sides:
            count = self._belief.count
            kept = {turn: own for turn, own in self._by_turn.items() if turn > count - MAX_TURNS}
            self._by_turn = kept | {count: sides}
            self.refresh()

    def _toggle(self) -> None:
        self._by_turn = {}
        if self.rival:
            self.rival.hide()
            self.rival.deleteLater()
            self.rival = None
        else:
            self.rival = PlanView(self._story.house, self._story.language.words)
            self.rival.set_read_only(True)
            self._grid.addWidget(self.rival, 1, 1)
        self._grid.setHorizontalSpacing(_GAP if self.rival else 0)
        self._grid.setColumnStretch(1, int(self.rival is not None))
        for board in self.boards:
            board.setVisible(self.rival is not None)
        self.toggled.emit()

    def _forget(self) -> None:
        """Earlier turns are of another conversation or another house."""
        self._by_turn = {0: self._by_turn[max(self._by_turn)]} if self._by_turn else {}
        self.refresh()

    def _reword(self, words: Words) -> None:
        if self.rival:
            self.rival.reword(words)
            self.refresh()
