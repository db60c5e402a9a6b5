"""Reads the corpus files: sections of sentence templates, and the macros that they draw on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TypeAlias

from smarthome.errors import FileError
from smarthome.messages import Act, Move, Role
from smarthome.storage.yaml_file import format_fault, read_text, unknown

ANY_INTENT = "*"
IMPERATIVES = ("do", "do_stem")
"""Macros for any imperative sentence, with the first or the second form of its verb."""
INFLECTED = ("doing", "did")
"""Likewise, with its first word in a form from `verb_forms.yaml`."""

_TOKEN = re.compile(r"\{[^{}]*\}|<\w+:|[(|)>]|[^{}<>(|)]+|.")
_NUMBER = re.compile(r"\{n:(\d+)-(\d+)\}")


class Flag(StrEnum):
    IMPERATIVE = "imperative"  # can be wrapped: "could you {do}"
    LINKING = "linking"  # another clause must follow
    TERSE = "terse"  # can be strung together with others like it
    LEADING = "leading"  # commands follow it: "when I say bedtime"
    TRAILING = "trailing"  # commands come before it


@dataclass(frozen=True)
class Choice:
    options: tuple["Template", ...]


@dataclass(frozen=True)
class Macro:
    name: str


@dataclass(frozen=True)
class Tagged:
    role: Role
    content: "Template"


Template: TypeAlias = tuple[str | range | Choice | Macro | Tagged, ...]


@dataclass(frozen=True)
class Family:
    """One line of a corpus file: a way of phrasing something, in all its expansions."""

    source: str
    template: Template
    move: Move
    flag: Flag | None
    rank: int
    """Its place in its section, from 0."""


@dataclass
class Grammar:
    families: list[Family] = field(default_factory=list)
    macros: dict[str, list[Template]] = field(default_factory=lambda: defaultdict(list))


_Section: TypeAlias = str | tuple[Move, Flag | None]
"""The name of a macro, or what the sentences under a heading do."""


def load_grammar(folder: Path, intents: set[str]) -> Grammar:
    grammar = Grammar()
    first_uses: dict[str, str] = {}
    for path in sorted(folder.glob("*.txt")):
        section: _Section | None = None
        first = 0
        for number, line in _lines(path):
            try:
                if line.startswith("["):
                    section, first = _header(line, intents), len(grammar.families)
                else:
                    _add(grammar, section, line, len(grammar.families) - first)
            except ValueError as error:
                raise FileError(f"{path}:{number}: {error}") from None
            for name in re.findall(r"\{(\w+)\}", line):
                first_uses.setdefault(name, f"{path}:{number}")
    if not grammar.families:
        raise FileError(f"{folder}: holds no sentences")
    for name, place in first_uses.items():
        if name not in (*IMPERATIVES, *INFLECTED) and name not in grammar.macros:
            raise FileError(f"{place}: {unknown('macro', name, grammar.macros)}")
    return grammar


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    first, *rest = [line.strip() for line in read_text(path).splitlines()] or [""]
    if cause := format_fault(first.removeprefix("format ")):
        raise FileError(f"{path}:1: {cause}")
    return ((n, line) for n, line in enumerate(rest, 2) if line and not line.startswith("#"))


def _header(line: str, intents: set[str]) -> _Section:
    kind, *rest = line.strip("[]").split() or [""]
    if kind.startswith("@"):
        return kind[1:]
    if kind not in tuple(Act):
        raise ValueError(unknown("act", kind, Act))
    flag = Flag(rest.pop()) if rest and rest[-1] in tuple(Flag) else None
    intent = " ".join(rest) or None
    if intent and intent not in (ANY_INTENT, *intents):
        raise ValueError(unknown("intent", intent, intents))
    return Move(Act(kind), intent), flag


def _add(grammar: Grammar, section: _Section | None, line: str, rank: int) -> None:
    if section is None:
        raise ValueError("a sentence must follow a [section] line")
    if isinstance(section, str):
        grammar.macros[section].append(parse_template(line))
    else:
        grammar.families.append(Family(line, parse_template(line), *section, rank))


def parse_template(line: str) -> Template:
    template, stray = _sequence(iter(_TOKEN.findall(line)))
    if stray:
        raise ValueError(f"stray {stray!r}")
    return template


def _sequence(tokens: Iterator[str]) -> tuple[Template, str]:
    """The items up to the next closing or separating sign, and that sign."""
    items: list[str | range | Choice | Macro | Tagged] = []
    for token in tokens:
        if token in ("|", ")", ">"):
            return tuple(items), token
        if token == "(":
            items.append(_choice(tokens))
        elif token.startswith("<"):
            items.append(_tagged(token[1:-1], tokens))
        elif number := _NUMBER.fullmatch(token):
            items.append(range(int(number[1]), int(number[2]) + 1))
        elif token[0] in "{}":
            if not re.fullmatch(r"\{\w+\}", token):
                raise ValueError(f"{token!r} is not a macro")
            items.append(Macro(token[1:-1]))
        else:
            items.append(token)
    return tuple(items), ""


def _choice(tokens: Iterator[str]) -> Choice:
    options, sign = [], "|"
    while sign == "|":
        option, sign = _sequence(tokens)
        options.append(option)
    if sign != ")":
        raise ValueError("a ( is never closed")
    return Choice(tuple(options))


def _tagged(role: str, tokens: Iterator[str]) -> Tagged:
    if role not in tuple(Role):
        raise ValueError(unknown("role", role, Role))
    content, sign = _sequence(tokens)
    if sign != ">":
        raise ValueError("a < is never closed")
    return Tagged(Role(role), content)
