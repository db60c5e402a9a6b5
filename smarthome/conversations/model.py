"""A conversation: a house, its state at the start, and what then happened in it."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Literal, Self, TypeAlias

import numpy as np
from pydantic import FailFast, Field

from smarthome.house.backend import overlaid
from smarthome.house.model import House
from smarthome.messages import Audio, Settings, TurnRecord

_FULL_SCALE = 32_767
_PCM = "<i2"


@dataclass(frozen=True)
class Sound:
    """Audio as it is stored: mono, 16 bits, little-endian."""

    rate: int
    pcm: bytes

    @classmethod
    def of(cls, audio: Audio) -> Self:
        steps = np.round(np.clip(audio.samples, -1, 1) * _FULL_SCALE)
        return cls(audio.rate, steps.astype(_PCM).tobytes())

    def audio(self) -> Audio:
        return Audio((np.frombuffer(self.pcm, _PCM) / _FULL_SCALE).astype(np.float32), self.rate)


@dataclass(frozen=True)
class Turn:
    lang: str
    listener: str
    record: TurnRecord
    sound: Sound | None = None
    kind: Literal["turn"] = "turn"
    policy: str = ""
    """The name of the policy that chose the response, if it was recorded."""
    said: str | None = None
    """The user's own words, if simulated noise made `record.heard` of them and got them wrong."""
    on_a_copy: bool = False
    """It was taken side by side, so the house itself did not change."""


@dataclass(frozen=True)
class Change:
    """What changed between two turns: by hand, by itself or from the agenda."""

    at: datetime
    settings: Settings
    reply: str = ""
    """What the house said of it, unprompted."""
    kind: Literal["change"] = "change"


Event: TypeAlias = Annotated[Turn | Change, Field(discriminator="kind")]


@dataclass(frozen=True)
class Conversation:
    house: House
    start: Settings
    """The whole house before the first event."""
    events: Annotated[tuple[Event, ...], FailFast()] = ()

    @property
    def turns(self) -> list[Turn]:
        return [event for event in self.events if isinstance(event, Turn)]

    def then(self, event: Event) -> Self:
        return replace(self, events=(*self.events, event))

    def states(self) -> list[Settings]:
        """The whole house after each event."""
        states, state = [], self.start
        for event in self.events:
            state = (
                event.record.state if isinstance(event, Turn) else overlaid(state, event.settings)
            )
            states.append(state)
        return states

    def without_audio(self) -> Self:
        events = (replace(e, sound=None) if isinstance(e, Turn) else e for e in self.events)
        return replace(self, events=tuple(events))
