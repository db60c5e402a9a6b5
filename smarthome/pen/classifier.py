"""Names the shape of a figure, with a small network that has seen only generated strokes."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from smarthome.errors import FileError
from smarthome.pen.shapes import Points, centre, extent, resampled, travelled
from smarthome.storage.paths import WEIGHTS

STROKE_WEIGHTS = "strokes.safetensors"
SHAPES = ("loop", "tick", "cross", "up", "down", "question", "doodle")

_CARD = {"format": "1"}
_STEPS = 24
_STRETCH = 4
"""How far a narrow figure is widened, so that its detail shows."""
_CELLS = np.linspace(-0.4, 0.4, 5)
_CELL_WIDTH = 0.13
_ORIENTATIONS = np.exp(-0.5j * np.pi * np.arange(4))


def features(paths: Sequence[Points]) -> NDArray[np.float32]:
    """The pen's course, and a picture that ignores its order. Size and place drop out."""
    ink = np.vstack(paths)
    ink = (ink - centre(ink)) / (extent(ink) or 1)
    sides = np.ptp(ink, axis=0)
    course = resampled(ink, 2 * _STEPS + 1)
    widened = course / np.maximum(sides, 1 / _STRETCH)
    lengths = travelled(ink)
    stations = (np.arange(2 * _STEPS) + 0.5) * (lengths[-1] / (2 * _STEPS))
    on_paper = np.ones(2 * _STEPS)
    for lift in np.cumsum([len(path) for path in paths[:-1]], dtype=int):
        on_paper[(lengths[lift - 1] < stations) & (stations < lengths[lift])] = 0
    headings = _headings(course[::2])
    turns = np.angle(headings[1:] * headings[:-1].conj())
    gap = np.hypot(*(ink[-1] - ink[0]))
    whole = [
        *sides, len(paths) > 1, len(paths) > 2, np.log1p(lengths[-1]), gap,
        turns.sum() / np.pi, np.abs(turns).sum() / (2 * np.pi), np.abs(turns).max(),
    ]  # fmt: skip
    parts = [
        course[::2].ravel(), widened[::2].ravel(), headings.real, headings.imag, turns,
        np.abs(turns), 1 - on_paper[::2], _picture(widened, on_paper), whole,
    ]  # fmt: skip
    return np.concatenate(parts, dtype=np.float32)


def _headings(course: Points) -> NDArray[np.complex128]:
    dx, dy = (course[1:] - course[:-1]).T
    return np.asarray(np.exp(1j * np.arctan2(dy, dx)))


def _picture(course: Points, on_paper: NDArray[np.float64]) -> NDArray[np.float64]:
    """How much ink of each of four orientations lies in each cell of a grid."""
    ink = on_paper * np.hypot(*(course[1:] - course[:-1]).T)
    oriented = np.maximum((_headings(course)[:, None] ** 2 * _ORIENTATIONS).real, 0) * ink[:, None]
    middles = (course[1:] + course[:-1]) / 2
    across, down = np.exp(-(((middles.T[:, :, None] - _CELLS) / _CELL_WIDTH) ** 2) / 2)
    cells = (across[:, :, None] * down[:, None, :]).reshape(len(ink), -1)
    return np.asarray(np.sqrt(cells.T @ oriented)).ravel()


class ShapeClassifier:
    """A perceptron. Each layer is a matrix whose last row is its bias."""

    def __init__(self, layers: Sequence[NDArray[np.float32]]) -> None:
        self._layers = layers

    @classmethod
    @cache
    def load(cls, folder: Path = WEIGHTS) -> Self:
        path = folder / STROKE_WEIGHTS
        advice = "rebuild them with `smarthome train`"
        try:
            with safe_open(path, "np") as file:
                card = file.metadata()
            tensors = load_file(path)
        except (OSError, SafetensorError) as error:
            raise FileError(f"{path}: unusable weights ({error}); {advice}") from None
        if card != _CARD:
            raise FileError(f"{path}: weights of another format; {advice}")
        return cls([tensors[name].astype(np.float32) for name in sorted(tensors)])

    def save(self, folder: Path) -> None:
        tensors = {str(n): layer.astype(np.float16, "C") for n, layer in enumerate(self._layers)}
        partial = (folder / STROKE_WEIGHTS).with_suffix(".partial")
        partial.write_bytes(save(tensors, _CARD))
        partial.replace(folder / STROKE_WEIGHTS)

    def classify(self, paths: Sequence[Points]) -> Mapping[str, float]:
        """The probability of each of `SHAPES`."""
        signal = features(paths)
        for layer in self._layers:
            logits = signal @ layer[:-1] + layer[-1]
            signal = np.maximum(logits, 0)
        odds = np.exp(logits - logits.max(), dtype=float)
        return dict(zip(SHAPES, (odds / odds.sum()).tolist(), strict=True))
