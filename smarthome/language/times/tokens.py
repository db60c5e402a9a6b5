"""Splits a time phrase into words and signs, losing nothing that could change its meaning."""

import re
from collections.abc import Iterator

from smarthome.language.words import PUNCTUATION, Word, bare, split_words

_SIGN = re.compile(r"[^\s.,:!?…()'\"\u2018\u2019\u201c\u201d]")
_DASHES = "-~\u2013\u2014\uff5e"
_CLITIC = "'s"


def tokens_of(text: str) -> list[Word]:
    """A sign is a token, so that "9-11" and "12/25" are not taken for times of day."""
    tokens: list[Word] = []
    position = 0
    for word in split_words(text):
        tokens += _signs(text, position, word.start)
        position = word.end
        if word.text.endswith(_CLITIC):
            cut = word.end - len(_CLITIC)
            stem = bare(word.text.removesuffix(_CLITIC))
            tokens += [Word(stem, word.start, cut, word.glued), Word(bare(_CLITIC), cut, word.end)]
        elif word.text not in PUNCTUATION:
            tokens.append(Word(bare(word.text), word.start, word.end, word.glued))
    return [*tokens, *_signs(text, position, len(text))]


def spelling(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokens_of(text))


def _signs(text: str, start: int, end: int) -> Iterator[Word]:
    for sign in _SIGN.finditer(text, start, end):
        at = sign.start()
        if sign[0] != "-" or not _is_hyphen(text[at - 1 : at], text[at + 1 : at + 2]):
            yield Word("-" if sign[0] in _DASHES else sign[0], at, at + 1)


def _is_hyphen(before: str, after: str) -> bool:
    """As in "forty-five" and "10-minute", but not "9pm-11pm"."""
    return before.isalnum() and after.isalpha() and after.isascii()
