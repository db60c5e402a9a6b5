"""What an open microphone asks about the speech that it catches, and what it is told."""

import math
from dataclasses import dataclass

from smarthome.messages import Transcript

LONGEST_PAUSE = 2.0
"""Seconds, within one turn."""


@dataclass(frozen=True)
class Circumstances:
    at: float
    """When the speech began, in seconds on any steady clock."""
    after_reply: float = math.inf
    """Seconds from the end of the last reply to then. Negative if it had not ended."""
    whole: bool = True
    """The speaker has paused. Otherwise this is only how they began."""
    over_voice: bool = False
    """It began while the house was speaking or ringing, and may be the echo of that."""
    cuts_in: bool = False
    """It may be the end of a sentence whose start did not count."""
    resumed: bool = False
    """It goes on after a pause at which it was unfinished."""
    final: bool = False
    """No more of it will come."""


@dataclass(frozen=True)
class Verdict:
    counts: bool = False
    """It is for the house."""
    patience: float = 0
    """The pause, in seconds, after which no more is to be waited for."""
    woke: bool = False
    """It began with the wake word."""
    hushes: bool = False
    """It is a "stop" that is meant for the house's voice."""
    heard: tuple[Transcript, ...] = ()
    """Without the wake word, and only if it counts."""
    unfinished: bool = False

    @property
    def dismisses(self) -> bool:
        return not (self.counts or self.patience)
