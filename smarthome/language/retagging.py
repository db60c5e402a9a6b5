"""Gives a span another role, where the house or the lexicon knows its words better."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from smarthome.house.catalog import Catalog
from smarthome.language.lexicon import Lexicon
from smarthome.language.models.morphemes import inside_morphemes
from smarthome.language.models.spotter import Span
from smarthome.language.names.index import NameIndex
from smarthome.language.phrases import found
from smarthome.language.times.reader import TimingReader
from smarthome.language.values.numbers import read_number
from smarthome.language.values.reader import ValueReader
from smarthome.language.words import Sentence, bare_words
from smarthome.messages import OTHER_INTENTS, TIMER_INTENTS, Act, Move, Role, ValueKind

_VALUES = (Role.VALUE, Role.AMOUNT, Role.MODE)
_NO_HOUR = re.compile(r"1[6-9]|[23]\d")
_COPULA = "이라"


@dataclass(frozen=True)
class Retagger:
    catalog: Catalog
    lexicon: Lexicon
    names: NameIndex
    values: ValueReader
    timing: TimingReader

    def spans(self, spans: Sequence[Span], sentence: Sentence, move: Move) -> list[Span]:
        retagged: list[Span] = []
        for last, span in zip((None, *spans), spans, strict=False):
            before = last.role if last and last.end == span.start else None
            if retagged and self._make_one_value(retagged[-1], span, sentence):
                retagged[-1] = replace(retagged[-1], end=span.end)
            elif kept := self._span(span, before, sentence, move):
                retagged.append(kept)
        return retagged

    def _make_one_value(self, first: Span, second: Span, sentence: Sentence) -> bool:
        words = sentence.part(first.start, second.end).spelt()[0]
        if not first.role == second.role == Role.VALUE or "," in words:
            return False
        [value, *_] = self.values.read(words, broadcast=False)
        return value.p == 1 and value.item.kind is not ValueKind.UNKNOWN

    def _span(self, span: Span, before: str | None, sentence: Sentence, move: Move) -> Span | None:
        words = sentence.part(span.start, span.end).spelt()[0]
        match span.role:
            case Role.OPERATION | Role.LIMIT if move.intent not in OTHER_INTENTS:
                if move.act is Act.MANAGE and not self.timing.read([words]).unread:
                    return replace(span, role=Role.TIME)
                pads = before in _VALUES and self.values.only_pads(words)
                return None if pads or self._is_asked_about(words, move) else span
            case Role.TARGET | Role.PLACE | Role.ZONE if words in self._objects_of(move):
                return span if span.role == Role.TARGET and self._is_a_name(words) else None
            case Role.TARGET if move.intent in TIMER_INTENTS and not self._is_a_name(words):
                return replace(span, role=Role.LABEL)
            case Role.TIME if before == Role.MODE and self._is_a_level(words):
                return Span(Role.VALUE, span.end - 1, span.end)
            case Role.TIME if move.act is Act.CORRECT and self._is_only_a_number(words):
                return replace(span, role=Role.VALUE)  # What it corrects says what it counts.
            case Role.LABEL:
                start = _start_of_its_word(span, sentence, self.lexicon.fillers)
                return Span(span.role, start, span.end - _ends_in_the_copula(span, sentence))
        return span

    def _objects_of(self, move: Move) -> tuple[str, ...]:
        return self.lexicon.logic.objects.get(move.intent or "", ())

    def _is_a_name(self, words: str) -> bool:
        return bool(self.names.resolve([words]))

    def _is_asked_about(self, words: str, move: Move) -> bool:
        question, known = self.catalog.questions.get(move.intent or ""), self.lexicon.vocabulary
        about = (known.attributes.get(name) for name in (question.about if question else ()))
        return any(found(attribute.nouns, words) == words for attribute in about if attribute)

    def _is_only_a_number(self, words: str) -> bool:
        return words.isalnum() and read_number(bare_words(words), self.lexicon.numbers) in range(
            100
        )

    def _is_a_level(self, words: str) -> bool:
        """In "cool at 22", nobody means ten in the evening."""
        opening, _, number = words.partition(" ")
        return opening in self.lexicon.clock.at and bool(_NO_HOUR.fullmatch(number))


def _start_of_its_word(label: Span, sentence: Sentence, particles: Sequence[str]) -> int:
    """A new name is unknown to the models, which may miss its first syllable."""
    words = sentence.words
    if not words[label.start].glued or words[label.start - 1].glued:
        return label.start
    return label.start if words[label.start - 1].text in particles else label.start - 1


def _ends_in_the_copula(label: Span, sentence: Sentence) -> bool:
    """The 이 of 달이라고 is no part of the name, unlike that of 고양이라고."""
    joint = "".join(word.text for word in sentence.words[label.end - 1 : label.end + 1])
    several = label.end - label.start > 1
    return several and joint == _COPULA and not inside_morphemes(sentence)[label.end - 1]
