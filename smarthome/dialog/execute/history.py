"""Answers when, since when and why a device changed."""

from collections.abc import Sequence
from itertools import islice

from smarthome.agenda.conditions import passes
from smarthome.dialog.effects import World
from smarthome.dialog.goals import Inquiry
from smarthome.dialog.interpret.errands import waiting
from smarthome.dialog.reply.records import describe
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.house.backend import known
from smarthome.house.model import Device
from smarthome.memory.memory import RECORD, Cause
from smarthome.memory.store import HISTORY_SECONDS, Event
from smarthome.messages import Ids, Response, SystemAct
from smarthome.timing import Test

_MOST_DEVICES = 3


def recall(devices: Ids, inquiry: Inquiry, world: World, wording: Wording) -> Response:
    """Of several devices, those that changed last."""
    subjects = world.house.in_order(devices)
    if inquiry.intent == "ask_since":
        return _since(subjects[:_MOST_DEVICES], inquiry.asking.states, world, wording)
    found = (_last(device, inquiry.asking.states, world) for device in subjects)
    events = sorted(filter(None, found), key=lambda event: -event.at)
    plans = _plans(devices, world, wording) if inquiry.intent == "ask_when" else ""
    if not events:
        return Response(SystemAct.INFORM, sentences(plans or wording.about("no_history", devices)))
    latest = [event for event in events if event.at == events[0].at][:_MOST_DEVICES]
    key = "history_why" if inquiry.intent == "ask_why" else "history_when"
    said = (
        wording.say(
            key,
            what=wording.devices(frozenset({event.device})),
            became=_became(event, wording),
            when=wording.times.instant(event.at, world.now),
            length=wording.times.rough_length(world.now - event.at),
            cause=_cause(event, wording),
        )
        for event in latest
    )
    return Response(SystemAct.INFORM, sentences(*said, plans))


def _plans(devices: Ids, world: World, wording: Wording) -> str:
    """A "when" may as well be about what is to come."""
    entries = (entry for entry in waiting(world).values() if entry.devices(world.house) & devices)
    told = [describe(entry, wording, world.now) for entry in islice(entries, _MOST_DEVICES)]
    return wording.say("agenda", what="; ".join(told)) if told else ""


def _tests_for(device: Device, states: Sequence[Test]) -> list[Test]:
    return [test for test in states if test.attribute in device.keys]


def _last(device: Device, states: Sequence[Test], world: World) -> Event | None:
    """The latest change to a state that was asked about; with none, the latest of any kind."""
    tests = _tests_for(device, states)
    events = world.memory.store.history(device.id, world.now - HISTORY_SECONDS)
    return next(
        (
            event
            for event in events
            if event.key in device.initial
            and (
                not tests
                or any(
                    device.keys[test.attribute] == event.key
                    and passes(world.house, test, event.value)
                    for test in tests
                )
            )
        ),
        None,
    )


def _since(
    devices: Sequence[Device], states: Sequence[Test], world: World, wording: Wording
) -> Response:
    said, facts = [], {}
    for device in devices:
        only, values = frozenset({device.id}), known(world.backend.state()[device.id])
        name = next(
            (test.attribute for test in _tests_for(device, states)), next(iter(device.keys))
        )
        key = device.keys[name]
        if key not in values or not world.backend.responds(device.id):
            said.append(wording.about("unreported", only))
            continue
        facts[device.id] = {key: values[key]}
        events = world.memory.store.history(device.id, world.now - HISTORY_SECONDS)
        event = next((event for event in events if event.key == key), None)
        said += wording.states({device.id: facts[device.id]})
        if event is None or event.value != values[key]:
            said.append(wording.about("no_history", only))
        else:
            when, length = (
                wording.times.instant(event.at, world.now),
                wording.times.rough_length(world.now - event.at),
            )
            said.append(
                wording.say(
                    "history_since", became=_became(event, wording), when=when, length=length
                )
            )
    return Response(SystemAct.INFORM, sentences(*said), facts=facts)


def _became(event: Event, wording: Wording) -> str:
    name = wording.house.devices[event.device].attribute(event.key)
    words = wording.book.attributes[name]
    return words.became.get(str(event.value).lower()) or wording.say(
        "became_value",
        attribute=words.name,
        state=wording.state({name: event.value}),
        value=wording.value(name, event.value),
    )


def _cause(event: Event, wording: Wording) -> str:
    if event.cause in tuple(Cause):
        return wording.say(f"cause_{event.cause}")
    return wording.say(
        "cause_rule", goal=describe(RECORD.validate_json(event.cause), wording, event.at)
    )
