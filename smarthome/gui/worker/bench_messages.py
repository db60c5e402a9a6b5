"""What the window and the worker say to each other about the bench."""

from dataclasses import dataclass
from typing import TypeAlias

from smarthome.simulation.bench.knobs import Knob, Numbers
from smarthome.simulation.bench.replayed import Replayed
from smarthome.simulation.bench.scores import Standing


@dataclass(frozen=True)
class ListKnobs:
    """Gets `Knobs`, as does each later change of house or ontology."""


@dataclass(frozen=True)
class Replay:
    """Always gets one `ReplayResults`."""

    numbers: Numbers


@dataclass(frozen=True)
class StartTrial:
    """Gets a `TrialProgress`."""

    plan: Standing
    numbers: Numbers


@dataclass(frozen=True)
class ContinueTrial:
    """Gets a `TrialProgress`. A trial runs only while asked to, so turns never wait for long."""

    stop: bool = False


@dataclass(frozen=True)
class Knobs:
    knobs: tuple[Knob, ...]


@dataclass(frozen=True)
class ReplayResults:
    turns: tuple[Replayed | None, ...] = ()
    """For the turns that were last `Answered`, the latest last."""
    cause: str = ""
    """Why there are none."""


@dataclass(frozen=True)
class TrialProgress:
    standing: Standing | None = None
    over: bool = True
    cause: str = ""


BenchRequest: TypeAlias = ListKnobs | Replay | StartTrial | ContinueTrial
BenchReport: TypeAlias = Knobs | ReplayResults | TrialProgress
