"""People often draw first and speak a moment later, so gestures wait for their words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from smarthome.messages import Gesture

KEPT_SECONDS = 4.0


class GestureMemory:
    def __init__(self) -> None:
        self._kept: list[tuple[Gesture, datetime]] = []

    def keep(self, gestures: Sequence[Gesture], now: datetime) -> None:
        self._kept = [(gesture, at) for gesture, at in self._kept if _is_recent(at, now)]
        self._kept += [(gesture, now) for gesture in gestures]

    def take(self, now: datetime, before: float) -> list[Gesture]:
        """Hand over the recent gestures, timed to end before second `before` of the new turn."""
        kept, self._kept = self._kept, []
        ends = [(g, before - (now - at).total_seconds()) for g, at in kept if _is_recent(at, now)]
        return [replace(g, start=end - (g.end - g.start), end=end) for g, end in ends]


def _is_recent(at: datetime, now: datetime) -> bool:
    return (now - at).total_seconds() <= KEPT_SECONDS
