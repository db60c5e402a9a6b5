"""At most two intents in a sentence, from a network that was trained on one at a time.

This is section 3.2 of Oh, Ju and Lee, "Common Conversation Topic Identification System through
Multi-intent Detection". The assistant uses `ConceptSpotter`, which finds any number of clauses;
this is the method that it is measured against.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import torch

from smarthome.language.models.spotter_network import SpotterNetwork
from smarthome.language.words import Sentence
from smarthome.messages import Move, pooled

# An intent with this share of a tag's uses accounts for the tag; less may be a labelling slip.
_ACCOUNTS_FOR = 0.02


@dataclass(frozen=True)
class SentenceLabels:
    """The top intent of a whole sentence, and a tag for each word."""

    move: Move
    tags: tuple[str | None, ...]


@dataclass(frozen=True)
class Affinity:
    """How closely each tag goes with each intent.

    The paper defines this by hand, from the meanings of the tags in its table 2. We depart from
    it, and estimate P(intent | tag) from single-intent training examples.
    """

    shares: Mapping[str, Mapping[Move, float]]

    @classmethod
    def estimate(cls, examples: Iterable[SentenceLabels]) -> "Affinity":
        counts: dict[str, Counter[Move]] = defaultdict(Counter)
        for example in examples:
            for tag in filter(None, dict.fromkeys(example.tags)):
                counts[tag][example.move] += 1
        return cls(
            {tag: {move: n / c.total() for move, n in c.items()} for tag, c in counts.items()}
        )

    def moves(self, reading: SentenceLabels, threshold: float) -> tuple[Move, ...]:
        """The top intent, then the one other that the tags support most, if above `threshold`.

        The paper gives no formula. Here each word whose tag the top intent does not account for
        casts one vote, shared among the other intents by affinity.
        """
        ballots = (self.shares.get(tag, {}) for tag in reading.tags if tag)
        votes = (
            (move, share)
            for ballot in ballots
            if ballot.get(reading.move, 0.0) < _ACCOUNTS_FOR
            for move, share in ballot.items()
            if move != reading.move
        )
        return reading.move, *(second.item for second in pooled(votes, threshold)[:1])


@torch.inference_mode()
def read_whole(network: SpotterNetwork, sentences: Sequence[Sentence]) -> list[SentenceLabels]:
    """Read each sentence as one clause, as JointBERT does."""
    card = network.card
    lengths = [len(sentence.words) for sentence in sentences]
    words = network.encoder(sentences)
    moves = network.classify(words, [(row, 0, end) for row, end in enumerate(lengths)])
    tags = network.tag(words)[0].argmax(-1).tolist()
    return [
        SentenceLabels(card.moves[move], tuple(card.tags[tag] for tag in tag_ids[:end]))
        for move, tag_ids, end in zip(moves.argmax(-1).tolist(), tags, lengths, strict=True)
    ]
