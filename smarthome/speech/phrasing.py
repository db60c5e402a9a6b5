"""A trigram model of how people talk to a house, counted from the project's corpus."""

import gzip
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

from smarthome.errors import FileError
from smarthome.storage.paths import WEIGHTS
from smarthome.storage.yaml_file import FORMAT, format_fault

NAME, NUMBER, STRANGE, EDGE = "<name>", "<number>", "<strange>", "<edge>"

_ORDER = 3
_RARE = 3
_PRIOR_COUNTS = 4.0
_TYPICAL_SURPRISE = 3.0


class Phrasing:
    def __init__(self, counts: Mapping[str, Mapping[str, int]]) -> None:
        """`counts` has, for each run of up to two words, how often each word followed it."""
        self._counts = counts
        self._totals = {history: sum(sequels.values()) for history, sequels in counts.items()}
        self._fluency_of = lru_cache(maxsize=4096)(self._last_word_fluency)

    @classmethod
    def counted(cls, sentences: Iterable[Sequence[str]]) -> Self:
        """Where a word is rare, it is counted as `STRANGE`, which stands for all unseen ones."""
        sentences = list(sentences)
        seen = Counter(word for sentence in sentences for word in sentence)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            words = [EDGE, *(word if seen[word] > _RARE else STRANGE for word in sentence), EDGE]
            for at in range(1, len(words)):
                for history in _histories(words, at):
                    counts[history][words[at]] += 1
        kept = {key: {w: n for w, n in sequels.items() if n > 1} for key, sequels in counts.items()}
        return cls({history: sequels for history, sequels in kept.items() if sequels})

    def save(self, lang: str, folder: Path) -> Path:
        content = json.dumps({"format": str(FORMAT), "counts": self._counts}, sort_keys=True)
        _path(lang, folder).write_bytes(gzip.compress(content.encode(), mtime=0))
        return _path(lang, folder)

    def knows(self, word: str) -> bool:
        return word in self._counts[""]

    def fluency(self, words: Sequence[str], *, unfinished: bool) -> float:
        """The words' log probability, less that of as many typical words."""
        run = (EDGE, *words) if unfinished else (EDGE, *words, EDGE)
        return sum(self._fluency_of(run[max(n - _ORDER, 0) : n]) for n in range(2, len(run) + 1))

    def _last_word_fluency(self, words: tuple[str, ...]) -> float:
        return math.log(self._p(words, len(words) - 1)) + _TYPICAL_SURPRISE

    def _p(self, words: Sequence[str], at: int) -> float:
        """Witten-Bell interpolation: a history with many different sequels says little."""
        p = self._counts[""].get(words[at], 1) / self._totals[""]
        for history in _histories(words, at)[1:]:
            if sequels := self._counts.get(history):
                prior = _PRIOR_COUNTS * len(sequels)
                p = (sequels.get(words[at], 0) + prior * p) / (self._totals[history] + prior)
        return p


@cache
def shipped_phrasing(lang: str) -> Phrasing | None:
    if not (path := _path(lang, WEIGHTS)).exists():
        return None
    content = json.loads(gzip.decompress(path.read_bytes()))
    if cause := format_fault(content["format"]):
        raise FileError(f"{path}: {cause}")
    return Phrasing(content["counts"])


def _histories(words: Sequence[str], at: int) -> list[str]:
    return [" ".join(words[at - length : at]) for length in range(min(_ORDER, at + 1))]


def _path(lang: str, folder: Path) -> Path:
    return folder / f"phrasing-{lang}.json.gz"
