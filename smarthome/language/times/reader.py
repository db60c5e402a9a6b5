"""Reads a clause's time phrases, or leaves them unread if any word is not accounted for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.names.index import NameIndex
from smarthome.language.times.conditions import Conditions
from smarthome.language.times.grammar import Grammar, Phrase, Way
from smarthome.language.times.marks import Mark, Marks, UnreadError, require
from smarthome.language.times.moments import moment_of, settled
from smarthome.language.times.subjects import Subjects
from smarthome.language.times.terminals import (
    AFTER_CONSONANT,
    DIGITAL,
    PADDED,
    Listed,
    Numbers,
    any_name,
)
from smarthome.language.times.tokens import tokens_of
from smarthome.language.times.words import ENTRIES, TimeWords
from smarthome.language.words import Word, key_of
from smarthome.timing import NOW, Condition, Moment, Timing

_MOST_TOKENS = 60
_MOST_WAYS = 8
_REMEMBERED = 64
_BETWEEN_SPANS = "\n"


@dataclass(frozen=True)
class _Said:
    text: str
    tokens: Sequence[Word]

    def words_of(self, mark: Mark) -> str:
        return self.text[self.tokens[mark.start].start : self.tokens[mark.end - 1].end]

    def is_one_span(self, first: Mark, second: Mark) -> bool:
        start, end = self.tokens[first.end - 1].end, self.tokens[second.start].start
        return _BETWEEN_SPANS not in self.text[start:end]


class TimingReader:
    def __init__(
        self, house: House, lexicon: Lexicon, lang: str, names: NameIndex, words: TimeWords
    ) -> None:
        self._words = words
        subjects = Subjects(house, lexicon, names, words)
        self._conditions = conditions = Conditions(house, lexicon.vocabulary, subjects)
        guide = (programme for channel in house.channels.values() for programme in channel.guide)
        self._titles = Listed((title, (p.id, p.start)) for p in guide for title in p.names_in(lang))
        numbers = Numbers(lexicon.numbers)
        terminals = {
            "number": numbers.matcher(),
            "two_digits": numbers.matcher(two_digits=True),
            "digital": DIGITAL,
            "padded": PADDED,
            "name": any_name(),
            "plural_name": any_name(lexicon.plural_ending),
            "after_consonant": AFTER_CONSONANT,
            "title": self._titles.matcher(),
            "state": conditions.states.matcher(conjugates=True),
            "reading": conditions.readings.matcher(),
            "higher": conditions.higher.matcher(),
            "lower": conditions.lower.matcher(),
        }
        self._grammar = Grammar(words.rules, terminals)
        self._recent = lru_cache(_REMEMBERED)(self._read)

    def read(self, spans: Sequence[str]) -> Timing:
        """`spans` are the texts that were tagged as times in one clause, in their order."""
        return self._recent(tuple(spans))

    def _read(self, spans: Sequence[str]) -> Timing:
        texts = [" ".join(words) for span in spans if (words := span.split())]
        if not texts:
            return NOW
        text = _BETWEEN_SPANS.join(texts)
        said = _Said(text, tokens_of(text))
        for way in self._ways(said):
            with suppress(ValueError):
                return self._timing(Marks(way.marks), said)
        return Timing(unread=" ".join(texts))

    def _ways(self, said: _Said) -> list[Way]:
        phrase = Phrase(said.tokens)
        with suppress(UnreadError):
            require(len(said.tokens) <= _MOST_TOKENS)
            for entry in ENTRIES:
                if ways := self._grammar.ways(entry, phrase)[:_MOST_WAYS]:
                    # A name may end like a particle, but may not swallow a part that was refused.
                    return [way for way in ways if way.guessed <= ways[0].guessed + 1]
        return []

    def _timing(self, marks: Marks, said: _Said) -> Timing:
        start, end = self._moments(marks)
        if cue := marks.one("cue"):
            words = said.words_of(cue)
            require(not (start or end or _BETWEEN_SPANS in words))
            require(key_of(words) not in self._words.never_cues)
            return Timing(cue=words)
        condition = self._condition(marks, said)
        if condition and start is None and _stands(condition, marks):
            condition = replace(condition, mode="whenever")
        # A length with no "in" or "for" could be either, or a rate: "once a day".
        require("bare" not in marks or not (end or condition or "once" in marks))
        require("bare_hour" not in marks or not condition)  # "If the TV is on 5" is no hour.
        if condition and condition.mode != "if":
            require(start is None and ("once" not in marks or condition.mode == "when"))
            return Timing(end=end, condition=condition)
        if start is None and "later" in marks:
            start = Moment()
        if "always" in marks:
            require(start and start.delay is None and "once" not in marks)
            start = replace(start or Moment(), repeats=True)
        require(start or end or condition or "now" in marks)
        shift = -1 if "earlier" in marks else 0
        return Timing(start, end, condition, shift=shift, bare="bare" in marks)

    def _moments(self, marks: Marks) -> tuple[Moment | None, Moment | None]:
        start = moment_of(marks, self._titles.meanings)
        until = marks.one("end")
        end = moment_of(Marks(until.inner), self._titles.meanings) if until else None
        require(until is None or (end and not end.repeats))
        return settled(start, end) if start and end else (start, end)

    def _condition(self, marks: Marks, said: _Said) -> Condition | None:
        if not (clause := marks.one("condition")):
            return None
        inner = Marks(clause.inner)
        things, places = ([*map(said.words_of, inner.all(name))] for name in ("subject", "place"))
        condition = self._conditions.read(inner, things, places)
        if end := marks.one("end"):
            # "When the door is open for ten minutes" says how long it must have been open.
            first, second = (clause, end) if self._words.duration_follows_state else (end, clause)
            if first.end <= second.start:
                require(not said.is_one_span(first, second))
                require(not self._conditions.is_absence(condition))
        return condition


def _stands(condition: Condition, marks: Marks) -> bool:
    """As after "always", or in a request for "an automation"."""
    return "always" in marks or ("standing" in marks and condition.mode == "when")
