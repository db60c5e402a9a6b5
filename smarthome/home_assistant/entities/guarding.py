"""Decides which entities need a confirmation before they open. In doubt, they do."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from smarthome.home_assistant.connection.payloads import Entity, EntityEntry, domain_of
from smarthome.home_assistant.connection.survey import Survey
from smarthome.home_assistant.entities.name_signs import Signs, plain
from smarthome.home_assistant.entities.names import EntityNames, names_of
from smarthome.house.catalog import Catalog
from smarthome.messages import Ids

GUARDED, NOT_GUARDED = "smarthome guarded", "smarthome not guarded"
IN_EVERYTHING, NOT_IN_EVERYTHING = "smarthome in everything", "smarthome not in everything"

_DOOR_CLASSES = ("garage", "gate", "door")
_SHADING_CLASSES = ("blind", "curtain", "shade", "awning")  # Every Shelly cover is a `shutter`.
_RELAY_DOMAINS = ("switch", "input_boolean", "light", "fan")
_TYPES = {"light": "light", "fan": "fan", "media_player": "tv", "climate": "thermostat"}
_FAN_SPEEDS = 1
SENSING_DOMAINS = ("sensor", "binary_sensor", "weather")


@dataclass(frozen=True)
class Caution:
    guarded: bool = False
    opener: bool = False
    """It may move a door: a cover that is no blind, or a relay."""
    opens_when_off: bool = False
    """Switching it off may open the door too."""
    in_everything: bool | None = None
    members: Ids = frozenset()
    reasons: tuple[str, ...] = ()

    def because(self, reason: str) -> "Caution":
        return replace(self, reasons=(*self.reasons, reason))


class Assessor:
    """For one state of the registry, so that each entity is judged only once."""

    def __init__(
        self, entities: Mapping[str, Entity], survey: Survey, signs: Signs, catalog: Catalog
    ) -> None:
        self.entities = entities
        self.signs = signs
        self._survey = survey
        self._catalog = catalog
        risky = (a for a in catalog.attributes.values() if a.risky is not None)
        self._risky_domains = {domain for attribute in risky for domain in attribute.home_assistant}
        self._names: dict[str, EntityNames] = {}
        self._cautions: dict[str, Caution] = {}

    def names(self, key: str) -> EntityNames:
        if key not in self._names:
            self._names[key] = names_of(self.entities[key], self._survey)
        return self._names[key]

    def caution(self, key: str) -> Caution:
        """A group is as strict as its strictest member, whatever its labels say."""
        domain, members = domain_of(key), self._members(key)
        if domain in SENSING_DOMAINS:
            return Caution()
        caution = replace(self._alone(key), members=members)
        # A water heater counts as a plug, but is not to be offered after "everything off".
        is_boiler = domain == "water_heater" and caution.in_everything is None
        if is_boiler or domain in ("scene", "script"):
            caution = replace(caution, in_everything=False)
        for member in sorted(members):
            caution = self._holding(caution, member)
        if domain == "scene":
            return replace(caution, opener=False)
        if caution.opener and members:  # "Off" would also reach the members that are off.
            return replace(caution, opens_when_off=True)
        return caution

    def _members(self, key: str) -> Ids:
        found: set[str] = set()
        waiting = [key]
        while waiting:
            if entity := self.entities.get(waiting.pop()):
                waiting += set(entity.attributes.members) - found
                found.update(entity.attributes.members)
        return frozenset(found - {key})

    def _holding(self, group: Caution, key: str) -> Caution:
        member = self._alone(key)
        stricter = replace(
            group,
            guarded=group.guarded or member.guarded,
            opener=group.opener or member.opener,
            in_everything=False if self._is_spared(key, member) else group.in_everything,
        )
        if stricter == group:
            return group
        why = "; ".join(member.reasons) or "not in everything"
        return stricter.because(f"it holds {key} ({why})")

    def _is_spared(self, key: str, caution: Caution) -> bool:
        if caution.in_everything is not None:
            return not caution.in_everything
        entity = self.entities[key]
        if entity.attributes.members or entity.domain in ("cover", "lock"):
            return False  # A group is judged by its members, and no group switches a cover.
        kind = self._counts_as(_TYPES.get(entity.domain, "plug"), self.names(key).spoken)
        return kind not in self._catalog.types or not self._catalog.types[kind].in_everything

    def _counts_as(self, kind: str, names: tuple[str, ...]) -> str:
        return self._catalog.type_by_name(kind, names) if kind in self._catalog.types else kind

    def _alone(self, key: str) -> Caution:
        if key not in self._cautions:
            self._cautions[key] = self._assess(key)
        return self._cautions[key]

    def _assess(self, key: str) -> Caution:
        entity = self.entities.get(key)
        if entity is None:
            opener = key.startswith("cover.") or bool(self.signs.first("way_in", [key]))
            return Caution(True, opener, in_everything=False).because("nothing is known of it")
        if entity.domain in SENSING_DOMAINS:
            return Caution()
        if caution := self._whatever_its_labels(entity):
            return caution
        labels = self._labels(entity)
        if NOT_GUARDED in labels and GUARDED not in labels:
            caution = Caution().because(f"it is labelled {NOT_GUARDED!r}")
        else:
            judges = {"cover": self._cover, "valve": self._valve}
            caution = judges.get(entity.domain, self._by_name)(entity)
        if self._entry(key).platform == "group" and not entity.attributes.members:
            caution = replace(caution, guarded=True, opener=entity.domain == "cover")
            return replace(caution, in_everything=False).because("its members are not known")
        return _labelled(caution, labels, entity)

    def _whatever_its_labels(self, entity: Entity) -> Caution | None:
        domain, device_class = entity.domain, entity.attributes.device_class
        guarded = Caution(guarded=True)
        if domain == "lock":
            return guarded.because("it is a lock")
        if domain == "cover" and device_class in _DOOR_CLASSES:
            return Caution(True, True).because(f"its class is {device_class}")
        if domain == "valve" and device_class == "gas":
            return guarded.because("its class is gas")
        if domain == "script":
            return guarded.because("a script may do anything")
        # Another integration's scene is kept by its own hub, which may hold more than it lists.
        is_own = self._entry(entity.entity_id).platform in (None, "homeassistant")
        if domain == "scene" and not (is_own and entity.attributes.members):
            return guarded.because("what it changes is not known")
        if domain in self._risky_domains:
            return guarded.because("it has a risky attribute")
        return None

    def _entry(self, key: str) -> EntityEntry:
        return self._survey.entries.get(key, EntityEntry())

    def _labels(self, entity: Entity) -> set[str]:
        """A device's label only tightens: the lamp of an opener shares a device with the door."""
        entry, titles = self._entry(entity.entity_id), self._survey.labels
        inherited = (label for device in self._survey.devices_of(entry) for label in device.labels)
        return {
            *(plain(titles.get(label, "")) for label in entry.labels),
            *(plain(f"smarthome {mark}") for mark in entity.attributes.smarthome),
            *({plain(titles.get(label, "")) for label in inherited} & {GUARDED, NOT_IN_EVERYTHING}),
        }

    def _cover(self, cover: Entity) -> Caution:
        names, device_class = self.names(cover.entity_id), cover.attributes.device_class
        door = Caution(guarded=True, opener=True)
        if name := self.signs.first("way_in", names.all):
            return door.because(f"{name!r} may be a way in")
        if device_class == "window":
            return door.because("its class is window")
        if device_class in _SHADING_CLASSES:
            return Caution().because(f"its class is {device_class}")
        if name := self.signs.first("shading", names.spoken):
            return Caution().because(f"{name!r} names a blind")
        # A group that holds only itself has no member to be judged by.
        members = (self.entities.get(key) for key in self._members(cover.entity_id))
        if any(member and not member.attributes.members for member in members):
            return Caution()
        return door.because("nothing shows that it is a blind")

    def _valve(self, valve: Entity) -> Caution:
        names = self.names(valve.entity_id)
        if name := self.signs.first("supply", names.all):
            return Caution(guarded=True).because(f"{name!r} may be a supply")
        if name := self.signs.first("watering", names.spoken):
            caution = self._by_name(valve)
            return caution if caution.guarded else caution.because(f"{name!r} waters plants")
        return Caution(guarded=True).because("nothing shows that it only waters plants")

    def _by_name(self, entity: Entity) -> Caution:
        names = self.names(entity.entity_id)
        name = self.signs.first("way_in", names.all)
        if name is None:
            return Caution()
        if not _is_relay(entity) or self._is_appliance(names):
            return Caution(guarded=True).because(f"{name!r} may be a way in")
        # With no feedback, "on" and "off" are often one and the same pulse.
        either_way = entity.attributes.assumed_state or bool(self.signs.first("lock", names.all))
        return Caution(True, True, either_way, False).because(f"{name!r} may open a way in")

    def _is_appliance(self, names: EntityNames) -> bool:
        """It is called a light or the like, and by no name a motor or a lock."""
        others = [name for name in names.of_entity if not self._names_appliance(name)]
        works_a_door = self.signs.first("mechanism", others) or self.signs.first("lock", others)
        return not works_a_door and any(map(self._names_appliance, names.spoken))

    def _names_appliance(self, name: str) -> bool:
        if self._counts_as("plug", (name,)) == "light":
            return True
        signs, only = self.signs, [name]
        return bool(signs.first("appliance", only)) and not signs.first("mechanism", only)


def _is_relay(entity: Entity) -> bool:
    """It only switches. What dims or has speeds is what it claims to be."""
    attributes = entity.attributes
    if entity.domain == "fan":
        return not attributes.supported_features & _FAN_SPEEDS
    return entity.domain in _RELAY_DOMAINS and not attributes.dims


def _labelled(caution: Caution, labels: set[str], entity: Entity) -> Caution:
    """Of two labels that disagree, the stricter holds."""
    if GUARDED in labels:
        caution = replace(caution, guarded=True).because(f"it is labelled {GUARDED!r}")
    if entity.domain == "cover":
        return caution
    if NOT_IN_EVERYTHING in labels:
        caution = replace(caution, in_everything=False)
        if GUARDED in labels and _is_relay(entity):  # An opener that cannot be recognised by name.
            either_way = caution.opens_when_off or entity.attributes.assumed_state
            caution = replace(caution, opener=True, opens_when_off=either_way)
        return caution.because(f"it is labelled {NOT_IN_EVERYTHING!r}")
    if IN_EVERYTHING in labels:
        return replace(caution, in_everything=True).because(f"it is labelled {IN_EVERYTHING!r}")
    return caution
