"""Runs the network, and turns its output into clauses with their moves and concepts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor

from smarthome.hangul import is_syllable
from smarthome.language.models.encoders import MULTILINGUAL, MultilingualEncoder, StarterEncoder
from smarthome.language.models.morphemes import inside_morphemes
from smarthome.language.models.spotter_network import SpotterNetwork
from smarthome.language.words import PUNCTUATION, Sentence, Word
from smarthome.messages import Act, Move, Role, Scored, pooled
from smarthome.storage import downloads
from smarthome.storage.paths import WEIGHTS

FULL_WEIGHTS = "spotter.safetensors"
STARTER_WEIGHTS = "starter.safetensors"
CHANGING_ACTS = frozenset(
    {Act.COMMAND, Act.FRAGMENT, Act.ALSO, Act.CORRECT, Act.UNDO, Act.MANAGE, Act.DEFINE}
)
TAGGED_ACTS = CHANGING_ACTS | {Act.REJECT, Act.QUESTION}

_JOINABLE = {Act.COMMAND, Act.QUESTION, Act.PROHIBIT}
_POSSIBLE_CUT, _SURE_CUT, _CONTRAST = -3.0, 4.0, 5.0
"""In log odds."""
_MIN_MOVE = 0.01
_MIN_TAG = 0.03
_TAGGINGS = 4
_SHARPNESS = 1.25
"""Neighbouring tags err together, so the plain product of their probabilities is too low."""
_CALLING = 8.0
"""People call an assistant by more names than the corpus does."""
# One word that the network knows nothing of is enough to have a command confirmed first.
_UNSEEN_WORD = 0.72
_STRAY_WORD = 0.94
_UNSEEN_MORPHEME = 0.72

_Options = Sequence[tuple[str | None, float]] | None
"""A word's likely roles; None if it has the role of the word before."""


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
    resembles: bool = False
    """Its move comes from a loose likeness to an operation's examples."""
    about: str | None = None
    """The type of device that it is for, though it may name none."""

    def moved(self, offset: int) -> "Clause":
        """For a clause that was read in a part of its sentence."""

        def moved(tagging: Tagging) -> Tagging:
            spans = (Span(s.role, s.start + offset, s.end + offset) for s in tagging.spans)
            return replace(tagging, spans=tuple(spans))

        taggings = tuple(map(moved, self.taggings))
        return replace(self, start=self.start + offset, end=self.end + offset, taggings=taggings)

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
        self.common_words = frozenset(network.card.common_words)
        self._vocabulary = frozenset(network.card.vocabulary) | PUNCTUATION
        self._seen = frozenset(network.card.other_vocabulary)
        alike = [[equivalent(a) == equivalent(b) for a in self._roles] for b in self._roles]
        self._alike = torch.tensor(alike, dtype=torch.float)
        self._claims = torch.tensor([_CALLING if r == Role.ADDRESS else 1.0 for r in self._roles])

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
            self._clauses(sentence, encoded[: len(sentence.words)])
            for sentence, encoded in zip(sentences, vectors, strict=True)
        ]

    def _tied(self, sentence: Sentence) -> list[bool]:
        """Whether each word must have the tag of the one before: inside a morpheme or a name.

        A command's own words are left free, since a plug may be called "Lights Off".
        """
        free = [w.text in self.common_words and not is_syllable(w.text) for w in sentence.words]
        named = (any(label[0] == "I" for label in labels) for labels in sentence.labels)
        return [
            in_morpheme or (in_name and not (free[index] or free[index - 1]))
            for index, (in_name, in_morpheme) in enumerate(
                zip(named, inside_morphemes(sentence), strict=True)
            )
        ]

    def _role_options(self, logits: Tensor, tied: Tensor) -> list[_Options]:
        """Words that are tied share their mean logits, and make one choice between them."""
        units = (~tied).cumsum(0) - 1
        means = torch.zeros_like(logits).index_add(0, units, logits)[units]
        means /= torch.bincount(units)[units, None]
        role_p = (means * _SHARPNESS / self._network.card.tag_temperature).softmax(-1)
        # Tags that lead to the same frame pool their probability, in the likeliest of them.
        pooled_p = role_p @ self._alike
        claims = role_p * self._claims
        leads = claims >= (claims[:, None, :] * self._alike).amax(-1)
        return [
            None
            if follows
            else [(r, p) for r, p in zip(self._roles, row, strict=True) if p >= _MIN_TAG]
            for row, follows in zip((pooled_p * leads).tolist(), tied.tolist(), strict=True)
        ]

    def _clauses(self, sentence: Sentence, vectors: Tensor) -> list[Clause]:
        card, words = self._network.card, sentence.words
        tied = torch.tensor([False, *self._tied(sentence)[1:]])
        role_logits, concept_logits, clause_logits = self._network.tag(vectors)
        options = self._role_options(role_logits, tied)
        clause_logits = self._reconsidered(clause_logits.masked_fill(tied, -torch.inf), vectors)
        bounds = self._bounds(words, (clause_logits > 0).tolist())
        extent_p = self._extent_p(words, clause_logits, bounds)
        logits = self._network.classify(vectors[None], [(0, *bound) for bound in bounds])
        begins = ((concept_logits > 0) & ~tied).tolist()
        clauses: list[Clause] = []
        for (start, end), move_p in zip(
            bounds, (logits / card.temperature).softmax(-1), strict=True
        ):
            moves = pooled(zip(card.moves, move_p.tolist(), strict=True), _MIN_MOVE)
            if clauses and any(m.item.act is Act.AFFIRM for m in clauses[-1].moves[:1]):
                extent_p[start] = 1  # With the yes or without it, the request is the same.
            taggings = tuple(
                Tagging(
                    _spans(words[start:end], roles, begins[start:end], start),
                    p * float(extent_p[start:end].prod()),
                    self._explained(words[start:end], roles)
                    * self._morphemes_known(words[start:end], roles, tied[start:end].tolist()),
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

    def _extent_p(
        self, words: Sequence[Word], clause_logits: Tensor, bounds: Sequence[tuple[int, int]]
    ) -> Tensor:
        """For each word, that it is on the right side of a cut. An "and" may be on either."""
        p, connectives = clause_logits.abs().sigmoid(), self._network.card.connectives
        p[0] = 1
        for cut, end in bounds[1:]:
            first = last = cut
            while words[first - 1].text in connectives and first > 1:
                first -= 1
            while words[last].text in connectives and last < end - 1:
                last += 1
            joint = slice(first, last + 1)
            p[joint] = 1
            p[cut] = 1 - (-clause_logits[joint]).sigmoid().prod()
        return p

    def _explained(self, words: Sequence[Word], roles: Sequence[str | None]) -> float:
        explained = 1.0
        for word, role, following in zip(words, roles, [*roles[1:], None], strict=True):
            # In "snug lights off", the first word may as well be a room that the house lacks.
            idle = role is None or (role == Role.ADDRESS and following == Role.TARGET)
            if idle and word.text not in self._vocabulary:
                explained *= _STRAY_WORD if word.text in self._seen and not role else _UNSEEN_WORD
        return explained

    def _morphemes_known(
        self, words: Sequence[Word], roles: Sequence[str | None], tied: Sequence[bool]
    ) -> float:
        """Training meets nearly every Korean syllable, so a morpheme is known by its pairs."""
        pairs = (
            last.text + word.text
            for (last, word), role, follows in zip(
                pairwise(words), roles[1:], tied[1:], strict=True
            )
            if follows and role is None and is_syllable(word.text)
        )
        return 1 if self._vocabulary.issuperset(pairs) else _UNSEEN_MORPHEME


def _likeliest_sequences(
    options: Sequence[_Options],
) -> list[tuple[tuple[str | None, ...], float]]:
    beam: list[tuple[tuple[str | None, ...], float]] = [((), 1.0)]
    for word_options in options:
        if word_options is None:
            beam = [((*roles, roles[-1]), p) for roles, p in beam]
            continue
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
