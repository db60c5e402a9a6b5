"""Uses the topic to weigh which device is meant, where the words leave that open."""

from dataclasses import replace

from smarthome.dialog.effects import World
from smarthome.dialog.goals import Goal
from smarthome.dialog.interpret.interpreter import Interpreter
from smarthome.dialog.interpret.meaning import Meaning, Meanings
from smarthome.messages import Act, Context, Referent, UserAct


def leaned(
    act: UserAct, meanings: Meanings, interpreter: Interpreter, world: World, context: Context
) -> list[tuple[Meaning, float]]:
    """The meanings with the topic's factor for each. These average 1, so the act gains nothing."""

    def lean(meaning: Meaning) -> float:
        return context.leanings.get(meaning.goal.type or "", 1)

    if context.leanings and context.listener and _is_open(act, meanings, world):
        here = Referent(among=world.house.in_rooms([context.listener]))
        nearby = [
            meaning
            for meaning in interpreter.meanings(replace(act, referent=here))
            if world.effect(meaning.goal).changes
        ]
        if max(map(lean, nearby), default=0) > max(map(lean, meanings)):
            meanings = [*dict.fromkeys([*meanings, *nearby])]
    total = sum(map(lean, meanings))
    return [(meaning, lean(meaning) * len(meanings) / total) for meaning in meanings]


def _is_open(act: UserAct, meanings: Meanings, world: World) -> bool:
    """With nothing in focus, or only what can go no further: blinds that are shut already."""
    if act.act is not Act.COMMAND or not act.vague or not meanings:
        return False
    goals = [meaning.goal for meaning in meanings]
    if act.referent == Referent():
        return all(goal.commands for goal in goals)
    return all(_is_spent_step(goal, world) for goal in goals)


def _is_spent_step(goal: Goal, world: World) -> bool:
    steps = goal.action and world.house.catalog.actions[goal.action].steps
    return bool(steps) and not world.effect(goal).changes
