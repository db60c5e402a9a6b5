"""An N-best error channel that errs as the real recogniser does.

Each simulated list is a real one for a similar sentence, with its scores, carried over word by
word. Where the two sentences differ, a dropped or added word stays one, and a misheard word becomes
one of the new word's own confusions, or else a word that sounds like it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np
from pydantic import BaseModel
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from smarthome.hangul import jamo
from smarthome.messages import Transcript, pooled
from smarthome.storage.paths import ASSETS

CHANNEL_FILE = ASSETS / "simulation" / "channel.json"
ARTICLES = ("the", "a")

_SHORT_ANSWER_WORDS = 2
_LISTS_COMPARED = 5
_SOUND_ALIKES = 6
_WORDS_REMEMBERED = 1024

Edits = tuple[tuple[int, str], ...]
"""The positions of the misheard words, each with what it was heard as: nothing, if dropped."""


class RealList(BaseModel, frozen=True):
    said: tuple[str, ...]
    entries: tuple[tuple[float, Edits], ...]
    """Best first."""

    @property
    def is_wrong(self) -> bool:
        return not self.entries or bool(self.entries[0][1])


class NoiseLevel(BaseModel, frozen=True):
    snr: float
    commands: tuple[RealList, ...]
    answers: tuple[RealList, ...]

    @property
    def error_rate(self) -> float:
        """The share of commands whose top transcript is wrong or missing."""
        return sum(command.is_wrong for command in self.commands) / len(self.commands)


class ChannelFit(BaseModel, frozen=True):
    format: Literal[1] = 1
    levels: tuple[NoiseLevel, ...]


_PERFECT = (RealList(said=(), entries=((1.0, ()),)),)
_FLAWLESS = NoiseLevel(snr=math.inf, commands=_PERFECT, answers=_PERFECT)


class ErrorChannel:
    def __init__(self, fit: ChannelFit, names: Iterable[str] = ()) -> None:
        """The words of `names` can be heard by mistake, as by a recogniser primed with them."""
        self._levels = [_FLAWLESS, *sorted(fit.levels, key=lambda level: level.error_rate)]
        self._rates = [level.error_rate for level in self._levels]
        self._confusions: dict[str, Counter[str]] = defaultdict(Counter)
        for real in (
            sample for level in fit.levels for sample in (*level.commands, *level.answers)
        ):
            for index, phrase in dict.fromkeys(e for _, edits in real.entries for e in edits):
                if phrase and real.said[index] not in phrase.split():
                    self._confusions[real.said[index]][phrase] += 1
        phrases = [
            *names,
            *self._confusions,
            *(p for confusions in self._confusions.values() for p in confusions),
        ]
        self._vocabulary = sorted({word for phrase in phrases for word in phrase.lower().split()})
        self._spellings = [jamo(word) for word in self._vocabulary]
        self._mistakes_for = lru_cache(_WORDS_REMEMBERED)(self._find_mistakes)

    @classmethod
    def load(cls, names: Iterable[str] = (), path: Path = CHANNEL_FILE) -> "ErrorChannel":
        return cls(ChannelFit.model_validate_json(path.read_bytes()), names)

    def noise(self, error_rate: float, random: Random) -> NoiseLevel:
        """One of the two real levels around the rate, drawn so as to meet it on average."""
        place = float(np.interp(error_rate, self._rates, range(len(self._rates))))
        return self._levels[int(place + random.random())]

    def hear(self, text: str, noise: NoiseLevel, random: Random) -> tuple[Transcript, ...]:
        """Best first; empty if the recogniser would have heard no speech."""
        words = text.lower().split()
        content = [index for index, word in enumerate(words) if word not in ARTICLES]
        if not content:
            return (Transcript(text),)
        said = [words[index] for index in content]
        real = _similar_list(said, noise, random)
        places = [content[place] for place in _aligned(real.said, said)]
        edits = dict.fromkeys(edit for _, entry_edits in real.entries for edit in entry_edits)
        carried = {
            (index, phrase): self._carried(real.said[index], phrase, words[places[index]], random)
            for index, phrase in edits
        }

        def spelt(entry_edits: Edits) -> str:
            heard = list(words)
            for edit in entry_edits:
                heard[places[edit[0]]] = carried[edit]
            return " ".join(filter(None, heard)) if entry_edits else text

        entries = pooled((spelt(entry_edits), p) for p, entry_edits in real.entries)
        return tuple(Transcript(entry.item, min(entry.p, 1)) for entry in entries if entry.item)

    def _carried(self, real_word: str, heard_as: str, word: str, random: Random) -> str:
        parts = heard_as.split()
        if real_word == word or not parts or real_word in parts:
            return " ".join(word if part == real_word else part for part in parts)
        mistakes = self._mistakes_for(word)
        return random.choices(list(mistakes), list(mistakes.values()))[0]

    def _find_mistakes(self, word: str) -> dict[str, float]:
        """The sound-alikes together weigh as much as one real confusion."""
        found = process.extract(jamo(word), self._spellings, scorer=fuzz.ratio, limit=_SOUND_ALIKES)
        alike = [
            self._vocabulary[index] for _, _, index in found if self._vocabulary[index] != word
        ]
        return {similar: 1 / len(alike) for similar in alike} | dict(self._confusions.get(word, {}))


def _similar_list(said: Sequence[str], noise: NoiseLevel, random: Random) -> RealList:
    """Whether it is wrong is drawn first, so that the choice cannot shift the error rate."""
    lists = noise.answers if len(said) <= _SHORT_ANSWER_WORDS else noise.commands
    wrong = random.choice(lists).is_wrong
    some = random.choices([real for real in lists if real.is_wrong == wrong], k=_LISTS_COMPARED)
    return min(some, key=lambda real: Levenshtein.normalized_distance(real.said, said))


def _aligned(real: Sequence[str], said: Sequence[str]) -> list[int]:
    """For each word of the real sentence, the position of its counterpart."""
    places = []
    for block in Levenshtein.opcodes(real, said):
        for offset in range(block.src_end - block.src_start):
            within = block.dest_start + offset < block.dest_end
            places.append(min(block.dest_start + offset * within, len(said) - 1))
    return places
