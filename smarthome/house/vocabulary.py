"""What one language calls the types, attributes, actions and questions of the capabilities."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from smarthome.storage.yaml_file import Schema

ActionForms = Annotated[tuple[str, ...], Field(min_length=2, max_length=3)]
"""By name, once done and, where that differs from the name, as a question."""


class TypeWords(Schema):
    name: tuple[str, str]
    """Singular and plural, for replies."""
    one: tuple[str, ...] = ()
    many: tuple[str, ...] = ()
    general: tuple[str, ...] = ()
    loosely: tuple[str, ...] = ()
    central: tuple[str, ...] = ()
    option: dict[str, str] = Field(default={})
    """What a device must accept to be called by a word of `loosely`: a mode that heats."""
    unlike: tuple[str, ...] = ()
    """A device whose name ends in one of these is not called by the type's nouns."""
    hints: tuple[str, ...] = ()
    """Words that point to the type in a clause that names no device: "the song"."""
    work: tuple[str, ...] = ()
    """For a type whose operations have examples, the words for what it does: "mow"."""


class AttributeWords(Schema):
    name: str
    value: str = "{value}"
    state: str = "{value}"
    special: dict[str, str] = Field(default={})
    became: dict[str, str] = Field(default={})
    upon: dict[str, str] = Field(default={})
    """For a value, that a device changed to it ("came on"), and when it does ("comes on")."""
    options: dict[str, str] = Field(default={})
    """What a choice's values are called, if not by their own spelling."""
    means: dict[str, tuple[str, ...]] = Field(default={})
    """The words that users have for each value. `*` is the rest of a word."""
    nouns: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    """What has it, inside a device: an air conditioner's "fan"."""
    higher: tuple[str, ...] = ()
    lower: tuple[str, ...] = ()


class ActionWords(Schema):
    says: ActionForms
    examples: tuple[str, ...] = ()


class QuestionWords(Schema):
    name: str
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class Vocabulary:
    types: dict[str, TypeWords]
    attributes: dict[str, AttributeWords]
    actions: dict[str, ActionWords]
    questions: dict[str, QuestionWords]
