"""How a dialog manager keeps its belief and chooses its acts. Baselines swap these parts out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from smarthome.dialog.parameters import Parameters
from smarthome.dialog.policy.candidates import Candidate, Situation
from smarthome.dialog.policy.contenders import refined
from smarthome.dialog.policy.examples import ExamplePolicy, load_examples
from smarthome.dialog.policy.heuristic import HeuristicPolicy
from smarthome.dialog.policy.planned import POLICY_WEIGHTS, PlannedPolicy, load_model
from smarthome.dialog.prior import load_prior
from smarthome.his.acts import Prompt, UserModel, Utterance
from smarthome.his.partition import Partition
from smarthome.his.update import update
from smarthome.house.model import House
from smarthome.storage.paths import WEIGHTS


class PolicyName(StrEnum):
    HEURISTIC = "heuristic"
    PLANNED = "planned"
    EXAMPLES = "examples"


DEFAULT_POLICY = PolicyName.HEURISTIC


class Policy(Protocol):
    def rank(self, situation: Situation) -> list[Candidate]:
        """Some of the situation's candidates, best first. At least one."""


class Belief(Protocol):
    @property
    def tree(self) -> Partition: ...

    def updated(self, prompt: Prompt, heard: Mapping[Utterance, float]) -> "Belief": ...

    def opened(
        self, heard: Mapping[Utterance, float], leanings: Mapping[Utterance, float]
    ) -> "Belief":
        """The first update. `leanings` are the situation's factors in the confidences."""


@dataclass(frozen=True)
class HiddenInformationState:
    tree: Partition
    user: UserModel

    def updated(self, prompt: Prompt, heard: Mapping[Utterance, float]) -> Belief:
        return replace(self, tree=refined(update(self.tree, prompt, heard, self.user)))

    def opened(
        self, heard: Mapping[Utterance, float], leanings: Mapping[Utterance, float]
    ) -> Belief:
        """The situation moves from the confidences to the prior, where the tracker bounds it."""
        if not leanings:
            return self.updated(Prompt(), heard)
        narrowest_first = sorted(leanings, key=lambda said: -len(said.content.conditions))
        prior = self.tree.leaning({said.content: leanings[said] for said in narrowest_first})
        by_words = {said: p / leanings.get(said, 1) for said, p in heard.items()}
        return replace(self, tree=prior).updated(Prompt(), by_words)


@dataclass(frozen=True)
class Strategy:
    prior: Belief
    policy: Policy
    transcripts: int | None = None
    """How many of the N-best list it listens to; None for all."""


def load_strategy(
    name: PolicyName, ontology: Path, house: House, parameters: Parameters
) -> Strategy:
    prior = HiddenInformationState(load_prior(ontology, house), parameters.user.model())
    rewards = parameters.rewards
    match name:
        case PolicyName.HEURISTIC:
            return Strategy(prior, HeuristicPolicy(rewards))
        case PolicyName.PLANNED:
            return Strategy(prior, PlannedPolicy(rewards, load_model(WEIGHTS / POLICY_WEIGHTS)))
        case PolicyName.EXAMPLES:
            return Strategy(prior, ExamplePolicy(rewards, load_examples(ontology, house.catalog)))
