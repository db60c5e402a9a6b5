from homeassistant.components.timer_list import InMemoryTimerListEntity

from . import DEVICE


class Timers(InMemoryTimerListEntity):
    _attr_name = _attr_unique_id = "Timers"
    _attr_device_info = DEVICE


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Timers()])
