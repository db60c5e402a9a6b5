"""What a clause names without being about it: in an aside, or in words that are taken back."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from smarthome.house.model import House
from smarthome.language.names.gazetteer import INCIDENTAL, PLACE
from smarthome.language.names.index import NameIndex
from smarthome.language.words import Sentence
from smarthome.messages import Description, Ids


def ruled_out(retracted: Sequence[Sentence], names: NameIndex, house: House) -> Ids:
    """All of a room that is taken back, or with "not the study lamp", just those."""
    devices: set[str] = set()
    for words in retracted:
        there = house.in_rooms(_rooms(words, names))
        nouns = [meaning.item.devices for meaning in names.resolve([words.spelt()[0]])]
        devices |= there & nouns[0] if nouns and nouns[0] else there
    return frozenset(devices)


def noun_of(retracted: Sequence[Sentence], names: NameIndex) -> Description | None:
    """In "the study lamp, no, the bedroom's", only the room is taken back."""
    for words in retracted:
        for noun in _runs(words, lambda label: not label.endswith((PLACE, *INCIDENTAL))):
            if (meanings := names.resolve([noun])) and meanings[0].item.devices:
                return meanings[0].item
    return None


def in_passing(asides: Sequence[Sentence], names: NameIndex) -> Ids:
    return frozenset[str]().union(*(_rooms(words, names) for words in asides))


def _rooms(words: Sentence, names: NameIndex) -> Ids:
    places = _runs(words, lambda label: label.endswith(PLACE))
    meanings = (meaning.item for place in places for meaning in names.resolve([place]))
    return frozenset[str]().union(*(meaning.rooms or () for meaning in meanings))


def _runs(words: Sentence, wanted: Callable[[str], bool]) -> Iterator[str]:
    marked = [any(map(wanted, labels)) for labels in words.labels]
    for is_marked, run in groupby(range(len(marked)), marked.__getitem__):
        first, *rest = run
        if is_marked:
            yield words.part(first, first + len(rest) + 1).spelt()[0]
