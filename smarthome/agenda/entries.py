"""What the agenda holds. All instants are timestamps."""

from dataclasses import dataclass, field
from typing import Literal

from smarthome.house.model import House, Step
from smarthome.messages import Ids, Settings
from smarthome.timing import Condition, Moment


@dataclass(frozen=True)
class Entry:
    """A request that waits for an instant or a trigger. It has one of `steps` and `scene`."""

    steps: tuple[Step, ...] = ()
    scene: str | None = None
    due: float | None = None
    repeat: Moment | None = None
    """On the wall clock, with one time of day."""
    condition: Condition | None = None
    """With `due`, it is checked then."""
    end: Moment | None = None
    started: float | None = None
    """When it began to run, until that is over."""
    kind: Literal["entry"] = "entry"

    def devices(self, house: House) -> Ids:
        scene = house.scenes.get(self.scene or "")
        steps = self.steps + (scene.steps if scene else ())
        return frozenset(scene.sets if scene else ()).union(*(step.target for step in steps))


@dataclass(frozen=True)
class Ending:
    """The end of a "for" or an "until"."""

    due: float
    since: float
    restores: Settings = field(default_factory=dict)
    left: Settings = field(default_factory=dict)
    """What its start set. A device that has been changed since is left alone."""
    kind: Literal["ending"] = "ending"

    def devices(self, house: House) -> Ids:
        return frozenset(self.restores)


@dataclass(frozen=True)
class Timer:
    """It runs if it has `due`, is paused if it has `left`, and otherwise rings."""

    label: str
    seconds: float
    due: float | None = None
    left: float | None = None
    kind: Literal["timer"] = "timer"

    @property
    def is_ringing(self) -> bool:
        return self.due is None and self.left is None

    def remaining(self, now: float) -> float:
        return self.left or 0 if self.due is None else max(self.due - now, 0)
