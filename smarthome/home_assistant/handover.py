"""Finds the requests that Home Assistant may answer itself: timers, lists and the weather.

Its agent is only asked what a sentence would mean. It is never given the sentence to act on, since
it would try other readings too, and one of them might open a door.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from smarthome.home_assistant.connection.client import Client
from smarthome.home_assistant.errors import HomeAssistantError

# None of these operates a device. That is why they are not in the ontology, which anyone may edit.
_INTENTS = """
    HassStartTimer HassCancelTimer HassCancelAllTimers HassIncreaseTimer HassDecreaseTimer
    HassPauseTimer HassUnpauseTimer HassTimerStatus HassListAddItem HassListCompleteItem
    HassListRemoveItem HassShoppingListAddItem HassShoppingListCompleteItem HassGetWeather
"""
# Not `conversation_command`, with which a timer runs any sentence when it ends.
_SLOTS = "hours minutes seconds start_hours start_minutes start_seconds name area item domain"
_ANSWER_SECONDS = 5


@dataclass(frozen=True)
class Errand:
    intent: str
    slots: Mapping[str, str | int | float]


class _Intent(BaseModel):
    name: str


class _Slot(BaseModel):
    value: str | int | float


class _Recognition(BaseModel):
    match: bool
    source: str = "builtin"
    intent: _Intent
    details: dict[str, _Slot]


async def find_errand(client: Client, text: str, lang: str) -> Errand | None:
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            answer = await client.request(
                "conversation/agent/homeassistant/debug", sentences=[text], language=lang
            )
    except (HomeAssistantError, TimeoutError):
        return None
    return _harmless(answer["results"][0])


def _harmless(result: Any) -> Errand | None:
    try:
        found = _Recognition.model_validate(result)
    except ValidationError:  # No match, or the trigger of an automation.
        return None
    allowed = found.intent.name in _INTENTS.split() and found.details.keys() <= set(_SLOTS.split())
    if not (found.match and allowed and found.source == "builtin"):
        return None
    return Errand(found.intent.name, {name: slot.value for name, slot in found.details.items()})
