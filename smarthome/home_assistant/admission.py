"""Takes each exposed entity into the house, or says why it is left out."""

from collections import defaultdict
from collections.abc import Mapping

from smarthome.home_assistant.connection.payloads import Entity, domain_of
from smarthome.home_assistant.connection.survey import Survey
from smarthome.home_assistant.drivers.base import Driver, Role
from smarthome.home_assistant.drivers.mapped import Mapped
from smarthome.home_assistant.entities.device_types import UnsuitedError, domains, type_and_driver
from smarthome.home_assistant.entities.guarding import SENSING_DOMAINS, Assessor, Caution
from smarthome.home_assistant.house_mapping import Admitted, Mapper
from smarthome.house.catalog import Attribute


class Admission:
    """For one state of the registry."""

    def __init__(
        self,
        mapper: Mapper,
        survey: Survey,
        entities: Mapping[str, Entity],
        drivers: Mapping[str, Driver],
    ) -> None:
        """`drivers` are the present ones. Those that still fit are kept, with what they know."""
        self.admitted: dict[str, Admitted] = {}
        self.left_out: dict[str, str] = {}
        self.cautions: dict[str, Caution] = {}
        self.readers: dict[str, list[str]] = defaultdict(list)
        """For a sensor, the devices that show its reading as their own."""
        self._survey, self._entities, self._drivers = survey, entities, drivers
        catalog = self._catalog = mapper.catalog_for(survey)
        self._domains = domains(catalog)
        self._assessor = Assessor(entities, survey, mapper.signs, catalog)
        self._attributes = {
            kind: {key: catalog.attributes[name] for key, name in catalog.keys_of(kind).items()}
            for kind in catalog.types
        }
        self._sensors: dict[str | None, list[Entity]] = defaultdict(list)
        for key, entry in survey.entries.items():
            if entry.device_id and domain_of(key) in SENSING_DOMAINS and key in entities:
                self._sensors[entry.device_id].append(entities[key])

    def consider(self, key: str) -> None:
        try:
            self.admitted[key] = self._admit(key)
        except UnsuitedError as reason:
            self.left_out[key] = str(reason)
        else:
            for sensor in self.admitted[key].driver.role.sensors.values():
                self.readers[sensor].append(key)

    def _admit(self, key: str) -> Admitted:
        if domain_of(key) == "todo":
            raise UnsuitedError("it is a list, which `serve` hands to Home Assistant")
        if domain_of(key) not in self._domains:
            raise UnsuitedError(f"smarthome has no type of device for {domain_of(key)}")
        entity = self._entities[key]
        caution = self.cautions[key] = self._assessor.caution(key)
        kind, driver_class = type_and_driver(entity, caution, self._assessor, self._catalog)
        if kind not in self._attributes:
            raise UnsuitedError(f"the ontology lacks the type {kind}")
        role, driver = self._role(entity, kind), self._drivers.get(key)
        if driver and type(driver) is driver_class and driver.role == role:
            driver.observe(entity)
        else:
            driver = driver_class(entity, role, self._entities)
        if not driver.abilities.keys() - role.sensors.keys():
            raise UnsuitedError(_lack(entity))
        return Admitted(driver, self._assessor.names(key).spoken, caution)

    def _role(self, entity: Entity, kind: str) -> Role:
        survey, attributes = self._survey, self._attributes[kind]
        areas = survey.cleanable_areas(entity.entity_id)
        return Role(
            kind, attributes, survey.fahrenheit, areas, self._sensors_of(entity, attributes)
        )

    def _sensors_of(self, entity: Entity, attributes: Mapping[str, Attribute]) -> dict[str, str]:
        """A vacuum's battery is an entity of its own. Of several that fit, none is taken."""
        entry = self._survey.entries.get(entity.entity_id)
        if entry is None or entity.domain in SENSING_DOMAINS:
            return {}
        fitting = {
            key: [
                sensor.entity_id
                for sensor in self._sensors[entry.device_id]
                if sensor.domain in attribute.home_assistant
                and Mapped(attribute, sensor).is_present
            ]
            for key, attribute in attributes.items()
            if attribute.read_only and entity.domain not in attribute.home_assistant
        }
        return {key: sensors[0] for key, sensors in fitting.items() if len(sensors) == 1}


def _lack(entity: Entity) -> str:
    if entity.domain in SENSING_DOMAINS:
        device_class = entity.attributes.device_class
        if device_class is None:
            return "it has no device class to tell what it measures"
        return f"smarthome has no reading for the class {device_class}"
    if entity.domain == "water_heater":
        return "it has no switch, and its set point could be taken for a room's heating"
    return "it can do nothing that can be asked for"
