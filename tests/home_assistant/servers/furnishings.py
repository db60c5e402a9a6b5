"""An entity of each type for the stand-in, with the attributes that Home Assistant gives it."""

ENTITIES = {
    "media_player.speaker": (
        "playing",
        {"supported_features": 20925, "volume_level": 0.2, "device_class": "speaker"},
    ),
    "media_player.tv": ("paused", {"supported_features": 20925, "device_class": "tv"}),
    "climate.air_conditioner": (
        "cool",
        {
            "supported_features": 393, "hvac_modes": ["off", "cool", "dry", "fan_only"],
            "min_temp": 16, "max_temp": 30, "temperature": 24, "current_temperature": 27.5,
            "fan_modes": ["auto", "high", "low", "medium"], "fan_mode": "low",
        },
    ),
    "light.floor_lamp": (
        "on",
        {
            "supported_color_modes": ["color_temp"], "color_mode": "color_temp", "brightness": 255,
            "color_temp_kelvin": 4000, "min_color_temp_kelvin": 2200,
        },
    ),
    "fan.fan": (
        "on",
        {
            "supported_features": 59, "percentage": 50, "oscillating": False,
            "preset_modes": ["Normal", "Sleep"], "preset_mode": "Normal",
        },
    ),
    "vacuum.vacuum": ("docked", {"supported_features": 24604}),
    "valve.sprinkler": ("closed", {"supported_features": 3, "device_class": "water"}),
    "valve.gas_valve": ("closed", {"supported_features": 3, "device_class": "gas"}),
    "humidifier.humidifier": ("on", {"humidity": 45, "min_humidity": 30, "max_humidity": 70}),
    "cover.blind": (
        "closing",
        {"supported_features": 15, "device_class": "blind", "current_position": 60},
    ),
}  # fmt: skip


def furnish(remote, *entity_ids):
    for key in entity_ids:
        state, attributes = ENTITIES[key]
        remote.set(key, state, **attributes)


def answer_with(remote, state=None, **attributes):
    """Any call leaves its entity like this."""
    remote.on_call = lambda key, *_: remote.set(
        key, state or remote.states[key]["state"], **attributes
    )
