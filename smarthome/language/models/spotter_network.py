"""The concept spotter's network: one encoder, trained jointly for three things (as JointBERT).

For each word it predicts a BIO concept tag and whether a clause starts there; for each clause,
the dialog act with its intent.
"""

from pathlib import Path
from typing import Literal

import torch
from pydantic import BaseModel
from torch import Tensor, nn

from smarthome.language.models.encoders import Encoder
from smarthome.language.models.weights import load_weights, save_weights
from smarthome.messages import Move, Role


class Card(BaseModel, frozen=True):
    """What is stored beside the weights."""

    format: Literal[1] = 1
    moves: tuple[Move, ...]
    roles: tuple[str, ...] = tuple(Role)
    vocabulary: tuple[str, ...] = ()
    """The words that training saw outside any concept, in clauses that ask for a change.
    In Korean, the pairs of syllables too."""
    common_words: tuple[str, ...] = ()
    """The most frequent of them."""
    other_vocabulary: tuple[str, ...] = ()
    """The words that it saw only elsewhere."""
    connectives: tuple[str, ...] = ()
    """The words that join clauses, and so cannot be a clause by themselves."""
    temperature: float = 1.0
    tag_temperature: float = 1.0

    @property
    def tags(self) -> tuple[str | None, ...]:
        return None, *self.roles


class SpotterNetwork(nn.Module):
    def __init__(self, encoder: Encoder, card: Card) -> None:
        super().__init__()
        self.card = card
        self.encoder = encoder
        width = encoder.width
        self.role = nn.Linear(width, len(card.tags))
        self.begins = nn.Linear(width, 2)
        self.attention = nn.Linear(width, 1)
        self.move = nn.Sequential(
            nn.Linear(width, width), nn.GELU(), nn.Dropout(0.1), nn.Linear(width, len(card.moves))
        )

    def tag(self, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Logits for each word: its role, that it begins a concept, that it begins a clause."""
        begins = self.begins(words)
        return self.role(words), begins[..., 0], begins[..., 1]

    def classify(self, words: Tensor, clauses: list[tuple[int, int, int]]) -> Tensor:
        """Logits over the moves for each clause, given as (sentence, first word, end)."""
        sentence, start, end = torch.tensor(clauses).T
        position = torch.arange(words.shape[1])
        outside = (position < start[:, None]) | (position >= end[:, None])
        weights = self.attention(words)[sentence, :, 0].masked_fill(outside, -torch.inf).softmax(-1)
        logits: Tensor = self.move((weights[..., None] * words[sentence]).sum(1))
        return logits

    def save(self, path: Path) -> None:
        save_weights(self, self.card, path)

    @classmethod
    def load(cls, path: Path, encoder: Encoder) -> "SpotterNetwork":
        network = load_weights(path, lambda card: cls(encoder, Card.model_validate_json(card)))
        encoder.merge_adapters()
        return network
