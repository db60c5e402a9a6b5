"""Runs the network, and turns its output into clauses with their moves and concepts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor

from smarthome.hangul import is_syllable
from smarthome.language.models.encoders import MULTILINGUAL, MultilingualEncoder, StarterEncoder
from smarthome.language.models.spotter_network import SpotterNetwork
from smarthome.language.words import PUNCTUATION, Sentence, Word
from smarthome.messages import Act, Move, Role, Scored, pooled
from smarthome.storage import downloads
from smarthome.storage.paths import WEIGHTS

FULL_WEIGHTS = "spotter.safetensors"
STARTER_WEIGHTS = "starter.safetensors"
TAGGED_ACTS = frozenset(
    {Act.COMMAND, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.REJECT, Act.QUESTION, Act.UNDO}
)
CHANGING_ACTS = frozenset({Act.COMMAND, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.UNDO})

_JOINABLE = {Act.COMMAND, Act.QUESTION, Act.PROHIBIT}
_POSSIBLE_CUT, _SURE_CUT, _CONTRAST = -3.0, 4.0, 5.0
"""In log odds."""
_MIN_MOVE = 0.01
_MIN_TAG = 0.03
_TAGGINGS = 4
_SYLLABLE = 1.25
"""The syllables of a word err together, so the plain product of their tags' odds is too low."""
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
class Tagging:
    spans: tuple[Span, ...]
    p: float = 1.0
    explained: float = 1.0
    """Below 1 for each word that plays no part in the frame and was never seen to play none."""


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    moves: tuple[Scored[Move], ...]
    taggings: tuple[Tagging, ...]
    """The likeliest, then its close rivals."""
    domains: tuple[Scored[frozenset[str]], ...] = ()
    disputed: bool = False
    """A second model finds no plain request in the sentence."""

    def frame_moves(self, tagging: Tagging) -> tuple[Scored[Move], ...]:
        """The probability of each whole frame: this extent, this tagging and a move."""
        moves = [
            Scored(
                move.item,
                move.p
                * (tagging.p if move.item.act in TAGGED_ACTS else tagging is self.taggings[0])
                * (tagging.explained if move.item.act in CHANGING_ACTS else 1),
            )
            for move in self.moves
        ]
        return tuple(sorted((move for move in moves if move.p), key=lambda move: -move.p))


def equivalent(role: str | None) -> str | None:
    """Tags that lead to the same frame, so that doubt between them costs nothing."""
    if role in (Role.ADDRESS, Role.ASIDE):
        return None
    return Role.TARGET if role == Role.PLACE else role


class ConceptSpotter:
    def __init__(self, network: SpotterNetwork) -> None:
        self._network = network
        self._roles = network.card.tags
        self.vocabulary = frozenset(network.card.vocabulary) | PUNCTUATION
        self._seen = frozenset(network.card.other_vocabulary)
        alike = [[equivalent(a) == equivalent(b) for a in self._roles] for b in self._roles]
        self._alike = torch.tensor(alike, dtype=torch.float)

    @classmethod
    def starter(cls, weights: Path = WEIGHTS) -> "ConceptSpotter":
        return cls(SpotterNetwork.load(weights / STARTER_WEIGHTS, StarterEncoder()))

    @classmethod
    def full(
        cls, progress: downloads.Progress | None = None, weights: Path = WEIGHTS
    ) -> "ConceptSpotter":
        encoder = MultilingualEncoder(downloads.fetch(MULTILINGUAL, progress))
        return cls(SpotterNetwork.load(weights / FULL_WEIGHTS, encoder))

    @torch.inference_mode()
    def spot(self, sentences: Sequence[Sentence]) -> list[list[Clause]]:
        """The clauses of each sentence, all from one pass through the encoder."""
        if not sentences:
            return []
        vectors = self._network.encoder(sentences)
        return [
            self._clauses(sentence.words, encoded[: len(sentence.words)])
            for sentence, encoded in zip(sentences, vectors, strict=True)
        ]

    def _clauses(self, words: Sequence[Word], vectors: Tensor) -> list[Clause]:
        card = self._network.card
        role_logits, concept_logits, clause_logits = self._network.tag(vectors)
        sharpness = torch.tensor([[_SYLLABLE if is_syllable(w.text) else 1.0] for w in words])
        role_p = (role_logits * sharpness / card.tag_temperature).softmax(-1)
        # Tags that lead to the same frame pool their probability, in the likeliest of them.
        pooled_p = role_p @ self._alike
        leads = role_p >= (role_p[:, None, :] * self._alike).amax(-1)
        options = [
            [(role, p) for role, p in zip(self._roles, row, strict=True) if p >= _MIN_TAG]
            for row in (pooled_p * leads).tolist()
        ]
        clause_logits = self._reconsidered(clause_logits, vectors)
        extent_p = clause_logits.abs().sigmoid()
        extent_p[0] = 1
        bounds = self._bounds(words, (clause_logits > 0).tolist())
        logits = self._network.classify(vectors[None], [(0, *bound) for bound in bounds])
        begins = (concept_logits > 0).tolist()
        clauses = []
        for (start, end), move_p in zip(
            bounds, (logits / card.temperature).softmax(-1), strict=True
        ):
            moves = pooled(zip(card.moves, move_p.tolist(), strict=True), _MIN_MOVE)
            taggings = tuple(
                Tagging(
                    _spans(words[start:end], roles, begins[start:end], start),
                    p * float(extent_p[start:end].prod()),
                    self._explained(words[start:end], roles),
                )
                for roles, p in _likeliest_sequences(options[start:end])
            )
            clauses.append(Clause(start, end, moves, taggings))
        return clauses

    def _reconsidered(self, clause_logits: Tensor, vectors: Tensor) -> Tensor:
        """A doubtful boundary is likelier if its two sides plainly do different things."""
        card, logits = self._network.card, clause_logits.clone()
        cuts = [0, *(i for i in range(1, len(logits)) if logits[i] > _POSSIBLE_CUT), len(logits)]
        if all(logits[cut] > _SURE_CUT for cut in cuts[1:-1]):
            return logits
        parts = self._network.classify(vectors[None], [(0, *bound) for bound in pairwise(cuts)])
        sureness, moves = (parts / card.temperature).softmax(-1).max(-1)
        for index, cut in enumerate(cuts[1:-1]):
            left, right = (card.moves[move_id] for move_id in moves[index : index + 2].tolist())
            if left != right and {left.act, right.act} <= _JOINABLE:
                logits[cut] += _CONTRAST * sureness[index] * sureness[index + 1]
        return logits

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
            if idle and word.text not in self.vocabulary:
                explained *= _STRAY_WORD if word.text in self._seen and not role else _UNSEEN_WORD
        return explained


def _likeliest_sequences(
    options: Sequence[Sequence[tuple[str | None, float]]],
) -> list[tuple[tuple[str | None, ...], float]]:
    beam: list[tuple[tuple[str | None, ...], float]] = [((), 1.0)]
    for word_options in options:
        longer = [
            ((*roles, role), p * q)
            for roles, p in beam
            for role, q in word_options or [(None, 0.0)]
        ]
        beam = sorted(longer, key=lambda sequence: -sequence[1])[:_TAGGINGS]
    return beam


def _spans(
    words: Sequence[Word], roles: Sequence[str | None], begins: Sequence[bool], offset: int
) -> tuple[Span, ...]:
    spans: list[Span] = []
    previous = None
    for index, (word, role, is_first) in enumerate(zip(words, roles, begins, strict=True), offset):
        if role and word.text not in PUNCTUATION:
            goes_on = role == previous and (not is_first or role in (Role.VALUE, Role.AMOUNT))
            spans.append(Span(role, spans.pop().start if goes_on else index, index + 1))
            previous = role
        elif role != previous:
            previous = None
    return tuple(spans)
