"""Reads a clause about a type of device that the models have not met.

A command is taken at once if an operation's examples account for all of its words, or if the
models understand it once a device that they know stands in for this one: "quit mowing" is read
as "quit vacuum". One that only holds an example is confirmed first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from smarthome.house.model import House
from smarthome.language.added.examples import (
    DEVICE,
    NUMBER,
    OPTION,
    THING,
    Examples,
    Operation,
    Term,
)
from smarthome.language.lexicon import Lexicon
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import Clause, Span, Tagging
from smarthome.language.names.gazetteer import INCIDENTAL, PLACE, Gazetteer, Mention
from smarthome.language.phrases import found
from smarthome.language.stand_ins import with_stand_ins
from smarthome.language.words import Sentence, plain
from smarthome.messages import DEVICE_INTENTS, OTHER_INTENTS, Act, Move, Role, Scored

_SURE = 0.98
_LIKELY = 0.6
_POSSIBLE = 0.15
_CLEAR_LEAD = 1.5
_BESIDE_THE_REQUEST = (
    Role.TIME,
    Role.ASIDE,
    Role.ADDRESS,
    Role.LABEL,
    Role.EXCEPTION,
    Role.RETRACTED,
)
_FRAMING = (Role.TIME, Role.ADDRESS, Role.ASIDE)
_VALUE_ROLES = {OPTION: Role.MODE, NUMBER: Role.VALUE}
_NAME_ROLES = {DEVICE: Role.TARGET, THING: Role.ADDRESS}  # A hint only says whose job it is.
_ASK_STATE = "ask_state"
_Moves = Sequence[Scored[Move]]


class AddedTypes:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._house, self._lexicon = house, lexicon
        catalog, vocabulary = house.catalog, lexicon.vocabulary
        taught = {name for name, words in vocabulary.actions.items() if words.examples}
        kinds = [k for k in catalog.types if house.of_type(k) and taught & catalog.abilities[k]]
        self._types = [Examples(kind, house, lexicon, lang) for kind in kinds]
        nouns = ((noun, kind) for kind, of_type in lexicon.types.items() for noun in of_type.all)
        self._nouns = Gazetteer((pair for pair in nouns if len(pair[0]) > 1), lexicon.numbers)

    def reread(self, sentence: Sentence, clause: Clause, models: LanguageModels) -> Clause:
        """The clause as it was, unless it is about just one of these types."""
        part = sentence.part(clause.start, clause.end)
        whole = self._read(part, clause.moves, models)
        if whole is None or whole.resembles:
            whole = self._between_commas(part, clause.moves, models) or whole
        return whole.moved(clause.start) if whole else clause

    def _between_commas(
        self, sentence: Sentence, moves: _Moves, models: LanguageModels
    ) -> Clause | None:
        """One stretch may be a command and the rest its reason. That is confirmed first."""
        size = len(sentence.words)
        commas = [index for index, word in enumerate(sentence.words) if word.text == ","]
        if not (commas and self._types) or _chance_of(Act.PROHIBIT, moves) >= _LIKELY:
            return None
        for before, end in reversed([*pairwise((-1, *commas, size))]):
            start = before + 1
            clause = self._read(sentence.part(start, end), (), models) if start < end else None
            if clause and not clause.resembles and _chance_of(Act.COMMAND, clause.moves) > _LIKELY:
                return replace(clause.moved(start), resembles=True)
        return None

    def _read(self, part: Sentence, moves: _Moves, models: LanguageModels) -> Clause | None:
        readings = [
            _Reading(examples, part, self._house, self._lexicon, models)
            for examples in self._types
            if self._types_named(part) <= {examples.kind}
        ]
        readings = [r for r in readings if r.names_it] or [r for r in readings if r.own]
        return readings[0].clause(moves) if len(readings) == 1 else None

    def _types_named(self, sentence: Sentence) -> set[str]:
        labelled = {label[2:] for labels in sentence.labels for label in labels}
        nouns = {mention.kind for mention in self._nouns.mentions(sentence.words)}
        return (labelled | nouns) - {PLACE, *INCIDENTAL}


@dataclass(frozen=True)
class _Reading:
    examples: Examples
    sentence: Sentence
    house: House
    lexicon: Lexicon
    models: LanguageModels

    @cached_property
    def _terms(self) -> list[Term]:
        return self.examples.terms(self.sentence)

    @property
    def names_it(self) -> bool:
        return any(term.key in (DEVICE, THING) for term in self._terms)

    @cached_property
    def own(self) -> range:
        """A run of words that only say which device is meant: with its name, or else the first."""
        runs = [range(0)]
        for term in self._terms:
            if term.key in self.examples.own:
                runs[-1] = range((runs[-1] or term.words).start, term.words.stop)
            elif runs[-1] and self.examples.telling([term]):
                runs.append(range(0))
        names = [term.words.start for term in self._terms if term.key == DEVICE]
        return next((run for run in runs if names and names[0] in run), runs[0])

    def clause(self, first_moves: _Moves) -> Clause | None:
        keys = self._keys_outside(())
        if action := not self._is_asked and self.examples.exactly(keys):
            return self._command(action, ())
        familiar = self._with_a_stand_in
        if self._is_asked or any(map(_asks, (familiar.moves, first_moves))):
            return self._question(familiar)
        spans = familiar.taggings[0].spans
        if any(s.role in _BESIDE_THE_REQUEST and self._covers_own(s) for s in spans):
            return None
        framing = [span for span in spans if span.role in _FRAMING]
        if action := self.examples.exactly(self._keys_outside(framing)):
            return self._command(action, framing)
        return self._as_the_stand_in(familiar) or self._loosely(
            (familiar.moves, first_moves), framing
        )

    def _as_the_stand_in(self, familiar: Clause) -> Clause | None:
        """Unless the words that the models read are part of another action's example."""
        move, catalog = familiar.moves[0], self.house.catalog
        intents = {
            intent
            for name in catalog.abilities[self.examples.kind]
            for intent in (*catalog.actions[name].intents, *catalog.actions[name].with_value)
        }
        covering = [span for span in familiar.taggings[0].spans if self._covers_own(span)]
        # In "stop the neighbour's mower", the other words of the span would be lost.
        lost = self._keys_outside(()) - self._keys_outside(covering) - self.examples.own
        is_the_object = [span.role for span in covering] == [Role.TARGET] and not lost
        said = self._keys_outside(())
        swallowed = self.examples.telling(t for t in self._terms if t.words.start in self.own)
        contested = self.examples.partly(said) not in (None, self.examples.partly(swallowed))
        fits = move.item.intent in intents or move.item.act is Act.PROHIBIT
        if not (fits and is_the_object and move.p >= _LIKELY):
            return None
        return None if contested and DEVICE not in said else self._aimed(familiar)

    def _loosely(self, readings: Sequence[_Moves], framing: Sequence[Span]) -> Clause | None:
        action = self.examples.likeliest(self._keys_outside(framing))
        wanted = max(_chance_of(Act.COMMAND, moves) for moves in readings) >= _POSSIBLE
        unwanted = max(_chance_of(Act.PROHIBIT, moves) for moves in readings) >= _LIKELY
        if not action or unwanted or not (wanted or self._is_requested):
            return None
        return replace(self._command(action, framing), resembles=True)

    def _question(self, familiar: Clause) -> Clause | None:
        """Where the words do not say what is wanted, the whole state is told."""
        name, lead = self.examples.question(self._terms)
        move, catalog = familiar.moves[0], self.house.catalog
        trained = catalog.questions.get(move.item.intent or "")
        has = {*catalog.types[self.examples.kind].attributes}
        suits = trained and has & {*trained.about, *trained.if_named}
        if (
            lead < _CLEAR_LEAD
            and move.p >= _LIKELY
            and (suits or move.item.intent in DEVICE_INTENTS)
        ):
            return self._aimed(familiar)
        if not name and (not self.names_it or move.item.intent in (*OTHER_INTENTS, None)):
            return None
        built_in = trained is None and move.item.intent not in (*OTHER_INTENTS, None)
        if not self.names_it and lead < _CLEAR_LEAD and built_in and move.p >= _SURE:
            return None
        return self._sure(Move(Act.QUESTION, name or _ASK_STATE), ())

    def _command(self, action: Operation, framing: Sequence[Span]) -> Clause:
        values = [
            Span(_VALUE_ROLES[term.key], term.words.start, term.words.stop)
            for term in self._outside(framing)
            if term.key == action.takes
        ]
        return self._sure(Move(Act.COMMAND, action.name), [*framing, *values])

    def _sure(self, move: Move, spans: Sequence[Span]) -> Clause:
        whole = 0, len(self.sentence.words)
        return self._aimed(Clause(*whole, (Scored(move, _SURE),), (Tagging(tuple(spans)),)))

    def _aimed(self, clause: Clause) -> Clause:
        """At the device's own name where it is said, and at its type otherwise."""
        names = [
            Span(_NAME_ROLES[t.key], t.words.start, t.words.stop)
            for t in self._terms
            if t.key in _NAME_ROLES
        ]

        def aimed(tagging: Tagging) -> Tagging:
            others = (span for span in tagging.spans if not self._covers_own(span))
            spans = {*names, *others}
            return replace(tagging, spans=tuple(sorted(spans, key=lambda span: span.start)))

        taggings = tuple(map(aimed, clause.taggings))
        return replace(clause, taggings=taggings, about=self.examples.kind)

    @cached_property
    def _with_a_stand_in(self) -> Clause:
        """The models' reading, with its spans on the words that were really said."""
        own, size = self.own, len(self.sentence.words)
        mention = Mention(own.start, own.stop, self._nearest_known_type)
        sentence, [put] = with_stand_ins(self.sentence, [mention], self.lexicon)
        [clauses] = self.models.read([sentence])
        if len(clauses) > 1 or not clauses[0].moves:
            return Clause(0, size, (Scored(Move(Act.CHATTER), 1.0),), (Tagging(()),))

        def said(span: Span) -> Span:
            shift = own.stop - put.end
            start = span.start + shift if span.start >= put.end else min(span.start, own.start)
            end = span.end if span.end <= put.start else max(span.end + shift, own.stop)
            return Span(span.role, start, end)

        taggings = tuple(replace(t, spans=tuple(map(said, t.spans))) for t in clauses[0].taggings)
        return replace(clauses[0], end=size, taggings=taggings)

    @property
    def _nearest_known_type(self) -> str:
        catalog = self.house.catalog
        own = catalog.abilities[self.examples.kind]
        known = (kind for kind in self.lexicon.stand_ins if kind in catalog.types)
        return max(known, key=lambda kind: len(own & catalog.abilities[kind]), default="")

    @property
    def _is_asked(self) -> bool:
        return self.sentence.words[-1].text == "?" and not self._is_requested

    @property
    def _is_requested(self) -> bool:
        return bool(found(self.lexicon.logic.requesting, plain(self.sentence.spelt()[0])))

    def _covers_own(self, span: Span) -> bool:
        return span.start < self.own.stop and self.own.start < span.end

    def _outside(self, spans: Sequence[Span]) -> list[Term]:
        return [t for t in self._terms if not any(s.start <= t.words.start < s.end for s in spans)]

    def _keys_outside(self, spans: Sequence[Span]) -> frozenset[str]:
        return self.examples.telling(self._outside(spans))


def _chance_of(act: Act, moves: _Moves) -> float:
    return sum(move.p for move in moves if move.item.act is act)


def _asks(moves: _Moves) -> bool:
    """The models take much of what they have not met for small talk."""
    return _chance_of(Act.QUESTION, moves) > max(_chance_of(Act.COMMAND, moves), _POSSIBLE)
