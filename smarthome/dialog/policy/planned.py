"""Questions are valued by where they led in simulated dialogs, many turns ahead."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from smarthome.dialog.parameters import Rewards
from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.dialog.policy.heuristic import (
    asking,
    best_first,
    cost_if_wrong,
    cost_of_asking,
    valued,
    with_terms,
)
from smarthome.errors import FileError
from smarthome.his.planning import Plan, Summary, SummaryModel
from smarthome.messages import Term
from smarthome.storage.yaml_file import FORMAT, format_fault

POLICY_WEIGHTS = "policy.safetensors"
QUESTIONS = (Step.CONFIRM, Step.SELECT, Step.REQUEST, Step.START_OVER)

_STAKES_REMEMBERED = 64


def leading(candidates: Sequence[Candidate]) -> dict[Step, Candidate]:
    """Of each step, the candidate that is likeliest to settle the goal."""
    return {c.step: c for c in sorted(candidates, key=lambda candidate: candidate.settles)}


def summary(best: dict[Step, Candidate]) -> Summary:
    """The belief in the best command, and what a choice and a request would each add to it."""
    command, choice, request = (best[s].settles if s in best else 0.0 for s in QUESTIONS[:3])
    return command, max(choice - command, 0), max(request - command, 0)


class PlannedPolicy:
    def __init__(self, rewards: Rewards, model: SummaryModel) -> None:
        self._rewards = rewards
        self._model = model
        self._plan_for = lru_cache(_STAKES_REMEMBERED)(self._solve)

    def rank(self, situation: Situation) -> list[Candidate]:
        house, rewards = situation.house, self._rewards
        candidates = list(situation.candidates())
        best = leading(candidates)
        stake = min(rewards.wrong_change.values(), key=abs)
        if Step.CONFIRM in best and (effect := best[Step.CONFIRM].about[0].effect).changes:
            stake = cost_if_wrong(effect, house, rewards)
        plan, point = self._plan_for(round(stake)), summary(best)
        commits = [valued(c, house, rewards) for c in candidates if c.step is Step.COMMIT]
        questions = [
            self._worth(best[step], plan.value(point, index))
            for index, step in enumerate(QUESTIONS)
            if step in best
        ]
        return best_first(commits + questions)

    def _worth(self, question: Candidate, value: float) -> Candidate:
        cost = asking(question.step, self._rewards)
        return with_terms(question, cost, Term("onward", value - cost.value))

    def _solve(self, stake: int) -> Plan:
        belief = self._model.points[:, 0]
        committing = belief * self._rewards.success + (1 - belief) * stake
        costs = [cost_of_asking(step, self._rewards) for step in QUESTIONS]
        return self._model.solve(np.maximum(committing, 0), costs)


def save_model(model: SummaryModel, path: Path) -> None:
    arrays = {"points": model.points, "counts": model.counts}
    save_file(arrays, path, {"format": str(FORMAT)})


def load_model(path: Path) -> SummaryModel:
    try:
        with safe_open(path, "numpy") as file:
            if cause := format_fault((file.metadata() or {}).get("format")):
                raise FileError(f"{path}: {cause}")
            return SummaryModel(file.get_tensor("points"), file.get_tensor("counts"))
    except (OSError, SafetensorError) as error:
        raise FileError(f"{path}: {error}") from None
