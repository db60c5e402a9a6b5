"""Checks that a clause's reading accounts for all of its words.

The models find what a sentence asks for. These rules look at what they left over, and name the
words that stand in the way of acting on it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import Span
from smarthome.language.names.gazetteer import INCIDENTAL
from smarthome.language.phrases import found, pattern
from smarthome.language.values.numbers import read_number
from smarthome.language.words import PUNCTUATION, Sentence, bare_words, plain
from smarthome.messages import OTHER_INTENTS, Act, Doubt, DoubtKind, Move, Role

_TAGGED = "_"
_OPENING_WORDS = 3
_SHORT_UNDO = 5
_NOUNS = (Role.TARGET, Role.VALUE, Role.ASIDE, Role.LABEL)
_SPARING = {Role.EXCEPTION, Role.RETRACTED, Role.REST}


@dataclass(frozen=True)
class Account:
    """One clause under one tagging."""

    text: str
    """The whole transcript."""
    sentence: Sentence
    extent: range
    spans: Sequence[Span]
    move: Move
    lexicon: Lexicon

    def doubt(self) -> Doubt | None:
        """The first that applies. Those that decline come before those that only ask."""
        return next(self._doubts(), None)

    def _doubts(self) -> Iterator[Doubt]:
        if self.move.intent in OTHER_INTENTS or self._having(Role.OPERATION):
            yield Doubt(DoubtKind.OPERATION, self._quoted(Role.OPERATION))
        if self.move.act is Act.QUESTION:
            return
        if self._having(Role.LIMIT):
            yield Doubt(DoubtKind.LIMIT, self._quoted(Role.LIMIT))
        if word := self._dangling_word():
            yield Doubt(DoubtKind.UNFINISHED, word)
        if self.move.act in (Act.MANAGE, Act.DEFINE) and (words := self._against_an_errand()):
            yield Doubt(DoubtKind.LEFT_OVER, words)
        if self.move.act is Act.UNDO and self._only_hints_at_undoing():
            yield Doubt(DoubtKind.ASKING)
        if self.move.act is Act.COMMAND:
            yield from self._doubts_about_a_command()

    def _doubts_about_a_command(self) -> Iterator[Doubt]:
        for find in (
            self._unused_logic, self._negation_before, self._retraction_after, self._unused_name,
            self._unused_aside, self._surplus_value, self._quotation, self._restriction,
            self._hush,
        ):  # fmt: skip
            if words := find():
                yield Doubt(DoubtKind.LEFT_OVER, words)
        if self._is_only_asked():
            yield Doubt(DoubtKind.ASKING, "?")

    def _dangling_word(self) -> str:
        """A sentence that ends in "except" or "at" was cut off."""
        if self.extent.stop < len(self.sentence.words):
            return ""
        logic = self.lexicon.logic
        said = _without(logic.complete, self._spelt(hiding=_NOUNS))
        return _found(logic.dangling, said, at_end=True)

    def _unused_logic(self) -> str:
        """A reason may hold a "not" or a "but" of its own, though never a "later"."""
        logic, roles = self.lexicon.logic, {span.role for span in self.spans}
        bare = _without(logic.idioms, self._spelt([r for r in Role if r is not Role.ADDRESS]))
        with_asides = self._spelt(hiding=[role for role in Role if role is not Role.ASIDE])
        if self.extent.start:  # A word that joins two clauses is used by doing so.
            bare = pattern(logic.joining).sub("", bare, count=1)
        return (
            ("" if roles & _SPARING else _found(logic.negating, bare))
            or _found(logic.chores, self._spelt(hiding=_NOUNS))
            or _found(logic.choosing, bare)
            or _found(logic.mentioning, bare)
            or ("" if Role.MODEL in roles else _found(logic.comparing, bare))
            or ("" if Role.TIME in roles else _found(logic.timing, bare))
            or _found(logic.postponing, _without(logic.idioms, with_asides))
        )

    def _against_an_errand(self) -> str:
        logic = self.lexicon.logic
        bare = self._spelt([role for role in Role if role is not Role.ADDRESS])
        return _found(logic.negating, _without(logic.withdrawing + logic.idioms, bare))

    def _negation_before(self) -> str:
        """In "don't dim the lamp and shut the blinds", the "don't" may reach the blinds."""
        words, logic = self.sentence.words, self.lexicon.logic
        if not self.extent.start or words[self.extent.start].text not in self.lexicon.coordinators:
            return ""
        earlier = " ".join(word.text for word in words[: min(self.extent.start, _OPENING_WORDS)])
        return _found(logic.negating, _without(logic.idioms, earlier))

    def _retraction_after(self) -> str:
        asides = (span.start for span in self.spans[1:][-1:] if span.role == Role.ASIDE)
        later = self.sentence.part(min(asides, default=self.extent.stop), len(self.sentence.words))
        return _found(self.lexicon.logic.retracting, re.sub("[,.?]", "", later.spelt()[0]))

    def _quotation(self) -> str:
        aims = (s.start for s in self.spans if s.role not in (Role.ASIDE, Role.ADDRESS))
        before = self.sentence.part(0, min(aims, default=self.extent.stop))
        return _found(self.lexicon.logic.reporting, plain(before.spelt()[0]))

    def _restriction(self) -> str:
        """An aside that lacks its object is about the name beside it: "the lamps we don't need"."""
        edges = {edge for name in self._having(Role.TARGET) for edge in (name.start, name.end)}
        for span in self._having(Role.ASIDE):
            words = plain(self._words_of(span))
            ending = _found(self.lexicon.logic.restricting, words, at_end=True)
            if ending and edges & {span.start, span.end}:
                return words
        return ""

    def _hush(self) -> str:
        aimed = any(span.role not in (Role.ASIDE, Role.ADDRESS) for span in self.spans)
        return "" if aimed else _found(self.lexicon.logic.hushing, self._spelt(()), at_end=True)

    def _only_hints_at_undoing(self) -> bool:
        said = self._spelt(hiding=())
        logic = self.lexicon.logic
        if not (word := _found(logic.undoing, said)):
            return len(said.split()) > _SHORT_UNDO or self._is_only_asked()
        negated = _found(logic.negating, said[: said.index(word)].strip(), at_end=True)
        return bool(negated) or self._is_only_asked()

    def _unused_aside(self) -> str:
        """An aside may hold the only name in the clause, or a number that corrects the value."""
        aimless = not any(self._having(role) for role in (Role.TARGET, Role.PLACE, Role.POINTER))
        for span in self._having(Role.ASIDE):
            labels = (
                label for word in self.sentence.labels[span.start : span.end] for label in word
            )
            names = any(not label.endswith(INCIDENTAL) for label in labels)
            number = read_number(bare_words(self._words_of(span)), self.lexicon.numbers)
            corrects = number is not None and any(
                v.end <= span.start for v in self._having(Role.VALUE)
            )
            if (aimless and names) or corrects:
                return self._words_of(span)
        return ""

    def _unused_name(self) -> str:
        """One of the house's names, or a number, that plays no part in the request."""
        words, labels = self.sentence.words, self.sentence.labels
        for index in self.extent:
            if index in self._roles or words[index].text in (*PUNCTUATION, *self._echoes):
                continue
            kinds = [label for label in labels[index] if not label.endswith(INCIDENTAL)]
            continues = any(label.startswith("I-") for label in kinds)
            whole = kinds and len(words[index].text) > 1 and words[index].text.isascii()
            if continues or whole or self._is_a_number(index):
                first = index - 1 if continues and index else index
                return self.text[words[first].start : words[index].end]
        return ""

    def _is_a_number(self, index: int) -> bool:
        """In words, only straight after a name: "lamp one", but not "this one"."""
        text = self.sentence.words[index].text
        after_a_name = self._roles.get(index - 1) in (Role.TARGET, Role.PLACE)
        spelt = text.isascii() and text in self.lexicon.numbers.words
        return text[-1].isdecimal() or (spelt and after_a_name)

    def _surplus_value(self) -> str:
        spans = self._having(Role.VALUE) or self._having(Role.AMOUNT)
        return self._words_of(spans[0]) if len({*map(self._words_of, spans)}) > 1 else ""

    def _is_only_asked(self) -> bool:
        """While "could you dim it?" is a request, a bare "dim it?" may be a question."""
        asks = any(self.sentence.words[index].text == "?" for index in self.extent)
        return asks and not _found(self.lexicon.logic.requesting, self._spelt(hiding=()))

    @cached_property
    def _roles(self) -> dict[int, str]:
        return {index: span.role for span in self.spans for index in range(span.start, span.end)}

    @cached_property
    def _echoes(self) -> set[str]:
        """Words that only repeat the request: "have the tea maker make tea", "water the plants"."""
        words, objects = self.sentence.words, self.lexicon.logic.objects
        named = (words[i].text for i, role in self._roles.items() if role == Role.TARGET)
        heads = {words[span.end - 1].text for span in self._having(Role.TARGET)}
        modifiers = {word for word in named if word.isascii() and word.isalpha()} - heads
        return {
            *objects.get(self.move.intent or "", ()),
            *(modifiers if self.move.intent == "turn_on" else ()),
        }

    def _having(self, role: Role) -> list[Span]:
        return [span for span in self.spans if span.role == role]

    def _words_of(self, span: Span) -> str:
        words = self.sentence.words
        return self.text[words[span.start].start : words[span.end - 1].end]

    def _quoted(self, role: Role) -> str:
        return " … ".join(map(self._words_of, self._having(role)))

    def _spelt(self, hiding: Sequence[Role]) -> str:
        """The clause without punctuation, and with one `_` for each run of hidden words."""
        text = ""
        for index in self.extent:
            word = self.sentence.words[index]
            if word.text not in PUNCTUATION:
                hidden = self._roles.get(index) in hiding
                text += ("" if word.glued else " ") + (_TAGGED if hidden else word.text)
        return re.sub(f"{_TAGGED}( ?{_TAGGED})+", _TAGGED, text.strip())


def _found(phrases: tuple[str, ...], text: str, *, at_end: bool = False) -> str:
    return found(phrases, text, at_end=at_end).strip(_TAGGED)


def _without(phrases: tuple[str, ...], text: str) -> str:
    return pattern(phrases).sub(_TAGGED, text)
