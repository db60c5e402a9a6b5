"""Scores what a referring expression means, after Chai, Prasov, Blaim and Jin (IUI 2005):

    score(object) = sum over status of P(object | status) P(status | form) x compatibility

The statuses are gesture, focus and visible. Here the objects are sets of devices.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from smarthome.fusion.visible import DOUBTED, Options, Viewpoint, described, scaled, spread
from smarthome.messages import Act, Description, Form, Ids, Reference, Referent, Scored, Selection

Pointing: TypeAlias = Sequence[Scored[Selection]]

MISMATCH = 0.03
"""The compatibility of a gesture with words that describe something else."""

# P(gesture, focus, visible | form). A status that holds nothing compatible drops out, so each row
# is steep: the next status takes over only then.
_STATUS = {
    Form.THIS: (0.99, 0.0099, 0.0001),
    Form.HERE: (0.99, 0.0001, 0.0099),
    Form.THERE: (0.99, 0.0099, 0.0001),
    Form.OMITTED: (0.3, 0.695, 0.005),
    Form.NAMED: (0.995, 0.00005, 0.00495),
}
_NEGLIGIBLE = 0.0105
"""A status with a smaller share than this is not searched, since it may hold the whole house."""
_UNCALLED_FOR = 0.3
# Someone who says "this lamp" aims at a lamp, so a tap on the floor has most likely missed.
_FLOOR_FOR_A_THING, _FLOOR_FOR_THIS = 0.15, 0.4


@dataclass(frozen=True)
class Resolution:
    options: Options
    agreement: float = 1.0
    """How well the pen bears the words out, which is evidence for the transcript."""


def is_plural(reference: Reference) -> bool:
    meanings = reference.meanings
    return reference.every or (bool(meanings) and all(meaning.item.plural for meaning in meanings))


def resolve(reference: Reference, pointing: Pointing, view: Viewpoint) -> Resolution:
    """The pen also chooses between the things that the words might name."""
    readings = [
        (meaning.p, _Expression(reference, meaning.item, view).resolve(pointing))
        for whole in reference.meanings
        for meaning in _room_by_room(whole, reference, view)
    ]
    unknown = Resolution([(Referent(lacking=reference.text), 1.0)])
    if pointing:  # "This gizmo": the house knows no such word, but the pen says what is meant.
        bare = _Expression(reference, Description(), view).resolve(pointing)
        unknown = Resolution(scaled(bare.options, DOUBTED), MISMATCH)
    readings.append((max(1 - sum(p for p, _ in readings), 0), unknown))
    total = sum(p * resolution.agreement for p, resolution in readings)
    shares = (
        scaled(resolution.options, p * resolution.agreement / total)
        for p, resolution in readings
        if p
    )
    return Resolution([option for share in shares for option in share], total)


def _room_by_room(
    meaning: Scored[Description], reference: Reference, view: Viewpoint
) -> list[Scored[Description]]:
    """Reads "the office" as the one the user is in, or else any that has what is named."""
    description, house = meaning.item, view.house
    if not (description.one_room and description.rooms) or reference.excluded:
        return [meaning]
    fitting = house.rooms_of(described(house, description, house.in_rooms(description.rooms)))
    rooms = sorted(fitting & {view.listener} or fitting)
    each = (replace(description, rooms=frozenset({room})) for room in rooms)
    return [Scored(one, meaning.p / len(rooms)) for one in each] or [meaning]


@dataclass(frozen=True)
class _Expression:
    """A reference under one of its meanings."""

    reference: Reference
    description: Description
    view: Viewpoint

    def resolve(self, pointing: Pointing) -> Resolution:
        gesture = self._gesture(pointing)
        in_gesture, in_focus, in_view = _STATUS[self.reference.form]
        # Pointing at something also puts it in focus.
        focus = gesture.options or (self._focus() if in_focus > _NEGLIGIBLE * in_view else [])
        total = in_gesture * bool(gesture.options) + in_focus * bool(focus) + in_view
        options = scaled(gesture.options, in_gesture / total) + scaled(focus, in_focus / total)
        if in_view / total > _NEGLIGIBLE:
            options += scaled(self._visible, in_view / total)
        if self.description.everything and not self.reference.excluded:
            options = [option for who, p in options for option in scaled(self._swept(who), p)]
        return Resolution(options, gesture.agreement)

    def _swept(self, who: Referent) -> Options:
        """Where there is nothing but plugs, they are likely meant, and are asked about."""
        swept = self.view.swept(who)
        if swept.passed_over and not swept.devices:
            return [(Referent(swept.passed_over), DOUBTED)]
        return [(swept, 1.0)]

    @property
    def _is_about_a_place(self) -> bool:
        return self.reference.form in (Form.HERE, Form.THERE)

    @property
    def _is_sweeping(self) -> bool:
        """It is "everything" or "all the lights", rather than "all of these"."""
        every = self.reference.every or self.description.everything
        return every and self.reference.form is not Form.THIS

    def _in(self, rooms: Ids) -> Options:
        stated = self.description.rooms
        placed = replace(self.description, rooms=rooms if stated is None else rooms & stated)
        return self.view.visible(placed, self.reference.every) if placed.rooms else []

    @cached_property
    def _visible(self) -> Options:
        view, description, listener = self.view, self.description, self.view.listener
        lacking = [(Referent(lacking=self.reference.text), 1.0)]
        if self.reference.form is Form.HERE and listener:
            return self._in(frozenset({listener})) or lacking
        if self.reference.form is Form.THERE:
            view = replace(view, listener=None)
        if view.act.intent is None:  # An answer picks among what was offered.
            fits = [
                choice
                for choice in view.offered
                if described(view.house, description, choice) == choice
            ]
            if fits and self.reference.every:
                return [(Referent(frozenset().union(*fits)), 1.0)]
            fits = [choice for choice in fits if choice <= description.named] or fits
            if len(fits) == 1:
                return [(Referent(fits[0]), 1.0)]
        return view.visible(description, self.reference.every) or lacking

    def _focus(self) -> Options:
        if self.view.focus and self._is_about_a_place:
            return self._in(self.view.house.rooms_of(self.view.focus))
        return self._among(self.view.focus)

    def _among(self, devices: Ids) -> Options:
        view, description = self.view, self.description
        compatible = view.suited(described(view.house, description, devices))
        if not compatible:
            return []
        if description.plural or self.reference.every or description.devices is None:
            return [(Referent(compatible), 1.0)]
        return spread(compatible, view.house)

    def _gesture(self, pointing: Pointing) -> Resolution:
        weighted = []
        for selection in pointing:
            if compatible := self._selected(selection.item):
                floor = self._floor_weight if selection.item.room else 1
                weighted.append((selection.p * floor, compatible))
            else:
                weighted.append((selection.p * MISMATCH, self._in_conflict(selection.item)))
        total = sum(weight for weight, _ in weighted)
        # Words may overrule the pen's ranking, but not its doubt that it selected anything at all.
        selected = sum(selection.p for selection in pointing)
        shares = (scaled(options, selected * weight / total) for weight, options in weighted)
        options = [option for share in shares for option in share]
        return Resolution(options, total * self._calls_for_a_gesture if pointing else 1)

    @property
    def _calls_for_a_gesture(self) -> float:
        """With "this" a gesture is expected, and on a name it is no coincidence."""
        vague = not (self.description.named or self.description.rooms)
        return _UNCALLED_FOR if vague and self.reference.form is Form.NAMED else 1

    @property
    def _floor_weight(self) -> float:
        if self.reference.form is not Form.THIS or is_plural(self.reference):
            return 1
        return _FLOOR_FOR_THIS if self.description.devices is None else _FLOOR_FOR_A_THING

    def _selected(self, selection: Selection) -> Options:
        view, description, devices = self.view, self.description, selection.devices
        if selection.room:
            return self._in(frozenset({selection.room}))
        if self._is_about_a_place and len(devices) == 1:
            return self._at_or_around(devices)
        if self._is_sweeping and view.is_about_whole_rooms and description.devices is None:
            devices = view.swept(Referent(devices)).devices or frozenset()
        compatible = self._among(devices)
        # Touching one of "the kitchen lights" does not narrow them to it.
        spelt_out = self.reference.form is Form.NAMED and description.rooms is not None
        if compatible and spelt_out and description.plural:
            return self._visible
        if compatible and self._is_sweeping and len(selection.devices) == 1:
            return scaled(self._visible, DOUBTED)
        return compatible

    def _at_or_around(self, device: Ids) -> Options:
        """The lights "here" are the room's, but a bare "here" may be the device that is touched."""
        around = self._in(self.view.house.rooms_of(device))
        bare = self.description.devices is None and not self.reference.every
        touched = self._among(device) if bare and self.view.act.act is Act.COMMAND else []
        if touched and around and around[0][0].devices:
            return scaled(touched + around, 0.5)
        return touched or around

    def _in_conflict(self, selection: Selection) -> Options:
        """Pen and words disagree. Neither is sure enough to act on, so the policy will ask."""
        named = self.reference.form is Form.NAMED
        if not selection.devices:
            return scaled(self._visible, DOUBTED) if named else [(Referent(), 1.0)]
        pointed = [(Referent(selection.devices), 1.0)]
        if self.description.devices is None and self.description.rooms is None:
            return scaled(pointed, DOUBTED if self._is_sweeping else 1)
        if named and not self.view.suited(selection.devices):
            return scaled(self._visible, DOUBTED)
        return scaled(pointed + self._visible, 0.5)
