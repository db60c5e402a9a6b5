"""Finds the requests that Home Assistant may answer itself: timers, lists, weather and music.

Its agent is only asked what a sentence would mean. It is never given the sentence to act on, since
it would try other readings too, and one of them might open a door.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from smarthome.home_assistant.connection.client import Client
from smarthome.home_assistant.connection.payloads import domain_of
from smarthome.home_assistant.entities.name_signs import plain
from smarthome.home_assistant.entities.names import names_of
from smarthome.home_assistant.errors import HomeAssistantError
from smarthome.home_assistant.mirror import Mirror

# Only a music search reaches a device, and never a guarded one. That is why these are not in the
# ontology, which anyone may edit.
TIMERS = (
    "HassStartTimer", "HassCancelTimer", "HassCancelAllTimers", "HassIncreaseTimer",
    "HassDecreaseTimer", "HassPauseTimer", "HassUnpauseTimer", "HassTimerStatus",
)  # fmt: skip
_WEATHER, MUSIC = "HassGetWeather", "HassMediaSearchAndPlay"
_LISTS = (
    "HassListAddItem", "HassListCompleteItem", "HassListRemoveItem", "HassShoppingListAddItem",
    "HassShoppingListCompleteItem",
)  # fmt: skip
_SLOTS = {
    # Not `conversation_command`, with which a timer runs any sentence when it ends.
    **dict.fromkeys(
        TIMERS, "hours minutes seconds start_hours start_minutes start_seconds name area"
    ),
    **dict.fromkeys(_LISTS, "item name domain"),
    _WEATHER: "name domain",
    MUSIC: "search_query media_class name area domain",
    "HassBroadcast": "message",
}
_SEARCH_MEDIA = 4194304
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


async def find_errand(
    client: Client, mirror: Mirror, text: str, lang: str, device_id: str | None
) -> Errand | None:
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            answer = await client.request(
                "conversation/agent/homeassistant/debug",
                sentences=[text],
                language=lang,
                device_id=device_id,
            )
    except (HomeAssistantError, TimeoutError):
        return None
    errand = _harmless(answer["results"][0])
    return errand if errand and _can_be_met(errand, mirror) else None


def _harmless(result: Any) -> Errand | None:
    try:
        found = _Recognition.model_validate(result)
    except ValidationError:  # No match, or the trigger of an automation.
        return None
    slots = _SLOTS.get(found.intent.name)
    allowed = slots is not None and found.details.keys() <= set(slots.split())
    if not (found.match and allowed and found.source == "builtin"):
        return None
    return Errand(found.intent.name, {name: slot.value for name, slot in found.details.items()})


def _can_be_met(errand: Errand, mirror: Mirror) -> bool:
    """Where it has nothing to answer with, Home Assistant would read out an exception."""
    view = mirror.view
    if errand.intent == _WEATHER:
        return any(domain_of(key) == "weather" for key in view.survey.exposed)
    if errand.intent == MUSIC:
        cautions = [view.cautions.get(key) for key in _players_for(errand, mirror)]
        return bool(cautions) and all(caution and not caution.guarded for caution in cautions)
    return True


def _players_for(search: Errand, mirror: Mirror) -> list[str]:
    """A name or an area that we cannot place rules out no player."""
    survey = mirror.view.survey
    players = [
        entity
        for key, entity in mirror.entities.items()
        if entity.domain == "media_player" and key in survey.exposed
    ]
    name, area = (plain(str(search.slots.get(slot, ""))) for slot in ("name", "area"))
    named = [p for p in players if name and name in map(plain, names_of(p, survey).spoken)]
    areas = {a.area_id for a in survey.areas if area and area in map(plain, (a.name, *a.aliases))}
    return [
        player.entity_id
        for player in named or players
        if player.attributes.supported_features & _SEARCH_MEDIA
        and (not areas or survey.area_of(player.entity_id) in areas)
    ]
