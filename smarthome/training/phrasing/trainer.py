"""Counts the recogniser's trigram model of each language from its corpus."""

from pathlib import Path

from smarthome.speech.hints import normalised, units
from smarthome.speech.phrasing import NAME, Phrasing
from smarthome.training.corpus.sampler import Corpus

_SENTENCES = 60_000


class _Sentences(Corpus):
    def words(self) -> list[str]:
        """A sentence without the slips that the trainers get, and with its names left open."""
        draft, words, done = self._draft(), [], 0
        for _, start, end in sorted(draft.names, key=lambda name: (name[1], -name[2])):
            if start >= done:
                words += [*normalised(draft.text[done:start]).split(), NAME]
                done = end
        words += normalised(draft.text[done:]).split()
        return [unit for word in words for unit in units(word)]


def rebuild_phrasing(ontology: Path, lang: str, out: Path, seed: int, steps: int | None) -> str:
    corpus, count = _Sentences(ontology, lang, seed), steps or _SENTENCES
    path = Phrasing.counted(corpus.words() for _ in range(count)).save(lang, out)
    return f"{path.name}: counted from {count} sentences"
