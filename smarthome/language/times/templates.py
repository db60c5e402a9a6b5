"""The notation of the rules in `times.yaml`, whose English file explains it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from smarthome.language.times.marks import MARKS
from smarthome.language.times.tokens import spelling
from smarthome.storage.yaml_file import unknown

_PIECE = re.compile(r"\{\w+\}|<\w+(?:=[^<>]*)?>|<\w+:|[^\s(|){}<>?+]+|\S")


@dataclass(frozen=True)
class Text:
    words: tuple[str, ...]


@dataclass(frozen=True)
class Rule:
    name: str


@dataclass(frozen=True)
class Constant:
    name: str
    value: str


@dataclass(frozen=True)
class Capture:
    name: str
    content: "Choice"


@dataclass(frozen=True)
class Repeat:
    item: "Item"


@dataclass(frozen=True)
class Choice:
    options: "tuple[tuple[Item, ...], ...]"


Item: TypeAlias = Text | Rule | Constant | Capture | Repeat | Choice


def parse_rule(lines: str) -> Choice:
    """One option a line. Raises ValueError."""
    choices = (_choice(iter(_PIECE.findall(line)), "") for line in lines.strip().splitlines())
    return Choice(tuple(option for choice in choices for option in choice.options))


def rules_in(item: Item) -> Iterator[str]:
    match item:
        case Rule(name):
            yield name
        case Capture(_, inner) | Repeat(inner):
            yield from rules_in(inner)
        case Choice(options):
            yield from (name for option in options for part in option for name in rules_in(part))


def _choice(pieces: Iterator[str], closer: str) -> Choice:
    options: list[list[Item]] = [[]]
    while (piece := next(pieces, "")) != closer:
        items = options[-1]
        if piece == "|":
            options.append([])
        elif piece == "?" and items:
            items[-1] = Choice(((items[-1],), ()))
        elif piece == "+" and items:
            items[-1] = Repeat(items[-1])
        else:
            items.append(_item(piece, pieces))
    return Choice(tuple(map(tuple, options)))


def _item(piece: str, pieces: Iterator[str]) -> Item:
    if piece == "(":
        return _choice(pieces, ")")
    if piece in "){}<>?+":
        raise ValueError(f"unexpected {piece!r}" if piece else "a bracket is not closed")
    if piece[0] == "{":
        return Rule(piece[1:-1])
    if piece[0] != "<":
        if words := spelling(piece):
            return Text(words)
        raise ValueError(f"{piece!r} is no word")
    name, _, value = piece[1:-1].partition("=")
    if name not in MARKS:
        raise ValueError(unknown("mark", name, sorted(MARKS)))
    return Capture(name, _choice(pieces, ">")) if piece[-1] == ":" else Constant(name, value)
