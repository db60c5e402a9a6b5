"""The steps that a user can take in a house, and which of them together show a topic."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from pydantic import Field

from smarthome.messages import GUIDE_INTENTS
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Place, Schema, unknown


class Thing(Schema):
    type: str
    actions: tuple[str, ...] = Field(min_length=1)
    places: tuple[str, ...] | None = None
    """None for any place; an empty list for the whole house at once."""
    shows: str | None = None
    share: float = Field(1, gt=0)


class _Script(Schema):
    topic: str
    key: tuple[str, ...] = Field(min_length=1)
    also: tuple[str, ...] = Field(min_length=1)
    hours: tuple[int, int] = (0, 24)
    alone: float = Field(0, ge=0, le=1)


class _ScriptsFile(Schema):
    places: tuple[str, ...]
    things: dict[str, Thing]
    scripts: tuple[_Script, ...]


@dataclass(frozen=True)
class ScriptStep:
    action: str
    thing: str
    place: str | None


@dataclass(frozen=True)
class Script:
    topic: str
    key: tuple[tuple[ScriptStep, ...], ...]
    also: tuple[tuple[ScriptStep, ...], ...]
    """Like `key`, the steps that fit each of its patterns."""
    hours: tuple[int, ...]
    alone: float
    """The probability of the topic after a key step alone."""


class Scripts:
    def __init__(self, ontology: Path, topics: Collection[str]) -> None:
        self._file = ontology_file(ontology, "topic_scripts.yaml")
        content = self._file.load(_ScriptsFile)
        self.things = content.things
        self.steps = {
            name: [
                ScriptStep(action, name, place)
                for action in thing.actions
                for place in (content.places if thing.places is None else thing.places) or [None]
            ]
            for name, thing in self.things.items()
        }
        self.all = [
            self._script(entry, index)
            for index, entry in enumerate(content.scripts)
            if entry.topic in topics
        ]
        self._sets = [(_fitting(script.key), _fitting(script.also)) for script in self.all]

    def _script(self, script: _Script, index: int) -> Script:
        key, also = (
            tuple(self._matching(pattern, ("scripts", index)) for pattern in patterns)
            for patterns in (script.key, script.also)
        )
        start, end = script.hours
        hours = tuple(hour % 24 for hour in range(start, end if start < end else end + 24))
        return Script(script.topic, key, also, hours, script.alone)

    def _matching(self, pattern: str, place: Place) -> tuple[ScriptStep, ...]:
        """The steps that fit `action|action thing|thing@place|place`."""
        actions, _, rest = pattern.partition(" ")
        things, _, places = rest.partition("@")
        for thing in things.split("|"):
            if thing not in self.things:
                raise self._file.fault(place, unknown("thing", thing, self.things))
        steps = [
            step
            for thing in things.split("|")
            for step in self.steps[thing]
            if step.action in actions.split("|") and (not places or step.place in places.split("|"))
        ]
        if not steps:
            raise self._file.fault(place, f"no step fits {pattern!r}")
        # Without a place in the pattern, a step fits even if nothing tells where it happened.
        nowhere = dict.fromkeys(ScriptStep(step.action, step.thing, None) for step in steps)
        return (*steps, *(() if places else nowhere))

    def parts_in(self, steps: Sequence[ScriptStep]) -> tuple[bool, ...]:
        """For each script, whether a key step is among these, and whether another of its own is."""
        return tuple(not part.isdisjoint(steps) for parts in self._sets for part in parts)

    def topic_of(
        self, turns: Sequence[Sequence[ScriptStep]], hour: int, announced: str | None
    ) -> tuple[str | None, float]:
        """The topic that the last turn takes part in, and its probability."""
        latest, steps = turns[-1], [step for turn in turns for step in turn]
        scripts = list(zip(self.all, self._sets, strict=True))
        for script, (key, also) in scripts:
            if script.topic == announced and any(s in key or s in also for s in latest):
                return announced, 1
        for script, (key, also) in scripts:
            pairs = product(key.intersection(steps), also.intersection(steps))
            if hour in script.hours and any(
                (a in latest or b in latest) and (a.thing != b.thing or b.action in GUIDE_INTENTS)
                for a, b in pairs
            ):
                return script.topic, 1
        for script, (key, _) in scripts:
            if script.alone and key.intersection(latest):
                return script.topic, script.alone
        return None, 1


def _fitting(patterns: Sequence[Sequence[ScriptStep]]) -> frozenset[ScriptStep]:
    return frozenset(step for pattern in patterns for step in pattern)
