"""Picks apart a house's devices and their state."""

from dataclasses import replace

from smarthome.house.catalog import State
from smarthome.house.model import House
from smarthome.messages import Settings


def all_unavailable(house: House) -> House:
    devices = {key: replace(device, available=False) for key, device in house.devices.items()}
    return replace(house, devices=devices)


def edited_state(old: House, new: House) -> Settings:
    """The values that a house's file now gives otherwise, which outweigh those that were kept."""
    edited = {
        key: {n: v for n, v in device.initial.items() if old.devices[key].initial.get(n) != v}
        for key, device in new.devices.items()
        if key in old.devices
    }
    return {key: values for key, values in edited.items() if values}


def readings_apart(house: House, settings: Settings) -> tuple[Settings, Settings]:
    """What a switch or a dial sets, and what a sensor reads."""
    controls: dict[str, dict[str, State]] = {}
    readings: dict[str, dict[str, State]] = {}
    for key, values in settings.items():
        device = house.devices.get(key)
        for name, value in values.items():
            attribute = house.catalog.attributes.get(device.attribute(name)) if device else None
            part = readings if attribute and attribute.read_only else controls
            part.setdefault(key, {})[name] = value
    return controls, readings
