from homeassistant.components.media_player import BrowseMedia, MediaPlayerEntity, SearchMedia
from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature

from . import DEVICE


class Jukebox(MediaPlayerEntity):
    """It finds whatever is searched for."""

    entity_id = "media_player.jukebox"
    _attr_name = _attr_unique_id = "Jukebox"
    _attr_device_info = DEVICE
    _attr_state = "idle"
    _attr_supported_features = Feature.SEARCH_MEDIA | Feature.PLAY_MEDIA | Feature.PLAY

    async def async_search_media(self, query):
        kind = {"media_class": "track", "media_content_type": "music", "can_expand": False}
        title = query.search_query
        return SearchMedia(
            result=[BrowseMedia(title=title, media_content_id=title, can_play=True, **kind)]
        )

    async def async_play_media(self, media_type, media_id, **options):
        self._attr_state, self._attr_media_title = "playing", media_id
        self.async_write_ha_state()


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Jukebox()])
