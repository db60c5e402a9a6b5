from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog
from typer.testing import CliRunner

from smarthome import cli
from smarthome.errors import FileError
from smarthome.gui import app
from smarthome.gui.settings import Preferences, SettingsFile
from smarthome.gui.worker import ipc
from smarthome.speech.recogniser import Engine, RecogniserChoice
from tests.gui.rigs.window import Rig, click, enter, hold_space, release_space, show, visible_text

VOSK = "Vosk (lighter, with live captions)"


@pytest.fixture
def path(tmp_path: Path) -> Path:
    return tmp_path / "settings.yaml"


@pytest.fixture
def start(qtbot, house, path):
    def start() -> Rig:
        rig = Rig(house, settings=SettingsFile(path))
        show(qtbot, rig.window)
        rig.boot()
        return rig

    return start


def menu(rig: Rig) -> dict:
    opened = rig.window.talk_bar.sound.menu()
    opened.aboutToShow.emit()
    return {action.text(): action for action in opened.actions()}


@pytest.mark.parametrize("name", ["null", "Ann\u2019s\xa0마이크: #2"])
def test_a_setting_comes_back_as_it_was_given(path: Path, name: str) -> None:
    SettingsFile(path).change(microphone=name)
    assert SettingsFile(path).current == Preferences(microphone=name)
    assert list(path.parent.iterdir()) == [path]


def test_two_windows_keep_each_other_s_changes(path: Path) -> None:
    first, second = SettingsFile(path), SettingsFile(path)
    first.change(muted=True)
    second.change(microphone="USB")
    assert SettingsFile(path).current == Preferences(muted=True, microphone="USB")


@pytest.mark.parametrize("content", [b"", b"\xff\0", b"format: 2", b"format: 1\nmuted: maybe"])
def test_an_unreadable_file_gives_the_defaults_and_is_kept(path: Path, content: bytes) -> None:
    for backup in ("settings.yaml.1.bak", "settings.yaml.2.bak"):
        path.write_bytes(content)
        settings = SettingsFile(path)
        assert settings.current == Preferences()
        assert str(path) in settings.fault
        settings.change(muted=True)
        assert path.with_name(backup).read_bytes() == content
        assert SettingsFile(path).current.muted


def test_a_write_that_fails_leaves_the_old_file_whole(path: Path, monkeypatch) -> None:
    def full_disk(_: int) -> None:
        raise OSError(28, "No space left on device")

    settings = SettingsFile(path)
    settings.change(microphone="USB")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(FileError, match="No space"):
        settings.change(microphone="Headset")
    assert (settings.current.microphone, SettingsFile(path).current.microphone) == (
        "Headset",
        "USB",
    )


def test_the_window_says_when_settings_cannot_be_read_or_saved(start, path: Path) -> None:
    path.mkdir()
    rig = start()
    assert "cannot be read" in visible_text(rig.window.notices)
    click(rig.window, "Voice on")
    assert "cannot be saved" in visible_text(rig.window.notices)
    enter(rig.window, "hello")
    assert not rig.turns[0].aloud


def test_closing_the_window_leaves_a_newer_file_alone(start, path: Path) -> None:
    path.write_text("format: 2")
    start().window.close()
    assert [file.read_text() for file in path.parent.iterdir()] == ["format: 2"]


def test_the_microphone_and_the_mute_are_remembered_but_hands_free_is_not(start) -> None:
    rig = start()
    rig.microphone.plugged_in.append("R&D")
    menu(rig)["R&&D"].trigger()
    click(rig.window, "Voice on")
    click(rig.window, "Hands-free off")
    assert (rig.microphone.name, rig.microphone.recording) == ("R&D", True)

    rig = start()
    assert (rig.microphone.name, rig.microphone.recording) == ("R&D", False)
    assert menu(rig)["R&&D (not connected)"].isChecked()
    assert rig.window.talk_bar.mute.text() == "Voice off"


def test_speech_waits_for_the_recogniser_that_was_chosen_last(start, path, monkeypatch) -> None:
    rig, in_folder = start(), RecogniserChoice(Engine.VOSK, path.parent)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path.parent))
    menu(rig)[VOSK].trigger()
    menu(rig)["Vosk, from a folder…"].trigger()
    assert rig.link.sent[-2:] == [ipc.SwitchRecogniser(in_folder), ipc.Load(ipc.ModelKind.SPEECH)]
    assert SettingsFile(path).current.recogniser == in_folder
    for ready in (False, True):
        rig.report(ipc.Loaded(ipc.ModelKind.SPEECH))
        hold_space(rig.window)
        assert rig.microphone.recording is ready
        release_space(rig.window)


@pytest.mark.parametrize(
    ("options", "choice"),
    [
        ("", RecogniserChoice(Engine.VOSK)),
        ("--asr whisper", RecogniserChoice()),
        ("--asr vosk --asr-model mine", RecogniserChoice(Engine.VOSK, Path("mine"))),
    ],
)
def test_options_override_the_remembered_recogniser_once(qtbot, path, monkeypatch, options, choice):
    SettingsFile(path).change(asr=Engine.VOSK)
    monkeypatch.setenv("SMARTHOME_SETTINGS", str(path))
    windows = []
    monkeypatch.setattr(
        app, "run", lambda *given, **_: windows.append(app.build_window(*given)) or 0
    )
    assert CliRunner().invoke(cli.app, options).exit_code == 0
    qtbot.addWidget(windows[0])
    assert windows[0].session.link.start.asr == choice
    assert SettingsFile(path).current.asr is Engine.VOSK


def test_the_settings_of_release_0_2_0_open_whole() -> None:
    settings = SettingsFile(Path(__file__).parents[1] / "released" / "0.2.0" / "settings.yaml")
    expected = Preferences(
        microphone="USB 마이크: #2",
        muted=True,
        asr="vosk",
        asr_model="/opt/models/vosk-ko",
        lang="ko",
        theme="light",
        policy="planned",
        offers=False,
        home_assistant="http://homeassistant.local:8123",
        folder="/home/ann/conversations",
        geometry="AdnQywADAAA=",
        panes={"belief_width": 480, "conversation_width": 300, "conversation_height": 210},
    )
    assert (settings.fault, settings.current) == ("", expected)


def test_an_unreadable_file_stays_in_place_if_it_cannot_be_replaced(path: Path, monkeypatch):
    def full_disk(_: int) -> None:
        raise OSError(28, "No space left on device")

    path.write_text("format: 2")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(FileError, match="No space"):
        SettingsFile(path).change(muted=True)
    assert {file: file.read_text() for file in path.parent.iterdir()} == {path: "format: 2"}
