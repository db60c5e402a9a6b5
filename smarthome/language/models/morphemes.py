"""The domain detector's lexicon tokens: words, but in Korean syllables with a part of speech."""

import warnings
from collections.abc import Callable, Iterable
from functools import cache
from threading import Lock
from typing import Protocol

from smarthome.hangul import is_syllable
from smarthome.language.words import Sentence

_KIWI_IN_USE = Lock()


class _Morpheme(Protocol):
    tag: str
    start: int
    end: int


def lexicon_tokens(sentence: Sentence) -> tuple[str, ...]:
    """One for each word: `불/NNG`, `tv`. A contraction takes its first morpheme's tag: `줘/VX`."""
    words = [word.text for word in sentence.words]
    if not any(map(is_syllable, words)):
        return tuple(words)
    text, starts = sentence.spelt()
    with _KIWI_IN_USE:  # A turn that comes during the warm-up must not load a second copy.
        morphemes = _analyser()(text)
    tags: dict[int, str] = {}
    for morpheme in morphemes:
        for position in range(morpheme.start, morpheme.end):
            tags.setdefault(position, morpheme.tag)
    return tuple(
        f"{word}/{tags.get(start, '')}" if is_syllable(word) else word
        for word, start in zip(words, starts, strict=True)
    )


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
