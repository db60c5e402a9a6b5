"""Completes "the bedroom too", "no, the kitchen" and "nineteen" from an earlier goal."""

from dataclasses import dataclass, replace

from smarthome.dialog.goals import Goal, Obstacle, Task, type_of
from smarthome.dialog.interpret.interpreter import Interpreter, guide_query
from smarthome.dialog.interpret.meaning import Meaning, Meanings, impossible, talk
from smarthome.dialog.prior import natural_targets
from smarthome.house.actions import suited_devices
from smarthome.house.catalog import AttributeKind
from smarthome.house.model import House
from smarthome.messages import Act, Ids, Referent, UserAct, Value, ValueKind


@dataclass(frozen=True)
class Completer:
    interpreter: Interpreter
    lang: str

    @property
    def _house(self) -> House:
        return self.interpreter.house

    def alone(self, act: UserAct) -> Meanings:
        """With no earlier goal, a bare name only says what the user has in mind."""
        devices, among = act.referent.devices, act.referent.among
        if act.value and act.value.kind is not ValueKind.UNKNOWN:
            command = replace(act, act=Act.COMMAND, intent="set", timing=None)
            return self.interpreter.meanings(command)
        if devices:
            return [Meaning(Goal(Task.CONTROL, type_of(self._house, devices), devices))]
        if among:
            return [Meaning(Goal(Task.CONTROL), frozenset(natural_targets(self._house, among)))]
        return talk(Act.CHATTER)

    def like(self, earlier: Goal, act: UserAct) -> Meanings:
        """The earlier goal, with whatever the act replaces in it."""
        if earlier.task is Task.GUIDE and earlier.query and (act.value or act.when):
            query = replace(earlier.query, subject=act.value or earlier.query.subject)
            if act.when:
                query = replace(guide_query(act), subject=query.subject)
            return [Meaning(replace(earlier, query=query))]
        if earlier.task is Task.STATUS and act.referent != Referent():
            return self._asked_again(earlier, act.referent)
        if not earlier.commands or not earlier.action:
            return self.alone(act)
        if room := self._as_a_room(earlier.action, act.referent):
            act = replace(act, referent=Referent(), value=room)
        targets = self._targets(earlier, act.referent)
        if act.referent == Referent() and not act.value and not self._is_a_step(earlier):
            return talk(Act.CHATTER)
        return [meaning for target in targets for meaning in self._redone(earlier, act, target)]

    def _asked_again(self, earlier: Goal, referent: Referent) -> Meanings:
        inquiry = earlier.question
        assert inquiry
        question = self._house.catalog.questions.get(inquiry.intent)
        attributes = self._house.catalog.attributes
        again = UserAct(
            Act.QUESTION, inquiry.intent, referent, inquiry.value, asking=inquiry.asking
        )
        if referent.among and question and question.about:
            if all(attributes[name].read_only for name in question.about):
                return self.interpreter.meanings(again)
            kinds = self._house.types_of(earlier.target or ())
            suited = suited_devices(self._house, again, referent.among)
            alike = frozenset(d for d in suited if self._house.counts_as(d) in kinds)
            referent = Referent(among=alike or referent.among)
        return [Meaning(replace(earlier, target=t)) for t in self._targets(earlier, referent)]

    def _as_a_room(self, action: str, referent: Referent) -> Value | None:
        """After "vacuum the study", "I meant the hall" sends the same vacuum elsewhere."""
        catalog = self._house.catalog
        kinds = [catalog.attributes[name].kind for name in catalog.actions[action].attributes]
        rooms = self._house.rooms_of(referent.among or ())
        goes = AttributeKind.ROOM in kinds and len(rooms) == 1
        return Value(ValueKind.ROOM, min(rooms)) if goes else None

    def _is_a_step(self, goal: Goal) -> bool:
        return bool(goal.action and self._house.catalog.actions[goal.action].steps)

    def _targets(self, earlier: Goal, referent: Referent) -> list[Ids | None]:
        """In another room: the devices of the same name, or else of the same type."""
        house, before = self._house, earlier.target or frozenset()
        if referent.among is None:
            return [referent.devices or earlier.target]
        kinds = house.types_of(before)
        alike = [d for d in house.in_order(referent.among) if house.counts_as(d.id) in kinds]
        names = {house.devices[device].name(self.lang) for device in before}
        namesakes = [device for device in alike if device.name(self.lang) in names]
        chosen = namesakes if namesakes and len(before) == 1 else alike
        devices = frozenset(device.id for device in chosen)
        if len(kinds) > 1 and before <= house.everything:  # It was "everything".
            devices = referent.among & house.everything
        if len(before) > 1 and devices:
            return [devices]
        return [*sorted(natural_targets(house, devices or referent.among), key=sorted)]

    def _redone(self, earlier: Goal, act: UserAct, target: Ids | None) -> Meanings:
        assert earlier.action
        action = self._house.catalog.actions[earlier.action]
        referent = Referent(target)
        if act.value and act.value.kind is ValueKind.STEP and not action.steps and target:
            return self.alone(UserAct(Act.FRAGMENT, referent=referent))  # More, but which way?
        if act.value:
            # After "dim it by 10", "I meant 20" is another amount.
            relative = act.relative or (
                bool(action.steps) and isinstance(earlier.value, int | float)
            )
            intent = (action.intents or action.with_value)[-1] if action.sets or relative else "set"
            if act.value.kind is ValueKind.ROOM:
                intent, relative = "turn_on", False
            elif isinstance(act.value.content, str) and act.value.kind is not ValueKind.STEP:
                intent, relative = "set", False
            elif action.sets and self._house.catalog.attributes[action.sets].kind != "number":
                intent = "set" if action.with_value else intent
            command = UserAct(Act.COMMAND, intent, referent, act.value, relative)
            return self.interpreter.meanings(command)
        if target is None:
            return [Meaning(replace(earlier, task=Task.CONTROL))]
        if not any(self._house.can(device, action.id) for device in target):
            return impossible(Obstacle("unable", devices=target))
        return [Meaning(Goal.command(self._house, target, earlier.action, earlier.argument))]
