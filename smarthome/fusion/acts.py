"""Turns one clause, with the gestures that its words took, into user acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from smarthome.fusion.other_rooms import heeding_other_rooms
from smarthome.fusion.referents import Bound, is_target, models
from smarthome.fusion.salience import MISMATCH, is_plural
from smarthome.fusion.visible import Viewpoint
from smarthome.house.actions import having
from smarthome.house.model import House
from smarthome.messages import (
    ERRAND_INTENTS,
    GUIDE_INTENTS,
    OTHER_INTENTS,
    SCENE_INTENT,
    Act,
    Context,
    Description,
    Doubt,
    DoubtKind,
    Form,
    Frame,
    Ids,
    Move,
    Reference,
    Role,
    Scored,
    UserAct,
    ValueKind,
)
from smarthome.timing import NOW

_REFERRING = (
    Act.COMMAND, Act.QUESTION, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.REJECT, Act.PROHIBIT,
    Act.UNDO, Act.MANAGE, Act.DEFINE,
)  # fmt: skip
_OMITTED = Reference("", Form.OMITTED, (Scored(Description(), 1.0),))


def references_of(frame: Frame) -> tuple[Reference, ...]:
    """In the order of the sentence. A target that goes unsaid comes first."""
    acts = [move.item.act for move in frame.moves]
    if not any(act in _REFERRING for act in acts):
        return ()
    if acts[0] is Act.UNDO:  # "Undo that" points at nothing on the plan.
        return tuple(reference for reference in frame.references if reference.form is Form.NAMED)
    if _needs_no_device(frame.moves[0].item, frame):
        return _all_that_fit(frame)
    spoken = tuple(sorted(frame.references, key=lambda reference: reference.position))
    if acts[0] is not Act.COMMAND:
        spoken = tuple(reference for reference in spoken if not reference.rest)
    # In "anywhere but the loft" and "just leave this one", the exception is what it is all about.
    if acts[0] is Act.REJECT or (acts[0] is Act.PROHIBIT and not any(map(is_target, spoken))):
        return tuple(replace(reference, excluded=False) for reference in spoken)
    if acts[0] is Act.PROHIBIT or any(map(is_target, spoken)):
        return spoken
    return (_OMITTED, *spoken)


def _needs_no_device(move: Move, frame: Frame) -> bool:
    if move.intent == SCENE_INTENT:
        return move.act is Act.DEFINE or not frame.references
    return move.intent in (*ERRAND_INTENTS, "ask_which") and move.intent != "name"


def _all_that_fit(frame: Frame) -> tuple[Reference, ...]:
    """Of an errand. "The fan's schedule" is that of whichever fan has one."""
    told = [
        reference
        for reference in frame.references
        if reference.form is not Form.OMITTED
        and not _is_bare(reference)
        and not any(meaning.item.everything for meaning in reference.meanings)
    ]
    saves = frame.moves[0].item.act is Act.DEFINE
    return tuple(r if saves or r.form is not Form.NAMED else replace(r, every=True) for r in told)


def acts_of(
    house: House, frame: Frame, bound: Sequence[Bound], context: Context, hinted: bool = False
) -> tuple[list[tuple[UserAct, float]], float]:
    """The acts with their probabilities, and how much of that the pen contradicts."""
    weights, disagreement = [], 0.0
    pointed_room, bound = _room_pointed_at(house, frame, bound)
    has_target = any(is_target(reference) for reference, _ in bound)
    drawn = any(gestures for _, gestures in bound)
    vague = not drawn and all(_is_bare(reference) for reference, _ in bound)
    room = _room_in_view(house, context)
    nouns = [m.item for r, _ in bound if is_target(r) for m in r.meanings if m.item.devices]
    has_noun = any(not (noun.implied or noun.everything) for noun in nouns)
    plural = any(is_plural(reference) for reference, _ in bound if is_target(reference))
    for act, p in _bare_acts(frame):
        if act.value and (act.value.kind, act.value.content) == (ValueKind.ROOM, ""):
            act = replace(
                act, value=replace(act.value, content=pointed_room or context.listener or "")
            )
        if not (has_target and _refers(act, frame)):
            weights.append((act, p))
            disagreement += p * (1 - MISMATCH) * drawn
            continue
        # A bare "nineteen" is about the question, not about the focus.
        focus = context.focus if act.intent or frame.references else frozenset()
        if any(reference.rest for reference in frame.references):
            focus |= context.besides
        focus = _in_focus_for(house, act, focus)
        act = replace(act, option=next((noun.option for noun in nouns), None))
        act = replace(act, named=has_noun or drawn or (vague and bool(focus)))
        if act.act is Act.COMMAND:
            act = replace(act, plural=plural, hinted=hinted)
        view = _unless_unsettled(
            Viewpoint(house, act, room, focus, context.options), frame, context, vague
        )
        act = view.act
        resolution = heeding_other_rooms(frame, bound, view)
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


def _unless_unsettled(view: Viewpoint, frame: Frame, context: Context, vague: bool) -> Viewpoint:
    """After "which lamp?", "it" is not this room's. Nor is "the first one" what is in focus."""
    if view.act.act is not Act.COMMAND or not vague:
        return view
    if context.asks == "target" and not view.focus:
        return replace(view, listener=None)
    ordinals = [concept.text for concept in frame.concepts if concept.role is Role.ORDINAL]
    if not ordinals or view.act.value or context.options:
        return view
    doubt = view.act.doubt or Doubt(DoubtKind.LEFT_OVER, ordinals[0])
    return replace(view, act=replace(view.act, doubt=doubt), focus=frozenset())


def _room_pointed_at(
    house: House, frame: Frame, bound: Sequence[Bound]
) -> tuple[str | None, Sequence[Bound]]:
    """In "vacuum here" the pen picks the room, and so is no longer about the vacuum."""
    gestures = [gesture for _, drawn in bound for gesture in drawn]
    here = any((v.item.kind, v.item.content) == (ValueKind.ROOM, "") for v in frame.values)
    if not (here and len(gestures) == 1):
        return None, bound
    aim = gestures[0].selections[0].item
    room = aim.room or min(house.rooms_of(aim.devices))
    return room, [(reference, ()) for reference, _ in bound]


def _in_focus_for(house: House, act: UserAct, focus: Ids) -> Ids:
    """After "turn up the boiler", "how warm is it?" is about the room, not the set point."""
    question = house.catalog.questions.get(act.intent or "")
    if question and any(house.catalog.attributes[name].of_the_room for name in question.about):
        return having(house, frozenset(house.devices), question.about) & focus
    return focus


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


def _says_all(frame: Frame) -> bool:
    """Only errands need to know, since a referent says it for the rest."""
    everything = any(m.item.everything for r in frame.references for m in r.meanings)
    said = everything or any(concept.role is Role.ALL for concept in frame.concepts)
    return said and frame.moves[0].item.intent in ERRAND_INTENTS


def _bare_acts(frame: Frame) -> Iterator[tuple[UserAct, float]]:
    for move in frame.moves:
        act = UserAct(move.item.act, move.item.intent)
        if act.act not in _REFERRING:
            hurries = act.act is Act.AFFIRM and frame.timing == NOW
            yield replace(act, timing=NOW) if hurries else act, move.p
            continue
        act = replace(act, when=frame.when, clock_times=frame.clock_times, ordinal=frame.ordinal)
        act = replace(act, timing=frame.timing, label=frame.label, asking=frame.asking)
        act = replace(act, every=_says_all(frame))
        act = replace(act, doubt=_doubt_about(move.item, frame))
        for value in frame.values:
            yield replace(act, value=value.item, relative=frame.relative), move.p * value.p
        if not frame.values:
            yield act, move.p
