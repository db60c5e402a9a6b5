"""The house file: its schema, and the checks that span more than one entry."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import shapely
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from smarthome.house.capabilities import load_catalog
from smarthome.house.catalog import Attribute, Catalog, State
from smarthome.house.layout import lay_out_rooms, place_devices
from smarthome.house.model import (
    Channel,
    Device,
    Furniture,
    House,
    Named,
    Point,
    Programme,
    Room,
    Scene,
    known_id,
    read_value,
)
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY, languages
from smarthome.storage.yaml_file import DataFile, Place, Schema, unknown

MAX_DEVICES = 10_000
MAX_ROOMS = 2_000
MAX_SCENES = 2_000
MAX_METRES = 10_000
MAX_NAME = 100
MAX_CORNERS = 1_000

FurnitureKind = Literal[
    "armchair", "bath", "bed", "cabinet", "car", "chair", "counter", "desk", "doorway",
    "plant", "rug", "shelf", "sink", "sofa", "stove", "table", "toilet", "window",
]  # fmt: skip


def _minutes(clock: object) -> int:
    parts = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(:00)?", str(clock).strip())
    if not parts:
        raise ValueError("should be a time of day such as 20:15")
    return 60 * int(parts[1]) + int(parts[2])


def _simple_polygon(outline: tuple[Point, ...]) -> tuple[Point, ...]:
    if len(outline) > MAX_CORNERS:
        raise ValueError(f"has more than the limit of {MAX_CORNERS:,} corners")
    if len(set(outline)) < 3 or not shapely.Polygon(outline).is_valid:
        raise ValueError("should be three or more corners whose walls do not cross")
    return outline


_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
_Names = Annotated[tuple[_Name, ...], BeforeValidator(lambda x: [x] if isinstance(x, str) else x)]
_Metres = Annotated[float, Field(ge=-MAX_METRES, le=MAX_METRES)]
_Length = Annotated[float, Field(gt=0, le=MAX_METRES)]
Position = tuple[_Metres, _Metres]
Outline = Annotated[tuple[Position, ...], AfterValidator(_simple_polygon)]


class _Entry(Schema):
    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return {} if given is None else given


class _NamedEntry(_Entry):
    names: dict[Annotated[str, StringConstraints(to_lower=True)], _Names] = Field(default={})


class _FurnitureEntry(_Entry):
    kind: Annotated[FurnitureKind, BeforeValidator(lambda kind: str(kind).lower())]
    at: Position
    size: tuple[_Length, _Length]
    angle: float = 0


class _RoomEntry(_NamedEntry):
    floor: str | None = None
    outline: Outline | None = None
    furniture: tuple[_FurnitureEntry, ...] = ()


class _DeviceEntry(_NamedEntry):
    type: str
    room: str
    at: Position | None = None
    state: dict[str, str] = Field(min_length=1)
    available: bool = True
    guarded: bool = False
    in_everything: bool | None = None
    options: dict[str, Annotated[_Names, Field(min_length=1)]] = Field(default={})


class _SceneEntry(_NamedEntry):
    sets: dict[str, Annotated[dict[str, str], Field(min_length=1)]] = Field(min_length=1)


class _SunEntry(_Entry):
    rises: Annotated[int, BeforeValidator(_minutes)]
    sets: Annotated[int, BeforeValidator(_minutes)]


class _ProgrammeEntry(_NamedEntry):
    id: str
    at: Annotated[int, BeforeValidator(_minutes)]


class _ChannelEntry(_NamedEntry):
    number: int | None = Field(None, ge=0)
    guide: tuple[_ProgrammeEntry, ...] = ()


class _HouseFile(_Entry):
    name: _Name | None = None
    listener: str | None = None
    floors: dict[str, _NamedEntry] = Field(default={})
    rooms: dict[str, _RoomEntry] = Field(min_length=1, max_length=MAX_ROOMS)
    devices: dict[str, _DeviceEntry] = Field(min_length=1, max_length=MAX_DEVICES)
    channels: dict[str, _ChannelEntry] = Field(default={})
    scenes: dict[str, _SceneEntry] = Field(default={}, max_length=MAX_SCENES)
    sun: _SunEntry | None = None


class _UnfinishedHouseFile(_HouseFile):
    rooms: dict[str, _RoomEntry] = Field(default={}, max_length=MAX_ROOMS)
    devices: dict[str, _DeviceEntry] = Field(default={}, max_length=MAX_DEVICES)


def load_house(path: Path = DEMO_HOUSE, ontology: Path = ONTOLOGY) -> House:
    """Read and check a house file. Raises FileError."""
    return _Reader(DataFile(path), load_catalog(ontology), languages(ontology)).house()


def read_unfinished_house(file: DataFile, catalog: Catalog, spoken: Sequence[str]) -> House:
    """One that is being edited, and may have no rooms or devices yet. Raises FileError."""
    return _Reader(file, catalog, spoken, _UnfinishedHouseFile).house()


class _Reader:
    def __init__(
        self,
        file: DataFile,
        catalog: Catalog,
        spoken: Sequence[str],
        schema: type[_HouseFile] = _HouseFile,
    ) -> None:
        self._file = file
        self._catalog = catalog
        self._entries = file.load(schema)
        self._spoken = spoken

    def house(self) -> House:
        entries = self._entries
        with self._at("listener"):
            given = entries.listener and known_id("room", entries.listener, entries.rooms)
            listener = given or next(iter(entries.rooms), "")
        homes = {}
        for key, device in entries.devices.items():
            with self._at("devices", key, "room"):
                homes[key] = known_id("room", device.room, entries.rooms)
        rooms = self._rooms(Counter(homes.values()))
        positions = place_devices(
            homes,
            {key: room.outline for key, room in rooms.items()},
            {key: device.at for key, device in entries.devices.items() if device.at},
        )
        house = House(
            name=entries.name or self._file.path.stem,
            listener=listener,
            floors={key: Named(key, floor.names) for key, floor in entries.floors.items()},
            rooms=rooms,
            devices={key: self._device(key, homes[key], positions[key]) for key in homes},
            channels=self._channels(),
            catalog=self._catalog,
            warnings=tuple(self._unknown_languages()),
            sun=dict(entries.sun or ()),
        )
        return replace(house, scenes={key: self._scene(key, house) for key in entries.scenes})

    def _scene(self, key: str, house: House) -> Scene:
        entry, sets = self._entries.scenes[key], {}
        for spelt, given in entry.sets.items():
            with self._at("scenes", key, "sets", spelt):
                device = house.devices[known_id("device", spelt, house.devices)]
                values = {known_id("attribute", n, device.initial): v for n, v in given.items()}
                sets[device.id] = house.read_settings({device.id: values})[device.id]
                for name, value in sets[device.id].items():
                    if house.catalog.attributes[device.attribute(name)].read_only:
                        raise ValueError(f"{name} is read only")
                    if value not in device.accepts.get(name, (value,)):
                        raise ValueError(unknown(name, str(value), map(str, device.accepts[name])))
        return Scene(key, entry.names, sets)

    def _unknown_languages(self) -> Iterator[str]:
        """Only a warning, once each, since another ontology may have the language."""
        places: dict[str, Place] = {}
        for section in ("floors", "rooms", "devices", "channels", "scenes"):
            for key, entry in getattr(self._entries, section).items():
                guide = enumerate(entry.guide) if section == "channels" else ()
                for within, named in [((), entry), *((("guide", n), item) for n, item in guide)]:
                    for lang in named.names.keys() - {*self._spoken}:
                        places.setdefault(lang, (section, key, *within, "names", lang))
        for lang, place in places.items():
            cause = unknown("language", lang, self._spoken)
            yield self._file.describe(place, cause, self._file.path.name)

    @contextmanager
    def _at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self._file.fault(place, str(error)) from None

    def _rooms(self, device_counts: Counter[str]) -> dict[str, Room]:
        entries = self._entries.rooms
        undrawn = [key for key, room in entries.items() if not room.outline]
        undrawn.sort(key=lambda key: entries[key].floor or "")
        outlines = lay_out_rooms(
            {key: device_counts[key] for key in undrawn},
            [room.outline for room in entries.values() if room.outline],
        )
        rooms = {}
        for key, room in entries.items():
            with self._at("rooms", key, "floor"):
                floor = room.floor and known_id("floor", room.floor, self._entries.floors)
            furniture = tuple(Furniture(**dict(piece)) for piece in room.furniture)
            rooms[key] = Room(key, room.names, floor, room.outline or outlines[key], furniture)
        return rooms

    def _device(self, key: str, room: str, at: Point) -> Device:
        entry = self._entries.devices[key]
        with self._at("devices", key, "type"):
            kind = known_id("type", entry.type, self._catalog.types)
        attributes = {
            name: self._catalog.attributes[attribute]
            for name, attribute in self._catalog.keys_of(kind).items()
        }
        state: dict[str, State] = {}
        for spelt, given in entry.state.items():
            with self._at("devices", key, "state", spelt):
                name = known_id(f"{kind} attribute", spelt, attributes)
                if name in state:
                    raise ValueError("duplicate key")
                state[name] = self._value(attributes[name], given)
        return Device(
            key, entry.names, kind, room, at, state, entry.available,
            self._options(key, kind, {name: attributes[name] for name in state}, state),
            entry.guarded, entry.in_everything, aliases=self._catalog.aliases_of(kind),
        )  # fmt: skip

    def _value(self, attribute: Attribute, given: str) -> State:
        return read_value(attribute, given, self._entries.channels, self._entries.rooms)

    def _options(
        self, key: str, kind: str, attributes: Mapping[str, Attribute], state: Mapping[str, State]
    ) -> dict[str, tuple[State, ...]]:
        """An open choice with no options, here or in its type, has only its present value."""
        usual = self._catalog.types[kind].options
        options = {
            name: tuple(dict.fromkeys([*usual.get(name, ()), state[name]]))
            for name, attribute in attributes.items()
            if attribute.kind == "choice" and not (attribute.options or attribute.read_only)
        }
        for spelt, given in self._entries.devices[key].options.items():
            with self._at("devices", key, "options", spelt):
                name = known_id("attribute", spelt, attributes)
                values = [*dict.fromkeys(self._value(attributes[name], value) for value in given)]
                if attributes[name].kind == "number":
                    values.sort(key=float)
                elif state[name] not in values:
                    raise ValueError(f"lacks {state[name]!r}, which is the {name} in `state`")
                options[name] = tuple(values)
        return options

    def _channels(self) -> dict[str, Channel]:
        channels = {}
        numbered: dict[int, str] = {}
        for key, entry in self._entries.channels.items():
            if entry.number is not None and numbered.setdefault(entry.number, key) != key:
                cause = f"{entry.number} is already the number of {numbered[entry.number]!r}"
                raise self._file.fault(("channels", key, "number"), cause)
            starts: dict[int, Programme] = {}
            for index, item in enumerate(entry.guide):
                if item.at in starts:
                    cause = f"starts at the same time as {starts[item.at].id!r}"
                    raise self._file.fault(("channels", key, "guide", index), cause)
                starts[item.at] = Programme(item.id, item.names, item.at)
            guide = tuple(starts[minute] for minute in sorted(starts))
            channels[key] = Channel(key, entry.names, entry.number, guide)
        return channels
