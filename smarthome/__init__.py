"""Talk to a house and point at its floor plan."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from smarthome.assistant import Assistant

__all__ = ["Assistant"]


def __getattr__(name: str) -> Any:
    # Lazily, because the assistant brings torch, which the window's process must not wait for.
    if name == "Assistant":
        from smarthome.assistant import Assistant

        return Assistant
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
