"""Resolves noun phrases against this house: "upstairs reading lamps" is an intersection of sets."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product

from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.names.senses import ANYTHING, WHOLE, Sense, Senses, both
from smarthome.language.similarity import NEAR, NearNames, share
from smarthome.language.words import Words, key_of
from smarthome.messages import Description, Ids, Scored

_LONGEST_PHRASE = 20
_BEAM = 12
_UNKNOWN_MODIFIER = 0.6
_CLIPPED = 0.95
"""That "the dryer" is the Dryer Socket."""
_REMEMBERED_PHRASES = 256


class NameIndex:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._house = house
        self._lexicon = lexicon
        senses = Senses(house, lexicon, lang)
        entries = list(senses)
        self._words = senses.words
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        for words, sense in entries:
            # Keys ignore spacing: "night light" and "nightlight" are one name.
            self._senses["".join(words)].append(sense)
        self._near = NearNames((words for words, sense in entries if sense.cost == WHOLE), lexicon)
        # The transcripts of an N-best list share most of their phrases.
        self._recent_readings = lru_cache(_REMEMBERED_PHRASES)(self._readings)

    def resolve(self, phrases: Sequence[str]) -> tuple[Scored[Description], ...]:
        """What the phrases denote together. What is left of 1 is something the house lacks."""
        readings = [self._recent_readings(self._words(phrase)) for phrase in phrases]
        senses = [ANYTHING]
        for alternatives in readings:
            senses = self._best([a & b for a, b in product(senses, alternatives)])
        by_devices: dict[Ids, Scored[Description]] = {}
        for sense in senses:
            vague = sense.description.devices is not None and not sense.has_noun
            clipped = _CLIPPED if sense.is_telling else NEAR
            meaning = Scored(sense.description, sense.p * (clipped if vague else 1))
            if sense.p == 1:
                return (meaning,)
            by_devices.setdefault(self._denoted(sense.description), meaning)
        meanings = list(by_devices.values())
        shares = share([meaning.p for meaning in meanings])
        return tuple(Scored(old.item, p) for old, p in zip(meanings, shares, strict=True))

    def head_noun(self, text: str) -> str | None:
        """The word for a type that ends a longer phrase: "lights" in "office lights"."""
        key = key_of(text)
        nouns = (
            noun for nouns_of_type in self._lexicon.types.values() for noun in nouns_of_type.all
        )
        return max((n for n in nouns if key.endswith(n) and key != n), key=len, default=None)

    def _readings(self, words: Words) -> list[Sense]:
        if len(words) > _LONGEST_PHRASE:
            return []
        before = self._exact(words)
        if self._best(before[-1]):
            return before[-1]
        after = [self._exact(words[start:])[-1] for start in range(len(words) + 1)]
        # A word that the house file does not know, before one that it does: "the Acme plug".
        readings = [
            replace(sense, p=_UNKNOWN_MODIFIER)
            for cut in range(1, len(words))
            if not any(sense.description.rooms for sense in before[cut])
            for sense in after[cut]
            if self._is_specific(sense) and not any(word.isdecimal() for word in words)
        ]
        for start, end in combinations(range(len(words) + 1), 2):
            rest = [a & b for a, b in product(before[start], after[end])]
            for name, p in self._near.near(words[start:end]) if rest else ():
                if name[-1] != words[end - 1] and self._is_a_room(words[end - 1]):
                    continue  # "Guest bathroom" is no mishearing of "guest bedroom".
                near = (replace(sense, p=p) for sense in self._senses["".join(name)])
                readings += [a & b for a, b in product(near, rest)]
        # Words that are all known but fit nothing ("loft toaster") were not misheard.
        return [r for r in readings if not before[-1] or r.p == _UNKNOWN_MODIFIER]

    def _is_a_room(self, word: str) -> bool:
        senses = self._senses.get(word, ()) if len(word) > 1 else ()
        return any(sense.cost == WHOLE and sense.description.rooms for sense in senses)

    def _is_specific(self, sense: Sense) -> bool:
        """A bare "lights" is not: "cellar lights" must not be offered this room's."""
        description = sense.description
        lights = self._house.standing_for_rooms(description.devices or ())
        return bool(description.rooms or (sense.has_noun and not lights))

    def _exact(self, words: Words) -> list[list[Sense]]:
        """For each prefix of the words, its cuts into known phrases, even if no device fits."""
        up_to = [[ANYTHING]]
        for end in range(1, len(words) + 1):
            senses = [
                earlier & sense
                for start in range(end)
                for sense in self._senses.get("".join(words[start:end]), ())
                for earlier in up_to[start]
            ]
            up_to.append(sorted(senses, key=lambda sense: sense.cost)[:_BEAM])
        return up_to

    def _best(self, senses: list[Sense]) -> list[Sense]:
        fitting = [sense for sense in senses if self._denoted(sense.description)]
        return sorted(fitting, key=lambda sense: (-sense.p, sense.cost))[:_BEAM]

    def _denoted(self, description: Description) -> Ids:
        rooms = None if description.central else description.rooms
        devices = both(description.devices, None if rooms is None else self._house.in_rooms(rooms))
        return frozenset(self._house.devices) if devices is None else devices
