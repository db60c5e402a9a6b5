"""Samples the planned policy's summary model, in dialogs with the simulated user."""

from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path
from random import Random

from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.dialog.policy.planned import (
    POLICY_WEIGHTS,
    QUESTIONS,
    leading,
    save_model,
    summary,
)
from smarthome.his.planning import Summary, SummaryModel, Transition
from smarthome.simulation.dialogs import Simulation

DIALOGS = 3000
_FEWEST = 10
_ERROR_RATES = (0.1, 0.2, 0.3, 0.4, 0.5)
_SPACING = 0.12
_SURE = 0.9
_COMMITS_WHEN_SURE = 0.75


@dataclass
class _Explorer:
    """Asks at random, unless it is sure, and records each choice with its summary state."""

    random: Random
    choices: list[tuple[Summary, Step]] = field(default_factory=list)

    def rank(self, situation: Situation) -> list[Candidate]:
        best = leading(list(situation.candidates()))
        choice = best[self.random.choice([step for step in QUESTIONS if step in best])]
        sure = Step.COMMIT in best and best[Step.COMMIT].settles > _SURE
        if sure and self.random.random() < _COMMITS_WHEN_SURE:
            choice = best[Step.COMMIT]
        self.choices.append((summary(best), choice.step))
        return [choice]


def rebuild_policy(simulation: Simulation, out: Path, seed: int, dialogs: int) -> str:
    explorer = _Explorer(Random(seed))
    strategy = replace(simulation.assistant.strategy, policy=explorer)
    transitions = []
    for number, rate in zip(range(max(dialogs, _FEWEST)), cycle(_ERROR_RATES)):
        asked: tuple[Summary, Step] | None = None
        for _ in simulation.play(strategy, rate, f"train {seed} {number}"):
            if asked and asked[1] in QUESTIONS:
                after = explorer.choices[0][0]
                transitions.append(Transition(asked[0], QUESTIONS.index(asked[1]), after))
            asked, explorer.choices = explorer.choices[-1], []
    model = SummaryModel.sampled(transitions, len(QUESTIONS), _SPACING)
    save_model(model, out / POLICY_WEIGHTS)
    return f"{POLICY_WEIGHTS}: {len(model.points)} points, from {len(transitions)} questions"
