"""The paper's policy: heuristics propose system acts, and the best expected reward wins."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from smarthome.dialog.effects import Effect
from smarthome.dialog.parameters import Rewards
from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.house.model import House

_MAX_COST_FACTOR = 3


@dataclass(frozen=True)
class HeuristicPolicy:
    rewards: Rewards

    def rank(self, situation: Situation) -> list[Candidate]:
        return best_first(valued(c, situation.house, self.rewards) for c in situation.candidates())


def best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.reward)


def valued(candidate: Candidate, house: House, rewards: Rewards) -> Candidate:
    """A question is worth what follows it: success if the answer settles the goal, or a restart."""
    cost, gain, otherwise = 0.0, rewards.success, rewards.start_over
    if candidate.step is Step.COMMIT:
        [contender] = candidate.about
        only_rings = contender.goal.errand and contender.goal.errand.intent == "timer_start"
        cost_of_the_deed = cost_if_wrong(contender.effect, house, rewards)
        otherwise = rewards.wrong_words if only_rings else cost_of_the_deed
    elif candidate.step is not Step.START_OVER:
        cost = cost_of_asking(candidate.step, rewards)
        gain += candidate.further_questions * rewards.questions.request
    reward = cost + candidate.settles * gain + (1 - candidate.settles) * otherwise
    return replace(candidate, reward=reward)


def cost_of_asking(step: Step, rewards: Rewards) -> float:
    costs = rewards.questions
    by_step = {Step.CONFIRM: costs.confirm, Step.SELECT: costs.select, Step.REQUEST: costs.request}
    return by_step.get(step, costs.repeat)


def cost_if_wrong(effect: Effect, house: House, rewards: Rewards) -> float:
    if effect.risky:
        return rewards.wrong_risky_change
    if not effect.changes:
        return rewards.wrong_plan if effect.plans else rewards.wrong_words
    worst = min(rewards.wrong_change[kind] for kind in house.types_of(effect.changes))
    further = rewards.each_further_device * (len(effect.changes) - 1)
    return worst * min(1 + further, _MAX_COST_FACTOR)
