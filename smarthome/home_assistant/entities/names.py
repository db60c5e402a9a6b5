"""What an entity is called: the names that are spoken, and those that only hint at its kind."""

from collections.abc import Iterable
from dataclasses import dataclass

from smarthome.home_assistant.connection.payloads import Entity, EntityEntry
from smarthome.home_assistant.connection.survey import Survey
from smarthome.house.file import MAX_NAME


@dataclass(frozen=True)
class EntityNames:
    spoken: tuple[str, ...]
    of_entity: tuple[str, ...]
    """In full, with its id and the name that its integration gave it."""
    of_device: tuple[str, ...]

    @property
    def all(self) -> tuple[str, ...]:
        return (*self.of_entity, *self.of_device)


def names_of(entity: Entity, survey: Survey) -> EntityNames:
    """A name that the user gave comes first: the friendly name puts the device's before it."""
    entry = survey.entries.get(entity.entity_id, EntityEntry())
    friendly = entity.attributes.friendly_name
    object_id = entity.entity_id.partition(".")[2].replace("_", " ")
    aliases = [_computed(entry, survey) if alias is None else alias for alias in entry.aliases]
    given = (entry.name or friendly, *aliases, friendly)
    devices = survey.devices_of(entry)
    return EntityNames(
        sayable(given) or (object_id,),
        tuple(filter(None, (*given, entry.original_name, object_id))),
        tuple(name for device in devices for name in (device.name_by_user, device.name) if name),
    )


def _computed(entry: EntityEntry, survey: Survey) -> str:
    """Home Assistant's full name: the parent device's, the device's and then the entity's."""
    parts = [entry.name or entry.original_name]
    link = entry.next_name_part
    for device, part in zip(survey.devices_of(entry), ("device", "parent_device"), strict=False):
        if link != part:
            break
        parts.insert(0, device.name_by_user or device.name)
        link = device.next_name_part
    return " ".join(filter(None, parts))


def sayable(names: Iterable[str | None]) -> tuple[str, ...]:
    spaced = ("".join(c if c.isprintable() else " " for c in name or "") for name in names)
    tidied = (" ".join(name.split())[:MAX_NAME].strip() for name in spaced)
    return tuple(dict.fromkeys(name for name in tidied if any(map(str.isalnum, name))))
