"""Says in a plain sentence why the policy chose as it did."""

from smarthome.dialog.goals import Task
from smarthome.dialog.policy.candidates import Candidate, Step
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.messages import DoubtKind

_ABOUT_EQUAL = 1.6


def reason(choice: Candidate, wording: Wording) -> str:
    return sentences(_reason(choice, wording))


def _reason(choice: Candidate, wording: Wording) -> str:
    if choice.step is Step.START_OVER:
        return wording.say("why_repeat")
    if choice.step is Step.REQUEST:
        return wording.say(f"why_request_{choice.slot}")
    if choice.step is Step.SELECT:
        return _between(choice, wording)
    [contender] = choice.about
    blanks = {"goal": wording.goal(contender.goal), "percent": _percent(choice.settles)}
    if choice.is_offer:
        return wording.say("why_offer_again")
    if choice.doubt and not contender.effect.risky:
        kind = DoubtKind.LEFT_OVER if choice.doubt.declines else choice.doubt.kind
        return wording.say(f"why_{kind}", words=choice.doubt.words)
    if choice.step is Step.CONFIRM:
        return wording.say("why_risky" if contender.effect.risky else "why_confirm", **blanks)
    if contender.confirmed > 0.5:
        return wording.say("why_confirmed", **blanks)
    by_task = {Task.IMPOSSIBLE: "why_impossible", Task.TALK: "why_talk", Task.GUIDE: "why_guide"}
    return wording.say(by_task.get(contender.goal.task or Task.TALK, "why_commit"), **blanks)


def _between(choice: Candidate, wording: Wording) -> str:
    goals = [contender.goal for contender in choice.about]
    by_target = len(set(choice.targets)) == len(goals)
    names = [*map(wording.devices, choice.choices)] if by_target else [*map(wording.goal, goals)]
    beliefs = [contender.belief for contender in choice.about]
    if max(beliefs) <= _ABOUT_EQUAL * min(beliefs):
        return wording.say("why_equal", options=wording.listing(names))
    shares = [f"{name} ({_percent(p)})" for name, p in zip(names, beliefs, strict=True)]
    return wording.say("why_select", options=wording.listing(shares))


def _percent(p: float) -> str:
    """Never 100: no belief is certain."""
    return f"{min(p, 0.99):.0%}"
