"""Labels the words that are part of a name, so that the models need to remember no names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from smarthome.house.model import House, Named
from smarthome.language.lexicon import Lexicon, NumberWords
from smarthome.language.values.numbers import with_digits
from smarthome.language.words import PUNCTUATION, Sentence, Word, bare_words, key_of

PLACE, BROADCAST = "place", "broadcast"
"""The kinds of name that are not a device type."""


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
        for start in range(len(words)):
            key = ""
            for end in range(start, len(words)):
                key += words[end].text.replace("'", "")
                if words[end].text in PUNCTUATION or key not in self._prefixes:
                    break
                for kind in self._kinds.get(key, ()):
                    for index in range(start, end + 1):
                        labels[index].add(f"{'B' if index == start else 'I'}-{kind}")
        return Sentence(words, [frozenset(own) for own in labels])


def names_by_kind(house: House, lexicon: Lexicon, lang: str) -> list[tuple[str, str]]:
    programmes = [programme for channel in house.channels.values() for programme in channel.guide]
    things: list[tuple[Named, str]] = [
        *((place, PLACE) for place in (*house.rooms.values(), *house.floors.values())),
        *((device, device.type) for device in house.devices.values()),
        *((broadcast, BROADCAST) for broadcast in (*house.channels.values(), *programmes)),
    ]
    names = [(name, kind) for thing, kind in things for name in thing.names_in(lang)]
    # People shorten a name to its noun: the "electric kettle" is the "kettle".
    nouns = [(name.split()[-1], kind) for name, kind in names if kind not in (PLACE, BROADCAST)]
    return names + [
        (noun, kind)
        for noun, kind in nouns
        if len(noun) > 1 and noun.isalpha() and not lexicon.types_ending(key_of(noun))
    ]
