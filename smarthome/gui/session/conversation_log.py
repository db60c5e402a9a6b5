"""Keeps what has happened in a house, so that it can be saved."""

from collections import deque
from dataclasses import replace
from datetime import datetime

from smarthome.conversations.model import Change, Conversation, Event, Turn
from smarthome.house.backend import overlaid
from smarthome.house.model import House
from smarthome.messages import Settings

MOST_EVENTS = 1_000
MOST_SOUNDS = 100


class ConversationLog:
    def __init__(self, house: House, state: Settings) -> None:
        self._house, self._start = house, state
        self._events: deque[Event] = deque()
        self.trimmed = False
        """Its oldest turns have been forgotten."""

    def add_turn(self, turn: Turn) -> None:
        self._add(turn)
        spoken = [(i, e) for i, e in enumerate(self._events) if isinstance(e, Turn) and e.sound]
        for index, old in spoken[:-MOST_SOUNDS]:
            self._events[index] = replace(old, sound=None)

    def add_change(self, at: datetime, settings: Settings, reply: str = "") -> None:
        """Silent changes between two turns are one event: a house changes all the time."""
        if reply:
            self._add(Change(at, settings, reply))
        elif not self._events:
            self._start = overlaid(self._start, settings)
        elif isinstance(last := self._events[-1], Change) and not last.reply:
            self._events[-1] = Change(at, overlaid(last.settings, settings))
        elif settings:
            self._add(Change(at, settings))

    def widen(self, house: House, state: Settings) -> None:
        """Follow an edit of the house, but keep whatever earlier turns may refer to."""
        old = self._house
        if not self._events:
            self._house, self._start = house, state
            return
        devices = dict(old.devices)
        for key, device in house.devices.items():
            earlier = devices[key].initial if key in devices else {}
            devices[key] = replace(device, initial={**earlier, **device.initial})
        self._house = replace(
            house,
            floors={**old.floors, **house.floors},
            rooms={**old.rooms, **house.rooms},
            devices=devices,
            channels={**old.channels, **house.channels},
        )

    def conversation(self) -> Conversation:
        initial = {key: device.initial for key, device in self._house.devices.items()}
        start = state = overlaid(initial, self._start)
        events = []
        for event in self._events:
            state = overlaid(state, _settings_of(event))
            if isinstance(event, Turn):
                event = replace(event, record=replace(event.record, state=state))
            events.append(event)
        return Conversation(self._house, start, tuple(events))

    def _add(self, event: Event) -> None:
        self._events.append(event)
        if len(self._events) > MOST_EVENTS:
            self._start = overlaid(self._start, _settings_of(self._events.popleft()))
            self.trimmed = True


def _settings_of(event: Event) -> Settings:
    return event.record.state if isinstance(event, Turn) else event.settings
