"""Compares a clause, word by word, with the examples of one type's operations."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from smarthome.house.catalog import AttributeKind
from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.models.morphemes import morphemes_of
from smarthome.language.names.gazetteer import Gazetteer
from smarthome.language.words import PUNCTUATION, Sentence, split_words

DEVICE, THING, OPTION, NUMBER = "<device>", "<thing>", "<option>", "<number>"
"""What stands for any name of the device, any of its hints, any of its options and any number."""
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Term:
    key: str
    words: range


@dataclass(frozen=True)
class Operation:
    name: str
    examples: tuple[frozenset[str], ...]
    takes: str | None = None
    """`OPTION` or `NUMBER`."""

    @property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*self.examples)

    def longest_within(self, keys: frozenset[str]) -> int:
        """The length of the longest example that is said in full."""
        said = (example for example in self.examples if example <= keys and example != {DEVICE})
        return max(map(len, said), default=0)


class Examples:
    def __init__(self, kind: str, house: House, lexicon: Lexicon, lang: str) -> None:
        self.kind, self._lexicon = kind, lexicon
        catalog, vocabulary = house.catalog, lexicon.vocabulary
        self._phrases = Gazetteer(_phrases(kind, house, lexicon, lang), lexicon.numbers)
        self._harmless = frozenset(map(self._stem, lexicon.wishing))
        takes = {AttributeKind.CHOICE: OPTION, AttributeKind.NUMBER: NUMBER}
        self.actions = [
            Operation(
                name,
                tuple(self.telling(self._terms_in(e)) for e in words.examples),
                takes.get(catalog.attributes[sets].kind) if sets else None,
            )
            for name, words in vocabulary.actions.items()
            if words.examples and name in catalog.abilities[kind]
            for sets in [catalog.actions[name].sets]
        ]
        self._questions = [
            Operation(name, tuple(_keys(self._terms_in(text)) for text in (*words.examples, *said)))
            for name, words in vocabulary.questions.items()
            if words.examples
            and {*catalog.questions[name].about} & {*catalog.types[kind].attributes}
            for said in [_words_for(catalog.questions[name].about, lexicon)]
        ]
        work = vocabulary.types[kind].work if kind in vocabulary.types else ()
        self.own = frozenset({DEVICE, THING}).union(
            *(self.telling(self._terms_in(w)) for w in work)
        )
        """The keys that say which device is meant, and not what it is to do."""

    def terms(self, sentence: Sentence) -> list[Term]:
        phrases = [
            Term(m.kind, range(m.start, m.end)) for m in self._phrases.mentions(sentence.words)
        ]
        taken = {index for phrase in phrases for index in phrase.words}
        others = (
            Term(NUMBER if text[-1].isdecimal() else self._stem(text), words)
            for text, words in morphemes_of(sentence)
            if words.start not in taken and text not in PUNCTUATION
        )
        return sorted([*phrases, *others], key=lambda term: term.words.start)

    def telling(self, terms: Iterable[Term]) -> frozenset[str]:
        """Without the words that any request may have."""
        return _keys(terms) - self._harmless

    def exactly(self, keys: frozenset[str]) -> Operation | None:
        """The one action whose examples account for all of the words."""
        fitting = [
            a for a in self.actions if keys <= a.keys | self.own and a.takes in (None, *keys)
        ]
        whole = [action for action in fitting if action.takes or action.longest_within(keys)]
        rest = keys - self.own
        if not whole:
            whole = [a for a in fitting if len(rest) > 1 or self._is_the_gist(rest, keys, a)]
        return whole[0] if len(whole) == 1 else None

    def _is_the_gist(self, rest: frozenset[str], keys: frozenset[str], action: Operation) -> bool:
        """To end the dishes is to end the wash, but to clean the dishwasher cleans no plates."""
        return bool(rest) and any(
            example - self.own == rest and not (DEVICE in keys and THING in example - keys)
            for example in action.examples
        )

    def partly(self, keys: frozenset[str]) -> Operation | None:
        """The action with the longest example among the words, whatever else they hold."""
        best = max(self.actions, key=lambda action: action.longest_within(keys), default=None)
        return best if best and best.longest_within(keys) else None

    def question(self, terms: Sequence[Term]) -> tuple[str | None, float]:
        """The one that shares most words, and its lead. A word counts less the more have it."""
        keys = _keys(terms) - {DEVICE, THING}
        uses = Counter(key for question in self._questions for key in question.keys)
        scores = [(sum(1 / uses[k] for k in keys & q.keys), q.name) for q in self._questions]
        (best, name), (second, _), *_ = [*sorted(scores, reverse=True), (0, ""), (0, "")]
        return name if best > second else None, best - second

    def _terms_in(self, text: str) -> list[Term]:
        return self.terms(self._phrases.label(split_words(text)))

    def _stem(self, word: str) -> str:
        ending = next(filter(word.endswith, self._lexicon.inflections), "")
        stem = word.removesuffix(ending) if len(word) - len(ending) >= _SHORTEST_STEM else word
        return re.sub(r"(?<=[a-z])e$|(?<=([a-z]))\1$", "", stem)  # "Pausing" and "cutting".


def _keys(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset(term.key for term in terms)


def _phrases(kind: str, house: House, lexicon: Lexicon, lang: str) -> list[tuple[str, str]]:
    catalog, vocabulary = house.catalog, lexicon.vocabulary
    names = [name for d in house.of_type(kind) for name in house.devices[d].names_in(lang)]
    names += lexicon.types[kind].all if kind in lexicon.types else ()
    hints = vocabulary.types[kind].hints if kind in vocabulary.types else ()
    settings = {catalog.actions[name].sets for name in catalog.abilities[kind]}
    options = [
        phrase
        for name, words in vocabulary.attributes.items()
        if name in settings
        for phrases in (catalog.attributes[name].options, *words.means.values())
        for phrase in phrases
    ]
    return [
        *((name + ending, DEVICE) for name in names for ending in ("", lexicon.plural_ending)),
        *((hint, THING) for hint in hints),
        *((option, OPTION) for option in options),
    ]


def _words_for(attributes: Sequence[str], lexicon: Lexicon) -> list[str]:
    described = filter(None, map(lexicon.vocabulary.attributes.get, attributes))
    return [
        phrase
        for words in described
        for phrases in ((words.name,), words.nouns, *words.means.values())
        for phrase in phrases
    ]
