"""The language stage: N-best transcripts in, N-best frames out."""

from collections.abc import Container, Sequence
from dataclasses import replace

from smarthome.house.model import House
from smarthome.language.accounting import Account
from smarthome.language.lexicon import Lexicon
from smarthome.language.mending import mended
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import Clause, Tagging
from smarthome.language.names.gazetteer import Gazetteer, full_names, names_by_kind
from smarthome.language.names.index import NameIndex
from smarthome.language.names.references import ReferenceReader
from smarthome.language.stand_ins import ReadSentence, with_stand_ins
from smarthome.language.values.clock import clock_times
from smarthome.language.values.in_context import read_in_context
from smarthome.language.values.reader import ValueReader
from smarthome.language.whole_sentence import as_one_sentence
from smarthome.language.words import Sentence, bare_words, key_of, split_words
from smarthome.messages import (
    GUIDE_INTENTS,
    Act,
    Concept,
    Doubt,
    DoubtKind,
    Frame,
    Parse,
    Role,
    Transcript,
)

_NO_REQUEST = (Act.CHATTER, Act.PROHIBIT, Act.THANKS, Act.CANCEL, Act.WHY)
_MAYBE_NO_REQUEST = 0.03
_ABOUT_BROADCASTS = ("set_channel", *GUIDE_INTENTS)


class Parser:
    def __init__(self, house: House, lexicon: Lexicon, lang: str, common: Container[str]) -> None:
        """`common` holds the words of ordinary commands."""
        self._lexicon = lexicon
        self._gazetteer = Gazetteer(names_by_kind(house, lexicon, lang, common), lexicon.numbers)
        several_words = (pair for pair in full_names(house, lexicon, lang) if " " in pair[0])
        self._long_names = Gazetteer(several_words, lexicon.numbers)
        self._names = NameIndex(house, lexicon, lang)
        self._values = ValueReader(house, lexicon, lang)

    def parse(self, heard: Sequence[Transcript], models: LanguageModels) -> tuple[Parse, ...]:
        """A parse for each transcript that has any words."""
        transcripts = [transcript for transcript in heard if bare_words(transcript.text)]
        parses = []
        for transcript, read in zip(transcripts, self._read(transcripts, models), strict=True):
            frames = [self._frames(transcript, read.sentence, clause) for clause in read.clauses]
            parses.append(Parse(transcript, as_one_sentence(frames)))
        return tuple(parses)

    def _read(self, heard: Sequence[Transcript], models: LanguageModels) -> list[ReadSentence]:
        """Where the words of a name seem to mislead the models, they read it again without them."""
        sentences = [self._gazetteer.label(split_words(transcript.text)) for transcript in heard]
        read = [
            ReadSentence(sentence, self._long_names.mentions(sentence.words), clauses)
            for sentence, clauses in zip(sentences, models.read(sentences), strict=True)
        ]
        plain = {
            index: with_stand_ins(first.sentence, first.mentions, self._lexicon)
            for index, first in enumerate(read)
            if first.stumbles
        }
        reread = models.read([sentence for sentence, _ in plain.values()])
        for (index, (sentence, mentions)), clauses in zip(plain.items(), reread, strict=True):
            if read[index].is_bettered_by(second := ReadSentence(sentence, mentions, clauses)):
                read[index] = second
        return read

    def _frames(self, transcript: Transcript, sentence: Sentence, clause: Clause) -> Frame:
        best, *rivals = (self._frame(transcript, sentence, clause, t) for t in clause.taggings)
        return replace(best, rivals=tuple(rival for rival in rivals if rival.moves))

    def _frame(
        self, transcript: Transcript, sentence: Sentence, clause: Clause, tagging: Tagging
    ) -> Frame:
        text, spans, concepts = transcript.text, mended(tagging.spans, sentence, self._lexicon), []
        for span in spans:
            start, end = sentence.words[span.start].start, sentence.words[span.end - 1].end
            concepts.append(Concept(Role(span.role), text[start:end], start, end))
        moves = clause.frame_moves(tagging)
        extent = range(clause.start, clause.end)
        doubt = (
            Account(text, sentence, extent, spans, moves[0].item, self._lexicon).doubt()
            if moves
            else None
        )
        first, last = sentence.words[clause.start], sentence.words[clause.end - 1]
        ordinal = " ".join(c.text for c in concepts if c.role is Role.ORDINAL)
        said = key_of(text[first.start : last.end])
        pausing = any(pause in said for pause in self._lexicon.pauses)
        when = " ".join(concept.text for concept in concepts if concept.role is Role.TIME)
        frame = Frame(
            moves=moves,
            domains=clause.domains,
            concepts=tuple(concepts),
            references=ReferenceReader(transcript, self._names, self._lexicon).read(concepts),
            when=when or None,
            clock_times=clock_times(when, self._lexicon),
            ordinal=None if pausing else self._lexicon.ordinals.get(key_of(ordinal) or said),
            doubt=doubt or _doubt_of_the_models(clause),
        )
        broadcast = any(move.item.intent in _ABOUT_BROADCASTS for move in clause.moves[:1])
        return read_in_context(frame, text, self._values, self._lexicon, broadcast=broadcast)


def _doubt_of_the_models(clause: Clause) -> Doubt | None:
    """To obey what was no request at all is worse than to get a request's detail wrong."""
    if clause.disputed:
        return Doubt(DoubtKind.SECOND_OPINION)
    commands = any(move.item.act is Act.COMMAND for move in clause.moves[:1])
    idle = sum(move.p for move in clause.moves if move.item.act in _NO_REQUEST)
    return Doubt(DoubtKind.ASKING) if commands and idle >= _MAYBE_NO_REQUEST else None
