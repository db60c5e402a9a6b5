"""Turns one clause, with the gestures that its words took, into user acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from smarthome.fusion.referents import Bound, is_target, models, referents
from smarthome.fusion.salience import MISMATCH
from smarthome.fusion.visible import Viewpoint
from smarthome.house.model import House
from smarthome.messages import (
    GUIDE_INTENTS,
    OTHER_INTENTS,
    Act,
    Context,
    Description,
    Doubt,
    DoubtKind,
    Form,
    Frame,
    Move,
    Reference,
    Scored,
    UserAct,
)

_REFERRING = (
    Act.COMMAND, Act.QUESTION, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.REJECT, Act.PROHIBIT,
    Act.UNDO,
)  # fmt: skip
_OMITTED = Reference("", Form.OMITTED, (Scored(Description(), 1.0),))


def references_of(frame: Frame) -> tuple[Reference, ...]:
    """In the order of the sentence. A target that goes unsaid comes first."""
    acts = [move.item.act for move in frame.moves]
    if not any(act in _REFERRING for act in acts):
        return ()
    if acts[0] is Act.UNDO:  # "Undo that" points at nothing on the plan.
        return tuple(reference for reference in frame.references if reference.form is Form.NAMED)
    spoken = tuple(sorted(frame.references, key=lambda reference: reference.position))
    if acts[0] is not Act.COMMAND:
        spoken = tuple(reference for reference in spoken if not reference.rest)
    # In "anywhere but the loft" and "just leave this one", the exception is what it is all about.
    if acts[0] is Act.REJECT or (acts[0] is Act.PROHIBIT and not any(map(is_target, spoken))):
        return tuple(replace(reference, excluded=False) for reference in spoken)
    if acts[0] is Act.PROHIBIT or any(map(is_target, spoken)):
        return spoken
    return (_OMITTED, *spoken)


def acts_of(
    house: House, frame: Frame, bound: Sequence[Bound], context: Context
) -> tuple[list[tuple[UserAct, float]], float]:
    """The acts with their probabilities, and how much of that the pen contradicts."""
    weights, disagreement = [], 0.0
    has_target = any(is_target(reference) for reference, _ in bound)
    drawn = any(gestures for _, gestures in bound)
    vague = not drawn and all(_is_bare(reference) for reference, _ in bound)
    room = _room_in_view(house, context)
    for act, p in _bare_acts(frame):
        if not (has_target and _refers(act, frame)):
            weights.append((act, p))
            disagreement += p * (1 - MISMATCH) * drawn
            continue
        # A bare "nineteen" is about the question, not about the focus.
        focus = context.focus if act.intent or frame.references else frozenset()
        view = Viewpoint(house, act, room, focus, context.options)
        resolution = referents(bound, view)
        weights += [
            (
                replace(act, referent=who, model=model, vague=vague and act.act is Act.COMMAND),
                p * share * q,
            )
            for who, share in resolution.options
            for model, q in models(bound, who, view)
        ]
        disagreement += p * (1 - resolution.agreement)
    return weights, disagreement


def _is_bare(reference: Reference) -> bool:
    """Such as "it" or "that", with no noun, no place and no "all"."""
    bare = reference.form in (Form.OMITTED, Form.THIS) and not reference.every
    return bare and [meaning.item for meaning in reference.meanings] == [Description()]


def _refers(act: UserAct, frame: Frame) -> bool:
    if act.act is Act.REJECT:  # "The other one" rules out nothing by name.
        return any(not reference.rest for reference in frame.references)
    if act.act is Act.UNDO:
        return any(reference.form is Form.NAMED for reference in frame.references)
    return act.act in _REFERRING and act.intent not in GUIDE_INTENTS


def _room_in_view(house: House, context: Context) -> str | None:
    """Asked "brighten the study's lights?", someone who says "the lights" means the study's."""
    offered = frozenset().union(*context.options)
    rooms = house.rooms_of(offered)
    return min(rooms) if len(rooms) == 1 and house.standing_for_rooms(offered) else context.listener


def _doubt_about(move: Move, frame: Frame) -> Doubt | None:
    """A frame's doubt is about its likeliest move, and a rival may be the unknown operation."""
    if move.intent in OTHER_INTENTS and not (frame.doubt and frame.doubt.declines):
        return Doubt(DoubtKind.OPERATION)
    return frame.doubt


def _bare_acts(frame: Frame) -> Iterator[tuple[UserAct, float]]:
    for move in frame.moves:
        act = UserAct(move.item.act, move.item.intent)
        if act.act not in _REFERRING:
            yield act, move.p
            continue
        act = replace(act, when=frame.when, clock_times=frame.clock_times, ordinal=frame.ordinal)
        act = replace(act, doubt=_doubt_about(move.item, frame))
        for value in frame.values:
            yield replace(act, value=value.item, relative=frame.relative), move.p * value.p
        if not frame.values:
            yield act, move.p
