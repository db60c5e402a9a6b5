"""Carries the difference between two houses into the content of their file.

The content is what `DataFile` parses: mappings, lists and text. What the file leaves to a default,
or spells in its own way, stays so until an edit changes it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from smarthome.house.model import Device, Furniture, House, Named, Room
from smarthome.storage.yaml_file import FORMAT, DataFile

Content: TypeAlias = dict[str, Any]
EMPTY: Content = {"format": str(FORMAT)}
_SECTIONS = ("floors", "rooms", "devices", "scenes", "channels")


@dataclass
class ParsedFile(DataFile):
    """Gives content that is already in memory to the reader of a file."""

    parsed: Content = field(default_factory=dict)

    def parse(self) -> Any:
        return dict(self.parsed)


def with_changes(content: Content, before: House, after: House) -> Content:
    old: Content = {"name": before.name, "listener": before.listener}
    new: Content = {"name": after.name, "listener": after.listener}
    if not (content.get("listener") and after.listener):
        del old["listener"], new["listener"]
        content = content if after.listener else _without(content, "listener")
    for section in _SECTIONS:
        were, are = getattr(before, section), getattr(after, section)
        old[section] = {key: _entry(it) for key, it in were.items() if are.get(key) is not it}
        new[section] = {key: _entry(it) for key, it in are.items() if were.get(key) is not it}
    return dict(_merged(content, old, new))


def with_places(content: Content, wanted: House, read: House) -> Content:
    """Writes down each outline and position that the reader would otherwise lay out elsewhere."""
    old = {
        "rooms": {key: {"outline": _text(room.outline)} for key, room in read.rooms.items()},
        "devices": {key: {"at": _text(device.at)} for key, device in read.devices.items()},
    }
    new = {
        "rooms": {key: {"outline": _text(room.outline)} for key, room in wanted.rooms.items()},
        "devices": {key: {"at": _text(device.at)} for key, device in wanted.devices.items()},
    }
    return dict(_merged(content, old, new))


def _without(content: Content, key: str) -> Content:
    return {name: value for name, value in content.items() if name != key}


def _merged(written: Any, old: Any, new: Any) -> Any:
    """`written` is how the file spells `old`. It is never changed in place."""
    if old == new:
        return written
    if isinstance(old, dict) and isinstance(new, dict):
        return _merged_mapping(written or {}, old, new)
    lists = all(isinstance(value, list) for value in (written, old, new))
    if lists and len(written) == len(old) and old and isinstance(old[0], dict | list):
        if len(old) == len(new):
            return list(map(_merged, written, old, new))
        return [written[old.index(item)] if item in old else item for item in new]
    return new


def _merged_mapping(written: Content, old: Content, new: Content) -> Content:
    merged = dict(written)
    # Attributes, languages and the devices of a scene may be written in any capitals.
    spelt = {name.strip().casefold(): name for name in written}
    for key in (*old, *(key for key in new if key not in old)):
        name = key if key in written or key not in old else spelt.get(key.casefold(), key)
        if key not in new:
            merged.pop(name, None)
        elif old.get(key) != new[key]:
            merged[name] = _merged(written.get(name), old.get(key), new[key])
            if merged[name] == {} and key in old and name not in written:
                del merged[name]
    return merged


def _entry(named: Named) -> Content:
    fields: Content = {"names": {lang: names for lang, names in named.names.items() if names}}
    match named:
        case Room():
            fields = {"floor": named.floor, **fields, "outline": named.outline}
            fields["furniture"] = list(map(_piece, named.furniture))
        case Device():
            fields = {"type": named.type, "room": named.room, "at": named.at, **fields}
            fields |= {"options": named.accepts, "state": named.initial}
            fields |= {"guarded": named.guarded or None, "in_everything": named.in_everything}
        case _:
            fields = {"number": getattr(named, "number", None), **fields}
            fields["sets"] = getattr(named, "sets", None)
    return {key: _text(value) for key, value in fields.items() if value not in (None, {}, [])}


def _piece(piece: Furniture) -> Content:
    turned = {"angle": piece.angle} if piece.angle else {}
    return {"kind": piece.kind, "at": piece.at, "size": piece.size, **turned}


def _text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _text(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{round(value, 9) + 0.0:.9f}".rstrip("0").removesuffix(".")
    return str(value)
