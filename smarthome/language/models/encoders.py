"""Two ways to turn a sentence into a vector for each word.

The multilingual encoder is a large download. Until it has arrived, a small recurrent network
that ships with the package stands in, so that typing works from the first second.
"""

import json
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import nullcontext
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from smarthome.hangul import jamo
from smarthome.int8 import Int8Linear
from smarthome.language.models.pieces import Pieces
from smarthome.language.names.gazetteer import BROADCAST, PLACE, SCENE
from smarthome.language.words import Sentence
from smarthome.small_inputs import plain_kernels
from smarthome.storage.downloads import Model

MULTILINGUAL = Model(
    title="the language model",
    repo="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files={
        "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "sentencepiece.bpe.model": (
            "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865"
        ),
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
)


_MARKINGS = 32


def _marks(sentence: Sentence) -> list[int]:
    """Five bits a word: in the name of a place, a broadcast, a device or a scene; and glued on."""
    bits = {PLACE: 1, BROADCAST: 2, SCENE: 16}
    return [
        sum({bits.get(label[2:], 4) for label in labels}) + 8 * word.glued
        for word, labels in zip(sentence.words, sentence.labels, strict=True)
    ]


class Encoder(nn.Module):
    """`forward` maps sentences to a tensor [sentence, word, width]."""

    width: int

    def length(self, sentence: Sentence) -> int:
        """How many positions it takes, for batching sentences of like length."""
        return len(sentence.words)

    def merge_adapters(self) -> None:
        """Make inference cheaper, at the price of no more training."""


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    tensors = [torch.tensor(row, dtype=torch.long) for row in rows]
    return pad_sequence(tensors, batch_first=True, padding_value=filler)


class _BiLstm(nn.Module):
    """Reverses each sentence within its own length; packed sequences are far slower on a CPU."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.onward = nn.LSTM(inputs, outputs // 2, batch_first=True)
        self.backward = nn.LSTM(inputs, outputs // 2, batch_first=True)

    def forward(self, x: Tensor, lengths: Tensor) -> Tensor:
        if len(x) == 1:
            return torch.cat([self.onward(x)[0], self.backward(x.flip(1))[0].flip(1)], dim=-1)
        rows = torch.arange(len(x))[:, None]
        mirrored = (lengths[:, None] - 1 - torch.arange(x.shape[1])) % x.shape[1]
        backward = self.backward(x[rows, mirrored])[0][rows, mirrored]
        return torch.cat([self.onward(x)[0], backward], dim=-1)


class StarterEncoder(Encoder):
    width = 256
    _BUCKETS = 8192
    _EMBEDDING = 96

    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.EmbeddingBag(self._BUCKETS, self._EMBEDDING)
        self.marks = nn.Embedding(_MARKINGS, self._EMBEDDING)
        self.dropout = nn.Dropout(0.15)
        self.layers = nn.ModuleList(
            [_BiLstm(self._EMBEDDING, self.width), _BiLstm(self.width, self.width)]
        )
        nn.init.normal_(self.marks.weight, std=0.2)

    def forward(self, sentences: Sequence[Sentence]) -> Tensor:
        bags = [self._hashes(word.text) for sentence in sentences for word in sentence.words]
        offsets = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        vectors = self.pieces(torch.tensor([piece for bag in bags for piece in bag]), offsets)
        lengths = [len(sentence.words) for sentence in sentences]
        words = pad_sequence(list(vectors.split(lengths)), batch_first=True)
        words = words + self.marks(padded([_marks(sentence) for sentence in sentences]))
        with nullcontext() if self.training else plain_kernels():
            for layer in self.layers:
                words = layer(self.dropout(words), torch.tensor(lengths))
        encoded: Tensor = words
        return encoded

    def _hashes(self, word: str) -> list[int]:
        framed = f"<{jamo(word)}>"
        pieces = [framed, *(framed[i : i + 4] for i in range(len(framed) - 3))]
        return [zlib.crc32(piece.encode()) % self._BUCKETS for piece in pieces]


class _FrozenLinear(torch.autograd.Function):
    """Multiplies with NumPy, whose BLAS is over half as fast again as torch's on AMD processors."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        ctx.weight = weight.numpy()
        return torch.from_numpy(rows.detach().numpy() @ ctx.weight.T).add_(bias)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return torch.from_numpy(gradient.contiguous().numpy() @ ctx.weight), None, None


class _AdaptedLinear(nn.Module):
    """A frozen linear layer plus a trained low-rank correction (LoRA, Hu et al. 2021)."""

    _RANK = 24
    _SCALE = 1.5

    def __init__(self, base: dict[str, Tensor], *names: str) -> None:
        super().__init__()
        self.weight = torch.cat([base[f"{name}.weight"] for name in names])
        self.bias = torch.cat([base[f"{name}.bias"] for name in names])
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(self._RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, self._RANK))
        self._merged: Int8Linear | None = None

    def forward(self, x: Tensor) -> Tensor:
        if self._merged:
            return self._merged(x)
        rows = x.flatten(0, 1)
        if torch.is_autocast_enabled("cpu"):
            y = functional.linear(rows, self._halved, self.bias)
            y = y.addmm(rows @ self.down.T, self.up.T, alpha=self._SCALE)
        else:
            y = _FrozenLinear.apply(rows, self.weight, self.bias)  # type: ignore[no-untyped-call]
            y.addmm_(rows @ self.down.T, self.up.T, alpha=self._SCALE)
        return y.view(*x.shape[:2], -1)

    @cached_property
    def _halved(self) -> Tensor:
        return self.weight.bfloat16()

    def merge(self) -> None:
        weight = self.weight + self._SCALE * (self.up @ self.down).detach()
        self._merged, self.weight = Int8Linear(weight, self.bias), torch.empty(0)


def _layer_norm(base: dict[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(len(base[f"{name}.weight"]), eps=1e-12)
    norm.load_state_dict({"weight": base[f"{name}.weight"], "bias": base[f"{name}.bias"]})
    return norm


class _BertLayer(nn.Module):
    def __init__(self, base: dict[str, Tensor], name: str, heads: int) -> None:
        super().__init__()
        self._heads = heads
        projections = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.attend = _AdaptedLinear(base, *projections)
        self.mix = _AdaptedLinear(base, f"{name}.attention.output.dense")
        self.mix_norm = _layer_norm(base, f"{name}.attention.output.LayerNorm")
        self.widen = _AdaptedLinear(base, f"{name}.intermediate.dense")
        self.narrow = _AdaptedLinear(base, f"{name}.output.dense")
        self.narrow_norm = _layer_norm(base, f"{name}.output.LayerNorm")

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        query, key, value = (
            self.attend(x).unflatten(-1, (3, self._heads, -1)).permute(2, 0, 3, 1, 4)
        )
        if self.training:  # For short sentences, this is several times faster to differentiate.
            with torch.autocast("cpu", enabled=False):
                scores = query.float() @ key.float().mT / query.shape[-1] ** 0.5
                attended = scores.masked_fill(~mask, -torch.inf).softmax(-1) @ value.float()
        else:
            attended = functional.scaled_dot_product_attention(query, key, value, mask)
        x = self.mix_norm(x + self.mix(attended.transpose(1, 2).flatten(2)))
        output: Tensor = self.narrow_norm(x + self.narrow(functional.gelu(self.widen(x))))
        return output


class MultilingualEncoder(Encoder):
    """BERT, spelt out here because importing transformers would add seconds to every start.

    The pretrained matrices are plain attributes, so only what is trained is ever saved.
    """

    _LAYERS = 8  # of 12: the rest would cost a third of the training that two cores allow
    _MAX_DEPTH = 3

    def __init__(self, folder: Path) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text("utf-8"))
        base = load_file(folder / "model.safetensors")
        self.width = config["hidden_size"]
        self._pieces = Pieces(folder / "sentencepiece.bpe.model")
        # From a mapping of its own, so that only the rows that are read stay in memory.
        self._tokens = load_file(folder / "model.safetensors")["embeddings.word_embeddings.weight"]
        self._positions = (
            base["embeddings.position_embeddings.weight"]
            + base["embeddings.token_type_embeddings.weight"][0]
        )
        self.marks = nn.Embedding(_MARKINGS, self.width)
        self.depth = nn.Embedding(self._MAX_DEPTH + 1, self.width)
        self.own_marks = nn.Embedding(_MARKINGS, self.width)
        self.separate = nn.Sequential(
            nn.Linear(2 * self.width, self.width), nn.GELU(), nn.Linear(self.width, self.width)
        )
        nn.init.zeros_(self.marks.weight)
        self.norm = _layer_norm(base, "embeddings.LayerNorm")
        self.dropout = nn.Dropout(0.1)
        self.layers = nn.ModuleList(
            _BertLayer(base, f"encoder.layer.{index}", config["num_attention_heads"])
            for index in range(self._LAYERS)
        )

    def forward(self, sentences: Sequence[Sentence]) -> Tensor:
        columns = zip(*map(self._tokenise, sentences), strict=True)
        ids, real, marks, holders, depths, own_ids = map(padded, columns)
        mask = real.bool()[:, None, None, :]
        # A very long sentence shares its last position, so that none of its words is dropped.
        places = torch.arange(ids.shape[1]).clamp(max=len(self._positions) - 1)
        x = self._tokens[ids] + self._positions[places] + self.marks(marks)
        x = self.dropout(self.norm(x))
        for layer in self.layers:
            x = layer(x, mask)
        # A noun and its particle can share a token, so each syllable adds what sets it apart.
        shared = x[torch.arange(len(sentences))[:, None], holders]
        syllables = self.norm(self._tokens[own_ids]) + self.depth(depths)
        syllables += self.own_marks(padded([_marks(sentence) for sentence in sentences]))
        words: Tensor = shared + self.separate(torch.cat([shared, syllables], dim=-1))
        return words

    def length(self, sentence: Sentence) -> int:
        return len(self._pieces.encode(sentence.spelt()[0])[0])

    def merge_adapters(self) -> None:
        for module in self.modules():
            if isinstance(module, _AdaptedLinear):
                module.merge()

    def _tokenise(self, sentence: Sentence) -> tuple[list[int], ...]:
        """By token: its id, a 1 and its mark. By word: its token, its depth there, its id."""
        text, starts = sentence.spelt()
        ids, spans = self._pieces.encode(text)
        marks = [0] * len(ids)
        word_marks = _marks(sentence)
        holder_at: dict[int, tuple[int, int]] = {}
        for token, (start, end) in enumerate(spans, 1):
            marks[token] = word_marks[bisect_right(starts, start) - 1]
            holder_at |= dict.fromkeys(range(start, end), (token, start))
        holders = [holder_at.get(start, (0, start)) for start in starts]
        return (
            ids,
            [1] * len(ids),
            marks,
            [token for token, _ in holders],
            [
                min(syllables - first, self._MAX_DEPTH)
                for syllables, (_, first) in zip(starts, holders, strict=True)
            ],
            [
                self._pieces.id_of(word.text) or ids[token]
                for word, (token, _) in zip(sentence.words, holders, strict=True)
            ],
        )
