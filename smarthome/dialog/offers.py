"""When an offer is made: a topic's next steps, or the plugs that "everything off" left on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import partial

from smarthome.dialog.effects import World
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.reply.wording import MAX_OFFERED, Wording
from smarthome.house.catalog import POWER
from smarthome.messages import Ids, Scored
from smarthome.topics.definitions import Topics
from smarthome.topics.next_steps import steps_to_offer

_QUIET_FOR = timedelta(hours=8)
"""A topic gets one offer, whatever the answer. It gets another on a later occasion."""
_JUST_SET_FOR = timedelta(minutes=15)
_WORTH_A_THOUGHT = 0.5


class Withheld(StrEnum):
    """Why a topic gets no offer. Each is the key of a sentence."""

    OFF = "no_offer_off"
    ASKING = "no_offer_asking"
    PLANNED = "no_offer_planned"
    DECLINED = "no_offer_declined"
    UNSURE = "no_offer_unsure"
    NOTHING = "no_offer_nothing"
    JUST_SET = "no_offer_just_set"
    MADE = "no_offer_made"


@dataclass(frozen=True)
class Suggestion:
    opening: str
    goal: Goal | None
    """What is offered after the opening words, if anything."""


class Suggester:
    def __init__(self, topics: Topics, world: World) -> None:
        self._topics = topics
        self._world = world
        self._offered_at: dict[str, datetime] = {}
        self._set_at: dict[str, datetime] = {}

    def note(self, devices: Ids, now: datetime) -> None:
        """No offer second-guesses what the user has just set."""
        self._set_at |= dict.fromkeys(devices, now)

    def has_in_mind(self, topics: Sequence[Scored[str]]) -> bool:
        """Whether there is a topic whose offer is to be made, or else accounted for."""
        return bool(topics) and topics[0].p >= min(_WORTH_A_THOUGHT, self._topics.offer_at)

    def for_topic(
        self, topic: Scored[str], listener: str, lang: str, now: datetime
    ) -> Suggestion | Withheld:
        if topic.p < self._topics.offer_at:
            return Withheld.UNSURE
        house, backend = self._world.house, self._world.backend
        steps_sparing = partial(
            steps_to_offer, self._topics, topic.item, house, backend.state(), listener,
            backend.responds,
        )  # fmt: skip
        just_set = frozenset(d for d, at in self._set_at.items() if now - at < _JUST_SET_FOR)
        if not (steps := steps_sparing(just_set)):
            return Withheld.JUST_SET if steps_sparing() else Withheld.NOTHING
        if topic.item in self._offered_at and abs(now - self._offered_at[topic.item]) < _QUIET_FOR:
            return Withheld.MADE
        self._offered_at[topic.item] = now
        goals = (Goal.command(house, step.target, step.action, step.argument) for step in steps)
        opening = self._topics.words[lang][topic.item].opening
        return Suggestion(opening, Goal(Task.OFFER, steps=tuple(goals)))

    def for_passed_over(self, devices: Ids, wording: Wording) -> Suggestion | None:
        """Plugs are offered only if all can be named, so that a yes never cuts one unawares."""
        house, backend = self._world.house, self._world.backend
        state = backend.state()
        running = frozenset(d for d in devices if backend.responds(d) and state[d].get(POWER))
        if not running:
            return None
        if len(running) > MAX_OFFERED:
            return Suggestion(wording.say("left_on", what=wording.devices(running)), None)
        step = Goal.command(house, running, "turn_off", None)
        opening = wording.say("left_on", what=wording.names(running))
        return Suggestion(opening, Goal(Task.OFFER, steps=(step,)))
