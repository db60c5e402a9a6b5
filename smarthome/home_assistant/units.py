"""Fits the catalog's temperatures to a real house."""

from collections.abc import Iterable

from smarthome.house.catalog import Attribute, Catalog
from smarthome.house.model import Device

_FAHRENHEIT_STEPS = (1, 2, 5)


def in_fahrenheit(catalog: Catalog) -> Catalog:
    attributes = {
        name: _converted(attribute) if attribute.unit == "celsius" else attribute
        for name, attribute in catalog.attributes.items()
    }
    return catalog.model_copy(update={"attributes": attributes})


def _converted(attribute: Attribute) -> Attribute:
    ends = tuple(end * 9 / 5 + 32 for end in attribute.range)
    whole_degrees = {} if attribute.read_only else {"steps": _FAHRENHEIT_STEPS, "resolution": 1}
    return attribute.model_copy(update={"unit": "fahrenheit", "range": ends, **whole_degrees})


def with_set_points(catalog: Catalog, devices: Iterable[Device]) -> Catalog:
    """With the range that the thermostats take."""
    degrees = [float(level) for d in devices for level in d.accepts.get("temperature", ())]
    if not degrees or "temperature" not in catalog.attributes:
        return catalog
    real = catalog.attributes["temperature"].model_copy(
        update={"range": (min(degrees), max(degrees))}
    )
    return catalog.model_copy(update={"attributes": catalog.attributes | {"temperature": real}})
