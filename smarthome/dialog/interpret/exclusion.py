"""What is left when the user rules something out: "not the bedroom", "the other one"."""

from dataclasses import replace

from smarthome.dialog.goals import Goal
from smarthome.dialog.interpret.meaning import Meaning, Meanings
from smarthome.dialog.policy.candidates import Candidate, Step
from smarthome.dialog.prior import natural_targets
from smarthome.house.model import House
from smarthome.messages import Ids, UserAct


def remaining_options(question: Candidate, act: UserAct) -> Meanings:
    """Of a choice or a request. With nothing clearly ruled out, nothing is learnt."""
    goals = [contender.goal for contender in question.about]
    if act.ordinal is not None and question.step is Step.SELECT:
        left = [goal for goal in goals if goal not in goals[act.ordinal :][:1]]
    elif act.value:
        left = [goal for goal in goals if goal.argument != act.value.content]
    else:
        named = _named(act)
        offered = question.offered_targets()
        targets = frozenset(target for target in offered if not target & named)
        return [Meaning(Goal(), targets)] if 0 < len(targets) < len(offered) else []
    return [Meaning(goal) for goal in left] if len(left) < len(goals) else []


def elsewhere(goal: Goal, act: UserAct, house: House, lang: str) -> Meanings:
    """A command that was proposed or done, for the devices that the user may have meant instead."""
    if goal.steps and _named(act):
        return _offer_without(goal, _named(act), house)
    if not (goal.commands and goal.target and goal.action) or act.value:
        return []
    named = _named(act) or goal.target
    if not named & goal.target:
        return []
    if rest := house.without(goal.target, named):  # "All the lights off." "Not the kitchen!"
        return [Meaning(Goal.command(house, rest, goal.action, goal.argument))]
    others = [
        target
        for target in _others(goal.target, house, lang)
        if any(house.can(device, goal.action) for device in target)
    ]
    return [Meaning(replace(goal, target=None), frozenset(others))] if others else []


def _offer_without(offer: Goal, spared: Ids, house: House) -> Meanings:
    steps = tuple(
        Goal.command(house, rest, step.action, step.argument)
        for step in offer.steps or ()
        if step.action and (rest := house.without(step.target or frozenset(), spared))
    )
    return [Meaning(replace(offer, steps=steps))] if steps and steps != offer.steps else []


def _named(act: UserAct) -> Ids:
    return act.referent.devices or act.referent.among or frozenset()


def _others(target: Ids, house: House, lang: str) -> list[Ids]:
    """Namesakes, or else the room's other devices of the type, or else the house's."""
    alike = frozenset().union(*map(house.of_type, house.types_of(target))) - target
    if len(target) > 1:
        return [*natural_targets(house, alike)]
    device = house.devices[min(target)]
    names = set(device.names_in(lang))
    namesakes = [other for other in alike if names & {*house.devices[other].names_in(lang)}]
    return [
        frozenset({other}) for other in namesakes or alike & house.in_rooms([device.room]) or alike
    ]
