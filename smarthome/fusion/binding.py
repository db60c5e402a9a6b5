"""Assigns gestures to referring expressions: greedily, in time order, honouring number.

Chai et al. keep one assignment. This keeps the best few, so that a doubtful one is asked about.
"""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from smarthome.fusion.salience import MISMATCH, is_plural
from smarthome.fusion.visible import described
from smarthome.house.model import House
from smarthome.messages import Description, Form, Gesture, Reference, Scored, Selection, pooled

_Takers: TypeAlias = tuple[int | None, ...]
"""For each gesture so far, the index of its reference, or None if it is spare."""

# All weights are relative to 1, for a pointing word with a gesture that fits it.
_WITH_GESTURE = {Form.NAMED: 0.3, Form.OMITTED: 0.1}
_WITHOUT_GESTURE = {Form.THIS: 0.02, Form.THERE: 0.05, Form.HERE: 0.1}
_NAMED_EXCEPTION = 0.2
_WRONG_NUMBER = 0.1
_OUT_OF_ORDER = 0.02
_DURING_THE_WORD, _WORD_SECONDS = 25, 0.35
_NEAR_SECONDS, _FAR_SECONDS = 4.0, 6.0
_SPARE, _EARLIER_THOUGHT = 0.0005, 0.1
_THOUGHT_SECONDS = 2.2
"""After a pause this long, a gesture is as likely to be a thought of its own as it ever gets."""
_SAME_BREATH_SECONDS = 1.0

_BEAM = 24
_KEPT = 4
_MIN_P = 0.02


@dataclass(frozen=True)
class Binding:
    taken: tuple[tuple[Gesture, ...], ...]
    """For each reference, its gestures."""
    stray: bool = False
    """A gesture that no word took may be the one that was meant."""


def bind(
    house: House, references: Sequence[Reference], gestures: Sequence[Gesture]
) -> list[Scored[Binding]]:
    """The likeliest assignments. `references` are in the order in which they were said."""
    if not gestures:
        return [Scored(Binding(((),) * len(references)), 1.0)]
    return _Binder(house, references, gestures).bindings()


@dataclass(frozen=True)
class _Binder:
    house: House
    references: Sequence[Reference]
    gestures: Sequence[Gesture]

    def bindings(self) -> list[Scored[Binding]]:
        beam: Sequence[Scored[_Takers]] = [Scored((), 1.0)]
        for _ in self.gestures:
            beam = pooled(
                ((*partial.item, taker), partial.p / beam[0].p * weight)
                for partial in beam
                for taker, weight in self._next(partial.item)
            )[:_BEAM]
        whole = pooled(
            (assignment.item, assignment.p * self._completeness(assignment.item))
            for assignment in beam
        )
        total = sum(assignment.p for assignment in whole)
        likely = (assignment for assignment in whole[:_KEPT] if assignment.p >= _MIN_P * total)
        return [
            Scored(self._binding(assignment.item), assignment.p / total) for assignment in likely
        ]

    def _next(self, takers: _Takers) -> Iterator[tuple[int | None, float]]:
        """The references that the next gesture may be assigned to, with their weights."""
        step = len(takers)
        pause = self._pauses[step] if step < len(self._pauses) else 0
        yield None, _SPARE + _EARLIER_THOUGHT * min(pause / _THOUGHT_SECONDS, 1) ** 2
        for index, reference in enumerate(self.references):
            fit = self._fits[step][index]
            if index not in takers:
                yield index, fit * self._timing(index, takers) * _inclination(reference)
            elif takers[-1] == index:
                yield index, fit * self._continuing(reference, self._pauses[step - 1])

    def _timing(self, index: int, takers: _Takers) -> float:
        """People point in the order of their words, often just as they say them."""
        reference, gesture = self.references[index], self.gestures[len(takers)]
        back = any(taker is not None and taker > index for taker in takers)
        in_turn = _OUT_OF_ORDER if self._passes_over(index, takers) else 1
        weight = in_turn
        if reference.time is not None:
            apart = max(gesture.start - reference.time, reference.time - gesture.end, 0)
            near = math.exp(-min(apart, _FAR_SECONDS) / _NEAR_SECONDS)
            weight = _DURING_THE_WORD * math.exp(-apart / _WORD_SECONDS) + near * in_turn
        return weight * (_OUT_OF_ORDER if back else 1)

    def _passes_over(self, index: int, takers: _Takers) -> bool:
        """Whether an earlier word of the same form has no gesture, and would fit this one."""
        fits, form = self._fits[len(takers)], self.references[index].form
        return any(
            earlier.form is form and n not in takers and 2 * fits[n] > fits[index]
            for n, earlier in enumerate(self.references[:index])
        )

    def _continuing(self, reference: Reference, pause: float) -> float:
        """The weight of one more gesture for the same words."""
        if is_plural(reference):
            # People pause between the gestures for "these" and those for "those".
            rests = pause > self._pace and sum(map(is_plural, self.references)) > 1
            return max((self._pace / pause) ** 2, _OUT_OF_ORDER) if rests else 1
        if reference.form is Form.OMITTED:  # "It" or "them": only the pace can tell.
            return math.exp(-2 * max(pause - _SAME_BREATH_SECONDS, 0))
        return 0

    def _completeness(self, takers: _Takers) -> float:
        weight = 1.0
        for reference, taken in zip(self.references, self._taken(takers), strict=True):
            if not taken:
                weight *= _WITHOUT_GESTURE.get(reference.form, 1)
            elif len(taken) == 1 and is_plural(reference):
                weight *= _WRONG_NUMBER if len(taken[0].selections[0].item.devices) == 1 else 1
        return weight

    def _taken(self, takers: _Takers) -> tuple[tuple[Gesture, ...], ...]:
        pairs = list(zip(takers, self.gestures, strict=True))
        return tuple(
            tuple(gesture for taker, gesture in pairs if taker == index)
            for index in range(len(self.references))
        )

    def _binding(self, takers: _Takers) -> Binding:
        taken = self._taken(takers)
        used = [gesture for gestures in taken for gesture in gestures]
        since = min(gesture.start for gesture in used or self.gestures) - _SAME_BREATH_SECONDS
        meant = {gesture.selections[0].item for gesture in used}  # A double tap says nothing new.
        stray = any(g.end > since and g.selections[0].item not in meant for g in self.gestures)
        return Binding(taken, stray)

    @cached_property
    def _pauses(self) -> list[float]:
        return [max(after.start - before.end, 0) for before, after in pairwise(self.gestures)]

    @cached_property
    def _pace(self) -> float:
        return statistics.median(self._pauses)

    @cached_property
    def _fits(self) -> list[list[float]]:
        return [
            [self._fit(reference, gesture) for reference in self.references]
            for gesture in self.gestures
        ]

    def _fit(self, reference: Reference, gesture: Gesture) -> float:
        fitting = sum(
            meaning.p * selection.p * self._agreement(reference, meaning.item, selection.item)
            for meaning in reference.meanings
            for selection in gesture.selections
        )
        return max(fitting, MISMATCH)

    def _agreement(self, reference: Reference, words: Description, selection: Selection) -> float:
        """In name, type and number."""
        if reference.form in (Form.HERE, Form.THERE):
            return 1
        devices = self.house.in_rooms([selection.room]) if selection.room else selection.devices
        count = len(described(self.house, words, devices))
        several = is_plural(reference) or reference.form is Form.OMITTED
        return _WRONG_NUMBER if count > 1 and not (several or selection.room) else min(count, 1)


def _inclination(reference: Reference) -> float:
    by_name = reference.excluded and reference.form is Form.NAMED
    return _WITH_GESTURE.get(reference.form, 1) * (_NAMED_EXCEPTION if by_name else 1)
