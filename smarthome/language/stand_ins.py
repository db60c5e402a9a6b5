"""Puts a plain noun in the place of an awkward name, such as "Up and Down Lights"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import CHANGING_ACTS, Clause
from smarthome.language.names.gazetteer import Mention
from smarthome.language.words import Sentence, Word, split_words
from smarthome.messages import Act, Role

_NOMINAL = (Role.TARGET, Role.PLACE, Role.EXCEPTION, Role.MODEL, Role.RETRACTED, Role.ZONE)
_SET_ASIDE = (Role.ASIDE, Role.TIME, Role.LIMIT, Role.LABEL)
_NAMING = {*CHANGING_ACTS, Act.QUESTION, Act.REJECT, Act.PROHIBIT}
_SURE = 0.9
_GOOD = 0.8


@dataclass(frozen=True)
class ReadSentence:
    sentence: Sentence
    mentions: Sequence[Mention]
    clauses: Sequence[Clause]

    @property
    def sureness(self) -> float:
        best = (clause.frame_moves(clause.taggings[0])[:1] for clause in self.clauses)
        return min((moves[0].p if moves else 0) for moves in best)

    @property
    def acts(self) -> set[Act]:
        return {move.item.act for clause in self.clauses for move in clause.moves[:1]}

    def keeps_names_whole(self, roles: Sequence[Role] = (*_NOMINAL, *_SET_ASIDE)) -> bool:
        spans = [s for clause in self.clauses for s in clause.taggings[0].spans if s.role in roles]
        return self.acts <= _NAMING and all(
            any(span.start <= mention.start and mention.end <= span.end for span in spans)
            for mention in self.mentions
        )

    @property
    def stumbles(self) -> bool:
        """The words of a name may have misled the model."""
        return bool(self.mentions) and not (self.keeps_names_whole() and self.sureness > _SURE)

    def is_bettered_by(self, plain: "ReadSentence") -> bool:
        """A name alone does not displace a command: a plug may be called "Lights Off"."""
        if not (plain.keeps_names_whole(_NOMINAL) and plain.sureness > _GOOD):
            return False
        if self.keeps_names_whole():
            return plain.sureness > self.sureness
        if self.sureness > _SURE and plain.acts == {Act.FRAGMENT}:
            return self.acts == {Act.FRAGMENT} or not self.acts <= _NAMING
        return self.acts <= _NAMING or plain.sureness > _SURE


def with_stand_ins(
    sentence: Sentence, mentions: Sequence[Mention], lexicon: Lexicon
) -> tuple[Sentence, list[Mention]]:
    """Each stand-in keeps its name's place in the text, so that its span quotes the real name."""
    words: list[Word] = []
    labels: list[frozenset[str]] = []
    moved, done = [], 0
    for mention in mentions:
        words += sentence.words[done : mention.start]
        labels += sentence.labels[done : mention.start]
        first, last = sentence.words[mention.start], sentence.words[mention.end - 1]
        noun = split_words(lexicon.stand_ins.get(mention.kind, lexicon.stand_ins["device"]))
        moved.append(replace(mention, start=len(words), end=len(words) + len(noun)))
        for index, word in enumerate(noun):
            glued = word.glued if index else first.glued
            words.append(replace(word, start=first.start, end=last.end, glued=glued))
            labels.append(frozenset({f"{'I' if index else 'B'}-{mention.kind}"}))
        done = mention.end
    return Sentence([*words, *sentence.words[done:]], [*labels, *sentence.labels[done:]]), moved
