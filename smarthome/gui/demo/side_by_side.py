"""The plan, and beside it another manager's copy of the house while the two are compared."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from smarthome.gui.belief import BeliefPane
from smarthome.gui.belief.history import MAX_TURNS
from smarthome.gui.demo.differences import DifferenceMarks, differing
from smarthome.gui.i18n.words import Words
from smarthome.gui.plan.view import PlanView
from smarthome.gui.session.view_state import ViewState
from smarthome.gui.theme import on_theme_change
from smarthome.gui.widgets.plain_text import label, tooltip
from smarthome.gui.worker import ipc
from smarthome.house.catalog import POWER, State
from smarthome.messages import Settings

_LONGEST_REPLY = 110
_GAP = 28


class Scoreboard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.choice: QWidget | None = None
        self.title, self.score = label(style="strong"), label(style="score")
        self.reply = label(style="muted", wrap=True)
        self.reply.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 12, 6)
        layout.setSpacing(2)
        for line in (self.title, self.score, self.reply):
            line.setMinimumWidth(1)
            layout.addWidget(line)
        on_theme_change(self._keep_room)

    def let_choose(self, choice: QWidget) -> None:
        """It takes the title's place."""
        self.choice = choice
        choice.setStyleSheet("QComboBox { padding: 3px 0 3px 8px; font-weight: 600; }")
        self.title.hide()
        self._column.insertWidget(0, choice)

    def show_side(self, side: ipc.Side, words: Words) -> None:
        self.title.setText(words.say(f"manager.{side.manager}"))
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


class SideBySide(QWidget):
    toggled = Signal()

    def __init__(self, view_state: ViewState, plan: PlanView, belief: BeliefPane) -> None:
        super().__init__()
        self._view_state, self._belief = view_state, belief
        self.boards = Scoreboard(), Scoreboard()
        self.marks = [DifferenceMarks(plan)]
        self.differences = label()
        self.differences.setMinimumWidth(1)
        self.differences.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.differences.hide()
        self.baseline_plan: PlanView | None = None
        self._by_turn: dict[int, tuple[ipc.Side, ...]] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(0)
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(plan, 1, 0)
        self._grid.addWidget(self.differences, 2, 0, 1, 2)
        for column, board in enumerate(self.boards):
            self._grid.addWidget(board, 0, column)
            board.hide()
        view_state.compared.connect(self._take)
        view_state.listener_changed.connect(self.refresh)
        view_state.house_changed.connect(self._forget)
        view_state.cleared.connect(self._forget)
        view_state.language.changed.connect(self._reword)

    def refresh(self) -> None:
        """Show both sides as they were after the turn that is on show."""
        if not (self.baseline_plan and self._by_turn):
            return
        view_state, belief = self._view_state, self._belief
        earlier = [turn for turn in self._by_turn if turn <= belief.turn]
        sides = self._by_turn[max(earlier, default=min(self._by_turn))]
        for board, side in zip(self.boards, sides, strict=True):
            board.show_side(side, view_state.language.words)
        if self.baseline_plan.house is not view_state.house:
            self.baseline_plan.show_house(view_state.house)
        self.baseline_plan.show_listener(view_state.listener)
        self.baseline_plan.show_time(view_state.time.now)
        if record := sides[1].record:
            self.baseline_plan.show_record(replace(record, state=sides[1].state), past=True)
        else:
            self.baseline_plan.show_state(sides[1].state)
        self._show_differences(sides[0].state, sides[1].state)

    def _show_differences(self, left: Settings, right: Settings) -> None:
        house, words = self._view_state.house, self._belief.words
        devices = differing(left, right).intersection(house.devices)
        for marks in self.marks:
            marks.show_devices(devices)
        plan_words = self._view_state.language.words

        def caption(name: str, value: State) -> str:
            """The plan has none for what its icon shows."""
            shown = words.say("side.on") if name == POWER else plan_words.switch(name, bool(value))
            return plan_words.caption(name, value) or shown

        lines = [
            f"{words.devices(house, [device.id])}: "
            + " ≠ ".join(caption(name, side[device.id][key]) for side in (left, right))
            for device in house.in_order(devices)
            for name, key in device.keys.items()
            if left[device.id].get(key) != right[device.id].get(key)
        ]
        what = lines[0] if len(lines) == 1 else words.devices(house, devices)
        self.differences.setText(words.say("side.differ" if lines else "side.alike", what=what))
        self.differences.setToolTip(tooltip("\n".join(lines)) if lines else "")
        self.differences.setObjectName("warning" if lines else "muted")
        self.style().polish(self.differences)

    def _take(self, sides: tuple[ipc.Side, ...]) -> None:
        if bool(sides) != bool(self.baseline_plan):
            self._toggle()
        if sides:
            count = self._belief.count
            kept = {turn: pair for turn, pair in self._by_turn.items() if turn > count - MAX_TURNS}
            self._by_turn = kept | {count: sides}
            self.refresh()

    def _toggle(self) -> None:
        self._by_turn = {}
        if self.baseline_plan:
            self.baseline_plan.hide()
            self.baseline_plan.deleteLater()
            self.baseline_plan = None
            self.marks.pop()
            self.marks[0].show_devices(frozenset())
        else:
            self.baseline_plan = PlanView(self._view_state.house, self._view_state.language.words)
            self.baseline_plan.set_read_only(True)
            self.marks.append(DifferenceMarks(self.baseline_plan))
            self._grid.addWidget(self.baseline_plan, 1, 1)
        self._grid.setHorizontalSpacing(_GAP if self.baseline_plan else 0)
        self._grid.setColumnStretch(1, int(self.baseline_plan is not None))
        for part in (*self.boards, self.differences):
            part.setVisible(self.baseline_plan is not None)
        self.toggled.emit()

    def _forget(self) -> None:
        """Earlier turns are of another conversation or another house."""
        self._by_turn = {0: self._by_turn[max(self._by_turn)]} if self._by_turn else {}
        self.refresh()

    def _reword(self, words: Words) -> None:
        if self.baseline_plan:
            self.baseline_plan.reword(words)
            self.refresh()
