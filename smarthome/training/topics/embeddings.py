"""Cuts the encoder's quarter of a million piece embeddings down to a table that can ship."""

import json
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors import safe_open
from tokenizers import Tokenizer

from smarthome.topics.network import PIECE_SCALE, PIECE_WIDTH, Pieces, plain

_PIECES = 10_000  # Keeps the file under 3 MB.
_WORD_START = "\u2581"


def cut_pieces(encoder: Path, texts: Iterable[str]) -> Pieces:
    """The pieces of the texts, then those in the same letters that are closest to them in sense."""
    vocabulary = json.loads((encoder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    words = sorted({word for text in texts for word in plain(text).split()})
    tokenizer = Tokenizer.from_file(str(encoder / "tokenizer.json"))
    tokenizer.no_truncation()
    used = sorted(set(tokenizer.encode(" ".join(words), add_special_tokens=False).ids))
    letters = {_WORD_START, *"".join(words)}
    spelt = [n for n, (piece, _) in enumerate(vocabulary) if letters.issuperset(piece)]
    with safe_open(encoder / "model.safetensors", "pt") as file:
        table = file.get_tensor("embeddings.word_embeddings.weight")
    mean = table[used].mean(0)
    axes = torch.linalg.svd(table[used] - mean, full_matrices=False).Vh[:PIECE_WIDTH].T
    candidates, known = (
        torch.nn.functional.normalize((table[ids] - mean) @ axes) for ids in (spelt, used)
    )
    closeness = torch.cat([(part @ known.T).amax(1) for part in torch.split(candidates, 4096)])
    closeness += 0.03 * torch.tensor([vocabulary[n][1] for n in spelt])  # Favours common pieces.
    ranked = [spelt[n] for n in closeness.argsort(descending=True, stable=True).tolist()]
    # Latin letters are shared with dozens of languages, whose pieces are of no use here.
    native = [
        n
        for n in spelt
        if len(bare := vocabulary[n][0].lstrip(_WORD_START)) < 2 or not bare.isascii()
    ]
    kept = list(dict.fromkeys([*used, *native, *ranked]))[: _PIECES - 1]
    pieces = Pieces([("<unk>", 0), *((vocabulary[n][0], round(vocabulary[n][1], 2)) for n in kept)])
    vectors = (table[kept] - mean) @ axes
    pieces.vectors[1:] = torch.nn.functional.normalize(vectors) * PIECE_WIDTH**0.5 * PIECE_SCALE
    return pieces
