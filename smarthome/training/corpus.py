"""Draws labelled sentences from the templates, each in a random house of its own."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from smarthome.datafile import DataFile, Schema
from smarthome.house.catalog import load_catalog
from smarthome.language.encoders import Sentence
from smarthome.language.gazetteer import Gazetteer
from smarthome.language.lexicon import load_lexicon
from smarthome.language.words import PUNCTUATION, Word, split_words
from smarthome.messages import GUIDE_INTENTS, Act, Move, Role
from smarthome.training.expansion import Draft, Expander
from smarthome.training.templates import ANY_INTENT, Family, Macro, load_grammar

_HELD_OUT_ONE_IN = 12
_ALWAYS_TRAINED = 4  # A section starts with its everyday phrasings, which the model must know.
_WRAPPED_COMMANDS = 0.15
_NAME_IS_KNOWN = 0.85
_JOINABLE = (Act.COMMAND, Act.QUESTION, Act.PROHIBIT)
_LEADS = (*_JOINABLE, Act.AFFIRM, Act.UNDO)
UNTAGGED_ACTS = frozenset(Act) - {Act.COMMAND, Act.QUESTION, Act.FRAGMENT, Act.ALSO, Act.CORRECT}


class _Slips(Schema):
    slips: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Token:
    word: Word
    role: Role | None
    begins_concept: bool
    clause: int


@dataclass(frozen=True)
class Example:
    tokens: tuple[Token, ...]
    moves: tuple[Move, ...]
    sentence: Sentence

    def bounds(self) -> list[tuple[int, int]]:
        clauses = [token.clause for token in self.tokens]
        return [(clauses.index(n), clauses.index(n) + clauses.count(n)) for n in sorted({*clauses})]


class Corpus:
    """Either the phrasing families that are trained on, or those held out to measure with."""

    def __init__(self, ontology: Path, lang: str, seed: int, *, held_out: bool = False) -> None:
        catalog = load_catalog(ontology)
        intents = {intent for action in catalog.actions.values() for intent in action.intents}
        grammar = load_grammar(
            ontology / lang / "corpus", {*intents, *catalog.questions, *GUIDE_INTENTS}
        )
        self._numbers = load_lexicon(ontology, lang, catalog).numbers
        self._slips = DataFile(ontology / lang / "slips.yaml").load(_Slips).slips
        self._random = Random(seed)
        self.moves = tuple(
            dict.fromkeys(f.move for f in grammar.families if f.move.intent != ANY_INTENT)
        )
        self._families = _by_move(_side(grammar.families, held_out))
        self._weights = {move: len(own) ** 0.8 for move, own in self._families.items()}
        if (wrapped := Move(Act.COMMAND, ANY_INTENT)) in self._weights:
            self._weights[wrapped] = _WRAPPED_COMMANDS * sum(self._weights.values())
        imperatives = _by_move([f for f in _side(grammar.families, False) if f.imperative])
        groups = [own for own in imperatives.values() for _ in range(1 + len(own) // 8)]
        self._expander = Expander(grammar.macros, groups, self._numbers, self._random)
        self._name_macros = sorted(name for name in grammar.macros if name.endswith("_name"))

    def draw(self) -> Example:
        while True:
            draft = self._draft()
            tokens = self._roughen(_tokens(draft))
            if len({token.clause for token in tokens}) == len(draft.clauses):
                words = [token.word for token in tokens]
                moves = tuple(move for move, _ in draft.clauses)
                return Example(
                    tuple(tokens), moves, Sentence(words, self._house(draft).mark(words))
                )

    def _draft(self) -> Draft:
        draft = Draft()
        self._maybe(draft, 0.22, "opening", after=self._random.choice((" ", ", ")))
        move = self._clause(draft, tuple(Act), start=0)
        if move.act in _LEADS and self._chance(0.13):
            for _ in range(self._random.choice((1, 1, 1, 2, 2, 3))):
                start = len(draft.text)
                self._maybe(draft, 1, "joiner", after=" ")
                move = self._clause(draft, _JOINABLE, start)
        self._maybe(draft, 0.05 if move.act is Act.CHATTER else 0.17, "closing")
        if self._chance({Act.QUESTION: 0.5, Act.COMMAND: 0.08}.get(move.act, 0.05)):
            draft.text += "?"
        return draft

    def _clause(self, draft: Draft, acts: Sequence[Act], start: int) -> Move:
        moves = [move for move in self._weights if move.act in acts]
        [drawn] = self._random.choices(moves, [self._weights[move] for move in moves])
        timed = drawn.act is Act.COMMAND and self._chance(0.08)
        leading = timed and self._chance(0.35)
        self._maybe(draft, leading, "later", after=self._random.choice((" ", ", ")))
        move = self._expander.clause(draft, self._random.choice(self._families[drawn]))
        self._maybe(draft, timed and not leading, "later")
        draft.clauses.append((move, start))
        return move

    def _maybe(self, draft: Draft, chance: float, macro: str, after: str = "") -> None:
        if self._chance(chance):
            self._expander.write(draft, (" ", Macro(macro), after))

    def _roughen(self, tokens: list[Token]) -> list[Token]:
        """Make the sentence look recognised or hastily typed."""
        unpunctuated = self._chance(0.4)
        rough: list[Token] = []
        for token in tokens:
            text = token.word.text
            if text in PUNCTUATION and (unpunctuated or not rough):
                continue
            if token.role is None and rough and self._chance(0.006):
                hesitation = Draft()
                self._maybe(hesitation, 1, "hesitation")
                clause = rough[-1].clause
                rough += [Token(w, None, False, clause) for w in split_words(hesitation.text)]
            if text in self._slips and self._chance(0.02):
                text = self._random.choice(self._slips[text])
            elif token.role in (Role.TARGET, Role.PLACE) and len(text) > 3 and self._chance(0.03):
                cut = self._random.randrange(len(text))
                text = text[:cut] + self._random.choice(("", *text)) + text[cut + 1 :]
            rough.append(replace(token, word=replace(token.word, text=text)))
        return rough

    def _house(self, draft: Draft) -> Gazetteer:
        """Most names in the sentence are this house's own, and it has others besides."""
        others = Draft()
        for macro in self._random.choices(self._name_macros, k=12):
            self._expander.write(others, (Macro(macro),))
        known = [name for name in draft.names if self._chance(_NAME_IS_KNOWN)]
        # Houses call things by everyday words, which then also turn up in other senses.
        words = draft.text.split()
        stray = [(self._random.choice(words), others.names[0][1])] if self._chance(0.1) else []
        return Gazetteer([*known, *others.names, *stray], self._numbers)

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability


def _by_move(families: Sequence[Family]) -> dict[Move, list[Family]]:
    groups = defaultdict(list)
    for family in families:
        groups[family.move].append(family)
    return dict(groups)


def _side(families: Sequence[Family], held_out: bool) -> list[Family]:
    return [
        family
        for own in _by_move(families).values()
        for rank, family in enumerate(own)
        if held_out
        == (rank >= _ALWAYS_TRAINED and zlib.crc32(family.source.encode()) % _HELD_OUT_ONE_IN == 0)
    ]


def _tokens(draft: Draft) -> list[Token]:
    tokens = []
    previous = None
    for word in split_words(draft.text):
        span = next((span for span in draft.spans if span[1] <= word.start < span[2]), None)
        clause = sum(start <= word.start for _, start in draft.clauses) - 1
        tokens.append(
            Token(word, span[0] if span else None, bool(span) and span != previous, clause)
        )
        previous = span
    return tokens
