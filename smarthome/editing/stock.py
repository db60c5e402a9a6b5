"""What can be put on a plan, how it starts out, and what each language calls it."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from pydantic import Field

from smarthome.editing.edits.names import Names
from smarthome.house.capabilities import load_capabilities
from smarthome.house.catalog import EVERY_ROOM, Catalog, State
from smarthome.house.file import FurnitureKind
from smarthome.house.model import Furniture, House, Point
from smarthome.house.vocabulary import TypeWords
from smarthome.language.words import key_of
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import Schema

_FILE = "editor.yaml"


class Model(Schema):
    """A common device, which is one of a type with some of its abilities."""

    type: str
    state: dict[str, str] = Field(default={})
    guarded: bool = False


class _StockFile(Schema):
    only_real: tuple[str, ...]
    abilities: dict[str, tuple[str, ...]]
    values: dict[str, str]
    sizes: dict[FurnitureKind, tuple[float, float]]
    models: dict[str, Model]


class EditorWords(Schema):
    """`en/editor.yaml` explains each key."""

    sentences: dict[str, tuple[str, ...]]
    courtesies: tuple[str, ...]
    never_in_names: tuple[str, ...]
    never_ending_names: tuple[str, ...]
    never_in_statements: tuple[str, ...]
    room_endings: tuple[str, ...]
    device_endings: tuple[str, ...]
    another: str
    units: dict[str, float]
    command_words: tuple[str, ...]
    new: dict[str, str]
    rooms: dict[str, tuple[str, ...]]
    furniture: dict[FurnitureKind, tuple[str, ...]]
    models: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Stock:
    catalog: Catalog
    file: _StockFile
    words: dict[str, EditorWords]
    type_words: dict[str, dict[str, TypeWords]]
    """Both by language."""

    @classmethod
    def load(cls, ontology: Path) -> "Stock":
        """Raises FileError."""
        capabilities, spoken = load_capabilities(ontology), languages(ontology)
        return cls(
            capabilities.catalog,
            ontology_file(ontology, _FILE).load(_StockFile),
            {lang: ontology_file(ontology, _FILE, lang).load(EditorWords) for lang in spoken},
            {lang: capabilities.vocabulary(lang).types for lang in spoken},
        )

    @property
    def types(self) -> list[str]:
        return [kind for kind in self.catalog.types if kind not in self.file.only_real]

    @property
    def furniture(self) -> list[str]:
        return list(dict.fromkeys([*self.file.sizes, *get_args(FurnitureKind)]))

    @property
    def units(self) -> dict[str, float]:
        """Of length, in every language."""
        return {unit: size for words in self.words.values() for unit, size in words.units.items()}

    def piece(self, kind: str, at: Point) -> Furniture:
        sizes: dict[str, Point] = {str(key): size for key, size in self.file.sizes.items()}
        return Furniture(kind, at, sizes.get(kind, (1, 1)))

    def furniture_name(self, kind: str, lang: str) -> str:
        return next((n[0] for key, n in self.words[lang].furniture.items() if key == kind), kind)

    def type_names(self, kind: str) -> Names:
        return {
            lang: (types[kind].name[0] if kind in types else kind.replace("_", " "),)
            for lang, types in self.type_words.items()
        }

    def model_names(self, model: str) -> Names:
        return {lang: w.models[model][:1] for lang, w in self.words.items() if model in w.models}

    def usual_room(self, name: str) -> Names:
        """What every language calls a room of this name, if it is a usual one."""
        for lang, words in self.words.items():
            for room, names in words.rooms.items():
                if own := [usual for usual in names if key_of(usual) == key_of(name)]:
                    known = {k: w.rooms[room][:1] for k, w in self.words.items() if room in w.rooms}
                    return {**known, lang: (own[0],)}
        return {}

    def new_names(self, what: str, number: int = 0) -> Names:
        """For a `room`, a `floor`, a `scene` or a `channel` that has not been named yet."""
        return {
            lang: (words.new[what].replace("{number}", str(number)),)
            for lang, words in self.words.items()
        }

    def first_state(self, house: House, kind: str, model: str | None = None) -> dict[str, State]:
        """A type that the stock does not list has all its abilities."""
        keys = self.catalog.keys_of(kind)
        given = self.file.models[model].state if model else {}
        if given := {key: value for key, value in given.items() if key in keys}:
            return {key: self.catalog.attributes[keys[key]].read(given[key]) for key in given}
        usual = [key for key in self.file.abilities.get(kind, ()) if key in keys] or keys
        values = {key: self.first_value(house, kind, key) for key in usual}
        return {key: value for key, value in values.items() if value is not None}

    def first_value(self, house: House, kind: str, key: str) -> State | None:
        """Off, shut and locked. None for a channel in a house that has none."""
        name = self.catalog.keys_of(kind)[key]
        attribute = self.catalog.attributes[name]
        options = attribute.options or self.catalog.types[kind].options.get(key, ())
        match attribute.kind:
            case "switch":
                return attribute.risky is False
            case "channel":
                return next(iter(house.channels), None)
            case "room":
                return EVERY_ROOM
            case "color":
                return attribute.read(self.file.values.get(name, "white"))
            case "choice":
                usual = self.file.values.get(name, "auto")
                return usual if usual in options or not options else options[0]
        low, high = attribute.range
        usual = self.file.values.get(name, str(low))
        return attribute.read(max(low, min(float(usual), high)))
