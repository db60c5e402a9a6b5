"""Hands-free with everything real but the sound card, in the demo house."""

import pytest

from smarthome.gui.conversation.wake_dialog import WakeDialog
from smarthome.gui.session.chimes import timer_chime, wake_chime
from smarthome.gui.settings import SettingsFile
from smarthome.messages import SystemAct
from tests.gui.rigs.room import Room
from tests.gui.rigs.window import click, expire, tap, visible_text
from tests.support.sounds import mixed, voiced

KETTLE_ON = {"kettle": {"power": True}}


@pytest.fixture
def room(live):
    return Room(live())


def status(room):
    return room.rig.window.talk_bar.phase.text()


def test_talk_without_the_wake_word_leaves_no_trace(room):
    lines, statuses = room.rig.window.conversation.lines(), set()
    room.session.microphone.changed.connect(lambda: statuses.add(status(room)))
    for text in ("Turn on the kettle.", "My computer is slow.", "Computer games are bad for you."):
        room.say(text)
    assert (room.records, room.played, room.rig.turns) == ([], [], [])
    assert room.rig.window.conversation.lines() == lines
    assert statuses == {"○ Say “computer”"}


def test_the_wake_word_leads_a_command_and_is_left_out_of_it(room):
    room.say("Computer, turn on the kettle.")
    assert room.changes == [KETTLE_ON]
    assert room.records[0].heard[0].text == "Turn on the kettle."
    assert room.played[0] is wake_chime()


def test_alone_it_chimes_and_the_window_shows_that_it_is_awake_for_a_few_seconds(room):
    room.say("Computer.")
    assert (room.played, status(room)) == ([wake_chime()], "● Just talk")
    room.wait(8)
    assert status(room) == "○ Say “computer”"
    room.say("Turn on the kettle.")
    assert room.changes == []
    room.say("Computer.", 1.5, "Turn on the kettle.")
    assert room.changes == [KETTLE_ON]


@pytest.mark.parametrize("lag", [0.05, 0.3, 0.6])
def test_it_ignores_the_echo_of_its_question_and_takes_the_answer(live, lag):
    room = Room(live(), lag=lag)
    room.say("Computer, open the garage door.", then=0.8)
    room.until_quiet()
    room.say(lag + 0.3, "Yes, please.")
    assert [r.response.act for r in room.records] == [SystemAct.CONFIRM, SystemAct.EXECUTE]


def test_a_yes_over_the_question_opens_nothing(room):
    room.say("Computer, open the garage door.", then=0)
    room.until(lambda: room.session.playback.playing)
    room.say(0.5, voiced("Yes.", 0.85), then=4)
    assert [record.response.act for record in room.records] == [SystemAct.CONFIRM]


@pytest.mark.parametrize("pause", [0.8, 1.6])
def test_a_pause_inside_a_command_does_not_end_it(room, pause):
    room.say("Computer, turn on the", pause, "kettle.")
    assert [record.response.changes for record in room.records] == [KETTLE_ON]


def test_a_command_that_breaks_off_is_asked_about(room):
    room.say("Computer, turn on the", then=3)
    room.until_quiet()
    assert [record.response.act for record in room.records] == [SystemAct.REQUEST]
    room.say(0.5, "The kettle.")
    assert room.changes == [KETTLE_ON]


def test_the_end_of_a_sentence_that_did_not_count_is_no_command(live):
    room = Room(live())
    room.session.hands_free.wake_at(())
    room.say(1, "Whatever you do tonight, my dear, do not", 0.2, "turn on the kettle.", then=3)
    assert room.changes == []
    room.say("Turn on the kettle.")
    assert room.changes == [KETTLE_ON]


def test_a_nearer_voice_is_heard_over_the_television(room):
    show = voiced("And now the weather for the rest of the week, which looks wet.", 0.85, 0.15)
    room.say(mixed(show, voiced("Computer, turn on the kettle."), at=2.2), then=2)
    assert room.changes == [KETTLE_ON]


@pytest.mark.parametrize("echo", [0, 0.5], ids=["headset", "speakers"])
@pytest.mark.parametrize("word", ["Stop!", "Computer."])
def test_a_call_stops_its_voice(live, word, echo):
    room, moments = Room(live(), echo=echo), (1.5, 2.5, 3.5)
    playback = room.session.playback
    for moment in moments:
        room.rig.say("what can you do?")
        room.wait(moment)
        assert playback.playing
        room.say(voiced(word, 0.88), then=0.9)
        assert (playback.playing, playback.waiting) == (False, False)
    assert len(room.records) == len(moments)


def test_a_command_that_begins_over_its_voice_is_heard_whole(room):
    room.rig.say("what can you do?")
    room.say(2.5, voiced("Computer, turn on the kettle.", 0.88))
    assert room.changes == [KETTLE_ON]


@pytest.mark.parametrize("echo", [0.5, 1])
def test_its_own_voice_does_not_stop_it(live, echo):
    room = Room(live(), echo=echo)
    room.session._queue.speak("Stop. Computer. Computer, turn on the kettle. Stop. That is all.")
    room.until(lambda: room.speaking)
    room.until_quiet()
    room.wait(3)
    assert (len(room.played), room.records) == (5, [])


@pytest.mark.parametrize("word", ["Stop!", "Computer."])
def test_a_call_hushes_a_timer_and_other_talk_does_not(room, word):
    room.rig.say("set a timer for one minute")
    room.wait(61)
    room.rig.wait(0)
    while timer_chime() not in room.played:
        expire(room.session.announcer.timer)
        room.wait(0.2)
    room.say(2, "Stop asking me that.", 1, "Is dinner ready?")
    assert room.session.outlook.ringing
    expire(room.session.announcer.timer)
    room.say(0.3, voiced(word, 0.88))
    assert not room.session.outlook.ringing


def test_stop_listening_closes_the_microphone(room):
    room.say("Computer, stop listening.")
    assert not room.rig.microphone.recording
    assert room.rig.window.talk_bar.hands_free.text() == "Hands-free off"
    assert "stopped listening" in room.rig.window.conversation.lines()[-1]
    assert "isn't on" in room.rig.say("stop listening")


def test_a_tap_goes_with_the_command_and_not_with_other_talk(room):
    tap(room.rig.window, room.rig.house.devices["kettle"].at)
    room.say("Turn this off.", 1, "Computer, turn this on.")
    assert room.changes == [KETTLE_ON]
    assert len(room.records[0].strokes) == 1


def test_another_name_works_at_once_and_is_remembered(live, tmp_path):
    room = Room(live(settings=SettingsFile(tmp_path / "settings.yaml")))
    dialog = WakeDialog(room.session, room.rig.window)
    dialog.open()
    dialog.names.setText("?")
    click(dialog, "Save")
    assert "2 to 40 letters" in visible_text(dialog)
    dialog.names.setText("Rosalind")
    click(dialog, "Save")
    room.say(1, "Computer, turn on the kettle.")
    assert (room.changes, status(room)) == ([], "○ Say “Rosalind”")
    room.say("Rosalind, turn on the kettle.")
    assert room.changes == [KETTLE_ON]
    assert SettingsFile(tmp_path / "settings.yaml").current.wake == ("Rosalind",)
