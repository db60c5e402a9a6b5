"""Where a house's memory lies on disk, and whose it is."""

import hashlib
import os
import re
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ValidationError

from smarthome.errors import StoreError
from smarthome.house.model import House
from smarthome.memory.memory import Memory
from smarthome.memory.store import HOUSE_NOTE, Store


class Owner(BaseModel, frozen=True):
    """What a store knows of the house that it belongs to."""

    name: str
    devices: frozenset[str]
    origin: str | None = None

    @classmethod
    def describing(cls, house: House, origin: str | None) -> "Owner":
        return cls(name=house.name, devices=frozenset(house.devices), origin=origin)

    @classmethod
    def of(cls, store: Store) -> "Owner | None":
        note = store.notes().get(HOUSE_NOTE)
        try:
            return cls.model_validate_json(note) if note else None
        except ValidationError:
            raise store.damaged() from None

    def is_same_house(self, other: "Owner") -> bool:
        """A house file may be edited or moved. A simulation's agenda never runs a real house."""
        if self.origin and other.origin:
            if self.origin == other.origin:
                return True
            if ("://" in self.origin) != ("://" in other.origin):
                return False
        elif self.devices == other.devices:
            return True
        fewest = min(len(self.devices), len(other.devices))
        return self.name == other.name and 2 * len(self.devices & other.devices) >= fewest


def memory_home() -> Path:
    """Holds a folder for each house."""
    usual = platformdirs.user_data_path("smarthome") / "memory"
    return Path(os.environ.get("SMARTHOME_MEMORY") or usual)


def folder_for(origin: str) -> Path:
    """`origin` is the resolved path of a house file, or the address of a Home Assistant."""
    hint = "-".join(re.findall(r"[a-z0-9]+", Path(origin).name.lower()))[:40] or "house"
    digest = hashlib.sha256(origin.encode(errors="backslashreplace")).hexdigest()[:16]
    return memory_home() / f"{hint}-{digest}"


def open_memory(folder: Path, house: House, origin: str | None = None) -> Memory:
    """Holds the folder until `memory.store.close()`. Raises StoreError.

    With its `origin`, a house is known again however much its file was edited.
    """
    store = Store.open(folder)
    try:
        memory, earlier = Memory(store), Owner.of(store)
        owner = Owner.describing(house, origin)
        if earlier and not earlier.is_same_house(owner):
            place = f" ({earlier.origin})" if earlier.origin else ""
            raise StoreError(
                f"{folder} holds the memory of another house, {earlier.name}{place}. It was left "
                "as it is. Keep this house in another folder, or see `smarthome memory --help`."
            )
        if earlier and not origin:
            owner = owner.model_copy(update={"origin": earlier.origin})
        if owner != earlier:
            store.write(notes={HOUSE_NOTE: owner.model_dump_json()})
    except BaseException:
        store.close()
        raise
    return memory
