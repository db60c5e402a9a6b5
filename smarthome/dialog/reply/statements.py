"""Meets the goals that change nothing: the guide, small talk and the impossible."""

from collections.abc import Sequence

from smarthome.dialog.goals import Obstacle
from smarthome.dialog.reply.phrasebook import fill
from smarthome.dialog.reply.wording import MAX_NAMED, Wording, sentences
from smarthome.dialog.tv_guide import Listing
from smarthome.house.actions import having
from smarthome.house.catalog import EVERY_ROOM, AttributeKind, tidy
from smarthome.messages import Act, Ids, Response, SystemAct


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
    return Response(SystemAct.DECLINE, sentences(_reason(obstacle, wording)))


def _reason(obstacle: Obstacle, wording: Wording) -> str:
    say, words, devices = wording.say, obstacle.detail, obstacle.devices
    match obstacle.kind:
        case "unable":
            return _unable(obstacle, wording)
        case "unmeasured":
            return _unmeasured(obstacle, wording)
        case "out_of_range":
            return _range(words, devices, wording)
        case "not_scheduled" if devices:
            return say("not_scheduled_for", what=wording.devices(devices))
        case "not_last" | "no_notches" | "which_sensor":
            return say(obstacle.kind, what=wording.devices(devices), words=words)
        case "no_timer" if words:
            return say("no_such_timer", words=words)
    wordless = {
        "operation": "no_such_ability",
        "no_such_room": "which_room",
        "not_taught": "nothing_taught",
    }
    return say(obstacle.kind if words else wordless.get(obstacle.kind, obstacle.kind), words=words)


def _unable(obstacle: Obstacle, wording: Wording) -> str:
    house, devices = wording.house, obstacle.devices
    if not devices:
        return wording.say("nothing_able")
    if all(map(house.only_measures, devices)):
        return wording.about("only_measures", devices)
    meant = (
        house.catalog.types[house.devices[d].type].instead.get(obstacle.detail) for d in devices
    )
    halts = all(action and house.catalog.actions[action].halts for action in meant)
    return wording.about("not_moving" if halts else "unable", devices)


def _unmeasured(obstacle: Obstacle, wording: Wording) -> str:
    attribute = wording.book.questions.get(obstacle.detail)
    if attribute and obstacle.devices:
        return wording.say(
            "unmeasured_by", what=wording.devices(obstacle.devices), attribute=attribute
        )
    if not attribute:
        return wording.say("unmeasured")
    room = wording.room(min(obstacle.rooms) if len(obstacle.rooms) == 1 else EVERY_ROOM)
    if len(obstacle.rooms) > 1 and obstacle.rooms != wording.house.rooms.keys():
        return wording.say("unmeasured")
    return wording.say("unmeasured_in", room=room, attribute=attribute)


def _range(name: str, devices: Ids, wording: Wording) -> str:
    attribute, called = wording.house.catalog.attributes[name], wording.book.attributes[name].name
    if attribute.kind is AttributeKind.CHANNEL:
        return wording.say("no_such_channel")
    if attribute.kind is AttributeKind.CHOICE:
        able = wording.house.in_order(having(wording.house, devices, (name,)))
        options = dict.fromkeys(o for d in able for o in d.accepts.get(name, attribute.options))
        choices = wording.listing([wording.value(name, option) for option in options])
        what = wording.devices(frozenset(device.id for device in able))
        return wording.say("only_options", what=what, options=choices)
    low, high = (wording.value(name, tidy(end)) for end in attribute.range)
    return wording.say("out_of_range", attribute=called, low=low, high=high)


def remark(kind: str, wording: Wording) -> Response:
    house = wording.house
    example = frozenset({house.in_order(house.everything or house.devices)[0].id})
    act = SystemAct.INFORM if kind in (Act.HELP, Act.WHY) else SystemAct.NONE
    said = fill(wording.book.remarks[kind], what=wording.devices(example))
    if kind != Act.HELP:
        return Response(act, sentences(said))
    kinds = [wording.book.types[name][1] for name in house.catalog.types if house.of_type(name)]
    scenes = [f"“{scene.name(wording.lang)}”" for scene in house.scenes.values()][:MAX_NAMED]
    here = wording.say("can_here", what=wording.listing([*kinds, *scenes]))
    return Response(act, sentences(here, said, wording.say("can_also")))
