"""The sliders' numbers, and what the worker says they would have decided."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from smarthome.gui.belief import BeliefPane
from smarthome.gui.session.session import Session
from smarthome.gui.worker import bench_messages as messages
from smarthome.gui.worker import ipc
from smarthome.simulation.bench.knobs import Knob, Numbers, moved
from smarthome.simulation.bench.replayed import Replayed


class WhatIf(QObject):
    knobs_changed = Signal()
    changed = Signal()

    def __init__(self, session: Session, pane: BeliefPane) -> None:
        super().__init__(pane)
        self._session, self._pane = session, pane
        self.knobs: tuple[Knob, ...] = ()
        self.numbers: Numbers = {}
        """Those that differ from the ontology's."""
        self.replayed: Mapping[int, Replayed] = {}
        """By the number of the turn."""
        self.fault = ""
        self._wanted = self._awaited = self._stale = self._restarted = False
        session.link.reported.connect(self._on_report)
        session.cleared.connect(self._replay)

    def begin(self) -> None:
        """Nothing is asked of the worker until somebody looks."""
        self._wanted = True
        if not self.knobs:
            self._session.link.send(messages.ListKnobs())

    def value(self, knob: Knob) -> float:
        return self.numbers.get(knob.key, knob.value)

    def set(self, key: str, value: float) -> None:
        self.numbers = moved(self.knobs, self.numbers, key, value)
        self._replay()

    def reset(self) -> None:
        self.numbers = {}
        self._replay()

    def _replay(self) -> None:
        """One at a time: a drag makes many moves, of which only the last matters."""
        if not (self.numbers and self._pane.count):
            self._show(messages.ReplayResults())
        elif self._awaited:
            self._stale = True
        elif self._session.models.running:
            self._awaited, self._stale = True, False
            self._session.link.send(messages.Replay(self.numbers))
        self.changed.emit()

    def _show(self, results: messages.ReplayResults) -> None:
        first = self._pane.count - len(results.turns) + 1
        turns = enumerate(results.turns if self.numbers else (), first)
        self.replayed = {number: turn for number, turn in turns if turn and number > 0}
        self.fault = results.cause
        self._pane.mark(self.replayed)

    def _on_report(self, report: ipc.Report) -> None:
        match report:
            case messages.Knobs(knobs) if knobs != self.knobs:
                self.numbers = _still_valid(self.numbers, self.knobs, knobs)
                self.knobs = knobs
                self.knobs_changed.emit()
                self._replay()
            case messages.ReplayResults():
                self._awaited = False
                self._show(report)
                self.changed.emit()
                if self._stale:
                    self._replay()
            case ipc.Answered() | ipc.HouseLoaded() if self.numbers:
                self._replay()
            case ipc.Ready() if self._wanted and self._restarted:
                self._restarted = False
                self._session.link.send(messages.ListKnobs())
            case ipc.Died():
                self._awaited, self._restarted = False, True


def _still_valid(numbers: Numbers, old: tuple[Knob, ...], new: tuple[Knob, ...]) -> Numbers:
    """Where the ontology has been edited it wins, and so for all that must sum to 1 with that."""
    edited = {*old} ^ {*new}
    groups = {knob.group for knob in edited if knob.shares}
    kept = {knob.key for knob in new if knob not in edited and knob.group not in groups}
    return {key: number for key, number in numbers.items() if key in kept}
