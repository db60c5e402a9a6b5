"""What a replay made of a turn. The window imports this, and none of the dialog."""

from dataclasses import dataclass
from enum import StrEnum

from smarthome.messages import Deliberation


class Fate(StrEnum):
    SAME = "same"
    CHANGED = "changed"
    MOOT = "moot"  # it answers a question that would not have been asked


@dataclass(frozen=True)
class Replayed:
    fate: Fate
    reply: str = ""
    deliberations: tuple[Deliberation, ...] = ()
