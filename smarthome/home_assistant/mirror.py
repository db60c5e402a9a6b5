"""Our copy of what Home Assistant knows. One thread writes it; any may read `view`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from smarthome.home_assistant.admission import Admission
from smarthome.home_assistant.connection.payloads import Entity, domain_of
from smarthome.home_assistant.connection.survey import Survey
from smarthome.home_assistant.drivers.base import Driver
from smarthome.home_assistant.entities.device_types import domains
from smarthome.home_assistant.entities.guarding import SENSING_DOMAINS, Caution
from smarthome.home_assistant.errors import HomeAssistantError
from smarthome.home_assistant.events import Changed, Event, Rearranged
from smarthome.home_assistant.house_mapping import Mapper
from smarthome.home_assistant.saved_plan import SavedPlan
from smarthome.home_assistant.sun import SUN, sun_times
from smarthome.house.backend import Observed, Values, guessed, is_moving
from smarthome.house.model import Device, House
from smarthome.messages import Ids, Settings

_ALSO_FOLLOWED = {"assist_satellite", "timer_list", "sun"}
_PLACES = ("channel", "zone")
"""Their values are the ids of things that an earlier house may lack."""


@dataclass(frozen=True)
class View:
    house: House
    survey: Survey
    left_out: Mapping[str, str]
    """Exposed entities that are no part of the house, each with the reason."""
    cautions: Mapping[str, Caution]
    """Of the devices, and of what was assessed and then left out."""
    state: Settings
    unavailable: Ids


def fitted(device: Device, values: Values) -> Values:
    """The values in the terms of a device that was mapped before its abilities changed."""
    unfit = {
        name
        for name in device.initial
        if name not in values
        or (name in _PLACES and values[name] not in device.accepts.get(name, ()))
    }
    if not unfit and len(values) == len(device.initial):
        return values
    kept = {name: (device.initial if name in unfit else values)[name] for name in device.initial}
    return Observed(kept, guessed(values).intersection(kept) | unfit, is_moving(values))


class Mirror:
    view: View

    def __init__(self, mapper: Mapper, plan: SavedPlan, publish: Callable[[Event], None]) -> None:
        self.plan = plan
        self.entities: dict[str, Entity] = {}
        self.others: set[str] = set()
        """The ids in the domains that are not followed."""
        self.drivers: dict[str, Driver] = {}
        self._mapper = mapper
        self.words = mapper.words
        self._publish = publish
        self._built = False
        self._domains = domains(mapper.catalog) | _ALSO_FOLLOWED
        self._readers: dict[str, list[str]] = {}
        """For a sensor, the devices that show its reading as their own."""
        self._sun: dict[str, int] = {}
        """All houses share this one, so that it stays current and rearranges nothing."""

    def followed(self, entity_ids: Iterable[str]) -> list[str]:
        return [key for key in entity_ids if domain_of(key) in self._domains]

    def load(self, states: Mapping[str, Any], survey: Survey) -> None:
        """Start afresh from all of Home Assistant's states."""
        present = [key for key in states if states[key]]
        entities = {key: self._read(states[key]) for key in self.followed(present)}
        self.entities.clear()  # The drivers hold this very dictionary.
        self.entities.update(entities)
        self._follow_sun()
        self.others = set(present) - self.entities.keys()
        self.rebuild(survey)

    def update(self, key: str, state: Any) -> bool:
        """Take one entity's new state, None if it is gone. Says if the house needs rebuilding."""
        if domain_of(key) not in self._domains:
            (self.others.add if state else self.others.discard)(key)
            return False
        new = self._read(state) if state else None
        old = self.entities.pop(key, None)
        if new:
            self.entities[key] = new
        if key == SUN:
            self._follow_sun()
        relabelled = not (old and new) or self._is_relabelled(old, new)
        for reader in self._readers.get(key, ()) if new else ():
            self.observe(self.drivers[reader].entity)
        if key not in self.drivers:
            return relabelled
        abilities = self.drivers[key].abilities
        self.observe(new or Entity(entity_id=key, state="unavailable"))
        return relabelled or self.drivers[key].abilities != abilities

    def _is_relabelled(self, old: Entity, new: Entity) -> bool:
        """One that is not exposed matters too, since a group may hold it."""
        key, before, after = new.entity_id, old.attributes, new.attributes
        if key in self.view.left_out:
            gains = after.supported_features & ~before.supported_features
            if gains or (new.available and not old.available):
                return True
        elif new.domain in SENSING_DOMAINS and key not in self.drivers:
            return before.device_class != after.device_class
        return _label(old) != _label(new)

    def _follow_sun(self) -> None:
        if times := sun_times(self.entities.get(SUN)):
            self._sun.update(times)
        else:
            self._sun.clear()

    def _read(self, state: Any) -> Entity:
        """While it is unavailable, a group does not list its members."""
        entity = Entity.model_validate(state)
        old = self.entities.get(entity.entity_id)
        if entity.available or entity.attributes.members or not old:
            return entity
        attributes = entity.attributes.model_copy(update={"members": old.attributes.members})
        return entity.model_copy(update={"attributes": attributes})

    def observe(self, entity: Entity) -> None:
        key = entity.entity_id
        self.drivers[key].observe(entity)
        values = fitted(self.view.house.devices[key], self.drivers[key].values)
        self._show({key: values}, frozenset(() if entity.available else [key]))

    def rebuild(self, survey: Survey) -> None:
        """Raises HomeAssistantError if the very first house would be empty."""
        admission = Admission(self._mapper, survey, self.entities, self.drivers)
        for key in sorted(survey.exposed & (self.entities.keys() | self.others)):
            admission.consider(key)
        admitted, left_out, cautions = admission.admitted, admission.left_out, admission.cautions
        drivers = {key: admitted[key].driver for key in admitted}
        if not drivers and not self._built:
            raise HomeAssistantError(_nothing_exposed(survey))
        if not drivers:  # A conversation needs a house, so the last one stays, unresponsive.
            self.drivers, self._readers = {}, {}
            self.view = replace(self.view, survey=survey, left_out=left_out, cautions=cautions)
            self._show(self.view.state, frozenset(self.view.state))
            return
        house = self._mapper.house(survey, admitted, self.plan, self._sun)
        self.drivers, self._readers = drivers, admission.readers
        state = {key: driver.values for key, driver in drivers.items()}
        unavailable = frozenset(key for key in drivers if not drivers[key].entity.available)
        if self._built and _same_arrangement(house, self.view.house):
            self.view = replace(self.view, survey=survey, left_out=left_out, cautions=cautions)
            self._show(state, unavailable)
        else:
            self.view = View(house, survey, left_out, cautions, state, unavailable)
            self._built = True
            self._publish(Rearranged(house))

    def _show(self, state: Settings, unavailable: Ids) -> None:
        view = self.view
        changed = {
            key: values
            for key, values in state.items()
            if _fully(values) != _fully(view.state[key])
            or (key in unavailable) != (key in view.unavailable)
        }
        if changed:
            self.view = replace(
                view,
                state={**view.state, **changed},
                unavailable=view.unavailable.difference(state) | unavailable,
            )
            self._publish(Changed(changed, unavailable.intersection(changed)))


def _label(entity: Entity) -> tuple[object, ...]:
    attributes = entity.attributes
    return (
        attributes.friendly_name,
        attributes.device_class,
        frozenset(attributes.members),
        attributes.assumed_state,
        attributes.smarthome,
        attributes.dims,
    )


def _fully(values: Values) -> tuple[object, ...]:
    return values, guessed(values), is_moving(values)


def _same_arrangement(first: House, second: House) -> bool:
    def stateless(house: House) -> House:
        devices = {
            key: replace(device, initial=dict.fromkeys(device.initial, 0), available=True)
            for key, device in house.devices.items()
        }
        return replace(house, devices=devices, listener="")

    return stateless(first) == stateless(second)


def _nothing_exposed(survey: Survey) -> str:
    hint = "" if survey.admin else " An administrator's token may see more."
    return (
        "Home Assistant exposes no device that smarthome can control. Expose some under "
        f"Settings > Voice assistants > Expose.{hint}"
    )
