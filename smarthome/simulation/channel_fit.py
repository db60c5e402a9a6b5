"""Fits the error channel to what the real recogniser made of known sentences."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from smarthome.language.lexicon import Lexicon
from smarthome.language.values.numbers import with_digits
from smarthome.language.words import bare_words
from smarthome.messages import Transcript, pooled
from smarthome.simulation.channel import ARTICLES, ChannelFit, Edits, NoiseLevel, RealList


@dataclass(frozen=True)
class HeardSentence:
    truth: str
    snr: float
    heard: Sequence[Transcript]
    is_answer: bool = False


def fit_channel(hearings: Iterable[HeardSentence], lexicon: Lexicon) -> ChannelFit:
    lists: dict[float, tuple[list[RealList], list[RealList]]] = defaultdict(lambda: ([], []))
    for hearing in hearings:
        said = _content(hearing.truth, lexicon)
        merged = pooled((_edits(said, _content(t.text, lexicon)), t.p) for t in hearing.heard)
        entries = tuple((round(entry.p, 3), entry.item) for entry in merged)
        lists[hearing.snr][hearing.is_answer].append(RealList(said=(*said,), entries=entries))
    levels = (
        NoiseLevel(snr=snr, commands=(*commands,), answers=(*answers,))
        for snr, (commands, answers) in lists.items()
    )
    return ChannelFit(levels=tuple(levels))


def _content(text: str, lexicon: Lexicon) -> list[str]:
    words = with_digits(bare_words(text.replace("%", " percent")), lexicon.numbers)
    return [word for word in words if word not in ARTICLES]


def _edits(truth: Sequence[str], heard: Sequence[str]) -> Edits:
    """Spacing and a plural's ending are no errors."""
    became = list(truth)
    for start, end, words in _differing_blocks(truth, heard):
        if "".join(truth[start:end]).rstrip("s") == "".join(words).rstrip("s"):
            continue
        if start < end:
            cuts = (math.ceil(len(words) * n / (end - start)) for n in range(end - start + 1))
            became[start:end] = [" ".join(words[a:b]) for a, b in pairwise(cuts)]
        elif start:
            became[start - 1] = " ".join([became[start - 1], *words])
        else:
            became[0] = " ".join([*words, became[0]])
    pairs = enumerate(zip(truth, became, strict=True))
    return tuple((index, new) for index, (old, new) in pairs if old.rstrip("s") != new.rstrip("s"))


def _differing_blocks(
    truth: Sequence[str], heard: Sequence[str]
) -> list[tuple[int, int, Sequence[str]]]:
    blocks, start, heard_start = [], 0, 0
    for match in Levenshtein.opcodes(truth, heard).as_matching_blocks():
        if (start, heard_start) != (match.a, match.b):
            blocks.append((start, match.a, heard[heard_start : match.b]))
        start, heard_start = match.a + match.size, match.b + match.size
    return blocks
