"""The rooms that a clause names without being about them."""

from collections.abc import Sequence
from itertools import groupby

from smarthome.house.model import House
from smarthome.language.names.gazetteer import PLACE
from smarthome.language.names.index import NameIndex
from smarthome.language.words import Sentence
from smarthome.messages import Ids


def ruled_out(retracted: Sequence[Sentence], names: NameIndex, house: House) -> Ids:
    """All of a room that is taken back, or with "not the study lamp", just those."""
    devices: set[str] = set()
    for words in retracted:
        there = house.in_rooms(_rooms(words, names))
        nouns = [meaning.item.devices for meaning in names.resolve([words.spelt()[0]])]
        devices |= there & nouns[0] if nouns and nouns[0] else there
    return frozenset(devices)


def in_passing(asides: Sequence[Sentence], names: NameIndex) -> Ids:
    return frozenset[str]().union(*(_rooms(words, names) for words in asides))


def _rooms(words: Sentence, names: NameIndex) -> Ids:
    rooms: set[str] = set()
    placing = [any(label.endswith(PLACE) for label in labels) for labels in words.labels]
    for is_a_place, run in groupby(range(len(placing)), placing.__getitem__):
        first, *rest = run
        place = words.part(first, first + len(rest) + 1).spelt()[0]
        for meaning in names.resolve([place]) if is_a_place else ():
            rooms |= meaning.item.rooms or frozenset()
    return frozenset(rooms)
