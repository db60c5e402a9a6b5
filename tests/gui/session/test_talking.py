import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from pytestqt.qtbot import QtBot

from smarthome.gui.worker import ipc
from smarthome.messages import Transcript
from smarthome.speech.listening.states import Phase
from tests.gui.rigs.window import (
    SOUND,
    Rig,
    click,
    enter,
    expire,
    hold_space,
    record_of,
    release_space,
    type_text,
    visible_text,
)


def test_a_spoken_turn_shows_each_phase_and_what_was_heard(rig: Rig, qtbot: QtBot) -> None:
    phase = rig.window.talk_bar.phase.text
    hold_space(rig.window)
    assert phase() == "Listening…"
    rig.let_go()
    assert (phase(), [turn.audio for turn in rig.turns]) == ("Thinking…", [SOUND])
    rig.answer("Done.", SOUND, heard=(Transcript("lights off", 0.9),))
    assert phase() == "Speaking…"
    assert rig.window.conversation.lines() == ["lights off", "Done."]
    rig.speaker.playing = False
    qtbot.waitUntil(lambda: phase() == "Idle")


def test_space_is_a_space_inside_a_sentence_and_talks_again_after_it(rig: Rig) -> None:
    enter(rig.window, "lights off")
    assert [turn.text for turn in rig.turns] == ["lights off"]
    assert not rig.microphone.recording
    hold_space(rig.window)
    assert rig.microphone.recording
    assert rig.window.talk_bar.box.text() == ""


def test_space_talks_when_a_draft_is_not_in_focus(rig: Rig) -> None:
    type_text(rig.window, "lights")
    rig.window.talk_bar.mute.setFocus()
    hold_space(rig.window)
    rig.let_go()
    assert [turn.audio for turn in rig.turns] == [SOUND]
    assert not rig.window.talk_bar.mute.isChecked()


def test_auto_repeat_neither_ends_the_recording_nor_types(rig: Rig) -> None:
    hold_space(rig.window)
    rig.now += 1
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        repeat = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True)
        QApplication.sendEvent(rig.window.windowHandle(), repeat)
    expire(rig.session.microphone.tail)
    assert rig.microphone.recording
    assert rig.window.talk_bar.box.text() == ""


def test_losing_the_focus_ends_the_recording(rig: Rig, qtbot: QtBot) -> None:
    hold_space(rig.window)
    rig.now += 1
    other = QWidget()
    qtbot.addWidget(other)
    with qtbot.waitActive(other):
        other.show()
    expire(rig.session.microphone.tail)
    assert not rig.microphone.recording
    assert len(rig.turns) == 1


def test_the_button_records_while_it_is_held_and_the_meter_moves(rig: Rig, qtbot: QtBot) -> None:
    bar = rig.window.talk_bar
    QTest.mousePress(bar.talk, Qt.MouseButton.LeftButton)
    rig.microphone.level = 0.6
    qtbot.waitUntil(lambda: bar.meter.value() == 60)
    rig.now += 1
    QTest.mouseRelease(bar.talk, Qt.MouseButton.LeftButton)
    expire(rig.session.microphone.tail)
    assert len(rig.turns) == 1


def test_a_mere_tap_on_the_key_explains_that_it_must_be_held(rig: Rig) -> None:
    hold_space(rig.window)
    release_space(rig.window)
    assert "held down" in visible_text(rig.window.notices)
    assert (rig.turns, rig.microphone.recording, rig.session.phase) == ([], False, Phase.IDLE)


def test_a_finger_that_slips_off_the_key_continues_the_sentence(rig: Rig) -> None:
    hold_space(rig.window)
    rig.now += 1
    release_space(rig.window)
    hold_space(rig.window)
    expire(rig.session.microphone.tail)
    assert rig.turns == []
    rig.let_go()
    assert len(rig.turns) == 1


def test_a_recording_that_was_cut_off_is_not_acted_upon(rig: Rig, qtbot: QtBot) -> None:
    hold_space(rig.window)
    rig.microphone.full = True
    qtbot.waitUntil(lambda: not rig.microphone.recording)
    rig.let_go()
    assert rig.turns == []
    assert "too long" in visible_text(rig.window.notices)


def test_the_record_is_shown_before_its_speech_exists(rig: Rig) -> None:
    enter(rig.window, "hello")
    rig.report(ipc.Answered(record_of(rig.house, "Hello.")))
    assert rig.window.conversation.lines() == ["hello", "Hello."]
    assert rig.session.phase is Phase.THINKING


def test_talking_stops_the_voice(rig: Rig) -> None:
    rig.exchange("Hello.", SOUND)
    assert rig.speaker.playing
    hold_space(rig.window)
    assert not rig.speaker.playing


def test_a_late_reply_is_shown_but_does_not_talk_over_the_user(rig: Rig) -> None:
    enter(rig.window, "hello")
    hold_space(rig.window)
    rig.answer("Hello.", SOUND)
    assert (rig.speaker.playing, rig.session.phase) == (False, Phase.LISTENING)
    assert "Hello." in rig.window.conversation.lines()


@pytest.mark.parametrize("second", [None, SOUND])
def test_queued_turns_are_all_answered_before_the_voice_speaks(rig: Rig, second: object) -> None:
    enter(rig.window, "one")
    enter(rig.window, "two")
    rig.answer("First.", SOUND)
    assert not rig.speaker.playing
    rig.answer("", second)
    assert rig.speaker.playing


def test_muting_stops_the_voice_and_spares_the_synthesis(rig: Rig) -> None:
    rig.exchange("Hello.", SOUND)
    click(rig.window, "Voice on")
    assert (rig.speaker.playing, rig.session.phase) == (False, Phase.IDLE)
    enter(rig.window, "again")
    assert [turn.aloud for turn in rig.turns] == [True, False]


def test_closing_gives_the_microphone_back(rig: Rig) -> None:
    hold_space(rig.window)
    rig.window.close()
    assert not rig.microphone.recording
