"""Labels the words that are part of a name, so that the models need to remember no names."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from smarthome.house.model import House, Named
from smarthome.language.lexicon import Lexicon, NumberWords
from smarthome.language.names.short_forms import endings, other_spellings
from smarthome.language.values.numbers import with_digits
from smarthome.language.words import PUNCTUATION, Sentence, Word, bare, bare_words, key_of
from smarthome.messages import SCENE_INTENT

PLACE, BROADCAST, SCENE = "place", "broadcast", SCENE_INTENT
"""The kinds of name that are no ordinary device's."""
INCIDENTAL = (BROADCAST, SCENE)
"""Such names are often everyday words, so a request need not account for them."""


@dataclass(frozen=True)
class Mention:
    """Words of a sentence that are exactly one name."""

    start: int
    end: int
    kind: str


class Gazetteer:
    def __init__(self, names: Iterable[tuple[str, str]], numbers: NumberWords) -> None:
        """Each name comes with its kind."""
        self._kinds: dict[str, set[str]] = defaultdict(set)
        spellings = defaultdict(list)
        for word, number in numbers.words.items():
            spellings[str(number)].append(word)
        for name, kind in names:
            words = bare_words(name)
            self._kinds["".join(words)].add(kind)
            self._kinds["".join(with_digits(words, numbers))].add(kind)
            for digits in spellings.keys() & words:
                for spelt in spellings[digits]:
                    self._kinds["".join(spelt if w == digits else w for w in words)].add(kind)
        self._prefixes = {key[:end] for key in self._kinds for end in range(1, len(key) + 1)}

    def label(self, words: Sequence[Word]) -> Sentence:
        labels: list[set[str]] = [set() for _ in words]
        for mention in self._matches(words):
            for index in range(mention.start, mention.end):
                labels[index].add(f"{'B' if index == mention.start else 'I'}-{mention.kind}")
        return Sentence(words, [frozenset(kinds) for kinds in labels])

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """The longest names, none overlapping another, in the order of the sentence."""
        chosen: list[Mention] = []
        for mention in sorted(self._matches(words), key=lambda m: (m.start - m.end, m.kind)):
            if all(mention.end <= other.start or other.end <= mention.start for other in chosen):
                chosen.append(mention)
        return sorted(chosen, key=lambda mention: mention.start)

    def _matches(self, words: Sequence[Word]) -> Iterable[Mention]:
        for start in range(len(words)):
            key = ""
            for end in range(start, len(words)):
                key += bare(words[end].text)
                if words[end].text in PUNCTUATION or key not in self._prefixes:
                    break
                yield from (Mention(start, end + 1, kind) for kind in self._kinds.get(key, ()))


def full_names(house: House, lexicon: Lexicon, lang: str) -> list[tuple[str, str]]:
    """Of the rooms, floors and devices, each with its kind."""
    things: list[tuple[Named, str]] = [
        *((place, PLACE) for place in (*house.rooms.values(), *house.floors.values())),
        *((device, house.counts_as(device.id)) for device in house.devices.values()),
    ]
    names = dict.fromkeys((name, kind) for thing, kind in things for name in thing.names_in(lang))
    others = ((form, kind) for name, kind in names for form in other_spellings(name, lexicon))
    return [*names, *others]


def names_by_kind(
    house: House, lexicon: Lexicon, lang: str, common: Container[str]
) -> list[tuple[str, str]]:
    """With what people shorten them to. `common` words are not marked by themselves."""
    names = full_names(house, lexicon, lang)
    programmes = [programme for channel in house.channels.values() for programme in channel.guide]
    titles = (n for thing in (*house.channels.values(), *programmes) for n in thing.names_in(lang))
    short = []
    for name, kind in names:
        if kind == PLACE:
            short += [(ending, kind) for ending in endings(name, lexicon)]
            continue
        # The "electric kettle" is the "kettle", and the "coffee pot" may be the "coffee".
        pieces = name.split()
        first, last = pieces[0], pieces[-1]
        plain = key_of(last) in common or lexicon.types_ending(key_of(last))
        if len(last) > 1 and last.isalpha() and not plain:
            short.append((last, kind))
        if first != name and first.isascii() and key_of(first) not in common:
            short += [(first, kind), (first + lexicon.possessive, kind)]
        # And "Noor's Paper Lantern Plug" is the "paper lantern plug", or the "lantern".
        for start, piece in enumerate(pieces[1:-1], 1):
            if piece.isascii() and piece.isalpha() and key_of(piece) not in common:
                short += [(piece, kind), (" ".join(pieces[start:]), kind)]
    scenes = ((name, SCENE) for scene in house.scenes.values() for name in scene.names_in(lang))
    return [*names, *short, *scenes, *((title, BROADCAST) for title in titles)]
