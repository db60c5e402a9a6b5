"""The domain detector of Choi, Kim, Kim and Kang, "Multi-labeled Domain Detection Using CNN"."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Literal

import torch
from pydantic import BaseModel, Field
from torch import Tensor, nn

from smarthome.language.models.morphemes import lexicon_tokens
from smarthome.language.models.weights import load_weights, save_weights
from smarthome.language.words import Sentence, split_words
from smarthome.messages import Scored, pooled
from smarthome.small_inputs import plain_kernels
from smarthome.storage.paths import WEIGHTS

DOMAIN_WEIGHTS = "domains.safetensors"

_TOKEN_WIDTH, _FEATURE_WIDTH = 100, 16
_WINDOWS = (3, 4, 5)
_GAP = max(_WINDOWS) // 2
_BLANK, _UNKNOWN, _FIRST_TOKEN = range(3)


@dataclass(frozen=True)
class Inputs:
    """The network's two inputs, each with an entry for every word of a clause."""

    tokens: Sequence[str]
    features: Sequence[frozenset[str]]

    @classmethod
    def of(cls, sentence: Sentence) -> "Inputs":
        return cls(lexicon_tokens(sentence), sentence.labels)


class DomainCard(BaseModel, frozen=True):
    """What is stored beside the weights."""

    format: Literal[1] = 1
    classes: tuple[tuple[str, ...], ...]
    """The domains of each output: a cluster, or a single one in the multi-label method."""
    tokens: tuple[str, ...]
    features: tuple[str, ...]
    filters: int = Field(gt=0)
    temperature: float = Field(default=1.0, gt=0)


class DomainNetwork(nn.Module):
    """Choi et al., section 3.1. A feature that training never saw is left out, not "unknown"."""

    def __init__(self, card: DomainCard) -> None:
        super().__init__()
        self.card = card
        self.classes = tuple(map(frozenset, card.classes))
        self._token_ids = {token: n for n, token in enumerate(card.tokens, _FIRST_TOKEN)}
        self._feature_ids = {feature: n for n, feature in enumerate(card.features)}
        self.tokens = nn.Embedding(_FIRST_TOKEN + len(card.tokens), _TOKEN_WIDTH, _BLANK)
        self.features = nn.EmbeddingBag(max(len(card.features), 1), _FEATURE_WIDTH, mode="sum")
        self.windows = nn.ModuleList(
            nn.Conv1d(_TOKEN_WIDTH + _FEATURE_WIDTH, card.filters, size, padding=size // 2)
            for size in _WINDOWS
        )
        self.dropout = nn.Dropout(0.5)
        self.output = nn.Linear(len(_WINDOWS) * card.filters, len(card.classes))
        with torch.no_grad():
            self.tokens.weight *= 0.3  # Else a rare token's random start outweighs what it learns.

    def forward(self, clauses: Sequence[Inputs], token_dropout: float = 0.0) -> Tensor:
        """Logits for each clause.

        The clauses lie end to end, with blanks between that no window reaches across. So none is
        padded to the longest, and none's result depends on the others.
        """
        tokens, owners = [], []
        bags: list[list[int]] = []
        for row, clause in enumerate(clauses):
            tokens += [self._token_ids.get(t, _UNKNOWN) for t in clause.tokens] + [_BLANK] * _GAP
            bags += [self._bag(word_features) for word_features in clause.features] + [[]] * _GAP
            owners += [row] * len(clause.tokens) + [len(clauses)] * _GAP
        ids = torch.tensor(tokens)
        if token_dropout:
            ids[(torch.rand(len(ids)) < token_dropout) & (ids != _BLANK)] = _UNKNOWN
        features = torch.tensor([feature for bag in bags for feature in bag], dtype=torch.long)
        offsets = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        words = torch.cat([self.tokens(ids), self.features(features, offsets)], 1).T
        found = torch.cat([window(words)[:, : len(ids)].T for window in self.windows], 1)
        # Maxima that start from zero are the ReLU and the pooling over time in one.
        peaks = found.new_zeros(len(clauses) + 1, found.shape[1]).scatter_reduce(
            0, torch.tensor(owners)[:, None].expand_as(found), found, "amax"
        )
        logits: Tensor = self.output(self.dropout(peaks[:-1]))
        return logits

    def _bag(self, features: frozenset[str]) -> list[int]:
        """Sorted, since a set's order varies between runs, and with it the rounding of a sum."""
        return sorted(
            self._feature_ids[feature] for feature in features if feature in self._feature_ids
        )

    def save(self, path: Path) -> None:
        save_weights(self, self.card, path)

    @classmethod
    def load(cls, path: Path) -> "DomainNetwork":
        return load_weights(path, lambda card: cls(DomainCard.model_validate_json(card)))


class DomainDetector:
    """The cluster method (section 3.2), giving a distribution where the paper takes the argmax."""

    def __init__(self, network: DomainNetwork) -> None:
        self._network = network

    @classmethod
    def load(cls, weights: Path = WEIGHTS) -> "DomainDetector":
        return cls(DomainNetwork.load(weights / DOMAIN_WEIGHTS))

    def warm_up(self, text: str) -> None:
        """Load now what text like this needs, so that the first turn does not wait for Kiwi."""
        words = split_words(text)
        self.detect([Sentence(words, [frozenset()] * len(words))])

    @torch.inference_mode()
    @plain_kernels()
    def detect(self, sentences: Sequence[Sentence]) -> list[tuple[Scored[frozenset[str]], ...]]:
        """For each sentence, which should be one clause, the clusters with the likeliest first."""
        if not sentences:
            return []
        network = self._network
        logits = network([Inputs.of(sentence) for sentence in sentences])
        rows = (logits / network.card.temperature).double().softmax(-1).tolist()
        return [pooled(zip(network.classes, row, strict=True)) for row in rows]
