import threading
from collections.abc import Iterator

import pytest
from pytestqt.qtbot import QtBot

from smarthome.house.file import load_house
from smarthome.house.model import House
from tests.gui.rig import Rig, show


@pytest.fixture(scope="session")
def house() -> House:
    return load_house()


@pytest.fixture
def rig(qtbot: QtBot, house: House) -> Rig:
    """The real window on the demo house, with everything loaded, and fakes behind it."""
    rig = Rig(house)
    show(qtbot, rig.window)
    rig.boot()
    return rig


@pytest.fixture(autouse=True)
def _no_leaked_threads() -> Iterator[None]:
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before
