"""A Hidden Information State belief tracker. It knows no house: the domain is an ontology.

"The paper" is Kim and Lee, "Multimodal Dialog System Using Hidden Information State Dialog
Manager" (POSTECH). The names below are the public API; `docs/tracker.md` shows their use.
"""

from smarthome.his.acts import CONFIRM, Prompt, Reactions, UserModel, Utterance
from smarthome.his.constraints import Constraint, ValueSet
from smarthome.his.grounding import Grounding
from smarthome.his.ontology import Rule, RuleError, derive
from smarthome.his.partition import Factors, Partition
from smarthome.his.tracker import Tracker

__all__ = [
    "CONFIRM", "Constraint", "Factors", "Grounding", "Partition", "Prompt", "Reactions", "Rule",
    "RuleError", "Tracker", "UserModel", "Utterance", "ValueSet", "derive",
]  # fmt: skip
