import pytest

from smarthome.language.lexicon import load_lexicon
from smarthome.storage.paths import ONTOLOGY


@pytest.fixture(scope="session")
def lexicons(home):
    return {lang: load_lexicon(ONTOLOGY, lang, home.catalog) for lang in ("en", "ko")}
