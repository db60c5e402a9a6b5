"""Candidates come from the example dialogs in `ontology/examples.yaml`, after Lee, Jung, Kim and
Lee's example-based dialog modelling (Speech Communication, 2009), and compete by expected reward.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal

from pydantic import Field

from smarthome.dialog.goals import MIXED, Task
from smarthome.dialog.parameters import Rewards
from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.dialog.policy.heuristic import best_first, valued
from smarthome.his.acts import Kind
from smarthome.house.catalog import Catalog
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema, unknown

_SURE, _LIKELY, _TORN = 0.95, 0.4, 0.25

Index = frozenset[tuple[str, str]]
"""A situation's features, or those of them that an example insists on."""


class _Turn(Schema):
    user: str
    """For the reader. The situation is what the other keys say."""
    system: Step
    act: Kind | None = None
    task: Task | None = None
    type: str | None = None
    action: str | None = None
    belief: Literal["sure", "likely", "torn", "lost"] | None = None
    missing: Literal["nothing", "target", "action", "value", "timing"] | None = None


class _ExamplesFile(Schema):
    dialogs: dict[str, tuple[_Turn, ...]] = Field(min_length=1)


def load_examples(ontology: Path, catalog: Catalog) -> dict[Index, set[Step]]:
    file = ontology_file(ontology, "examples.yaml")
    known = {"type": (*catalog.types, MIXED), "action": tuple(catalog.actions)}
    examples: dict[Index, set[Step]] = defaultdict(set)
    for name, turns in file.load(_ExamplesFile).dialogs.items():
        for number, turn in enumerate(turns):
            features = turn.model_dump(exclude={"user", "system"}, exclude_none=True)
            for key in features.keys() & known.keys():
                if features[key] not in known[key]:
                    place = "dialogs", name, number, key
                    raise file.fault(place, unknown(key, features[key], known[key]))
            if number:
                features["after"] = turns[number - 1].system
            examples[frozenset(features.items())].add(turn.system)
    return dict(examples)


@dataclass(frozen=True)
class ExamplePolicy:
    rewards: Rewards
    examples: Mapping[Index, set[Step]]

    def rank(self, situation: Situation) -> list[Candidate]:
        """The acts of the closest examples, or of looser ones if none of those can be done."""
        possible = [valued(c, situation.house, self.rewards) for c in situation.candidates()]
        for steps in self._retrieved(_index(situation)):
            if chosen := [candidate for candidate in possible if candidate.step in steps]:
                return best_first(chosen)
        return best_first(c for c in possible if c.step is not Step.COMMIT)

    def _retrieved(self, situation: Index) -> Iterator[set[Step]]:
        fitting = sorted(
            (example for example in self.examples if example <= situation), key=_closeness
        )
        for _, equals in groupby(reversed(fitting), _closeness):
            yield set().union(*(self.examples[index] for index in equals))


def _closeness(index: Index) -> tuple[int, int]:
    """An example about this very kind of device or action comes before any general one."""
    return sum(key in ("type", "action") for key, _ in index), len(index)


def _index(situation: Situation) -> Index:
    leader, *rivals = situation.contenders
    goal = leader.goal
    if rivals and rivals[0].goal.task and rivals[0].belief >= _TORN:
        belief = "torn"
    elif goal.task and leader.belief >= _LIKELY:
        belief = "sure" if leader.belief >= _SURE else "likely"
    else:
        belief = "lost"
    features = {
        "after": situation.asked and situation.asked.step,
        "act": situation.answer,
        "task": goal.task,
        "type": goal.type,
        "action": goal.action,
        "belief": belief,
        "missing": (*goal.missing(situation.house), "nothing")[0],
    }
    return frozenset((key, value) for key, value in features.items() if value)
