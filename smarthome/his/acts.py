"""What the user and the system say, as the tracker sees it, and how users tend to answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from smarthome.his.constraints import Constraint

Kind: TypeAlias = Literal["inform", "affirm", "negate"]
CONFIRM = "confirm"


@dataclass(frozen=True)
class Utterance:
    """A user act. Only a user whose goal meets `content` says it."""

    kind: Kind
    content: Constraint = field(default_factory=Constraint)


@dataclass(frozen=True)
class Prompt:
    """A system act. A goal agrees with it if it meets any constraint in `about`."""

    kind: str = "open"
    about: tuple[Constraint, ...] = ()


@dataclass(frozen=True)
class Reactions:
    agrees: Mapping[Kind, float]
    disagrees: Mapping[Kind, float]


@dataclass(frozen=True)
class UserModel:
    base_rates: Mapping[Kind, float]
    """How often each kind of act occurs, as the recognisers' confidences presume."""
    reactions: Mapping[str, Reactions]
    """By the kind of prompt. Any other prompt leaves the base rates as they are."""
    goal_change: float
    """The chance that the user draws a new goal from the prior between two turns."""
    max_boost: float
    """The most that the conversation so far can multiply an act's confidence by."""
    max_prior_ratio: float = 10
    """The most that the present prior can multiply or divide an act's confidence by."""

    def probability(self, kind: Kind, prompt: str, agrees: bool) -> float:
        if reactions := self.reactions.get(prompt):
            return (reactions.agrees if agrees else reactions.disagrees)[kind]
        return self.base_rates[kind]
