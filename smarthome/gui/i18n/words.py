"""The window's own text in one language, from `ontology/LANG/window.yaml`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Formatter

from pydantic import Field

from smarthome.dialog.reply.phrasebook import Phrasebook, fill, load_phrasebook
from smarthome.house.catalog import Catalog, State
from smarthome.house.vocabulary import AttributeWords
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import ONTOLOGY, languages
from smarthome.storage.yaml_file import DataFile, Place, Schema, unknown

_REFERENCE = ONTOLOGY / "en" / "window.yaml"
"""Says which texts there are, and which blanks each may use."""
_PANES = ("window_plan.yaml", "window_belief.yaml")


class _PaneFile(Schema):
    texts: dict[str, str] = Field(default={})


class _WindowFile(_PaneFile):
    name: str
    no_font: str
    terms: dict[str, dict[str, str]]
    captions: dict[str, dict[str, str]]


@dataclass(frozen=True)
class Phrase:
    """A text that is not yet in any language, so that it can follow a switch."""

    key: str
    blanks: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Words:
    lang: str
    file: _WindowFile
    book: Phrasebook
    """The replies' names for colours and attributes, which the window shares."""

    def say(self, key: str, /, **blanks: object) -> str:
        return fill(self.file.texts[key], **blanks)

    def tell(self, text: Phrase | str) -> str:
        """A `str` is the same in every language."""
        return text if isinstance(text, str) else self.say(text.key, **text.blanks)

    def term(self, group: str, name: str) -> str:
        """What one of the engine's identifiers is called. Anything else is left as it is."""
        return self.file.terms[group].get(name, name)

    def caption(self, attribute: str, value: State) -> str:
        """An attribute that `captions` leaves out is captioned in its capability's words."""
        spelt = f"{value:g}" if isinstance(value, float) else str(value)
        forms, worded = self.file.captions.get(attribute, {}), self._worded(attribute)
        if (form := forms.get(spelt.lower(), forms.get("other"))) is not None:
            return fill(form, value=self.option(attribute, spelt))
        if isinstance(value, bool):
            return self.switch(attribute, value)
        if isinstance(value, str) or spelt in worded.special:
            return self.option(attribute, spelt)
        figure = fill(worded.value, value=spelt)
        if worded.name in figure:
            return figure
        return self.say("attribute_at", attribute=worded.name, value=figure)

    def attribute_name(self, attribute: str) -> str:
        return self._worded(attribute).name

    def switch(self, attribute: str, on: bool) -> str:
        worded = self._worded(attribute)
        plain = self.say("attribute_on" if on else "attribute_off", attribute=worded.name)
        return worded.special.get(str(on).lower(), plain)

    def option(self, attribute: str, value: str) -> str:
        """What one of a choice's values, or a colour, is called."""
        if attribute == "color":
            return self.book.colors.get(value, value)
        worded, forms = self._worded(attribute), self.file.captions.get(attribute, {})
        captioned = forms.get(value) if value != "other" else None
        return captioned or worded.options.get(value) or worded.special.get(value, value)

    def _worded(self, attribute: str) -> AttributeWords:
        return self.book.attributes.get(attribute) or AttributeWords(name=attribute)


def load_words(ontology: Path, catalog: Catalog) -> dict[str, Words]:
    """Every language of the ontology, by its code. Raises FileError."""
    reference = DataFile(_REFERENCE).load(_WindowFile)
    return {
        lang: Words(
            lang, _read(ontology / lang, reference), load_phrasebook(ontology, lang, catalog)
        )
        for lang in languages(ontology)
    }


def _read(folder: Path, reference: _WindowFile) -> _WindowFile:
    file = ontology_file(folder.parent, "window.yaml", folder.name)
    given = file.load(_WindowFile)
    _check(file, _templates(given, reference))
    texts = dict(given.texts)
    for name in _PANES:
        texts |= _pane_texts(folder, name)
    return given.model_copy(update={"texts": texts})


def with_texts(words: Words, ontology: Path, name: str) -> Words:
    """With those of one more file, for a part of the window that loads later. Raises FileError."""
    texts = words.file.texts | _pane_texts(ontology / words.lang, name)
    return replace(words, file=words.file.model_copy(update={"texts": texts}))


def _pane_texts(folder: Path, name: str) -> dict[str, str]:
    file = ontology_file(folder.parent, name, folder.name)
    pane = file.load(_PaneFile).texts
    examples = DataFile(ONTOLOGY / "en" / name).load(_PaneFile).texts
    _check(file, ((("texts", key), pane[key], example) for key, example in examples.items()))
    return pane


def _check(file: DataFile, templates: Iterable[tuple[Place, str, str]]) -> None:
    for place, template, example in templates:
        try:
            if stray := _blanks(template) - _blanks(example):
                raise ValueError(unknown("blank", min(stray), sorted(_blanks(example))))
        except ValueError as error:
            raise file.fault(place, str(error)) from None


def _templates(given: _WindowFile, reference: _WindowFile) -> Iterator[tuple[Place, str, str]]:
    for key, example in reference.texts.items():
        yield ("texts", key), given.texts[key], example
    for attribute, forms in given.captions.items():
        for value, form in forms.items():
            yield ("captions", attribute, value), form, "{value}"


def _blanks(template: str) -> set[str]:
    return {blank for _, blank, _, _ in Formatter().parse(template) if blank is not None}
