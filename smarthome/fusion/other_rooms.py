"""A request that names no room is for the listener's, unless its sentence points elsewhere."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.fusion.referents import Bound, is_target, referents
from smarthome.fusion.salience import Resolution
from smarthome.fusion.visible import DOUBTED, Viewpoint
from smarthome.messages import Act, Form, Frame, Ids, Referent, Role


def heeding_other_rooms(frame: Frame, bound: Sequence[Bound], view: Viewpoint) -> Resolution:
    """What is ruled out leaves the others no surer, so the one that is left is still confirmed."""
    usual = referents(bound, view)
    if view.act.act is not Act.COMMAND or not (frame.ruled_out or frame.in_passing):
        return usual
    meant = [who.devices or who.among or frozenset() for who, _ in usual.options]
    if _leaves_the_room_open(bound):
        contradicted = any(devices and devices <= frame.ruled_out for devices in meant)
        if contradicted or any(_has_a_twin_in(frame.in_passing, d, bound, view) for d in meant[:1]):
            anywhere = referents(bound, replace(view, listener=None, focus=frozenset()))
            return _less(anywhere, frame.ruled_out, 1) or usual
    elif frame.concepts[-1].role is Role.RETRACTED and any(d & frame.ruled_out for d in meant):
        return _less(usual, frame.ruled_out, DOUBTED) or usual  # "All the lamps, not the attic."
    return usual


def _less(resolution: Resolution, ruled_out: Ids, factor: float) -> Resolution | None:
    rests = ((_without(who, ruled_out), p * factor) for who, p in resolution.options)
    left = [(rest, p) for rest, p in rests if rest]
    return replace(resolution, options=left) if left else None


def _leaves_the_room_open(bound: Sequence[Bound]) -> bool:
    return not any(
        gestures
        or reference.every
        or reference.form in (Form.HERE, Form.THERE)
        or any(meaning.item.rooms or meaning.item.everything for meaning in reference.meanings)
        for reference, gestures in bound
        if is_target(reference)
    )


def _has_a_twin_in(rooms: Ids, meant: Ids, bound: Sequence[Bound], view: Viewpoint) -> bool:
    """In "I'm off to the attic, lamp on", the noun may be for one there."""
    there = view.house.in_rooms(rooms)
    nouns = (m.item for reference, _ in bound if is_target(reference) for m in reference.meanings)
    return not meant & there and any(there & (n.named or n.devices or frozenset()) for n in nouns)


def _without(who: Referent, ruled_out: Ids) -> Referent | None:
    if who.devices:
        return replace(who, devices=rest) if (rest := who.devices - ruled_out) else None
    if who.among:
        return replace(who, among=rest) if (rest := who.among - ruled_out) else None
    return who
