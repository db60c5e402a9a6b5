"""Turns a user act into the goals that it speaks for, or into the reason why there are none."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, TypeAlias

from smarthome.dialog.goals import Goal, GuideQuery, Obstacle, Task
from smarthome.dialog.interpret.copying import copied
from smarthome.dialog.interpret.levels import Levels
from smarthome.dialog.prior import natural_targets
from smarthome.dialog.tv_guide import channel_showing
from smarthome.his.constraints import ValueSet
from smarthome.house.actions import (
    OutOfRangeError,
    actions_for,
    argument_of,
    suited_devices,
)
from smarthome.house.model import House
from smarthome.messages import (
    GUIDE_INTENTS,
    Act,
    Doubt,
    DoubtKind,
    Ids,
    Referent,
    Settings,
    UserAct,
    Value,
)

_MAX_LISTED = 6
_DECLINED: dict[DoubtKind, Literal["operation", "limit", "unfinished"]] = {
    DoubtKind.OPERATION: "operation",
    DoubtKind.LIMIT: "limit",
    DoubtKind.UNFINISHED: "unfinished",
}


@dataclass(frozen=True)
class Meaning:
    """A goal as far as it is known, and the choices that remain for its open slots."""

    goal: Goal
    targets: frozenset[Ids] = frozenset()
    actions: frozenset[str] = frozenset()
    doubt: Doubt | None = None

    def open_slots(self) -> dict[str, ValueSet]:
        choices: dict[str, Collection[Ids | str]] = {"target": self.targets, "action": self.actions}
        return {slot: ValueSet.of(*values) for slot, values in choices.items() if values}


Meanings: TypeAlias = list[Meaning]
"""Equally likely, as far as the words go."""


def talk(remark: str) -> Meanings:
    return [Meaning(Goal(Task.TALK, remark=remark))]


def impossible(obstacle: Obstacle) -> Meanings:
    return [Meaning(Goal(Task.IMPOSSIBLE, obstacle=obstacle))]


@dataclass(frozen=True)
class Interpreter:
    house: House
    state: Settings
    now: datetime
    last_attribute: str | None = None
    """What the last command set: "make that 60" goes on with it."""
    undoable: Ids = frozenset()
    """The devices that the last command changed."""

    def meanings(self, act: UserAct) -> Meanings:
        if act.act is Act.UNDO:
            return self._undo(act)
        if act.act not in (Act.COMMAND, Act.QUESTION):
            return talk(act.act)
        if act.intent in GUIDE_INTENTS:
            query = GuideQuery(act.value, act.clock_times, upcoming=bool(act.when))
            return [Meaning(Goal(Task.GUIDE, query=query))]
        if obstacle := self.obstacle(act):
            return impossible(obstacle)
        if act.model and act.act is Act.COMMAND:
            outcome = copied(self.house, self.state, act)
            return [Meaning(outcome)] if isinstance(outcome, Goal) else impossible(outcome)
        return self._question(act) if act.act is Act.QUESTION else self._command(act)

    def obstacle(self, act: UserAct) -> Obstacle | None:
        if act.doubt and act.doubt.declines:
            return Obstacle(_DECLINED[act.doubt.kind], act.doubt.words)
        if act.when and act.act is not Act.QUESTION:
            return Obstacle("later", devices=act.referent.devices or frozenset())
        if act.referent.lacking is not None:
            wish = replace(act, referent=Referent()) if act.act is Act.COMMAND else None
            return Obstacle("lacking", act.referent.lacking, wish=wish)
        if frozenset() in (act.referent.devices, act.referent.among):
            return Obstacle("nothing_left")
        return None

    def _undo(self, act: UserAct) -> Meanings:
        """What is named is taken back only if the last command changed it."""
        if obstacle := self.obstacle(act):
            return impossible(obstacle)
        named = act.referent.devices or act.referent.among
        if named is None or self.undoable <= named:
            return [Meaning(Goal(Task.UNDO))]
        if changed := named & self.undoable:
            return [Meaning(Goal(Task.UNDO, target=changed))]
        return impossible(Obstacle("not_last", devices=named))

    def _question(self, act: UserAct) -> Meanings:
        goal = Goal(Task.STATUS, question=act.intent)
        # Looking changes nothing, so a question about a whole room is answered as it stands.
        devices = act.referent.devices or act.referent.among
        if devices is None:
            return [Meaning(goal)]
        suited = suited_devices(self.house, act, devices)
        if not suited and act.referent.among:
            return impossible(Obstacle("unmeasured"))
        return [Meaning(replace(goal, target=suited or devices))]

    def _command(self, act: UserAct) -> Meanings:
        if act.value and act.value.kind == "unknown":
            return impossible(Obstacle("unknown_value", str(act.value.content)))
        if act.value and act.value.kind == "programme":
            channel = channel_showing(self.house, str(act.value.content), self.now)
            if channel is None:  # It is not on now, so the user is told when it is.
                return [Meaning(Goal(Task.GUIDE, query=GuideQuery(act.value)))]
            act = replace(act, value=Value("channel", channel))
        devices, among = act.referent.devices, act.referent.among
        if among and 0 < len(few := self._likely_targets(act, among)) <= _MAX_LISTED:
            return [
                m for subset in few for m in self._command(replace(act, referent=Referent(subset)))
            ]
        levels = Levels(self.house, self.state)
        if isinstance(fitted := levels.fitted(act), Obstacle):
            return impossible(fitted)
        act = fitted
        scope = devices or among or frozenset(self.house.devices)
        actions = self._actions(act, scope, exact=devices is not None)
        if not actions and (simpler := self._simpler(act, scope)):
            return self._command(simpler)
        if not actions:
            return impossible(Obstacle("unable", devices=devices or frozenset()))
        goals = self._goals(act, actions, devices)
        if not goals:
            return impossible(Obstacle("out_of_range", self._attributes(actions[0])[0]))
        targets = frozenset(natural_targets(self.house, among) if among else ())
        if len({goal.value for goal in goals}) == 1 and len(goals) > 1:
            choices = frozenset(goal.action for goal in goals if goal.action)
            return [Meaning(replace(goals[0], action=None), targets, choices)]
        against = Doubt(DoubtKind.DIRECTION)
        return [
            Meaning(goal, targets, doubt=against if levels.goes_against(act, goal) else act.doubt)
            for goal in goals
        ]

    def _simpler(self, act: UserAct, scope: Ids) -> UserAct | None:
        """More light, from lamps that cannot be dimmed, is switching them on."""
        intent = self.house.catalog.otherwise.get(act.intent or "")
        lights = self.house.standing_for_rooms(scope)
        if intent and lights and not act.value and act.referent != Referent():
            return replace(act, intent=intent, referent=Referent(lights))
        return None

    def _likely_targets(self, act: UserAct, among: Ids) -> list[Ids]:
        """Nobody turns down a TV that is off, while something else in the room is on."""
        suited = suited_devices(self.house, act, among)
        targets = sorted(natural_targets(self.house, suited), key=sorted)
        steps = any(self.house.catalog.actions[name].steps for name in actions_for(self.house, act))
        running = [t for t in targets if any(self.state[d].get("power", True) for d in t)]
        return running if steps and running else targets

    def _actions(self, act: UserAct, scope: Ids, exact: bool) -> list[str]:
        reach = {
            name: sum(self.house.devices[d].has_any(self._attributes(name)) for d in scope)
            for name in actions_for(self.house, act)
        }
        least = max([1, *reach.values()]) if exact else 1
        actions = [name for name, count in reach.items() if count >= least]
        continued = [name for name in actions if self.last_attribute in self._attributes(name)]
        return continued if exact and continued else actions

    def _goals(self, act: UserAct, actions: list[str], target: Ids | None) -> list[Goal]:
        goals = []
        for name in actions:
            with suppress(OutOfRangeError):
                argument = argument_of(self.house, self.house.catalog.actions[name], act)
                goals.append(Goal.command(self.house, target, name, argument))
        return goals

    def _attributes(self, action: str) -> tuple[str, ...]:
        return self.house.catalog.actions[action].attributes
