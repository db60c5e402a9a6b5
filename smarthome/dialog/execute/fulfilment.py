"""Meets a goal that the policy has committed to."""

from datetime import datetime

from smarthome.dialog.effects import Precedent, World
from smarthome.dialog.execute.commands import execute
from smarthome.dialog.goals import Task
from smarthome.dialog.policy.contenders import Contender
from smarthome.dialog.reply import statements
from smarthome.dialog.reply.joining import joined
from smarthome.dialog.reply.wording import Wording
from smarthome.dialog.tv_guide import look_up
from smarthome.messages import Act, Ids, Response


def fulfil(
    contender: Contender, world: World, wording: Wording, now: datetime
) -> tuple[Response, Ids | None]:
    """The response, and what "it" means from now on; None if that stays as it is."""
    goal = contender.goal
    if goal.steps:
        response = joined(execute(step, world.effect(step), world, wording) for step in goal.steps)
        world.precedent = None  # "The bedroom too" could mean any of the steps.
        return response, frozenset()
    if goal.commands or goal.task is Task.UNDO:
        focus = goal.target or frozenset(contender.effect.wanted)
        return execute(goal, contender.effect, world, wording), focus
    if goal.remark == Act.CHATTER:  # "It" may now be whatever that was about.
        world.precedent = None
        return statements.remark(goal.remark, wording), frozenset()
    if goal.remark:
        return statements.remark(goal.remark, wording), None
    if goal.obstacle:
        # After "I can't find the basement", "it" is not whatever came before.
        world.precedent = None
        return statements.refusal(goal.obstacle, wording), goal.obstacle.devices
    if goal.query:
        listings = look_up(world.house, goal.query, now)
        single = len(listings) == 1 and listings[0].on_now
        world.precedent = Precedent(goal, channel=listings[0].channel.id if single else None)
        return statements.programmes(listings, wording), frozenset()
    world.precedent = Precedent(goal)
    assert goal.target
    assert goal.question
    question = world.house.catalog.questions[goal.question]
    response = statements.status(goal.target, question, world.backend, wording)
    return response, frozenset(response.facts) or goal.target
