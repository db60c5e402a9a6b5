"""The device types, attributes, actions and questions that the ontology defines."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self, TypeAlias

import webcolors
from pydantic import Field, TypeAdapter, ValidationError, model_validator

from smarthome.messages import GUIDE_INTENTS, OTHER_INTENTS
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Place, Schema, unknown

State: TypeAlias = bool | int | float | str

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


class Attribute(Schema):
    kind: Literal["switch", "number", "color", "channel"]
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
            case "channel":
                return str(given)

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


class Action(Schema):
    gives: dict[str, bool | int] = Field(default_factory=dict)
    flips: str | None = None
    sets: str | None = None
    raises: str | None = None
    lowers: str | None = None
    wakes: bool = False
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
        return (single,) if single else tuple(self.gives)

    @property
    def steps(self) -> str | None:
        return self.raises or self.lowers


class Question(Schema):
    about: tuple[str, ...] = ()
    """No attribute means all of them."""
    looks_for: dict[str, bool | int] = Field(default_factory=dict)


class Catalog(Schema):
    attributes: dict[str, Attribute]
    types: dict[str, DeviceType]
    actions: dict[str, Action]
    questions: dict[str, Question]
    whole_room_intents: tuple[str, ...] = ()
    downward_intents: tuple[str, ...] = ()
    otherwise: dict[str, str] = Field(default={})

    @property
    def intents(self) -> set[str]:
        """All that a clause can have."""
        commands = (intent for action in self.actions.values() for intent in action.intents)
        return {*commands, *self.questions, *GUIDE_INTENTS, *OTHER_INTENTS}

    def is_risky(self, attribute: str, value: State) -> bool:
        return self.attributes[attribute].risky is value

    def type_by_name(self, kind: str, names: Sequence[str]) -> str:
        others = self.types[kind].counts_as.items()
        return next((other for other, naming in others if naming.fits(names)), kind)


def load_catalog(ontology: Path) -> Catalog:
    file = ontology_file(ontology, "devices.yaml")
    catalog = file.load(Catalog)
    uses: dict[Place, tuple[str, ...]] = {
        **{("types", name): kind.attributes for name, kind in catalog.types.items()},
        **{("actions", name): action.attributes for name, action in catalog.actions.items()},
        **{("questions", name): question.about for name, question in catalog.questions.items()},
    }
    for place, attributes in uses.items():
        for attribute in attributes:
            if attribute not in catalog.attributes:
                raise file.fault(place, unknown("attribute", attribute, catalog.attributes))
    for name, kind in catalog.types.items():
        for other in kind.counts_as.keys() - catalog.types.keys():
            raise file.fault(("types", name, "counts_as"), unknown("type", other, catalog.types))
    for name, action in catalog.actions.items():
        for attribute, given in action.gives.items():
            try:
                action.gives[attribute] = _fixed_value(catalog.attributes[attribute], given)
            except ValueError as error:
                raise file.fault(("actions", name, "gives", attribute), str(error)) from None
    return catalog


def _fixed_value(attribute: Attribute, given: bool | int) -> bool | int:
    # The schema reads a 0 or a 1 as a switch; only the attribute knows which it is.
    value = attribute.read(int(given))
    if not isinstance(value, int):
        raise ValueError("only a switch or a whole number can be given")
    return value
