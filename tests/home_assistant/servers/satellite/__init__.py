"""An integration for Home Assistant's own Python: a voice satellite with timers and a jukebox."""

DEVICE = {"identifiers": {("satellite", "one")}, "name": "Satellite"}


async def async_setup_entry(hass, entry):
    await hass.config_entries.async_forward_entry_setups(entry, ["media_player", "timer_list"])
    return True
