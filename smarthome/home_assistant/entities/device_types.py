"""Decides which type of device an entity is."""

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.entities import drivers, thermostats
from smarthome.home_assistant.entities.drivers import Driver
from smarthome.home_assistant.entities.guarding import Assessor, Caution

_BY_DOMAIN: dict[str, type[Driver]] = {
    "light": drivers.Light,
    "media_player": drivers.Tv,
    "cover": drivers.Blind,
    "fan": drivers.Fan,
    "climate": thermostats.Thermostat,
    "switch": drivers.Plug,
    "input_boolean": drivers.Plug,
    "lock": drivers.Lock,
}
DOMAINS = frozenset(_BY_DOMAIN)


class UnsuitedError(Exception):
    """Says why an exposed entity is left out of the house."""


def driver_for(entity: Entity, caution: Caution, assessor: Assessor) -> type[Driver]:
    """Raises UnsuitedError."""
    driver, names = _BY_DOMAIN[entity.domain], assessor.names(entity.entity_id)
    if driver is drivers.Tv:
        _require_tv(entity, caution, assessor)
    elif driver is thermostats.Thermostat:
        if assessor.signs.first("air_conditioner", names.all):
            return thermostats.AirConditioner
    elif caution.opener and driver is drivers.Blind:
        return drivers.Door
    elif caution.opener and driver is not drivers.Lock:
        return drivers.OneWayOpener if caution.opens_when_off else drivers.Opener
    return driver


def _require_tv(player: Entity, caution: Caution, assessor: Assessor) -> None:
    device_class = player.attributes.device_class
    if device_class in ("speaker", "receiver"):
        raise UnsuitedError(f"a {device_class} would be taken for a TV")
    members = [assessor.entities[key] for key in caution.members if key in assessor.entities]
    players = [member for member in members if not member.attributes.members] or [player]
    for shown in players:
        named = assessor.signs.first("tv", assessor.names(shown.entity_id).all)
        device_class = shown.attributes.device_class
        if not (device_class in ("tv", "projector") or (named and device_class is None)):
            raise UnsuitedError(
                f"nothing shows that {'it' if shown is player else shown.entity_id} is a TV; "
                "if it is one, give it an alias with TV in it"
            )
