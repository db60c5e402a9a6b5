import sys

import pytest
from PySide6.QtWidgets import QApplication, QProgressBar
from pytestqt.qtbot import QtBot

from smarthome.errors import SmartHomeError
from smarthome.gui import app
from smarthome.gui.worker import ipc
from smarthome.house.model import House
from smarthome.speech.listening.states import Phase
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.window import SOUND, Rig, click, enter, hold_space, show, visible_text


@pytest.fixture
def cold(qtbot: QtBot, house: House) -> Rig:
    """A window whose session has not been opened."""
    rig = Rig(house)
    show(qtbot, rig.window)
    return rig


def notices(rig: Rig) -> str:
    return visible_text(rig.window.notices)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_terminal_chat_is_suggested(house: House, monkeypatch) -> None:
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(variable, raising=False)
    with pytest.raises(SmartHomeError, match="smarthome chat"):
        app.run(ipc.Start(house, ONTOLOGY, "en"))


def test_there_is_no_notice_when_all_is_well(rig: Rig) -> None:
    assert notices(rig) == ""


def test_typing_is_taken_while_the_worker_starts(cold: Rig) -> None:
    cold.session.open()
    enter(cold.window, "hello")
    assert "Starting" in notices(cold)
    assert [turn.text for turn in cold.turns] == ["hello"]


def test_a_download_shows_its_progress(cold: Rig) -> None:
    cold.boot(parts=())
    cold.report(ipc.Loading(ipc.ModelKind.SPEECH, "Whisper", 50_000_000, 200_000_000))
    (bar,) = (bar for bar in cold.window.notices.findChildren(QProgressBar) if bar.isVisible())
    assert notices(cold) == "Downloading the speech recogniser: 50 of 200 MB"
    assert bar.value() / bar.maximum() == 0.25


def test_a_notice_does_not_move_the_plan_under_the_pen(rig: Rig) -> None:
    before = rig.window.plan.geometry()
    rig.report(ipc.LoadFailed(ipc.ModelKind.VOICE, "The disk is full."))
    QApplication.processEvents()
    assert rig.window.plan.geometry() == before


def test_talking_before_speech_has_loaded_says_so_until_it_has(cold: Rig) -> None:
    cold.boot(parts=())
    hold_space(cold.window)
    assert "not ready yet" in notices(cold)
    assert not cold.microphone.recording
    cold.report(ipc.Loaded(ipc.ModelKind.SPEECH))
    assert notices(cold) == ""


def test_a_failed_download_says_why_and_can_be_retried(cold: Rig) -> None:
    cold.boot(parts=())
    cold.report(ipc.LoadFailed(ipc.ModelKind.SPEECH, "The disk is full."))
    click(cold.window, "Hide")
    assert notices(cold) == ""
    hold_space(cold.window)
    assert "The disk is full. Typing works." in notices(cold)
    click(cold.window, "Retry")
    assert (cold.link.sent[-1], notices(cold)) == (ipc.Load(ipc.ModelKind.SPEECH), "")


def test_without_sound_devices_the_window_says_why_and_typing_works(cold: Rig) -> None:
    cold.microphone.fault, cold.speaker.fault = "No microphone.", "No speaker."
    cold.boot()
    assert "No microphone. Typing works." in notices(cold)
    assert "No speaker. Replies are only written." in notices(cold)
    hold_space(cold.window)
    cold.let_go()
    cold.exchange("Hello.", SOUND)
    assert cold.window.conversation.lines() == ["hello", "Hello."]
    assert cold.session.phase is Phase.IDLE


def test_a_microphone_that_fails_in_mid_sentence_is_reported(rig: Rig) -> None:
    hold_space(rig.window)
    rig.microphone.fault = "Unplugged."
    rig.let_go()
    assert "Unplugged." in notices(rig)
    assert (rig.turns, rig.session.phase) == ([], Phase.IDLE)


def test_a_refused_turn_says_why_and_the_conversation_goes_on(rig: Rig) -> None:
    enter(rig.window, "hello")
    rig.report(ipc.TurnRefused("Too long."), ipc.Finished())
    rig.exchange("Hello.")
    assert rig.window.conversation.lines() == ["hello", "Too long.", "hello", "Hello."]


def test_a_dead_worker_is_reported_and_can_be_restarted(rig: Rig) -> None:
    enter(rig.window, "one")
    rig.report(ipc.Died("exit code 3"))
    assert "has stopped: exit code 3" in notices(rig)
    assert rig.session.phase is Phase.IDLE
    enter(rig.window, "two")
    assert rig.window.talk_bar.box.text() == "two"
    click(rig.window, "Retry")
    enter(rig.window, "")
    assert (rig.link.openings, rig.turns[-1].text) == (2, "two")
