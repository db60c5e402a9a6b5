"""A language's closed word lists, from `ontology/LANG/words.yaml`."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from smarthome.datafile import DataFile, Schema, unknown
from smarthome.house.catalog import COLORS, Catalog
from smarthome.language.words import bare_words
from smarthome.messages import Form

Phrase = Annotated[str, AfterValidator(lambda text: " ".join(bare_words(text)))]
Phrases = tuple[Phrase, ...]


class TypeWords(Schema):
    one: Phrases = ()
    many: Phrases = ()
    general: Phrases = ()
    """Words that mean all of a room's devices of the type, whatever those are called."""


class NumberWords(Schema):
    words: dict[Phrase, int]
    point: Phrases
    minus: Phrases
    and_: Phrases = Field(alias="and")
    vague: dict[Phrase, float]


class ClockWords(Schema):
    morning: Phrases
    evening: Phrases
    named: dict[Phrase, int]
    offsets: dict[Phrase, int]
    relative: Phrases


class Lexicon(Schema):
    types: dict[str, TypeWords]
    everything: Phrases
    whole_house: Phrases
    room: Phrases
    fillers: Phrases
    coordinators: Phrases
    plural_ending: str
    pointers: dict[Phrase, Form]
    plural_pointers: Phrases
    ordinals: dict[Phrase, int]
    numbers: NumberWords
    units: dict[Literal["percent", "fahrenheit", "degrees"], Phrases]
    value_fillers: Phrases
    levels: dict[Annotated[float, Field(ge=0, le=1)], Phrases]
    all_the_way: Phrases
    steps: dict[Literal["small", "large"], Phrases]
    colors: dict[Phrase, str]
    channel: Phrases
    clock: ClockWords
    sounds: tuple[tuple[re.Pattern[str], str], ...]

    def sound_of(self, text: str) -> str:
        for pattern, replacement in self.sounds:
            text = pattern.sub(replacement, text)
        return text


def load_lexicon(ontology: Path, lang: str, catalog: Catalog) -> Lexicon:
    file = DataFile(ontology / lang / "words.yaml")
    lexicon = file.load(Lexicon)
    for kind in lexicon.types:
        if kind not in catalog.types:
            raise file.fault(("types", kind), unknown("type", kind, catalog.types))
    for word, color in lexicon.colors.items():
        if color not in COLORS:
            raise file.fault(("colors", word), unknown("colour", color, COLORS))
    return lexicon
