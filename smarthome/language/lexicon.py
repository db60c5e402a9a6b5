"""A language's closed word lists, from `ontology/LANG/words.yaml`."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, SkipValidation

from smarthome.house.capabilities import load_capabilities
from smarthome.house.catalog import COLORS, Catalog
from smarthome.house.vocabulary import Vocabulary
from smarthome.language.words import key_of
from smarthome.messages import Form, Operator
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Schema, unknown
from smarthome.timing import Comparison

Phrase = Annotated[str, AfterValidator(key_of)]
Phrases = tuple[Phrase, ...]


class Nouns(Schema):
    one: Phrases = ()
    many: Phrases = ()
    general: Phrases = ()
    """Words that mean all of a room's devices of the type, whatever those are called."""
    loosely: Phrases = ()
    """Those of the words that stand for the type only if no device has them in its name."""
    central: Phrases = ()
    """Those that mean whichever device serves the room: "the heating in the study"."""
    option: dict[str, str] = Field(default={})
    unlike: Phrases = ()

    @property
    def all(self) -> Phrases:
        return self.one + self.many + self.general


class NumberWords(Schema):
    words: dict[Phrase, int]
    multipliers: Phrases
    point: Phrases
    minus: Phrases
    and_: Phrases = Field(alias="and")
    vague: dict[Phrase, float]


class ClockWords(Schema):
    morning: Phrases
    evening: Phrases
    at: Phrases = ()
    """After one of these, a bare hour is a time and never a level."""
    named: dict[Phrase, int]
    offsets: dict[Phrase, int]
    pattern: re.Pattern[str]
    """Finds the hour and the minute among the words, their numbers written as digits."""


class LogicWords(Schema):
    """Words that change what a sentence asks for. `en/words.yaml` explains each list."""

    negating: tuple[str, ...]
    choosing: tuple[str, ...]
    mentioning: tuple[str, ...]
    comparing: tuple[str, ...]
    retracting: tuple[str, ...]
    timing: tuple[str, ...]
    postponing: tuple[str, ...]
    joining: tuple[str, ...]
    idioms: tuple[str, ...]
    dangling: tuple[str, ...]
    complete: tuple[str, ...]
    requesting: tuple[str, ...]
    withdrawing: tuple[str, ...]
    now: tuple[str, ...]
    then: tuple[str, ...]
    chores: tuple[str, ...]
    reporting: tuple[str, ...]
    restricting: tuple[str, ...]
    remarking: tuple[str, ...]
    hushing: tuple[str, ...]
    undoing: tuple[str, ...]
    cueing: tuple[str, ...]
    objects: dict[str, tuple[str, ...]]
    sequencing: tuple[str, ...]
    topics: dict[str, tuple[str, ...]]
    opposites: tuple[dict[str, tuple[str, ...]], ...]
    putting_off: tuple[str, ...]
    bringing_forward: tuple[str, ...]


class AskingWords(Schema):
    """Words that give a question its form. `en/words.yaml` explains each list."""

    operators: dict[Operator, tuple[str, ...]]
    superlative: tuple[str, ...]
    inverting: tuple[str, ...]
    comparisons: dict[Comparison, tuple[str, ...]]
    polar: tuple[str, ...]
    not_polar: tuple[str, ...]


class Lexicon(Schema):
    types: dict[str, Nouns] = Field(default={})
    """From the capabilities, unless the language's own file has the type."""
    vocabulary: SkipValidation[Vocabulary] = Vocabulary({}, {}, {}, {})
    everything: Phrases
    whole_house: Phrases
    room: Phrases
    outside: Phrases
    open_air: Phrases
    fillers: Phrases
    coordinators: Phrases
    exception_openers: Phrases = ()
    plural_ending: str
    place_follows_thing: bool
    pointers: dict[Phrase, Form]
    plural_pointers: Phrases
    far_pointers: Phrases
    verb_words: int
    ordinals: dict[Phrase, int]
    numbers: NumberWords
    units: dict[
        Literal["percent", "fahrenheit", "celsius", "degrees", "notches", "kelvin"], Phrases
    ]
    value_fillers: Phrases
    levels: dict[Annotated[float, Field(ge=0, le=1)], Phrases]
    all_the_way: Phrases
    steps: dict[Literal["small", "large"], Phrases]
    colors: dict[str, Phrases]
    channel: Phrases
    clock: ClockWords
    logic: LogicWords
    asking: AskingWords
    scene: Phrases
    courtesies: Phrases
    articles: tuple[str, ...]
    reserved: Phrases
    inflections: tuple[str, ...] = ()
    wishing: tuple[str, ...] = ()
    never_clipped: Phrases
    stand_ins: dict[str, str]
    """A plain noun for `place`, for any `device`, and perhaps for each type."""
    possessive: str
    synonyms: tuple[tuple[str, ...], ...]
    floor_forms: tuple[str, ...]
    floors: dict[int, tuple[str, ...]]
    shares: dict[Annotated[float, Field(gt=0)], Phrases]
    hedges: Phrases
    pauses: Phrases
    shut: Phrases
    towards: Phrases
    sounds: tuple[tuple[re.Pattern[str], str], ...]

    def types_ending(self, key: str) -> set[str]:
        """The types that have a noun at the end of a phrase."""
        return {kind for kind, nouns in self.types.items() if key.endswith(nouns.all)}

    def sound_of(self, text: str) -> str:
        for pattern, replacement in self.sounds:
            text = pattern.sub(replacement, text)
        return text


def load_lexicon(ontology: Path, lang: str, catalog: Catalog) -> Lexicon:
    file = ontology_file(ontology, "words.yaml", lang)
    lexicon = file.load(Lexicon)
    for kind in lexicon.types:
        if kind not in catalog.types:
            raise file.fault(("types", kind), unknown("type", kind, catalog.types))
    file.require(("stand_ins",), lexicon.stand_ins, ["device"])
    for color in lexicon.colors:
        if color not in COLORS:
            raise file.fault(("colors", color), unknown("colour", color, COLORS))
    vocabulary = load_capabilities(ontology).vocabulary(lang)
    nouns = {
        kind: Nouns.model_validate(words.model_dump(include={*Nouns.model_fields}))
        for kind, words in vocabulary.types.items()
        if kind in catalog.types
    }
    return lexicon.model_copy(update={"types": nouns | lexicon.types, "vocabulary": vocabulary})
