"""Checks a conversation beyond its types, so that the window and the report can trust it."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass

import shapely

from smarthome.conversations.model import Change, Conversation, Sound, Turn
from smarthome.errors import InputError
from smarthome.house.file import MAX_DEVICES, MAX_ROOMS
from smarthome.house.model import Device, House
from smarthome.limits import MAX_COORDINATE, check_strokes, check_transcripts
from smarthome.messages import Deliberation, Referent, Response, Selection, Settings, Transcript
from smarthome.storage.yaml_file import unknown

MAX_EVENTS = 10_000
MAX_PARTS = 100_000
"""Of one turn's record, or of the house: hypotheses, nodes, words and the like."""
_LONGEST_TEXT = 100_000
_PROBABILITIES = ("p", "prior")
_SAID = ("content", "ordinal")
"""Fields for what users say, which may be any number."""
_ROUNDING = 0.02
_LARGEST = 1e12
_RATES = range(1_000, 384_001)
_KINDS = {
    "switch": (bool,),
    "number": (int, float),
    "color": (str,),
    "channel": (str,),
    "choice": (str,),
    "room": (str,),
}


def check(conversation: Conversation) -> None:
    """Raises ValueError, with the place and the cause."""
    house = conversation.house
    with _at("house"):
        _check_house(house)
    with _at("start"):
        _check_settings(house, conversation.start, whole=True)
    if len(conversation.events) > MAX_EVENTS:
        raise ValueError(f"more than the limit of {MAX_EVENTS:,} turns and changes")
    for index, event in enumerate(conversation.events):
        with _at(f"events.{index}"):
            if isinstance(event, Change):
                _check_settings(house, event.settings)
            else:
                _check_turn(house, event)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, InputError) as error:
        raise ValueError(f"{place}: {error}") from None


def _require(what: str, names: Iterable[str | None], known: Collection[str]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise ValueError(unknown(what, name[:100], known))


def _check_house(house: House) -> None:
    if len(house.devices) > MAX_DEVICES or len(house.rooms) > MAX_ROOMS:
        raise ValueError(f"more than {MAX_DEVICES:,} devices or {MAX_ROOMS:,} rooms")
    for group in (house.floors, house.rooms, house.devices, house.channels):
        if any(key != thing.id for key, thing in group.items()):
            raise ValueError("an entry's id differs from its key")
        _parts(tuple(group.values()))
    _require("room", (house.listener, *(d.room for d in house.devices.values())), house.rooms)
    _require("floor", (room.floor for room in house.rooms.values()), house.floors)
    _require("type", (device.type for device in house.devices.values()), house.catalog.types)
    for room in house.rooms.values():
        if len(set(room.outline)) < 3 or not shapely.Polygon(room.outline).is_valid:
            raise ValueError(f"the outline of {room.id!r} is not a polygon")
    corners = [corner for room in house.rooms.values() for corner in room.outline]
    points = (*corners, *(device.at for device in house.devices.values()))
    if any(abs(metres) > MAX_COORDINATE for point in points for metres in point):
        raise ValueError(f"it reaches more than {MAX_COORDINATE:,.0f} m from the origin")
    for device in house.devices.values():
        _require("attribute", device.keys, house.catalog.attributes)
        for name, value in device.initial.items():
            _check_value(house, device, name, value)


def _check_settings(house: House, settings: Settings, *, whole: bool = False) -> None:
    _require("device", settings, house.devices)
    for key, values in settings.items():
        _require("attribute", values, house.devices[key].initial)
        for name, value in values.items():
            _check_value(house, house.devices[key], name, value)
    for device in house.devices.values() if whole else ():
        if device.initial.keys() - settings.get(device.id, {}).keys():
            raise ValueError(f"the state of {device.id!r} is missing or incomplete")


def _check_value(house: House, device: Device, name: str, value: object) -> None:
    """Only its type, since a real house may report a value that a house file could not hold."""
    kind = house.catalog.attributes[device.attribute(name)].kind
    if type(value) not in _KINDS[kind]:
        raise ValueError(f"{device.id}.{name}: should be a {kind} (got {value!r:.60})")
    _check_scalar(name, value)


def _check_turn(house: House, turn: Turn) -> None:
    record = turn.record
    _require("room", [turn.listener], house.rooms)
    _check_settings(house, record.state, whole=True)
    check_transcripts(record.heard)
    check_strokes(record.strokes)
    if turn.sound:
        _check_sound(turn.sound)
    for seconds in record.seconds.values():
        _check_scalar("seconds", seconds)
    for part in _parts(record):
        _check_part(house, part)


def _check_sound(sound: Sound) -> None:
    if sound.rate not in _RATES or len(sound.pcm) % 2:
        raise ValueError("the audio is not 16-bit sound at a usual sample rate")


def _check_part(house: House, part: object) -> None:
    match part:
        case Transcript():
            check_transcripts([part])
            if len(part.words) > len(part.text):
                raise ValueError("a transcript has more timed words than characters")
        case Selection(devices, room):
            _require("device", devices, house.devices)
            _require("room", [room], house.rooms)
        case Referent(devices, among):
            _require("device", (*(devices or ()), *(among or ())), house.devices)
        case Deliberation():
            _require("device", part.device_belief, house.devices)
            for p in part.device_belief.values():
                _check_scalar("p", p)
        case Response():
            _require("device", (key for option in part.options for key in option), house.devices)
            for settings in (part.proposal, part.changes, part.facts, part.suggestion):
                _require("device", settings, house.devices)
            _check_settings(house, part.changes)


def _parts(root: object) -> list[object]:
    """Every dataclass within `root`. Its numbers and texts are checked on the way."""
    parts: list[object] = []
    waiting = [("", root)]
    while waiting:
        name, part = waiting.pop()
        if isinstance(part, tuple):
            waiting += ((name, item) for item in part)
        elif is_dataclass(part):
            parts.append(part)
            waiting += vars(part).items()
        else:
            _check_scalar(name, part)
        if len(parts) > MAX_PARTS:
            raise ValueError(f"more than the limit of {MAX_PARTS:,} parts")
    return parts


def _check_scalar(name: str, value: object) -> None:
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise ValueError(f"{name} is longer than {_LONGEST_TEXT:,} characters")
    if isinstance(value, int | float):
        if name in _PROBABILITIES and not -_ROUNDING <= value <= 1 + _ROUNDING:
            raise ValueError(f"{value} is not a probability")
        if name not in _SAID and not abs(value) <= _LARGEST:
            raise ValueError(f"{name} is out of range")
