"""Checks that a clause's reading accounts for all of its words.

The models find what a sentence asks for. These rules look at what they left over, and name the
words that stand in the way of acting on it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import Span
from smarthome.language.names.gazetteer import BROADCAST
from smarthome.language.words import PUNCTUATION, Sentence
from smarthome.messages import OTHER_INTENTS, Act, Doubt, DoubtKind, Move, Role

_TAGGED = "_"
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
        if self.move.act is not Act.COMMAND:
            return
        if word := self._unused_logic() or self._unused_name() or self._surplus_value():
            yield Doubt(DoubtKind.LEFT_OVER, word)
        if self._is_only_asked():
            yield Doubt(DoubtKind.ASKING, "?")

    def _dangling_word(self) -> str:
        """A sentence that ends in "except" or "at" was cut off."""
        if self.extent.stop < len(self.sentence.words):
            return ""
        logic = self.lexicon.logic
        said = _without(logic.complete, self._spelt(hiding=(Role.TARGET, Role.VALUE, Role.ASIDE)))
        return _found(logic.dangling, said, at_end=True)

    def _unused_logic(self) -> str:
        """A reason may hold a "not" or a "but" of its own, though never a "later"."""
        logic, roles = self.lexicon.logic, {span.role for span in self.spans}
        bare = _without(logic.idioms, self._spelt(hiding=tuple(Role)))
        with_asides = self._spelt(hiding=[role for role in Role if role is not Role.ASIDE])
        if self.extent.start:  # A word that joins two clauses is used by doing so.
            bare = _pattern(logic.joining).sub("", bare, count=1)
        return (
            ("" if roles & _SPARING else _found(logic.negating, bare))
            or _found(logic.choosing, bare)
            or ("" if Role.TIME in roles else _found(logic.timing, bare))
            or _found(logic.postponing, _without(logic.idioms, with_asides))
        )

    def _unused_name(self) -> str:
        """One of the house's names, or a number, that plays no part in the request."""
        words, labels = self.sentence.words, self.sentence.labels
        for index in self.extent:
            if index in self._roles or words[index].text in PUNCTUATION:
                continue
            kinds = [label for label in labels[index] if not label.endswith(BROADCAST)]
            continues = any(label.startswith("I-") for label in kinds)
            whole = kinds and len(words[index].text) > 1 and words[index].text.isascii()
            if continues or whole or words[index].text[-1].isdecimal():
                first = index - 1 if continues and index else index
                return self.text[words[first].start : words[index].end]
        return ""

    def _surplus_value(self) -> str:
        spans = self._having(Role.VALUE) or self._having(Role.AMOUNT)
        return self._words_of(spans[0]) if len({*map(self._words_of, spans)}) > 1 else ""

    def _is_only_asked(self) -> bool:
        """While "could you dim it?" is a request, a bare "dim it?" may be a question."""
        asks = self.sentence.words[self.extent[-1]].text == "?"
        return asks and not _found(self.lexicon.logic.requesting, self._spelt(hiding=()))

    @cached_property
    def _roles(self) -> dict[int, str]:
        return {index: span.role for span in self.spans for index in range(span.start, span.end)}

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
    matches = (m for m in _pattern(phrases).finditer(text) if not at_end or m.end() == len(text))
    return next((match[0].strip(_TAGGED) for match in matches), "")


def _without(phrases: tuple[str, ...], text: str) -> str:
    return _pattern(phrases).sub(_TAGGED, text)


@cache
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words, longest phrase first. `*` is the rest of a word, and a space is optional."""
    forms = (
        " ?".join(map(re.escape, phrase.lower().split())).replace(r"\*", r"\S*")
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return re.compile(rf"(?<!\S)(?:{'|'.join(forms) or '(?!)'})(?!\S)")
