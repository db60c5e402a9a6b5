"""The television's channels."""

from dataclasses import replace

from smarthome.editing.edits.devices import with_values_replaced
from smarthome.editing.edits.names import Names, numbered
from smarthome.editing.remarks import RefusalError
from smarthome.house.model import Channel, House


def with_channel(house: House, key: str, names: Names) -> House:
    number = 1 + max((channel.number or 0 for channel in house.channels.values()), default=0)
    channel = Channel(key, numbered(names, house.channels.values()), number, ())
    return replace(house, channels={**house.channels, key: channel})


def with_number(house: House, key: str, number: int | None) -> House:
    if number is not None and any(
        c.number == number for c in house.channels.values() if c.id != key
    ):
        raise RefusalError("number_taken", number=number)
    channel = replace(house.channels[key], number=number)
    return replace(house, channels={**house.channels, key: channel})


def without_channel(house: House, key: str) -> House:
    """A television that starts on it then starts on the first of the others."""
    channels = {other: channel for other, channel in house.channels.items() if other != key}
    house = with_values_replaced(house, "channel", key, next(iter(channels), None), in_scenes=False)
    return replace(house, channels=channels)
