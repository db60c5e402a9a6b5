"""One button runs two managers on many noisy dialogs, and the chart follows them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from smarthome.conversations.explain.intervals import Estimate, intervals
from smarthome.conversations.explain.rows import Row, Section, probability
from smarthome.gui.belief import BeliefPane
from smarthome.gui.i18n.words import Words
from smarthome.gui.session.session import Session
from smarthome.gui.shell.bench.what_if import WhatIf
from smarthome.gui.shell.experiment_controls import USUAL_NOISE, ExperimentControls, ManagerChoice
from smarthome.gui.widgets.plain_text import button, label
from smarthome.gui.widgets.table import Table
from smarthome.gui.worker import bench_messages as messages
from smarthome.gui.worker import ipc
from smarthome.simulation.bench.scores import Interval, Standing

_SIGNIFICANT = 0.05


class TrialPage(QWidget):
    def __init__(
        self, session: Session, pane: BeliefPane, experiments: ExperimentControls, what_if: WhatIf
    ) -> None:
        super().__init__()
        self._session, self._pane = session, pane
        self._experiments, self._what_if = experiments, what_if
        self.dialogs = 500
        self.standing: Standing | None = None
        self.running = self._stopping = self._with_sliders = False
        self._fault = self._house = ""
        self.choices = [ManagerChoice(experiments, session.language, side) for side in (0, 1)]
        self.run, self.table = button(style="primary"), Table()
        self.progress, self._count = QProgressBar(textVisible=False), label(style="muted")
        row = QHBoxLayout()
        row.setSpacing(10)
        for widget in (self.run, self.progress, self._count):
            row.addWidget(widget, stretch=int(widget is self.progress))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for choice in self.choices:
            layout.addWidget(choice)
        layout.addLayout(row)
        layout.addWidget(self.table, stretch=1)
        self.run.clicked.connect(self._start_or_stop)
        session.link.reported.connect(self._on_report)
        for signal in (session.language.changed, experiments.changed, pane.refreshed):
            signal.connect(self._refresh)
        self._refresh()

    def _plan(self) -> Standing:
        tuning = self._experiments.tuning
        noise = tuning.noise if self._experiments.noise_bar_shown else USUAL_NOISE
        return Standing(tuning.managers, noise, self.dialogs)

    def _start_or_stop(self) -> None:
        if self.running:
            self._stopping = True
        elif self._session.models.require():
            self.standing, self.running, self._stopping = self._plan(), True, False
            self._fault, self._house = "", self._session.house.name
            self._with_sliders = bool(self._what_if.numbers)
            self._session.link.send(messages.StartTrial(self.standing, self._what_if.numbers))
        self._refresh()

    def _on_report(self, report: ipc.Report) -> None:
        if isinstance(report, ipc.Died) and self.running:
            report = messages.TrialProgress(cause=report.cause)
        if isinstance(report, messages.TrialProgress):
            before, self.standing = self.standing, report.standing or self.standing
            self.running, self._fault = not report.over, report.cause
            if self.running:
                self._session.link.send(messages.ContinueTrial(stop=self._stopping))
            if report.over or self.standing != before:
                self._refresh()

    def _refresh(self) -> None:
        words, standing = self._session.language.words, self.standing or self._plan()
        self.run.setText(
            words.say("trial.stop" if self.running else "trial.run", count=self.dialogs)
        )
        self.progress.setRange(0, standing.total)
        self.progress.setValue(standing.done)
        self.progress.setAccessibleName(words.say("belief.page_trial"))
        self._count.setText(f"{standing.done} / {standing.total}")
        self.table.setAccessibleName(words.say("belief.page_trial"))
        if self._fault:
            sections = [Section(words.say("trial.failed"), "", (), self._fault)]
        elif standing.scores:
            sections = [*_results(standing, words), self._terms(standing, self._house, words)]
        else:
            coming = standing if self.running else self._plan()
            sections = [self._terms(coming, self._session.house.name, words)]
        self.table.show_sections(sections, self._pane.zoom, keep_place=True)

    def _terms(self, standing: Standing, house: str, words: Words) -> Section:
        hint = words.say("trial.hint", house=house, percent=round(100 * standing.noise))
        begun = self.running or standing.scores
        if self._with_sliders if begun else self._what_if.numbers:
            hint += f" {words.say('trial.with_sliders')}"
        return Section(words.say("trial.title"), "", (), hint)


def _results(standing: Standing, words: Words) -> list[Section]:
    names = [words.say(f"manager.{manager}") for manager in standing.managers]
    scores, share, (left, right) = standing.scores, "{:.1%}".format, standing.only

    def charted(key: str, found: Sequence[Interval], spell: Callable[[float], str]) -> Section:
        pairs = zip(names, found, strict=True)
        estimates = [Estimate(name, i.mean, max(i.low, 0), i.high) for name, i in pairs]
        told = "; ".join(f"{estimate.name}: {estimate.figures(spell)}" for estimate in estimates)
        figure = Row(told, figure=partial(intervals, estimates, spell))
        return Section(words.say(key), words.say("trial.interval"), (figure,))

    safer = names[left > right] if standing.chance < _SIGNIFICANT else ""
    paired = words.say("trial.paired", left=left, right=right, p=probability(standing.chance))
    return [
        charted("trial.wrong", [score.wrong for score in scores], share),
        charted("trial.questions", [score.questions for score in scores], "{:.2f}".format),
        charted("trial.met", [score.met for score in scores], share),
        Section(words.say("trial.safer" if safer else "trial.level", name=safer), "", (), paired),
    ]
