"""A request that names no room is for the listener's, unless its sentence points elsewhere."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.fusion.referents import Bound, is_sweeping, is_target, referents, without
from smarthome.fusion.salience import Resolution
from smarthome.fusion.visible import DOUBTED, Viewpoint, scaled
from smarthome.house.model import House
from smarthome.messages import Act, Form, Frame, Ids, Referent, Role


def heeding_other_rooms(frame: Frame, bound: Sequence[Bound], view: Viewpoint) -> Resolution:
    """What is ruled out leaves the others no surer, so the one that is left is still confirmed."""
    usual = referents(bound, view)
    if view.act.act is Act.ALSO and _leaves_the_room_open(bound):
        return _here_or_in(view.house.rooms_of(view.focus), usual, bound, view)
    if view.act.act is not Act.COMMAND or not (frame.ruled_out or frame.in_passing):
        return usual
    meant = [who.devices or who.among or frozenset() for who, _ in usual.options]
    if not _leaves_the_room_open(bound):  # "All the lamps, not the attic."
        last = frame.concepts[-1].role is Role.RETRACTED and any(d & frame.ruled_out for d in meant)
        nothing = replace(usual, options=[(Referent(frozenset()), 1.0)])
        return (_less(usual, frame.ruled_out, DOUBTED, view.house) or nothing) if last else usual
    if any(devices and devices <= frame.ruled_out for devices in meant):
        anywhere = referents(bound, replace(view, listener=None, focus=frozenset()))
        return _less(anywhere, frame.ruled_out, 1, view.house) or usual
    return _here_or_in(frame.in_passing, usual, bound, view)


def _here_or_in(
    rooms: Ids, usual: Resolution, bound: Sequence[Bound], view: Viewpoint
) -> Resolution:
    """In "I'm off to the attic, lamp on", the lamp may be the one there."""
    house = view.house
    meant = next((who.devices for who, _ in usual.options), None) or frozenset()
    nouns = (m.item for reference, _ in bound if is_target(reference) for m in reference.meanings)
    twins = frozenset[str]().union(*(noun.named or noun.devices or () for noun in nouns))
    others = sorted(rooms & house.rooms_of(twins))
    if len(others) != 1 or house.rooms_of(meant) != {view.listener} or view.listener in rooms:
        return usual
    there = referents(bound, replace(view, listener=others[0], focus=frozenset()))
    return replace(usual, options=scaled(usual.options + there.options, 0.5))


def _less(resolution: Resolution, ruled_out: Ids, factor: float, house: House) -> Resolution | None:
    rests = ((without(who, Referent(ruled_out), house), p) for who, p in resolution.options)
    left = [(rest, p) for rest, p in rests if frozenset() not in (rest.devices, rest.among)]
    return replace(resolution, options=scaled(left, factor)) if left else None


def _leaves_the_room_open(bound: Sequence[Bound]) -> bool:
    return not any(
        gestures
        or is_sweeping(reference)
        or reference.form in (Form.HERE, Form.THERE)
        or any(meaning.item.rooms for meaning in reference.meanings)
        for reference, gestures in bound
        if is_target(reference)
    )
