"""Trains the pen's shape classifier on generated strokes."""

from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from smarthome.pen.classifier import SHAPES, STROKE_WEIGHTS, ShapeClassifier, features
from smarthome.training.reliability import best_temperature, expected_calibration_error
from smarthome.training.strokes.doodles import doodle
from smarthome.training.strokes.handwriting import Paths, handwritten
from smarthome.training.strokes.marks import MARKS

_STEPS, _BATCH, _EPOCHS = 6_000, 256, 16
_HELD_OUT_SHARE = 0.05
_WIDTHS = (160, 80)
_SHARES = {"loop": 4, "tick": 3, "cross": 3, "up": 1, "down": 1, "question": 2, "doodle": 10}


def drawn(shape: str, rng: Random) -> Paths:
    return handwritten(MARKS.get(shape, doodle)(rng), rng)


def rebuild_strokes(out: Path, seed: int, steps: int | None = None) -> str:
    """Train, calibrate and save the classifier, and say in a line how well it does."""
    rng, steps = Random(seed), steps or _STEPS
    torch.manual_seed(seed)
    count = steps * _BATCH // _EPOCHS
    inputs, labels = _examples(count, rng)
    network = _fitted(inputs, labels, steps)
    held_out = max(round(count * _HELD_OUT_SHARE), 1)
    tuning, truths = _examples(held_out, rng)
    with torch.no_grad():
        temperature = best_temperature(network(tuning), truths, highest=3)
    linears = [module for module in network if isinstance(module, nn.Linear)]
    layers = [torch.vstack([linear.weight.T, linear.bias]).detach().numpy() for linear in linears]
    classifier = ShapeClassifier([*layers[:-1], layers[-1] / temperature])
    classifier.save(out)
    return _report(classifier, held_out, rng)


def _shapes(count: int, rng: Random) -> list[str]:
    return rng.choices(list(_SHARES), list(_SHARES.values()), k=count)


def _examples(count: int, rng: Random) -> tuple[Tensor, Tensor]:
    shapes = _shapes(count, rng)
    inputs = np.array([features(drawn(shape, rng)) for shape in shapes])
    return torch.from_numpy(inputs), torch.tensor([SHAPES.index(shape) for shape in shapes])


def _fitted(inputs: Tensor, labels: Tensor, steps: int) -> nn.Sequential:
    network = nn.Sequential()
    for before, after in pairwise((inputs.shape[1], *_WIDTHS)):
        network.extend([nn.Dropout(0.05), nn.Linear(before, after), nn.ReLU()])
    network.append(nn.Linear(_WIDTHS[-1], len(SHAPES)))
    optimiser = torch.optim.AdamW(network.parameters(), 4e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    for _ in range(steps):
        batch = torch.randint(len(inputs), (_BATCH,))
        loss = functional.cross_entropy(network(inputs[batch]), labels[batch])
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
    return network.eval()


def _report(classifier: ShapeClassifier, count: int, rng: Random) -> str:
    outcomes = []
    for shape in _shapes(count, rng):
        guess, p = max(classifier.classify(drawn(shape, rng)).items(), key=lambda pair: pair[1])
        outcomes.append((p, guess == shape))
    return (
        f"{STROKE_WEIGHTS}: {sum(right for _, right in outcomes) / count:.1%} of {count} new "
        f"figures are right; calibration error {expected_calibration_error(outcomes):.3f}"
    )
