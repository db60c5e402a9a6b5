"""What one clause of a sentence means for the others."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from smarthome.language.lexicon import LogicWords
from smarthome.language.phrases import found
from smarthome.messages import Act, Doubt, DoubtKind, Frame, Role
from smarthome.timing import NOW, Timing

_UNDERSTOOD = 0.5
_BESIDE_A_COMMAND = (
    Act.COMMAND, Act.QUESTION, Act.PROHIBIT, Act.THANKS, Act.ALSO, Act.UNDO, Act.MANAGE, Act.DEFINE,
)  # fmt: skip
_TIMED = (Act.COMMAND, Act.ALSO, Act.FRAGMENT)
_IN_A_REMARK = {Role.POINTER, Role.ADDRESS, Role.ASIDE}
_ANSWERS = (Act.AFFIRM, Act.NEGATE, Act.CANCEL)


def as_one_sentence(
    frames: Sequence[Frame], wordings: Sequence[str], logic: LogicWords
) -> tuple[Frame, ...]:
    """No command runs unasked beside a clause that is not understood, which may be its condition.

    `wordings` has the words of each clause.
    """
    clauses = _without_reasons([*zip(frames, wordings, strict=True)], logic)
    frames = [frame for frame, _ in clauses]
    follows = [words.startswith(logic.then) for _, words in clauses]
    frames = _as_a_routine(frames) or _sharing_times(frames, follows)
    unclear = [frame for index, frame in enumerate(frames) if _is_unclear(frame, first=not index)]

    def with_the_others(frame: Frame) -> Frame:
        # In "don't switch the lamp off, just dim it", the only name is in the other clause.
        borrows = not frame.references and any(f.act is Act.PROHIBIT for f in frames)
        doubted = borrows or any(other is not frame for other in unclear)
        doubt = Doubt(DoubtKind.OTHER_CLAUSE) if doubted else None
        return _each(frame, lambda f: replace(f, doubt=f.doubt or doubt))

    return tuple(with_the_others(f) if f.act is Act.COMMAND else f for f in frames)


def _without_reasons(
    clauses: list[tuple[Frame, str]], logic: LogicWords
) -> list[tuple[Frame, str]]:
    """Alone, "it's too bright" dims the room. Before "switch the lamp off", it only says why."""

    def is_a_remark(frame: Frame, words: str) -> bool:
        told = {concept.role for concept in frame.concepts} - _IN_A_REMARK
        return frame.act is Act.COMMAND and not told and bool(found(logic.remarking, words))

    others = [clause for clause in clauses if not is_a_remark(*clause)]
    return others if any(frame.act is Act.COMMAND for frame, _ in others) else clauses


def _is_unclear(frame: Frame, first: bool) -> bool:
    act = frame.act
    if act in _ANSWERS:
        return not first
    likely = sum(m.p for f in (frame, *frame.rivals) for m in f.moves if m.item.act is act)
    only_spares = bool(frame.references) and all(
        r.excluded and not r.rest for r in frame.references
    )
    aimless = not first and (
        only_spares if act is Act.COMMAND else act is Act.PROHIBIT and not frame.references
    )
    doubted = frame.doubt is not None and frame.doubt.kind is not DoubtKind.OPERATION
    return act not in _BESIDE_A_COMMAND or likely < _UNDERSTOOD or aimless or doubted


def _as_a_routine(frames: Sequence[Frame]) -> list[Frame]:
    """After "when I say bedtime", nothing in the sentence is for now."""
    heads = [f for f in frames if any(move.item.intent == "routine" for move in f.moves[:1])]
    steps = [frame for frame in frames if frame not in heads]
    if not (heads and steps):
        return []
    head = heads[0]
    if not head.label or len(heads) > 1 or any(step.act not in _TIMED for step in steps):
        return [replace(head, doubt=head.doubt or Doubt(DoubtKind.LIMIT, head.label or ""))]

    def taught(step: Frame) -> Frame:
        timing = Timing(cue=head.label, unread=step.when or "")
        return replace(
            step, when=step.when or head.label, timing=timing, doubt=head.doubt or step.doubt
        )

    return [_each(step, taught) for step in steps]


def _sharing_times(frames: Sequence[Frame], follows: Sequence[bool]) -> list[Frame]:
    """In "at nine, dim the lamp and shut the blinds" the blinds are for later, too."""
    timed = [i for i, f in enumerate(frames) if f.act in _TIMED and f.timing not in (None, NOW)]
    shared = list(frames)
    for index, frame in enumerate(frames):
        if not timed or frame.timing or frame.act not in _TIMED:
            continue
        if earlier := [other for other in timed if other < index]:
            giver = frames[earlier[-1]]
            if giver.timing and giver.timing.end and not giver.timing.waits:
                continue  # "Run the fan for ten minutes and shut the blinds."
            sure = _time_leads(giver) or follows[index] or not frame.references
        else:
            giver = frames[timed[0]]
            if follows[timed[0]] or _time_leads(giver) or _acts_again(giver, frame):
                continue
            sure = False
        shared[index] = _for_the_time_of(giver, frame, sure)
    return shared


def _for_the_time_of(giver: Frame, frame: Frame, sure: bool) -> Frame:
    is_a_cue = giver.timing is not None and giver.timing.cue is not None
    scope = None if sure or is_a_cue else Doubt(DoubtKind.SCOPE, giver.when or "")
    doubt = giver.doubt if is_a_cue else scope
    return _each(
        frame, lambda f: replace(f, when=giver.when, timing=giver.timing, doubt=f.doubt or doubt)
    )


def _time_leads(frame: Frame) -> bool:
    """Its time comes before the rest of what it says."""
    told = [concept for concept in frame.concepts if concept.role not in (Role.ADDRESS, Role.ASIDE)]
    return len(told) > 1 and told[0].role is Role.TIME


def _acts_again(later: Frame, earlier: Frame) -> bool:
    """As in "turn on the heater and turn it off in an hour", where it cannot all be for then."""
    same_thing = not later.references or later.references == earlier.references
    return same_thing and later.moves[0].item != earlier.moves[0].item and not later.values


def _each(frame: Frame, change: Callable[[Frame], Frame]) -> Frame:
    return replace(change(frame), rivals=tuple(map(change, frame.rivals)))
