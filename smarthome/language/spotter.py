"""Runs the network, and turns its output into clauses with their moves and concepts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor

from smarthome import hub
from smarthome.language.encoders import MULTILINGUAL, MultilingualEncoder, Sentence, StarterEncoder
from smarthome.language.network import ROLES, SpotterNetwork
from smarthome.language.words import PUNCTUATION, Word
from smarthome.messages import Act, Concept, Move, Role, Scored
from smarthome.resources import WEIGHTS

FULL_WEIGHTS = "spotter.safetensors"
STARTER_WEIGHTS = "starter.safetensors"

# One word that nothing explains is enough to have a command confirmed before it is carried out.
UNEXPLAINED_WORD = 0.78
_MIN_MOVE = 0.02
_NEEDS_EVERY_WORD = {Act.COMMAND, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.AFFIRM, Act.UNDO}
_NEEDS_TAGS = {Act.COMMAND, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.QUESTION}


@dataclass(frozen=True)
class Clause:
    moves: tuple[Scored[Move], ...]
    concepts: tuple[Concept, ...]


class ConceptSpotter:
    def __init__(self, network: SpotterNetwork) -> None:
        self._network = network
        self._vocabulary = frozenset(network.card.vocabulary) | PUNCTUATION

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
    def spot(self, texts: Sequence[str], sentences: Sequence[Sentence]) -> list[list[Clause]]:
        """The clauses of each text, all from one pass through the encoder."""
        vectors = self._network.encoder(sentences)
        return [
            self._clauses(text, sentence.words, own[: len(sentence.words)])
            for text, sentence, own in zip(texts, sentences, vectors, strict=True)
        ]

    def _clauses(self, text: str, words: Sequence[Word], vectors: Tensor) -> list[Clause]:
        role_logits, concept_logits, clause_logits = self._network.tag(vectors)
        role_p = role_logits.softmax(-1)
        roles = [ROLES[index] for index in role_p.argmax(-1).tolist()]
        tag_p = _tag_confidence(role_p)
        starts = [0, *(index for index in range(1, len(words)) if clause_logits[index] > 0)]
        # Where exactly a boundary falls among untagged words changes nothing; missing one does.
        boundary_p = (1 - clause_logits.sigmoid()).where(clause_logits <= 0, 1)
        boundary_p[0] = 1
        bounds = list(pairwise([*starts, len(words)]))
        logits = self._network.classify(vectors[None], [(0, *bound) for bound in bounds])
        move_p = (logits / self._network.card.temperature).softmax(-1)
        clauses = []
        for (start, end), own_move_p in zip(bounds, move_p.tolist(), strict=True):
            own = slice(start, end)
            unexplained = sum(
                role is None and word.text not in self._vocabulary
                for word, role in zip(words[own], roles[own], strict=True)
            )
            tagged = float((tag_p[own] * boundary_p[own]).prod())
            moves = self._moves(own_move_p, tagged, UNEXPLAINED_WORD**unexplained)
            begins = (concept_logits[own] > 0).tolist()
            clauses.append(Clause(moves, _concepts(text, words[own], roles[own], begins)))
        return clauses

    def _moves(self, ps: list[float], tagged: float, explained: float) -> tuple[Scored[Move], ...]:
        moves = [
            Scored(
                move,
                p
                * (tagged if move.act in _NEEDS_TAGS else 1)
                * (explained if move.act in _NEEDS_EVERY_WORD else 1),
            )
            for move, p in zip(self._network.card.moves, ps, strict=True)
            if p >= _MIN_MOVE
        ]
        return tuple(sorted(moves, key=lambda move: -move.p))


def _tag_confidence(role_p: Tensor) -> Tensor:
    """Names are resolved the same way as a target and as a place, so that doubt costs nothing."""
    nominal = role_p[:, ROLES.index(Role.TARGET)] + role_p[:, ROLES.index(Role.PLACE)]
    return torch.maximum(role_p.amax(-1), nominal)


def _concepts(
    text: str, words: Sequence[Word], roles: Sequence[Role | None], begins: Sequence[bool]
) -> tuple[Concept, ...]:
    concepts: list[Concept] = []
    previous = None
    for word, role, is_first in zip(words, roles, begins, strict=True):
        if role and word.text not in PUNCTUATION:
            start = concepts.pop().start if role is previous and not is_first else word.start
            concepts.append(Concept(role, text[start : word.end], start, word.end))
            previous = role
        elif role is not previous:
            previous = None
    return tuple(concepts)
