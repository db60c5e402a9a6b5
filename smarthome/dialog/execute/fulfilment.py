"""Meets a goal that the policy has committed to."""

from collections.abc import Callable
from datetime import datetime

from smarthome.dialog.effects import Effect, Precedent, World
from smarthome.dialog.execute.abilities import abilities
from smarthome.dialog.execute.commands import execute
from smarthome.dialog.execute.errands import see_to
from smarthome.dialog.execute.history import recall
from smarthome.dialog.execute.inquiries import answer
from smarthome.dialog.execute.scheduling import schedule
from smarthome.dialog.execute.undoing import redo, undo
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.policy.contenders import Contender
from smarthome.dialog.reply import statements
from smarthome.dialog.reply.joining import joined
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.dialog.tv_guide import look_up
from smarthome.errors import StoreError
from smarthome.messages import HISTORY_INTENTS, Act, Ids, Response, SystemAct

_BY_TASK: dict[Task | None, Callable[[Goal, Effect, World, Wording], Response]] = {
    Task.UNDO: undo,
    Task.REDO: redo,
    Task.SCENE: execute,
}


def fulfil(
    contender: Contender, world: World, wording: Wording, now: datetime
) -> tuple[Response, Ids | None]:
    """The response, and what "it" means from now on; None if that stays as it is."""
    try:
        return _fulfil(contender, world, wording, now)
    except StoreError as error:
        return Response(SystemAct.DECLINE, sentences(wording.say("not_kept"), str(error))), None


def _fulfil(
    contender: Contender, world: World, wording: Wording, now: datetime
) -> tuple[Response, Ids | None]:
    goal = contender.goal
    if goal.errand:
        return see_to(
            goal, world, wording
        ), goal.errand.devices if goal.errand.intent == "name" else frozenset()
    if goal.steps:
        response = joined(execute(step, world.effect(step), world, wording) for step in goal.steps)
        world.precedent = None  # "The bedroom too" could mean any of the steps.
        return response, frozenset()
    if goal.commands or goal.task in _BY_TASK:
        focus = goal.target or frozenset(() if goal.task is Task.SCENE else contender.effect.wanted)
        meet = schedule if goal.is_timed else _BY_TASK.get(goal.task, execute)
        return meet(goal, contender.effect, world, wording), focus
    if goal.remark == Act.CHATTER:  # "It" may now be whatever that was about.
        world.precedent, world.remarked_at = None, world.now
        return statements.remark(goal.remark, wording), frozenset()
    if goal.remark:
        return statements.remark(goal.remark, wording), None
    if goal.obstacle:
        # After "I can't find the basement", "it" is not whatever came before.
        world.precedent, world.remarked_at = None, world.now
        return statements.refusal(goal.obstacle, wording), goal.obstacle.devices
    if goal.query:
        listings = look_up(world.house, goal.query, now)
        single = len(listings) == 1 and listings[0].on_now
        world.precedent = Precedent(goal, channel=listings[0].channel.id if single else None)
        return statements.programmes(listings, wording), frozenset()
    world.precedent = Precedent(goal)
    assert goal.target
    assert goal.question
    if goal.question.intent in HISTORY_INTENTS:
        response = recall(goal.target, goal.question, world, wording)
    elif goal.question.intent == "ask_abilities":
        response = abilities(goal.target, wording)
    else:
        response = answer(goal.target, goal.question, world.backend, wording)
    return response, frozenset(response.facts) or goal.target
