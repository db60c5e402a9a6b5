"""Each manager's strategy is read once, so a faulty save cannot stop a new conversation."""

from typing import TYPE_CHECKING

from smarthome.dialog.parameters import Parameters
from smarthome.dialog.policy.strategy import PolicyName, Strategy
from smarthome.simulation.bench.managers import load_manager

if TYPE_CHECKING:
    from smarthome.assistant import Assistant


class Strategies:
    def __init__(self) -> None:
        self._parameters: Parameters | None = None
        self._loaded: dict[str, Strategy] = {}

    def of(self, manager: str, assistant: "Assistant") -> Strategy:
        """Raises FileError."""
        if assistant.parameters is not self._parameters:  # another house, or a reloaded ontology
            self._parameters, self._loaded = assistant.parameters, {}
        if manager not in self._loaded:
            self._loaded[manager] = _load(manager, assistant)
        return self._loaded[manager]


def check_policies(assistant: "Assistant") -> None:
    """Raises FileError if the files of any policy are at fault."""
    for policy in PolicyName:
        _load(policy, assistant)


def _load(manager: str, assistant: "Assistant") -> Strategy:
    return load_manager(manager, assistant.ontology, assistant.house, assistant.parameters)
