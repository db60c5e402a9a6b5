"""Where the user has put rooms, devices and themselves on the plan. Home Assistant has no plan."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

import platformdirs
import yaml
from pydantic import Field, ValidationError

from smarthome.errors import FileError, InputError
from smarthome.home_assistant.connection.address import Address
from smarthome.house.file import Outline, Position
from smarthome.house.layout import lay_out_rooms, place_devices
from smarthome.house.model import House, Point
from smarthome.storage.atomic import write_atomically
from smarthome.storage.yaml_file import FORMAT, DataFile, Schema, describe


class _Spot(Schema):
    room: str
    at: Position


class SavedPlan(Schema):
    listener: str | None = None
    rooms: dict[str, Outline] = Field(default={})
    devices: dict[str, _Spot] = Field(default={})

    def outlines(self, rooms: list[str], homes: Mapping[str, str]) -> dict[str, tuple[Point, ...]]:
        """New rooms go below the saved ones."""
        counts = Counter(homes.values())
        saved = {room: self.rooms[room] for room in rooms if room in self.rooms}
        new = {room: counts[room] for room in rooms if room not in saved}
        return saved | lay_out_rooms(new, list(self.rooms.values()))

    def positions(
        self, homes: Mapping[str, str], outlines: Mapping[str, tuple[Point, ...]]
    ) -> dict[str, Point]:
        """A device that has changed its area is placed afresh."""
        spots = self.devices.items()
        saved = {key: spot.at for key, spot in spots if homes.get(key) == spot.room}
        return place_devices(homes, outlines, saved)

    def with_listener(self, room: str) -> "SavedPlan":
        return self.model_copy(update={"listener": room})

    def with_positions_of(self, house: House) -> "SavedPlan":
        """Pins all that is shown, so that nothing else shifts. What is absent keeps its place."""
        rooms = {key: room.outline for key, room in house.rooms.items()}
        try:
            devices = {d.id: _Spot(room=d.room, at=d.at) for d in house.devices.values()}
            return SavedPlan(
                listener=self.listener, rooms=self.rooms | rooms, devices=self.devices | devices
            )
        except ValidationError as error:
            raise InputError(f"The plan cannot be kept: {describe(error.errors()[0])}") from None


def plan_file(address: Address) -> Path:
    """A bare host keeps its plan, on whichever port it answers."""
    folder = platformdirs.user_data_path("smarthome") / "plans"
    names = (quote(f"{address.host}-{full.port}", safe="") for full in address.candidates)
    paths = [folder / f"{name}.yaml" for name in names]
    return next(filter(Path.exists, paths), paths[0])


def load_plan(path: Path) -> SavedPlan:
    """Raises FileError, so that a faulty or newer file is never written over."""
    return DataFile(path).load(SavedPlan) if path.exists() else SavedPlan()


def save_plan(plan: SavedPlan, path: Path) -> None:
    content = {"format": FORMAT, **plan.model_dump(mode="json", exclude_none=True)}
    text = yaml.dump(content, Dumper=yaml.CSafeDumper, default_flow_style=None, sort_keys=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    write_atomically(path, text.encode())
