import pytest
from PySide6.QtWidgets import QFileDialog

from smarthome.gui.settings import SettingsFile
from tests.gui.rigs.editor import Hand

HOUSE = """format: 1
name: Hut  # for now
rooms:
  den: {outline: [[0, 0], [5, 0], [5, 4], [0, 4]]}
  shed: {outline: [[5, 0], [9, 0], [9, 4], [5, 4]]}
devices:
  lamp: {type: light, room: den, at: [1, 1], state: {power: false, brightness: 50}}
  fan: {type: fan, room: den, at: [4, 3], state: {power: false}}
  heater: {type: plug, room: shed, at: [7, 1], state: {power: false}}
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "hut.yaml").write_text(HOUSE)
    return path


@pytest.fixture
def settings(tmp_path):
    return SettingsFile(tmp_path / "config" / "settings.yaml")


@pytest.fixture
def hut(live, file, settings):
    """The window on the hut, with the real engine behind it."""
    return live(file, settings=settings)


@pytest.fixture
def hand(hut):
    """In the editor, on the hut."""
    hand = Hand(hut.window)
    hand.press("F4")
    return hand


@pytest.fixture
def choose_file(monkeypatch):
    """Says what the next file dialogs will answer."""

    def choose(path):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    return choose
