"""Gathers the report's words from a language's folder in the ontology."""

from pathlib import Path

from pydantic import ConfigDict, Field

from smarthome.conversations.explain.glossary import Glossary
from smarthome.errors import InputError
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import Schema, unknown


class _Texts(Schema):
    texts: dict[str, str] = Field(default={})


class _Replies(Schema):
    """The dialog stage owns this file, and checks the rest of it."""

    model_config = ConfigDict(extra="ignore")

    slots: dict[str, str]
    types: dict[str, tuple[str, str]]
    terms: dict[str, str] = Field(default={})
    colors: dict[str, str] = Field(default={})


def load_glossary(ontology: Path, lang: str) -> Glossary:
    if lang not in languages(ontology):
        raise InputError(f"lang: {unknown('language', lang, languages(ontology))}")
    texts: dict[str, str] = {}
    for name in ("window_belief.yaml", "report.yaml"):
        texts |= ontology_file(ontology, name, lang).load(_Texts).texts
    return Glossary(lang, texts, ontology_file(ontology, "replies.yaml", lang).load(_Replies))
