"""The rules that no file can list: numbers, names, and the words of this house and ontology."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from smarthome.hangul import is_syllable, jamo
from smarthome.language.lexicon import NumberWords
from smarthome.language.times.grammar import DIGITS, Matcher, Phrase, Way
from smarthome.language.times.marks import Mark
from smarthome.language.times.tokens import spelling
from smarthome.language.values.numbers import read_number
from smarthome.language.words import Words

_T = TypeVar("_T")
_THOUSANDS = re.compile(r"\d{1,3}(,\d{3})+")
_LONGEST_NUMBER = 8
_LONGEST_NAME = 20
_REMEMBERED_NUMBERS = 1024
_LETTERS_WITH_A_FINAL = 3


def _read(end: int, value: str) -> Way:
    return Way(end, (Mark("", value),))


class Listed(Generic[_T]):
    """Phrases and what each means. One that ends in `*` is a stem."""

    def __init__(self, entries: Iterable[tuple[str, _T]]) -> None:
        self._whole: dict[Words, list[_T]] = {}
        self._prefixes: dict[str, list[_T]] = {}
        self._conjugated: set[Words] = set()
        for phrase, meaning in entries:
            if not (words := spelling(phrase.removesuffix("*"))):
                continue
            if phrase.endswith("*") and words[-1].isalpha() and not is_syllable(words[-1]):
                self._prefixes.setdefault(" ".join(words), []).append(meaning)
                continue
            self._whole.setdefault(words, []).append(meaning)
            if is_syllable(words[-1]):
                self._conjugated.add(words)
        self._unfinished = {
            words[:length]
            for words in (*self._whole, *(tuple(prefix.split()) for prefix in self._prefixes))
            for length in range(1, len(words))
        }
        self._stems = tuple(self._prefixes)

    def meanings(self, said: str) -> list[_T]:
        """Of a mark's value."""
        words = tuple(said.split())
        meanings = [*self._whole.get(words, ())]
        if said.startswith(self._stems):
            for prefix, more in self._prefixes.items():
                if said.startswith(prefix) and " " not in said.removeprefix(prefix):
                    meanings += more
        return meanings

    def matcher(self, *, conjugates: bool = False) -> Matcher:
        """A Korean ending may alter a stem's last syllable, which is then left for it to match."""

        def match(phrase: Phrase, at: int) -> list[Way]:
            ways: list[Way] = []
            for end in range(at + 1, len(phrase.words) + 1):
                words = phrase.words[at:end]
                if self.meanings(said := " ".join(words)):
                    lends = conjugates and words in self._conjugated
                    ways = [*(_read(end - n, said) for n in range(1 + lends)), *ways]
                if words not in self._unfinished:
                    break
            return ways

        starts = frozenset({DIGITS, *(words[0] for words in self._whole)})
        return Matcher(match, None if self._prefixes else starts)


class Numbers:
    def __init__(self, numbers: NumberWords) -> None:
        leading = [spelling(word) for word in (*numbers.words, *numbers.minus)]
        joining = [spelling(word) for word in (*numbers.point, *numbers.and_)]
        self._starts = frozenset({DIGITS, *(words[0] for words in leading)})
        self._parts = self._starts.union(*leading, *joining)
        self._value = lru_cache(_REMEMBERED_NUMBERS)(lambda words: read_number(words, numbers))

    def matcher(self, *, two_digits: bool = False) -> Matcher:
        def match(phrase: Phrase, at: int) -> list[Way]:
            ways = self._ways(phrase, at)
            return [w for w in ways if not two_digits or w.marks[0].value[1:2].isdecimal()]

        return Matcher(match, self._starts)

    def _ways(self, phrase: Phrase, at: int) -> list[Way]:
        """Shortest first, since the last syllable may be a particle: 육십이 넘으면."""
        ways: list[Way] = []
        for end in range(at + 1, min(at + _LONGEST_NUMBER, len(phrase.words)) + 1):
            if phrase.keys[end - 1] not in self._parts:
                break
            words = phrase.words[at:end]
            if len(words) == 1 and _THOUSANDS.fullmatch(words[0]):
                ways.append(_read(end, words[0].replace(",", "")))
            elif (value := self._value(words)) is not None:
                figures = "".join(words)  # As written, since "07" says more than 7 does.
                ways.append(_read(end, figures if figures.isdecimal() else f"{value:.10g}"))
        return [] if ways and self._is_continued(phrase, at, ways[0].end) else ways

    def _is_continued(self, phrase: Phrase, at: int, end: int) -> bool:
        """The "five" of "twenty five" is no number, and nor is the 십 of 거실 이십도."""
        if at == 0 or phrase.keys[at - 1] not in self._starts:
            return False
        ends_a_word = phrase.tokens[at - 1].glued and not phrase.tokens[at].glued
        if ends_a_word and is_syllable(phrase.words[at]):
            return False
        return self._value(phrase.words[at - 1 : end]) is not None


def _figures(pattern: str) -> Matcher:
    fits = re.compile(pattern).fullmatch

    def match(phrase: Phrase, at: int) -> list[Way]:
        return [Way(at + 1) for word in phrase.words[at : at + 1] if fits(word)]

    return Matcher(match, frozenset({DIGITS}))


def _after_consonant(phrase: Phrase, at: int) -> list[Way]:
    """Of a foreign word or a figure there is no telling."""
    word = phrase.words[at - 1] if at else ""
    return [Way(at)] if not is_syllable(word) or len(jamo(word)) == _LETTERS_WITH_A_FINAL else []


def any_name(ending: str = "") -> Matcher:
    def match(phrase: Phrase, at: int) -> list[Way]:
        ends = range(at + 1, min(at + _LONGEST_NAME, len(phrase.words)) + 1)
        return [Way(end, (), end - at) for end in ends if phrase.words[end - 1].endswith(ending)]

    return Matcher(match)


DIGITAL = _figures(r"\d{1,2}[:.]\d\d")
PADDED = _figures(r"0\d{3}")
AFTER_CONSONANT = Matcher(_after_consonant, frozenset(), may_be_empty=True)
