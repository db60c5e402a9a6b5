"""The dialog managers that can be compared: ours under each policy, and the baselines."""

from pathlib import Path

from smarthome.dialog.parameters import Parameters
from smarthome.dialog.policy.strategy import DEFAULT_POLICY, PolicyName, Strategy, load_strategy
from smarthome.house.model import House
from smarthome.simulation.baselines import ONE_BEST_THRESHOLDS, one_best, per_slot

ONE_BEST = "1-best"
_BASELINES = {ONE_BEST: one_best, "per-slot": per_slot}
MANAGERS = (*map(str, PolicyName), *_BASELINES)


def is_baseline(manager: str) -> bool:
    return manager in _BASELINES


def load_manager(manager: str, ontology: Path, house: House, parameters: Parameters) -> Strategy:
    if not is_baseline(manager):
        return load_strategy(PolicyName(manager), ontology, house, parameters)
    prior = load_strategy(DEFAULT_POLICY, ontology, house, parameters).prior.tree
    return _BASELINES[manager](prior, ONE_BEST_THRESHOLDS)
