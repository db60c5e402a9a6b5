"""Splits text into the units that are tagged, keeping each one's place in the text."""

import re
import unicodedata
from dataclasses import dataclass

PUNCTUATION = frozenset(",.?")
_WORD = re.compile(
    r"""(?:(?<!\S)[-\u2212])? \d+ (?:[.,:]\d+)* (?:(?:st|nd|rd|th)\b)?
      | (?:[^\W\d_] [\u0300-\u036f]*)+ (?:['\u2019][^\W\d_]+)*
      | [%°&,;?] | [.!]+(?=\s+\S)""",
    re.VERBOSE,
)
_PLAIN = str.maketrans({"\u2019": "'", "\u2212": "-", ";": ",", "!": ".", "&": "and"})


@dataclass(frozen=True)
class Word:
    text: str
    """Normalised: lower case, composed, plain punctuation."""
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    words = []
    for match in _WORD.finditer(text):
        plain = unicodedata.normalize("NFKC", match[0]).lower().translate(_PLAIN)
        words.append(Word("." if plain[0] == "." else plain, *match.span()))
    return words


def bare_words(text: str) -> tuple[str, ...]:
    """The words alone, for comparing: no punctuation and no apostrophes."""
    return tuple(
        word.text.replace("'", "") for word in split_words(text) if word.text not in PUNCTUATION
    )
