"""Korean morphemes, for the domain detector's tokens and to keep a tag from splitting one."""

import warnings
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise
from threading import Lock
from typing import Protocol

from smarthome.hangul import is_syllable
from smarthome.language.words import Sentence

_KIWI_IN_USE = Lock()
_NUMERAL = "NR"


class _Morpheme(Protocol):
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
