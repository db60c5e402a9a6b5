"""Finds the words in a name that tell what an entity is, or may be."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

Sign: TypeAlias = Literal[
    "way_in", "lock", "mechanism", "appliance", "shading", "tv", "air_conditioner", "watering",
    "supply",
]  # fmt: skip
Lists: TypeAlias = dict[Sign | Literal["harmless"], tuple[str, ...]]

_ACCENT = re.compile("[\u0300-\u036f]")
_LETTERS = re.compile(r"[가-힣]+|[^\W\d_가-힣]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_REMEMBERED_NAMES = 100_000


def plain(name: str) -> str:
    """Only the words, in lower case and with no accents."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(_LETTERS.findall(unicodedata.normalize("NFC", bare)))


class Signs:
    def __init__(self, languages: Sequence[Lists]) -> None:
        self._patterns = {
            sign: _any_of(_pattern(word) for lists in languages for word in lists.get(sign, ()))
            for sign in get_args(Sign)
        }
        harmless = (word for lists in languages for word in lists.get("harmless", ()))
        self._harmless = _any_of(re.escape(plain(word)) for word in harmless if plain(word))
        # Every name is read again at each change of the registry.
        self._shown_by = lru_cache(_REMEMBERED_NAMES)(self._read)

    def first(self, sign: Sign, names: Iterable[str]) -> str | None:
        """The first of the names that shows the sign. A lock is a way in too."""
        return next((name for name in names if sign in self._shown_by(name)), None)

    def _read(self, name: str) -> frozenset[str]:
        spellings = {plain(name), plain(_HUMP.sub(" ", name))}
        words = " | ".join(sorted(spellings))
        # A listed phrase counts even if it holds a harmless word, as "window motor" does.
        phrases = [found for found in self._patterns["way_in"].findall(words) if " " in found]
        suspect = " | ".join((self._harmless.sub(" ", words), *phrases))
        found = {
            sign
            for sign, pattern in self._patterns.items()
            if pattern.search(suspect if sign in ("way_in", "lock") else words)
        }
        return frozenset(found | {"way_in"} if "lock" in found else found)


def _pattern(word: str) -> str:
    start, end = ("" if star else r"\b" for star in (word.startswith("*"), word.endswith("*")))
    return f"{start}{re.escape(plain(word))}{end}" if plain(word) else "(?!)"


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")
