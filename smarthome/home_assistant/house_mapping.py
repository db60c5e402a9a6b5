"""Makes a House of floors, areas and the entities that are exposed to Assist."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from smarthome.home_assistant.connection.survey import Survey
from smarthome.home_assistant.drivers.base import Driver
from smarthome.home_assistant.entities.guarding import Caution
from smarthome.home_assistant.entities.name_signs import Signs
from smarthome.home_assistant.entities.names import sayable
from smarthome.home_assistant.errors import HomeAssistantError
from smarthome.home_assistant.saved_plan import SavedPlan
from smarthome.home_assistant.units import in_fahrenheit, with_set_points
from smarthome.home_assistant.words import RealHouseWords
from smarthome.house.catalog import Catalog, Naming
from smarthome.house.file import MAX_DEVICES, MAX_ROOMS
from smarthome.house.model import Channel, Device, House, Named, Point, Room

# Home Assistant's own ids never hold a hyphen.
NO_AREA = "no-area"
UNKNOWN_ROOM = "unknown-room"
"""Where the listener is until we know. It is empty, so a bare "the lights" is asked about."""

_HANGUL = re.compile("[가-힣]")

Names = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Admitted:
    """An exposed entity that is part of the house."""

    driver: Driver
    names: tuple[str, ...]
    caution: Caution


def unknown_room(house: House) -> str:
    """The room for a listener who could be anywhere."""
    return UNKNOWN_ROOM if UNKNOWN_ROOM in house.rooms else next(iter(house.rooms))


@dataclass(frozen=True)
class Mapper:
    catalog: Catalog
    words: Mapping[str, RealHouseWords]
    signs: Signs

    def catalog_for(self, survey: Survey) -> Catalog:
        """In the unit of the house."""
        return self._in_fahrenheit if survey.fahrenheit else self.catalog

    @cached_property
    def _in_fahrenheit(self) -> Catalog:
        return in_fahrenheit(self.catalog)

    def house(
        self,
        survey: Survey,
        admitted: Mapping[str, Admitted],
        plan: SavedPlan,
        sun: Mapping[str, int],
    ) -> House:
        if len(admitted) > MAX_DEVICES or len(survey.areas) > MAX_ROOMS:
            raise HomeAssistantError(
                f"The limit is {MAX_DEVICES:,} exposed devices and {MAX_ROOMS:,} areas."
            )
        homes = {key: survey.area_of(key) or NO_AREA for key in admitted}
        rooms = self._rooms(survey, homes, plan)
        positions = plan.positions(homes, {key: room.outline for key, room in rooms.items()})
        devices = {key: self._device(admitted[key], homes[key], positions[key]) for key in admitted}
        sources = (str(s) for device in devices.values() for s in device.accepts.get("channel", ()))
        openers = (name for one in admitted.values() if one.caution.opener for name in one.names)
        return House(
            name=" ".join(sayable([survey.name])) or "Home Assistant",
            listener=plan.listener if plan.listener in rooms else list(rooms)[-1],
            floors={
                floor.floor_id: Named(floor.floor_id, self._names((floor.name, *floor.aliases)))
                for floor in survey.floors
            },
            rooms=rooms,
            devices=devices,
            channels={name: Channel(name, self._names([name]), None, ()) for name in sources},
            catalog=with_set_points(
                _with_only_plugs(self.catalog_for(survey), openers), devices.values()
            ),
            sun=sun,
        )

    def _device(self, admitted: Admitted, room: str, at: Point) -> Device:
        driver, caution = admitted.driver, admitted.caution
        return Device(
            driver.entity.entity_id,
            self._names(admitted.names),
            driver.role.type,
            room,
            at,
            driver.values,
            driver.entity.available,
            {name: values for name, values in driver.abilities.items() if values},
            guarded=caution.guarded,
            in_everything=caution.in_everything,
            assumed=driver.assumed,
            members=caution.members,
            steps_only=driver.steps_only,
            aliases=self.catalog.aliases_of(driver.role.type),
        )

    def _names(self, names: Iterable[str]) -> Names:
        """Names have no language there, so all serve in each; replies prefer their own script."""
        spoken = sayable(names)
        return {
            lang: tuple(sorted(spoken, key=lambda n: bool(_HANGUL.search(n)) != (lang == "ko")))
            for lang in self.words
        }

    def _rooms(self, survey: Survey, homes: Mapping[str, str], plan: SavedPlan) -> dict[str, Room]:
        """Floor by floor, and last the room for a listener who could be anywhere."""
        levels = {floor.floor_id: (floor.level or 0, floor.floor_id) for floor in survey.floors}
        areas = sorted(survey.areas, key=lambda area: levels.get(area.floor_id or "", (1000, "")))
        floors = {area.area_id: area.floor_id for area in areas if area.floor_id in levels}
        names = {area.area_id: self._names((area.name, *area.aliases)) for area in areas}
        words = self.words.items()
        if NO_AREA in homes.values():
            names[NO_AREA] = {lang: (w.no_area if areas else w.only_room,) for lang, w in words}
        if len(names) > 1:
            names[UNKNOWN_ROOM] = {lang: (w.unknown_room,) for lang, w in words}
        outlines = plan.outlines(list(names), homes)
        return {key: Room(key, names[key], floors.get(key), outlines[key]) for key in names}


def _with_only_plugs(catalog: Catalog, names: Iterable[str]) -> Catalog:
    """A group called "All lights" that holds a gate must not count among the lights."""
    plug = catalog.types.get("plug")
    misleading = [name for name in names if plug and catalog.type_by_name("plug", [name]) != "plug"]
    if not (plug and misleading):
        return catalog
    exactly = "".join(f"|^{re.escape(name.casefold())}$" for name in sorted(misleading))
    counts_as = {
        kind: Naming(named=naming.named, unless=re.compile(naming.unless.pattern + exactly))
        for kind, naming in plug.counts_as.items()
    }
    types = catalog.types | {"plug": plug.model_copy(update={"counts_as": counts_as})}
    return catalog.model_copy(update={"types": types})
