"""Finds what would make a house hard to talk to, or less safe than it was."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from smarthome.editing.parts import Part
from smarthome.editing.remarks import Remark
from smarthome.editing.stock import Stock
from smarthome.hangul import jamo
from smarthome.house.model import House, Named
from smarthome.language.lexicon import Lexicon
from smarthome.language.words import key_of

MOST_DOUBTS = 50
_SHORTEST_ALIKE = 6
"""In letters. Among shorter names, one letter is too large a part to be misheard."""


@dataclass(frozen=True)
class Doubt:
    remark: Remark
    part: Part | None


@dataclass(frozen=True)
class _Name:
    text: str
    owner: Named
    part: Part | None
    room: str | None


class DoubtFinder:
    def __init__(self, stock: Stock, lang: str, lexicon: Lexicon) -> None:
        self._lang, self._lexicon = lang, lexicon
        self._command_words = set(map(key_of, stock.words[lang].command_words))
        self._likenesses = lru_cache(maxsize=20_000)(self._likenesses_of)

    def doubts(self, house: House, opened: House) -> list[Doubt]:
        """`opened` is the house before any edit."""
        names = list(self._names(house))
        groups = self._less_safe(house, opened), self._commanding(names), self._alike(names)
        return list(islice((doubt for group in groups for doubt in group), MOST_DOUBTS))

    def _less_safe(self, house: House, opened: House) -> Iterator[Doubt]:
        for key in filter(opened.devices.__contains__, house.devices):
            name, part = {"name": house.devices[key].name(self._lang)}, Part("device", key)
            if opened.devices[key].guarded and not house.devices[key].guarded:
                yield Doubt(Remark("doubt_unguarded", name), part)
            if key in house.everything and key not in opened.everything:
                yield Doubt(Remark("doubt_in_everything", name), part)

    def _names(self, house: House) -> Iterator[_Name]:
        things: list[tuple[Named, Part | None, str | None]] = [
            *((room, Part("room", room.id), None) for room in house.rooms.values()),
            *(
                (device, Part("device", device.id), device.room)
                for device in house.devices.values()
            ),
            *((scene, None, None) for scene in house.scenes.values()),
        ]
        for named, part, room in things:
            yield from (_Name(text, named, part, room) for text in named.names_in(self._lang))

    def _commanding(self, names: list[_Name]) -> Iterator[Doubt]:
        for name in names:
            held = [w for w in re.findall(r"\w+", name.text) if key_of(w) in self._command_words]
            if key_of(name.text) in self._lexicon.reserved:
                held = [name.text]
            if held:
                blanks = {"name": name.text, "word": held[0]}
                yield Doubt(Remark("doubt_command_word", blanks), name.part)

    def _alike(self, names: list[_Name]) -> Iterator[Doubt]:
        """Devices in different rooms may share a name, since the room tells them apart."""
        earlier: defaultdict[str, dict[str, _Name]] = defaultdict(dict)
        same: dict[tuple[str, str | None], _Name] = {}
        told: set[frozenset[str]] = set()
        for name in names:
            key = key_of(name.text)
            if same.setdefault((key, name.room), name).owner is not name.owner:
                yield Doubt(Remark("doubt_same", {"name": name.text}), name.part)
            for likeness in self._likenesses(key):
                for other_key, other in earlier[likeness].items():
                    pair = frozenset((key, other_key))
                    if len(pair) == 2 and other.owner is not name.owner and pair not in told:
                        told.add(pair)
                        blanks = {"name": name.text, "other": other.text}
                        yield Doubt(Remark("doubt_alike", blanks), name.part)
                earlier[likeness].setdefault(key, name)

    def _likenesses_of(self, key: str) -> tuple[str, ...]:
        """Two names share one of these if they sound the same, or differ in one letter.

        Numbers are heard well, so "lamp 2" is unlike "lamp 3".
        """
        letters = jamo("".join(c for c in key if not c.isdecimal()))
        number = "".join(filter(str.isdecimal, key))
        forms = [f"~{self._lexicon.sound_of(letters)}"]
        if len(letters) >= _SHORTEST_ALIKE:
            forms += [f"{letters[:i]}_{letters[i + 1 :]}" for i in range(len(letters))]
        return tuple(form + number for form in forms)
