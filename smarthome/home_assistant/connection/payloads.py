"""The parts of Home Assistant's answers that are read, under its own names."""

from datetime import datetime
from typing import Any

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Attributes(_Message):
    friendly_name: str = ""
    device_class: str | None = None
    supported_features: int = 0
    members: tuple[str, ...] = Field(
        default=(), validation_alias=AliasChoices("group_entities", "entity_id")
    )
    assumed_state: bool = False
    smarthome: tuple[str, ...] = ()
    """Marks given under `customize`, for an entity that cannot have labels."""

    supported_color_modes: tuple[str, ...] = ()
    color_mode: str | None = None
    brightness: float | None = None
    hs_color: tuple[float, float] | None = None
    color_temp_kelvin: float | None = None
    min_color_temp_kelvin: float = 2000
    max_color_temp_kelvin: float = 6535

    percentage: float | None = None
    percentage_step: float = Field(default=1, ge=1, le=100)
    current_position: float | None = None

    volume_level: float | None = None
    is_volume_muted: bool | None = None
    source: str | None = None
    source_list: tuple[str, ...] = ()

    hvac_modes: tuple[str, ...] = ()
    temperature: float | None = None
    current_temperature: float | None = None
    target_temp_low: float | None = None
    target_temp_high: float | None = None
    target_temp_step: float | None = Field(default=None, ge=0.1)
    fan_mode: str | None = None
    fan_modes: tuple[str, ...] = ()
    min_temp: float | None = Field(default=None, ge=-100)
    max_temp: float | None = Field(default=None, le=300)

    next_rising: datetime | None = None
    next_setting: datetime | None = None
    next_noon: datetime | None = None

    @property
    def dims(self) -> bool:
        return bool(set(self.supported_color_modes) - {"onoff", "unknown"})

    @field_validator("members", "smarthome", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given

    @field_validator("*", mode="wrap")
    @classmethod
    def _absent_if_odd(
        cls, given: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        """Integrations put anything here, and one odd value must not cost the whole house."""
        try:
            return read(given)
        except ValidationError:
            return cls.model_fields[str(info.field_name)].default


class Entity(_Message):
    entity_id: str
    state: str
    attributes: Attributes = Attributes()
    raw: dict[str, Any] = Field(default={}, validation_alias="attributes")
    """All its attributes, since a capability file may name any."""

    @property
    def domain(self) -> str:
        return domain_of(self.entity_id)

    @property
    def available(self) -> bool:
        """An `unknown` entity works; it only has not said how it is."""
        return self.state != "unavailable"


def domain_of(entity_id: str) -> str:
    return entity_id.partition(".")[0]


class _Exposure(_Message):
    should_expose: bool | None = None


class _Cleaning(_Message):
    area_mapping: dict[str, list[Any]] | None = None
    """For each area, the vacuum's own segments."""


class _Options(_Message):
    conversation: _Exposure = _Exposure()
    vacuum: _Cleaning = _Cleaning()


class EntityEntry(_Message):
    name: str | None = None
    aliases: tuple[str | None, ...] = ()
    """None stands for the computed name."""
    original_name: str | None = None
    next_name_part: str | None = "device"
    """Whose name goes before its own. Older releases do not say, and always put the device's."""
    platform: str | None = None
    labels: tuple[str, ...] = ()
    area_id: str | None = None
    device_id: str | None = None
    options: _Options = _Options()


class DeviceEntry(_Message):
    id: str
    name: str | None = None
    name_by_user: str | None = None
    next_name_part: str | None = None
    labels: tuple[str, ...] = ()
    area_id: str | None = None
    parent_device_id: str | None = None
    identifiers: tuple[tuple[Any, ...], ...] = ()
    """Each begins with the name of an integration."""


class Area(_Message):
    area_id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor_id: str | None = None


class Floor(_Message):
    floor_id: str
    name: str
    aliases: tuple[str, ...] = ()
    level: int | None = None


class _Units(_Message):
    temperature: str


class Config(_Message):
    location_name: str
    state: str
    unit_system: _Units
