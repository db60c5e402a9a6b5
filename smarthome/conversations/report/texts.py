"""Gathers the report's words from a language's folder in the ontology."""

from pathlib import Path

from pydantic import ConfigDict, Field

from smarthome.conversations.explain.glossary import Glossary
from smarthome.errors import InputError
from smarthome.house.capabilities import load_capabilities
from smarthome.house.vocabulary import AttributeWords
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import Schema, unknown


class _Texts(Schema):
    texts: dict[str, str] = Field(default={})


class _Replies(Schema):
    """The dialog stage owns this file, and checks the rest of it."""

    model_config = ConfigDict(extra="ignore")

    slots: dict[str, str]
    types: dict[str, tuple[str, str]] = Field(default={})
    actions: dict[str, tuple[str, ...]] = Field(default={})
    attributes: dict[str, AttributeWords] = Field(default={})
    questions: dict[str, str] = Field(default={})
    terms: dict[str, str] = Field(default={})
    colors: dict[str, str] = Field(default={})


def load_glossary(ontology: Path, lang: str) -> Glossary:
    if lang not in languages(ontology):
        raise InputError(f"lang: {unknown('language', lang, languages(ontology))}")
    texts: dict[str, str] = {}
    for name in ("window_belief.yaml", "report.yaml"):
        texts |= ontology_file(ontology, name, lang).load(_Texts).texts
    own = ontology_file(ontology, "replies.yaml", lang).load(_Replies)
    words = load_capabilities(ontology).vocabulary(lang)
    from_capabilities = {
        "types": {name: said.name for name, said in words.types.items()} | own.types,
        "actions": {name: said.says for name, said in words.actions.items()} | own.actions,
        "attributes": words.attributes | own.attributes,
        "questions": {name: said.name for name, said in words.questions.items()} | own.questions,
    }
    return Glossary(lang, texts, own.model_copy(update=from_capabilities))
