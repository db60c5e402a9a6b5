"""The fusion stage: N-best frames and gestures in, a joint N-best list of user acts out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from smarthome.fusion.acts import acts_of, references_of
from smarthome.fusion.binding import Binding, bind
from smarthome.fusion.marks import choice, marked_clauses, together
from smarthome.fusion.referents import Bound
from smarthome.fusion.salience import MISMATCH
from smarthome.fusion.visible import DOUBTED
from smarthome.house.model import House
from smarthome.messages import (
    Act,
    Context,
    Form,
    Frame,
    Gesture,
    Ids,
    Parse,
    Reading,
    Reference,
    Role,
    Scored,
    UserAct,
    pooled,
)

_MIN_SELECTING = 0.3
_STALE_SECONDS = 5.0
_CLEAR_POINTING = 0.85
_MIN_FOCUS = 0.1
_MIN_ACT = 0.01
_BEAM = 8


def fuse(
    house: House, parses: Sequence[Parse], gestures: Sequence[Gesture], context: Context
) -> tuple[Reading, ...]:
    """Every transcript is fused on its own, so that the pen can rescue one that came second."""
    stale, fresh = _by_age(gestures)
    if stale:
        context = replace(context, focus=pointed_at(house, stale[-1:]))
    selecting = _selecting(fresh)
    drawing = _Drawing(house, selecting, doodled=len(selecting) < len(fresh))
    fused = [drawing.joined_with(parse, context) for parse in parses]
    weights = [reading.p * agreement for reading, agreement in fused]
    scale = sum(reading.p for reading, _ in fused) / (sum(weights) or 1)
    readings = (replace(r, p=w * scale) for (r, _), w in zip(fused, weights, strict=True))
    return tuple(sorted(readings, key=lambda reading: -reading.p))


def fuse_pen(house: House, gestures: Sequence[Gesture], context: Context) -> tuple[Reading, ...]:
    """What gestures with no words say to the dialog. With no readings, they wait for words."""
    clauses = tuple(marked_clauses(house, gestures, context))
    if not clauses and context.asks == "target" and (acts := choice(house, _selecting(gestures))):
        clauses = (acts,)
    return (Reading(1.0, clauses),) if clauses else ()


def pointed_at(house: House, gestures: Sequence[Gesture]) -> Ids:
    """What gestures with no words put in focus: nothing, unless they are clear."""
    for selection in together(_selecting(gestures))[:1]:
        if selection.p >= _CLEAR_POINTING:
            room = house.in_rooms(filter(None, [selection.item.room]))
            return selection.item.devices or house.standing_for_rooms(room)
    return frozenset()


def _selecting(gestures: Sequence[Gesture]) -> list[Gesture]:
    return [g for g in gestures if sum(s.p for s in g.selections) >= _MIN_SELECTING]


def _by_age(gestures: Sequence[Gesture]) -> tuple[Sequence[Gesture], Sequence[Gesture]]:
    """The gestures made long before the words (which begin at second 0), and the others."""
    cut, following = len(gestures), 0.0
    while cut and gestures[cut - 1].end >= following - _STALE_SECONDS:
        cut -= 1
        following = min(following, gestures[cut].start)
    return gestures[:cut], gestures[cut:]


@dataclass(frozen=True)
class _Drawing:
    """The gestures of a turn, to be joined with each transcript."""

    house: House
    gestures: Sequence[Gesture]
    doodled: bool

    def joined_with(self, parse: Parse, context: Context) -> tuple[Reading, float]:
        """The reading, and how well the pen bears its transcript out."""
        references = [references_of(frame) for frame in parse.frames]
        clauses, focus_p = [], 1.0
        agreement = MISMATCH if self.gestures and not any(references) else 1.0
        for index, frame in enumerate(parse.frames):
            around = [*chain(*references[:index])], [*chain(*references[index + 1 :])]
            acts, fit = self._clause(frame, around, context, focus_p, _is_hinted(frame, parse))
            clauses.append(acts)
            agreement *= fit
            for said in acts[:1]:  # "I'm in the study, lights on."
                if said.item.intent == "presence" and said.item.value:
                    room = str(said.item.value.content)
                    context = replace(context, listener=room if room in self.house.rooms else None)
            # In "turn on the lamp and dim it", "it" is no surer than the lamp is.
            commands = ((a.item.referent, a.p) for a in acts if a.item.act is Act.COMMAND)
            for best in pooled(commands, _MIN_FOCUS)[:1]:
                context = replace(context, focus=best.item.devices or frozenset())
                focus_p = best.p if best.item.devices else _MIN_FOCUS
        return Reading(parse.transcript.p, tuple(clauses), parse.transcript.text), agreement

    def _clause(
        self,
        frame: Frame,
        around: tuple[list[Reference], list[Reference]],
        context: Context,
        focus_p: float,
        hinted: bool,
    ) -> tuple[tuple[Scored[UserAct], ...], float]:
        """`around` holds the references of the clauses before this one, and of those after."""
        before, after = around
        weights, fit = [], 1.0
        for variant in (frame, *frame.rivals):
            in_clause = references_of(variant)
            for binding in bind(self.house, [*before, *in_clause, *after], self.gestures):
                bound = list(zip(in_clause, binding.item.taken[len(before) :], strict=False))
                seen = replace(context, focus=context.focus - _spoken_for(bound, binding.item))
                acts, disagreement = acts_of(self.house, variant, bound, seen, hinted)
                leans = any(ref.form is not Form.NAMED and not drawn for ref, drawn in bound)
                # A stroke that no word accounts for may be the one that was meant.
                stray = (leans and self.doodled) or (bound and binding.item.stray)
                doubt = (DOUBTED if stray else 1) * (focus_p if leans else 1)
                weights += [(act, p * binding.p * doubt) for act, p in acts]
                fit -= binding.p * disagreement
        return pooled(weights, _MIN_ACT)[:_BEAM], max(fit, 0)


def _is_hinted(frame: Frame, parse: Parse) -> bool:
    """Something is taken back or remarked, or another clause is no request or names a room."""
    others = [other for other in parse.frames if other is not frame]
    rooms = (m.item.rooms for other in others for r in other.references for m in r.meanings)
    return (
        frame.wordy
        or any(concept.role in (Role.RETRACTED, Role.ASIDE) for concept in frame.concepts)
        or any(other.act not in (Act.COMMAND, Act.ALSO) for other in others)
        or any(rooms)
    )


def _spoken_for(bound: Sequence[Bound], binding: Binding) -> Ids:
    """In "this on and that off" with one tap, "that" is not the device that was tapped."""
    if all(drawn for reference, drawn in bound if reference.form is Form.THIS):
        return frozenset()
    return frozenset().union(*(g.selections[0].item.devices for g in chain(*binding.taken)))
