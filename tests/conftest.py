import shutil

import pytest

from smarthome.assistant import Assistant
from smarthome.chat.protocol import ManualClock
from smarthome.house.file import load_house
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import EVENING, FULL_HOUSE_FILE, HOUSE_FILE
from tests.support.resident import Resident


@pytest.fixture(scope="session")
def home():
    return load_house(HOUSE_FILE)


@pytest.fixture(scope="session")
def _loaded(home):
    clock = ManualClock()
    assistant = Assistant(home, clock=clock)
    assistant.load_language()
    return assistant, clock


@pytest.fixture
def clock(_loaded):
    _loaded[1].now = EVENING
    return _loaded[1]


@pytest.fixture
def assistant(_loaded, clock):
    """The real engine in the test house, at the start of a conversation."""
    _loaded[0].reset(lang="en")
    return _loaded[0]


@pytest.fixture
def say(assistant):
    return lambda *args, **kwargs: assistant.turn(*args, **kwargs).response


@pytest.fixture(scope="session")
def _in_full_house(_loaded):
    return _loaded[0].another(load_house(FULL_HOUSE_FILE))


@pytest.fixture
def resident(_in_full_house, clock):
    """In the parlour of the house with every type of device, on Monday at 20:15."""
    _in_full_house.reset(lang="en")
    return Resident(_in_full_house, clock)


@pytest.fixture
def edited_ontology(tmp_path):
    """Makes a copy of the ontology with one piece of text replaced in one file."""

    def edit(file, old, new):
        folder = tmp_path / "ontology"
        if not folder.exists():
            shutil.copytree(ONTOLOGY, folder)
        text = (folder / file).read_text("utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), "utf-8")
        return folder

    return edit
