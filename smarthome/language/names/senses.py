"""Every phrase that means something in this house, with the devices or rooms that it stands for."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from smarthome.house.model import House, Named
from smarthome.language.lexicon import Lexicon
from smarthome.language.names.short_forms import endings, other_spellings
from smarthome.language.values.numbers import with_digits
from smarthome.language.words import Words, bare_words, key_of
from smarthome.messages import Description, Ids

# Of several ways to read the same words the cheapest wins. So a lamp called "kitchen light" beats
# the kitchen's lights, but "kitchen lights" is the room and not that lamp's plural.
WHOLE = 1.0
_SHORTENED = 1.2
_PART = 1.5
_ROOM_ENDING = 1.55
_MODIFIER = 1.58
_FILLER = 1.6
_INFLECTED = 2.1
_TELLING_LETTERS = 4


@dataclass(frozen=True)
class Sense:
    description: Description
    cost: float
    p: float = 1.0
    has_noun: bool = True
    """False for a place, and for a piece of a name such as "coffee"."""
    is_telling: bool = False
    """It is a part of just one device's name."""
    is_a_number: bool = False
    """As in "light 2", which is one lamp."""

    def __and__(self, other: "Sense") -> "Sense":
        a, b = self.description, other.description
        devices = both(a.devices, b.devices)
        description = Description(
            devices=devices,
            named=(both(a.named or None, b.named or None) or frozenset()) & (devices or set()),
            rooms=both(a.rooms, b.rooms),
            plural=(a.plural and not other.is_a_number) or (b.plural and not self.is_a_number),
            everything=a.everything or b.everything,
            one_room=a.one_room or b.one_room,
            kin=a.kin | b.kin,
            option=a.option or b.option,
            central=(a.central or a.devices is None)
            and (b.central or b.devices is None)
            and bool(devices),
        )
        return Sense(
            description,
            self.cost + other.cost,
            self.p * other.p,
            self.has_noun or other.has_noun,
            self.is_telling or other.is_telling,
        )


ANYTHING = Sense(Description(), 0, has_noun=False)
_Entries = Iterator[tuple[Words, Sense]]


def both(a: Ids | None, b: Ids | None) -> Ids | None:
    """The intersection, where None is everything."""
    return b if a is None else a if b is None else a & b


class Senses:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._house, self._lexicon, self._lang = house, lexicon, lang
        self._called: dict[Words, set[str]] = defaultdict(set)
        self._containing: dict[Words, set[str]] = defaultdict(set)
        self._heads: dict[Words, set[str]] = defaultdict(set)
        called = defaultdict(list)
        for device in house.devices.values():
            for name in device.names_in(lang):
                called[name].append(device.id)
        taken = {*map(self.words, called)}
        for name, devices in called.items():
            others = (s for s in other_spellings(name, lexicon) if self.words(s) not in taken)
            for spelling in (name, *others):
                self._index(spelling, devices)

    def __iter__(self) -> _Entries:
        yield from self._places()
        type_words = dict(self._type_words())
        yield from type_words.items()
        for words in self._containing:
            if words and words not in type_words:
                yield from self._name(words) if words in self._called else self._piece(words)
        yield from self._outside()
        everything = Description(self._house.switchable, plural=True, everything=True)
        for phrase in self._lexicon.everything:
            yield self.words(phrase), Sense(everything, _SHORTENED)
        for phrase in (*self._lexicon.fillers, *self._lexicon.room):
            yield self.words(phrase), replace(ANYTHING, cost=_FILLER)

    def words(self, text: str) -> Words:
        return with_digits(bare_words(text), self._lexicon.numbers)

    def _index(self, name: str, devices: list[str]) -> None:
        self._called[self.words(name)].update(devices)
        pieces = name.replace("-", " ").split()
        for start, end in combinations(range(len(pieces) + 1), 2):
            self._containing[self.words(" ".join(pieces[start:end]))].update(devices)
        if len(pieces) > 1 and pieces[1].isalpha():  # "Noor's light" is the Noor Go Light.
            self._containing[self.words(pieces[0] + self._lexicon.possessive)].update(devices)
        nouns = [piece for piece in pieces if not piece[0].isdecimal()]
        for start in range(len(nouns)):
            self._heads[self.words(" ".join(nouns[start:]))].update(devices)

    def _places(self) -> _Entries:
        house = self._house
        places: list[tuple[Named, Ids]] = [
            *((room, frozenset({room.id})) for room in house.rooms.values()),
            *((floor, house.rooms_on(floor.id)) for floor in house.floors.values()),
        ]
        fitting: dict[tuple[Words, float], set[Ids]] = defaultdict(set)
        for place, rooms in places:
            for name in place.names_in(self._lang):
                for form in self._forms_of_place(name, is_room=place.id in rooms):
                    fitting[form].add(rooms)
        for (words, cost), alike in fitting.items():
            rooms = frozenset[str]().union(*alike)
            one = Description(rooms=rooms, one_room=len(alike) == len(rooms) > 1)
            yield words, Sense(one, cost, has_noun=False)
            every = Sense(Description(rooms=rooms), cost + _SHORTENED - WHOLE, has_noun=False)
            yield (*words, self._lexicon.plural_ending), every
        everywhere = Description(rooms=frozenset(house.rooms))
        for phrase in self._lexicon.whole_house:
            yield self.words(phrase), Sense(everywhere, _SHORTENED, has_noun=False)

    def _outside(self) -> _Entries:
        house, open_air = self._house, self._lexicon.open_air
        rooms = frozenset(
            room.id
            for room in house.rooms.values()
            if any(key_of(name).endswith(open_air) for name in room.names_in(self._lang))
        )
        for phrase in self._lexicon.outside if rooms else ():
            yield self.words(phrase), Sense(Description(rooms=rooms), _INFLECTED, has_noun=False)

    def _forms_of_place(self, name: str, is_room: bool) -> Iterator[tuple[Words, float]]:
        yield (words := self.words(name)), WHOLE
        yield from ((self.words(form), _SHORTENED) for form in other_spellings(name, self._lexicon))
        if len(words) > 1 and words[-1] in self._lexicon.room and len(words[0]) > 1:
            yield words[:-1], _SHORTENED
        if is_room:
            yield from ((self.words(form), _ROOM_ENDING) for form in endings(name, self._lexicon))

    def _name(self, words: Words) -> _Entries:
        devices = frozenset(self._called[words])
        named = Description(devices, devices, kin=self._kin(words, devices))
        yield words, Sense(named, WHOLE)
        if (stem := self._singular(words)) != words:
            yield stem, Sense(named, _INFLECTED)
        else:
            yield from self._plural(words, named)

    def _kin(self, words: Words, devices: Ids) -> Ids:
        """A door's contact and its lock often go by one name, or by one and a longer one."""
        house = self._house
        if len(rooms := house.rooms_of(devices)) > 1:
            return frozenset()
        alike = frozenset(self._containing[words] - devices)
        if not all(map(house.only_measures, devices)):
            return frozenset(filter(house.only_measures, alike))
        kinds = self._lexicon.types_ending("".join(words)) - house.types_of(devices)
        beside = frozenset().union(*map(house.of_type, kinds)) & house.in_rooms(rooms)
        return beside & alike or beside

    def _piece(self, words: Words) -> _Entries:
        devices = frozenset(self._containing[words])
        if "".join(words) in self._lexicon.never_clipped:
            devices = frozenset(filter(self._house.only_measures, devices)).union(
                self._heads.get(words, ())
            )
            piece = Description(devices, devices)
            yield from (
                ((words, Sense(piece, _PART)), *self._plural(words, piece)) if devices else ()
            )
            return
        piece = Description(devices, devices)
        telling = len(devices) == 1 and len("".join(words)) >= _TELLING_LETTERS
        cost = _PART if words in self._heads else _MODIFIER
        sense = Sense(piece, cost, has_noun=words in self._heads, is_telling=telling)
        yield words, replace(sense, is_a_number="".join(words).isdecimal())
        if words in self._heads:
            yield from self._plural(words, piece)

    def _plural(self, words: Words, description: Description) -> _Entries:
        plural = Sense(replace(description, plural=True), _INFLECTED)
        yield (*words, self._lexicon.plural_ending), plural

    def _singular(self, words: Words) -> Words:
        return (*words[:-1], words[-1].removesuffix(self._lexicon.plural_ending))

    def _type_words(self) -> _Entries:
        types = self._lexicon.types
        keys = [("".join(words), devices) for words, devices in self._containing.items()]
        heads = [("".join(words), devices) for words, devices in self._called.items()]
        for noun in dict.fromkeys(noun for nouns in types.values() for noun in nouns.all):
            listings = {kind: nouns for kind, nouns in types.items() if noun in nouns.all}
            loosely = any(noun in nouns.loosely for nouns in listings.values())
            needs = {a: o for n in listings.values() if loosely for a, o in n.option.items()}
            unlike = tuple(word for nouns in listings.values() for word in nouns.unlike)
            words = self.words(noun)
            endings = "".join(words), "".join(self._singular(words))
            alike = _ending_in(endings, keys)
            of_type = self._of_types(listings.keys(), needs) - _ending_in(unlike, heads)
            # A plug called "heater" is a heater too, and the first that the word brings to mind.
            exact = frozenset(self._called.get(words, ()))
            general = any(noun in nouns.general for nouns in listings.values())
            general = general and not (loosely and exact)
            # In Korean, a word for a window ends in the word for a door.
            longer = tuple(word for word in self._lexicon.never_clipped if word not in endings)
            headed = _ending_in(endings, (h for h in heads if not h[0].endswith(longer)))
            outside = headed - of_type if loosely and not of_type & alike else frozenset()
            named = frozenset() if general else (exact - of_type or of_type & alike or outside)
            plural = general or any(noun in nouns.many for nouns in listings.values())
            contacts = frozenset(filter(self._house.only_measures, headed))
            description = Description(
                named if named and loosely else of_type | exact | contacts,
                named,
                plural=plural,
                kin=self._kin(words, exact) if exact else frozenset(),
                central=any(noun in nouns.central for nouns in listings.values()),
                option=None if named else next(iter(needs.values()), None),
            )
            yield words, Sense(description, WHOLE)

    def _of_types(self, kinds: Collection[str], needs: Mapping[str, str]) -> Ids:
        """A plug that counts as a light is still one of "the plugs"."""
        house = self._house
        return frozenset(
            device.id
            for device in house.devices.values()
            if (device.type in kinds or house.counts_as(device.id) in kinds)
            and all(option in device.accepts.get(name, (option,)) for name, option in needs.items())
        )


def _ending_in(endings: tuple[str, ...], names: Iterable[tuple[str, set[str]]]) -> Ids:
    return frozenset(
        device for key, devices in names if key.endswith(endings) for device in devices
    )
