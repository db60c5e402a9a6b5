"""Turns a user act into the goals that it speaks for, or into the reason why there are none."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from smarthome.agenda.entries import Entry
from smarthome.dialog.effects import World
from smarthome.dialog.goals import Goal, GuideQuery, Inquiry, Obstacle, Task
from smarthome.dialog.interpret.copying import copied
from smarthome.dialog.interpret.errands import errand_meanings
from smarthome.dialog.interpret.levels import Levels
from smarthome.dialog.interpret.meaning import Meaning, Meanings, impossible, talk
from smarthome.dialog.interpret.narrowing import Narrowing
from smarthome.dialog.interpret.times import timed
from smarthome.dialog.prior import natural_targets
from smarthome.dialog.tv_guide import channel_showing
from smarthome.house.actions import (
    OutOfRangeError,
    actions_for,
    argument_of,
    suited_devices,
)
from smarthome.house.model import House
from smarthome.messages import (
    ERRAND_INTENTS,
    GUIDE_INTENTS,
    HISTORY_INTENTS,
    SCENE_INTENT,
    Act,
    Asking,
    Doubt,
    DoubtKind,
    Ids,
    Operator,
    Referent,
    Settings,
    UserAct,
    Value,
    ValueKind,
)
from smarthome.timing import NOW

_MAX_LISTED = 6
_DECLINED: dict[DoubtKind, Literal["operation", "limit", "unfinished", "reserved"]] = {
    DoubtKind.OPERATION: "operation",
    DoubtKind.LIMIT: "limit",
    DoubtKind.UNFINISHED: "unfinished",
    DoubtKind.RESERVED: "reserved",
}


@dataclass(frozen=True)
class Interpreter:
    world: World
    now: datetime

    @property
    def house(self) -> House:
        return self.world.house

    @property
    def state(self) -> Settings:
        return self.world.backend.state()

    @property
    def _last_attribute(self) -> str | None:
        """What the last command set: "make that 60" goes on with it."""
        last = self.world.precedent and self.world.precedent.goal.action
        return self._attributes(last)[0] if last else None

    def meanings(self, act: UserAct) -> Meanings:
        if act.act is Act.UNDO:
            return self._undo(act)
        if act.act is Act.REDO:
            return [Meaning(Goal(Task.REDO))]
        if act.act not in (Act.COMMAND, Act.QUESTION, Act.MANAGE, Act.DEFINE):
            return talk(act.act)
        if act.intent in GUIDE_INTENTS:
            return [Meaning(Goal(Task.GUIDE, query=guide_query(act)))]
        if obstacle := self.obstacle(act):
            return impossible(obstacle)
        if act.intent in ERRAND_INTENTS or act.act is Act.DEFINE:
            return errand_meanings(act, self.world)
        if act.act is Act.QUESTION:
            return self._question(act)
        return timed(self._order(act), act.timing, self.world, act.when)

    def _order(self, act: UserAct) -> Meanings:
        if act.intent == SCENE_INTENT and act.value:
            if act.value.kind is not ValueKind.SCENE:
                return impossible(Obstacle("no_such_scene", str(act.value.content)))
            return [Meaning(Goal(Task.SCENE, value=str(act.value.content), timing=NOW))]
        actions = self.house.catalog.actions.values()
        if act.model and any(action.gives and act.intent in action.intents for action in actions):
            # "Shut it like the study's" must not open it, if the study's is open.
            plain = self._command(replace(act, model=None))
            return [replace(m, doubt=m.doubt or Doubt(DoubtKind.LEFT_OVER)) for m in plain]
        if act.model:
            outcome = copied(self.house, self.state, act)
            return [Meaning(outcome)] if isinstance(outcome, Goal) else impossible(outcome)
        return self._command(self._going_on(act))

    def _going_on(self, act: UserAct) -> UserAct:
        """After a lamp was made warmer, a bare "warmer" is not for the heating."""
        precedent, simpler = (
            self.world.precedent,
            self.house.catalog.otherwise.get(act.intent or ""),
        )
        last = (
            precedent
            and precedent.goal.action
            and self.house.catalog.actions[precedent.goal.action]
        )
        if precedent and last and simpler and act.vague and act.referent.near:
            alike = {
                name
                for a in self.house.catalog.actions.values()
                if simpler in a.intents
                for name in a.attributes
            }
            if alike.intersection(last.attributes):
                return replace(act, intent=simpler, referent=Referent(precedent.goal.target))
        return act

    def obstacle(self, act: UserAct) -> Obstacle | None:
        if act.doubt and act.doubt.declines:
            return Obstacle(_DECLINED[act.doubt.kind], act.doubt.words)
        if act.timing and act.timing.unread and act.act is not Act.QUESTION:
            return Obstacle("untimed", act.timing.unread)
        if act.referent.lacking is not None:
            wish = replace(act, referent=Referent()) if act.act is Act.COMMAND else None
            return Obstacle("lacking", act.referent.lacking, wish=wish)
        nobody = frozenset() in (act.referent.devices, act.referent.among)
        if nobody and act.act is not Act.QUESTION and act.intent not in ERRAND_INTENTS:
            return Obstacle("nothing_left")
        return None

    def _undo(self, act: UserAct) -> Meanings:
        """What is named is taken back only if the last command changed it."""
        if obstacle := self.obstacle(act):
            return impossible(obstacle)
        if act.when:
            return impossible(Obstacle("untimed", act.when))
        named, journal = act.referent.devices or act.referent.among, self.world.journal
        undoable = frozenset(journal.last())
        planned = (after for _, after in journal.last_notes().values() if isinstance(after, Entry))
        about = undoable.union(*(entry.devices(self.house) for entry in planned))
        if named is None or (about <= named and (about or not journal.last_notes())):
            return [Meaning(Goal(Task.UNDO))]
        if changed := named & undoable:
            return [Meaning(Goal(Task.UNDO, target=changed))]
        return impossible(Obstacle("not_last", devices=named))

    def _question(self, act: UserAct) -> Meanings:
        assert act.intent
        if act.intent == "ask_which":
            return self._which_ones()
        start = act.timing and act.timing.start
        of_today = start and start.days == 0 and not start.is_complete
        if act.timing not in (None, NOW) and not of_today and act.intent not in HISTORY_INTENTS:
            return impossible(Obstacle("not_now", act.when or ""))
        goal = Goal(
            Task.STATUS, question=Inquiry(act.intent, act.asking or Asking(), act.value, act.named)
        )
        # Looking changes nothing, so a question about a whole room is answered as it stands.
        devices = act.referent.devices or act.referent.among
        if devices is None:
            return talk(Act.HELP) if act.intent == "ask_abilities" else [Meaning(goal)]
        suited = suited_devices(self.house, act, devices)
        question = self.house.catalog.questions.get(act.intent)
        attributes = self.house.catalog.attributes
        is_a_reading = question and any(attributes[name].read_only for name in question.about)
        if not suited and (not act.referent.devices or is_a_reading):
            rooms = act.referent.near or self.house.rooms_of(act.referent.among or ())
            named = act.referent.devices or frozenset()
            return impossible(Obstacle("unmeasured", act.intent, named, rooms=rooms))
        return [Meaning(replace(goal, target=suited or devices))]

    def _which_ones(self) -> Meanings:
        earlier = self.world.precedent and self.world.precedent.goal
        if not (earlier and earlier.question):
            return talk("unasked")
        asking = replace(earlier.question.asking, operator=Operator.WHICH, polar=False)
        return [Meaning(replace(earlier, question=replace(earlier.question, asking=asking)))]

    def _command(self, act: UserAct) -> Meanings:
        if act.value and act.value.kind is ValueKind.UNKNOWN:
            return impossible(Obstacle("unknown_value", str(act.value.content)))
        if act.value and act.value.kind is ValueKind.PROGRAMME:
            channel = channel_showing(self.house, str(act.value.content), self.now)
            if channel is None:  # It is not on now, so the user is told when it is.
                return [Meaning(Goal(Task.GUIDE, query=GuideQuery(act.value)))]
            act = replace(act, value=Value(ValueKind.CHANNEL, channel))
        devices, among = act.referent.devices, act.referent.among
        narrowing = Narrowing(self.world, act)
        if among and 0 < len(few := narrowing.likely_targets(among)) <= _MAX_LISTED:
            each = (self._command(replace(act, referent=Referent(subset))) for subset in few)
            return [narrowing.waking(meaning) for meanings in each for meaning in meanings]
        act = self._in_the_mode_of_its_noun(act)
        levels = Levels(self.house, self.state)
        if isinstance(fitted := levels.fitted(act), Obstacle):
            return impossible(fitted)
        act = fitted
        scope = devices or among or frozenset(self.house.devices)
        actions = self._actions(act, scope, exact=devices is not None)
        if not actions and (simpler := self._simpler(act, scope)):
            return self._command(simpler)
        if not actions:
            return impossible(Obstacle("unable", act.intent or "", devices or frozenset()))
        goals = self._goals(act, actions, devices)
        if not goals:
            return impossible(Obstacle("out_of_range", self._attributes(actions[0])[0], scope))
        targets = frozenset(natural_targets(self.house, among) if among else ())
        if len({goal.value for goal in goals}) == 1 and len(goals) > 1:
            choices = frozenset(goal.action for goal in goals if goal.action)
            return [Meaning(replace(goals[0], action=None), targets, choices)]
        against = Doubt(DoubtKind.DIRECTION)
        return [
            Meaning(goal, targets, doubt=against if levels.goes_against(act, goal) else act.doubt)
            for goal in goals
        ]

    def _in_the_mode_of_its_noun(self, act: UserAct) -> UserAct:
        """To turn on "the heating" must not start a heat pump that was last cooling."""
        if not (act.option and act.intent == "turn_on" and act.referent.devices) or act.value:
            return act
        in_mode = replace(act, value=Value(ValueKind.CHOICE, act.option, options=(act.option,)))
        if suited_devices(self.house, in_mode, act.referent.devices) != act.referent.devices:
            return act
        there = all(act.option in self.state[device].values() for device in act.referent.devices)
        return act if there else in_mode

    def _simpler(self, act: UserAct, scope: Ids) -> UserAct | None:
        """More light, from lamps that cannot be dimmed, is switching them on."""
        if act.intent == "set" and not act.value and act.timing and act.timing.start:
            return replace(act, intent="turn_on")  # "Set the kettle for six."
        intent = self.house.catalog.otherwise.get(act.intent or "")
        lights = self.house.standing_for_rooms(scope)
        for_the_room = self.house.catalog.types_by_intent.get(act.intent or "", frozenset())
        # "It's cold in here" is not for the lamps, even in a house with no heating.
        meant = act.named or not self.house.types_of(lights).isdisjoint(for_the_room)
        sized = act.value is None or act.value.kind is ValueKind.STEP or act.value.unit == "kelvin"
        if intent and lights and meant and sized and act.referent != Referent():
            simpler = replace(act, intent=intent, referent=Referent(lights))
            return simpler if actions_for(self.house, simpler) else replace(simpler, value=None)
        return None

    def _actions(self, act: UserAct, scope: Ids, exact: bool) -> list[str]:
        reach = {
            name: sum(self.house.can(device, name) for device in scope)
            for name in actions_for(self.house, act)
        }
        least = max([1, *reach.values()]) if exact else 1
        actions = [name for name, count in reach.items() if count >= least]
        attributes = self.house.catalog.attributes
        lesser = {n for name in actions for n in attributes[self._attributes(name)[0]].outranks}
        if exact and self._last_attribute not in lesser:
            actions = [name for name in actions if self._attributes(name)[0] not in lesser]
        continued = [name for name in actions if self._last_attribute in self._attributes(name)]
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


def guide_query(act: UserAct) -> GuideQuery:
    start = act.timing and act.timing.start
    evening = bool(start and start.half and not act.clock_times)
    return GuideQuery(act.value, act.clock_times, bool(act.when), evening)
