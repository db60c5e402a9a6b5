"""Completes "the bedroom too", "no, the kitchen" and "nineteen" from an earlier goal."""

from dataclasses import dataclass, replace

from smarthome.dialog.goals import Goal, Obstacle, Task, type_of
from smarthome.dialog.interpret.meanings import Interpreter, Meaning, Meanings, impossible, talk
from smarthome.dialog.prior import natural_targets
from smarthome.house.model import House
from smarthome.messages import Act, Ids, Referent, UserAct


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
        if act.value and act.value.kind != "unknown":
            return self.interpreter.meanings(replace(act, act=Act.COMMAND, intent="set"))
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
                query = replace(query, clock_times=act.clock_times, upcoming=True)
            return [Meaning(replace(earlier, query=query))]
        targets = self._targets(earlier, act.referent)
        if earlier.task is Task.STATUS and act.referent != Referent():
            return [Meaning(replace(earlier, target=target)) for target in targets]
        if not earlier.commands or not earlier.action:
            return self.alone(act)
        if act.referent == Referent() and not act.value and not self._is_a_step(earlier):
            return talk(Act.CHATTER)
        return [meaning for target in targets for meaning in self._redone(earlier, act, target)]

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
        if act.value:
            # After "dim it by 10", "I meant 20" is another amount.
            relative = act.relative or (
                bool(action.steps) and isinstance(earlier.value, int | float)
            )
            intent = (action.intents or action.with_value)[-1] if action.sets or relative else "set"
            if act.value.kind in ("color", "channel", "programme"):
                intent, relative = "set", False
            command = UserAct(Act.COMMAND, intent, referent, act.value, relative)
            return self.interpreter.meanings(command)
        if target is None:
            return [Meaning(replace(earlier, task=Task.CONTROL))]
        if not any(self._house.devices[device].has_any(action.attributes) for device in target):
            return impossible(Obstacle("unable", devices=target))
        return [Meaning(Goal.command(self._house, target, earlier.action, earlier.argument))]
