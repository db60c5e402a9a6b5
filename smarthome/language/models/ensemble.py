"""The concept spotter and the domain detector, and how their evidence is joined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from smarthome.house.catalog import Catalog
from smarthome.language.models.domain_detector import DomainDetector
from smarthome.language.models.domains import domains_of
from smarthome.language.models.spotter import Clause, ConceptSpotter
from smarthome.language.words import Sentence
from smarthome.messages import OTHER_INTENTS, Act, Move, Role, Scored, pooled
from smarthome.small_inputs import one_thread

_DISSENT = 0.4
"""What is left of a move's odds when the detector is sure of other domains."""

_DISPUTED_BELOW = 0.1
_SECOND_SAY, _UNLISTED = 0.5, 0.02
_NOT_NOW = (Role.TIME, Role.LIMIT, Role.OPERATION)

_Clusters = tuple[Scored[frozenset[str]], ...]


@dataclass(frozen=True)
class LanguageModels:
    spotter: ConceptSpotter
    detector: DomainDetector
    catalog: Catalog
    second: ConceptSpotter | None = None
    """A model of another kind. It checks each command, since the two seldom err alike."""

    @one_thread()
    def read(self, sentences: Sequence[Sentence]) -> list[list[Clause]]:
        spotted = self.spotter.spot(sentences)
        parts = [
            sentence.part(clause.start, clause.end)
            for sentence, clauses in zip(sentences, spotted, strict=True)
            for clause in clauses
        ]
        detected = iter(self.detector.detect(parts))
        read = [
            [self._weighed(clause, next(detected)) for clause in clauses] for clauses in spotted
        ]
        if self.second is None:
            return read
        return [*map(_with_second_opinion, read, self.second.spot(sentences))]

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
        return _DISSENT + (1 - _DISSENT) * sum(
            cluster.p for cluster in clusters if cluster.item & domains
        )


def _with_second_opinion(clauses: list[Clause], opinion: list[Clause]) -> list[Clause]:
    """Agreement makes a move surer. A command that the second model cannot find is disputed."""
    by_extent = {(other.start, other.end): other for other in opinion}
    joint = [_jointly(clause, by_extent.get((clause.start, clause.end))) for clause in clauses]
    if max(map(_plainness, joint)) > 0.5 and max(map(_plainness, opinion)) < _DISPUTED_BELOW:
        return [replace(clause, disputed=True) for clause in joint]
    return joint


def _jointly(clause: Clause, other: Clause | None) -> Clause:
    """A product of experts, in which the second has the smaller say."""
    if other is None:
        return clause
    second = {move.item: move.p for move in other.moves}
    weights = [
        move.p * (second.get(move.item, 0) + _UNLISTED) ** _SECOND_SAY for move in clause.moves
    ]
    rest = (1 - sum(move.p for move in clause.moves)) * _UNLISTED**_SECOND_SAY
    total = sum(weights) + rest
    moves = pooled(
        (m.item, weight / total) for m, weight in zip(clause.moves, weights, strict=True)
    )
    return replace(clause, moves=moves)


def _plainness(clause: Clause) -> float:
    """The probability that it is a command which could be carried out now."""
    moves = (move for move in clause.moves if move.item.intent not in OTHER_INTENTS)
    plain = (t.p for t in clause.taggings if not any(span.role in _NOT_NOW for span in t.spans))
    commands = sum(move.p for move in moves if move.item.act is Act.COMMAND)
    return commands * sum(plain) / (sum(tagging.p for tagging in clause.taggings) or 1)
