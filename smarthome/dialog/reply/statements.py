"""Meets the goals that change nothing: status, the guide, small talk and the impossible."""

from collections.abc import Mapping, Sequence

from smarthome.dialog.goals import Obstacle
from smarthome.dialog.reply.phrasebook import fill
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.dialog.tv_guide import Listing
from smarthome.house.backend import Backend, is_moving, known
from smarthome.house.catalog import Question, State, tidy
from smarthome.messages import Act, Ids, Response, SystemAct

_MAX_NAMED = 6
_FEW_OTHERS = 3
_MAX_STATEMENTS = 5


def status(devices: Ids, question: Question, backend: Backend, wording: Wording) -> Response:
    state = backend.state()
    silent = frozenset(device for device in devices if not backend.responds(device))
    moving = frozenset(device for device in devices - silent if is_moving(state[device]))
    unsure = frozenset(d for d in devices - silent - moving if _is_unsure(state[d], question))
    facts = {
        device: _worth_saying(known(state[device]), question, alone=len(devices) == 1)
        for device in devices - silent - moving - unsure
    }
    # "Which lights are on?" is answered by those that are, unless nearly all or none are.
    sought = {d: values for d, values in facts.items() if _is_sought(values, question)}
    if sought and len(facts) - len(sought) > _FEW_OTHERS:
        facts = sought
    if len(wording.states(facts)) > _MAX_STATEMENTS:
        facts = {device: _first(known(state[device])) for device in facts}
    statements = wording.states(facts, max_named=_MAX_NAMED)
    assumed = frozenset(device for device in facts if wording.house.devices[device].assumed)
    others = {"assumed": assumed, "moving": moving, "unreported": unsure, "no_response": silent}
    statements += [wording.about(key, members) for key, members in others.items() if members]
    act = SystemAct.INFORM if facts or moving else SystemAct.DECLINE
    return Response(act, sentences(*statements), facts=dict(sorted(facts.items())))


def _is_unsure(values: Mapping[str, State], question: Question) -> bool:
    """Asked how bright a lamp is, it is enough to say that the lamp is off."""
    asked, sure = values.keys() & question.about or values.keys(), known(values)
    return sure.keys().isdisjoint(asked) and sure.get("power") is not False


def _worth_saying(
    values: Mapping[str, State], question: Question, alone: bool
) -> Mapping[str, State]:
    off = {"power": False} if values.get("power") is False else {}
    if asked := {name: values[name] for name in question.about if name in values}:
        return off | asked
    if off or not alone:
        return _first(values)
    return {
        name: value for name, value in values.items() if (name, value) != ("muted", False)
    } or values


def _first(values: Mapping[str, State]) -> Mapping[str, State]:
    name = "power" if "power" in values else next(iter(values))
    return {name: values[name]}


def _is_sought(values: Mapping[str, State], question: Question) -> bool:
    # By truth value: a blind that is half open is open.
    return any(bool(values[n]) == bool(v) for n, v in question.looks_for.items() if n in values)


def programmes(listings: Sequence[Listing], wording: Wording) -> Response:
    if not listings:
        return Response(SystemAct.DECLINE, sentences(wording.say("guide_empty")))
    statements = [
        wording.say(
            "guide_now" if listing.on_now else "guide_at",
            programme=listing.programme.name(wording.lang),
            channel=listing.channel.name(wording.lang),
            time="{}:{:02}".format(*divmod(listing.programme.start, 60)),
        )
        for listing in listings
    ]
    ids = tuple(listing.programme.id for listing in listings)
    return Response(SystemAct.INFORM, sentences(*statements), programmes=ids)


def refusal(obstacle: Obstacle, wording: Wording) -> Response:
    if obstacle.kind == "unable":
        devices = obstacle.devices
        reason = wording.about("unable", devices) if devices else wording.say("nothing_able")
    elif obstacle.kind in ("not_last", "no_notches"):
        reason = wording.say(
            obstacle.kind, what=wording.devices(obstacle.devices), words=obstacle.detail
        )
    elif obstacle.kind == "operation" and not obstacle.detail:
        reason = wording.say("no_such_ability")
    elif obstacle.kind == "out_of_range":
        reason = _range(obstacle.detail, wording)
    else:
        reason = wording.say(obstacle.kind, words=obstacle.detail)
    return Response(SystemAct.DECLINE, sentences(reason))


def _range(name: str, wording: Wording) -> str:
    attribute = wording.house.catalog.attributes[name]
    if attribute.kind == "channel":
        return wording.say("no_such_channel")
    low, high = (wording.value(name, tidy(end)) for end in attribute.range)
    return wording.say(
        "out_of_range", attribute=wording.book.attributes[name].name, low=low, high=high
    )


def remark(kind: str, wording: Wording) -> Response:
    house = wording.house
    example = frozenset({house.in_order(house.everything or house.devices)[0].id})
    act = SystemAct.INFORM if kind in (Act.HELP, Act.WHY) else SystemAct.NONE
    return Response(act, sentences(fill(wording.book.remarks[kind], what=wording.devices(example))))
