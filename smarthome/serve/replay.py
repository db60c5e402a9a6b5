"""Shows a sensor's changes one by one, so that no rule misses a door that was open only briefly."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from smarthome.home_assistant.backend import RealHouse
from smarthome.home_assistant.events import Changed, Event, Rearranged
from smarthome.home_assistant.link import Link
from smarthome.home_assistant.mirror import View, fitted
from smarthome.house.model import House
from smarthome.messages import Settings


class Replay:
    """A link on which contacts, motion and leaks change only at `advance`."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._waiting: deque[Settings | House] = deque()
        self._shown: Settings = {}
        self._cached: tuple[View, Settings, View] | None = None
        link.subscribe(self._queue)
        view = link.view
        self._shown = {key: view.state[key] for key in view.state if _is_brief(view.house, key)}
        self._backend = RealHouse(self, view.house)

    def _queue(self, event: Event) -> None:
        if isinstance(event, Rearranged):
            self._waiting.append(event.house)
        elif isinstance(event, Changed):
            house = self._link.view.house
            if brief := {key: new for key, new in event.state.items() if _is_brief(house, key)}:
                self._waiting.append(brief)

    @property
    def steps_behind(self) -> int:
        return len(self._waiting)

    def advance(self) -> None:
        step = self._waiting.popleft()
        if isinstance(step, House):
            self._shown = {
                key: d.initial for key, d in step.devices.items() if _is_brief(step, key)
            }
        else:
            self._shown = {**self._shown, **step}

    @property
    def view(self) -> View:
        live, shown = self._link.view, self._shown
        if not (self._cached and self._cached[0] is live and self._cached[1] is shown):
            earlier = {
                key: fitted(live.house.devices[key], values)
                for key, values in shown.items()
                if live.state.get(key, values) is not values
            }
            view = replace(live, state={**live.state, **earlier}) if earlier else live
            self._cached = live, shown, view
        return self._cached[2]

    @property
    def connected(self) -> bool:
        return self._link.connected

    def send(self, settings: Settings, responds: Callable[[str], bool]) -> Settings:
        return self._link.send(settings, responds)

    @property
    def backend(self) -> RealHouse:
        """For the house as it is arranged now."""
        if (house := self._link.view.house) is not self._backend.house:
            self._backend = RealHouse(self, house)
        return self._backend


def _is_brief(house: House, device: str) -> bool:
    attributes = [house.catalog.attributes[name] for name in house.devices[device].keys]
    return all(attribute.read_only and attribute.kind != "number" for attribute in attributes)
