"""Trains a concept spotter, calibrates it, and measures it on phrasing that it never saw."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from smarthome.language.encoders import Encoder, padded
from smarthome.language.network import ROLES, Card, SpotterNetwork
from smarthome.messages import Act
from smarthome.training.corpus import UNTAGGED_ACTS, Corpus, Example

BATCH = 32
_BATCHES_SORTED_TOGETHER = 25
_CHECKPOINT_STEPS = 250
_VOCABULARY_EXAMPLES = 60_000
_HELD_OUT_EXAMPLES = 2_000
_IGNORED = -100


@dataclass(frozen=True)
class Recipe:
    steps: int
    learning_rate: float
    half_precision: bool = False
    """Use bfloat16, on processors that have instructions for it."""


@dataclass(frozen=True)
class Report:
    """Shares of the held-out clauses (moves) and sentences (tags) that are wholly right."""

    moves: float
    tags: float
    calibration_error: float


def make_card(corpora: Sequence[Corpus], examples: int = _VOCABULARY_EXAMPLES) -> Card:
    drawn = (corpus.draw() for corpus in corpora for _ in range(examples // len(corpora)))
    vocabulary = {
        token.word.text
        for example in drawn
        for token in example.tokens
        if token.role is None and example.moves[token.clause].act is not Act.CHATTER
    }
    return Card(moves=corpora[0].moves, vocabulary=tuple(sorted(vocabulary)))


def train(
    encoder: Encoder,
    card: Card,
    corpus: Corpus,
    recipe: Recipe,
    checkpoint: Path,
    on_step: Callable[[int, float], None],
) -> SpotterNetwork:
    """Every batch is freshly drawn. A run that was stopped goes on from its checkpoint."""
    network = SpotterNetwork(encoder, card).train()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.01, fused=True)
    done = _resume(checkpoint, network, optimiser)
    batches = _batches(corpus)
    fast_halves = recipe.half_precision and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    for step in range(recipe.steps):
        batch = next(batches)
        if step < done:
            continue
        warmth = min(1, (step + 1) / (0.05 * recipe.steps))
        decay = (1 + math.cos(math.pi * step / recipe.steps)) / 2
        optimiser.param_groups[0]["lr"] = recipe.learning_rate * warmth * decay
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


def _resume(checkpoint: Path, network: SpotterNetwork, optimiser: torch.optim.Optimizer) -> int:
    if not checkpoint.exists():
        return 0
    step, weights, moments, random_state = torch.load(checkpoint)
    network.load_state_dict(weights)
    optimiser.load_state_dict(moments)
    torch.set_rng_state(random_state)
    return int(step)


def _batches(corpus: Corpus) -> Iterator[list[Example]]:
    """Sentences of like length go together, since padding costs as much as words do."""
    order = Random(0)
    while True:
        pool = [corpus.draw() for _ in range(BATCH * _BATCHES_SORTED_TOGETHER)]
        pool.sort(key=lambda example: len(example.tokens))
        starts = range(0, len(pool), BATCH)
        yield from (pool[start : start + BATCH] for start in order.sample(starts, len(starts)))


@dataclass(frozen=True)
class _Labels:
    roles: Tensor
    concepts: Tensor
    clause_starts: Tensor
    clauses: list[tuple[int, int, int]]
    moves: Tensor

    @classmethod
    def of(cls, batch: Sequence[Example], card: Card) -> "_Labels":
        roles, concepts, starts = [], [], []
        for example in batch:
            tokens = example.tokens
            tagged = [example.moves[token.clause].act not in UNTAGGED_ACTS for token in tokens]
            pairs = list(zip(tokens, tagged, strict=True))
            roles.append([ROLES.index(t.role) if counts else _IGNORED for t, counts in pairs])
            concepts.append(
                [t.begins_concept if counts and t.role else _IGNORED for t, counts in pairs]
            )
            firsts = {start for start, _ in example.bounds()}
            starts.append([_IGNORED, *(index in firsts for index in range(1, len(tokens)))])
        return cls(
            padded(roles, _IGNORED),
            padded(concepts, _IGNORED),
            padded(starts, _IGNORED),
            [(row, *bound) for row, example in enumerate(batch) for bound in example.bounds()],
            torch.tensor([card.moves.index(move) for example in batch for move in example.moves]),
        )


def _loss(network: SpotterNetwork, batch: Sequence[Example]) -> Tensor:
    labels = _Labels.of(batch, network.card)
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
    known = labels != _IGNORED
    return functional.binary_cross_entropy_with_logits(
        logits[known].float(), labels[known].float(), reduction="sum"
    )


@torch.inference_mode()
def calibrate(network: SpotterNetwork, held_out: Corpus, size: int = _HELD_OUT_EXAMPLES) -> Report:
    """Fit the temperature of the move probabilities on the held-out families."""
    examples = sorted((held_out.draw() for _ in range(size)), key=lambda e: len(e.tokens))
    all_logits, all_moves, tags_right = [], [], []
    for start in range(0, size, BATCH):
        batch = examples[start : start + BATCH]
        labels = _Labels.of(batch, network.card)
        words = network.encoder([example.sentence for example in batch])
        all_logits.append(network.classify(words, labels.clauses))
        all_moves.append(labels.moves)
        untagged = labels.roles == _IGNORED
        right = (network.tag(words)[0].argmax(-1) == labels.roles) | untagged
        tags_right.append(right.all(-1)[~untagged.all(-1)])
    logits, moves = torch.cat(all_logits), torch.cat(all_moves)
    temperature = min(
        (tenths / 10 for tenths in range(5, 31)),
        key=lambda candidate: float(functional.cross_entropy(logits / candidate, moves)),
    )
    network.card = network.card.model_copy(update={"temperature": temperature})
    confidence, predicted = (logits / temperature).softmax(-1).max(-1)
    correct = (predicted == moves).float()
    gaps = torch.zeros(10).index_add(0, (confidence * 9.999).long(), confidence - correct)
    return Report(
        moves=float(correct.mean()),
        tags=float(torch.cat(tags_right).float().mean()),
        calibration_error=float(gaps.abs().sum() / len(moves)),
    )
