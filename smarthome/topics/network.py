"""The topic classifiers of Oh, Ju and Lee (section 3.3): a CNN, an RNN or a BiLSTM over words.

Where the paper has FastText, these read a compact copy of the piece embeddings that the concept
spotter's encoder starts from. Those are never tuned, and the copy needs no download.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

import torch
from pydantic import BaseModel
from tokenizers import Tokenizer, models, pre_tokenizers
from torch import Tensor, nn

from smarthome.language.models.weights import load_weights, save_weights
from smarthome.small_inputs import one_thread, plain_kernels
from smarthome.topics.cues import TurnCues

TOPIC_WEIGHTS = "topics.safetensors"
PIECE_WIDTH = 96
PIECE_SCALE = 0.5
"""The typical size of a vector's components."""
MOST_PIECES = 64
WINDOW = 4
"""The number of turns that the classifier reads."""

Row: TypeAlias = list[tuple[int, ...]]
"""An input: for each position the ids of its pieces, and then of its tags."""

_HIDDEN = 96
SUMMARY_WIDTH = 2 * _HIDDEN
_PARTS_OF_DAY = (4, 10, 16, 20, 22)
_PIECES_A_CUE = 8
_NOT_A_WORD = re.compile(r"[^\w']+")


class Architecture(StrEnum):
    CNN = "CNN"
    RNN = "RNN"
    BILSTM = "BiLSTM"


class TopicCard(BaseModel, frozen=True):
    """What is stored beside the weights."""

    format: Literal[1] = 1
    architecture: Architecture
    topics: tuple[str, ...]
    """One for each output; a last output stands for no topic."""
    tags: tuple[str, ...]
    pieces: tuple[tuple[str, float], ...]
    """Each with its log probability. The first stands for any other."""


def plain(text: str) -> str:
    """Without case and punctuation, which recognisers do not give reliably."""
    composed = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    return _NOT_A_WORD.sub(" ", composed).strip()


class Pieces(nn.Module):
    """Splits text as the spotter's encoder does, and holds a fixed vector for each piece."""

    vectors: Tensor

    def __init__(self, pieces: Sequence[tuple[str, float]]) -> None:
        super().__init__()
        self.vocabulary = tuple(pieces)
        self._tokenizer = Tokenizer(models.Unigram(list(pieces), 0, False))
        self._tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
        self.ids = lru_cache(maxsize=4096)(self._ids)
        self.register_buffer("vectors", torch.zeros(len(pieces), PIECE_WIDTH))

    def _ids(self, text: str) -> Sequence[int]:
        return self._tokenizer.encode(plain(text)).ids[:MOST_PIECES] or [0]

    def row(self, text: str) -> Row:
        return [(piece,) for piece in self.ids(text)]


class Classifier(nn.Module):
    def __init__(
        self, architecture: Architecture, classes: int, tags: int = 0, span: int = 1
    ) -> None:
        """Each position of a row holds `span` pieces."""
        super().__init__()
        self.span = span
        self.tags = nn.Embedding(tags + 1, PIECE_WIDTH, padding_idx=0)
        with torch.no_grad():
            self.tags.weight *= PIECE_SCALE
        self.dropout = nn.Dropout(0.1)
        self.reader: nn.Conv1d | nn.RNNBase
        match architecture:
            case Architecture.CNN:
                self.reader = nn.Conv1d(PIECE_WIDTH, SUMMARY_WIDTH, 5, padding=2)
            case Architecture.RNN:
                self.reader = nn.RNN(PIECE_WIDTH, SUMMARY_WIDTH, batch_first=True)
            case Architecture.BILSTM:
                self.reader = nn.LSTM(PIECE_WIDTH, _HIDDEN, batch_first=True, bidirectional=True)
        self.output = nn.Sequential(
            nn.Linear(SUMMARY_WIDTH, _HIDDEN), nn.GELU(), nn.Linear(_HIDDEN, classes)
        )

    def summary(self, pieces: Pieces, rows: Tensor) -> Tensor:
        """For rows of one length, so that there is no padding to mask."""
        ids, tags = rows[..., : self.span], rows[..., self.span :]
        words = pieces.vectors[ids].sum(-2) / (ids > 0).sum(-1, keepdim=True).clamp(min=1).sqrt()
        words = self.dropout(words) + self.tags(tags).sum(-2)
        if isinstance(self.reader, nn.Conv1d):
            peaks: Tensor = self.reader(words.mT).amax(-1).relu()
        else:
            peaks = self.reader(words)[0].amax(1)
        return peaks

    @torch.inference_mode()
    @plain_kernels()
    @one_thread()
    def logits(self, pieces: Pieces, rows: Sequence[Row]) -> Tensor:
        found: dict[int, Tensor] = {}
        for group in by_length(rows):
            batch = torch.tensor([rows[index] for index in group])
            found.update(zip(group, self.output(self.summary(pieces, batch)), strict=True))
        return torch.stack([found[index] for index in range(len(rows))])


def by_length(rows: Sequence[Row]) -> Iterator[list[int]]:
    groups = defaultdict(list)
    for index, row in enumerate(rows):
        groups[len(row)].append(index)
    return iter(groups.values())


class TopicNetwork(nn.Module):
    def __init__(self, card: TopicCard) -> None:
        super().__init__()
        self.card = card
        self.pieces = Pieces(card.pieces)
        self.announcement = Classifier(card.architecture, len(card.topics) + 1)
        self.conversation = Classifier(
            card.architecture, len(card.topics) + 1, len(card.tags), _PIECES_A_CUE
        )
        self._tag_ids = {tag: number for number, tag in enumerate(card.tags, 1)}

    def row(self, turns: Sequence[TurnCues], hour: int) -> Row:
        """A position for each tagged phrase of the last turns. An unknown tag is left out."""
        row: Row = []
        for age, turn in reversed(list(enumerate(reversed(turns[-WINDOW:])))):
            for cue in turn.cues:
                pieces = (*self.pieces.ids(cue.text), *[0] * _PIECES_A_CUE)[:_PIECES_A_CUE]
                tags = cue.role, cue.intent, age_tag(age), hour_tag(hour)
                row.append((*pieces, *(self._tag_ids.get(tag, 0) for tag in tags)))
        return row

    def save(self, path: Path) -> None:
        save_weights(self, self.card, path)

    @classmethod
    def load(cls, path: Path) -> "TopicNetwork":
        return load_weights(path, lambda card: cls(TopicCard.model_validate_json(card)))


def hour_tag(hour: int) -> str:
    return f"from {_PARTS_OF_DAY[bisect_right(_PARTS_OF_DAY, hour) - 1]}"


def age_tag(age: int) -> str:
    return f"age {age}"
