"""Puts the policy's questions to the user."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from smarthome.dialog.goals import MIXED, Task
from smarthome.dialog.policy.candidates import Candidate, Step
from smarthome.dialog.policy.contenders import Contender
from smarthome.dialog.reply.wording import MAX_NAMED, Mood, Wording, sentences
from smarthome.house.catalog import POWER
from smarthome.house.model import House
from smarthome.messages import Act, DoubtKind, Ids, Response, SystemAct, UserAct


def ask(question: Candidate, wording: Wording) -> Response:
    options = question.choices
    yes_or_no = tuple(map(wording.say, _yes_or_no(question)))
    if question.is_offer:
        [contender] = question.about
        reply = sentences(wording.say("offer", goal=wording.goal(contender.goal)))
        return Response(
            SystemAct.NONE, reply, suggestion=contender.effect.changes, answers=yes_or_no
        )
    if question.step is Step.CONFIRM:
        [contender] = question.about
        reply = wording.say("confirm", goal=_proposal(contender, wording))
        proposal = contender.effect.changes or contender.effect.wanted
        clash = question.doubt and question.doubt.kind is DoubtKind.CLASH and question.doubt.words
        reply = sentences(wording.say("clash", words=clash) if clash else "", reply)
        return Response(
            SystemAct.CONFIRM, reply, options=options, proposal=proposal, answers=yes_or_no
        )
    if question.step is Step.SELECT:
        reply, names = _choice(question, wording)
        return Response(
            SystemAct.SELECT, sentences(reply), question.asks, options, answers=(*names,)
        )
    if question.step is Step.REQUEST:
        reply = sentences(_request(question, wording))
        return Response(SystemAct.REQUEST, reply, question.asks, options)
    return Response(SystemAct.REPEAT, sentences(wording.say("repeat")))


def picked(question: Candidate, index: int, wording: Wording) -> tuple[UserAct, str] | None:
    """The act and the words that one of the question's `Response.answers` stands for."""
    if index not in range(len(ask(question, wording).answers)):
        return None
    if question.step is Step.SELECT:
        return UserAct(Act.FRAGMENT, ordinal=index), ""
    key = _yes_or_no(question)[index]
    return UserAct(Act.AFFIRM if key == "yes" else Act.NEGATE), wording.say(key)


def _yes_or_no(question: Candidate) -> tuple[str, ...]:
    return ("no",) if question.asks_consent else ("yes", "no")


def likely_answers(question: Candidate, wording: Wording) -> tuple[str, ...]:
    if question.is_yes_or_no and not question.asks_consent:
        return wording.say("yes"), wording.say("no")
    if question.step is Step.SELECT and question.slot == "target":
        return tuple(map(wording.devices, question.choices))
    return _values_offered(question, wording) if question.step is Step.SELECT else ()


def _values_offered(question: Candidate, wording: Wording) -> tuple[str, ...]:
    """If the choices differ in nothing else."""
    goals = [contender.goal for contender in question.about]
    attribute = goals[0].action and wording.house.catalog.actions[goals[0].action].sets
    if not attribute or len({replace(goal, value=None) for goal in goals}) > 1:
        return ()
    return tuple(wording.value(attribute, g.argument) for g in goals if g.argument is not None)


def _proposal(contender: Contender, wording: Wording) -> str:
    """Whatever would be unlocked or opened is named, however the goal comes to it."""
    goal, risky = contender.goal, wording.house.needing_consent(contender.effect.changes)
    changed = frozenset(contender.effect.changes)
    if not risky and goal.task is Task.CONTROL and goal.target and changed:
        return wording.action(goal, Mood.ASKED, wording.part(changed, goal.target))
    if not risky or (goal.target and risky.keys() == goal.target and len(risky) == 1):
        return wording.goal(goal, Mood.ASKED)
    states = wording.listing(wording.states(risky, max_named=len(risky)))
    what = wording.devices(frozenset(risky), max_named=len(risky))
    key = "so_that_on" if all(POWER in values for values in risky.values()) else "so_that"
    return wording.say(key, goal=wording.goal(goal, Mood.ASKED), state=states, what=what)


def _choice(question: Candidate, wording: Wording) -> tuple[str, Sequence[str]]:
    """The question, and what it calls each option."""
    goals = [contender.goal for contender in question.about]
    same_deed = len({replace(goal, target=None, type=None) for goal in goals}) == 1
    if same_deed or goals[0].task is Task.STATUS:
        if name := _shared_name(question.choices, wording):
            rooms = [wording.room_of(min(target)) for target in question.choices]
            return wording.say(
                "select_room", name=name, options=wording.listing(rooms, "among")
            ), rooms
        names = [_told_apart(target, question.choices, wording) for target in question.choices]
        return wording.say("select", options=wording.listing(names, "among")), names
    if values := _values_offered(question, wording):
        what = wording.devices(question.targets[0])
        return wording.say(
            "select_value", what=what, options=wording.listing(values, "among")
        ), values
    deeds = [wording.goal(goal, Mood.ASKED) for goal in goals]
    return wording.say("select_goal", options=wording.listing(deeds, "or")), [
        *map(wording.goal, goals)
    ]


def _told_apart(target: Ids, choices: Collection[Ids], wording: Wording) -> str:
    """Beside a larger choice, "all but the lamp" says more than "10 lights"."""
    larger = [choice - target for choice in choices if target < choice]
    if len(larger) == 1 and len(larger[0]) < len(target) and len(target) > MAX_NAMED:
        return wording.say("all_but", what=wording.devices(larger[0]))
    return wording.devices(target)


def _shared_name(targets: Collection[Ids], wording: Wording) -> str | None:
    """Of single devices that only their rooms tell apart."""
    house = wording.house
    devices = frozenset().union(*targets)
    names = {house.devices[device].name(wording.lang) for device in devices}
    apart = len(house.rooms_of(devices)) == len(devices) == len(targets) == sum(map(len, targets))
    return min(names) if apart and len(names) == 1 else None


def _rooms_tell_apart(targets: Collection[Ids], house: House) -> bool:
    """Then the room is the shortest answer that settles the target."""
    rooms = [house.rooms_of(target) for target in targets]
    return len(targets) > 1 and len(frozenset().union(*rooms)) == sum(map(len, rooms))


def _request(question: Candidate, wording: Wording) -> str:
    goal = question.about[0].goal
    if question.slot == "timing":
        timer = goal.errand and goal.errand.intent.startswith("timer_")
        ends = goal.timing and goal.timing.end and not goal.timing.end.is_complete
        return wording.say("request_length" if timer or ends else "request_time")
    if question.slot == "target" or not goal.target:
        if _rooms_tell_apart(question.offered_targets(), wording.house):
            return wording.say("request_room")
        kinds = {contender.goal.type for contender in question.about}
        if goal.type and kinds == {goal.type} and goal.type != MIXED:
            return wording.say("request_kind", kind=wording.book.types[goal.type][0])
        return wording.say("request_target")
    what = wording.devices(goal.target)
    if question.slot == "action" or not goal.action:
        return wording.say("request_action", what=what)
    attribute = wording.house.catalog.actions[goal.action].attributes[0]
    return wording.say(
        "request_value", what=what, attribute=wording.book.attributes[attribute].name
    )
