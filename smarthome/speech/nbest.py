"""From a decoder's beams to a list of distinct wordings with probabilities."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from smarthome.messages import Scored, pooled

# Fitted by maximum likelihood to synthetic commands in noise; see docs/speech.md.
_TEMPERATURE = 1.0
_NONE_COST = 3.0
_NONE_COST_PER_WORD = 0.3

_FLOOR = 0.005
_LOOP = re.compile(r"(?<!\S)(.+? )\1{3}|(\D{1,8}?)\2{7}")
_ECHOED_NAMES = 3


@dataclass(frozen=True)
class Beam:
    text: str
    log_p: float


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
    """Merge beams with the same words, and share the probability out, best first.

    "None of these" competes as one more beam, whose score depends only on the sentence's length.
    It takes little from beams that the decoder is sure of, and most from those it only guesses.
    """
    if not beams:
        return ()
    beams = sorted(beams, key=lambda beam: -beam.log_p)
    none = math.exp(-_NONE_COST - _NONE_COST_PER_WORD * len(beams[0].text.split()))
    weights = [(normalised(beam.text), math.exp(beam.log_p / _TEMPERATURE)) for beam in beams]
    total = none + sum(weight for _, weight in weights)
    spelling = {normalised(beam.text): beam.text for beam in reversed(beams)}
    shares = pooled((spelling[words], weight / total) for words, weight in weights)
    return shares[:1] + tuple(share for share in shares[1:] if share.p > _FLOOR)
