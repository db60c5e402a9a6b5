"""Shapes in pixels, y down, that know neither Qt nor SVG."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

Color: TypeAlias = Literal["text", "muted", "line", "accent", "question", "warning"]
"""A role, which the window's theme and the report's style sheet each give a colour."""
Measure: TypeAlias = Callable[[str, float], float]
"""The width of a text at a font size."""


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    color: Color
    opacity: float = 1
    hollow: bool = False


@dataclass(frozen=True)
class Polygon:
    corners: tuple[tuple[float, float], ...]
    color: Color
    opacity: float


@dataclass(frozen=True)
class Text:
    x: float
    y: float
    """The centre of the line."""
    text: str
    size: float
    color: Color = "text"
    bold: bool = False
    from_left: bool = False
    """`x` is then where the line starts."""


Shape: TypeAlias = Box | Polygon | Text


@dataclass(frozen=True)
class Drawing:
    height: float
    shapes: tuple[Shape, ...]


Figure: TypeAlias = Callable[[float, Measure], Drawing]
"""Draws itself at a given width."""


def shortened(text: str, width: float, size: float, measure: Measure) -> str:
    while len(text) > 1 and (excess := measure(text, size) / width) > 1:
        text = text[: max(0, min(len(text) - 2, int(len(text) / excess)))] + "…"
    return text
