"""What every drawing is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from smarthome.gui.plan.painting.canvas import Canvas

CENTRE = (0.0, 0.0)


@dataclass(frozen=True)
class Pose:
    """Where the moving parts are."""

    level: float
    degrees: float = 0
    sway: float = 0
    """How far a fan has turned aside, from -1 to 1."""


Drawing: TypeAlias = Callable[[Canvas, Pose, str | None], None]
"""The last argument is the colour of solid parts, or None if the device is inactive."""
