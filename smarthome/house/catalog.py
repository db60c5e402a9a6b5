"""The device types, attributes, actions and questions that the ontology defines."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Self, TypeAlias

import webcolors
from pydantic import Field, TypeAdapter, ValidationError, model_validator

from smarthome.messages import BUILT_IN_INTENTS
from smarthome.storage.yaml_file import Schema, unknown

State: TypeAlias = bool | int | float | str

POWER = "power"
"""The switch that other settings wake, and that hides them while it is off."""
EVERY_ROOM = "all"
MAX_WORD = 100
COLORS = (*webcolors.names(), "rebeccapurple", "warm white", "cool white")
WHITES = {"cool white": 6000, "white": 4200, "warm white": 2700}
"""From the coolest on, each with its colour temperature in kelvin."""
_COLOR_BY_LETTERS = {name.replace(" ", ""): name for name in COLORS}
_SWITCH = TypeAdapter(bool)


def color_named(words: str) -> str | None:
    return _COLOR_BY_LETTERS.get("".join(filter(str.isalnum, words.lower())))


def white_at(kelvin: float) -> str:
    return min(WHITES, key=lambda white: abs(WHITES[white] - kelvin))


def tidy(number: float) -> int | float:
    """A whole number as an int, so that it is written and said without a decimal point."""
    return int(number) if number == int(number) else round(number, 2)


class AttributeKind(StrEnum):
    SWITCH = "switch"
    NUMBER = "number"
    CHOICE = "choice"
    COLOR = "color"
    CHANNEL = "channel"
    ROOM = "room"


class EntityMapping(Schema):
    """How the entities of one Home Assistant domain show and take an attribute."""

    device_class: tuple[str, ...] = ()
    feature: int = Field(default=0, ge=0)
    """Only entities of these classes, and with this bit of `supported_features`, have it."""
    read: str | None = None
    """The entity's attribute that holds it, if its state does not."""
    states: dict[str, str] = Field(default={})
    """Our value for each of its own. Any other is then unknown."""
    units: dict[str, float] = Field(default={})
    """The factor for each unit. Degrees need none."""
    unit_in: str = "unit_of_measurement"
    options_in: str | None = None
    limits_in: tuple[str, str, str] | None = None
    """The entity's attributes that hold the least value, the greatest and the step."""
    services: dict[str, str] = Field(default={})
    """The service for each value."""
    service: str | None = None
    field: str | None = None
    """One service for all values, and the field in which it takes them."""

    def faults(self, attribute: "Attribute") -> Iterator[tuple[tuple[str, ...], str]]:
        """Each with the keys that lead to it."""
        if attribute.kind not in ("switch", "number", "choice"):
            yield (), "only a switch, a number or a choice can be mapped"
        if bool(self.service) != bool(self.field):
            yield ("service" if self.service else "field",), "service and field go together"
        if attribute.read_only and (self.service or self.services):
            yield ("service" if self.service else "services",), "the attribute is read only"
        if not attribute.read_only and bool(self.service) == bool(self.services):
            yield (), "needs either services, or a service and its field"
        named = {("services", value): name for value, name in self.services.items()}
        for place, name in (*named.items(), (("service",), self.service or "none")):
            if not re.fullmatch("[a-z0-9_]+", name):
                yield place, f"{name!r} is no service; give its name without the domain"
        values = {("states", state): value for state, value in self.states.items()}
        for place, value in (values | {place: place[1] for place in named}).items():
            try:
                attribute.read(value)
            except ValueError as error:
                yield place, str(error)


class Attribute(Schema):
    kind: AttributeKind
    key: str | None = None
    """Its name in a device's state, if that is not its own: a sensor's `temperature`."""
    options: tuple[str, ...] = ()
    """Of a choice. With none, any word will do."""
    range: tuple[float, float] = (0, 100)
    unit: str | None = None
    steps: tuple[float, float, float] = (1, 1, 1)
    """A small, an ordinary and a large relative step."""
    resolution: float = Field(default=1, gt=0)
    wakes: bool = False
    zero_is_off: bool = False
    risky: bool | None = None
    """The value that is never set without a confirmation."""
    read_only: bool = False
    activates: bool = False
    """In a guarded device, anything but false or 0 takes a yes."""
    busy: tuple[str, ...] = ()
    """The options in which the device is at work. In a guarded device, they take a yes."""
    settles: dict[str, str] = Field(default={})
    """The options that a simulated device leaves by itself, a minute later."""
    passing: bool = False
    """It is no setting, so it is never copied or saved in a scene."""
    unremarkable: str | None = None
    """A value that is not mentioned unless it is asked about."""
    notched: bool = False
    """A number up to 9 is a notch, and never a percentage."""
    is_travel: bool = False
    """A share, such as "by half", is of the whole range and not of the present level."""
    outranks: tuple[str, ...] = ()
    """In a device that has one of these too, a bare number or "up" is for this one."""
    of_the_room: bool = False
    outdoors: bool = False
    """A device that has it measures no room."""
    low_below: float | None = None
    home_assistant: dict[str, EntityMapping] = Field(default={})
    """By domain."""

    @model_validator(mode="after")
    def _is_mapped_soundly(self) -> Self:
        """Raises a ValidationError of its own, so that the fault keeps its line."""
        for domain, mapping in self.home_assistant.items():
            for place, cause in mapping.faults(self):
                loc, ctx = ("home_assistant", domain, *place), {"error": cause}
                raise ValidationError.from_exception_data(
                    domain, [{"type": "value_error", "loc": loc, "input": None, "ctx": ctx}]
                )
        return self

    def read(self, given: State) -> State:
        """The value that a file or a request spells as `given`. Raises ValueError."""
        match self.kind:
            case "switch":
                try:
                    return _SWITCH.validate_python(given)
                except ValidationError:
                    raise ValueError(f"{given!r} is not true, false, on or off") from None
            case "number":
                return self._read_number(given)
            case "color":
                if color := color_named(str(given)):
                    return color
                raise ValueError(unknown("colour", str(given), COLORS))
            case "choice":
                return self._read_choice(str(given).strip().casefold())
        return str(given)

    def _read_choice(self, word: str) -> str:
        if self.options and word not in self.options:
            raise ValueError(unknown("value", word, self.options))
        if not 0 < len(word) <= MAX_WORD:
            raise ValueError(f"should be a word of at most {MAX_WORD} letters")
        return word

    def _read_number(self, given: State) -> State:
        try:
            number = float(str(given).removesuffix("%" if self.unit == "percent" else ""))
        except ValueError:
            raise ValueError(f"{given!r} is not a number") from None
        low, high = self.range
        if not low <= number <= high:
            raise ValueError(f"{given} is out of range; it must be from {low:g} to {high:g}")
        return tidy(number)

    def rounded(self, number: float) -> int | float:
        return tidy(round(number / self.resolution) * self.resolution)


class Naming(Schema):
    """How a name shows what a device is. Both patterns are searched for in lower case."""

    named: re.Pattern[str]
    unless: re.Pattern[str]

    def fits(self, names: Sequence[str]) -> bool:
        names = [name.casefold() for name in names]
        return any(map(self.named.search, names)) and not any(map(self.unless.search, names))


class DeviceType(Schema):
    attributes: tuple[str, ...] = Field(min_length=1)
    in_everything: bool = False
    stands_for_room: bool = False
    """A room's devices of this type act as one: "the light" is all of them."""
    counts_as: dict[str, Naming] = Field(default={})
    """The types that a device of this one counts as, if it is named so."""
    offered_after_everything: bool = False
    """After "everything off", those that it left on are named and offered."""
    options: dict[str, tuple[str, ...]] = Field(default={})
    """For a device that lists none of its own."""
    instead: dict[str, str] = Field(default={})
    """What an action comes to for this type: to turn off a vacuum is to dock it."""
    only_by_name: bool = False
    """It is never what "close it up" or "kitchen off" means."""
    runs: bool = False
    """A bare "stop it" is meant for it."""
    serves_other_rooms: bool = False
    cost: float = Field(default=-7, le=0)
    """The reward for changing one wrongly."""
    glyph: str = ""
    """An SVG path in a square of 24, for a type that the plan has no artwork for."""


class Action(Schema):
    id: str = ""
    gives: dict[str, State] = Field(default_factory=dict)
    flips: str | None = None
    sets: str | None = None
    raises: str | None = None
    lowers: str | None = None
    or_else: str | None = None
    """For a lamp that lacks the attribute: the other of its colour and its kelvin."""
    also: dict[str, State] = Field(default={})
    only_from: dict[str, tuple[str, ...]] = Field(default={})
    """In any other state it changes nothing: a docked vacuum is not paused."""
    when_off: str | None = None
    """What it comes to for a device that is off, if only a room was spoken of."""
    types: tuple[str, ...] = ()
    named: re.Pattern[str] | None = None
    """It is only for these types, and for devices that are named so."""
    wakes: bool = False
    starts: bool = False
    """A bare "stop it" takes it back."""
    halts: bool = False
    intents: tuple[str, ...] = ()
    with_value: tuple[str, ...] = ()
    """Further intents, which mean this action only when a value or an amount comes with them."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.gives, self.flips, self.sets, self.raises, self.lowers))) != 1:
            raise ValueError("needs exactly one of gives, flips, sets, raises and lowers")
        return self

    @property
    def attributes(self) -> tuple[str, ...]:
        single = self.flips or self.sets or self.steps
        return tuple(filter(None, (single, self.or_else))) if single else tuple(self.gives)

    @property
    def steps(self) -> str | None:
        return self.raises or self.lowers


class Question(Schema):
    about: tuple[str, ...] = ()
    """No attribute means all of them."""
    if_named: tuple[str, ...] = ()
    """Further attributes, of a device that is asked about by its name."""
    or_else: tuple[str, ...] = ()
    """What is told if nothing has the others."""
    looks_for: dict[str, State] = Field(default_factory=dict)


class Catalog(Schema):
    attributes: dict[str, Attribute]
    types: dict[str, DeviceType]
    actions: dict[str, Action]
    questions: dict[str, Question]
    whole_room_intents: tuple[str, ...] = ()
    vague_intents: tuple[str, ...] = ()
    downward_intents: tuple[str, ...] = ()
    closing_intents: tuple[str, ...] = ()
    otherwise: dict[str, str] = Field(default={})
    marks: dict[str, tuple[str, ...]] = Field(default={})

    @property
    def intents(self) -> set[str]:
        """All that a clause can have."""
        commands = (intent for action in self.actions.values() for intent in action.intents)
        return {*commands, *self.questions, *BUILT_IN_INTENTS}

    def keys_of(self, kind: str) -> dict[str, str]:
        """For each key that the state of this type may have, the attribute that it is."""
        return {self.attributes[name].key or name: name for name in self.types[kind].attributes}

    def aliases_of(self, kind: str) -> dict[str, str]:
        return {key: name for key, name in self.keys_of(kind).items() if key != name}

    def actions_of(self, kind: str) -> list[str]:
        """Those that a device of this type could have, if it had all of the type's attributes."""
        of_type = self.types[kind]
        return [
            name
            for name, action in self.actions.items()
            if name in of_type.instead
            or (kind in (action.types or [kind]) and {*action.attributes} & {*of_type.attributes})
        ]

    @cached_property
    def abilities(self) -> dict[str, frozenset[str]]:
        return {kind: frozenset(self.actions_of(kind)) for kind in self.types}

    @cached_property
    def types_by_intent(self) -> dict[str, frozenset[str]]:
        """The types that each intent of a command can be for."""
        types: dict[str, frozenset[str]] = {}
        for kind in self.types:
            for action in map(self.actions.__getitem__, self.actions_of(kind)):
                types |= {i: types.get(i, frozenset()) | {kind} for i in action.intents}
        return types

    def is_risky(self, attribute: str, value: State) -> bool:
        return self.attributes[attribute].risky is value

    def type_by_name(self, kind: str, names: Sequence[str]) -> str:
        others = self.types[kind].counts_as.items()
        return next((other for other, naming in others if naming.fits(names)), kind)
