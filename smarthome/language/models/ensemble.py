"""The concept spotter and the domain detector, and how their evidence is joined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from smarthome.house.catalog import Catalog
from smarthome.language.models.domain_detector import DomainDetector
from smarthome.language.models.domains import domains_of
from smarthome.language.models.spotter import Clause, ConceptSpotter
from smarthome.language.words import Sentence
from smarthome.messages import Move, Scored, pooled

_DISSENT = 0.4
"""What is left of a move's odds when the detector is sure of other domains."""

_Clusters = tuple[Scored[frozenset[str]], ...]


@dataclass(frozen=True)
class LanguageModels:
    spotter: ConceptSpotter
    detector: DomainDetector
    catalog: Catalog

    def read(self, sentences: Sequence[Sentence]) -> list[list[Clause]]:
        spotted = self.spotter.spot(sentences)
        parts = [
            sentence.part(clause.start, clause.end)
            for sentence, clauses in zip(sentences, spotted, strict=True)
            for clause in clauses
        ]
        detected = iter(self.detector.detect(parts))
        return [
            [self._weighed(clause, next(detected)) for clause in clauses] for clauses in spotted
        ]

    def _weighed(self, clause: Clause, clusters: _Clusters) -> Clause:
        """Each move is weighed by the clusters that it fits. Out of scope fits only chatter."""
        weights = [move.p * self._support(move.item, clusters) for move in clause.moves]
        total = sum(weights) + 1 - sum(move.p for move in clause.moves)
        moves = pooled(
            (m.item, weight / total) for m, weight in zip(clause.moves, weights, strict=True)
        )
        return replace(clause, moves=moves, domains=clusters)

    def _support(self, move: Move, clusters: _Clusters) -> float:
        domains = domains_of(move, self.catalog)
        return _DISSENT + (1 - _DISSENT) * sum(own.p for own in clusters if own.item & domains)
