"""What one clause of a sentence means for the others."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from smarthome.messages import GUIDE_INTENTS, Act, Doubt, DoubtKind, Frame

_UNDERSTOOD = 0.5
_BESIDE_A_COMMAND = (Act.COMMAND, Act.QUESTION, Act.PROHIBIT, Act.THANKS, Act.ALSO, Act.UNDO)
_ANSWERS = (Act.AFFIRM, Act.NEGATE, Act.CANCEL)


def as_one_sentence(frames: Sequence[Frame]) -> tuple[Frame, ...]:
    """In "at nine, dim the lamp and shut the blinds" the blinds are for later, too.

    And no command runs unasked beside a clause that is not understood, which may be its condition.
    """
    timed = (frame.when for frame in frames if not _is_about_the_guide(frame))
    when = next(filter(None, timed), None)
    unclear = [frame for index, frame in enumerate(frames) if _is_unclear(frame, first=not index)]

    def with_the_others(frame: Frame) -> Frame:
        # In "don't switch the lamp off, just dim it", the only name is in the other clause.
        borrows = not frame.references and any(_act(f) is Act.PROHIBIT for f in frames)
        doubted = borrows or any(other is not frame for other in unclear)
        doubt = Doubt(DoubtKind.OTHER_CLAUSE) if doubted else None
        return _each(frame, lambda f: replace(f, when=f.when or when, doubt=f.doubt or doubt))

    return tuple(with_the_others(f) if _act(f) is Act.COMMAND else f for f in frames)


def _is_unclear(frame: Frame, first: bool) -> bool:
    act = _act(frame)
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


def _is_about_the_guide(frame: Frame) -> bool:
    return any(move.item.intent in GUIDE_INTENTS for move in frame.moves[:1])


def _act(frame: Frame) -> Act | None:
    return frame.moves[0].item.act if frame.moves else None


def _each(frame: Frame, change: Callable[[Frame], Frame]) -> Frame:
    return replace(change(frame), rivals=tuple(map(change, frame.rivals)))
