"""From a decoder's beams to a list of distinct wordings with probabilities."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from rapidfuzz.distance import Levenshtein

from smarthome.messages import Scored, pooled

# Fitted to synthetic commands in noise; docs/speech.md has the method and the figures.
_UNPROMPTED_SHARE = 0.15
_SHARPNESS = 1.5
_BIAS, _PER_FIT, _PER_DISAGREEMENT = 3.9, 4.1, -15.6

_FLOOR = 0.005
_LOOP = re.compile(r"(?<!\S)(.+? )\1{3}|(\D{1,8}?)\2{7}")
_ECHOED_NAMES = 3


@dataclass(frozen=True)
class Beam:
    text: str
    prompted: float
    unprompted: float
    """The text's log probability with the prompt, and without it."""

    @property
    def score(self) -> float:
        """The second term holds down words that owe more to the prompt than to the sound."""
        return (1 - _UNPROMPTED_SHARE) * self.prompted + _UNPROMPTED_SHARE * self.unprompted


def normalised(text: str) -> str:
    """Drop case and punctuation, except for the marks that are part of a number."""
    text = re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.casefold())
    return " ".join(re.findall(r"(?:(?<!\w)-(?=\d))?\w+(?:[.:]\d+)*|%", text))


def is_invented(text: str, names: Sequence[str]) -> bool:
    """Whether a text is wordless, goes round in a loop, or recites the prompt's `names`."""
    words = f"{normalised(text)} "
    runs = (" ".join(names[i : i + _ECHOED_NAMES]) for i in range(len(names) - _ECHOED_NAMES + 1))
    recited = any(words.startswith(f"{normalised(run)} ") for run in runs)
    return words.isspace() or recited or _LOOP.search(words) is not None


def ranked(beams: Sequence[Beam]) -> tuple[Scored[str], ...]:
    """Merge beams with the same words under their best spelling, and list them best first."""
    if not beams:
        return ()
    beams = sorted(beams, key=lambda beam: -beam.score)
    weights = [math.exp(_SHARPNESS * (beam.score - beams[0].score)) for beam in beams]
    wordings = pooled(
        (normalised(beam.text), weight / sum(weights))
        for beam, weight in zip(beams, weights, strict=True)
    )
    confidence = _confidence(beams, wordings)
    spelling = {normalised(beam.text): beam.text for beam in reversed(beams)}
    return tuple(Scored(spelling[w.item], confidence * w.p) for w in wordings if w.p > _FLOOR)


def _confidence(beams: Sequence[Beam], wordings: Sequence[Scored[str]]) -> float:
    """The probability that what was said is in the list at all.

    The beams' own total will not do: most of what it lacks lies on other ways to write the same.
    """
    log_total = float(np.logaddexp.reduce([beam.score for beam in beams]))
    fit = log_total / (len(wordings[0].item.split()) + 1)
    disagreement = sum(
        a.p * b.p * Levenshtein.normalized_distance(a.item, b.item)
        for a, b in product(wordings, repeat=2)
    )
    odds = math.exp(_BIAS + _PER_FIT * fit + _PER_DISAGREEMENT * disagreement)
    return odds / (1 + odds)
