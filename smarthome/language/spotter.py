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
# One word that the network knows nothing of is enough to have a command confirmed first.
_UNSEEN_WORD = 0.72
_STRAY_WORD = 0.94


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
    explained: float = 1.0
    """Below 1 for each word that plays no part in the frame and was never seen to play none."""
    domains: tuple[Scored[frozenset[str]], ...] = ()


def equivalent(role: str | None) -> str | None:
    """Tags that lead to the same frame, so that doubt between them costs nothing."""
    return Role.TARGET if role == Role.PLACE else None if role == Role.ADDRESS else role


class ConceptSpotter:
    def __init__(self, network: SpotterNetwork) -> None:
        self._network = network
        self._roles = network.card.tags
        self._vocabulary = frozenset(network.card.vocabulary) | PUNCTUATION
        self._seen = frozenset(network.card.other_vocabulary)
        self._consent = frozenset(network.card.consent_vocabulary) | PUNCTUATION
        alike = [[equivalent(a) == equivalent(b) for a in self._roles] for b in self._roles]
        self._alike = torch.tensor(alike, dtype=torch.float)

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
        word_p = (role_p @ self._alike).amax(-1)
        word_p[1:] *= clause_logits[1:].abs().sigmoid()
        bounds = self._bounds(words, (clause_logits > 0).tolist())
        logits = self._network.classify(vectors[None], [(0, *bound) for bound in bounds])
        begins = (concept_logits > 0).tolist()
        clauses = []
        for (start, end), move_p in zip(
            bounds, (logits / card.temperature).softmax(-1), strict=True
        ):
            moves = self._moves(move_p.tolist(), float(word_p[start:end].prod()))
            spans = _spans(words, roles, begins, range(start, end))
            if any(move.item.act is Act.AFFIRM for move in moves[:1]):
                explained = _UNSEEN_WORD ** sum(
                    w.text not in self._consent for w in words[start:end]
                )
            else:
                explained = self._explained(words[start:end], roles[start:end])
            clauses.append(Clause(start, end, moves, spans, explained))
        return clauses

    def _bounds(self, words: Sequence[Word], begins: Sequence[bool]) -> list[tuple[int, int]]:
        """In "and then", both words look like the start of a clause, but only the first is."""
        starts, connectives = [0], self._network.card.connectives
        for index in range(1, len(words)):
            if begins[index] and any(w.text not in connectives for w in words[starts[-1] : index]):
                starts.append(index)
        return list(pairwise([*starts, len(words)]))

    def _explained(self, words: Sequence[Word], roles: Sequence[str | None]) -> float:
        explained = 1.0
        for word, role, following in zip(words, roles, [*roles[1:], None], strict=True):
            # In "snug lights off", the first word may as well be a room that the house lacks.
            idle = role is None or (role == Role.ADDRESS and following == Role.TARGET)
            if idle and word.text not in self._vocabulary:
                explained *= _STRAY_WORD if word.text in self._seen and not role else _UNSEEN_WORD
        return explained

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
