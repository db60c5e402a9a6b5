"""The generic driver, which the others extend with what a capability file cannot say."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.drivers.mapped import Call, Mapped
from smarthome.house.backend import Observed, Values, is_off, known
from smarthome.house.catalog import POWER, Attribute, State, tidy

Abilities: TypeAlias = dict[str, tuple[State, ...]]
"""The attributes of a device, each with the only values that it takes, or none for any."""
Readings: TypeAlias = dict[str, State | None]

# A lock or a door of unknown state is shown as unlocked or open, to get attention.
_GUESSES: dict[str, State] = {
    "open": True, "brightness": 50, "speed": 50, "position": 100, "color": "white",
}  # fmt: skip
_ROUNDING = {
    "brightness": 1, "speed": 1, "volume": 1, "position": 2, "temperature": 0.3, "kelvin": 45,
}  # fmt: skip
"""A device that ends this near to what was asked has obeyed, in the units that it has."""


@dataclass(frozen=True)
class Role:
    """What an entity is in the house, as far as its own state does not tell."""

    type: str
    attributes: Mapping[str, Attribute]
    """The type's, by their keys in a state. The entity's other abilities are not used."""
    fahrenheit: bool = False
    areas: tuple[str, ...] = ()
    """Those that it can be sent to."""
    sensors: Mapping[str, str] = field(default_factory=dict)
    """For an attribute that another entity of its device reads, that entity."""


class Driver:
    """Follows one entity, and remembers what it hides while it is off.

    By itself it has the attributes that the capability files map to the entity's domain.
    """

    slow: ClassVar[bool] = False
    """It has a motor, and may show nothing until that has stopped."""
    _under_way: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, entity: Entity, role: Role, entities: Mapping[str, Entity] | None = None
    ) -> None:
        """`entities` is kept up to date by the caller, and holds the role's sensors."""
        self.entity = entity
        self.role = role
        self.abilities: Abilities = {}
        self.values = Observed({})
        self._entities = entities or {}
        self._asked: dict[str, State] = {}
        self._mapped: dict[str, Mapped] = {}
        self.observe(entity)

    def observe(self, entity: Entity) -> None:
        self.entity, self._attributes = entity, entity.attributes
        if not entity.available and self.values:
            return
        own = self._abilities()
        self._mapped = dict(self._mapped_besides(own))
        abilities = own | {name: mapped.accepted for name, mapped in self._mapped.items()}
        self.abilities = {
            name: abilities[name] for name in abilities if name in self.role.attributes
        }
        shown = self._readings() | {name: mapped.value for name, mapped in self._mapped.items()}
        readings = {name: self._settled(name, shown[name]) for name in self.abilities}
        values = {
            name: self._guess(name) if value is None else value for name, value in readings.items()
        }
        guessed = frozenset(name for name in values if readings[name] is None)
        self.values = Observed(values, guessed, entity.state in self._under_way)

    def calls(self, wanted: Values) -> list[Call]:
        """To be sent in order: switching on comes first, and off last. Raises WithheldError."""
        self._asked.update(wanted)
        own = {name: wanted[name] for name in wanted if name not in self._mapped}
        own_calls = list(self._calls(own)) if own else []
        names = sorted(wanted.keys() - own, key=lambda n: ((n == POWER) == is_off(wanted), n))
        asleep = is_off(known(self.values)) and not wanted.get(POWER)
        mapped_calls = [
            call
            for name in names
            if not (asleep and self.role.attributes[name].wakes)
            for call in self._mapped[name].calls(wanted[name])
        ]
        return mapped_calls + own_calls if is_off(wanted) else own_calls + mapped_calls

    def outcome(self, wanted: Values) -> Observed:
        """Its values, as the result of a command that was sent.

        A vacuum that is returning has obeyed "docked", and the other way round. Readings are no
        result, so they count as guessed, and undo never tries to put one back.
        """
        values, attributes, sure = dict(self.values), self.role.attributes, known(self.values)
        moving = self.values.moving
        for name in wanted.keys() & sure.keys():
            settles, now, goal = attributes[name].settles, str(sure[name]), str(wanted[name])
            if settles.get(now) == goal or settles.get(goal) == now:
                values[name], moving = goal, now in settles
        readings = (name for name in values if attributes[name].read_only)
        return Observed(values, self.values.guessed.union(readings), moving)

    def give_up(self) -> None:
        """The last command failed, so no later change is its doing."""
        self._asked.clear()

    @property
    def assumed(self) -> bool:
        return self._attributes.assumed_state

    @property
    def steps_only(self) -> frozenset[str]:
        return frozenset()

    def is_woken_by(self, wanted: Values) -> bool:
        """Whether it must first start up, which is slow. It ignores commands meanwhile."""
        return False

    def _abilities(self) -> Abilities:
        return {}

    def _readings(self) -> Readings:
        return {}

    def _calls(self, wanted: Values) -> Iterable[Call]:
        return ()

    def _mapped_besides(self, own: Abilities) -> Iterator[tuple[str, Mapped]]:
        """What it has once had it keeps, since many entities drop attributes while they are off."""
        for name, attribute in self.role.attributes.items():
            sensor = self.role.sensors.get(name)
            source = self._entities.get(sensor) if sensor else self.entity
            if source and name not in own and source.domain in attribute.home_assistant:
                mapped = Mapped(attribute, source)
                hidden = name in self._mapped and source.state in ("off", "unavailable", "unknown")
                if mapped.is_present:
                    yield name, mapped
                elif hidden:
                    yield name, Mapped(attribute, self._mapped[name].entity, is_stale=True)

    def _settled(self, name: str, value: State | None) -> State | None:
        asked = self._asked.get(name)
        if value and asked and name in _ROUNDING:
            return asked if abs(float(value) - float(asked)) <= _ROUNDING[name] else value
        return value

    def _guess(self, name: str) -> State:
        accepted, last = self.abilities[name], self.values.get(name)
        if not (last is None or isinstance(last, bool) or (accepted and last not in accepted)):
            return last
        attribute = self.role.attributes[name]
        if name in _GUESSES or attribute.kind == "switch":
            return _GUESSES.get(name, False)
        if accepted:
            return accepted[len(accepted) // 2]
        low, high = attribute.range
        nearest_to_zero = tidy(min(max(0, low), high))
        return nearest_to_zero if attribute.kind == "number" else (*attribute.options, "unknown")[0]

    def _supports(self, feature: int) -> bool:
        return bool(self._attributes.supported_features & feature)

    def _switch(self, name: str, *, off: int, on: int) -> Abilities:
        """An attribute whose two directions are two features."""
        ways = tuple(way for way, bit in ((False, off), (True, on)) if self._supports(bit))
        return {name: ways if len(ways) == 1 else ()} if ways else {}

    @property
    def _power(self) -> bool | None:
        state = self.entity.state
        return None if state in ("unknown", "unavailable") else state not in ("off", "standby")

    def _stays_off(self, wanted: Values) -> bool:
        """Any level that is sent would switch it on."""
        return not wanted.get(POWER, known(self.values).get(POWER, True))

    def _power_calls(self, wanted: Values) -> Iterator[Call]:
        if POWER in wanted:
            yield Call("turn_on" if wanted[POWER] else "turn_off")
