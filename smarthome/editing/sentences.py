"""Reads what is said in the editor, by the patterns of `ontology/LANG/editor.yaml`.

A pattern must match the whole sentence, so that no negation or second request is passed over.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from smarthome.editing.edits.names import Names, tidied
from smarthome.editing.stock import Stock
from smarthome.language.words import key_of

_LONGEST = 200
_MOST_WORDS = 5
_BLANKS = {"{thing}": "(?P<thing>.+?)", "{room}": "(?P<room>.+?)", "{name}": "(?P<name>.+?)"}


@dataclass(frozen=True)
class PutDevice:
    type: str
    names: Names
    model: str | None = None
    room: str | None = None
    """As it was said. Without it, the device goes where the user pointed."""
    definite: bool = False
    """It was called "the lamp", which may be one that there is."""


@dataclass(frozen=True)
class PutFurniture:
    kind: str
    room: str | None = None


@dataclass(frozen=True)
class Name:
    names: Names
    of_a_room: bool
    """It is a usual name of a room, and so never one for a device."""


Order: TypeAlias = Literal["remove", "turn", "add_floor", "undo", "redo"]
Request: TypeAlias = PutDevice | PutFurniture | Name | Order
_ORDERS: tuple[Order, ...] = ("remove", "turn", "add_floor", "undo", "redo")


class SentenceReader:
    def __init__(self, stock: Stock, lang: str) -> None:
        self._stock, self._lang, self._words = stock, lang, stock.words[lang]
        courtesy = "|".join(map(re.escape, self._words.courtesies))
        self._courtesies = re.compile(rf"^(?:(?:{courtesy})\b\W*)+|(?:\W*\b(?:{courtesy}))+$", re.I)

    def read(self, text: str) -> Request | None:
        if len(text) > _LONGEST:
            return None
        text = tidied(re.sub(r"[,\"“”]", " ", text.replace("’", "'"))).rstrip(".!。 ")  # noqa: RUF001
        is_question, text = text.endswith("?"), text.rstrip("? ")
        bare = self._courtesies.sub("", text)
        if is_question and bare == text:
            return None
        return next(self._requests(bare), None)

    def _requests(self, text: str) -> Iterator[Request]:
        yield from (order for order in _ORDERS for _ in self._matches(order, text))
        for blanks in self._matches("put", text):
            if self._may_be_a_name(blanks["thing"]):
                yield from self._things(
                    blanks["thing"], blanks.get("room"), bool(blanks.get("definite"))
                )
        for blanks in self._matches("name_room", text):
            if (name := self._name(blanks["name"])).of_a_room:
                yield name
        for blanks in self._matches("name", text):
            if self._may_be_a_name(blanks["name"]):
                yield self._name(blanks["name"])

    def _matches(self, request: str, text: str) -> Iterator[dict[str, str]]:
        for pattern in self._words.sentences.get(request, ()):
            for blank, group in _BLANKS.items():
                pattern = pattern.replace(blank, group)
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                yield found.groupdict()

    def _may_be_a_name(self, said: str) -> bool:
        words, barred = said.casefold().split(), self._words.never_in_names
        return len(words) <= _MOST_WORDS and not any(
            re.fullmatch(pattern, word) for word in words for pattern in barred
        )

    def _name(self, said: str) -> Name:
        usual = self._stock.usual_room(said)
        return Name(usual or {self._lang: (said,)}, of_a_room=bool(usual))

    def _things(self, said: str, room: str | None, definite: bool) -> Iterator[Request]:
        """The longest noun that ends the words tells what it is: "a reading lamp" is a lamp."""
        words = said.split()
        for start in range(len(words)):
            noun, whole = key_of(" ".join(words[start:])), start == 0
            for piece, nouns in self._words.furniture.items():
                if noun in map(key_of, nouns):
                    yield PutFurniture(piece, room)
            for kind, model, spelt in self._devices_called(noun):
                names = self._stock.model_names(model) if model else self._stock.type_names(kind)
                names = {**names, self._lang: (spelt if whole else said,)}
                yield PutDevice(kind, names, model, room, definite)

    def _devices_called(self, noun: str) -> Iterator[tuple[str, str | None, str]]:
        stock = self._stock
        for model, nouns in self._words.models.items():
            if (
                model in stock.file.models
                and (kind := stock.file.models[model].type) in stock.types
            ):
                yield from ((kind, model, word) for word in nouns if key_of(word) == noun)
        for kind, said in stock.type_words[self._lang].items():
            if kind in stock.types:
                nouns = (*said.name, *said.one, *said.general, *said.many)
                yield from ((kind, None, word) for word in nouns if key_of(word) == noun)
