import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from pytestqt.qtbot import QtBot

from smarthome.gui.theme import set_theme
from smarthome.gui.worker import ipc, keeper
from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.memory.keeping import folder_for
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY
from tests.gui.rigs.live import LiveRig
from tests.gui.rigs.window import Rig, show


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


@pytest.fixture
def live(qtbot: QtBot, assistant, clock, house: House) -> Iterator[Callable[..., LiveRig]]:
    """Opens windows that have the real engine behind them."""
    rigs = []

    def open_window(origin=DEMO_HOUSE, lang="en", settings=None) -> LiveRig:
        opened = load_house(origin) if isinstance(origin, Path) else house
        start = ipc.Start(opened, ONTOLOGY, lang, origin=origin, keeps=True)
        rigs.append(LiveRig(assistant, start, clock, settings))
        show(qtbot, rigs[-1].window)
        rigs[-1].session.open()
        rigs[-1].work()
        return rigs[-1]

    yield open_window
    for rig in rigs:
        rig.link.close()


@pytest.fixture(autouse=True)
def kept(tmp_path_factory, monkeypatch) -> Path:
    """Where houses' memories go, in place of the user's own folder."""
    folder = tmp_path_factory.mktemp("kept")
    monkeypatch.setattr(keeper, "folder_for", lambda origin: folder / folder_for(origin).name)
    return folder


@pytest.fixture(autouse=True)
def _usual_theme() -> Iterator[None]:
    yield
    set_theme("dark", text_scale=1)


@pytest.fixture(autouse=True)
def _no_leaked_threads() -> Iterator[None]:
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before
