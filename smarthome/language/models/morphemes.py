"""Korean morphemes, for the domain detector's tokens and to keep a tag from splitting one."""

import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise
from threading import Lock
from typing import Protocol

from smarthome.hangul import is_syllable
from smarthome.language.words import Sentence

_KIWI_IN_USE = Lock()
_NUMERAL, _PARTICLE = "NR", "J"


class _Morpheme(Protocol):
    form: str
    tag: str
    start: int
    end: int


def lexicon_tokens(sentence: Sentence) -> tuple[str, ...]:
    """One for each word: `불/NNG`, `tv`. A contraction takes its first morpheme's tag: `줘/VX`."""
    words = [word.text for word in sentence.words]
    if not any(map(is_syllable, words)):
        return tuple(words)
    return tuple(
        f"{word}/{morpheme.tag if morpheme else ''}" if is_syllable(word) else word
        for word, morpheme in zip(words, _morpheme_of_each(sentence), strict=True)
    )


def inside_morphemes(sentence: Sentence) -> list[bool]:
    """For each word, whether it goes on with the noun, the stem or the number before it."""
    if not any(is_syllable(word.text) for word in sentence.words):
        return [False] * len(sentence.words)
    return [False] + [
        bool(this and last and (this is last or this.tag == last.tag == _NUMERAL))
        for last, this in pairwise(_morpheme_of_each(sentence))
    ]


def morphemes_of(sentence: Sentence) -> list[tuple[str, range]]:
    """All but the particles, each with the words that it lies in. Other scripts go by the word."""
    words = sentence.words
    others = [(w.text, range(i, i + 1)) for i, w in enumerate(words) if not is_syllable(w.text)]
    if len(others) == len(words):
        return others
    text, starts = sentence.spelt()
    with _KIWI_IN_USE:
        morphemes = _analyser()(text)
    korean = [
        (m.form, range(first, max(first + 1, bisect_left(starts, m.end))))
        for m in morphemes
        if is_syllable(words[first := bisect_right(starts, m.start) - 1].text)
        and not m.tag.startswith(_PARTICLE)
    ]
    return sorted([*others, *korean], key=lambda pair: pair[1].start)


def _morpheme_of_each(sentence: Sentence) -> list[_Morpheme | None]:
    text, starts = sentence.spelt()
    at_position = _analysed(text)
    return [at_position.get(start) for start in starts]


@lru_cache(maxsize=32)  # Two spotters and the detector read each sentence.
def _analysed(text: str) -> dict[int, _Morpheme]:
    with _KIWI_IN_USE:  # A turn that comes during the warm-up must not load a second copy.
        morphemes = _analyser()(text)
    at_position: dict[int, _Morpheme] = {}
    for morpheme in morphemes:
        for position in range(morpheme.start, morpheme.end):
            at_position.setdefault(position, morpheme)
    return at_position


@cache
def _analyser() -> Callable[[str], Iterable[_Morpheme]]:
    """Kiwi takes seconds to load. Its dictionaries of proper names would double its memory."""
    from kiwipiepy import Kiwi

    with warnings.catch_warnings():
        # Kiwi warns everyone who asks for no threads that 0 once meant all of them.
        warnings.filterwarnings("ignore", "behavior of `num_workers=0`", DeprecationWarning)
        kiwi = Kiwi(
            num_workers=0, load_default_dict=False, load_typo_dict=False, load_multi_dict=False
        )
    tokenize: Callable[[str], Iterable[_Morpheme]] = kiwi.tokenize
    return tokenize
