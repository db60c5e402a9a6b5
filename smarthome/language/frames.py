"""Builds the frames of one clause from what the models found in it."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.house.model import House
from smarthome.language.accounting import Account
from smarthome.language.arguments import ArgumentReader
from smarthome.language.lexicon import Lexicon
from smarthome.language.mending import mended
from smarthome.language.models.spotter import Clause, Span, Tagging
from smarthome.language.names.index import NameIndex
from smarthome.language.names.other_rooms import in_passing, noun_of, ruled_out
from smarthome.language.names.references import ReferenceReader
from smarthome.language.names.scenes import SceneNames
from smarthome.language.phrases import found, pattern
from smarthome.language.retagging import Retagger
from smarthome.language.rivals import distinct_frames, distinct_taggings
from smarthome.language.times.extents import with_whole_times
from smarthome.language.times.reader import TimingReader
from smarthome.language.times.words import TimeWords
from smarthome.language.values.asking import AskingReader
from smarthome.language.values.clock import clock_times
from smarthome.language.values.in_context import read_in_context
from smarthome.language.values.reader import ValueReader
from smarthome.language.words import Sentence, key_of, plain
from smarthome.messages import (
    BUILT_IN_INTENTS,
    GUIDE_INTENTS,
    SCENE_INTENT,
    Act,
    Concept,
    Description,
    Doubt,
    DoubtKind,
    Form,
    Frame,
    Move,
    Operator,
    Reference,
    Role,
    Scored,
    Transcript,
    pooled,
)
from smarthome.timing import NOW, Timing

_NO_REQUEST = (Act.CHATTER, Act.PROHIBIT, Act.THANKS, Act.CANCEL, Act.WHY)
_MAYBE_NO_REQUEST = 0.03
_ABOUT_BROADCASTS = ("set_channel", *GUIDE_INTENTS)
_NAMES = (Role.TARGET, Role.PLACE, Role.ZONE, Role.LABEL, Role.RETRACTED, Role.ASIDE, Role.ADDRESS)
_SET_THE_MODE = Move(Act.COMMAND, "set_mode")


class FrameBuilder:
    def __init__(self, house: House, lexicon: Lexicon, times: TimeWords, lang: str) -> None:
        self._house, self._lexicon = house, lexicon
        self._names = NameIndex(house, lexicon, lang)
        self._values = ValueReader(house, lexicon, lang)
        self.scenes = SceneNames(house, lexicon, lang)
        self._arguments = ArgumentReader(house, lexicon, self._names, self.scenes, self._values)
        self._asking = AskingReader(house.catalog, lexicon)
        self.timing = TimingReader(house, lexicon, lang, self._names, times)
        self._retagger = Retagger(house.catalog, lexicon, self._names, self._values, self.timing)
        types = lexicon.vocabulary.types.items()
        present = ((kind, w.hints) for kind, w in types if kind in house.catalog.types and w.hints)
        self._hints = {kind: hints for kind, hints in present if house.of_type(kind)}

    def frames(self, transcript: Transcript, sentence: Sentence, clause: Clause) -> list[Frame]:
        """One, or two for a mode with a level: "cool at 22"."""
        clause = replace(clause, taggings=tuple(distinct_taggings(clause)))
        read = [self._frame(transcript, sentence, clause, t) for t in clause.taggings]
        best, *others = distinct_frames(read)
        parts = self._parts(best)
        rivals = [
            r for other in others if other.moves and len(r := self._parts(other)) == len(parts)
        ]
        return [replace(part, rivals=tuple(r[n] for r in rivals)) for n, part in enumerate(parts)]

    def _parts(self, frame: Frame) -> list[Frame]:
        mode = self._arguments.mode_of(frame)
        levels = any(not isinstance(value.item.content, str) for value in frame.values)
        if not (mode and levels and frame.moves and frame.moves[0].item.act is Act.COMMAND):
            return [frame]
        sure = sum(move.p for move in frame.moves if move.item.act is Act.COMMAND)
        level = frame.moves[0].item
        level = replace(level, intent="set") if level == _SET_THE_MODE else level
        return [
            replace(frame, moves=(Scored(_SET_THE_MODE, sure),), values=mode, relative=False),
            replace(frame, moves=(Scored(level, sure),)),
        ]

    def _frame(
        self, transcript: Transcript, sentence: Sentence, clause: Clause, tagging: Tagging
    ) -> Frame:
        moves = clause.frame_moves(tagging)
        if not moves:
            return Frame((), clause.domains)
        text, lexicon, move = transcript.text, self._lexicon, moves[0].item
        spans = mended(self._retagger.spans(tagging.spans, sentence, move), sentence, lexicon)
        concepts = []
        for span in spans:
            start, end = sentence.words[span.start].start, sentence.words[span.end - 1].end
            concepts.append(Concept(Role(span.role), text[start:end], start, end))
        concepts = with_whole_times(concepts, text, self.timing.read, self._is_a_particle)
        concepts = self._arguments.with_zones(self._arguments.without_parts(concepts, move), move)
        account = Account(text, sentence, range(clause.start, clause.end), spans, move, lexicon)
        extent = sentence.words[clause.start].start, sentence.words[clause.end - 1].end
        names = [
            c for c in concepts if c.role in _NAMES and key_of(c.text) not in lexicon.everything
        ]
        said, bare = key_of(text[slice(*extent)]), _without(names, text, extent)
        times = [concept for concept in concepts if concept.role is Role.TIME]
        verbless = self._only_adds(_without([*names, *times], text, extent))
        if clause.start and move.act is Act.COMMAND and verbless:
            move = Move(Act.ALSO)
            moves = pooled((move if m.item.act is Act.COMMAND else m.item, m.p) for m in moves)
        ordinal = key_of(" ".join(c.text for c in concepts if c.role is Role.ORDINAL))
        pausing = any(pause in said for pause in lexicon.pauses)
        when = " ".join(time.text for time in times)
        frame = Frame(
            moves=moves,
            domains=clause.domains,
            concepts=tuple(concepts),
            references=self._references(transcript, concepts, move, bare, clause.about),
            when=when or None,
            clock_times=clock_times(when, lexicon),
            ordinal=None if pausing else lexicon.ordinals.get(ordinal or said),
            doubt=account.doubt() or _doubt_of_the_models(clause),
            wordy=self._is_wordy(_without(concepts, text, extent)),
        )
        frame = self._with_what_is_set_aside(frame, sentence, spans)
        broadcast = move.intent in _ABOUT_BROADCASTS
        closing = move.intent in self._house.catalog.closing_intents
        frame = read_in_context(frame, text, self._values, lexicon, broadcast, closing)
        frame = self._timed(self._arguments.read(frame), bare)
        return self._asked(frame, bare) if move.act is Act.QUESTION else frame

    def _is_wordy(self, untagged: str) -> bool:
        lexicon = self._lexicon
        words = pattern(lexicon.logic.requesting).sub("", untagged).split()
        return (
            sum(w not in (*lexicon.articles, *lexicon.fillers) for w in words) > lexicon.verb_words
        )

    def _with_what_is_set_aside(
        self, frame: Frame, sentence: Sentence, spans: Sequence[Span]
    ) -> Frame:
        retracted = _parts_as(Role.RETRACTED, sentence, spans)
        frame = replace(
            frame,
            ruled_out=ruled_out(retracted, self._names, self._house),
            in_passing=in_passing(_parts_as(Role.ASIDE, sentence, spans), self._names),
        )
        meanings = [m.item for reference in frame.references for m in reference.meanings]
        only_rooms = meanings and all(m.rooms and m.devices is None for m in meanings)
        if not (only_rooms and (noun := noun_of(retracted, self._names))):
            return frame

        def with_the_noun(reference: Reference) -> Reference:
            placed = (Scored(replace(noun, rooms=m.item.rooms), m.p) for m in reference.meanings)
            return replace(reference, meanings=tuple(placed))

        doubt = frame.doubt or Doubt(DoubtKind.LEFT_OVER, retracted[0].spelt()[0])
        return replace(frame, references=tuple(map(with_the_noun, frame.references)), doubt=doubt)

    def _is_a_particle(self, word: str) -> bool:
        return not word.isascii() and key_of(word) in self._lexicon.fillers

    def _only_adds(self, bare: str) -> bool:
        """With no verb of its own, "and the fan" does what the clause before it does."""
        first, *rest = bare.split() or [""]
        return first in self._lexicon.coordinators and {*rest} <= {*self._lexicon.articles}

    def _references(
        self,
        transcript: Transcript,
        concepts: Sequence[Concept],
        move: Move,
        bare: str,
        about: str | None,
    ) -> tuple[Reference, ...]:
        if move == Move(Act.COMMAND, SCENE_INTENT):
            concepts = [
                replace(c, role=Role.TARGET) if c.role is Role.LABEL else c for c in concepts
            ]
        references = ReferenceReader(transcript, self._names, self._lexicon).read(concepts)
        nounless = all(m.item.devices is None for r in references for m in r.meanings)
        if not (nounless and move.intent) or (move.intent in BUILT_IN_INTENTS and not about):
            return references
        kinds = [about] if about else [k for k, hints in self._hints.items() if found(hints, bare)]
        if len(kinds) != 1:
            return references
        devices, anything = self._house.of_type(kinds[0]), (Scored(Description(), 1.0),)

        def implied(reference: Reference) -> Reference:
            meanings = tuple(
                Scored(replace(m.item, devices=devices, implied=True), m.p)
                for m in reference.meanings
            )
            return reference if reference.excluded else replace(reference, meanings=meanings)

        return tuple(map(implied, references or [Reference("", Form.OMITTED, anything)]))

    def _timed(self, frame: Frame, bare: str) -> Frame:
        logic = self._lexicon.logic
        if frame.timing:
            return frame
        if frame.when is None:
            return replace(frame, timing=NOW) if found(logic.now, bare) else frame
        spans = [concept.text for concept in frame.concepts if concept.role is Role.TIME]
        timing = self.timing.read(spans or [frame.when])
        if timing.cue is not None:
            return replace(frame, timing=timing, doubt=frame.doubt or self.clash(timing.cue))
        if timing.start and _is_partly_for_now(frame, logic.now, bare):
            frame = replace(frame, doubt=frame.doubt or Doubt(DoubtKind.SCOPE, frame.when))
        if frame.moves[0].item.intent == "agenda_move":
            timing = _shifted(
                timing, found(logic.putting_off, bare), found(logic.bringing_forward, bare)
            )
        return replace(frame, timing=timing)

    def clash(self, label: str) -> Doubt | None:
        return self._arguments.clash(label)

    def _asked(self, frame: Frame, bare: str) -> Frame:
        """A question such as "which" or "how many" is about the whole house, not the focus."""
        asking = self._asking.read(bare)
        references = frame.references
        if asking.operator is not Operator.VALUE:
            anything = Reference("", Form.NAMED, (Scored(Description(), 1.0),))
            widens = asking.operator is not Operator.ALL
            references = tuple(
                replace(
                    r, every=True, form=Form.NAMED if widens and r.form is Form.OMITTED else r.form
                )
                for r in references or [anything]
            )
        return replace(frame, asking=asking, references=references)


def _parts_as(role: Role, sentence: Sentence, spans: Sequence[Span]) -> list[Sentence]:
    return [sentence.part(span.start, span.end) for span in spans if span.role == role]


def _is_partly_for_now(frame: Frame, now: tuple[str, ...], bare: str) -> bool:
    """Of several devices, one may be for now and another for later."""
    for concept in frame.concepts:
        bare = bare.replace(plain(concept.text), "") if concept.role is Role.TIME else bare
    return len(frame.references) > 1 and bool(found(now, bare))


def _shifted(timing: Timing, later: str, earlier: str) -> Timing:
    if timing.seconds is None or not (later or earlier):
        return timing
    return replace(timing, shift=-1 if earlier else 1)


def _without(concepts: Sequence[Concept], text: str, extent: tuple[int, int]) -> str:
    letters = list(text)
    for concept in concepts:
        letters[concept.start : concept.end] = " " * (concept.end - concept.start)
    return plain("".join(letters[slice(*extent)]))


def _doubt_of_the_models(clause: Clause) -> Doubt | None:
    """To obey what was no request at all is worse than to get a request's detail wrong."""
    if clause.resembles:
        return Doubt(DoubtKind.LIKENESS)
    if clause.disputed:
        return Doubt(DoubtKind.SECOND_OPINION)
    commands = any(move.item.act is Act.COMMAND for move in clause.moves[:1])
    # "Keep it on until nine" is like a prohibition. One with a "not" has that word left over.
    timed = any(span.role == Role.TIME for span in clause.taggings[0].spans)
    no_request = [act for act in _NO_REQUEST if not (timed and act is Act.PROHIBIT)]
    idle = sum(move.p for move in clause.moves if move.item.act in no_request)
    return Doubt(DoubtKind.ASKING) if commands and idle >= _MAYBE_NO_REQUEST else None
