"""Reads `ontology/capabilities/`, `types.yaml` and `devices.yaml`, and joins them into one whole.

A later file adds to an entry of the same name, so each capability says what "open" means for it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar

from pydantic import Field, ValidationError

from smarthome.errors import FileError
from smarthome.house.catalog import Action, Attribute, Catalog, DeviceType, Question
from smarthome.house.vocabulary import (
    ActionWords,
    AttributeWords,
    QuestionWords,
    TypeWords,
    Vocabulary,
)
from smarthome.storage.ontology import ontology_file, ontology_path
from smarthome.storage.yaml_file import DataFile, Place, Schema, first_fault, read_text, unknown

_W = TypeVar("_W")
_SECTIONS = ("attributes", "types", "actions", "questions")
_GATHERED = ("attributes", "capabilities", "options", "intents", "with_value", "about", "if_named")
"""The lists that a later file adds to. It replaces any other."""


class _AttributeEntry(Attribute):
    words: dict[str, AttributeWords] = Field(default={})


class _TypeEntry(DeviceType):
    attributes: tuple[str, ...] = ()
    capabilities: tuple[str, ...] = ()
    words: dict[str, TypeWords] = Field(default={})


class _ActionEntry(Action):
    words: dict[str, ActionWords] = Field(default={})


class _QuestionEntry(Question):
    words: dict[str, QuestionWords] = Field(default={})


class _Entries(Schema):
    attributes: dict[str, _AttributeEntry]
    types: dict[str, _TypeEntry]
    actions: dict[str, _ActionEntry]
    questions: dict[str, _QuestionEntry]


@dataclass(frozen=True)
class Capabilities:
    catalog: Catalog
    _entries: _Entries

    def vocabulary(self, lang: str) -> Vocabulary:
        """An entry with no words in this language has those of its first."""

        def spoken(words: Iterable[tuple[str, Mapping[str, _W]]]) -> dict[str, _W]:
            return {n: said.get(lang) or next(iter(said.values())) for n, said in words if said}

        entries = self._entries
        return Vocabulary(
            spoken((name, entry.words) for name, entry in entries.types.items()),
            spoken((name, entry.words) for name, entry in entries.attributes.items()),
            spoken((name, entry.words) for name, entry in entries.actions.items()),
            spoken((name, entry.words) for name, entry in entries.questions.items()),
        )


def load_catalog(ontology: Path) -> Catalog:
    return load_capabilities(ontology).catalog


def load_capabilities(ontology: Path) -> Capabilities:
    """Raises FileError, with the file, the line and the cause."""
    paths = (
        *sorted(ontology_path(ontology, "capabilities").glob("*.yaml")),
        *(ontology_path(ontology, name) for name in ("types.yaml", "devices.yaml")),
    )
    return _read(ontology, tuple((path, read_text(path)) for path in paths))


@lru_cache(maxsize=8)
def _read(ontology: Path, texts: tuple[tuple[Path, str], ...]) -> Capabilities:
    """Cached by the files' contents, since the house, the words and the replies each need it."""
    files = [*(DataFile(path) for path, _ in texts[:-1]), ontology_file(ontology, "devices.yaml")]
    return _Reader(files).capabilities()


class _Reader:
    def __init__(self, files: Sequence[DataFile]) -> None:
        self._files = files
        self._content: dict[str, Any] = {section: {} for section in _SECTIONS}
        self._attributes_in: dict[str, list[str]] = {}
        for file in files:
            content = file.content()
            if misspelt := sorted(content.keys() - Catalog.model_fields.keys()):
                raise file.fault((misspelt[0],), "unknown key")
            for section in _SECTIONS:
                if not isinstance(content.get(section, {}), dict):
                    raise file.fault((section,), "should be a mapping of keys to values")
            self._attributes_in[file.path.stem] = [*content.get("attributes", ())]
            self._content = _joined(self._content, content)

    def capabilities(self) -> Capabilities:
        try:
            entries = _Entries.model_validate({key: self._content[key] for key in _SECTIONS})
            self._check(entries)
            catalog = Catalog.model_validate(self._content | self._without_words(entries))
        except ValidationError as error:
            raise self._fault(*first_fault(error)) from None
        return Capabilities(catalog, entries)

    def _fault(self, place: Place, cause: str) -> FileError:
        """In the last of the files that have most of the place."""
        return max(reversed(self._files), key=lambda file: file.depth_of(place)).fault(place, cause)

    def _check(self, entries: _Entries) -> None:
        known: dict[str, Iterable[str]] = {
            "attribute": entries.attributes,
            "type": entries.types,
            "action": entries.actions,
            "capability": self._attributes_in,
        }
        for place, what, names in _references(entries):
            for name in names:
                if name not in known[what]:
                    raise self._fault((*place, name), unknown(what, name, known[what]))
        for place, template, blanks in _templates(entries):
            if cause := template_fault(template, blanks):
                raise self._fault(place, cause)
        for place, cause in _misfits(entries):
            raise self._fault(place, cause)

    def _without_words(self, entries: _Entries) -> dict[str, Any]:
        plain = {
            section: {
                name: entry.model_dump(exclude={"words", "capabilities"})
                for name, entry in getattr(entries, section).items()
            }
            for section in _SECTIONS
        }
        for name, kind in entries.types.items():
            given = (a for file in kind.capabilities for a in self._attributes_in[file])
            plain["types"][name]["attributes"] = [*dict.fromkeys([*given, *kind.attributes])]
        for name, action in plain["actions"].items():
            action["id"] = name
            if any(words.examples for words in entries.actions[name].words.values()):
                action["intents"] = (*action["intents"], name)
        for section, key in (("actions", "gives"), ("actions", "also"), ("questions", "looks_for")):
            for name, entry in plain[section].items():
                for attribute, value in entry[key].items():
                    try:
                        entry[key][attribute] = entries.attributes[attribute].read(value)
                    except ValueError as error:
                        raise self._fault((section, name, key, attribute), str(error)) from None
        return plain


def _joined(earlier: Any, later: Any, key: str = "") -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {k: _joined(earlier.get(k), value, k) for k, value in later.items()}
    if key in _GATHERED and isinstance(earlier, list) and isinstance(later, list):
        return [*earlier, *(item for item in later if item not in earlier)]
    return later


def _references(entries: _Entries) -> Iterator[tuple[Place, str, Iterable[str]]]:
    """Each place that names other entries, with what they must be."""
    for name, kind in entries.types.items():
        yield ("types", name, "capabilities"), "capability", kind.capabilities
        yield ("types", name, "attributes"), "attribute", kind.attributes
        yield ("types", name, "options"), "attribute", kind.options
        yield ("types", name, "counts_as"), "type", kind.counts_as
        yield ("types", name, "instead"), "action", (*kind.instead, *kind.instead.values())
    for name, action in entries.actions.items():
        yield ("actions", name, "when_off"), "action", filter(None, [action.when_off])
        yield ("actions", name, "types"), "type", action.types
        for key in ("gives", "also", "only_from"):
            yield ("actions", name, key), "attribute", getattr(action, key)
        for key in ("flips", "sets", "raises", "lowers", "or_else"):
            yield ("actions", name, key), "attribute", filter(None, [getattr(action, key)])
    for name, question in entries.questions.items():
        for key in ("about", "if_named", "or_else", "looks_for"):
            yield ("questions", name, key), "attribute", getattr(question, key)


def _misfits(entries: _Entries) -> Iterator[tuple[Place, str]]:
    """Ranges that run backwards, and actions that their attributes cannot take."""
    for name, attribute in entries.attributes.items():
        if attribute.range[0] >= attribute.range[1]:
            yield ("attributes", name, "range"), "should be a lower number and then a higher one"
    stepped = ("number", "channel", "color")
    suited = {"flips": ("switch",), "raises": stepped, "lowers": stepped}
    for name, action in entries.actions.items():
        for key in ("gives", "flips", "sets", "raises", "lowers"):
            for changed in action.attributes if getattr(action, key) else ():
                attribute, place = entries.attributes[changed], ("actions", name, key)
                if attribute.read_only:
                    yield place, f"{changed} is read only"
                if key in suited and attribute.kind not in suited[key]:
                    yield place, f"{changed} is a {attribute.kind}, which takes `sets` or `gives`"


def _templates(entries: _Entries) -> Iterator[tuple[Place, str, Sequence[str]]]:
    for name, action in entries.actions.items():
        for lang, words in action.words.items():
            place = "actions", name, "words", lang, "says"
            yield from ((place, form, ("what", "value")) for form in words.says)
    for name, attribute in entries.attributes.items():
        for lang, said in attribute.words.items():
            for key in ("value", "state"):
                yield ("attributes", name, "words", lang, key), getattr(said, key), ("value",)


def template_fault(template: str, blanks: Sequence[str]) -> str | None:
    """Why a reply's template cannot be filled in with these blanks, if it cannot."""
    try:
        for _, blank, spec, conversion in Formatter().parse(template):
            if blank is not None and (blank not in blanks or spec or conversion):
                return f"cannot fill {{{blank}}}; known: {', '.join(blanks) or 'none'}"
    except ValueError as error:
        return str(error)
    return None
