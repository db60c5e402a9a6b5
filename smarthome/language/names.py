"""Resolves noun phrases against this house: "upstairs reading lamps" is an intersection of sets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from smarthome.house.model import House, Named
from smarthome.language.lexicon import Lexicon
from smarthome.language.numbers import with_digits
from smarthome.language.similarity import NEAR, NearNames, share
from smarthome.language.words import Words, bare_words, key_of
from smarthome.messages import Description, Ids, Scored

_LONGEST_PHRASE = 20
_BEAM = 12
_UNKNOWN_MODIFIER = 0.6

# Of several ways to read the same words the cheapest wins. So a lamp called "kitchen light" beats
# the kitchen's lights, but "kitchen lights" is the room and not that lamp's plural.
_WHOLE = 1.0
_SHORTENED = 1.2
_PART = 1.5
_INFLECTED = 2.1
_FILLER = 1.6


@dataclass(frozen=True)
class _Sense:
    description: Description
    cost: float
    p: float = 1.0
    has_noun: bool = True
    """False for a mere piece of a name, such as "coffee"."""

    def __and__(self, other: "_Sense") -> "_Sense":
        a, b = self.description, other.description
        devices = _both(a.devices, b.devices)
        description = Description(
            devices=devices,
            named=(_both(a.named or None, b.named or None) or frozenset()) & (devices or set()),
            rooms=_both(a.rooms, b.rooms),
            plural=a.plural or b.plural,
            everything=a.everything or b.everything,
        )
        return _Sense(
            description, self.cost + other.cost, self.p * other.p, self.has_noun or other.has_noun
        )


_ANYTHING = _Sense(Description(), 0, has_noun=False)


def _both(a: Ids | None, b: Ids | None) -> Ids | None:
    return b if a is None else a if b is None else a & b


class NameIndex:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._house = house
        self._lexicon = lexicon
        self._senses: dict[str, list[_Sense]] = defaultdict(list)
        entries = [*self._places(lang), *self._nouns(lang)]
        for words, sense in entries:
            # Keys ignore spacing: "night light" and "nightlight" are one name.
            self._senses["".join(words)].append(sense)
        self._near = NearNames((words for words, sense in entries if sense.cost == _WHOLE), lexicon)
        for word in (*lexicon.fillers, *lexicon.room):
            self._senses["".join(self._words(word))].append(replace(_ANYTHING, cost=_FILLER))

    def resolve(self, phrases: Sequence[str]) -> tuple[Scored[Description], ...]:
        """What the phrases denote together. What is left of 1 is something the house lacks."""
        readings = [self._readings(self._words(phrase)) for phrase in phrases]
        senses = [_ANYTHING]
        for alternatives in readings:
            senses = self._best([a & b for a, b in product(senses, alternatives)])
        by_devices: dict[Ids, Scored[Description]] = {}
        for sense in senses:
            vague = sense.description.devices is not None and not sense.has_noun
            meaning = Scored(sense.description, sense.p * (NEAR if vague else 1))
            if sense.p == 1:
                return (meaning,)
            by_devices.setdefault(self._denoted(sense.description), meaning)
        meanings = list(by_devices.values())
        shares = share([meaning.p for meaning in meanings])
        return tuple(Scored(old.item, p) for old, p in zip(meanings, shares, strict=True))

    def head_noun(self, text: str) -> str | None:
        """The word for a type that ends a longer phrase: "lights" in "office lights"."""
        key = key_of(text)
        nouns = (noun for own in self._lexicon.types.values() for noun in own.all)
        return max((n for n in nouns if key.endswith(n) and key != n), key=len, default=None)

    def _readings(self, words: Words) -> list[_Sense]:
        if len(words) > _LONGEST_PHRASE:
            return []
        before = self._exact(words)
        if before[-1]:
            return before[-1]
        after = [self._exact(words[start:])[-1] for start in range(len(words) + 1)]
        # A word that the house file does not know, before one that it does: "the Acme plug".
        readings = [
            replace(sense, p=_UNKNOWN_MODIFIER)
            for senses in after[1:-1]
            for sense in senses
            if self._is_specific(sense) and not any(word.isdecimal() for word in words)
        ]
        for start, end in combinations(range(len(words) + 1), 2):
            rest = [a & b for a, b in product(before[start], after[end])]
            for name, p in self._near.near(words[start:end]) if rest else ():
                near = (replace(sense, p=p) for sense in self._senses["".join(name)])
                readings += [a & b for a, b in product(near, rest)]
        return readings

    def _is_specific(self, sense: _Sense) -> bool:
        """A bare "lights" is not: "cellar lights" must not be offered this room's."""
        description = sense.description
        lights = self._house.standing_for_rooms(description.devices or ())
        return bool(description.rooms or (sense.has_noun and not lights))

    def _exact(self, words: Words) -> list[list[_Sense]]:
        """For each prefix of the words, its cuts into known phrases, even if no device fits."""
        up_to = [[_ANYTHING]]
        for end in range(1, len(words) + 1):
            senses = [
                earlier & sense
                for start in range(end)
                for sense in self._senses.get("".join(words[start:end]), ())
                for earlier in up_to[start]
            ]
            up_to.append(sorted(senses, key=lambda sense: sense.cost)[:_BEAM])
        return up_to

    def _best(self, senses: list[_Sense]) -> list[_Sense]:
        fitting = [sense for sense in senses if self._denoted(sense.description)]
        return sorted(fitting, key=lambda sense: (-sense.p, sense.cost))[:_BEAM]

    def _denoted(self, description: Description) -> Ids:
        rooms = description.rooms
        devices = _both(description.devices, None if rooms is None else self._house.in_rooms(rooms))
        return frozenset(self._house.devices) if devices is None else devices

    def _words(self, text: str) -> Words:
        return with_digits(bare_words(text), self._lexicon.numbers)

    def _places(self, lang: str) -> Iterator[tuple[Words, _Sense]]:
        house = self._house
        places: list[tuple[Named, Ids]]
        places = [(room, frozenset({room.id})) for room in house.rooms.values()]
        places += [(floor, house.rooms_on(floor.id)) for floor in house.floors.values()]
        for place, rooms in places:
            for words in map(self._words, place.names_in(lang)):
                yield words, _Sense(Description(rooms=rooms), _WHOLE, has_noun=False)
                plural = (*words, self._lexicon.plural_ending)
                yield plural, _Sense(Description(rooms=rooms), _SHORTENED, has_noun=False)
                if len(words) > 1 and words[-1] in self._lexicon.room and len(words[0]) > 1:
                    yield words[:-1], _Sense(Description(rooms=rooms), _SHORTENED, has_noun=False)
        everywhere = Description(rooms=frozenset(house.rooms))
        for phrase in self._lexicon.whole_house:
            yield self._words(phrase), _Sense(everywhere, _SHORTENED, has_noun=False)

    def _nouns(self, lang: str) -> Iterator[tuple[Words, _Sense]]:
        called: dict[Words, set[str]] = defaultdict(set)
        containing: dict[Words, set[str]] = defaultdict(set)
        for device in self._house.devices.values():
            for name in device.names_in(lang):
                called[self._words(name)].add(device.id)
                pieces = name.replace("-", " ").split()
                for start, end in combinations(range(len(pieces) + 1), 2):
                    containing[self._words(" ".join(pieces[start:end]))].add(device.id)
        type_words = dict(self._type_words(called, containing))
        yield from type_words.items()
        ending = self._lexicon.plural_ending
        for words, devices in called.items():
            if words and words not in type_words:
                named = Description(frozenset(devices), frozenset(devices))
                yield words, _Sense(named, _WHOLE)
                if words[-1].endswith(ending):
                    yield (*words[:-1], words[-1].removesuffix(ending)), _Sense(named, _INFLECTED)
                else:
                    plural = replace(named, plural=True)
                    yield (*words[:-1], words[-1] + ending), _Sense(plural, _INFLECTED)
        for words, devices in containing.items():
            if words not in type_words and words not in called:
                piece = Description(frozenset(devices), frozenset(devices))
                yield words, _Sense(piece, _PART, has_noun=False)
        everything = Description(self._house.everything, plural=True, everything=True)
        for phrase in self._lexicon.everything:
            yield self._words(phrase), _Sense(everything, _SHORTENED)

    def _type_words(
        self, called: dict[Words, set[str]], containing: dict[Words, set[str]]
    ) -> Iterator[tuple[Words, _Sense]]:
        meant: dict[str, Ids] = defaultdict(frozenset)
        plural: set[str] = set()
        general: set[str] = set()
        for kind, nouns in self._lexicon.types.items():
            plural.update(nouns.many, nouns.general)
            general.update(nouns.general)
            for noun in nouns.all:
                meant[noun] |= self._house.of_type(kind)
        for noun, of_type in meant.items():
            words = self._words(noun)
            stem = (*words[:-1], words[-1].removesuffix(self._lexicon.plural_ending))
            # A plug called "heater" is a heater too, and the first that the word brings to mind.
            exact = frozenset(called.get(words, ()))
            alike = of_type & {*containing.get(words, ()), *containing.get(stem, ())}
            named = frozenset() if noun in general else (exact - of_type or alike)
            yield words, _Sense(Description(of_type | exact, named, plural=noun in plural), _WHOLE)
