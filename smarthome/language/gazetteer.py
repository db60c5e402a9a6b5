"""Marks the words that are part of a name, so that the spotter needs to remember no names."""

from collections.abc import Iterable, Sequence
from enum import IntFlag

from smarthome.house.model import House, Named
from smarthome.language.lexicon import NumberWords
from smarthome.language.numbers import with_digits
from smarthome.language.words import PUNCTUATION, Word, bare_words

_LONGEST_NAME = 8


class Mark(IntFlag):
    DEVICE = 1
    PLACE = 2
    BROADCAST = 4


MARKINGS = 2 ** len(Mark)


class Gazetteer:
    def __init__(self, names: Iterable[tuple[str, Mark]], numbers: NumberWords) -> None:
        self._numbers = numbers
        self._marks: dict[str, int] = {}
        for name, mark in names:
            key = self._key(bare_words(name))
            self._marks[key] = self._marks.get(key, 0) | mark

    def mark(self, words: Sequence[Word]) -> list[int]:
        texts = [word.text.replace("'", "") for word in words]
        marks = [0] * len(words)
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
                if texts[end - 1] in PUNCTUATION:
                    break
                if mark := self._marks.get(self._key(texts[start:end])):
                    marks[start:end] = [earlier | mark for earlier in marks[start:end]]
        return marks

    def _key(self, words: Sequence[str]) -> str:
        return "".join(with_digits(words, self._numbers))


def marked_names(house: House, lang: str) -> list[tuple[str, Mark]]:
    programmes = [programme for channel in house.channels.values() for programme in channel.guide]
    groups: dict[Mark, Sequence[Named]] = {
        Mark.PLACE: [*house.rooms.values(), *house.floors.values()],
        Mark.DEVICE: list(house.devices.values()),
        Mark.BROADCAST: [*house.channels.values(), *programmes],
    }
    return [
        (name, mark)
        for mark, things in groups.items()
        for thing in things
        for name in thing.names_in(lang)
    ]
