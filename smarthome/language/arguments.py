"""Reads what a clause gives its operation besides a level: a mode, a room, a scene or a name."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.house.catalog import EVERY_ROOM, AttributeKind
from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon
from smarthome.language.names.index import NameIndex
from smarthome.language.names.scenes import SceneNames
from smarthome.language.values.reader import ValueReader
from smarthome.language.words import key_of
from smarthome.messages import (
    SCENE_INTENT,
    Act,
    Concept,
    Doubt,
    DoubtKind,
    Form,
    Frame,
    Move,
    Role,
    Scored,
    Value,
    ValueKind,
    pooled,
)
from smarthome.timing import Timing

_RUN_A_SCENE = Move(Act.COMMAND, SCENE_INTENT)
_MAY_RUN_A_SCENE = (SCENE_INTENT, "turn_on", "set", "set_mode", "play")
_MAY_NAME_A_SCENE = (Role.LABEL, Role.TARGET, Role.VALUE, Role.MODE)


class ArgumentReader:
    def __init__(
        self,
        house: House,
        lexicon: Lexicon,
        names: NameIndex,
        scenes: SceneNames,
        values: ValueReader,
    ) -> None:
        self._house, self._lexicon = house, lexicon
        self._names, self._scenes, self._values = names, scenes, values
        catalog = house.catalog
        rooms = {n for n, a in catalog.attributes.items() if a.kind is AttributeKind.ROOM}
        self._roaming = frozenset(d.id for d in house.devices.values() if d.has_any(rooms))
        senders = [action for action in catalog.actions.values() if action.sets in rooms]
        self._sending = {intent for a in senders for intent in (*a.intents, *a.with_value)}

    def without_parts(self, concepts: Sequence[Concept], move: Move) -> list[Concept]:
        """To speed up "the boiler's fan" is to speed up the boiler."""
        catalog, attributes = self._house.catalog, self._lexicon.vocabulary.attributes
        changed = {
            n for a in catalog.actions.values() if move.intent in a.intents for n in a.attributes
        }
        parts = [
            p
            for name in changed
            if len(changed) == 1 and name in attributes
            for p in attributes[name].parts
        ]

        def whole(concept: Concept) -> Concept:
            owner, _, last = concept.text.rpartition(" ")
            owner = owner.removesuffix(self._lexicon.possessive)
            if (
                concept.role is not Role.TARGET
                or last.lower() not in parts
                or self._names_devices(concept.text)
            ):
                return concept
            return (
                replace(concept, text=owner, end=concept.start + len(owner))
                if self._names_devices(owner)
                else concept
            )

        def is_only_a_part(concept: Concept) -> bool:
            return concept.text.lower() in parts and not self._names_devices(concept.text)

        return [whole(concept) for concept in concepts if not is_only_a_part(concept)]

    def _names_devices(self, text: str) -> bool:
        return any(m.p == 1 and m.item.devices for m in self._names.resolve([text]))

    def with_zones(self, concepts: Sequence[Concept], move: Move) -> list[Concept]:
        """In "start the vacuum in the hall", the hall is where it is to go, not where it is."""
        concepts = [part for concept in concepts for part in self._parted(concept)]
        if not (move.intent == "presence" or self._sends(concepts, move)):
            return [replace(c, role=Role.PLACE) if c.role is Role.ZONE else c for c in concepts]
        return [replace(c, role=Role.ZONE) if self._is_a_place(c) else c for c in concepts]

    def _parted(self, concept: Concept) -> list[Concept]:
        """No vacuum stands in the study, so "the study vacuum" is a place and a device."""
        text, start = concept.text, concept.start
        if concept.role is not Role.TARGET or not self._roaming or self._names_devices(text):
            return [concept]
        for cut in (index for index, letter in enumerate(text) if letter == " "):
            place = Concept(Role.TARGET, text[:cut], start, start + cut)
            thing = replace(concept, text=text[cut + 1 :], start=start + cut + 1)
            meanings = self._names.resolve([thing.text])[:1]
            roams = any(m.p == 1 and (m.item.devices or {""}) <= self._roaming for m in meanings)
            if roams and self._is_a_place(place):
                return [replace(place, role=Role.PLACE), thing]
        return [concept]

    def _sends(self, concepts: Sequence[Concept], move: Move) -> bool:
        if move.act is Act.QUESTION:
            return any(concept.role is Role.ZONE for concept in concepts)
        if move.intent not in self._sending:
            return False
        things = [c.text for c in concepts if c.role is Role.TARGET and not self._is_a_place(c)]
        if not things:
            return move.intent not in self._house.catalog.whole_room_intents
        meanings = self._names.resolve(things[:1])
        return any(m.item.devices and m.item.devices <= self._roaming for m in meanings[:1])

    def _is_a_place(self, concept: Concept) -> bool:
        if concept.role is Role.POINTER:
            return self._pointer(concept.text) in (Form.HERE, Form.THERE)
        if concept.role is Role.TARGET:
            meanings = self._names.resolve([concept.text])
            return any(m.item.rooms and m.item.devices is None for m in meanings[:1])
        return concept.role is Role.PLACE

    def _pointer(self, text: str) -> Form | None:
        first = text.split()[0]
        return self._lexicon.pointers.get(key_of(text)) or self._lexicon.pointers.get(key_of(first))

    def read(self, frame: Frame) -> Frame:
        """A mode beside a level is left for `mode_of`, since it is a request of its own."""
        labels = [concept.text for concept in frame.concepts if concept.role is Role.LABEL]
        move = frame.moves[0].item
        if move.act is Act.COMMAND and (scene := self._as_a_scene(frame)):
            return scene
        if zones := [concept for concept in frame.concepts if concept.role is Role.ZONE]:
            return self._sent(frame, zones)
        if move.intent in self._sending and self._sends(frame.concepts, move):
            frame = _without_exceptions(frame)
        if labels:
            label = self._label(labels)
            if move.act is Act.COMMAND and move.intent != SCENE_INTENT:  # A routine, run on.
                unsure = self.clash(label) or Doubt(DoubtKind.LEFT_OVER, label)
                return replace(frame, when=label, timing=Timing(cue=label), doubt=unsure)
            doubt = frame.doubt or (self.clash(label) if move.act is Act.DEFINE else None)
            return replace(frame, label=label, doubt=doubt)
        mode = self.mode_of(frame)
        return replace(frame, values=mode, relative=False) if mode and not frame.values else frame

    def mode_of(self, frame: Frame) -> tuple[Scored[Value], ...]:
        modes = [concept.text for concept in frame.concepts if concept.role is Role.MODE]
        return (Scored(self._values.option(" ".join(modes)), 1.0),) if modes else ()

    def clash(self, label: str) -> Doubt | None:
        if key_of(label) in self._lexicon.reserved or not key_of(label):
            return Doubt(DoubtKind.RESERVED, label)
        taken = self._scenes.called(label) or any(m.p == 1 for m in self._names.resolve([label]))
        return Doubt(DoubtKind.CLASH, label) if taken else None

    def _label(self, parts: Sequence[str]) -> str:
        first, *rest = " ".join(parts).split()
        return " ".join(
            rest if rest and first.lower() in self._lexicon.articles else [first, *rest]
        )

    def _as_a_scene(self, frame: Frame) -> Frame | None:
        """In "turn on movie night", the house's names overrule the spotter's tag."""
        intent = frame.moves[0].item.intent
        naming = [concept for concept in frame.concepts if concept.role in _MAY_NAME_A_SCENE]
        if intent not in _MAY_RUN_A_SCENE or not naming:
            return None
        text = " ".join(concept.text for concept in naming)
        is_a_device = any(meaning.p == 1 for meaning in self._names.resolve([text]))
        if intent == SCENE_INTENT:
            scene = self._scenes.called(text)
            if is_a_device and not scene:  # A real house's scenes are devices.
                return None
            values = (Scored(scene, 1.0),) if scene else self._scenes.like(text)
        elif len(naming) == 1 and not is_a_device and (scene := self._scenes.called(text)):
            values = (Scored(scene, 1.0),)
        else:
            return None
        lacking = Scored(Value(ValueKind.UNKNOWN, text), 1 - sum(value.p for value in values))
        moves = pooled(
            (_RUN_A_SCENE if m.item.intent in _MAY_RUN_A_SCENE else m.item, m.p)
            for m in frame.moves
        )
        # A scene cannot be run for one room, or without one device.
        narrowing = [c.text for c in frame.concepts if c.role in (Role.PLACE, Role.EXCEPTION)]
        doubt = Doubt(DoubtKind.LIMIT, narrowing[0]) if narrowing else frame.doubt
        values = (*values, lacking) if lacking.p else values
        return replace(frame, moves=moves, references=(), values=values, doubt=doubt)

    def _sent(self, frame: Frame, zones: Sequence[Concept]) -> Frame:
        """It goes to one room or to all, and never to more than was asked for."""
        words = " ".join(zone.text for zone in zones)
        if self._pointer(zones[0].text) and len(zones) <= 2:
            values = (Scored(Value(ValueKind.ROOM, ""), 1.0),)
            return _without_exceptions(replace(frame, values=values, relative=False))
        rooms, house = [], self._house
        for meaning in self._names.resolve([zone.text for zone in zones]):
            there = meaning.item.rooms
            if meaning.item.devices is not None:
                continue
            if there is None or there == house.rooms.keys():
                every = there or any(concept.role is Role.ALL for concept in frame.concepts)
                rooms.append((Value(ValueKind.ROOM, EVERY_ROOM if every else ""), meaning.p))
            elif len(there) == 1 or meaning.item.one_room:
                rooms += [(Value(ValueKind.ROOM, r), meaning.p / len(there)) for r in sorted(there)]
            else:
                return replace(frame, doubt=Doubt(DoubtKind.LIMIT, words))
        if not rooms and len(zones) > 1:
            return replace(frame, doubt=Doubt(DoubtKind.LIMIT, words))
        rooms.append((Value(ValueKind.UNKNOWN, words), 1 - sum(p for _, p in rooms)))
        references = tuple(r for r in frame.references if r.form is not Form.OMITTED)
        sent = replace(frame, values=pooled(rooms), relative=False, references=references)
        return _without_exceptions(sent)


def _without_exceptions(frame: Frame) -> Frame:
    """To spare a room's devices would not keep a vacuum out of that room."""
    spared = [c.text for c in frame.concepts if c.role in (Role.EXCEPTION, Role.REST)]
    return replace(frame, doubt=Doubt(DoubtKind.LIMIT, spared[0])) if spared else frame
