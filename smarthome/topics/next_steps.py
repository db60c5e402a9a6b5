"""Fits what a topic offers to this house, as it is now."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from smarthome.house.actions import OutOfRangeError, argument_of
from smarthome.house.backend import differences, guessed
from smarthome.house.catalog import State
from smarthome.house.model import Argument, Device, House
from smarthome.house.settings import settings_for
from smarthome.messages import Act, Ids, Settings, UserAct, Value, ValueKind
from smarthome.topics.definitions import Offer, Topics


@dataclass(frozen=True)
class NextStep:
    target: Ids
    """Devices of one type, each of which the step would change."""
    action: str
    argument: Argument = None


def steps_to_offer(
    topics: Topics,
    topic: str,
    house: House,
    state: Settings,
    listener: str,
    responds: Callable[[str], bool],
    just_set: Ids = frozenset(),
) -> tuple[NextStep, ...]:
    """The steps worth offering, most useful first. There may be none.

    No step opens a lock or a door, and none touches a device that the user has `just_set`.
    """
    context = _OfferContext(topics, house, state, listener, just_set)
    planned: dict[str, set[str]] = defaultdict(set)
    targets: dict[tuple[str, str, Argument], Ids] = defaultdict(frozenset)
    for offer in topics.by_id[topic].offers:
        for device, argument, change in context.changes(offer):
            taken = change.keys() & planned[device]
            if device not in just_set and responds(device) and not taken:
                planned[device] |= change.keys()
                targets[offer.type, offer.action, argument] |= {device}
    steps = [
        NextStep(target, action, argument) for (_, action, argument), target in targets.items()
    ]
    return tuple(steps[: topics.most_steps])


@dataclass(frozen=True)
class _OfferContext:
    topics: Topics
    house: House
    state: Settings
    listener: str
    just_set: Ids

    def changes(self, offer: Offer) -> Iterator[tuple[str, Argument, Mapping[str, State]]]:
        """Each device that the offer would safely change, with the argument and the change."""
        catalog = self.house.catalog
        action = catalog.actions.get(offer.action)
        if action is None or offer.type not in catalog.types:
            return
        argument = self._argument(offer, action.sets)
        if action.sets and argument is None:
            return
        wanted = settings_for(self.house, self.state, self._devices(offer), action, argument)
        for device, change in differences(wanted, self.state).items():
            risky = self.house.needing_consent({device: change})
            if not risky and self._goes_the_right_way(offer, device, action.sets, argument):
                yield device, argument, change

    def _argument(self, offer: Offer, sets: str | None) -> Argument:
        if sets is None or offer.to is None:
            return None
        attribute = self.house.catalog.attributes[sets]
        if attribute.kind == "number":
            act = UserAct(Act.COMMAND, value=Value(ValueKind.NUMBER, float(offer.to), "celsius"))
            try:
                return argument_of(self.house, self.house.catalog.actions[offer.action], act)
            except OutOfRangeError:
                return None
        if attribute.kind != "channel":
            return attribute.read(offer.to)
        fitting = [c.id for c in self.house.channels.values() if self.topics.is_a(c, offer.to)]
        # Among several sports channels, any choice would be a guess.
        return fitting[0] if len(fitting) == 1 else None

    def _goes_the_right_way(
        self, offer: Offer, device: str, sets: str | None, argument: Argument
    ) -> bool:
        if offer.only is None or sets is None or argument is None:
            return True
        now = self.state[device]
        if now.get("power") is False:
            return offer.only == "raising" and self.house.catalog.attributes[sets].wakes
        rises = float(argument) > float(now[sets])
        return sets not in guessed(now) and rises == (offer.only == "raising")

    def _devices(self, offer: Offer) -> Ids:
        devices = [
            device
            for device in self.house.in_order(self.house.of_type(offer.type))
            if device.in_everything is not False
            and not any(self._is_a(device, kind) for kind in offer.spare)
        ]
        found = next(filter(None, (self._at(place, devices) for place in offer.where)), [])
        preferred = [
            candidate for candidate in found if offer.prefer and self._is_a(candidate, offer.prefer)
        ]
        return frozenset(device.id for device in preferred or found)

    def _at(self, place: str, devices: list[Device]) -> list[Device]:
        match place:
            case "house":
                return devices
            case "here":
                room: str | None = self.listener
            case "screen":
                room = self._screen_room()
            case "own_bedroom":
                room = self._own_bedroom()
            case kind:
                return [device for device in devices if self._is_a(device, kind)]
        return [device for device in devices if device.room == room]

    def _screen_room(self) -> str | None:
        """Where the user would watch: by a TV they set, else here, else by the one that is on."""
        screens = [device for device in self.house.devices.values() if "channel" in device.initial]
        lit = [screen for screen in screens if self.state[screen.id].get("power")]
        chosen = [screen for screen in lit if screen.id in self.just_set]
        near = [screen for screen in screens if screen.room == self.listener]
        return self._one_of({screen.room for screen in chosen or near or lit or screens})

    def _own_bedroom(self) -> str | None:
        rooms, is_a = self.house.rooms.values(), self.topics.is_a
        others = {room.id for room in rooms if is_a(room, "other_bedroom")}
        bedrooms = {room.id for room in rooms if is_a(room, "bedroom")} - others
        return self._one_of(bedrooms | (others & {self.listener}))

    def _one_of(self, rooms: set[str]) -> str | None:
        """The user's room or the only one; never a guess."""
        if self.listener in rooms:
            return self.listener
        return min(rooms) if len(rooms) == 1 else None

    def _is_a(self, device: Device, kind: str) -> bool:
        return any(
            self.topics.is_a(thing, kind) for thing in (device, self.house.rooms[device.room])
        )
