"""The user model and the rewards, from `ontology/dialog.yaml`."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from smarthome.his.acts import Kind, Reactions, UserModel
from smarthome.house.catalog import Catalog
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema, unknown

_Probability = Annotated[float, Field(gt=0, le=1)]
_Cost = Annotated[float, Field(le=0)]


def _whole(distribution: Mapping[Kind, float]) -> Mapping[Kind, float]:
    if len(distribution) < len(get_args(Kind)) or not math.isclose(sum(distribution.values()), 1):
        raise ValueError("should give inform, affirm and negate, and sum to 1")
    return distribution


_Distribution = Annotated[dict[Kind, _Probability], AfterValidator(_whole)]


class _Reactions(Schema):
    agrees: _Distribution
    disagrees: _Distribution


class _User(Schema):
    base_rates: _Distribution
    reactions: dict[Literal["confirm", "select", "request"], _Reactions]
    goal_change: _Probability
    max_boost: float = Field(ge=1)
    max_prior_ratio: float = Field(default=10, ge=1)

    def model(self) -> UserModel:
        reactions: dict[str, Reactions] = {
            kind: Reactions(entry.agrees, entry.disagrees) for kind, entry in self.reactions.items()
        }
        return UserModel(
            self.base_rates, reactions, self.goal_change, self.max_boost, self.max_prior_ratio
        )


class Plausibility(Schema):
    impossible: _Probability
    already_so: _Probability
    chatter: _Probability
    unlisted: _Probability = 1
    unlisted_beside_a_name: _Probability = 1
    habit: float = Field(default=50, ge=1)


class _Questions(Schema):
    confirm: _Cost
    select: _Cost
    request: _Cost
    repeat: _Cost = -3


class Rewards(Schema):
    success: float = Field(gt=0)
    start_over: float
    questions: _Questions
    repeat_settles: float = Field(default=0.43, ge=0, le=1)
    """The chance that hearing it again settles the goal."""
    wrong_words: _Cost
    wrong_change: dict[str, _Cost] = Field(default={})
    wrong_plan: _Cost = -7
    """For what is wrongly scheduled, cancelled or taught."""
    wrong_risky_change: _Cost
    each_further_device: float = Field(ge=0)


class Parameters(Schema):
    user: _User
    plausibility: Plausibility
    rewards: Rewards
    question_lapses_after: float = Field(gt=0)
    focus_lapses_after: float = Field(gt=0)
    max_questions: int = Field(ge=1)


def load_parameters(ontology: Path, catalog: Catalog) -> Parameters:
    file = ontology_file(ontology, "dialog.yaml")
    parameters = file.load(Parameters)
    rewards = parameters.rewards
    for kind in rewards.wrong_change.keys() - catalog.types.keys():
        raise file.fault(("rewards", "wrong_change", kind), unknown("type", kind, catalog.types))
    costs = {name: kind.cost for name, kind in catalog.types.items()} | rewards.wrong_change
    return parameters.model_copy(
        update={"rewards": rewards.model_copy(update={"wrong_change": costs})}
    )
