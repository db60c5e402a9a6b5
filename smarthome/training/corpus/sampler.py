"""Draws labelled sentences from the templates, each in a random house of its own."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Literal

from smarthome.house.capabilities import load_catalog
from smarthome.language.lexicon import load_lexicon
from smarthome.language.models.domains import domains_of
from smarthome.language.names.gazetteer import BROADCAST, PLACE, SCENE, Gazetteer
from smarthome.language.words import PUNCTUATION, Word, key_of, split_words
from smarthome.messages import Act, Move, Role
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema
from smarthome.training.corpus.examples import Example, Token
from smarthome.training.corpus.expansion import NAME_SUFFIX, Draft, Expander
from smarthome.training.corpus.noise import Noise
from smarthome.training.corpus.templates import ANY_INTENT, Family, Flag, Macro, load_grammar

Split = Literal["train", "tune", "test"]
"""Whole phrasing families are held out: some to calibrate on, others to measure with."""

_HELD_OUT: dict[int, Split] = {0: "tune", 1: "test"}
_ONE_IN = 20
_ALWAYS_TRAINED = 4  # A section starts with its everyday phrasings, which the model must know.
_EVERYDAY_WEIGHT = 2
_TWIN_WEIGHT, _TWIN_DRAWS = 4, 0.35
"""The near misses of commands are the hardest to learn, and so are drawn more often."""
_ANY_COMMAND = re.compile(r"\{(do|do_stem|doing|did)\}")
_NAME_IS_KNOWN = 0.85
_FOR_LATER = 0.1
_JOINABLE = (Act.COMMAND, Act.QUESTION, Act.PROHIBIT, Act.MANAGE)
_FOLLOW_UPS = (Act.FRAGMENT, Act.ALSO, Act.CORRECT)
_ANSWERS = (Act.AFFIRM, Act.NEGATE, Act.UNDO, Act.REJECT, Act.HELP, Act.REPEAT)
_COMMONEST = ("turn_on", "turn_off")
_LEADS = (*_JOINABLE, Act.AFFIRM, Act.UNDO, Act.THANKS)
_NAME_KINDS = {
    **dict.fromkeys(("room", "odd_room", "floor"), PLACE),
    **dict.fromkeys(("channel", "programme"), BROADCAST),
    **dict.fromkeys(("heating", "aircon"), "thermostat"),
    "purifier": "fan",
    "window": "sensor",
}


class _VerbForms(Schema):
    verbs: dict[str, tuple[str, str]]


class _Pool:
    """Families by move. A move with more ways to say it is drawn somewhat more often."""

    def __init__(self, families: Iterable[Family], wrapped_share: float) -> None:
        self.by_move = _by_move(families)
        by_move = self.by_move.items()
        self._cumulative = {move: [*accumulate(map(_weight, lines))] for move, lines in by_move}
        self._weights = {
            move: len(lines) ** 0.7 * _boost(move) + _TWIN_DRAWS * sum(map(_is_twin, lines))
            for move, lines in by_move
        }
        if (wrapped := Move(Act.COMMAND, ANY_INTENT)) in self._weights:
            self._weights[wrapped] += wrapped_share * sum(self._weights.values())

    def draw(self, random: Random, acts: Sequence[Act] = tuple(Act)) -> Family:
        moves = [move for move in self._weights if move.act in acts]
        [move] = random.choices(moves, [self._weights[move] for move in moves])
        return random.choices(self.by_move[move], cum_weights=self._cumulative[move])[0]


class Corpus:
    def __init__(self, ontology: Path, lang: str, seed: int, split: Split = "train") -> None:
        self._catalog = catalog = load_catalog(ontology)
        grammar = load_grammar(ontology / lang / "corpus", catalog.intents)
        self._lexicon = load_lexicon(ontology, lang, catalog)
        self._random = Random(f"{lang} {split} {seed}")
        self._noise = Noise(ontology / lang, self._random, self._hesitation)
        self._macros = grammar.macros
        self._name_macros = sorted(name for name in grammar.macros if name.endswith(NAME_SUFFIX))
        self.moves = tuple(
            dict.fromkeys(f.move for f in grammar.families if f.move.intent != ANY_INTENT)
        )
        free = [family for family in grammar.families if family.flag is not Flag.LINKING]
        # A language that links clauses by verb endings also ends most commands with a wrapper.
        linking = [family for family in grammar.families if family.flag is Flag.LINKING]
        self._whole = _Pool(_within(free, split), 0.35 if linking else 0.15)
        self._linking = _Pool(linking, 1)
        self._terse = _Pool((family for family in free if family.flag is Flag.TERSE), 0)
        imperatives = _by_move(f for f in _within(free, "train") if f.flag is Flag.IMPERATIVE)
        groups = [group for group in imperatives.values() for _ in range(1 + len(group) // 8)]
        verbs = ontology_file(ontology, "verb_forms.yaml", lang).load(_VerbForms).verbs
        self._expander = Expander(
            grammar.macros, groups, self._lexicon.numbers, self._random, verbs
        )

    @property
    def connectives(self) -> list[str]:
        return [*PUNCTUATION, *self._lexicon.coordinators]

    def draw(self) -> Example:
        while True:
            draft = self._draft()
            tokens = self._noise.roughen(_tokens(draft), needs_marks=draft.needs_marks)
            if len({token.clause for token in tokens}) == len(draft.clauses):
                break
        names = [(start, end, self._kind(draft, macro, start)) for macro, start, end in draft.names]
        return Example(
            tuple(tokens),
            self._house(draft, names).label([token.word for token in tokens]),
            tuple(move for move, _ in draft.clauses),
            tuple(self._domains(draft, names, clause) for clause in range(len(draft.clauses))),
        )

    def _draft(self) -> Draft:
        random, draft = self._random, Draft()
        self._maybe(draft, 0.2, "opening", after=random.choice((" ", ", ")))
        families = self._families()
        for index, family in enumerate(families):
            start = len(draft.text)
            if index:
                joined = (
                    families[index - 1].flag in (Flag.LINKING, Flag.LEADING)
                    or family.flag is Flag.TRAILING
                    or (family.flag is Flag.TERSE and self._chance(0.4))
                )
                self._maybe(draft, not joined, "joiner")
                draft.text += " "
            draft.clauses.append((self._clause(draft, family), start))
        self._finish(draft, families[-1])
        return draft

    def _families(self) -> list[Family]:
        random = self._random
        first = self._whole.draw(random)
        if first.flag in (Flag.LEADING, Flag.TRAILING):
            only = (Act.COMMAND,)
            steps = self._strung(self._whole.draw(random, only), random.choice((0, 1, 1, 2)), only)
            return [first, *steps] if first.flag is Flag.LEADING else [*steps, first]
        if first.move.act in _LEADS and self._chance(0.17):
            return self._strung(first, random.choice((1, 1, 1, 1, 2, 2, 3)), _JOINABLE)
        return [first]

    def _strung(self, first: Family, more: int, acts: Sequence[Act]) -> list[Family]:
        random = self._random
        families = [first, *(self._whole.draw(random, acts) for _ in range(more))]
        if self._terse.by_move and self._chance(0.2):
            return [self._terse.draw(random) for _ in families]
        if self._linking.by_move and self._chance(0.75):
            families[:-1] = [self._linking.draw(random, acts) for _ in range(more)]
        return families

    def _finish(self, draft: Draft, last: Family) -> None:
        """A question mark never ends a bare command: "lights off?" is no order."""
        act, draft.needs_marks = last.move.act, "?" in draft.text
        if draft.text.rstrip().endswith("?"):
            return
        self._maybe(draft, 0.05 if act is Act.CHATTER else 0.12, "closing")
        bare = act is Act.COMMAND and last.flag is not None
        if not bare and self._chance(0.5 if act is Act.QUESTION else 0.12):
            draft.text += "?"

    def _clause(self, draft: Draft, family: Family) -> Move:
        untimed = "<time:" not in family.source
        timed = family.move.act is Act.COMMAND and untimed and self._chance(_FOR_LATER)
        trailing = timed and "later_after" in self._macros and self._chance(0.65)
        self._maybe(draft, timed and not trailing, "later", after=self._random.choice((" ", ", ")))
        move = self._expander.clause(draft, family)
        self._maybe(draft, trailing, "later_after")
        return move

    def _maybe(self, draft: Draft, chance: float, macro: str, after: str = "") -> None:
        if self._chance(chance):
            self._expander.write(draft, (" ", Macro(macro), after))

    def _hesitation(self) -> list[Word]:
        draft = Draft()
        self._maybe(draft, 1, "hesitation")
        return split_words(draft.text)

    def _kind(self, draft: Draft, macro: str, start: int) -> str:
        """A pet name is given any type of device that its clause could be about."""
        kind = macro.removesuffix(NAME_SUFFIX)
        if kind in self._catalog.types or kind in _NAME_KINDS:
            return _NAME_KINDS.get(kind, kind)
        moves = [move for move, begin in draft.clauses if begin <= start]
        fitting = domains_of(moves[-1], self._catalog) & self._catalog.types.keys() if moves else ()
        return self._random.choice(sorted({*(fitting or self._catalog.types)} - {SCENE} or [SCENE]))

    def _house(self, draft: Draft, names: Sequence[tuple[int, int, str]]) -> Gazetteer:
        """Most names in the sentence are this house's own, and it has others besides."""
        known = [
            (draft.text[start:end], kind)
            for start, end, kind in names
            if kind == SCENE or self._chance(_NAME_IS_KNOWN)  # Any words at all may name a scene.
        ]
        for macro in self._random.choices(self._name_macros, k=6):
            other = Draft()
            self._expander.write(other, (Macro(macro),))
            known.append((other.text, self._kind(other, macro, 0)))
        # Houses call things by everyday words, which then also turn up in other senses.
        if self._chance(0.1):
            known.append((self._random.choice(draft.text.split()), known[-1][1]))
        for kind, nouns in self._lexicon.types.items():
            if nouns.all and self._chance(0.5):
                known.append((self._random.choice(nouns.one + nouns.many or nouns.all), kind))
        return Gazetteer(known, self._lexicon.numbers)

    def _domains(
        self, draft: Draft, names: Sequence[tuple[int, int, str]], clause: int
    ) -> frozenset[str]:
        """The types that the clause names or else all that its move could be about."""
        move, begin = draft.clauses[clause]
        stop = min((start for _, start in draft.clauses[clause + 1 :]), default=len(draft.text))
        named = set()
        for role, start, end in draft.spans:
            if role is Role.TARGET and begin <= start < stop:
                kinds = {kind for a, b, kind in names if start <= a and b == end}
                named |= kinds or self._lexicon.types_ending(key_of(draft.text[start:end]))
        possible = domains_of(move, self._catalog)
        return possible & named or possible

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability


def _weight(family: Family) -> int:
    if _is_twin(family):
        return _TWIN_WEIGHT
    return _EVERYDAY_WEIGHT if family.rank < _ALWAYS_TRAINED else 1


def _boost(move: Move) -> float:
    """Answers and follow-ups have few lines but are common, and short sentences train cheaply."""
    if move.act in _FOLLOW_UPS:
        return 3
    return 2 if move.act in _ANSWERS or move.intent in _COMMONEST else 1


def _is_twin(family: Family) -> bool:
    """The sentence contains a whole command, but is not one."""
    return family.move.act is not Act.COMMAND and _ANY_COMMAND.search(family.source) is not None


def _by_move(families: Iterable[Family]) -> dict[Move, list[Family]]:
    groups = defaultdict(list)
    for family in families:
        groups[family.move].append(family)
    return dict(groups)


def _within(families: Sequence[Family], split: Split) -> list[Family]:
    def split_of(family: Family) -> Split:
        if family.rank < _ALWAYS_TRAINED:
            return "train"
        return _HELD_OUT.get(zlib.crc32(family.source.encode()) % _ONE_IN, "train")

    return [family for family in families if split_of(family) == split]


def _tokens(draft: Draft) -> list[Token]:
    tokens = []
    previous = None
    for word in split_words(draft.text):
        span = next((span for span in draft.spans if span[1] <= word.start < span[2]), None)
        clause = max(sum(start <= word.start for _, start in draft.clauses) - 1, 0)
        tokens.append(
            Token(word, span[0] if span else None, bool(span) and span != previous, clause)
        )
        previous = span
    return tokens
