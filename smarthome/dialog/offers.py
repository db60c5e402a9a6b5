"""When an offer is made: a topic's next steps, or the plugs that "everything off" left on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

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

    def for_topic(
        self, topics: Sequence[Scored[str]], listener: str, lang: str, now: datetime
    ) -> Suggestion | None:
        if not topics or topics[0].p < self._topics.offer_at:
            return None
        topic, house, backend = topics[0].item, self._world.house, self._world.backend
        if topic in self._offered_at and abs(now - self._offered_at[topic]) < _QUIET_FOR:
            return None
        just_set = frozenset(d for d, at in self._set_at.items() if now - at < _JUST_SET_FOR)
        steps = steps_to_offer(
            self._topics, topic, house, backend.state(), listener, backend.responds, just_set
        )
        if not steps:
            return None
        self._offered_at[topic] = now
        goals = (Goal.command(house, step.target, step.action, step.argument) for step in steps)
        opening = self._topics.words[lang][topic].opening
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
