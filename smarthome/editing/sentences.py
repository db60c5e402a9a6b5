"""Reads what is said in the editor, by the patterns of `ontology/LANG/editor.yaml`.

A pattern must match the whole sentence, so that no negation or second request is passed over.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
    another: bool = False
    """It was called "a lamp" or "one more", which is never one that there is."""


@dataclass(frozen=True)
class PutFurniture:
    kind: str
    room: str | None = None


@dataclass(frozen=True)
class Mention:
    """A thing on the plan, by its name and perhaps its room's."""

    name: str
    room: str | None = None


@dataclass(frozen=True)
class Name:
    names: Names
    of: Literal["room", "device"] | None
    """What alone can have such a name."""
    thing: Mention | None = None
    """Without it, what the user pointed at."""


@dataclass(frozen=True)
class Remove:
    thing: Mention


@dataclass(frozen=True)
class Move:
    thing: Mention | None
    room: str | None


@dataclass(frozen=True)
class Statement:
    """Of what something is. It may give a name, and may as well be a remark."""


Order: TypeAlias = Literal["remove", "turn", "add_floor", "undo", "redo"]
Request: TypeAlias = PutDevice | PutFurniture | Name | Remove | Move | Statement | Order
_ORDERS: tuple[Order, ...] = ("remove", "turn", "add_floor", "undo", "redo")


def _any_fits(patterns: Sequence[str], words: Sequence[str]) -> bool:
    return any(re.fullmatch(pattern, word) for word in words for pattern in patterns)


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
        for blanks in self._matches("remove_named", text):
            yield Remove(self._mention(blanks["thing"]))
        for blanks in self._matches("move", text):
            thing = blanks.get("thing")
            yield Move(self._mention(thing) if thing else None, blanks.get("room"))
        yield from self._puts(text)
        yield from self._namings(text)

    def _puts(self, text: str) -> Iterator[Request]:
        another = bool(re.search(self._words.another, text, re.IGNORECASE))
        for blanks in self._matches("put", text):
            blanks |= next(self._matches("called", blanks["thing"]), {})
            thing, name = blanks["thing"], blanks.get("name")
            if not all(map(self._may_be_a_name, filter(None, (thing, name)))):
                continue
            for put in self._things(thing, blanks.get("room")):
                if isinstance(put, PutDevice):
                    names = {**put.names, self._lang: (name,)} if name else put.names
                    definite = blanks.get("definite") is not None
                    yield replace(put, names=names, definite=definite, another=another)
                elif not name:
                    yield put

    def _namings(self, text: str) -> Iterator[Request]:
        for blanks in self._matches("name_room", text):
            if usual := self._stock.usual_room(blanks["name"]):
                yield Name(usual, "room")
        for blanks in self._matches("name", text):
            if self._may_be_a_name(said := blanks["name"]):
                usual, thing = self._stock.usual_room(said), blanks.get("thing")
                if thing:
                    yield Name({self._lang: (said,)}, None, self._mention(thing))
                else:
                    yield Name(usual or {self._lang: (said,)}, "room" if usual else None)
        for blanks in self._matches("state", text):
            if self._may_be_a_name(said := blanks["name"]):
                yield self._stated(said)

    def _stated(self, said: str) -> Request:
        """It is a name only if it ends in a noun for a room or for a device."""
        words, names = said.casefold().split(), {self._lang: (said,)}
        if _any_fits(self._words.never_in_statements, words):
            return Statement()
        endings = [" ".join(words[start:]) for start in range(len(words))]
        is_room = any(map(self._stock.usual_room, endings))
        if is_room or _any_fits(self._words.room_endings, words[-1:]):
            return Name(names, "room")
        is_device = any(isinstance(put, PutDevice) for put in self._things(said, None))
        if is_device or _any_fits(self._words.device_endings, words[-1:]):
            return Name(names, "device")
        return Statement()

    def _mention(self, said: str) -> Mention:
        blanks = next(self._matches("within", said), {"thing": said})
        return Mention(blanks["thing"], blanks.get("room"))

    def _matches(self, request: str, text: str) -> Iterator[dict[str, str]]:
        for pattern in self._words.sentences.get(request, ()):
            for blank, group in _BLANKS.items():
                pattern = pattern.replace(blank, group)
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                yield found.groupdict()

    def _may_be_a_name(self, said: str) -> bool:
        words = said.casefold().split()
        return len(words) <= _MOST_WORDS and not (
            _any_fits(self._words.never_in_names, words)
            or _any_fits(self._words.never_ending_names, words[-1:])
        )

    def _things(self, said: str, room: str | None) -> Iterator[PutDevice | PutFurniture]:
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
                yield PutDevice(kind, names, model, room)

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
