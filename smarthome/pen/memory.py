"""People often draw first and speak a moment later, so gestures wait for their words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from smarthome.messages import Gesture

KEPT_SECONDS = 4.0
_MAX_KEPT = 32


class GestureMemory:
    """Holds a run of gestures until `KEPT_SECONDS` after the last of them."""

    def __init__(self) -> None:
        self._kept: Sequence[Gesture] = ()
        self._at = datetime.min

    def keep(self, gestures: Sequence[Gesture], now: datetime) -> None:
        if gestures:
            earlier = self.take(now, gestures[0].start)
            self._kept, self._at = [*earlier, *gestures][-_MAX_KEPT:], now

    def take(self, now: datetime, before: float) -> list[Gesture]:
        """Take the gestures out, timed as if `now` were second `before` of the new turn."""
        kept, self._kept = self._kept, ()
        age = max((now - self._at).total_seconds(), 0)
        if not kept or age > KEPT_SECONDS:
            return []
        shift = before - age - max(gesture.end for gesture in kept)
        return [
            replace(gesture, start=gesture.start + shift, end=gesture.end + shift)
            for gesture in kept
        ]
