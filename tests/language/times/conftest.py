from pathlib import Path

import pytest

from smarthome.house.file import load_house
from smarthome.language.lexicon import load_lexicon
from smarthome.language.names.index import NameIndex
from smarthome.language.times.reader import TimingReader
from smarthome.language.times.words import load_time_words
from smarthome.storage.paths import ONTOLOGY


@pytest.fixture(scope="session")
def boathouse():
    return load_house(Path(__file__).with_name("house.yaml"))


@pytest.fixture(scope="session")
def read(boathouse):
    """Reads spans, divided by `|`, in the language that they are written in."""
    readers = {}
    for lang in ("en", "ko"):
        lexicon = load_lexicon(ONTOLOGY, lang, boathouse.catalog)
        names = NameIndex(boathouse, lexicon, lang)
        words = load_time_words(ONTOLOGY, lang)
        readers[lang] = TimingReader(boathouse, lexicon, lang, names, words)

    def read(spans):
        korean = any("가" <= letter <= "힣" for letter in spans)
        return readers["ko" if korean else "en"].read(spans.split("|"))

    return read
