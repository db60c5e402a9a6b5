"""How far a goal is common ground: the dialog-history part of a hypothesis."""

from enum import StrEnum
from functools import cache

from transitions import Machine


class Grounding(StrEnum):
    FRESH = "fresh"
    MENTIONED = "mentioned"
    QUERIED = "queried"
    CONFIRMED = "confirmed"
    DENIED = "denied"


class Event(StrEnum):
    QUERY = "query"  # The system asks to confirm the goal.
    INFORM = "inform"
    AFFIRM = "affirm"
    NEGATE = "negate"
    MISS = "miss"  # The user's act is not in the N-best list.


# Only a yes to the question just asked confirms a goal, and only until the next turn.
_TRANSITIONS = [
    [Event.QUERY, "*", Grounding.QUERIED],
    [Event.INFORM, "*", Grounding.MENTIONED],
    [Event.AFFIRM, Grounding.QUERIED, Grounding.CONFIRMED],
    [Event.NEGATE, Grounding.QUERIED, Grounding.DENIED],
    [Event.MISS, Grounding.QUERIED, Grounding.MENTIONED],
    [Event.AFFIRM, Grounding.CONFIRMED, Grounding.MENTIONED],
    [Event.NEGATE, Grounding.CONFIRMED, Grounding.MENTIONED],
    [Event.MISS, Grounding.CONFIRMED, Grounding.MENTIONED],
]


@cache  # Running the machine for each hypothesis would cost more than the update itself.
def advance(state: Grounding, event: Event) -> Grounding:
    machine = Machine(
        states=Grounding,
        initial=state,
        transitions=_TRANSITIONS,  # type: ignore[arg-type]
        auto_transitions=False,
        ignore_invalid_triggers=True,
    )
    machine.dispatch(event)
    return Grounding[machine.get_model_state(machine).name]
