"""The debug pane: what was heard, what is believed, and what each action was worth."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabBar, QTreeWidgetItem, QVBoxLayout

from smarthome.gui.session import Session
from smarthome.gui.table import Table
from smarthome.gui.text import label
from smarthome.gui.words import Words
from smarthome.messages import (
    CandidateView,
    Deliberation,
    PartitionView,
    SystemAct,
    Transcript,
    TurnRecord,
)

_FOLDED_BELOW = 0.01
_UNLISTED_FROM = 0.0005


def probability(p: float) -> str:
    return "<.001" if 0 < p < 0.0005 else f"{p:.3f}"


class BeliefPane(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._words = session.language.words
        self._heard: Sequence[Transcript] = ()
        self._deliberations: Sequence[Deliberation] = ()
        self.clauses = QTabBar(drawBase=False, expanding=False)
        self.clauses.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heard, self.tree = Table(), Table(58)
        self.hypotheses, self.candidates = Table(), Table()
        self.tree.setRootIsDecorated(True)
        self.hypotheses.setItemsExpandable(False)
        self.hypotheses.setIndentation(0)
        self._heading, self._idle = label(style="heading"), label(style="muted", wrap=True)
        self._lay_out()
        self.tree.expanded.connect(self.tree.fit)
        self.clauses.currentChanged.connect(self._show_clause)
        session.answered.connect(self.show_record)
        session.language.follow(self._reword)

    def _reword(self, words: Words) -> None:
        self._words, say = words, words.say
        self._heading.setText(say("belief").upper())
        self._idle.setText(say("belief_idle"))
        self.heard.name_columns(say("heard_column"), say("p_column"))
        self.tree.name_columns(say("partition_column"), say("prior_column"), say("belief_column"))
        self.hypotheses.name_columns(say("hypothesis_column"), say("belief_column"))
        self.candidates.name_columns(say("candidate_column"), say("reward_column"))
        self._show(self._heard, self._deliberations)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self._heading, stretch=1)
        top.addWidget(self.clauses)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 10, 10, 10)
        layout.setSpacing(10)
        layout.addLayout(top)
        layout.addWidget(self.heard, stretch=2)
        layout.addWidget(self._idle)
        layout.addWidget(self.tree, stretch=8)
        layout.addWidget(self.hypotheses, stretch=2)
        layout.addWidget(self.candidates, stretch=2)
        layout.addStretch()

    def clear(self) -> None:
        self._show((), ())

    def show_record(self, record: TurnRecord) -> None:
        self._show(record.heard, record.deliberations)

    def _show(self, heard: Sequence[Transcript], deliberations: Sequence[Deliberation]) -> None:
        self._show_heard(heard)
        self._deliberations = ()  # the tabs signal while they are rebuilt
        while self.clauses.count():
            self.clauses.removeTab(0)
        for number in range(1, len(deliberations) + 1):
            tab = self.clauses.addTab(self._words.say("clause", number=number))
            self.clauses.setCurrentIndex(tab)
        self._deliberations = deliberations
        self.clauses.setVisible(len(deliberations) > 1)
        self._idle.setVisible(not deliberations)
        for table in (self.tree, self.hypotheses, self.candidates):
            table.setVisible(bool(deliberations))
        self._show_clause(self.clauses.currentIndex())

    def _show_heard(self, heard: Sequence[Transcript]) -> None:
        self._heard = heard
        self.heard.clear()
        for transcript in heard:
            self.heard.add((transcript.text, probability(transcript.p)), transcript.p)
        if heard and (rest := 1 - sum(transcript.p for transcript in heard)) >= _UNLISTED_FROM:
            _italicise(self.heard.add((self._words.say("unlisted"), probability(rest)), rest))
        self.heard.fit()
        self.heard.setVisible(bool(heard))

    def _show_clause(self, index: int) -> None:
        for table in (self.tree, self.hypotheses, self.candidates):
            table.clear()
        if not self._deliberations:
            return
        deliberation = self._deliberations[index]
        self._add_partition(deliberation.tree, None)
        for h in deliberation.hypotheses:
            row = self.hypotheses.add((h.goal, probability(h.p)), h.p)
            grounding = self._words.term("groundings", h.grounding)
            kind, bracket, content = h.user_act.partition("(")
            act = self._words.term("user_acts", kind) + bracket + content
            self.hypotheses.annotate(row, f"{grounding} · {act}")
        self._show_candidates(deliberation.candidates)
        for table in (self.tree, self.hypotheses, self.candidates):
            table.fit()

    def _add_partition(self, node: PartitionView, parent: QTreeWidgetItem | None) -> None:
        words = _partition_words(node, self._words)
        cells = (words, probability(node.prior), probability(node.p))
        row = self.tree.add(cells, node.p, parent, tip=f"{words}\n{node.goal}")
        if parent and not node.rule:
            _italicise(row)
        # Likeliest first, and the remainder closes each family.
        for child in sorted(node.children, key=lambda child: (not child.rule, -child.p)):
            self._add_partition(child, row)
        row.setExpanded(node.p >= _FOLDED_BELOW)

    def _show_candidates(self, candidates: Sequence[CandidateView]) -> None:
        rewards = [candidate.reward for candidate in candidates]
        for rank, candidate in enumerate(candidates):
            words = _candidate_words(candidate, self._words)
            share = (candidate.reward - min(rewards)) / ((max(rewards) - min(rewards)) or 1)
            row = self.candidates.add((words, f"{candidate.reward:+.2f}"), share)
            if not rank:
                font = row.font(0)
                font.setBold(True)
                row.setFont(0, font)


def _candidate_words(candidate: CandidateView, words: Words) -> str:
    about = words.slot(candidate.about) if candidate.act is SystemAct.REQUEST else candidate.about
    return ": ".join(filter(None, (words.term("system_acts", candidate.act), about)))


def _partition_words(node: PartitionView, words: Words) -> str:
    """A rule usually ends in the label, and the pane is too narrow to say it twice."""
    slot, arrow, value = node.rule.partition(" -> ")
    rule = f"{words.slot(slot)} → {value}" if arrow else node.rule
    if rule.endswith(node.label):
        return rule
    return f"{node.label} ({rule})" if rule else node.label


def _italicise(row: QTreeWidgetItem) -> None:
    font = row.font(0)
    font.setItalic(True)
    row.setFont(0, font)
