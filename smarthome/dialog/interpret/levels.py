"""Makes sense of a command's value in the light of the devices that it is for."""

from dataclasses import dataclass, replace

from smarthome.dialog.goals import Goal, Obstacle
from smarthome.house.actions import actions_for
from smarthome.house.backend import is_off, known
from smarthome.house.catalog import State
from smarthome.house.model import House
from smarthome.messages import Doubt, DoubtKind, Ids, Settings, UserAct, Value, ValueKind

_MOST_NOTCHES = 9
_ROOM_FAHRENHEIT = 50, 95


@dataclass(frozen=True)
class Levels:
    house: House
    state: Settings

    def fitted(self, act: UserAct) -> UserAct | Obstacle:
        """The act with a value that the actions can take as it stands."""
        devices, value = act.referent.devices or frozenset(), act.value
        attribute = self._attribute(act, devices)
        if value is None or attribute is None or isinstance(value.content, str):
            return act
        if value.kind == "share":
            return self._share(act, value.content, attribute)
        if value.kind != "number" or value.unit not in (None, "degrees") or act.relative:
            return act
        scale = self.house.catalog.attributes[attribute]
        if scale.notched and 0 < value.content <= _MOST_NOTCHES:
            return self._notch(act, int(value.content), attribute)
        if scale.unit == "celsius" and _ROOM_FAHRENHEIT[0] <= value.content <= _ROOM_FAHRENHEIT[1]:
            doubt = Doubt(DoubtKind.FAHRENHEIT, f"{value.content:g}")
            return replace(act, value=replace(value, unit="fahrenheit"), doubt=doubt)
        return act

    def goes_against(self, act: UserAct, goal: Goal) -> bool:
        """As "turn it down to 50" does from 30. A dark lamp has no level to go by."""
        catalog = self.house.catalog
        attribute = goal.action and catalog.actions[goal.action].sets
        if not (attribute and goal.target and isinstance(goal.argument, int | float)):
            return False
        steps = [a for a in catalog.actions.values() if a.steps == attribute]
        signs = {1 if action.raises else -1 for action in steps if act.intent in action.intents}
        running = frozenset(d for d in goal.target if not is_off(self.state[d]))
        levels = self._levels(running, attribute)
        return (
            len(signs) == 1
            and bool(levels)
            and all(min(signs) * (goal.argument - float(level)) < 0 for level in levels)
        )

    def _attribute(self, act: UserAct, devices: Ids) -> str | None:
        """The one attribute that the act can be about in these devices."""
        actions = (self.house.catalog.actions[name] for name in actions_for(self.house, act))
        attributes = {name for action in actions for name in action.attributes}
        present = {name for d in devices for name in attributes & self.house.devices[d].keys.keys()}
        if act.value and act.value.kind is ValueKind.NUMBER and len(present) > 1:
            present = {name for name in present if not self._is_a_side_issue(name, present)}
        return min(present) if len(present) == 1 else None

    def _is_a_side_issue(self, attribute: str, present: set[str]) -> bool:
        return any(attribute in self.house.catalog.attributes[other].outranks for other in present)

    def _levels(self, devices: Ids, attribute: str) -> set[State]:
        values = (known(self.state[device]) for device in devices)
        return {reported[attribute] for reported in values if attribute in reported}

    def _share(self, act: UserAct, share: float, attribute: str) -> UserAct | Obstacle:
        """Half of a volume is half of what it is now, but half of a blind is half its travel."""
        scale = self.house.catalog.attributes[attribute]
        levels = self._levels(act.referent.devices or frozenset(), attribute)
        if scale.is_travel:
            levels = {scale.range[1]}
        if len(levels) != 1 or scale.unit != "percent":
            return Obstacle("out_of_range", attribute)
        return replace(act, value=Value(ValueKind.NUMBER, share * float(levels.pop())))

    def _notch(self, act: UserAct, number: int, attribute: str) -> UserAct | Obstacle:
        """A numbered level, such as "speed 3", is never read as a percentage."""
        devices = self.house.in_order(act.referent.devices or ())
        notches = {device.accepts.get(attribute, ()) for device in devices}
        if len(notches) != 1 or not number <= len(speeds := notches.pop()) <= _MOST_NOTCHES:
            return Obstacle("no_notches", str(number), act.referent.devices or frozenset())
        return replace(act, value=Value(ValueKind.NUMBER, float(speeds[number - 1]), "percent"))
