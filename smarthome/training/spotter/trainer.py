"""Trains a concept spotter."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from smarthome.hangul import is_syllable
from smarthome.language.models.encoders import Encoder, padded
from smarthome.language.models.spotter import CHANGING_ACTS, TAGGED_ACTS
from smarthome.language.models.spotter_network import Card, SpotterNetwork
from smarthome.messages import Act, Move, Role
from smarthome.training.corpus.examples import Example

BATCH = 32
_BATCHES_SORTED_TOGETHER = 40
_CHECKPOINT_STEPS = 250
_COMMON_WORDS = 600
IGNORED = -100
# What a prohibition is about is worth knowing, but is not part of getting its frame right.
_TAUGHT_TAGS = TAGGED_ACTS | {Act.PROHIBIT}


@dataclass(frozen=True)
class Recipe:
    steps: int
    learning_rate: float
    half_precision: bool = False
    """Use bfloat16, on processors that have instructions for it."""


def make_card(
    moves: Iterable[Move], examples: Iterable[Example], connectives: Iterable[str] = ()
) -> Card:
    vocabulary: Counter[str] = Counter()
    seen, pairs = set(), set()
    for example in examples:
        for last, token in zip((None, *example.tokens), example.tokens, strict=False):
            act = example.moves[token.clause].act
            if token.role == Role.ADDRESS:
                continue
            seen.add(token.word.text)
            if token.role is None and act in CHANGING_ACTS:
                vocabulary[token.word.text] += 1
                if last and token.word.glued and is_syllable(token.word.text):
                    pairs.add(last.word.text + token.word.text)
    return Card(
        moves=tuple(dict.fromkeys(moves)),
        vocabulary=tuple(sorted({*vocabulary, *pairs})),
        common_words=tuple(sorted(word for word, _ in vocabulary.most_common(_COMMON_WORDS))),
        other_vocabulary=tuple(sorted(seen - vocabulary.keys())),
        connectives=tuple(sorted({*connectives})),
    )


def train(
    encoder: Encoder,
    card: Card,
    draw: Callable[[], Example],
    recipe: Recipe,
    checkpoint: Path,
    on_step: Callable[[int, float], None],
) -> SpotterNetwork:
    """Every batch is freshly drawn. A run that was stopped goes on from its checkpoint."""
    network = SpotterNetwork(encoder, card).train()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.01, fused=True)
    done = _resume(checkpoint, network, optimiser)
    batches = _batches(draw, encoder)
    fast_halves = recipe.half_precision and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    for step in range(recipe.steps):
        batch = next(batches)
        if step < done:
            continue
        optimiser.param_groups[0]["lr"] = recipe.learning_rate * _schedule(step, recipe.steps)
        with torch.autocast("cpu", enabled=fast_halves):
            loss = _loss(network, batch)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        on_step(step + 1, loss.item())
        if (step + 1) % _CHECKPOINT_STEPS == 0:
            state = step + 1, network.state_dict(), optimiser.state_dict(), torch.get_rng_state()
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
    return network.eval()


def _schedule(step: int, steps: int) -> float:
    """A short warm-up, a slow cosine decay, and a linear cool-down over the last two fifths."""
    warm_up = min(1, 15 * (step + 1) / steps)
    cool_down = min(1, (1 - step / steps) / 0.4)
    return warm_up * cool_down * (1 + math.cos(0.75 * math.pi * step / steps)) / 2


def _resume(checkpoint: Path, network: SpotterNetwork, optimiser: torch.optim.Optimizer) -> int:
    if not checkpoint.exists():
        return 0
    step, weights, moments, random_state = torch.load(checkpoint)
    network.load_state_dict(weights)
    optimiser.load_state_dict(moments)
    torch.set_rng_state(random_state)
    return int(step)


def _batches(draw: Callable[[], Example], encoder: Encoder) -> Iterator[list[Example]]:
    """Sentences of like length go together, since padding costs as much as words do."""
    order = Random(0)
    while True:
        pool = [draw() for _ in range(BATCH * _BATCHES_SORTED_TOGETHER)]
        pool.sort(key=lambda example: encoder.length(example.sentence))
        starts = range(0, len(pool), BATCH)
        yield from (pool[start : start + BATCH] for start in order.sample(starts, len(starts)))


@dataclass(frozen=True)
class Labels:
    roles: Tensor
    concepts: Tensor
    clause_starts: Tensor
    clauses: list[tuple[int, int, int]]
    moves: Tensor

    @classmethod
    def of(cls, batch: Sequence[Example], card: Card) -> "Labels":
        roles, concepts, starts = [], [], []
        for example in batch:
            tokens = example.tokens
            tagged = [example.moves[token.clause].act in _TAUGHT_TAGS for token in tokens]
            pairs = list(zip(tokens, tagged, strict=True))
            roles.append([card.tags.index(t.role) if counts else IGNORED for t, counts in pairs])
            concepts.append(
                [t.begins_concept if counts and t.role else IGNORED for t, counts in pairs]
            )
            firsts = {start for start, _ in example.bounds()}
            starts.append([IGNORED, *(index in firsts for index in range(1, len(tokens)))])
        return cls(
            padded(roles, IGNORED),
            padded(concepts, IGNORED),
            padded(starts, IGNORED),
            [(row, *bound) for row, example in enumerate(batch) for bound in example.bounds()],
            torch.tensor([card.moves.index(move) for example in batch for move in example.moves]),
        )


def _loss(network: SpotterNetwork, batch: Sequence[Example]) -> Tensor:
    labels = Labels.of(batch, network.card)
    words = network.encoder([example.sentence for example in batch])
    roles, concepts, starts = network.tag(words)
    per_word = (
        functional.cross_entropy(roles.flatten(0, 1), labels.roles.flatten(), reduction="sum")
        + _binary_loss(concepts, labels.concepts)
        + _binary_loss(starts, labels.clause_starts)
    )
    moves = functional.cross_entropy(network.classify(words, labels.clauses), labels.moves)
    return moves + per_word / (2 * len(batch))


def _binary_loss(logits: Tensor, labels: Tensor) -> Tensor:
    known = labels != IGNORED
    return functional.binary_cross_entropy_with_logits(
        logits[known].float(), labels[known].float(), reduction="sum"
    )
