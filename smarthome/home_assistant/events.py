"""What a subscriber to a real house is told. Each can be pickled and sent to a window."""

from dataclasses import dataclass
from typing import TypeAlias

from smarthome.home_assistant.errors import Withheld
from smarthome.house.model import House
from smarthome.messages import Ids, Settings


@dataclass(frozen=True)
class Changed:
    """Devices changed, whoever changed them."""

    state: Settings
    """Of just those devices."""
    unavailable: Ids
    """Those of them that now do not respond."""


@dataclass(frozen=True)
class Rearranged:
    """Devices, rooms, names, abilities or positions changed. `Link.backend` runs the new house."""

    house: House


@dataclass(frozen=True)
class Lost:
    """No device responds until `Recovered`."""

    cause: str
    retrying: bool


@dataclass(frozen=True)
class Recovered:
    pass


@dataclass(frozen=True)
class Refused:
    """Why a command failed, in Home Assistant's words, or why it was not sent."""

    device: str
    cause: str
    withheld: Withheld | None = None


Event: TypeAlias = Changed | Rearranged | Lost | Recovered | Refused
