"""What gestures say with no words: a mark is a command or a question, and any may be an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from smarthome.fusion.salience import Pointing
from smarthome.fusion.visible import Options, Viewpoint, scaled
from smarthome.house.actions import suited_devices
from smarthome.house.model import House
from smarthome.messages import (
    Act,
    Context,
    Description,
    Gesture,
    Ids,
    Referent,
    Scored,
    Selection,
    SystemAct,
    UserAct,
    pooled,
)

_ANSWERS = {"tick": Act.AFFIRM, "cross": Act.NEGATE}
_ON_THE_FLOOR = 0.6
"""That a mark on a floor is for the whole room, and is no miss: too low to act on unasked."""
_WORTH_A_REPLY = 0.5
_MIN_ACT = 0.01
_BEAM = 6


def together(gestures: Sequence[Gesture]) -> Pointing:
    """What several gestures select between them. A floor adds nothing to a set of devices."""
    joint = gestures[0].selections if gestures else ()
    for gesture in gestures[1:]:
        joint = pooled(
            (Selection(devices) if devices else b.item, a.p * b.p)
            for a in joint
            for b in gesture.selections
            for devices in [a.item.devices | b.item.devices]
        )[:_BEAM]
    return joint


def marked_clauses(
    house: House, gestures: Sequence[Gesture], context: Context
) -> Iterator[tuple[Scored[UserAct], ...]]:
    """A clause for each mark that means something."""
    looped: Pointing = ()
    for gesture in gestures:
        if gesture.kinds[0].item == "loop":
            looped = gesture.selections
        acts = pooled(_Mark(house, _within(looped, gesture, house), context).acts(), _MIN_ACT)
        if sum(act.p for act in acts) >= _WORTH_A_REPLY:
            yield acts
            context = replace(context, question=None, asks=None)  # It is answered only once.


def choice(house: House, gestures: Sequence[Gesture]) -> tuple[Scored[UserAct], ...]:
    """Taps and loops, as the answer to "which one?"."""
    acts = []
    for selection in together(gestures):
        room = selection.item.room
        who = Referent(among=house.in_rooms([room])) if room else Referent(selection.item.devices)
        acts.append(Scored(UserAct(Act.FRAGMENT, referent=who), selection.p))
    return tuple(acts)


def _within(looped: Pointing, mark: Gesture, house: House) -> Gesture:
    """A mark on a group that was just looped, or on the floor beside it, is for all of it."""
    if not (looped and mark.selections):
        return mark
    group, aim = looped[0].item.devices, mark.selections[0].item
    if not (aim.devices & group or aim.room in house.rooms_of(group)):
        return mark
    share = sum(selection.p for selection in mark.selections)
    return replace(
        mark, selections=tuple(Scored(selection.item, selection.p * share) for selection in looped)
    )


@dataclass(frozen=True)
class _Mark:
    house: House
    gesture: Gesture
    context: Context

    def acts(self) -> Iterator[tuple[UserAct, float]]:
        # The selections share out the probability that it is any gesture at all.
        meant = sum(kind.p for kind in self.gesture.kinds if kind.item != "doodle")
        for kind in self.gesture.kinds:
            if kind.item in self.house.catalog.marks:
                aims = [
                    Scored(selection.item, selection.p / meant)
                    for selection in self.gesture.selections
                ]
                yield from ((act, kind.p * p) for act, p in self._as(kind.item, aims))

    def _as(self, kind: str, aims: Pointing) -> Iterator[tuple[UserAct, float]]:
        offered = frozenset().union(*self.context.options)
        if self.context.question is SystemAct.CONFIRM and kind in _ANSWERS:
            # A tick on a lamp is for the lamp: it must not consent to opening a door.
            aims = [aim for aim in aims if aim.item.devices and not aim.item.devices & offered]
            yield UserAct(_ANSWERS[kind]), 1 - sum(aim.p for aim in aims)
        for aim in aims:
            if kind == "tick" and self._is_an_option(aim.item.devices):
                yield UserAct(Act.FRAGMENT, referent=Referent(aim.item.devices)), aim.p
            else:
                yield from ((act, aim.p * p) for act, p in self._on(kind, aim.item))

    def _is_an_option(self, devices: Ids) -> bool:
        choosing = self.context.question is SystemAct.SELECT and self.context.asks == "target"
        return choosing and any(devices & option for option in self.context.options)

    def _on(self, kind: str, selection: Selection) -> list[tuple[UserAct, float]]:
        catalog = self.house.catalog
        acts = [
            UserAct(Act.QUESTION if intent in catalog.questions else Act.COMMAND, intent)
            for intent in catalog.marks[kind]
        ]
        act = next((a for a in acts if suited_devices(self.house, a, selection.devices)), acts[0])
        return [(replace(act, referent=who), p) for who, p in self._whom(act, selection)]

    def _whom(self, act: UserAct, selection: Selection) -> Options:
        view = Viewpoint(self.house, act)
        if selection.room is None:
            return [(Referent(view.suited(selection.devices) or selection.devices), 1.0)]
        room = view.visible(Description(rooms=frozenset({selection.room})), every=False)
        return room if act.act is Act.QUESTION else scaled(room, _ON_THE_FLOOR)
