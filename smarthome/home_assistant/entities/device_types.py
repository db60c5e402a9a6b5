"""Decides which type of device an entity is, and which driver works it."""

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.drivers.base import Driver
from smarthome.home_assistant.drivers.covers import Blind, Door
from smarthome.home_assistant.drivers.fans import Fan
from smarthome.home_assistant.drivers.lights import Light
from smarthome.home_assistant.drivers.players import Player
from smarthome.home_assistant.drivers.switches import (
    Lock,
    OneWayOpener,
    Opener,
    Plug,
    Scene,
    WaterHeater,
)
from smarthome.home_assistant.drivers.thermostats import AirConditioner, Thermostat
from smarthome.home_assistant.drivers.vacuums import Vacuum
from smarthome.home_assistant.entities.guarding import SENSING_DOMAINS, Assessor, Caution
from smarthome.house.catalog import Catalog

_BY_DOMAIN: dict[str, tuple[str, type[Driver]]] = {
    "light": ("light", Light),
    "media_player": ("speaker", Player),
    "cover": ("blind", Blind),
    "valve": ("valve", Blind),
    "fan": ("fan", Fan),
    "climate": ("thermostat", Thermostat),
    "water_heater": ("plug", WaterHeater),
    "vacuum": ("vacuum", Vacuum),
    "switch": ("plug", Plug),
    "input_boolean": ("plug", Plug),
    "lock": ("lock", Lock),
    "scene": ("scene", Scene),
    "script": ("scene", Scene),
    **dict.fromkeys(SENSING_DOMAINS, ("sensor", Driver)),
}


class UnsuitedError(Exception):
    """Says why an exposed entity is left out of the house."""


def domains(catalog: Catalog) -> frozenset[str]:
    """Those whose entities can become devices."""
    mapped = (attribute.home_assistant for attribute in catalog.attributes.values())
    return frozenset(_BY_DOMAIN).union(*mapped)


def type_and_driver(
    entity: Entity, caution: Caution, assessor: Assessor, catalog: Catalog
) -> tuple[str, type[Driver]]:
    """Raises UnsuitedError."""
    domain, names = entity.domain, assessor.names(entity.entity_id)
    kind, driver = _BY_DOMAIN.get(domain) or (_mapped_type(domain, catalog), Driver)
    if driver is Player:
        return "tv" if _is_tv(entity, caution, assessor) else kind, driver
    if driver is Thermostat:
        cools = assessor.signs.first("air_conditioner", names.all)
        return kind, AirConditioner if cools else driver
    if caution.opener and domain == "cover":
        return "door", Door
    if caution.opener and driver in (Light, Fan, Plug):
        return "plug", OneWayOpener if caution.opens_when_off else Opener
    return kind, driver


def _mapped_type(domain: str, catalog: Catalog) -> str:
    """The type that is named as the domain, or else the only one with all that is mapped to it."""
    if domain in catalog.types:
        return domain
    mapped = {name for name, a in catalog.attributes.items() if domain in a.home_assistant}
    fitting = [name for name, kind in catalog.types.items() if mapped <= {*kind.attributes}]
    if len(fitting) != 1:
        raise UnsuitedError(
            f"{'several types have' if fitting else 'no type has'} all the attributes that are "
            f"mapped to {domain}; name one {domain}"
        )
    return fitting[0]


def _is_tv(player: Entity, caution: Caution, assessor: Assessor) -> bool:
    """Only on evidence, and a group only if each of its members is one."""
    if player.attributes.device_class in ("speaker", "receiver"):
        return False
    members = [assessor.entities[key] for key in caution.members if key in assessor.entities]
    return all(
        shown.attributes.device_class in ("tv", "projector")
        or (
            shown.attributes.device_class is None
            and assessor.signs.first("tv", assessor.names(shown.entity_id).all)
        )
        for shown in [member for member in members if not member.attributes.members] or [player]
    )
