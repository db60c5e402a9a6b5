"""The paper's policy: heuristics propose system acts, and the best expected reward wins."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from smarthome.dialog.effects import Effect
from smarthome.dialog.parameters import Rewards
from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.house.model import House
from smarthome.messages import Term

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
    step, terms = candidate.step, []
    settles = rewards.repeat_settles if step is Step.START_OVER else candidate.settles
    if step is not Step.COMMIT:
        terms.append(asking(step, rewards))
    terms.append(Term("success", rewards.success, settles))
    if further := candidate.further_questions:
        terms.append(Term("further", further * rewards.questions.request, settles))
    if step is Step.COMMIT:
        [contender] = candidate.about
        only_rings = contender.goal.errand and contender.goal.errand.intent == "timer_start"
        stakes = _stakes(Effect() if only_rings else contender.effect, house, rewards)
    else:
        stakes = {"start_over": rewards.start_over}
    terms += (Term(name, value, 1 - settles) for name, value in stakes.items())
    return with_terms(candidate, *terms)


def with_terms(candidate: Candidate, *terms: Term) -> Candidate:
    return replace(candidate, reward=sum(term.weight * term.value for term in terms), terms=terms)


def asking(step: Step, rewards: Rewards) -> Term:
    name = "repeat" if step is Step.START_OVER else step
    return Term(f"questions.{name}", cost_of_asking(step, rewards))


def cost_of_asking(step: Step, rewards: Rewards) -> float:
    costs = rewards.questions
    by_step = {Step.CONFIRM: costs.confirm, Step.SELECT: costs.select, Step.REQUEST: costs.request}
    return by_step.get(step, costs.repeat)


def cost_if_wrong(effect: Effect, house: House, rewards: Rewards) -> float:
    return sum(_stakes(effect, house, rewards).values())


def _stakes(effect: Effect, house: House, rewards: Rewards) -> dict[str, float]:
    if effect.risky:
        return {"wrong_risky_change": rewards.wrong_risky_change}
    if not effect.changes and effect.plans:
        return {"wrong_plan": rewards.wrong_plan}
    if not effect.changes:
        return {"wrong_words": rewards.wrong_words}
    worst = min(rewards.wrong_change[kind] for kind in house.types_of(effect.changes))
    further = min(rewards.each_further_device * (len(effect.changes) - 1), _MAX_COST_FACTOR - 1)
    return {"wrong_change": worst} | ({"each_further_device": worst * further} if further else {})
