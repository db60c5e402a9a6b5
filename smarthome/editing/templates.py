"""The houses that a new one can start from, which are ordinary files in `assets/templates/`."""

from dataclasses import replace
from pathlib import Path

from smarthome.editing.draft import Draft
from smarthome.editing.ids import tagged
from smarthome.house.file import load_house
from smarthome.storage.paths import ASSETS

TEMPLATES = ("studio", "flat", "two_floors")


def from_template(template: str, title: str, ontology: Path) -> Draft:
    house = load_house(ASSETS / "templates" / f"{template}.yaml", ontology)
    devices = [replace(device, id=tagged(device.id)) for device in house.devices.values()]
    return Draft.new(replace(house, name=title, devices={d.id: d for d in devices}), ontology)
