import pytest
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLineEdit,
    QScrollBar,
    QSplitter,
    QWidget,
)
from typer.testing import CliRunner

from smarthome import cli
from smarthome.dialog.policy.examples import ExamplePolicy
from smarthome.gui import app
from smarthome.gui.settings import SettingsFile
from smarthome.gui.shell import appearance
from smarthome.gui.theme import THEME
from smarthome.gui.worker import ipc
from tests.gui.rigs.window import Rig, click, command, press, show, visible_text


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("SMARTHOME_SETTINGS", str(tmp_path / "settings.yaml"))
    return tmp_path / "settings.yaml"


def start_of(monkeypatch, options):
    starts = []
    monkeypatch.setattr(app, "run", lambda start, *_, **__: starts.append(start) or 0)
    assert CliRunner().invoke(cli.app, options).exit_code == 0
    return starts[0]


def test_the_theme_follows_the_system_until_one_is_chosen(rig, monkeypatch):
    monkeypatch.setattr(appearance, "system_is_light", lambda: True)
    system_changed = QGuiApplication.styleHints().colorSchemeChanged
    system_changed.emit(Qt.ColorScheme.Light)
    assert THEME.name == "light"
    rig.window.appearance.choose_theme("dark")
    assert THEME.name == "dark"
    command(rig.window, "theme_system")
    assert THEME.name == "light"


def test_presenter_mode_enlarges_the_whole_window_from_either_switch(rig):
    window = rig.window
    rig.exchange("Done.")
    size = window.talk_bar.box.font().pixelSize()
    press(window, "F5")
    assert window.talk_bar.box.font().pixelSize() > size
    assert not window.belief.pages.isVisible()
    click(window, "Presenter")
    assert window.talk_bar.box.font().pixelSize() == size
    assert not window.menus.by_text["presenter"].isChecked()


def test_choices_and_the_layout_are_there_next_time(qtbot, house, path, monkeypatch):
    first = Rig(house, settings=SettingsFile(path)).window
    show(qtbot, first)
    for key in ("theme_light", "offers", "policy_examples"):
        command(first, key)
    first.session.language.switch("ko")
    splitter = first.live.findChild(QSplitter)
    splitter.moveSplitter(splitter.sizes()[0] - 60, 1)
    width = first.belief.width()
    first.close()

    start = start_of(monkeypatch, "")
    assert (start.lang, start.tuning) == ("ko", ipc.Tuning("examples", offers=False))
    start = start_of(monkeypatch, "--lang en --policy heuristic --offers")
    assert (start.lang, start.tuning) == ("en", ipc.Tuning("heuristic", offers=True))
    second = Rig(house, settings=SettingsFile(path)).window
    show(qtbot, second)
    assert (THEME.name, second.belief.width()) == ("light", width)
    assert second.restoreGeometry(
        QByteArray.fromBase64(SettingsFile(path).current.geometry.encode())
    )


def test_the_policy_and_the_offers_reach_the_engine_and_the_house_keeps_its_state(live):
    rig = live()
    rig.say("turn on the kettle")
    command(rig.window, "policy_examples")
    command(rig.window, "offers")
    rig.work()
    assistant = rig.link.host.assistant
    assert isinstance(assistant.strategy.policy, ExamplePolicy)
    assert (assistant.offers, assistant.state["kettle"]) == (False, {"power": True})


def test_the_first_start_suggests_something_to_draw(rig):
    assert "a tick over the ceiling light" in visible_text(rig.window.conversation)


def test_every_control_has_an_accessible_name_and_no_shortcut_is_taken_twice(rig):
    window = rig.window
    rig.exchange("Done.")
    command(window, "noise")
    command(window, "connect_to")
    QApplication.processEvents()
    kinds = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit)
    controls = [w for w in window.findChildren(QWidget) if w.isVisible() and isinstance(w, kinds)]
    names = {
        control: QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        for control in controls
        if not isinstance(control, QScrollBar)
    }
    assert len(names) > 20
    assert [control for control, name in names.items() if not any(map(str.isalpha, name))] == []
    keys = [
        key for action in window.menus.by_text.values() if (key := action.shortcut().toString())
    ]
    assert len(keys) == len(set(keys)) > 10
