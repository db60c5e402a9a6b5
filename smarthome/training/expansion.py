"""Runs a template forwards, into a random sentence with its tagged spans."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from smarthome.language.gazetteer import Mark
from smarthome.language.lexicon import NumberWords
from smarthome.messages import Move, Role
from smarthome.training.templates import (
    ANY_INTENT,
    IMPERATIVE,
    Choice,
    Family,
    Macro,
    Tagged,
    Template,
)

_SPELT_OUT = 0.35
_MARKS = {
    "room_name": Mark.PLACE,
    "odd_room_name": Mark.PLACE,
    "floor_name": Mark.PLACE,
    "channel_name": Mark.BROADCAST,
    "programme_name": Mark.BROADCAST,
}


@dataclass
class Draft:
    """A sentence in the making. Spans and clauses are located by character."""

    text: str = ""
    spans: list[tuple[Role, int, int]] = field(default_factory=list)
    clauses: list[tuple[Move, int]] = field(default_factory=list)
    names: list[tuple[str, Mark]] = field(default_factory=list)


class Expander:
    def __init__(
        self,
        macros: dict[str, list[Template]],
        imperatives: Sequence[Sequence[Family]],
        numbers: NumberWords,
        random: Random,
    ) -> None:
        """`imperatives` holds one group of families for each time that its move should be drawn."""
        self._macros = macros
        self._imperatives = imperatives
        self._spellings = {number: word for word, number in reversed(numbers.words.items())}
        self._random = random
        self._last_imperative: Move | None = None

    def clause(self, draft: Draft, family: Family) -> Move:
        self.write(draft, family.template)
        if family.move.intent == ANY_INTENT and self._last_imperative:
            return self._last_imperative
        return family.move

    def write(self, draft: Draft, template: Template, outer: Role | None = None) -> None:
        for item in template:
            start = len(draft.text)
            match item:
                case str():
                    draft.text += item
                case range():
                    draft.text += self._number(self._random.choice(item))
                case Choice(options):
                    self.write(draft, self._random.choice(options), outer)
                case Tagged(role, content):
                    self.write(draft, content, outer or role)
                    if outer is None:
                        draft.spans.append((role, start, len(draft.text)))
                case Macro(name):
                    self._macro(draft, name, outer)

    def _macro(self, draft: Draft, name: str, outer: Role | None) -> None:
        if name == IMPERATIVE:
            family = self._random.choice(self._random.choice(self._imperatives))
            self.write(draft, family.template, outer)
            if outer is not Role.RETRACTED:
                self._last_imperative = family.move
            return
        start = len(draft.text)
        self.write(draft, self._random.choice(self._macros[name]), outer)
        if name.endswith("_name") and name != "any_name":
            draft.names.append((draft.text[start:], _MARKS.get(name, Mark.DEVICE)))

    def _number(self, number: int) -> str:
        if number > 100 or self._random.random() > _SPELT_OUT:
            return str(number)
        if number == 100:
            return f"{self._spellings[1]} {self._spellings[100]}"
        if number in self._spellings:
            return self._spellings[number]
        return f"{self._spellings[number - number % 10]} {self._spellings[number % 10]}"
