"""The language stage: N-best transcripts in, N-best frames out."""

from collections.abc import Container, Iterator, Sequence

from smarthome.house.model import House
from smarthome.language.added.reader import AddedTypes
from smarthome.language.frames import FrameBuilder
from smarthome.language.key_words import decided
from smarthome.language.lexicon import Lexicon
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import Clause
from smarthome.language.names.gazetteer import Gazetteer, full_names, names_by_kind
from smarthome.language.run_ons import parted
from smarthome.language.stand_ins import ReadSentence, with_stand_ins
from smarthome.language.times.cues import cued
from smarthome.language.times.words import TimeWords
from smarthome.language.whole_sentence import as_one_sentence
from smarthome.language.words import Sentence, bare_words, plain, split_words
from smarthome.messages import SCENE_INTENT, Act, Frame, Move, Parse, Scored, Transcript

_SAID_ALONE = Scored(Move(Act.COMMAND, SCENE_INTENT), 0.99)
_ROUTINE = Scored(Move(Act.DEFINE, "routine"), 1.0)


class Parser:
    def __init__(
        self, house: House, lexicon: Lexicon, times: TimeWords, lang: str, common: Container[str]
    ) -> None:
        """`common` holds the words of ordinary commands."""
        self._lexicon, self._catalog = lexicon, house.catalog
        self._gazetteer = Gazetteer(names_by_kind(house, lexicon, lang, common), lexicon.numbers)
        several_words = (pair for pair in full_names(house, lexicon, lang) if " " in pair[0])
        self._long_names = Gazetteer(several_words, lexicon.numbers)
        self._builder = FrameBuilder(house, lexicon, times, lang)
        self._added = AddedTypes(house, lexicon, lang)

    def parse(self, heard: Sequence[Transcript], models: LanguageModels) -> tuple[Parse, ...]:
        """A parse for each transcript that has any words."""
        transcripts = [transcript for transcript in heard if bare_words(transcript.text)]
        sentences = [self._gazetteer.label(split_words(t.text)) for t in transcripts]
        read = zip(transcripts, self._read(sentences, models), strict=True)
        return tuple(self._parse(transcript, sentence, models) for transcript, sentence in read)

    def _parse(self, transcript: Transcript, read: ReadSentence, models: LanguageModels) -> Parse:
        if scene := self._builder.scenes.said_alone(transcript.text):
            return Parse(transcript, (Frame((_SAID_ALONE,), values=(Scored(scene, 1.0),)),))
        frames, wordings = [], []
        reader = self._builder.timing.read
        if routine := cued(transcript.text, read.sentence, read.clauses, reader, self._lexicon):
            clash = self._builder.clash(routine.cue)
            frames, wordings = [Frame((_ROUTINE,), label=routine.cue, doubt=clash)], [routine.cue]
            [read] = self._read([routine.steps], models)
        for clause in self._clauses(read, models):
            words = plain(read.sentence.part(clause.start, clause.end).spelt()[0])
            for frame in self._builder.frames(transcript, read.sentence, clause):
                frames.append(frame)
                wordings.append(words)
        return Parse(transcript, as_one_sentence(frames, wordings, self._lexicon.logic))

    def _clauses(self, read: ReadSentence, models: LanguageModels) -> Iterator[Clause]:
        sentence, lexicon = read.sentence, self._lexicon
        for whole in read.clauses:
            for clause in parted(whole, sentence, models, lexicon):
                known = self._added.reread(sentence, clause, models)
                yield decided(known, sentence, self._catalog, lexicon)

    def _read(self, sentences: Sequence[Sentence], models: LanguageModels) -> list[ReadSentence]:
        """Where the words of a name seem to mislead the models, they read it again without them."""
        read = [
            ReadSentence(sentence, self._long_names.mentions(sentence.words), clauses)
            for sentence, clauses in zip(sentences, models.read(sentences), strict=True)
        ]
        simpler = {
            index: with_stand_ins(first.sentence, first.mentions, self._lexicon)
            for index, first in enumerate(read)
            if first.stumbles
        }
        reread = models.read([sentence for sentence, _ in simpler.values()])
        for (index, (sentence, mentions)), clauses in zip(simpler.items(), reread, strict=True):
            if read[index].is_bettered_by(second := ReadSentence(sentence, mentions, clauses)):
                read[index] = second
        return read
