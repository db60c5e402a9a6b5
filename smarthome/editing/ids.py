"""Ids for new things."""

import re
import secrets
import unicodedata
from collections.abc import Container
from itertools import count

from smarthome.house.catalog import EVERY_ROOM

_TAGGED_ROOM = re.compile(r"room_[0-9a-f]{6}")


def tagged(stem: str) -> str:
    """An id that nothing has had before.

    The agenda and what was taught refer to ids, and outlive the things that had them. If a new
    lamp took the id of one that was deleted, the old one's plans would switch it.
    """
    return f"{stem}_{secrets.token_hex(3)}"


def is_tagged_room(key: str) -> bool:
    return bool(_TAGGED_ROOM.fullmatch(key))


def from_name(name: str, taken: Container[str], stem: str) -> str:
    """For a room or a floor. A name with no Latin letters gives a tagged id."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    slug = "_".join(re.findall("[a-z0-9]+", letters.replace("'", "")))[:40]
    if not re.search("[a-z]", slug) or slug == EVERY_ROOM:
        return tagged(stem)
    keys = (slug if number == 1 else f"{slug}_{number}" for number in count(1))
    return next(key for key in keys if key not in taken)
