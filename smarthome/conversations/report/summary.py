"""A conversation in a few figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from smarthome.conversations.explain.decision import QUESTIONS
from smarthome.conversations.model import Conversation, Turn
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
            "acted": sum(bool(t.record.response.changes) and not t.on_a_copy for t in turns),
            "asked": sum(response.act in QUESTIONS for response in responses),
            "offered": sum(bool(response.suggestion) for response in responses),
            "declined": sum(response.act is SystemAct.DECLINE for response in responses),
        }
        policies: dict[str, list[range]] = {}
        for number, turn in enumerate(turns, 1):
            runs = policies.setdefault(turn.policy, [])
            first = runs.pop().start if runs and runs[-1].stop == number else number
            runs.append(range(first, number + 1))
        *_, end = conversation.start, *_of_the_house_itself(conversation)
        misheard = sum(turn.said is not None for turn in turns)
        return cls(counts, policies, misheard, differences(end, conversation.start))


def _of_the_house_itself(conversation: Conversation) -> Iterator[Settings]:
    """The states after each event, less those of a comparison's copy."""
    for event, state in zip(conversation.events, conversation.states(), strict=True):
        if not (isinstance(event, Turn) and event.on_a_copy):
            yield state
