"""Scores what a referring expression means, after Chai, Prasov, Blaim and Jin (IUI 2005):

    score(object) = sum over status of P(object | status) P(status | form) x compatibility

The statuses are gesture, focus and visible. Here the objects are sets of devices.
"""

from dataclasses import dataclass, replace

from smarthome.fusion.binding import Pointing
from smarthome.fusion.visible import Options, Scene, spread
from smarthome.messages import Context, Description, Form, Ids, Reference, Referent, Selection

# P(gesture, focus, visible | form). A status that holds nothing compatible drops out, so each row
# is steep: the next status takes over only then.
_STATUS = {
    Form.THIS: (0.99, 0.0099, 0.0001),
    Form.HERE: (0.99, 0.0001, 0.0099),
    Form.THERE: (0.99, 0.0099, 0.0001),
    Form.OMITTED: (0.3, 0.695, 0.005),
    Form.NAMED: (0.99, 0.0001, 0.0099),
}
_MISMATCH = 0.03
"""The compatibility of a gesture with words that describe something else."""


@dataclass(frozen=True)
class Resolution:
    options: Options
    agreement: float = 1.0
    """How well the pen bears the words out, which is evidence for the transcript."""


def resolve(reference: Reference, pointing: Pointing, scene: Scene, context: Context) -> Resolution:
    options: Options = []
    agreement = 0.0
    for meaning in reference.meanings:
        resolution = _Expression(reference, meaning.item, scene).resolve(pointing, context)
        options += [(referent, meaning.p * p) for referent, p in resolution.options]
        agreement += meaning.p * resolution.agreement
    lacking = 1 - sum(meaning.p for meaning in reference.meanings)
    options.append((Referent(lacking=reference.text), lacking))
    return Resolution(options, agreement + lacking * (_MISMATCH if pointing else 1))


@dataclass(frozen=True)
class _Expression:
    """A reference under one of its meanings."""

    reference: Reference
    description: Description
    scene: Scene

    def resolve(self, pointing: Pointing, context: Context) -> Resolution:
        visible = self._visible(context.options)
        gesture = self._gesture(pointing, visible)
        # Pointing at something also puts it in focus.
        focus = gesture.options or self._focus(context.focus)
        statuses = [
            (options, weight)
            for options, weight in zip(
                (gesture.options, focus, visible), _STATUS[self.reference.form], strict=True
            )
            if options
        ]
        total = sum(weight for _, weight in statuses)
        mixed = [(who, p * weight / total) for options, weight in statuses for who, p in options]
        return Resolution(mixed, gesture.agreement)

    @property
    def _is_about_a_place(self) -> bool:
        return self.reference.form in (Form.HERE, Form.THERE)

    @property
    def _may_be_several(self) -> bool:
        return self.description.plural or self.reference.every or self.description.devices is None

    def _in(self, rooms: Ids) -> Options:
        stated = self.description.rooms
        placed = replace(self.description, rooms=rooms if stated is None else rooms & stated)
        return self.scene.visible(placed, self.reference.every) if placed.rooms else []

    def _visible(self, offered: tuple[Ids, ...]) -> Options:
        scene, description, listener = self.scene, self.description, self.scene.listener
        lacking = [(Referent(lacking=self.reference.text), 1.0)]
        if self.reference.form is Form.HERE and listener:
            return self._in(frozenset({listener})) or lacking
        if self.reference.form is Form.THERE:
            scene = replace(scene, listener=None)
        if scene.act.intent is None and offered:  # An answer picks among what was offered.
            fits = [option for option in offered if option <= scene.fitting(description)]
            if fits and self.reference.every:
                return [(Referent(frozenset().union(*fits)), 1.0)]
            if len(fits) == 1:
                return [(Referent(fits[0]), 1.0)]
        return scene.visible(description, self.reference.every) or lacking

    def _focus(self, focus: Ids) -> Options:
        if focus and self._is_about_a_place:
            return self._in(self.scene.house.rooms_of(focus))
        return self._among(focus)

    def _among(self, devices: Ids) -> Options:
        compatible = self.scene.suited(devices & self.scene.fitting(self.description))
        if not compatible:
            return []
        if self._may_be_several:
            return [(Referent(compatible), 1.0)]
        return spread(compatible, self.scene.house)

    def _gesture(self, pointing: Pointing, visible: Options) -> Resolution:
        options: Options = []
        for selection in pointing:
            if compatible := self._selected(selection.item, visible):
                options += [(who, selection.p * p) for who, p in compatible]
            else:
                rivals = self._in_conflict(selection.item, visible)
                options += [(who, selection.p * _MISMATCH * p) for who, p in rivals]
        total = sum(p for _, p in options)
        if not total:
            return Resolution([])
        # Words may overrule the pen's ranking, but not its doubt that it selected anything at all.
        selected = sum(selection.p for selection in pointing)
        return Resolution([(who, p * selected / total) for who, p in options], total)

    def _selected(self, selection: Selection, visible: Options) -> Options:
        if selection.room:
            return self._in(frozenset({selection.room}))
        if self._is_about_a_place and len(selection.devices) == 1:
            return self._in(self.scene.house.rooms_of(selection.devices))
        compatible = self._among(selection.devices)
        # Touching one of "the kitchen lights" does not narrow them to it.
        spelt_out = self.reference.form is Form.NAMED and self.description.rooms is not None
        return visible if compatible and spelt_out and self.description.plural else compatible

    def _in_conflict(self, selection: Selection, visible: Options) -> Options:
        """Pen and words disagree. Both stay in the running, so that the policy will ask."""
        if not selection.devices:
            return visible if self.reference.form is Form.NAMED else [(Referent(), 1.0)]
        pointed = Referent(selection.devices)
        if self.description.devices is None and self.description.rooms is None:
            return [(pointed, 1.0)]
        if self.reference.form is Form.NAMED and not self.scene.suited(selection.devices):
            return visible
        return [(pointed, 0.5), *((who, p / 2) for who, p in visible)]
