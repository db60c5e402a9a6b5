"""Whisper's forward pass (Radford et al. 2022), with 8-bit weights.

It is written out because no library's decoder can score many wordings against one prompt, or
lean towards a house's names while it searches.
"""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from smarthome.int8 import Int8Linear
from smarthome.small_inputs import plain_kernels
from smarthome.speech.capture.voice_activity import RATE
from smarthome.speech.whisper.log_mel import HOP

FRAME_SECONDS = 2 * HOP / RATE  # the encoder halves the frame rate
_HEAD_WIDTH = 64

_Weights = Callable[[str], Tensor]


def _linear(weights: _Weights, *names: str) -> Int8Linear:
    """Several layers with one input, as one. Whisper's keys have no bias."""
    matrices = [weights(f"{name}.weight") for name in names]
    biases = [
        torch.zeros(len(matrix)) if name.endswith("k_proj") else weights(f"{name}.bias")
        for name, matrix in zip(names, matrices, strict=True)
    ]
    return Int8Linear(torch.cat(matrices), torch.cat(biases))


class _Norm:
    def __init__(self, weights: _Weights, name: str) -> None:
        self._gain, self._bias = weights(f"{name}.weight"), weights(f"{name}.bias")

    def __call__(self, x: Tensor) -> Tensor:
        return functional.layer_norm(x, self._gain.shape, self._gain, self._bias)


def _by_head(x: Tensor, parts: int) -> Tensor:
    """[row, parts * width] as [part, head, row, head's width]."""
    return x.view(len(x), parts, -1, _HEAD_WIDTH).permute(1, 2, 0, 3)


def _attend(queries: Tensor, memory: Tensor, mask: Tensor | None = None) -> Tensor:
    mixed = functional.scaled_dot_product_attention(queries[None], memory[:1], memory[1:], mask)
    return mixed[0].transpose(0, 1).flatten(1)


class _Layer:
    def __init__(self, weights: _Weights, name: str) -> None:
        self._norm = _Norm(weights, f"{name}.self_attn_layer_norm")
        self._in = _linear(weights, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        self._out = _linear(weights, f"{name}.self_attn.out_proj")
        self._final_norm = _Norm(weights, f"{name}.final_layer_norm")
        self._up, self._down = (_linear(weights, f"{name}.fc{n}") for n in (1, 2))

    def attend_to_self(
        self, x: Tensor, past: Tensor | None = None, mask: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Also returns the keys and values of `past` and `x` together."""
        projected = _by_head(self._in(self._norm(x)), 3)
        memory = projected[1:] if past is None else torch.cat([past, projected[1:]], 2)
        return x + self._out(_attend(projected[0], memory, mask)), memory

    def feed_forward(self, x: Tensor) -> Tensor:
        return x + self._down(functional.gelu(self._up(self._final_norm(x))))


class _DecoderLayer(_Layer):
    def __init__(self, weights: _Weights, name: str, timing_heads: list[int]) -> None:
        super().__init__(weights, name)
        name = f"{name}.encoder_attn"
        self._sound_norm = _Norm(weights, f"{name}_layer_norm")
        self._sound_query = _linear(weights, f"{name}.q_proj")
        self._sound_memory = _linear(weights, f"{name}.k_proj", f"{name}.v_proj")
        self._sound_out = _linear(weights, f"{name}.out_proj")
        self._timing_heads = timing_heads

    def remember(self, encoded: Tensor) -> Tensor:
        return _by_head(self._sound_memory(encoded), 2).contiguous()

    def attend_to_sound(
        self, x: Tensor, sound: Tensor, counts: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        """Also returns the attention [row, frame] of each head that follows the words in time."""
        queries = _by_head(self._sound_query(self._sound_norm(x)), 1)[0]
        frame_attention = [
            (queries[head] @ sound[0, head].T / _HEAD_WIDTH**0.5).softmax(1)
            for head in self._timing_heads
        ]
        return x + self._sound_out(_attend(queries, sound, counts)), frame_attention


@dataclass(frozen=True)
class EncodedSound:
    frames: list[Tensor]
    """Their keys and values, for each of the decoder's layers."""
    counts: Tensor
    """The log of the number of frames that each one stands for."""


TokenMemory: TypeAlias = Sequence[Tensor]
"""The keys and values of the tokens so far, for each of the decoder's layers. Empty at first."""


class WhisperNetwork:
    def __init__(self, folder: Path, timing_heads: list[list[int]]) -> None:
        """`timing_heads` are pairs of layer and head."""
        config = json.loads((folder / "config.json").read_bytes())
        self.bands: int = config["num_mel_bins"]

        def mapped(name: str) -> Tensor:
            """Opened anew each time, since all that is read of a mapping stays in memory."""
            with safe_open(folder / "model.safetensors", "pt") as file:
                tensor: Tensor = file.get_tensor(f"model.{name}")
                return tensor

        def weights(name: str) -> Tensor:
            return mapped(name).to(torch.float32, copy=True)

        self._convolutions = [
            (weights(f"encoder.conv{n}.weight"), weights(f"encoder.conv{n}.bias")) for n in (1, 2)
        ]
        self._frame_positions = weights("encoder.embed_positions.weight")
        self._encoder = [
            _Layer(weights, f"encoder.layers.{n}") for n in range(config["encoder_layers"])
        ]
        self._encoder_norm = _Norm(weights, "encoder.layer_norm")
        self._embeddings = mapped("decoder.embed_tokens.weight")  # few rows are ever read
        self._logits = Int8Linear(weights("decoder.embed_tokens.weight"))
        self._token_positions = weights("decoder.embed_positions.weight")
        self._decoder = [
            _DecoderLayer(weights, f"decoder.layers.{n}", [h for at, h in timing_heads if at == n])
            for n in range(config["decoder_layers"])
        ]
        self._decoder_norm = _Norm(weights, "decoder.layer_norm")

    def encode(self, features: Tensor, silent_frames: int) -> EncodedSound:
        """`features` end in silence, unless they fill Whisper's window of 30 s.

        Whisper repeats itself unless that silence goes on to the end of the window. A few
        `silent_frames` spread over it, each weighing in attention as many as it stands for, do
        nearly as well as all, at a fifth of the cost.
        """
        x = features
        with plain_kernels():  # oneDNN would keep a kernel for every length of sound
            for stride, (weight, bias) in enumerate(self._convolutions, 1):
                x = functional.gelu(functional.conv1d(x, weight, bias, stride, padding=1))
        heard, window = x.shape[1] - 1, len(self._frame_positions)  # the last frame is an edge
        silent = torch.linspace(heard, window - 1, min(silent_frames, window - heard)).round()
        frames = torch.cat([torch.arange(heard), silent.long()])
        x = x.T[frames.clamp(max=heard - 1)] + self._frame_positions[frames]
        counts = (frames >= heard)[None] * math.log((window - heard) / len(silent))
        for layer in self._encoder:
            x = layer.feed_forward(layer.attend_to_self(x, mask=counts)[0])
        x = self._encoder_norm(x)
        return EncodedSound([layer.remember(x) for layer in self._decoder], counts)

    def decode(
        self,
        sound: EncodedSound,
        past: TokenMemory,
        tokens: Tensor,
        positions: Tensor,
        sees: Tensor,
        prompt: bool = False,
    ) -> tuple[Tensor, Tensor, TokenMemory]:
        """Return the tokens' states, their attention to the frames, and `past` with them added.

        `sees[new, any]` marks each token's own past, so the tokens may form a tree. Of a `prompt`,
        only the last token's state is of any use, so all are given that one.
        """
        x = self._embeddings[tokens] + self._token_positions[positions]
        frame_attention, memory = [], []
        for n, layer in enumerate(self._decoder):
            x, remembered = layer.attend_to_self(x, past[n] if past else None, sees)
            x = x[-1:] if prompt and layer is self._decoder[-1] else x
            x, attention = layer.attend_to_sound(x, sound.frames[n], sound.counts)
            x = layer.feed_forward(x)
            frame_attention += attention
            memory.append(remembered)
        mean_attention = torch.stack([a.expand(len(tokens), -1) for a in frame_attention]).mean(0)
        return self._decoder_norm(x).expand(len(tokens), -1), mean_attention, memory

    def logits(self, states: Tensor) -> Tensor:
        return self._logits(states)
