"""Lets the grammar correct the models on where a time or a condition begins and ends."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from smarthome.messages import Concept, Role
from smarthome.timing import Timing

_WITHIN_A_TIME = (Role.TIME, Role.TARGET, Role.PLACE, Role.VALUE, Role.AMOUNT)
_MOST_ADDED = 2
_NAMES = (Role.TARGET, Role.PLACE)


def with_whole_times(
    concepts: Sequence[Concept],
    text: str,
    read: Callable[[Sequence[str]], Timing],
    is_idle: Callable[[str], bool],
) -> list[Concept]:
    """Unchanged if its times can be read as they are, or if no correction can be read either."""

    def timing(tagged: Sequence[Concept]) -> Timing:
        return read([concept.text for concept in tagged if concept.role is Role.TIME])

    first = timing(concepts)
    if first.unread:
        options = [*_joined(concepts, text), *_trimmed(concepts, is_idle), *_longer(concepts, text)]
    elif first.end and not first.start:  # The next word may make it a delay: 십 분만 더 보고.
        options = [option for option in _longer(concepts, text) if timing(option).start][:1]
    elif first.condition and not first.condition.devices:
        options = [*_with_subject(concepts, text)]
    else:
        return [*concepts]
    return next((option for option in options if not timing(option).unread), [*concepts])


def _joined(concepts: Sequence[Concept], text: str) -> Iterator[list[Concept]]:
    """In "when the hall window opens", the window is no target."""
    times = [index for index, concept in enumerate(concepts) if concept.role is Role.TIME]
    run = concepts[times[0] : times[-1] + 1]
    if len(run) > 1 and all(concept.role in _WITHIN_A_TIME for concept in run):
        yield _as_one_time(concepts, times[0], times[-1], text)
    yield from _with_subject(concepts, text)


def _with_subject(concepts: Sequence[Concept], text: str) -> Iterator[list[Concept]]:
    """The name just before a condition is its subject, if the command has another."""
    last = first = next(i for i, concept in enumerate(concepts) if concept.role is Role.TIME)
    while first and concepts[first - 1].role in _NAMES:
        first -= 1
    if first < last and any(concept.role is Role.TARGET for concept in concepts[last:]):
        yield _as_one_time(concepts, first, last, text)


def _longer(concepts: Sequence[Concept], text: str) -> Iterator[list[Concept]]:
    """With the next few words, as long as they have no other role."""
    index, time = [(i, c) for i, c in enumerate(concepts) if c.role is Role.TIME][-1]
    gap = text[time.end : min((c.start for c in concepts[index + 1 :]), default=len(text))]
    for word in islice(re.finditer(r"\w+", gap), _MOST_ADDED):
        end = time.end + word.end()
        longer = replace(time, text=text[time.start : end], end=end)
        yield [*concepts[:index], longer, *concepts[index + 1 :]]


def _as_one_time(concepts: Sequence[Concept], first: int, last: int, text: str) -> list[Concept]:
    start, end = concepts[first].start, concepts[last].end
    time = Concept(Role.TIME, text[start:end], start, end)
    return [*concepts[:first], time, *concepts[last + 1 :]]


def _trimmed(
    concepts: Sequence[Concept], is_idle: Callable[[str], bool]
) -> Iterator[list[Concept]]:
    """Without a particle that belongs to the name before it, or a word that was said twice."""
    for index, concept in enumerate(concepts):
        word, _, rest = concept.text.partition(" ")
        following = (c.text.split()[0] for c in concepts[index + 1 : index + 2] if not rest)
        if concept.role is Role.TIME and (is_idle(word) or word in (*rest.split()[:1], *following)):
            kept = [replace(concept, text=rest, start=concept.end - len(rest))] if rest else []
            if kept or sum(c.role is Role.TIME for c in concepts) > 1:
                yield [*concepts[:index], *kept, *concepts[index + 1 :]]
