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
from smarthome.language.values.numbers import read_number
from smarthome.language.words import PUNCTUATION, Sentence, bare_words, split_words

DEVICE, THING, OPTION, NUMBER = "<device>", "<thing>", "<option>", "<number>"
"""What stands for any name of the device, any of its hints, any of its options and any number."""
_SHORTEST_STEM = 3
_NOUN = 1.5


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
    nouns: frozenset[str] = frozenset()
    """Of a question, the noun for what it is about."""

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
            Operation(
                name,
                tuple(_keys(self._terms_in(text)) for text in (*words.examples, *said)),
                nouns=_keys(self._terms_in(vocabulary.questions[name].name)[-1:]),
            )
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
            Term(NUMBER if self._is_a_number(text) else self._stem(text), words)
            for text, words in morphemes_of(sentence)
            if words.start not in taken and text not in PUNCTUATION
        )
        terms = sorted([*phrases, *others], key=lambda term: term.words.start)
        return [term for index, term in enumerate(terms) if not self._only_links(terms, index)]

    def _is_a_number(self, word: str) -> bool:
        """A single syllable is more often another word, as "one" is."""
        number = read_number(bare_words(word), self._lexicon.numbers) if len(word) > 1 else None
        return word[-1].isdecimal() or (number or 0) > 1

    def _only_links(self, terms: Sequence[Term], index: int) -> bool:
        """As "on" does in "the wash on the washer"."""
        fillers = self._lexicon.fillers
        articles = {*map(self._stem, self._lexicon.articles)}
        later = (term.key for term in terms[index + 1 :] if term.key not in articles)
        follows_a_noun = index > 1 and terms[index - 2].key in articles
        return terms[index].key in fillers and follows_a_noun and next(later, "") == DEVICE

    def telling(self, terms: Iterable[Term]) -> frozenset[str]:
        """Without the words that any request may have."""
        return _keys(terms) - self._harmless

    def exactly(self, keys: frozenset[str]) -> Operation | None:
        """The one action whose examples account for all of the words."""
        fitting = [
            a for a in self.actions if keys <= a.keys | self.own and a.takes in (None, *keys)
        ]
        whole = [action for action in fitting if action.takes or action.longest_within(keys)]
        if not whole:
            whole = [action for action in fitting if self._gist_within(keys, action)]
        return whole[0] if len(whole) == 1 else None

    def _gist_within(self, keys: frozenset[str], action: Operation) -> int:
        """How many words of an example are said, if all are but those for the device.

        To end the dishes is to end the wash, but to clean the dishwasher cleans no plates.
        """
        said = (
            example - self.own
            for example in action.examples
            if example - self.own <= keys and not (DEVICE in keys and THING in example - keys)
        )
        return max(map(len, said), default=0)

    def partly(self, keys: frozenset[str]) -> Operation | None:
        """The action with the longest example among the words, whatever else they hold."""
        best = max(self.actions, key=lambda action: action.longest_within(keys), default=None)
        return best if best and best.longest_within(keys) else None

    def likeliest(self, keys: frozenset[str]) -> Operation | None:
        """The action that takes the value said, or else the one with most of an example."""

        def likeness(action: Operation) -> tuple[bool, int, int]:
            gist = self._gist_within(keys, action)
            return action.takes in keys, gist, action.longest_within(keys)

        best = max(self.actions, key=likeness, default=None)
        return best if best and any(likeness(best)) else None

    def question(self, terms: Sequence[Term]) -> tuple[str | None, float]:
        """The one that shares most words, and its lead. A word counts less the more have it."""
        keys = self.telling(terms) - {DEVICE, THING}
        uses = Counter(key for question in self._questions for key in question.keys)
        scores = [
            (sum(1 / uses[k] for k in keys & q.keys) + _NOUN * bool(keys & q.nouns), q.name)
            for q in self._questions
        ]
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
