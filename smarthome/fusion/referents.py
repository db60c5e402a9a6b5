"""Joins the referring expressions of a clause into one set of devices."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

from smarthome.fusion.salience import Resolution, is_plural, resolve
from smarthome.fusion.visible import DOUBTED, Options, Viewpoint, scaled
from smarthome.house.model import House
from smarthome.messages import (
    Act,
    Description,
    Form,
    Gesture,
    Ids,
    Reference,
    Referent,
    Scored,
    UserAct,
    pooled,
)

Bound: TypeAlias = tuple[Reference, Sequence[Gesture]]

_BEAM = 8


def is_target(reference: Reference) -> bool:
    return not (reference.excluded or reference.model)


def referents(bound: Sequence[Bound], view: Viewpoint) -> Resolution:
    """The union of what the targets mean, less the exceptions."""
    excluded = [_spared(*pair, view) for pair in bound if pair[0].excluded]
    spared = _joined([Resolution([(Referent(frozenset()), 1.0)]), *excluded])
    exceptions = spared.options[0][0].devices if spared.options else None
    targets = []
    for reference, gestures in bound:
        if is_target(reference):
            resolution = _pointed(reference, gestures, view)
            if any(other.rest for other, _ in bound) and not gestures:
                resolution = _all_but_the_focus(reference, view)
            elif exceptions and not gestures and not _covers(resolution.options, exceptions):
                resolution = _reaching(exceptions, reference, view) or resolution
            targets.append(resolution)
    joint = _joined(targets)
    options = [
        (without(a, b, view.house), p * q) for a, p in joint.options for b, q in spared.options
    ]
    return Resolution(options, joint.agreement * spared.agreement)


def models(
    bound: Sequence[Bound], target: Referent, view: Viewpoint
) -> Sequence[tuple[Referent | None, float]]:
    """Whose setting `target` is to take: "the kitchen's" is a device of the target's own type."""
    for reference, gestures in bound:
        if reference.model:
            house, receivers = view.house, target.devices or frozenset()
            meanings = []
            for meaning in reference.meanings:
                words = meaning.item
                if receivers and words.rooms and words.devices is None:
                    there = house.in_rooms(words.rooms) - receivers
                    kinds = house.types_of(receivers)
                    alike = frozenset(d for d in there if house.counts_as(d) in kinds)
                    words = replace(words, devices=alike)
                meanings.append(Scored(words, meaning.p))
            elsewhere = replace(_without_intent(view), focus=view.focus - receivers)
            typed = replace(reference, meanings=tuple(meanings))
            return _pointed(typed, gestures, elsewhere).options
    return [(None, 1.0)]


def _reaching(exceptions: Ids, reference: Reference, view: Viewpoint) -> Resolution | None:
    """In "the lights except the kitchen's", the lights cannot be only this room's."""
    if is_sweeping(reference) or view.listener in view.house.rooms_of(exceptions):
        return None
    wider = resolve(replace(reference, every=True), (), view)
    several = is_plural(reference) or reference.form is Form.OMITTED
    signs = several + _covers(wider.options, exceptions)
    factor = 1 if signs == 2 else DOUBTED
    return replace(wider, options=scaled(wider.options, factor)) if signs else None


def _all_but_the_focus(reference: Reference, view: Viewpoint) -> Resolution:
    """What "else" or "the other" is taken from. Only "all" or "everything" makes its reach sure."""
    house, focus = view.house, view.focus
    unfocused = replace(view, focus=frozenset())
    if reference.form is Form.OMITTED:  # "The rest" are of the kind just spoken of.
        alike = frozenset[str]().union(*map(house.of_type, house.types_of(focus)))
        meanings = (Scored(Description(alike, plural=True), 1.0),)
        reference = replace(reference, form=Form.NAMED, meanings=meanings)
    resolution = resolve(reference, (), unfocused)
    if not _covers(resolution.options, focus) and is_plural(reference):
        resolution = resolve(replace(reference, every=True), (), unfocused)
    factor = 1 if is_sweeping(reference) else DOUBTED
    return replace(resolution, options=scaled(resolution.options, factor))


def is_sweeping(reference: Reference) -> bool:
    return reference.every or any(meaning.item.everything for meaning in reference.meanings)


def _pointed(reference: Reference, gestures: Sequence[Gesture], view: Viewpoint) -> Resolution:
    """Each gesture is matched with the words separately, so they can correct a miss."""
    each = replace(reference, every=False) if len(gestures) > 1 else reference
    pointings = [gesture.selections for gesture in gestures] or [()]
    return _joined([resolve(each, pointing, view) for pointing in pointings])


def _spared(reference: Reference, gestures: Sequence[Gesture], view: Viewpoint) -> Resolution:
    """With no intent and as a plural, an exception spares all that it could mean."""
    if reference.rest:
        return Resolution([(Referent(view.focus or None), 1.0)])
    broad = replace(reference, every=reference.form is Form.NAMED and not gestures)
    resolution = _pointed(broad, gestures, _without_intent(view))
    closed = [
        (who if who.among is None else Referent(who.among), p) for who, p in resolution.options
    ]
    return replace(resolution, options=closed)


def _without_intent(view: Viewpoint) -> Viewpoint:
    return replace(view, act=UserAct(Act.FRAGMENT), offered=())


def _covers(options: Options, exceptions: Ids) -> bool:
    return any(exceptions & (who.devices or frozenset()) for who, _ in options[:1])


def _joined(resolutions: Sequence[Resolution]) -> Resolution:
    """All of them together, likeliest first."""
    options = reduce(_combine, (resolution.options for resolution in resolutions))
    ranked = [(option.item, option.p) for option in pooled(options)]
    return Resolution(ranked, math.prod(resolution.agreement for resolution in resolutions))


def _combine(first: Options, second: Options) -> Options:
    joint = pooled((_union(a, b.item), p * b.p) for b in pooled(second) for a, p in first)
    return [(option.item, option.p) for option in joint[:_BEAM]]


def _union(a: Referent, b: Referent) -> Referent:
    if a.lacking or b.lacking:
        return Referent(lacking=a.lacking or b.lacking)
    if a.devices is not None and b.devices is not None:
        devices = a.devices | b.devices
        return Referent(devices, passed_over=(a.passed_over | b.passed_over) - devices)
    if a.among is not None and b.among is not None:
        return Referent(among=a.among | b.among)
    return Referent()


def without(who: Referent, spared: Referent, house: House) -> Referent:
    if spared.devices is None:  # An exception that is not understood must not be ignored.
        return spared
    if not spared.devices:
        return who
    if who.devices is not None:
        passed_over = house.without(who.passed_over, spared.devices)
        return Referent(house.without(who.devices, spared.devices), passed_over=passed_over)
    return who if who.among is None else Referent(among=house.without(who.among, spared.devices))
