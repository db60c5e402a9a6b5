"""The rules for which devices a name means when there is no gesture and no focus."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeAlias

from smarthome.house.actions import suited_devices
from smarthome.house.model import House
from smarthome.messages import Act, Description, Ids, Referent, UserAct

Options: TypeAlias = list[tuple[Referent, float]]

DOUBTED = 0.75
"""For a reading that is likely, such as the whole house when the words do not say so, but is not
to be acted on unasked."""
_MAX_SPREAD = 6
_HARMLESS = (Act.QUESTION, Act.PROHIBIT, Act.REJECT)


def scaled(options: Options, factor: float) -> Options:
    return [(who, p * factor) for who, p in options]


def described(house: House, description: Description, devices: Ids) -> Ids:
    """Those of `devices` that the words fit."""
    if description.devices is not None:
        devices &= description.devices
    if description.rooms is None:
        return devices
    return frozenset(d for d in devices if house.devices[d].room in description.rooms)


def spread(devices: Ids, house: House) -> Options:
    """One of these, with nothing to tell them apart."""
    if len(devices) > _MAX_SPREAD:
        return [(Referent(among=devices), 1.0)]
    return [(Referent(frozenset({d.id})), 1 / len(devices)) for d in house.in_order(devices)]


@dataclass(frozen=True)
class Viewpoint:
    """Where an act is said, and what the conversation has in view."""

    house: House
    act: UserAct
    listener: str | None = None
    focus: Ids = frozenset()
    offered: tuple[Ids, ...] = ()

    @property
    def is_about_whole_rooms(self) -> bool:
        return self.act.intent in self.house.catalog.whole_room_intents

    def suited(self, devices: Ids) -> Ids:
        return suited_devices(self.house, self.act, devices)

    def swept(self, who: Referent) -> Referent:
        """What "everything" covers of these. To look at a plug or to spare it does no harm."""
        house = self.house
        covered = house.anything if self.act.act in _HARMLESS else house.everything
        if who.devices is None:
            return replace(who, among=who.among and who.among & covered)
        left_out = who.devices - covered
        return Referent(who.devices & covered, passed_over=house.passed_over(left_out))

    def visible(self, description: Description, every: bool) -> Options:
        """The listener's room is tried first, so that most words never search the house."""
        if description.devices is None:
            return self._without_noun(description, every)
        every = every or description.everything
        if description.rooms is None and not every:
            local = self._of_suited_types(description.devices & self._local)
            if meant := description.named & local if description.named else local:
                return self._one_or_all(meant, description.plural)
        candidates = description.devices
        if description.rooms is not None:
            candidates &= self.house.in_rooms(description.rooms)
        candidates = self._of_suited_types(candidates) or candidates
        named = description.named & candidates
        if not candidates:
            return []
        if every:
            # "All the lamps" leaves the ceiling light alone; "all the doors" is every lock.
            return [(Referent(self.house.standing_for_rooms(named) or candidates), 1.0)]
        if description.rooms is not None:
            return self._one_or_all(named or candidates, description.plural)
        return self._nearest(candidates, named, description.plural)

    @property
    def _local(self) -> Ids:
        return self.house.in_rooms([self.listener] if self.listener else [])

    def _of_suited_types(self, devices: Ids) -> Ids:
        """By type, not by device: a lamp that cannot be dimmed is still the lamp that was meant."""
        groups = (devices & self.house.of_type(kind) for kind in self.house.catalog.types)
        # One device usually settles it for its whole type.
        suited = (
            g for g in groups if g and (self.suited(frozenset(islice(g, 1))) or self.suited(g))
        )
        return frozenset().union(*suited)

    def _nearest(self, candidates: Ids, named: Ids, plural: bool) -> Options:
        local = candidates & self._local
        if local and (named & local or not named):
            return self._one_or_all(named & local or local, plural)
        elsewhere = named or candidates
        if not plural or len(self.house.rooms_of(elsewhere)) == 1:
            options = self._one_or_all(elsewhere, plural)
        elif self.house.standing_for_rooms(elsewhere):
            options = [(Referent(among=elsewhere), 1.0)]
        else:
            options = [(Referent(elsewhere), DOUBTED)]
        if local:  # "The curtains", said in a room with blinds, in a house that has both.
            return scaled(options + self._one_or_all(local, plural), 0.5)
        return options

    def _one_or_all(self, devices: Ids, plural: bool) -> Options:
        return [(Referent(devices), 1.0)] if plural else spread(devices, self.house)

    def _without_noun(self, description: Description, every: bool) -> Options:
        house, rooms = self.house, description.rooms
        placed = None if rooms is None else house.in_rooms(rooms)
        if self.act.intent is None or (self.is_about_whole_rooms and placed is None and not every):
            return [(Referent(among=placed), 1.0)]
        nearby = self.suited(self._local) if placed is None and not every else frozenset()
        suited = nearby or self.suited(frozenset(house.devices) if placed is None else placed)
        if self.is_about_whole_rooms:
            if every and suited & house.anything:
                return [(self.swept(Referent(suited)), DOUBTED)]
            if placed and (lights := house.standing_for_rooms(suited)):
                return [(Referent(lights), 1.0)]
            if placed and suited - house.everything and self.act.act not in _HARMLESS:
                return [(Referent(among=suited), DOUBTED)]  # "Cellar off" is not its freezer.
        elif len(kinds := house.types_of(suited)) == 1:  # Only lights can be brighter.
            plural = house.catalog.types[min(kinds)].stands_for_room
            noun = house.of_type(min(kinds))
            return self.visible(replace(description, devices=noun, plural=plural), every)
        elif every and suited:
            return [(Referent(suited), DOUBTED)]
        return [(Referent() if placed is None else Referent(among=suited or placed), 1.0)]
