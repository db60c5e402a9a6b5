"""The language stage: N-best transcripts in, N-best frames out."""

from collections.abc import Sequence
from dataclasses import replace

from smarthome.house.model import House
from smarthome.language.encoders import Sentence
from smarthome.language.gazetteer import Gazetteer, marked_names
from smarthome.language.lexicon import Lexicon
from smarthome.language.names import NameIndex
from smarthome.language.references import ReferenceReader
from smarthome.language.spotter import Clause, ConceptSpotter
from smarthome.language.values import ValueReader
from smarthome.language.words import bare_words, split_words
from smarthome.messages import GUIDE_INTENTS, Act, Frame, Parse, Role, Scored, Transcript

_SURPLUS_VALUE = 0.6
_ABOUT_BROADCASTS = ("set_channel", *GUIDE_INTENTS)


class Parser:
    def __init__(self, house: House, lexicon: Lexicon, lang: str) -> None:
        self._lexicon = lexicon
        self._gazetteer = Gazetteer(marked_names(house, lang), lexicon.numbers)
        self._names = NameIndex(house, lexicon, lang)
        self._values = ValueReader(house, lexicon, lang)

    def parse(self, heard: Sequence[Transcript], spotter: ConceptSpotter) -> tuple[Parse, ...]:
        """A parse for each transcript that has any words."""
        transcripts = [transcript for transcript in heard if bare_words(transcript.text)]
        if not transcripts:
            return ()
        words = [split_words(transcript.text) for transcript in transcripts]
        sentences = [Sentence(own, self._gazetteer.mark(own)) for own in words]
        spotted = spotter.spot([transcript.text for transcript in transcripts], sentences)
        return tuple(
            Parse(transcript, _sharing_time([self._frame(transcript, own) for own in clauses]))
            for transcript, clauses in zip(transcripts, spotted, strict=True)
        )

    def _frame(self, transcript: Transcript, clause: Clause) -> Frame:
        def having(*roles: Role) -> list[str]:
            return [concept.text for concept in clause.concepts if concept.role in roles]

        # In "a bit brighter, say 60" the value counts and the amount is only colour.
        quantities = having(Role.VALUE) or having(Role.AMOUNT)
        doubt = _SURPLUS_VALUE ** max(len(quantities) - 1, 0)
        broadcast = any(move.item.intent in _ABOUT_BROADCASTS for move in clause.moves[:1])
        when = " ".join(having(Role.TIME))
        ordinals = [word for text in having(Role.ORDINAL) for word in bare_words(text)]
        return Frame(
            moves=tuple(Scored(move.item, move.p * doubt) for move in clause.moves),
            concepts=clause.concepts,
            references=ReferenceReader(transcript, self._names, self._lexicon).read(
                clause.concepts
            ),
            values=self._values.read(quantities[-1], broadcast=broadcast) if quantities else (),
            relative=bool(quantities) and not having(Role.VALUE),
            when=when or None,
            clock_times=self._values.clock_times(when),
            ordinal=self._lexicon.ordinals.get(ordinals[0]) if ordinals else None,
        )


def _sharing_time(frames: Sequence[Frame]) -> tuple[Frame, ...]:
    """In "at nine, dim the lamp and shut the blinds" the blinds are for later, too."""
    commands = [f for f in frames if not any(m.item.act is Act.QUESTION for m in f.moves[:1])]
    when = next((frame.when for frame in commands if frame.when), None)
    return tuple(replace(f, when=f.when or when) if f in commands else f for f in frames)
