"""How likely it is that some words are a misspelt or misheard name."""

from collections.abc import Iterable, Sequence

import numpy as np
from rapidfuzz import fuzz, process

from smarthome.hangul import is_syllable, jamo
from smarthome.language.lexicon import Lexicon
from smarthome.language.words import Words

# A near match stays below the belief at which the policy acts, so it is confirmed first: in a
# house without a wall light, "wall light" must not switch the hall light.
NEAR = 0.75
SAME_SOUND = 0.95
_SIMILARITY_TO_PROBABILITY = ([0.5, 0.6, 0.75, 0.9], [0.0, 0.4, 0.65, NEAR])
_CLOSE_SPELLING = 0.65
_SHORTLIST = 5


class NearNames:
    def __init__(self, names: Iterable[Words], lexicon: Lexicon) -> None:
        self._names = sorted(set(names))
        self._spellings = [jamo("".join(name)) for name in self._names]
        self._lexicon = lexicon

    def near(self, said: Words) -> list[tuple[Words, float]]:
        shortlist = process.extract(
            jamo("".join(said)),
            self._spellings,
            scorer=fuzz.ratio,
            limit=_SHORTLIST,
            score_cutoff=45,
        )
        names = (self._names[index] for _, _, index in shortlist)
        return [(name, p) for name in names if (p := self._probability(said, name)) > 0]

    def _probability(self, said: Words, name: Words) -> float:
        if _numbers(said) and _numbers(said) != _numbers(name):
            return 0
        # Shared words say nothing about whether the others were misheard.
        heard, meant = self._unshared(said, name), self._unshared(name, said)
        if not heard:
            return NEAR
        spelling, sound = self._similarities(heard, meant)
        if sound == 1 and spelling >= _CLOSE_SPELLING:
            return SAME_SOUND
        similarity = (spelling + sound) / 2
        if is_syllable(said[0]):  # Shared syllables do say something: they are parts of one word.
            similarity = (
                2 * similarity + sum(self._similarities("".join(said), "".join(name)))
            ) / 4
        return float(np.interp(similarity, *_SIMILARITY_TO_PROBABILITY))

    def _unshared(self, words: Words, others: Words) -> str:
        ending = self._lexicon.plural_ending
        stems = {word.removesuffix(ending) for word in others}
        return "".join(word for word in words if word.removesuffix(ending) not in stems)

    def _similarities(self, heard: str, meant: str) -> tuple[float, float]:
        """In spelling and in sound."""
        letters = jamo(heard), jamo(meant)
        return fuzz.ratio(*letters) / 100, fuzz.ratio(*map(self._lexicon.sound_of, letters)) / 100


def share(probabilities: Sequence[float]) -> list[float]:
    """Rival near matches divide what the best alone would get; the rest is "none of these"."""
    odds = [p / (1 - p) for p in probabilities]
    return [max(probabilities) * weight / sum(odds) for weight in odds]


def _numbers(words: Words) -> list[str]:
    return [word for word in words if word.isdecimal()]
