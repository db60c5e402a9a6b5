"""Calibrates a trained spotter, and measures it on phrasing that it never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.models.spotter import TAGGED_ACTS, Clause, equivalent
from smarthome.language.models.spotter_network import SpotterNetwork
from smarthome.language.words import PUNCTUATION
from smarthome.messages import Move
from smarthome.training.corpus.examples import Example
from smarthome.training.reliability import best_temperature, expected_calibration_error
from smarthome.training.spotter.trainer import BATCH, IGNORED, Labels

_MAX_TEMPERATURE = 3
_NEVER = -1e4


@dataclass(frozen=True)
class Report:
    frames: int
    accuracy: float
    """The share of frames whose extent, act, intent and tags are all right."""
    calibration_error: float
    """Expected calibration error of the frames' probabilities, over ten equal bins."""


@torch.inference_mode()
def calibrate(network: SpotterNetwork, examples: Sequence[Example]) -> None:
    """Fit one temperature for the moves and one for the tags."""
    moves, tags = [], []
    for batch in _batches(examples):
        labels = Labels.of(batch, network.card)
        words = network.encoder([example.sentence for example in batch])
        moves.append((network.classify(words, labels.clauses), labels.moves))
        tags.append(_pooled(network.tag(words)[0].flatten(0, 1), labels.roles.flatten(), network))
    fitted = {"temperature": _temperature(moves), "tag_temperature": _temperature(tags)}
    network.card = network.card.model_copy(update=fitted)


def _pooled(logits: Tensor, labels: Tensor, network: SpotterNetwork) -> tuple[Tensor, Tensor]:
    """Tags that lead to the same frame are one class, since to confuse them is no error."""
    tags = network.card.tags
    first_alike = torch.tensor([tags.index(equivalent(tag)) for tag in tags])
    outside = first_alike[None, :] != torch.arange(len(tags))[:, None]
    known = labels != IGNORED
    joint = logits[known][:, None, :].masked_fill(outside, _NEVER).logsumexp(-1)
    return joint, first_alike[labels[known]]


def _temperature(batches: Sequence[tuple[Tensor, Tensor]]) -> float:
    logits, labels = (torch.cat(column) for column in zip(*batches, strict=True))
    return best_temperature(logits, labels, _MAX_TEMPERATURE)


def measure(models: LanguageModels, examples: Sequence[Example]) -> Report:
    outcomes = [
        _outcome(clause, example)
        for batch in _batches(examples)
        for example, clauses in zip(batch, models.read([e.sentence for e in batch]), strict=True)
        for clause in clauses
    ]
    accuracy = sum(right for _, right in outcomes) / len(outcomes)
    return Report(len(outcomes), accuracy, expected_calibration_error(outcomes))


def _outcome(clause: Clause, example: Example) -> tuple[float, bool]:
    """The probability of the likeliest frame, and whether it is right."""
    moves = clause.frame_moves(clause.taggings[0])
    return (moves[0].p, _is_right(clause, moves[0].item, example)) if moves else (0, False)


def _is_right(clause: Clause, guess: Move, example: Example) -> bool:
    if (clause.start, clause.end) not in example.bounds():
        return False
    move = example.moves[example.tokens[clause.start].clause]
    spotted = {
        index: span.role
        for span in clause.taggings[0].spans
        for index in range(span.start, span.end)
    }
    same_tags = all(
        equivalent(token.role) == equivalent(spotted.get(index)) or token.word.text in PUNCTUATION
        for index, token in enumerate(example.tokens[clause.start : clause.end], clause.start)
    )
    return guess == move and (same_tags or move.act not in TAGGED_ACTS)


def _batches(examples: Sequence[Example]) -> Iterator[Sequence[Example]]:
    ordered = sorted(examples, key=lambda example: len(example.tokens))
    return (ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH))
