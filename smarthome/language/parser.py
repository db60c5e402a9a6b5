"""The language stage: N-best transcripts in, N-best frames out."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.house.model import House
from smarthome.language.guards import spelt, trust
from smarthome.language.lexicon import Lexicon
from smarthome.language.mending import mended
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import Clause, Tagging
from smarthome.language.names.gazetteer import Gazetteer, names_by_kind
from smarthome.language.names.index import NameIndex
from smarthome.language.names.references import ReferenceReader
from smarthome.language.values.clock import clock_times
from smarthome.language.values.reader import ValueReader
from smarthome.language.words import Sentence, bare_words, key_of, split_words
from smarthome.messages import (
    GUIDE_INTENTS,
    Act,
    Concept,
    Frame,
    Parse,
    Reference,
    Role,
    Scored,
    Transcript,
)

_ABOUT_BROADCASTS = ("set_channel", *GUIDE_INTENTS)


class Parser:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._lexicon = lexicon
        self._gazetteer = Gazetteer(names_by_kind(house, lexicon, lang), lexicon.numbers)
        self._names = NameIndex(house, lexicon, lang)
        self._values = ValueReader(house, lexicon, lang)

    def parse(self, heard: Sequence[Transcript], models: LanguageModels) -> tuple[Parse, ...]:
        """A parse for each transcript that has any words."""
        transcripts = [transcript for transcript in heard if bare_words(transcript.text)]
        if not transcripts:
            return ()
        sentences = [self._gazetteer.label(split_words(own.text)) for own in transcripts]
        parses = []
        for transcript, sentence, clauses in zip(
            transcripts, sentences, models.read(sentences), strict=True
        ):
            frames = [self._frames(transcript, sentence, clause) for clause in clauses]
            parses.append(Parse(transcript, _sharing_time(frames)))
        return tuple(parses)

    def _frames(self, transcript: Transcript, sentence: Sentence, clause: Clause) -> Frame:
        best, *rivals = (self._frame(transcript, sentence, clause, own) for own in clause.taggings)
        return replace(best, rivals=tuple(rival for rival in rivals if rival.moves))

    def _frame(
        self, transcript: Transcript, sentence: Sentence, clause: Clause, tagging: Tagging
    ) -> Frame:
        concepts = []
        for span in mended(tagging.spans, sentence, self._lexicon):
            start, end = sentence.words[span.start].start, sentence.words[span.end - 1].end
            concept = Concept(Role(span.role), transcript.text[start:end], start, end)
            concepts.append(self._with_sign(concept, transcript.text))

        def having(role: Role) -> list[str]:
            return [concept.text for concept in concepts if concept.role is role]

        # In "a bit brighter, say 60" the value counts and the amount is only colour.
        quantities = having(Role.VALUE) or having(Role.AMOUNT)
        said = spelt(sentence.words, clause.start, clause.end)
        untagged = spelt(sentence.words, clause.start, clause.end, tagging.spans)
        move = clause.moves[0].item if clause.moves else None
        doubt = trust(said, untagged, [span.role for span in tagging.spans], move, self._lexicon)
        references = ReferenceReader(transcript, self._names, self._lexicon).read(concepts)
        if move and move.act is Act.COMMAND and self._lexicon.partitive.search(said):
            references = tuple(map(_singular, references))
        broadcast = any(move.item.intent in _ABOUT_BROADCASTS for move in clause.moves[:1])
        when = " ".join(having(Role.TIME))
        return Frame(
            moves=tuple(Scored(move.item, move.p * doubt) for move in clause.frame_moves(tagging)),
            domains=clause.domains,
            concepts=tuple(concepts),
            references=references,
            values=self._values.read(quantities[-1], broadcast=broadcast) if quantities else (),
            relative=bool(quantities) and not having(Role.VALUE),
            when=when or None,
            clock_times=clock_times(when, self._lexicon),
            ordinal=self._lexicon.ordinals.get(key_of(" ".join(having(Role.ORDINAL)) or said)),
        )

    def _with_sign(self, concept: Concept, text: str) -> Concept:
        """A minus that the spotter left outside a number still belongs to it."""
        before = key_of(text[: concept.start])
        signs = [word for word in self._lexicon.numbers.minus if before.endswith(word)]
        if signs and concept.role in (Role.VALUE, Role.AMOUNT):
            return replace(concept, text=f"{signs[0]} {concept.text}")
        return concept


def _singular(reference: Reference) -> Reference:
    meanings = (Scored(replace(own.item, plural=False), own.p) for own in reference.meanings)
    return replace(reference, meanings=tuple(meanings))


def _sharing_time(frames: Sequence[Frame]) -> tuple[Frame, ...]:
    """In "at nine, dim the lamp and shut the blinds" the blinds are for later, too."""
    commands = [f for f in frames if any(m.item.act is Act.COMMAND for m in f.moves[:1])]
    when = next((frame.when for frame in commands if frame.when), None)

    def postponed(frame: Frame) -> Frame:
        rivals = tuple(map(postponed, frame.rivals)) if not frame.when else frame.rivals
        return replace(frame, when=frame.when or when, rivals=rivals)

    return tuple(postponed(frame) if frame in commands else frame for frame in frames)
