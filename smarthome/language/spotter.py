"""Runs the network, and turns its output into clauses with their moves and concepts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor

from smarthome import hub
from smarthome.language.encoders import MULTILINGUAL, MultilingualEncoder, StarterEncoder
from smarthome.language.network import SpotterNetwork
from smarthome.language.words import PUNCTUATION, Sentence, Word
from smarthome.messages import Act, Move, Role, Scored
from smarthome.resources import WEIGHTS

FULL_WEIGHTS = "spotter.safetensors"
STARTER_WEIGHTS = "starter.safetensors"
TAGGED_ACTS = frozenset({Act.COMMAND, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.QUESTION})

_MIN_MOVE = 0.01


@dataclass(frozen=True)
class Span:
    role: str
    start: int
    end: int
    """Indices of words."""


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    moves: tuple[Scored[Move], ...]
    """Each probability is that of the whole frame: the move, the spans and the clause's extent."""
    spans: tuple[Span, ...]
    unexplained: tuple[str, ...] = ()
    """Words in no span that training never met in a clause of the likeliest kind."""


class ConceptSpotter:
    def __init__(self, network: SpotterNetwork) -> None:
        self._network = network
        self._roles = network.card.tags
        self._vocabulary = frozenset(network.card.vocabulary) | PUNCTUATION
        self._consent = frozenset(network.card.consent_vocabulary) | PUNCTUATION
        self._nominal = [
            i for i, role in enumerate(self._roles) if role in (Role.TARGET, Role.PLACE)
        ]

    @classmethod
    def starter(cls, weights: Path = WEIGHTS) -> "ConceptSpotter":
        return cls(SpotterNetwork.load(weights / STARTER_WEIGHTS, StarterEncoder()))

    @classmethod
    def full(
        cls, progress: hub.Progress | None = None, weights: Path = WEIGHTS
    ) -> "ConceptSpotter":
        encoder = MultilingualEncoder(hub.fetch(MULTILINGUAL, progress))
        return cls(SpotterNetwork.load(weights / FULL_WEIGHTS, encoder))

    @torch.inference_mode()
    def spot(self, sentences: Sequence[Sentence]) -> list[list[Clause]]:
        """The clauses of each sentence, all from one pass through the encoder."""
        vectors = self._network.encoder(sentences)
        return [
            self._clauses(sentence.words, own[: len(sentence.words)])
            for sentence, own in zip(sentences, vectors, strict=True)
        ]

    def _clauses(self, words: Sequence[Word], vectors: Tensor) -> list[Clause]:
        card = self._network.card
        role_logits, concept_logits, clause_logits = self._network.tag(vectors)
        role_p = (role_logits / card.tag_temperature).softmax(-1)
        roles = [self._roles[index] for index in role_p.argmax(-1).tolist()]
        # A name is resolved the same way as a target and as a place, so that doubt costs nothing.
        word_p = torch.maximum(role_p.amax(-1), role_p[:, self._nominal].sum(-1))
        word_p[1:] *= clause_logits[1:].abs().sigmoid()
        starts = [0, *(index for index in range(1, len(words)) if clause_logits[index] > 0)]
        bounds = list(pairwise([*starts, len(words)]))
        logits = self._network.classify(vectors[None], [(0, *bound) for bound in bounds])
        begins = (concept_logits > 0).tolist()
        clauses = []
        for (start, end), move_p in zip(
            bounds, (logits / card.temperature).softmax(-1), strict=True
        ):
            moves = self._moves(move_p.tolist(), float(word_p[start:end].prod()))
            consents = any(move.item.act is Act.AFFIRM for move in moves[:1])
            unexplained = tuple(
                word.text
                for word, role in zip(words[start:end], roles[start:end], strict=True)
                if (
                    word.text not in self._consent
                    if consents
                    else not role and word.text not in self._vocabulary
                )
            )
            spans = _spans(words, roles, begins, range(start, end))
            clauses.append(Clause(start, end, moves, spans, unexplained))
        return clauses

    def _moves(self, ps: list[float], tagged: float) -> tuple[Scored[Move], ...]:
        moves = [
            Scored(move, p * (tagged if move.act in TAGGED_ACTS else 1))
            for move, p in zip(self._network.card.moves, ps, strict=True)
            if p >= _MIN_MOVE
        ]
        return tuple(sorted(moves, key=lambda move: -move.p))


def _spans(
    words: Sequence[Word], roles: Sequence[str | None], begins: Sequence[bool], indices: range
) -> tuple[Span, ...]:
    spans: list[Span] = []
    previous = None
    for index in indices:
        role = roles[index]
        if role and words[index].text not in PUNCTUATION:
            start = spans.pop().start if role == previous and not begins[index] else index
            spans.append(Span(role, start, index + 1))
            previous = role
        elif role != previous:
            previous = None
    return tuple(spans)
