"""Fitting and measuring how far a classifier's probabilities can be trusted."""

from collections.abc import Sequence

from torch import Tensor
from torch.nn import functional

_BINS = 10


def best_temperature(logits: Tensor, labels: Tensor, highest: int) -> float:
    """Temperature scaling (Guo et al. 2017), by tenths from 0.5 to `highest`."""
    temperatures = (tenths / 10 for tenths in range(5, 10 * highest + 1))
    return min(temperatures, key=lambda t: float(functional.cross_entropy(logits / t, labels)))


def expected_calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float:
    """Over ten equal bins. An outcome is an answer's probability, and whether it was right."""
    gaps = [0.0] * _BINS
    for p, right in outcomes:
        gaps[min(int(p * _BINS), _BINS - 1)] += p - right
    return sum(map(abs, gaps)) / len(outcomes)
