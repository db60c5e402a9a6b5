"""Asks Home Assistant how the house is arranged, and what Assist may control."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from smarthome.home_assistant.connection.client import Client
from smarthome.home_assistant.connection.payloads import (
    Area,
    Config,
    DeviceEntry,
    EntityEntry,
    Floor,
)
from smarthome.messages import Ids

_RINGING_INTEGRATIONS = ("wyoming", "voip", "mobile_app")
"""Their devices take timers without having a timer list."""


@dataclass(frozen=True)
class Survey:
    name: str
    fahrenheit: bool
    admin: bool
    floors: tuple[Floor, ...]
    areas: tuple[Area, ...]
    devices: Mapping[str, DeviceEntry]
    entries: Mapping[str, EntityEntry]
    """An entity without a unique id has none."""
    exposed: Ids
    labels: Mapping[str, str]
    """The name of each label, by its id."""

    def devices_of(self, entry: EntityEntry) -> list[DeviceEntry]:
        """The entity's device and then that one's parent, as far as there are any."""
        device = self.devices.get(entry.device_id or "")
        parent = self.devices.get(device.parent_device_id or "") if device else None
        return [found for found in (device, parent) if found]

    def area_of(self, entity_id: str | None, device_id: str | None = None) -> str | None:
        """The entity's own area, else its device's, else the parent device's."""
        entry = self.entries.get(entity_id or "", EntityEntry(device_id=device_id))
        holders = (entry.area_id, *(device.area_id for device in self.devices_of(entry)))
        area_id = next(filter(None, holders), None)
        return area_id if any(area_id == area.area_id for area in self.areas) else None

    def keeps_timers(self, device_id: str | None) -> bool:
        """Whether Home Assistant can run a timer on this satellite."""
        if (device := self.devices.get(device_id or "")) is None:
            return False
        lists = (entry for key, entry in self.entries.items() if key.startswith("timer_list."))
        return any(entry.device_id == device_id for entry in lists) or any(
            identifier[0] in _RINGING_INTEGRATIONS
            for identifier in device.identifiers
            if identifier
        )

    def cleanable_areas(self, vacuum: str) -> tuple[str, ...]:
        segments = self.entries.get(vacuum, EntityEntry()).options.vacuum.area_mapping
        return tuple(a.area_id for a in self.areas if segments.get(a.area_id)) if segments else ()


async def take_survey(
    client: Client, entity_ids: Collection[str], others: Collection[str]
) -> Survey:
    """Of the `others`, it is only asked whether they are exposed."""
    config = await read_config(client)
    admin = (await client.request("auth/current_user"))["is_admin"]
    floors, areas, devices, labels = [
        await client.request(f"config/{registry}_registry/list")
        for registry in ("floor", "area", "device", "label")
    ]
    return Survey(
        name=config.location_name,
        fahrenheit=config.unit_system.temperature == "°F",
        admin=admin,
        floors=tuple(map(Floor.model_validate, floors)),
        areas=tuple(map(Area.model_validate, areas)),
        devices={device["id"]: DeviceEntry.model_validate(device) for device in devices},
        entries=await _entries(client, entity_ids),
        exposed=await exposed_among(client, [*entity_ids, *others], admin),
        labels={label["label_id"]: label["name"] for label in labels},
    )


async def read_config(client: Client) -> Config:
    return Config.model_validate(await client.request("get_config"))


async def exposed_among(client: Client, entity_ids: Collection[str], admin: bool) -> Ids:
    """Only an administrator may read the list. Others see the flag on registered entities."""
    if admin:
        listed = (await client.request("homeassistant/expose_entity/list"))["exposed_entities"]
        return frozenset(key for key in entity_ids if listed.get(key, {}).get("conversation"))
    entries = await _entries(client, entity_ids)
    return frozenset(key for key in entries if entries[key].options.conversation.should_expose)


async def _entries(client: Client, entity_ids: Collection[str]) -> dict[str, EntityEntry]:
    """The registry's plain list lacks the aliases."""
    found = await client.request("config/entity_registry/get_entries", entity_ids=list(entity_ids))
    return {key: EntityEntry.model_validate(entry) for key, entry in found.items() if entry}
