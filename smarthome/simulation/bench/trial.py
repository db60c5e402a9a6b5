"""Two managers meet the same simulated users through the same noise, a turn at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from smarthome.assistant import Assistant
from smarthome.dialog.parameters import load_parameters
from smarthome.dialog.policy.strategy import Strategy
from smarthome.simulation.bench.knobs import Numbers
from smarthome.simulation.bench.managers import load_manager
from smarthome.simulation.bench.scores import Played, Score, Standing
from smarthome.simulation.bench.variant import tried
from smarthome.simulation.dialogs import RememberingAssistant, Simulation


class _Copy(RememberingAssistant):
    """In a simulated house with no memory, whose clock stands still."""

    def __init__(self, model: Assistant) -> None:
        vars(self).update(vars(model.another()))
        now = model.now
        self._clock = lambda: now
        self.offers = self.air_drifts = self.keeps_checkpoints = False
        self.lang = "en"  # the simulated user's


def run_trial(model: Assistant, plan: Standing, numbers: Numbers) -> Iterator[Standing]:
    """The standing after each turn. `model` is left alone. Raises SmartHomeError."""
    assistant = _Copy(model)
    house = assistant.house
    with tried(assistant.ontology, numbers) as variant:
        parameters = assistant.parameters = load_parameters(variant, house.catalog)
        strategies = [load_manager(name, variant, house, parameters) for name in plan.managers]
    return _standings(Simulation(assistant), strategies, plan)


def _standings(
    simulation: Simulation, strategies: Sequence[Strategy], standing: Standing
) -> Iterator[Standing]:
    sides: tuple[list[Played], list[Played]] = [], []
    for number in range(standing.total):
        for strategy, dialogs in zip(strategies, sides, strict=True):
            questions = 0
            for outcome in simulation.play(strategy, standing.noise, f"bench {number}"):
                questions += simulation.assistant.is_asking
                played = Played(bool(outcome.wrong_actions), questions, outcome.success)
                yield standing
            dialogs.append(played)
        pairs = [(left.erred, right.erred) for left, right in zip(*sides, strict=True)]
        standing = replace(
            standing,
            done=number + 1,
            scores=tuple(map(Score.of, sides)) if number else (),
            only=(pairs.count((True, False)), pairs.count((False, True))),
        )
    yield standing
