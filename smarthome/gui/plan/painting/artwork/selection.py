"""Picks the drawing for a device as it is now."""

from functools import partial

from smarthome.gui.plan.painting.artwork import appliances, climate, sensors
from smarthome.gui.plan.painting.artwork.glyph import badge, glyph
from smarthome.gui.plan.painting.artwork.pose import Drawing
from smarthome.gui.plan.painting.devices import DeviceLook, opening_watched_by

_BY_TYPE: dict[str, Drawing] = {
    "light": appliances.light,
    "tv": appliances.tv,
    "blind": appliances.blind,
    "valve": appliances.valve,
    "humidifier": climate.humidifier,
    "plug": appliances.plug,
    "lock": appliances.lock,
    "door": appliances.door,
    "scene": appliances.scene,
}
_BY_READING: dict[str, Drawing] = {
    "motion": sensors.motion,
    "watts": sensors.meter,
    "co2": sensors.air,
    "leak": sensors.leak,
    "air_temperature": sensors.thermometer,
    "air_humidity": sensors.hygrometer,
}
"""A sensor that reads several of these is drawn for the first."""
_CONTACTS: dict[str | None, Drawing] = {
    "window": sensors.window_contact,
    "doorway": sensors.door_contact,
}


def drawing_of(look: DeviceLook) -> Drawing:
    match look.device.type:
        case "fan":
            return appliances.oscillating_fan if look.value("oscillating") else appliances.fan
        case "speaker":
            playback = str(look.value("playback")) if look.active else ""
            return partial(appliances.speaker, playback=playback)
        case "vacuum":
            docked = look.value("activity") in ("docked", None)
            return appliances.vacuum if docked else appliances.empty_dock
        case "thermostat":
            return _thermostat(look)
        case "sensor":
            return _sensor(look)
    return _BY_TYPE.get(look.device.type) or _from_data(look)


def _thermostat(look: DeviceLook) -> Drawing:
    mode = look.value("mode")
    if "cool" in (mode, *look.device.accepts.get("mode", ())):
        return partial(climate.air_conditioner, mode=str(mode))
    return climate.thermostat if mode is None else partial(climate.boiler, mode=str(mode))


def _sensor(look: DeviceLook) -> Drawing:
    reads = look.device.keys
    if look.value("leak"):
        return sensors.leak
    if "contact" in reads:
        return _CONTACTS.get(opening_watched_by(look.device), sensors.contact)
    if "weather" in reads:
        return partial(sensors.weather, sky=str(look.value("weather")))
    if reading := next(filter(reads.__contains__, _BY_READING), None):
        return _BY_READING[reading]
    if "battery" in reads:
        return partial(sensors.battery, charge=float(look.value("battery") or 0) / 100)
    return _from_data(look)


def _from_data(look: DeviceLook) -> Drawing:
    kind = look.house.catalog.types.get(look.device.type)
    return partial(glyph, path=kind.glyph) if kind and kind.glyph else badge
