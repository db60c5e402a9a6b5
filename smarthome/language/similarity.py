"""How likely it is that some words are a misspelt or misheard name."""

from collections.abc import Iterable, Sequence

import numpy as np
from rapidfuzz import fuzz, process

from smarthome.hangul import jamo
from smarthome.language.lexicon import Lexicon
from smarthome.language.words import Words

# A near match stays below the belief at which the policy acts, so it is confirmed first: in a
# house without a wall light, "wall light" must not switch the hall light.
NEAR = 0.78
SAME_SOUND = 0.95
_SIMILARITY_TO_PROBABILITY = ([0.5, 0.6, 0.75, 0.9], [0.0, 0.4, 0.65, NEAR])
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
        heard = jamo("".join(word for word in said if word not in name))
        meant = jamo("".join(word for word in name if word not in said))
        if not heard:
            return NEAR
        sounds = self._lexicon.sound_of(heard), self._lexicon.sound_of(meant)
        spelling = fuzz.ratio(heard, meant) / 100
        if sounds[0] == sounds[1] and spelling >= 0.65:
            return SAME_SOUND
        similarity = (spelling + fuzz.ratio(*sounds) / 100) / 2
        return float(np.interp(similarity, *_SIMILARITY_TO_PROBABILITY))


def share(probabilities: Sequence[float]) -> list[float]:
    """Rival near matches divide what the best alone would get; the rest is "none of these"."""
    odds = [p / (1 - p) for p in probabilities]
    return [max(probabilities) * own / sum(odds) for own in odds]


def _numbers(words: Words) -> list[str]:
    return [word for word in words if word.isdecimal()]
