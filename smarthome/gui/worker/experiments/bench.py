"""The worker's half of the bench. All that it runs is a copy, so the house is never touched."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from smarthome.dialog.checkpoint import Checkpoint
from smarthome.gui.worker import bench_messages as messages
from smarthome.gui.worker.faults import cause_of
from smarthome.messages import TurnRecord
from smarthome.simulation.bench.knobs import read_knobs
from smarthome.simulation.bench.replay import replay
from smarthome.simulation.bench.scores import Standing

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

_MOST_TURNS = 200
_SLICE_SECONDS = 0.05


class Bench:
    def __init__(self, report: Callable[[messages.BenchReport], None]) -> None:
        self._report = report
        self._turns: deque[Checkpoint | None] = deque(maxlen=_MOST_TURNS)
        self._trial: Iterator[Standing] | None = None
        self._shows_knobs = False

    def note_turn(self, assistant: "Assistant", record: TurnRecord) -> None:
        """Once for each turn that the window is told of."""
        self._turns.append(assistant.checkpoint if record.deliberations else None)

    def forget_turns(self) -> None:
        self._turns.clear()

    def refresh_knobs(self, assistant: "Assistant") -> None:
        """Raises FileError."""
        if self._shows_knobs:
            knobs = read_knobs(assistant.ontology, assistant.house, assistant.parameters)
            self._report(messages.Knobs(knobs))

    def handle(self, request: messages.BenchRequest, assistant: "Assistant", manager: str) -> None:
        match request:
            case messages.ListKnobs():
                self._shows_knobs = True
                self.refresh_knobs(assistant)
            case messages.Replay(numbers):
                try:
                    turns = replay(self._turns, manager, assistant.ontology, numbers)
                except Exception as error:
                    self._report(messages.ReplayResults(cause=cause_of(error)))
                else:
                    self._report(messages.ReplayResults(turns))
            case _:
                try:
                    progress = self._advance(request, assistant)
                except Exception as error:
                    progress = messages.TrialProgress(cause=cause_of(error))
                if progress.over:
                    self._trial = None
                self._report(progress)

    def _advance(
        self, request: messages.StartTrial | messages.ContinueTrial, assistant: "Assistant"
    ) -> messages.TrialProgress:
        if isinstance(request, messages.StartTrial):
            from smarthome.simulation.bench.trial import run_trial  # not at every launch

            self._trial = run_trial(assistant, request.plan, request.numbers)
        elif request.stop:
            return messages.TrialProgress()
        until, standing = time.monotonic() + _SLICE_SECONDS, None
        for standing in self._trial or ():
            if time.monotonic() >= until:
                return messages.TrialProgress(standing, over=False)
        return messages.TrialProgress(standing)
