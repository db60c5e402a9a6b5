"""An item of a menu."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: str = ""
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    repeats: bool = True
    """While its keys are held down."""
