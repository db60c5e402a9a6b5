"""Says what a device can do, with the values that it takes."""

from smarthome.dialog.reply.phrasebook import fill
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.house.catalog import Action, AttributeKind
from smarthome.house.model import Device
from smarthome.messages import Ids, Response, SystemAct

_MAX_DEVICES = 5


def abilities(devices: Ids, wording: Wording) -> Response:
    house, said = wording.house, []
    for device in house.in_order(devices)[:_MAX_DEVICES]:
        what = wording.devices(frozenset({device.id}))
        actions = (a for a in house.catalog.actions.values() if a.intents or a.sets)
        able = {meant.id: meant for a in actions if (meant := house.action_for(device, a))}
        order = [*device.keys]
        by_attribute = sorted(
            able.values(), key=lambda a: min(map(order.index, {*a.attributes} & {*order}))
        )
        deeds = dict.fromkeys(_done_to_it(action, device, wording) for action in by_attribute)
        readings = [
            wording.book.attributes[n].name
            for n in device.keys
            if house.catalog.attributes[n].read_only
        ]
        if deeds:
            said.append(wording.say("abilities", what=what, options=wording.listing([*deeds])))
        if readings:
            said.append(wording.say("readings", what=what, options=wording.listing(readings)))
    return Response(SystemAct.INFORM, sentences(*said))


def _done_to_it(action: Action, device: Device, wording: Wording) -> str:
    form = wording.book.actions[action.id][0]
    for word in wording.book.grammar.after_it:
        form = form.replace(f" {word} {{what}}", f" {{what}} {word}")
    value = _values(action.sets, device, wording) if action.sets else ""
    return " ".join(fill(form, what=wording.say("it"), value=value).split())


def _values(name: str, device: Device, wording: Wording) -> str:
    attribute = wording.house.catalog.attributes[name]
    if attribute.kind is AttributeKind.CHOICE:
        words = wording.book.attributes[name]
        options = map(str, device.accepts.get(name, attribute.options))
        return fill(words.value, value="/".join(words.options.get(o, o) for o in options))
    key = "any_room" if attribute.kind is AttributeKind.ROOM else "any_value"
    return wording.say(key, attribute=wording.book.attributes[name].name)
