"""The rules for which devices a name means when there is no gesture and no focus."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeAlias

from smarthome.house.actions import actions_for, having, suited_devices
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
        covered = house.switchable if self.act.act in _HARMLESS else house.everything
        if who.devices is None:
            return replace(who, among=who.among and who.among & covered)
        left_out = who.devices - covered
        return Referent(who.devices & covered, passed_over=house.passed_over(left_out))

    def visible(self, description: Description, every: bool) -> Options:
        """The listener's room is tried first, so that most words never search the house."""
        if description.devices is None:
            return self._without_noun(description, every)
        every = every or description.everything
        description = self._as_meant(description)
        if description.implied and not every:
            return self._left_open(
                self.suited(described(self.house, description, description.devices or frozenset())),
                description,
            )
        if description.central and description.rooms and description.devices:
            serving = self.house.serving(description.rooms, description.devices)
            return self._one_or_all(serving, description.plural)
        assert description.devices is not None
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
        # "The thermostat" is not this room's air conditioner.
        candidates = named if description.central and named else candidates
        return self._nearest(candidates, named, description.plural)

    def _as_meant(self, description: Description) -> Description:
        """To lock the door is for its lock. To close it is not, since no lock shuts a door."""
        kin, devices = description.kin, description.devices or frozenset()
        question = self.house.catalog.questions.get(self.act.intent or "")
        if not kin or self.act.intent in self.house.catalog.vague_intents:
            return description
        if question:
            kin, devices = (having(self.house, ids, question.about) for ids in (kin, devices))
        else:
            kin, devices = self.suited(kin), self.suited(devices)
        return replace(description, devices=kin, named=kin) if kin and not devices else description

    def _left_open(self, devices: Ids, description: Description) -> Options:
        """Which of them is meant depends on their states, which only the dialog knows."""
        near = description.rooms or frozenset(filter(None, [self.listener]))
        return [(Referent(among=devices, near=near), 1.0)] if devices else []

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
        if self._is_about_the_climate and (serving := self._unnamed(frozenset(house.devices))):
            return [(Referent(serving), 1.0)] if every else self._left_open(serving, description)
        nearby = self._unnamed(self._local) if placed is None and not every else frozenset()
        suited = nearby or self._unnamed(frozenset(house.devices) if placed is None else placed)
        if self.act.act is Act.QUESTION and self._is_about_readings:
            return [
                (Referent(suited) if suited else Referent(among=suited, near=rooms or suited), 1.0)
            ]
        if self.is_about_whole_rooms:
            if options := self._whole_rooms(suited, bool(placed), every):
                return options
        elif len(kinds := house.types_of(suited)) == 1:  # Only lights can be brighter.
            plural = house.catalog.types[min(kinds)].stands_for_room
            noun = house.of_type(min(kinds))
            if not self._depends_on_the_state or every:
                noun = noun if plural else noun & self._unnamed(noun)
                return self.visible(replace(description, devices=noun, plural=plural), every)
        elif every and suited:
            return [(Referent(suited), 1.0 if self.act.act is Act.QUESTION else DOUBTED)]
        if suited and self._says_what_kind:
            scope = frozenset(house.devices) if placed is None else placed
            return self._left_open(self._unnamed(scope), description)
        return [(Referent() if placed is None else Referent(among=suited or placed), 1.0)]

    def _whole_rooms(self, suited: Ids, placed: bool, every: bool) -> Options:
        house = self.house
        if every and suited & house.switchable:
            sure = self.act.act is Act.QUESTION
            return [(self.swept(Referent(suited)), 1.0 if sure else DOUBTED)]
        if placed and (lights := house.standing_for_rooms(suited)):
            return [(Referent(lights), 1.0)]
        if placed and suited - house.everything and self.act.act not in _HARMLESS:
            return [(Referent(among=suited), DOUBTED)]  # "Cellar off" is not its freezer.
        return []

    def _unnamed(self, devices: Ids) -> Ids:
        """Those that the act suits without their being named: "lock up" is not for a gas valve."""
        house, catalog = self.house, self.house.catalog
        suited = suited_devices(house, replace(self.act, named=False), devices)
        if self.act.act is Act.QUESTION and self.act.intent not in catalog.vague_intents:
            question = catalog.questions.get(self.act.intent or "")
            measured = question and having(house, frozenset(house.devices), question.about)
            return suited & measured if measured and self._is_about_readings else suited
        shy = {kind for kind, of_type in catalog.types.items() if of_type.only_by_name}
        if catalog.types_by_intent.get(self.act.intent or "", frozenset(catalog.types)) <= shy:
            return suited
        return suited.difference(*map(house.of_type, shy))

    @property
    def _says_what_kind(self) -> bool:
        catalog = self.house.catalog
        vague = (*catalog.vague_intents, *catalog.whole_room_intents)
        return self.act.act is Act.COMMAND and self.act.intent not in vague

    @property
    def _depends_on_the_state(self) -> bool:
        """A bare "pause" is for whatever is playing, wherever that is."""
        catalog = self.house.catalog
        actions = (catalog.actions[name] for name in actions_for(self.house, self.act))
        about = (catalog.attributes[action.attributes[0]] for action in actions)
        kinds = catalog.types_by_intent.get(self.act.intent or "", ())
        several = sum(bool(self.house.of_type(kind)) for kind in kinds) > 1
        return self._says_what_kind and (
            several or any(a.passing or a.kind == "choice" for a in about)
        )

    @property
    def _is_about_readings(self) -> bool:
        catalog = self.house.catalog
        question = catalog.questions.get(self.act.intent or "")
        about = [catalog.attributes[name] for name in question.about] if question else []
        return bool(about) and all(a.read_only or a.passing for a in about)

    @property
    def _is_about_the_climate(self) -> bool:
        """Only a type that serves other rooms could do it."""
        catalog, wanted = self.house.catalog, set(actions_for(self.house, self.act))
        able = [kind for kind in catalog.types if wanted & catalog.abilities[kind]]
        serving = all(catalog.types[kind].serves_other_rooms for kind in able)
        return self.act.act is Act.COMMAND and bool(able) and serving
