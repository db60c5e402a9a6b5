"""Names, scenes and routines that the user has taught."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from smarthome.house.model import House, Scene, Step
from smarthome.messages import Settings


@dataclass(frozen=True)
class TaughtName:
    label: str
    device: str
    kind: Literal["name"] = "name"


@dataclass(frozen=True)
class TaughtScene:
    """A scene has `sets`, and a routine `steps`."""

    label: str
    sets: Settings = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    said: str = ""
    """Marks the turn that its steps came from, as `Timing.said` does. It holds no words."""
    kind: Literal["scene"] = "scene"

    @property
    def id(self) -> str:
        """It outlasts being taught again, so that the agenda can refer to it."""
        return f"taught {letters(self.label)}"


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def with_taught(
    house: House, taught: Mapping[int, TaughtName | TaughtScene], langs: list[str]
) -> House:
    """What was taught works in every language. Replies keep a device's first name."""
    if not taught:
        return house
    devices, scenes = dict(house.devices), dict(house.scenes)
    for record in taught.values():
        if isinstance(record, TaughtScene):
            names = dict.fromkeys(langs, (record.label,))
            scenes[record.id] = Scene(record.id, names, record.sets, record.steps)
        elif device := devices.get(record.device):
            also = {lang: (*device.names_in(lang), record.label) for lang in langs}
            devices[device.id] = replace(device, names={**device.names, **also})
    return house.renamed(devices, scenes)
