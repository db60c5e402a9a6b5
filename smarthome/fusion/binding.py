"""Assigns gestures to referring expressions: greedily, in time order, honouring number."""

from collections.abc import Sequence
from itertools import combinations

from smarthome.messages import Form, Gesture, Reference, Scored, Selection, pooled

Pointing = tuple[Scored[Selection], ...]

_POINTING_FORMS = (Form.THIS, Form.HERE, Form.THERE)
_MAX_GESTURES = 12
_BEAM = 6


def bind(references: Sequence[Reference], gestures: Sequence[Gesture]) -> list[list[Gesture]]:
    """For each reference, its gestures. Words that point are served before names."""
    bound: list[list[Gesture]] = [[] for _ in references]
    takers = [i for i, reference in enumerate(references) if reference.form in _POINTING_FORMS]
    takers = takers or [i for i, reference in enumerate(references) if not reference.every]
    plural = next((index for index in takers if _takes_many(references[index])), None)
    surplus = len(gestures) - len(takers)
    if surplus > 0 and plural is not None:
        remaining = list(gestures)
        for index in takers:
            count = 1 + surplus * (index == plural)
            bound[index], remaining = remaining[:count], remaining[count:]
    else:
        for index, gesture in _pairs(references, takers[:_MAX_GESTURES], gestures[-_MAX_GESTURES:]):
            bound[index] = [gesture]
    return bound


def _takes_many(reference: Reference) -> bool:
    plural = any(meaning.item.plural for meaning in reference.meanings)
    return plural or reference.every or reference.form is Form.OMITTED


def _pairs(
    references: Sequence[Reference], takers: Sequence[int], gestures: Sequence[Gesture]
) -> list[tuple[int, Gesture]]:
    """The pairing that keeps both orders and is closest in time."""
    count = min(len(takers), len(gestures))
    pairings = (
        list(zip(some_takers, some_gestures, strict=True))
        for some_takers in combinations(takers, count)
        for some_gestures in combinations(gestures, count)
    )

    def distance(index: int, gesture: Gesture) -> float:
        # Typed words have no time: they come after all that was drawn.
        time = references[index].time
        time = gestures[-1].end if time is None else time
        return max(gesture.start - time, time - gesture.end, 0)

    return min(pairings, key=lambda pairs: sum(distance(*pair) for pair in pairs))


def together(gestures: Sequence[Gesture]) -> Pointing:
    """What several gestures select between them. A floor adds nothing to a set of devices."""
    joint = gestures[0].selections if gestures else ()
    for gesture in gestures[1:]:
        joint = pooled(
            (Selection(devices) if devices else b.item, a.p * b.p)
            for a in joint
            for b in gesture.selections
            for devices in [a.item.devices | b.item.devices]
        )[:_BEAM]
    return joint
