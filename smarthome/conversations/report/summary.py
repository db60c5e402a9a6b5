"""A conversation in a few figures."""

from dataclasses import dataclass
from typing import Self

from smarthome.conversations.explain.decision import QUESTIONS
from smarthome.conversations.model import Conversation
from smarthome.house.backend import differences
from smarthome.messages import Settings, SystemAct


@dataclass(frozen=True)
class Summary:
    counts: dict[str, int]
    """Of all turns, and of those of each kind. One that acts and then asks counts as both."""
    policies: dict[str, list[range]]
    """For each policy, the numbers of its turns. An empty name is one that was not recorded."""
    misheard: int
    """Turns whose words the simulated noise got wrong."""
    outcome: Settings
    """How the house ended up different, whatever changed it."""

    @classmethod
    def of(cls, conversation: Conversation) -> Self:
        turns = conversation.turns
        responses = [turn.record.response for turn in turns]
        counts = {
            "turns": len(turns),
            "acted": sum(bool(response.changes) for response in responses),
            "asked": sum(response.act in QUESTIONS for response in responses),
            "offered": sum(bool(response.suggestion) for response in responses),
            "declined": sum(response.act is SystemAct.DECLINE for response in responses),
        }
        policies: dict[str, list[range]] = {}
        for number, turn in enumerate(turns, 1):
            runs = policies.setdefault(turn.policy, [])
            first = runs.pop().start if runs and runs[-1].stop == number else number
            runs.append(range(first, number + 1))
        end = [conversation.start, *conversation.states()][-1]
        misheard = sum(turn.said is not None for turn in turns)
        return cls(counts, policies, misheard, differences(end, conversation.start))
