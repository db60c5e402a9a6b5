"""Splits text into the units that are tagged, keeping each one's place in the text.

A unit is a word, but in Korean a syllable: particles cling to nouns, and spacing is unreliable.
"""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache

Words = tuple[str, ...]

PUNCTUATION = frozenset(",.?")
_LETTER = r"[^\W\d_가-힣\u1100-\u11ff]"
_WORD = re.compile(
    rf"""(?:(?<!\S)[-+\u2212])? \d+ (?:[.,:]\d+)* (?:(?:st|nd|rd|th)\b)?
      | [가-힣] | [\u1100-\u115f] [\u1160-\u11a7] [\u11a8-\u11ff]?
      | (?:{_LETTER} [\u0300-\u036f]*)+ (?:['\u2019]{_LETTER}+)*
      | [%°℃&,;?] | [.!]+(?=\s+\S)""",
    re.VERBOSE,
)
_PLAIN = str.maketrans({"\u2019": "'", "\u2212": "-", ";": ",", "!": ".", "&": "and"})
_ACCENT = re.compile("[\u0300-\u036f]")
_LONGEST_PHRASE = 8


@dataclass(frozen=True)
class Word:
    text: str
    """Normalised: lower case, composed, plain punctuation."""
    start: int
    end: int
    glued: bool = False
    """It follows the word before with no space."""


@dataclass(frozen=True)
class Sentence:
    """What the models read."""

    words: Sequence[Word]
    labels: Sequence[frozenset[str]]
    """For each word, the kinds of name that it begins or continues: `B-light`, `I-place`."""

    def spelt(self) -> tuple[str, list[int]]:
        """The normalised text, and where each word starts in it."""
        text, starts = "", []
        for word in self.words:
            text += "" if word.glued or not text else " "
            starts.append(len(text))
            text += word.text
        return text, starts

    def part(self, start: int, end: int) -> "Sentence":
        return Sentence(self.words[start:end], self.labels[start:end])


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(text):
        plain = unicodedata.normalize("NFKC", match[0]).lower().translate(_PLAIN)
        glued = bool(words) and words[-1].end == match.start()
        words.append(Word("." if plain[0] == "." else plain, *match.span(), glued))
    return words


@lru_cache(maxsize=4096)
def bare_words(text: str) -> Words:
    """The words alone, for comparing: no punctuation, apostrophes or accents."""
    return tuple(bare(word.text) for word in split_words(text) if word.text not in PUNCTUATION)


def bare(word: str) -> str:
    """Without apostrophes and accents, which people and recognisers drop."""
    if not word.isascii():
        word = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))
    return word.replace("'", "")


def plain(text: str) -> str:
    """In lower case and without punctuation, but spaced as it was."""
    words = (word for word in split_words(text) if word.text not in PUNCTUATION)
    return "".join(("" if word.glued else " ") + word.text for word in words).strip()


def key_of(text: str) -> str:
    """What is left of a phrase without case, punctuation and spacing."""
    return "".join(bare_words(text))


def merged(words: Sequence[str], phrases: Container[str]) -> Words:
    """The words, with each run that spells one of the phrases' keys joined, longest first."""
    result, start = [], 0
    while start < len(words):
        ends = range(min(start + _LONGEST_PHRASE, len(words)), start + 1, -1)
        end = next((end for end in ends if "".join(words[start:end]) in phrases), start + 1)
        result.append("".join(words[start:end]))
        start = end
    return tuple(result)
