"""Makes a condition of the marks that a clause such as "when the door opens" left."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from pydantic import TypeAdapter

from smarthome.house.catalog import AttributeKind, State, tidy
from smarthome.house.model import House
from smarthome.house.vocabulary import Vocabulary
from smarthome.language.times.marks import Marks, require
from smarthome.language.times.subjects import Subject, Subjects
from smarthome.language.times.terminals import Listed
from smarthome.language.times.tokens import spelling
from smarthome.timing import Comparison, Condition, Test

_Mode = Literal["if", "when", "whenever"]
_MODE = TypeAdapter[_Mode](_Mode)
_COMPARISON = TypeAdapter[Comparison](Comparison)
_OPPOSITE: dict[Comparison, Comparison] = {
    "above": "at_most", "at_most": "above", "below": "at_least", "at_least": "below",
}  # fmt: skip
_REACHES = "reaches"
_DEFAULT_UNIT = "celsius"
_HOTTEST_AIR = 45
"""Beyond this, a room's degrees are Fahrenheit, and a bare number is something else."""


class Conditions:
    def __init__(self, house: House, vocabulary: Vocabulary, subjects: Subjects) -> None:
        self._house, self._subjects = house, subjects
        self._attributes = house.catalog.attributes
        self._words = {n: w for n, w in vocabulary.attributes.items() if n in self._attributes}
        entries = self._words.items()
        self.states = Listed(self._state_words())
        self.readings = Listed((noun, name) for name, words in entries for noun in words.nouns)
        self.higher = Listed((word, name) for name, words in entries for word in words.higher)
        self.lower = Listed((word, name) for name, words in entries for word in words.lower)

    def read(self, marks: Marks, things: list[str], places: list[str]) -> Condition:
        """`things` and `places` are the words of its subject. Raises UnreadError."""
        mode = _MODE.validate_python(marks.value("as"))
        mode = "when" if mode == "if" and "event" in marks else mode
        subject = self._subjects.read(things, places)
        is_state = marks.has_any({"state", "alarm"})
        tests = self._states(marks, subject) if is_state else self._bounds(marks, subject, things)
        require(tests)
        if not (subject.is_said or "reading" in marks or self._are_sensed(tests)):
            return Condition(mode, frozenset(), self._of_a_pronoun(tests, marks))
        attributes = {test.attribute for test in tests}
        devices = self._subjects.having(
            subject, attributes, widely="any" in marks or subject.plural
        )
        require(devices)
        had = self._attributes_of(devices)
        tests = [test for test in tests if test.attribute in had]
        if "negated" in marks:
            require(not self._overlap(tests, devices))
            tests = [opposite for test in tests for opposite in self._opposite(test)]
            require(len(tests) == len(attributes & had))
        condition = Condition(mode, devices, tuple(tests))
        if len(devices) == 1:
            return condition
        # No motion "anywhere" is about all of the sensors, as "the lights" is about all of them.
        is_any = "any" in marks and not self.is_absence(condition)
        require(is_any or not (subject.plural or marks.has_any({"any", "several"})))
        return replace(condition, one=subject.one_room or not is_any)

    def is_absence(self, condition: Condition) -> bool:
        """As in "no motion"."""
        return self._are_sensed(condition.tests) and any(t.value is False for t in condition.tests)

    def _state_words(self) -> Iterator[tuple[str, Test]]:
        for name, words in self._words.items():
            attribute = self._attributes[name]
            spelt = {option: (words.options.get(option, option),) for option in attribute.options}
            for value, phrases in (spelt | words.means).items():
                yield from ((phrase, Test(name, attribute.read(value))) for phrase in phrases)

    def _are_sensed(self, tests: Iterable[Test]) -> bool:
        return all(self._attributes[test.attribute].read_only for test in tests)

    def _attributes_of(self, devices: Iterable[str]) -> set[str]:
        return {name for device in devices for name in self._house.devices[device].keys}

    def _mentioned(self, marks: Marks) -> list[str]:
        """The attributes that fit each noun and each comparative that was said."""
        names = list(self._attributes)
        for kind, listed in (
            ("reading", self.readings),
            ("higher", self.higher),
            ("lower", self.lower),
        ):
            for mark in marks.all(kind):
                meant = listed.meanings(mark.value)
                names = [name for name in names if name in meant]
        return names

    def _states(self, marks: Marks, subject: Subject) -> list[Test]:
        if "alarm" in marks:
            require(subject.is_device)
            switches = (n for n, a in self._attributes.items() if a.kind is AttributeKind.SWITCH)
            return [Test(name, True) for name in switches if self._attributes[name].read_only]
        meanings = self.states.meanings(" ".join(spelling(marks.value("state") or "")))
        tests = [*dict.fromkeys(meanings)]
        require(self._are_sensed(tests) or not ("sensed" in marks or subject.is_the_house))
        if "reading" in marks:
            mentioned = self._mentioned(marks)
            return [test for test in tests if test.attribute in mentioned]
        is_thing = subject.is_device or ("pronoun" in marks and not subject.is_said)
        return [test for test in tests if self._needs_no_noun(test.attribute, is_thing=is_thing)]

    def _needs_no_noun(self, name: str, *, is_thing: bool) -> bool:
        """A bare "cold" or "away" is no mode, and one who is "back" may be a person."""
        attribute = self._attributes[name]
        is_any_word = attribute.kind is AttributeKind.CHOICE and not attribute.options
        return attribute.read_only or (not is_any_word and (is_thing or not attribute.passing))

    def _of_a_pronoun(self, tests: list[Test], marks: Marks) -> tuple[Test, ...]:
        require(all(test.comparison == "is" for test in tests))
        if "negated" in marks:
            require(not self._overlap(tests, self._house.devices))
            tests = [opposite for test in tests for opposite in self._opposite(test)]
        require(tests)
        return tuple(tests)

    def _overlap(self, tests: list[Test], devices: Iterable[str]) -> bool:
        """Two tests denied of one device need an "and", which a condition lacks."""
        keys = (self._house.devices[device].keys for device in devices)
        return any(sum(test.attribute in had for test in tests) > 1 for had in keys)

    def _opposite(self, test: Test) -> list[Test]:
        """Nothing, unless there are just two possibilities."""
        if test.comparison != "is":
            return [replace(test, comparison=_OPPOSITE[test.comparison])]
        if isinstance(test.value, bool):
            return [replace(test, value=not test.value)]
        attribute = self._attributes[test.attribute]
        values: Iterable[State] = attribute.options
        if attribute.is_travel:
            values = map(tidy, attribute.range)
        others = [replace(test, value=value) for value in values if value != test.value]
        return others if len(others) == 1 else []

    def _bounds(self, marks: Marks, subject: Subject, things: list[str]) -> list[Test]:
        names = self._gauges(marks, subject, things)
        if not marks.has_any({"low", "full"}):
            return [self._bound(name, marks, subject) for name in names]
        require(subject.is_device or "reading" in marks)
        stores = ((name, self._attributes[name]) for name in names)
        return [
            Test(name, tidy(store.low_below), "below")
            if "low" in marks
            else Test(name, tidy(store.range[1]), "at_least")
            for name, store in stores
            if store.low_below is not None
        ]

    def _gauges(self, marks: Marks, subject: Subject, things: list[str]) -> list[str]:
        """The attributes that may be compared, which all measure the same thing."""
        kinds, unit = self._attributes, marks.value("unit")
        names = [n for n in self._mentioned(marks) if kinds[n].kind is AttributeKind.NUMBER]
        if marks.has_any({"low", "full"}):
            return names
        is_told = marks.has_any({"reading", "higher", "lower"})
        if not (is_told or subject.is_device):
            unit = unit or _DEFAULT_UNIT
            require(subject.is_said or unit == _DEFAULT_UNIT or self._is_sensed_unit(unit))
            names = [name for name in names if kinds[name].read_only and not kinds[name].low_below]
        names = [name for name in names if unit in (None, kinds[name].unit)]
        had = self._attributes_of(self._subjects.having(subject, names, widely=True))
        names = [name for name in names if name in had]
        # "The humidity sensor" says which of its readings is meant.
        said = " ".join(word for thing in things for word in spelling(thing))
        names = [name for name in names if self._is_named_in(name, said)] or names
        names = [name for name in names if kinds[name].of_the_room] or names
        names = [name for name in names if kinds[name].read_only] or names
        nouns = {self._words[name].nouns if name in self._words else name for name in names}
        require(len(nouns) == 1)
        return names

    def _is_sensed_unit(self, unit: str) -> bool:
        """A percentage could be the level of what is being commanded."""
        return all(a.read_only for a in self._attributes.values() if a.unit == unit)

    def _is_named_in(self, name: str, said: str) -> bool:
        nouns = self._words[name].nouns if name in self._words else ()
        return any(f" {' '.join(spelling(n.removesuffix('*')))} " in f" {said} " for n in nouns)

    def _bound(self, name: str, marks: Marks, subject: Subject) -> Test:
        attribute = self._attributes[name]
        amount = float(marks.value("amount") or "") * float(marks.value("scale") or 1)
        if "fahrenheit" in marks:
            amount = round((amount - 32) / 1.8, 1)
        elif attribute.unit == _DEFAULT_UNIT:
            require(amount <= _HOTTEST_AIR or (subject.is_device and "unit" in marks))
        require(attribute.range[0] <= amount <= attribute.range[1])
        bound = marks.value("bound")
        if bound == _REACHES:  # A battery that "hits 20" is running down.
            require(attribute.low_below is None or amount > sum(attribute.range) / 2)
            bound = "at_least"
        return Test(name, tidy(amount), _COMPARISON.validate_python(bound))
