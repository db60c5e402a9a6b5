"""Runs a template forwards, into a random sentence with its tagged spans."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from smarthome.hangul import attach
from smarthome.language.lexicon import NumberWords
from smarthome.messages import Move, Role
from smarthome.training.corpus.templates import (
    ANY_INTENT,
    IMPERATIVES,
    INFLECTED,
    Choice,
    Family,
    Macro,
    Tagged,
    Template,
)

NAME_SUFFIX = "_name"
_SPELT_OUT = 0.35
_ATTEMPTS = 20
_VERB_FORMS = re.compile(r"([가-힣]+)/([가-힣]+)")


@dataclass
class Draft:
    """A sentence in the making. Spans, clauses and names are located by character."""

    text: str = ""
    spans: list[tuple[Role, int, int]] = field(default_factory=list)
    clauses: list[tuple[Move, int]] = field(default_factory=list)
    names: list[tuple[str, int, int]] = field(default_factory=list)
    """Each with the macro that it came from."""
    needs_marks: bool = False


class Expander:
    def __init__(
        self,
        macros: dict[str, list[Template]],
        imperatives: Sequence[Sequence[Family]],
        numbers: NumberWords,
        random: Random,
        verb_forms: Mapping[str, tuple[str, str]] | None = None,
    ) -> None:
        """`imperatives` holds one group of families for each time that its move should be drawn."""
        self._macros = macros
        self._imperatives = imperatives
        self._spellings = {number: word for word, number in reversed(numbers.words.items())}
        self._counts_tens = self._spellings[10] in numbers.multipliers
        self._verb_forms = verb_forms or {}
        self._random = random
        self._last_imperative: Move | None = None
        self._verb_form = 1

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
                    draft.text = attach(draft.text, _VERB_FORMS.sub(rf"\{self._verb_form}", item))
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
        if name in IMPERATIVES:
            self._imperative(draft, IMPERATIVES.index(name) + 1, outer)
        elif name in INFLECTED:
            self._inflected(draft, INFLECTED.index(name), outer)
        else:
            start, names_before = len(draft.text), len(draft.names)
            self.write(draft, self._random.choice(self._macros[name]), outer)
            if name.endswith(NAME_SUFFIX) and len(draft.names) == names_before:
                draft.names.append((name, start, len(draft.text)))

    def _imperative(self, draft: Draft, verb_form: int, outer: Role | None) -> None:
        family = self._random.choice(self._random.choice(self._imperatives))
        self._verb_form = verb_form
        self.write(draft, family.template, outer)
        self._verb_form = 1
        if outer is None:
            self._last_imperative = family.move

    def _inflected(self, draft: Draft, form: int, outer: Role | None) -> None:
        """Draws imperatives until one begins with a verb whose forms are listed."""
        for _ in range(_ATTEMPTS):
            part = Draft()
            self._imperative(part, 1, outer)
            verb, _, rest = part.text.strip().partition(" ")
            if verb in self._verb_forms:
                break
        text = f"{self._verb_forms.get(verb, (verb, verb))[form]} {rest}"
        shift = len(draft.text) + len(text) - len(part.text.rstrip())
        draft.spans += [(role, start + shift, end + shift) for role, start, end in part.spans]
        draft.names += [(macro, start + shift, end + shift) for macro, start, end in part.names]
        draft.text += text

    def _number(self, number: int) -> str:
        if number > 100 or self._random.random() > _SPELT_OUT:
            return str(number)
        spelt, (tens, units) = self._spellings, divmod(number, 10)
        if self._counts_tens and 10 < number < 100:
            parts = [spelt[tens]] * (tens > 1) + [spelt[10]] + [spelt[units]] * (units > 0)
            return "".join(parts)
        if number == 100 and not self._counts_tens:
            return f"{spelt[1]} {spelt[100]}"
        return spelt.get(number) or f"{spelt[10 * tens]} {spelt[units]}"
