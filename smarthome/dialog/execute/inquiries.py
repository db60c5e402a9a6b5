"""Answers a question about devices or rooms: a value, any, all, how many, which, the most."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from smarthome.agenda.conditions import passes, verdict
from smarthome.dialog.goals import Inquiry
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.house.backend import Backend, Values, is_moving, is_off, known
from smarthome.house.catalog import POWER, Attribute, AttributeKind, Question, State
from smarthome.house.model import Device
from smarthome.messages import Ids, Operator, Response, Settings, SystemAct, ValueKind
from smarthome.timing import Test

_MAX_NAMED = 6
_MAX_LISTED = 15
_FEW_OTHERS = 3
_MAX_STATEMENTS = 5
_NAMING = (Operator.ANY, Operator.COUNT, Operator.WHICH)


def answer(devices: Ids, inquiry: Inquiry, backend: Backend, wording: Wording) -> Response:
    question = wording.house.catalog.questions[inquiry.intent]
    return _Answer(devices, inquiry, question, backend, wording).response()


@dataclass(frozen=True)
class _Answer:
    devices: Ids
    inquiry: Inquiry
    question: Question
    backend: Backend
    wording: Wording

    def response(self) -> Response:
        wording, state = self.wording, self.backend.state()
        silent = frozenset(device for device in self.devices if not self.backend.responds(device))
        moving = frozenset(device for device in self.devices - silent if is_moving(state[device]))
        unsure = frozenset(d for d in self.devices - silent - moving if self._is_unsure(d))
        told = {d: self._worth_saying(d) for d in self.devices - silent - moving - unsure}
        opening, facts = self._extreme(told) or self._sought(
            told, complete=len(told) == len(self.devices)
        )
        assumed = frozenset(device for device in facts if wording.house.devices[device].assumed)
        others = {"assumed": assumed, "moving": moving, "unreported": unsure, "no_response": silent}
        notes = [wording.about(key, members) for key, members in others.items() if members]
        act = SystemAct.INFORM if facts or moving else SystemAct.DECLINE
        reply = sentences(*opening, *self._statements(facts), *notes)
        return Response(act, reply, facts=dict(sorted(facts.items())))

    def _attribute(self, name: str) -> Attribute:
        return self.wording.house.catalog.attributes[name]

    def _asked_of(self, device: Device) -> list[str]:
        """The attributes that the question is about in this device."""
        question = self.question
        main = [name for name in question.about if name in device.keys]
        more = (question.if_named if self.inquiry.named else ()) + (
            () if main else question.or_else
        )
        return [*dict.fromkeys([*main, *(name for name in more if name in device.keys)])]

    def _is_unsure(self, device: str) -> bool:
        """Asked how bright a lamp is, it is enough to say that the lamp is off."""
        subject, values = self.wording.house.devices[device], self.backend.state()[device]
        asked = {subject.keys[name] for name in self._asked_of(subject)} or values.keys()
        return known(values).keys().isdisjoint(asked) and not is_off(known(values))

    def _worth_saying(self, device: str) -> Values:
        subject = self.wording.house.devices[device]
        values = {
            k: v
            for k, v in known(self.backend.state()[device]).items()
            if k not in subject.steps_only
        }
        names = [name for name in self._asked_of(subject) if subject.keys[name] in values]
        just_readings = names and all(self._attribute(name).read_only for name in names)
        off: dict[str, State] = {POWER: False} if is_off(values) and not just_readings else {}
        if not names and (off or len(self.devices) > 1):
            return _first(values)
        keys = [subject.keys[name] for name in names] or list(values)
        telling = [key for key in keys[1:] if not self._is_unremarkable(subject, key, values)]
        return off | {key: values[key] for key in (*keys[:1], *telling)}

    def _is_unremarkable(self, device: Device, key: str, values: Values) -> bool:
        """The room that a vacuum was sent to says nothing once it has stopped."""
        attribute = self._attribute(device.attribute(key))
        if attribute.kind is AttributeKind.ROOM and not self.wording.house.is_busy(
            device.id, values
        ):
            return True
        return str(values[key]).lower() == attribute.unremarkable

    @cached_property
    def _tests(self) -> tuple[Test, ...]:
        """What is looked for. The question's own words decide, where they name one state."""
        question, asking, value = self.question, self.inquiry.asking, self.inquiry.value
        about = (*question.about, *question.if_named)
        if value and value.kind is ValueKind.NUMBER and value.unit != "fahrenheit":
            numbers = [name for name in about if self._attribute(name).kind is AttributeKind.NUMBER]
            compared = [n for n in numbers if n in question.about] or numbers
            return tuple(Test(name, value.content, asking.comparison) for name in compared)
        if value:
            return tuple(Test(name, option) for name in about for option in value.options)
        said = [test for test in asking.states if test.attribute in about]
        said = said if len({test.attribute for test in said}) == len(said) else []
        usual = {name: Test(name, sought) for name, sought in question.looks_for.items()}
        if any(usual.get(test.attribute, test) != test for test in said):
            return tuple(said)
        return tuple((usual | {test.attribute: test for test in said}).values())

    def _sought(self, told: Settings, complete: bool) -> tuple[list[str], Settings]:
        """The opening words, and the facts that bear them out."""
        operator, state = self.inquiry.asking.operator, self.backend.state()
        verdicts = {d: self._verdict(d, state[d]) for d in told}
        hits = {device: told[device] for device, passed in verdicts.items() if passed}
        misses = {device: told[device] for device, passed in verdicts.items() if passed is False}
        if not (hits or misses):
            return self._low(told) if operator in _NAMING else ([], told)
        sure = complete and None not in verdicts.values()
        opening = self._yes_or_no(bool(hits), bool(misses), sure)
        if operator is Operator.COUNT:
            opening = [self.wording.say("how_many", count=len(hits))]
        if operator is Operator.ALL and misses and self.inquiry.asking.polar:
            return opening, misses
        nearly_all = len(misses) <= _FEW_OTHERS and operator not in _NAMING
        return opening, told if not hits or nearly_all else hits

    def _verdict(self, device: str, values: Values) -> bool | None:
        passed = verdict(self.wording.house, device, values, self._tests)
        # What is switched off neither plays nor swings, whatever it would do once switched on.
        idle = is_off(values) and all(
            not self._attribute(t.attribute).read_only
            and t.attribute != POWER
            and self._attribute(t.attribute).kind is not AttributeKind.NUMBER
            for t in self._tests
        )
        return None if passed and idle else passed

    def _yes_or_no(self, some: bool, not_all: bool, sure: bool) -> list[str]:
        """Where a device cannot be seen, only what the others settle is said."""
        asking, say = self.inquiry.asking, self.wording.say
        if not asking.polar or asking.operator in (Operator.WHICH, Operator.COUNT):
            return []
        is_an_alarm = all(
            self._attribute(test.attribute).kind is AttributeKind.SWITCH
            and self._attribute(test.attribute).read_only
            for test in self._tests
        )
        if asking.operator is Operator.ANY or is_an_alarm:
            return [say("yes")] if some else [say("no")] * sure
        if asking.operator is Operator.ALL or not (some and not_all):
            settled = sure or (not_all and asking.operator is Operator.ALL)
            return [say("no" if not_all else "yes")] * settled
        return [say("partly")]

    def _low(self, told: Settings) -> tuple[list[str], Settings]:
        """Asked which batteries need changing, it names those that are low, or the lowest."""
        limits = {n: low for n in self.question.about if (low := self._attribute(n).low_below)}
        levels = self._levels(told)
        if not (limits and levels):
            return [], told
        test = Test(min(limits), min(limits.values()), "below")
        below = [d for d, level in levels.items() if passes(self.wording.house, test, level)]
        lowest = min(levels, key=levels.__getitem__)
        opening = [] if below else [self.wording.say("none_low")]
        return opening, {device: told[device] for device in below or [lowest]}

    def _levels(self, told: Settings) -> dict[str, float]:
        numbers = [
            n for n in self.question.about if self._attribute(n).kind is AttributeKind.NUMBER
        ]
        units = {self._attribute(name).unit for name in numbers}
        return {
            device.id: float(told[device.id][device.keys[name]])
            for device in self.wording.house.in_order(told if len(units) == 1 else ())
            for name in numbers
            if device.keys.get(name) in told[device.id]
            and (self._attribute(name).read_only or not is_off(told[device.id]))
        }

    def _extreme(self, told: Settings) -> tuple[list[str], Settings] | None:
        """Outdoors is no room."""
        operator, house = self.inquiry.asking.operator, self.wording.house
        if operator not in (Operator.MOST, Operator.LEAST):
            return None
        outdoors = [name for name, a in house.catalog.attributes.items() if a.outdoors]
        outside = house.rooms_of(d.id for d in house.devices.values() if d.has_any(outdoors))
        levels = self._levels(told)
        if self._is_about_rooms:
            levels = {
                d: v for d, v in levels.items() if house.devices[d].room not in outside
            } or levels
        if not levels:
            return None
        best = (max if operator is Operator.MOST else min)(levels.values())
        return [], {device: told[device] for device, level in levels.items() if level == best}

    @property
    def _is_about_rooms(self) -> bool:
        about = self.question.about
        return bool(about) and all(self._attribute(name).of_the_room for name in about)

    def _statements(self, facts: Settings) -> list[str]:
        wording = self.wording
        if self._is_about_rooms and not self.inquiry.named:
            return self._by_room(facts)
        naming = self.inquiry.asking.operator in _NAMING
        most = _MAX_LISTED if naming else _MAX_NAMED
        if (
            len(wording.states(facts)) > (_MAX_LISTED if naming else _MAX_STATEMENTS)
            and not self.question.about
        ):
            facts = {device: _first(values) for device, values in facts.items()}
        one_by_one = self.inquiry.asking.operator is Operator.WHICH and len(facts) <= _MAX_NAMED
        return wording.states(facts, max_named=most, by_name=one_by_one)

    def _by_room(self, facts: Settings) -> list[str]:
        """A set point is never given as the room's own."""
        wording, said = self.wording, []
        for device in wording.house.in_order(facts):
            readings = [
                name for name in self.question.about if device.keys.get(name) in facts[device.id]
            ]
            room, asked = wording.room_of(device.id), wording.book.questions[self.inquiry.intent]
            if not readings:
                said.append(wording.say("unmeasured_in", room=room, attribute=asked))
                said += wording.states({device.id: facts[device.id]})
            for name in readings:
                value = wording.value(name, facts[device.id][device.keys[name]])
                attribute = wording.book.attributes[name].name
                said.append(wording.say("in_room", room=room, attribute=attribute, value=value))
        return [*dict.fromkeys(said)]


def _first(values: Mapping[str, State]) -> Mapping[str, State]:
    name = POWER if POWER in values else next(iter(values))
    return {name: values[name]}
