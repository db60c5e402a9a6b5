"""The parser and the wording of each language for one house, made when first needed."""

from dataclasses import dataclass
from pathlib import Path

from smarthome.dialog.assent import Assent, load_assent
from smarthome.dialog.reply.phrasebook import Phrasebook, load_phrasebook
from smarthome.dialog.reply.wording import Wording
from smarthome.errors import InputError
from smarthome.house.model import House
from smarthome.language.lexicon import Lexicon, load_lexicon
from smarthome.language.models.ensemble import LanguageModels
from smarthome.language.parser import Parser
from smarthome.language.times.words import TimeWords, load_time_words
from smarthome.storage.paths import languages
from smarthome.storage.yaml_file import unknown


@dataclass(frozen=True)
class _Files:
    lexicon: Lexicon
    times: TimeWords
    book: Phrasebook
    assent: Assent


class Languages:
    def __init__(self, house: House, ontology: Path) -> None:
        self._house, self._ontology = house, ontology
        self._files: dict[str, _Files] = {}
        self._wordings: dict[str, Wording] = {}
        self._parsers: dict[str, Parser] = {}

    def for_house(self, house: House) -> "Languages":
        """For the same house with further names, without reading the ontology again."""
        if house is self._house:
            return self
        other = Languages(house, self._ontology)
        other._files = self._files
        return other

    def wording(self, lang: str) -> Wording:
        if lang not in self._wordings:
            files = self._read(lang)
            self._wordings[lang] = Wording(self._house, files.book, files.assent, lang)
        return self._wordings[lang]

    def parser(self, lang: str, models: LanguageModels) -> Parser:
        if lang not in self._parsers:
            files, common = self._read(lang), models.spotter.common_words
            models.detector.warm_up(files.book.say("yes"))
            self._parsers[lang] = Parser(self._house, files.lexicon, files.times, lang, common)
        return self._parsers[lang]

    def _read(self, lang: str) -> _Files:
        ontology, catalog = self._ontology, self._house.catalog
        if lang not in self._files:
            if lang not in languages(ontology):
                raise InputError(f"lang: {unknown('language', lang, languages(ontology))}")
            self._files[lang] = _Files(
                load_lexicon(ontology, lang, catalog),
                load_time_words(ontology, lang),
                load_phrasebook(ontology, lang, catalog),
                load_assent(ontology, lang),
            )
        return self._files[lang]
