"""The words that only a real house needs, from `ontology/LANG/real_house.yaml`."""

from pathlib import Path

from smarthome.home_assistant.entities.name_signs import Lists, Signs
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import ONTOLOGY, languages
from smarthome.storage.yaml_file import Schema

_FILE = "real_house.yaml"


class RealHouseWords(Schema):
    only_room: str
    no_area: str
    unknown_room: str
    unreachable: str
    failed: str
    mode_unknown: str
    may_open: str
    not_moving: str
    area_unmapped: str
    timer_unclear: str
    cannot_ring: str
    must_keep_running: str
    earlier: str
    errands: dict[str, str]
    signs: Lists


def load_words(ontology: Path) -> dict[str, RealHouseWords]:
    return {lang: _load(ontology, lang) for lang in languages(ontology)}


def load_signs(ontology: Path) -> Signs:
    """A language that an edited ontology has dropped may still be in the names of the devices."""
    every_language = sorted({*languages(ontology), *languages(ONTOLOGY)})
    return Signs([_load(ontology, lang).signs for lang in every_language])


def _load(ontology: Path, lang: str) -> RealHouseWords:
    return ontology_file(ontology, _FILE, lang).load(RealHouseWords)
