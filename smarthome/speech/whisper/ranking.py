"""From a decoder's candidates to a list of transcripts with calibrated probabilities."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from smarthome.messages import Transcript
from smarthome.speech.hints import Cues, normalised
from smarthome.storage.paths import WEIGHTS
from smarthome.storage.yaml_file import DataFile, Schema

_LISTED = 6
_LEAST_DOUBT = 0.3
_FLOOR = 0.005
_LOOP = re.compile(r"(?<!\S)(.+? )\1{3}|(\D{1,8}?)\2{7}")
_ECHOED_NAMES = 3


@dataclass(frozen=True)
class TranscriptCandidate:
    transcript: Transcript
    prompted: float
    """The text's log probability, given the sound and the prompt."""
    cues: Cues


class Weights(Schema):
    """`benchmarks/fit_hearing.py` fits them."""

    rank: dict[str, float]
    """Of `rank_features`. The candidates share the list by the softmax of their sums."""
    trust: dict[str, float]
    """Of `trust_features`. Their sum is the log odds that the list holds what was said."""


def weights_file(lang: str) -> Path:
    return WEIGHTS / f"hearing-{lang}.yaml"


@cache
def shipped_weights(lang: str) -> Weights:
    """A language that has none of its own takes the English ones."""
    return DataFile(weights_file(lang if weights_file(lang).exists() else "en")).load(Weights)


def ranked(candidates: Sequence[TranscriptCandidate], weights: Weights) -> tuple[Transcript, ...]:
    if not candidates:
        return ()
    list_shares = shares(candidates, weights.rank)
    odds = np.exp(_weighed(trust_features(candidates, list_shares), weights.trust))
    heard = [
        replace(candidate.transcript, p=float(share * odds / (1 + odds)))
        for candidate, share in zip(candidates, list_shares, strict=True)
        if share > _FLOOR
    ]
    return tuple(sorted(heard, key=lambda transcript: -transcript.p)[:_LISTED])


def shares(
    candidates: Sequence[TranscriptCandidate], weights: Mapping[str, float]
) -> NDArray[np.float64]:
    scores = np.array([_weighed(rank_features(candidate), weights) for candidate in candidates])
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)))


def rank_features(candidate: TranscriptCandidate) -> dict[str, float]:
    cues = candidate.cues
    return {
        "prompted": candidate.prompted,
        "words": len(candidate.transcript.text.split()),
        "name_letters": cues.name_letters,
        "has_name": cues.name_letters > 0,
        "strange_words": cues.strange_words,
        "fluency": cues.fluency,
        "is_answer": cues.is_answer,
    }


def trust_features(
    candidates: Sequence[TranscriptCandidate], list_shares: NDArray[np.float64]
) -> dict[str, float]:
    features = [rank_features(candidate) for candidate in candidates]
    mean = {name: float(list_shares @ [row[name] for row in features]) for name in features[0]}
    texts = [normalised(candidate.transcript.text) for candidate in candidates]
    distances = process.cdist(texts, texts, scorer=Levenshtein.normalized_distance)
    return mean | {
        "bias": 1,
        "log_doubt": math.log(_LEAST_DOUBT + max(-mean["prompted"], 0)),
        "disagreement": float(list_shares @ distances @ list_shares),
    }


def _weighed(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weights[name] * value for name, value in features.items())


def is_invented(text: str, names: Sequence[str]) -> bool:
    """Whether a text is wordless, goes round in a loop, or recites the prompt's `names`."""
    words = f"{normalised(text)} "
    runs = (" ".join(names[i : i + _ECHOED_NAMES]) for i in range(len(names) - _ECHOED_NAMES + 1))
    recited = any(words.startswith(f"{normalised(run)} ") for run in runs)
    return words.isspace() or recited or _LOOP.search(words) is not None
