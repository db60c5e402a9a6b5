"""Finds the devices that a condition is about."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.names.index import NameIndex
from smarthome.language.phrases import found
from smarthome.language.times.marks import require
from smarthome.language.times.words import TimeWords
from smarthome.language.words import bare_words, key_of, plain
from smarthome.messages import Description, Ids

_SURE = 0.9


@dataclass(frozen=True)
class Subject:
    pools: tuple[Ids, ...]
    """The first of these with a suitable device is meant."""
    is_said: bool = False
    is_device: bool = False
    """Otherwise it is a place."""
    is_the_house: bool = False
    plural: bool = False
    one_room: bool = False
    named: Ids = frozenset()


class Subjects:
    def __init__(self, house: House, lexicon: Lexicon, names: NameIndex, words: TimeWords) -> None:
        self._house, self._names, self._words = house, names, words
        self._plural_ending = lexicon.plural_ending
        outdoors = [name for name, a in house.catalog.attributes.items() if a.outdoors]
        self._outdoors = frozenset(d.id for d in house.devices.values() if d.has_any(outdoors))
        self._indoors = frozenset(house.devices) - self._outdoors

    def read(self, things: Sequence[str], places: Sequence[str]) -> Subject:
        """Raises UnreadError unless the house surely has it."""
        phrases = [*things, *places]
        if not phrases:
            return Subject((self._indoors,))
        if len(phrases) == 1 and key_of(phrases[0]) in self._words.outdoors:
            known = self._names.resolve(phrases)
            rooms = known[0].item.rooms if known and known[0].p >= _SURE else None
            return Subject((self._outdoors | self._house.in_rooms(rooms or ()),), is_said=True)
        for place in places:
            require(self._described([place]).devices is None)
        meant = self._described(phrases)
        words = (word for thing in things for word in bare_words(thing))
        plural = meant.plural and any(word.endswith(self._plural_ending) for word in words)
        if meant.devices is None and meant.rooms == frozenset(self._house.rooms):
            return Subject((self._indoors,), is_said=True, is_the_house=True)
        return Subject(
            self._pools(meant),
            is_said=True,
            is_device=meant.devices is not None,
            plural=plural,
            one_room=meant.one_room,
            named=meant.named,
        )

    def having(self, subject: Subject, attributes: Collection[str], *, widely: bool) -> Ids:
        """Its devices that have any of the attributes."""
        house, kinds = self._house, self._house.catalog.attributes
        pools = subject.pools
        if pools == (self._indoors,) and all(kinds[name].outdoors for name in attributes):
            pools = (self._outdoors,)
        suitable = (frozenset(d for d in p if house.devices[d].has_any(attributes)) for p in pools)
        devices = next(filter(None, suitable), frozenset[str]())
        if widely or not devices & subject.named:
            return devices
        # "The fan" is not the purifier, but "the door" may be any door's contact.
        return frozenset(d for d in devices if d in subject.named or house.only_measures(d))

    def _described(self, phrases: Sequence[str]) -> Description:
        require(not any(found(self._words.never_in_names, plain(phrase)) for phrase in phrases))
        meanings = self._names.resolve(phrases)
        require(meanings and meanings[0].p >= _SURE)
        meant = meanings[0].item
        require((meant.devices or meant.rooms) and not (meant.everything or meant.implied))
        return meant

    def _pools(self, meant: Description) -> tuple[Ids, ...]:
        house = self._house
        if meant.devices is None:
            return (house.in_rooms(meant.rooms or ()),)
        if meant.rooms is None:
            return meant.devices, meant.kin
        if meant.central:
            return (house.serving(meant.rooms, meant.devices),)
        there = house.in_rooms(meant.rooms)
        return meant.devices & there, meant.kin & there
