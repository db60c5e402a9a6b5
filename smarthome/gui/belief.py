"""The debug pane: what was heard, what is believed, and what each action was worth."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabBar, QTreeWidgetItem, QVBoxLayout

from smarthome.gui.session import Session
from smarthome.gui.table import Table
from smarthome.gui.text import label, tr
from smarthome.messages import CandidateView, Deliberation, PartitionView, Transcript, TurnRecord

_FOLDED_BELOW = 0.01
_UNLISTED_FROM = 0.0005


def probability(p: float) -> str:
    return "<.001" if 0 < p < 0.0005 else f"{p:.3f}"


class BeliefPane(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._deliberations: Sequence[Deliberation] = ()
        self.clauses = QTabBar(drawBase=False, expanding=False)
        self.clauses.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heard = Table(tr("Heard"), tr("p"))
        self.tree = Table(tr("Partition, by its rule"), tr("prior"), tr("belief"), widths=(46,))
        self.tree.setRootIsDecorated(True)
        self.hypotheses = Table(tr("Hypothesis: goal, grounding, user act"), tr("belief"))
        self.hypotheses.setItemsExpandable(False)
        self.hypotheses.setIndentation(0)
        self.candidates = Table(tr("Candidate action"), tr("reward"))
        self._idle = label(
            tr(
                "The system keeps a probability for everything that you might want.\n\n"
                "Say something, and this pane shows what it heard, how your words split the "
                "possible goals into partitions, and why it chose to act or to ask."
            ),
            "muted",
            wrap=True,
        )
        self._lay_out()
        self.clear()
        self.tree.expanded.connect(self.tree.fit)
        self.clauses.currentChanged.connect(self._show_clause)
        session.answered.connect(self.show_record)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(label(tr("BELIEF"), "heading"), stretch=1)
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
            self.clauses.setCurrentIndex(self.clauses.addTab(tr("Clause {}").format(number)))
        self._deliberations = deliberations
        self.clauses.setVisible(len(deliberations) > 1)
        self._idle.setVisible(not deliberations)
        for table in (self.tree, self.hypotheses, self.candidates):
            table.setVisible(bool(deliberations))
        self._show_clause(self.clauses.currentIndex())

    def _show_heard(self, heard: Sequence[Transcript]) -> None:
        self.heard.clear()
        for transcript in heard:
            self.heard.add((transcript.text, probability(transcript.p)), transcript.p)
        if heard and (rest := 1 - sum(transcript.p for transcript in heard)) >= _UNLISTED_FROM:
            _italicise(self.heard.add((tr("something else"), probability(rest)), rest))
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
            self.hypotheses.annotate(row, f"{h.grounding} · {h.user_act}")
        self._show_candidates(deliberation.candidates)
        for table in (self.tree, self.hypotheses, self.candidates):
            table.fit()

    def _add_partition(self, node: PartitionView, parent: QTreeWidgetItem | None) -> None:
        words = _partition_words(node)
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
            words = ": ".join(filter(None, (candidate.act, candidate.about)))
            share = (candidate.reward - min(rewards)) / ((max(rewards) - min(rewards)) or 1)
            row = self.candidates.add((words, f"{candidate.reward:+.2f}"), share)
            if not rank:
                font = row.font(0)
                font.setBold(True)
                row.setFont(0, font)


def _partition_words(node: PartitionView) -> str:
    """A rule usually ends in the label, and the pane is too narrow to say it twice."""
    rule = node.rule.replace("->", "→", 1)
    if rule.endswith(node.label):
        return rule
    return f"{node.label} ({rule})" if rule else node.label


def _italicise(row: QTreeWidgetItem) -> None:
    font = row.font(0)
    font.setItalic(True)
    row.setFont(0, font)
