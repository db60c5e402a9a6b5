"""Which devices a command that names none is likely to be for, given their states."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from smarthome.dialog.effects import World
from smarthome.dialog.goals import Goal
from smarthome.dialog.interpret.meaning import Meaning
from smarthome.dialog.prior import natural_targets
from smarthome.house.actions import OutOfRangeError, actions_for, argument_of, suited_devices
from smarthome.house.backend import is_off
from smarthome.house.catalog import Action, AttributeKind
from smarthome.messages import Doubt, DoubtKind, Ids, Referent, UserAct


@dataclass(frozen=True)
class Narrowing:
    world: World
    act: UserAct

    def likely_targets(self, among: Ids) -> list[Ids]:
        """Nobody turns down a TV that is off, while something else in the room is on."""
        house, near = self.world.house, self.act.referent.near
        devices = suited_devices(house, self.act, among)
        steps = any(action.steps for action in self._actions)
        if not near:
            targets = sorted(natural_targets(house, devices), key=sorted)
            running = [target for target in targets if any(map(self._is_on, target))]
            return running if steps and running else targets
        if all(house.catalog.types[kind].serves_other_rooms for kind in house.types_of(devices)):
            devices = self._serving(devices, near)
        else:
            devices = self._nearest_at_work(_rather(devices, self._has_the_option), near)
        return sorted(natural_targets(house, devices), key=sorted)

    def waking(self, meaning: Meaning) -> Meaning:
        """A set point warms no room while the heating is off, so switching it on is offered."""
        goal, house = meaning.goal, self.world.house
        instead = goal.action and house.catalog.actions[goal.action].when_off
        if not (instead and goal.target and self.act.referent.near):
            return meaning
        if any(map(self._is_on, goal.target)) or not all(map(self._could_serve, goal.target)):
            return meaning
        woken = Goal.command(house, goal.target, instead, goal.argument)
        return replace(meaning, goal=woken, doubt=Doubt(DoubtKind.WAKES))

    def _serving(self, devices: Ids, rooms: Ids) -> Ids:
        """The room's own if it is on; or else whichever can do it, on its floor or in the house."""
        house = self.world.house
        own = devices & house.in_rooms(rooms)
        if running := frozenset(filter(self._is_on, own)):
            return running
        able = frozenset(filter(self._could_serve, own))
        # An air conditioner in another room does not warm this one by running less.
        others = frozenset(d for d in devices - own if self._is_central(d) or self._could_serve(d))
        wider = house.serving(rooms, _rather(others, self._is_on))
        return able | frozenset(d for d in wider if self._is_on(d) or not able) or devices

    def _nearest_at_work(self, devices: Ids, rooms: Ids) -> Ids:
        own = devices & self.world.house.in_rooms(rooms)
        actions = self._actions
        if any(action.starts for action in actions):
            idle = _rather(own or devices, lambda device: not self._is_busy(device))
            return _rather(idle, self._is_on) if not own else idle
        elsewhere = not any(map(self._is_on, own)) and any(map(self._is_busy, devices))
        if (
            own
            and not elsewhere
            and not any(
                self.world.house.catalog.attributes[a.attributes[0]].passing for a in actions
            )
        ):
            return _rather(_rather(own, self._is_on), self._is_busy)
        at_work = _rather(_rather(devices, self._is_on), self._is_busy)
        return at_work & own or (at_work if any(map(self._is_busy, at_work)) else own or at_work)

    @property
    def _actions(self) -> list[Action]:
        house = self.world.house
        return [house.catalog.actions[name] for name in actions_for(house, self.act)]

    def _is_on(self, device: str) -> bool:
        return not is_off(self.world.backend.state()[device])

    def _is_busy(self, device: str) -> bool:
        return self.world.house.is_busy(device, self.world.backend.state()[device])

    def _has_the_option(self, device: str) -> bool:
        house, alone = self.world.house, replace(self.act, referent=Referent(frozenset({device})))
        for action in self._actions:
            if house.catalog.attributes[action.attributes[0]].kind is AttributeKind.CHOICE:
                with suppress(OutOfRangeError):
                    return argument_of(house, action, alone) is not None or not self.act.value
                return False
        return True

    def _could_serve(self, device: str) -> bool:
        """Once it is switched on. One with no modes only heats."""
        house = self.world.house
        woken = [house.catalog.actions[a.when_off] for a in self._actions if a.when_off]
        return all(self._offers(device, action) for action in woken)

    def _is_central(self, device: str) -> bool:
        """It is heating, which reaches other rooms."""
        actions = self.world.house.catalog.actions
        warming = (actions[a.when_off] for a in actions.values() if a.when_off and a.raises)
        return self._is_on(device) and all(self._offers(device, action) for action in warming)

    def _offers(self, device: str, action: Action) -> bool:
        subject = self.world.house.devices[device]
        return all(
            value in subject.accepts.get(name, (value,)) if name in subject.keys else action.raises
            for name, value in action.also.items()
        )


def _rather(devices: Ids, preferred: Callable[[str], bool]) -> Ids:
    return frozenset(filter(preferred, devices)) or devices
