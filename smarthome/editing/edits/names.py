"""What things are called."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Literal, TypeAlias

from smarthome.editing.remarks import RefusalError
from smarthome.house.file import MAX_NAME
from smarthome.house.model import House, Named

Names: TypeAlias = Mapping[str, tuple[str, ...]]
Section: TypeAlias = Literal["floors", "rooms", "devices", "scenes", "channels"]


def tidied(name: str) -> str:
    """On one line, with single spaces and nothing that cannot be printed."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return " ".join("".join(filter(str.isprintable, spaced)).split())


def listed(text: str) -> tuple[str, ...]:
    """The names in a text that parts them with commas."""
    return tuple(dict.fromkeys(filter(None, map(tidied, text.split(",")))))


def numbered(names: Names, others: Iterable[Named], *, always: bool = False) -> Names:
    """With the lowest number after them that tells them from the others', if they need one."""
    taken = {name.casefold() for other in others for name in other.all_names}
    endings = (f" {number}" if number > 1 or always else "" for number in count(1))
    tries = ({lang: tuple(n + end for n in names[lang]) for lang in names} for end in endings)
    return next(
        given
        for given in tries
        if taken.isdisjoint(name.casefold() for some in given.values() for name in some)
    )


def with_names(house: House, section: Section, key: str, names: Names) -> House:
    """Its names in other languages stay."""
    if any(len(name) > MAX_NAME for some in names.values() for name in some):
        raise RefusalError("name_too_long", letters=MAX_NAME)
    things = getattr(house, section)
    joined = {lang: some for lang, some in {**things[key].names, **names}.items() if some}
    changed = {**things, key: replace(things[key], names=joined)}
    return replace(house, **{section: changed})  # type: ignore[arg-type]


def with_title(house: House, title: str) -> House:
    if len(title := tidied(title)) > MAX_NAME:
        raise RefusalError("name_too_long", letters=MAX_NAME)
    return replace(house, name=title or house.name)
