"""Pools the taggings of a clause that do not stand for different requests."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.language.models.spotter import Clause, Tagging
from smarthome.messages import Act, Concept, Frame, Role, ValueKind, pooled

_NARROWING = (Role.TARGET, Role.PLACE, Role.ZONE, Role.TIME, Role.LABEL, Role.MODE)
_WHOLE = (Role.VALUE, Role.AMOUNT, Role.OPERATION)
_AIMS = (Role.TARGET, Role.PLACE, Role.POINTER, Role.ALL, Role.REST)
_SAID_BACK = {(Role.ALL, None), (Role.POINTER, None), (None, Role.LABEL)}
_IDLE = (None, Role.ADDRESS, Role.ASIDE)


def distinct_taggings(clause: Clause) -> Sequence[Tagging]:
    """A rival that only overlooks a name or a time, or clips a value, is no other request."""
    best, *rivals = clause.taggings
    errand = any(move.item.act in (Act.MANAGE, Act.DEFINE) for move in clause.moves[:1])
    lesser = [rival for rival in rivals if _only_overlooks(rival, best, errand)]
    pooled = replace(best, p=best.p + sum(rival.p for rival in lesser))
    return [pooled if lesser else best, *(rival for rival in rivals if rival not in lesser)]


def _only_overlooks(rival: Tagging, best: Tagging, errand: bool) -> bool:
    ours, theirs = _roles(best), _roles(rival)
    if {*theirs.values()}.isdisjoint(_AIMS):  # Then there is nothing to make an exception to.
        theirs = theirs | {
            i: ours[i]
            for i, role in theirs.items()
            if role == Role.EXCEPTION and ours.get(i) in _AIMS
        }
    for index in ours.keys() | theirs.keys():
        role, other = ours.get(index), theirs.get(index)
        if role == other or (role in _IDLE and other in _IDLE):
            continue
        # What a timer or a scene is called is said back, and changes nothing in the house.
        if errand and ((role, other) in _SAID_BACK or role == Role.LABEL):
            continue
        span = next((s for s in best.spans if s.start <= index < s.end), None)
        clipped = span and role in _WHOLE and role in map(theirs.get, range(span.start, span.end))
        if other is not None or not (role in _NARROWING or clipped):
            return False
    return True


def _roles(tagging: Tagging) -> dict[int, str]:
    return {index: span.role for span in tagging.spans for index in range(span.start, span.end)}


def distinct_frames(frames: Sequence[Frame]) -> list[Frame]:
    """A piece of a time or a value, which means nothing, counts for the whole, which does."""
    whole = [frame for frame in frames if not _unreadable(frame)]
    kept = {id(frame): frame for frame in frames}
    for frame in frames:
        pieces = _unreadable(frame)
        heir = next((other for other in whole if pieces and _holds(other, pieces)), None)
        if heir and frame.moves and heir.moves:
            moves = (*kept[id(heir)].moves, *kept.pop(id(frame)).moves)
            kept[id(heir)] = replace(heir, moves=pooled((move.item, move.p) for move in moves))
    return sorted(kept.values(), key=lambda frame: -sum(move.p for move in frame.moves))


def _unreadable(frame: Frame) -> list[Concept]:
    roles = [Role.TIME] if frame.timing and frame.timing.unread else []
    if frame.values and frame.values[0].item.kind is ValueKind.UNKNOWN:
        roles += [Role.VALUE, Role.AMOUNT]
    return [concept for concept in frame.concepts if concept.role in roles]


def _holds(frame: Frame, pieces: Sequence[Concept]) -> bool:
    return all(
        any(c.role is p.role and c.start <= p.start and p.end <= c.end for c in frame.concepts)
        for p in pieces
    )
