"""A house as its file describes it. What changes while it runs is the back end's."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

from smarthome.house.catalog import EVERY_ROOM, POWER, Action, Attribute, Catalog, State
from smarthome.messages import Ids, Settings
from smarthome.storage.yaml_file import unknown

Point: TypeAlias = tuple[float, float]
Argument: TypeAlias = int | float | str | None
"""What an action takes: a value to set, a step (a number, `small`, `large`), or nothing."""


@dataclass(frozen=True)
class Named:
    id: str
    names: Mapping[str, tuple[str, ...]]

    def names_in(self, lang: str) -> tuple[str, ...]:
        """With no name in this language, those of another serve, and only then the id."""
        named = filter(None, (self.names.get(lang), *self.names.values()))
        return next(named, (self.id.replace("_", " "),))

    @property
    def all_names(self) -> tuple[str, ...]:
        return tuple(name for names in self.names.values() for name in names) or self.names_in("")

    def name(self, lang: str) -> str:
        return self.names_in(lang)[0]


@dataclass(frozen=True)
class Furniture:
    """Scenery on the plan. At `angle` 0 its back is at the top; it turns clockwise, in degrees."""

    kind: str
    at: Point
    size: Point
    angle: float = 0


@dataclass(frozen=True)
class Room(Named):
    floor: str | None
    outline: tuple[Point, ...]
    furniture: tuple[Furniture, ...] = ()


@dataclass(frozen=True)
class Device(Named):
    type: str
    room: str
    at: Point
    initial: Mapping[str, State]
    """Its state in the file, which also says what attributes it has."""
    available: bool = True
    accepts: Mapping[str, tuple[State, ...]] = field(default_factory=dict)
    """For an attribute that takes fewer values than the catalog allows, those values: the three
    speeds of a fan. Numbers are in rising order."""
    guarded: bool = False
    """It opens or switches on only after a yes, as locks and doors do in any case."""
    in_everything: bool | None = None
    """Whether "everything" covers it. None leaves that to its type."""
    assumed: bool = False
    """It gives no feedback, so its state is only what it was last told."""
    members: Ids = frozenset()
    """For a group, all that it holds at any depth. Not all of them need be in the house."""
    steps_only: Ids = frozenset()
    """The attributes that go up and down, but whose level can be neither read nor set."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """For a key of its state that is not its attribute's name, that name."""

    @cached_property
    def keys(self) -> Mapping[str, str]:
        """For each attribute that it has, the key in its state."""
        return {self.attribute(key): key for key in self.initial}

    def attribute(self, key: str) -> str:
        return self.aliases.get(key, key)

    @property
    def shows_results(self) -> bool:
        """A group is on if any member is, so its state says as little as an assumed one."""
        return not (self.assumed or self.members)

    def can_return_to(self, values: Mapping[str, State]) -> bool:
        switches = {name: value for name, value in values.items() if isinstance(value, bool)}
        return all(value in self.accepts.get(name, (value,)) for name, value in switches.items())

    def has_any(self, attributes: Iterable[str]) -> bool:
        return any(attribute in self.keys for attribute in attributes)


@dataclass(frozen=True)
class Programme(Named):
    start: int
    """Minutes after midnight."""


@dataclass(frozen=True)
class Channel(Named):
    number: int | None
    guide: tuple[Programme, ...]
    """In order of their start."""

    def showing(self, minute: int) -> Programme | None:
        """The programme on air. Before the day's first, yesterday's last is still running."""
        begun = [programme for programme in self.guide if programme.start <= minute]
        return (begun or self.guide)[-1] if self.guide else None


@dataclass(frozen=True)
class Step:
    """A command whose devices are settled. What it changes is worked out when it runs."""

    target: Ids
    action: str
    argument: Argument = None


@dataclass(frozen=True)
class Scene(Named):
    sets: Settings = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    """Of a routine that was taught."""


@dataclass(frozen=True)
class House:
    name: str
    listener: str
    floors: Mapping[str, Named]
    rooms: Mapping[str, Room]
    devices: Mapping[str, Device]
    channels: Mapping[str, Channel]
    catalog: Catalog
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What the file holds that is most likely a mistake, though the house can run."""
    scenes: Mapping[str, Scene] = field(default_factory=dict)
    sun: Mapping[str, int] = field(default_factory=dict)
    """When it `rises` and `sets`, in minutes after midnight."""

    def renamed(self, devices: Mapping[str, Device], scenes: Mapping[str, Scene]) -> "House":
        """A further name changes no type: a freezer's plug that is called "moon lamp" stays one."""
        other = replace(self, devices=devices, scenes=scenes)
        vars(other)["_counted_types"] = self._counted_types
        return other

    def action_for(self, device: Device, action: Action) -> Action | None:
        """What the action comes to for this device, if it can do it."""
        other = self.catalog.types[device.type].instead.get(action.id)
        for meant in (self.catalog.actions[other], action) if other else (action,):
            named = meant.named is None or any(
                meant.named.search(name.casefold()) for name in device.all_names
            )
            of_type = not meant.types or device.type in meant.types
            if named and of_type and device.has_any(meant.attributes):
                return meant
        return None

    def can(self, device: str, action: str) -> bool:
        return self.action_for(self.devices[device], self.catalog.actions[action]) is not None

    def knows(self, step: Step) -> bool:
        """Whether it still has a stored step's action, and the room or channel that it sets."""
        if not (action := self.catalog.actions.get(step.action)):
            return False
        kind = self.catalog.attributes[action.sets].kind if action.sets else None
        if kind == "room":
            return step.argument in (None, EVERY_ROOM, *self.rooms)
        return kind != "channel" or step.argument in self.channels

    def only_measures(self, device: str) -> bool:
        return all(self.catalog.attributes[name].read_only for name in self.devices[device].keys)

    def is_busy(self, device: str, values: Mapping[str, State]) -> bool:
        keys = self.devices[device].keys.items()
        busy = (values.get(key) in self.catalog.attributes[name].busy for name, key in keys)
        return values.get(POWER) is not False and any(busy)

    def serving(self, rooms: Ids, devices: Ids) -> Ids:
        """Those of the devices that are in the rooms, or else on their floor, or else all."""
        floors = {self.rooms[room].floor for room in rooms} - {None}
        wider = (room.id for room in self.rooms.values() if room.floor in floors)
        return devices & self.in_rooms(rooms) or devices & self.in_rooms(wider) or devices

    def in_rooms(self, rooms: Iterable[str]) -> Ids:
        return frozenset().union(*(self._by_room[room] for room in rooms))

    def of_type(self, kind: str) -> Ids:
        """The devices that count as this type."""
        return self._by_type[kind]

    def counts_as(self, device: str) -> str:
        """A device's type, except that a plug which is named as a light counts as one."""
        return self._counted_types[device]

    def rooms_on(self, floor: str) -> Ids:
        return frozenset(room.id for room in self.rooms.values() if room.floor == floor)

    def types_of(self, devices: Iterable[str]) -> Ids:
        return frozenset(map(self.counts_as, devices))

    def rooms_of(self, devices: Iterable[str]) -> Ids:
        return frozenset(self.devices[device].room for device in devices)

    def standing_for_rooms(self, devices: Iterable[str]) -> Ids:
        """Those that act as one for their room, as lights do."""
        kinds = self.catalog.types
        return frozenset(d for d in devices if kinds[self.counts_as(d)].stands_for_room)

    def in_order(self, devices: Iterable[str]) -> list[Device]:
        """In the order of the file, so that nothing depends on the order of a set."""
        return [self.devices[device] for device in sorted(devices, key=self._rank.__getitem__)]

    @cached_property
    def everything(self) -> Ids:
        """What "everything" switches."""
        kinds = (name for name, kind in self.catalog.types.items() if kind.in_everything)
        by_type = frozenset().union(*map(self.of_type, kinds))
        return frozenset(
            device.id
            for device in self.devices.values()
            if (device.id in by_type if device.in_everything is None else device.in_everything)
        )

    @cached_property
    def anything(self) -> Ids:
        """What "everything" switches, and what it leaves alone only as a precaution."""
        types = self.catalog.types.items()
        kinds = (key for key, kind in types if kind.in_everything or kind.offered_after_everything)
        return self.everything.union(*map(self.of_type, kinds))

    @cached_property
    def switchable(self) -> Ids:
        """What "is anything on?" looks at."""
        return self.anything | {d.id for d in self.devices.values() if POWER in d.initial}

    def passed_over(self, devices: Ids) -> Ids:
        """Those that "everything" leaves out but offers. One that the user has marked is not."""
        left = (self.devices[device] for device in (devices & self.anything) - self.everything)
        return frozenset(d.id for d in left if d.in_everything is None)

    def without(self, devices: Ids, spared: Ids) -> Ids:
        """Also without the members of a spared group, and any group that reaches what is spared."""
        spared = spared.union(*(self.devices[device].members for device in spared))
        return frozenset(d for d in devices - spared if spared.isdisjoint(self.devices[d].members))

    def needs_consent(self, device: str, attribute: str, value: State) -> bool:
        """Whether this setting unlocks, opens a door, or opens or switches on what is guarded."""
        subject, attributes = self.devices[device], self.catalog.attributes
        name = subject.attribute(attribute)
        if self.catalog.is_risky(name, value):
            return True
        if not subject.guarded or attributes[name].read_only:
            return False
        abilities = [attributes[other] for other in subject.keys]
        # With nothing to tell which values start it, any may.
        unknown = not any(a.activates or a.busy or a.risky is not None for a in abilities)
        busy = value in attributes[name].busy and POWER not in subject.initial
        return unknown or busy or (attributes[name].activates and bool(value))

    def needing_consent(self, settings: Settings) -> Settings:
        """The settings of each device that one of them would open."""
        return {
            device: values
            for device, values in settings.items()
            if any(self.needs_consent(device, *setting) for setting in values.items())
        }

    def read_settings(self, given: Settings) -> Settings:
        """The values that `given` spells, checked against the house. Raises ValueError."""
        for device in given:
            if device not in self.devices:
                raise ValueError(unknown("device", device, self.devices))
        return {
            device: {name: self._read(self.devices[device], name, values[name]) for name in values}
            for device, values in given.items()
        }

    def still_valid(self, kept: Settings) -> Settings:
        """Of settings that were stored, those that the house can still take."""
        valid: dict[str, dict[str, State]] = {}
        for device in self.in_order(kept.keys() & self.devices.keys()):
            for name, value in kept[device.id].items():
                with suppress(ValueError):
                    read = self._read(device, name, value)
                    valid.setdefault(device.id, {})[name] = read
        return valid

    def _read(self, device: Device, name: str, given: State) -> State:
        try:
            if name not in device.initial:
                raise ValueError(unknown("attribute", name, device.initial))
            attribute = self.catalog.attributes[device.attribute(name)]
            return read_value(attribute, given, self.channels, self.rooms)
        except ValueError as error:
            raise ValueError(f"{device.id}.{name}: {error}") from None

    @cached_property
    def _by_room(self) -> dict[str, Ids]:
        return _group(self.rooms, ((device.room, device.id) for device in self.devices.values()))

    @cached_property
    def _by_type(self) -> dict[str, Ids]:
        return _group(self.catalog.types, ((self.counts_as(d), d) for d in self.devices))

    @cached_property
    def _counted_types(self) -> dict[str, str]:
        return {
            device.id: self.catalog.type_by_name(device.type, device.all_names)
            for device in self.devices.values()
        }

    @cached_property
    def _rank(self) -> dict[str, int]:
        return {device: rank for rank, device in enumerate(self.devices)}


def read_value(
    attribute: Attribute, given: State, channels: Mapping[str, object], rooms: Mapping[str, object]
) -> State:
    """The value that a file or a request spells as `given`. Raises ValueError."""
    if attribute.kind == "channel":
        return known_id("channel", str(given), channels)
    if attribute.kind == "room":
        return known_id("room", str(given), {EVERY_ROOM: None, **rooms})
    return attribute.read(given)


def known_id(what: str, given: str, known: Mapping[str, object]) -> str:
    """The id that `given` spells, in any capitals. Raises ValueError."""
    if given in known:
        return given
    matches = [name for name in known if name.casefold() == given.strip().casefold()]
    if len(matches) != 1:
        raise ValueError(unknown(what, given, known))
    return matches[0]


def _group(keys: Iterable[str], pairs: Iterable[tuple[str, str]]) -> dict[str, Ids]:
    groups: dict[str, set[str]] = {key: set() for key in keys}
    for key, member in pairs:
        groups[key].add(member)
    return {key: frozenset(members) for key, members in groups.items()}
