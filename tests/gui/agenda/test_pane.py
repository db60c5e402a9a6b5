from datetime import timedelta

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from smarthome.agenda.entries import Timer
from smarthome.gui.worker import ipc
from smarthome.gui.worker.outlook import MOST_LISTED, Item, Outlook
from tests.gui.rigs.window import (
    SOUND,
    click,
    command,
    expire,
    hold_space,
    press,
    type_text,
    visible_text,
)

KETTLE_LATER = "turn on the kettle in ten minutes"
RINGING = Outlook((Item(1, "The egg timer", timer=Timer("egg", 60)),), 1)


def kettle(rig):
    return rig.window.plan.state["kettle"]["power"]


@pytest.mark.parametrize(
    ("lang", "words", "listed", "time"),
    [
        ("en", KETTLE_LATER, "Turn on the kettle at 8:25", "Monday 8:25 pm"),
        ("ko", "10분 뒤에 전기 주전자 켜 줘", "전기 주전자 켜기", "월요일 오후 8:25"),
    ],
)
def test_a_command_for_later_is_listed_marked_run_told_and_spoken(live, lang, words, listed, time):
    rig = live(lang=lang)
    window = rig.window
    rig.say(words)
    rig.wait(599)
    assert (kettle(rig), window.plan.pending) == (False, {"kettle"})
    assert rig.agenda[0].startswith(listed)
    rig.wait(1)
    assert (kettle(rig), window.plan.pending, rig.agenda) == (True, set(), [])
    *_, stamp, told = window.conversation.lines()
    assert (stamp, window.belief.count) == (time, 1)
    expire(rig.session.announcer.timer)
    rig.work()
    assert rig.link.spoken[-1] == told != rig.link.spoken[0]


def test_the_list_follows_a_switch_of_language(live):
    rig = live()
    rig.say(KETTLE_LATER)
    rig.session.language.switch("ko")
    rig.work()
    assert rig.agenda[0].startswith("전기 주전자 켜기")


def test_a_cancelled_entry_never_runs_and_an_undo_brings_it_back(live):
    rig = live()
    rig.say(KETTLE_LATER, "turn on the desk lamp in ten minutes")
    for row in (0, 1):
        QTest.mouseClick(rig.window.agenda.rows[0].button, Qt.MouseButton.LeftButton)
        rig.work()
        assert len(rig.agenda) == 1 - row
    assert "You pressed a button" in visible_text(rig.window.belief)
    click(rig.window, "↶ Undo")
    rig.wait(0)
    rig.wait(600)
    assert (kettle(rig), rig.window.plan.state["desk_lamp"]["power"]) == (False, True)


def test_a_double_click_cancels_one_entry(live):
    rig = live()
    rig.say("set a timer for five minutes", "set a timer for six minutes")
    left, at = Qt.MouseButton.LeftButton, QPointF(9, 9)
    QTest.mouseClick(rig.window.agenda.rows[0].button, left)
    rig.work()
    QApplication.processEvents()
    moved_up, plain = rig.window.agenda.rows[0].button, Qt.KeyboardModifier.NoModifier
    second = QMouseEvent(QEvent.Type.MouseButtonDblClick, at, at, left, left, plain)
    QApplication.sendEvent(moved_up, second)
    QTest.mouseRelease(moved_up, left)
    rig.work()
    assert rig.agenda == ["The timer for 6 minutes 6:00 left"]


def test_cancelling_what_has_just_run_changes_nothing(live):
    rig = live()
    rig.say(KETTLE_LATER)
    rig.real_time.now += timedelta(minutes=10)
    rig.window.agenda.rows[0].button.click()
    rig.work()
    assert kettle(rig)
    assert rig.window.conversation.lines()[-1] == "I can't find that on the agenda."


def test_the_keys_undo_and_redo_a_command_but_leave_typing_to_the_text_box(live):
    rig = live()
    type_text(rig.window, "turn on the kettle\r")
    for keys, power in (("Ctrl+Z", False), ("Ctrl+Shift+Z", True)):
        press(rig.window, keys)
        rig.work()
        assert kettle(rig) is power
    type_text(rig.window, "oops")
    press(rig.window, "Ctrl+Z")
    rig.work()
    assert (kettle(rig), rig.window.talk_bar.box.text()) == (True, "")


def test_an_undo_that_would_open_a_door_still_takes_a_yes(live):
    rig = live()
    rig.say("open the garage door", "yes", "close the garage door")
    command(rig.window, "undo")
    rig.work()
    assert rig.window.plan.state["garage_door"] == {"open": False}
    rig.say("yes")
    assert rig.window.plan.state["garage_door"] == {"open": True}


def test_a_timer_counts_down_and_rings_until_it_is_stopped(live):
    rig = live()
    rig.session.mute(True)
    rig.say("set a timer for five minutes")
    rig.wait(61)
    assert rig.agenda == ["The timer for 5 minutes 3:59 left"]
    rig.wait(239)
    assert rig.agenda == ["The timer for 5 minutes Time is up"]
    for _ in range(2):
        expire(rig.session.announcer.timer)
        assert rig.speaker.playing
        rig.speaker.playing = False
        expire(rig.session.playback.poll)
    click(rig.window.agenda, "Stop")
    rig.work()
    expire(rig.session.announcer.timer)
    assert (rig.agenda, rig.speaker.playing) == ([], False)
    assert not rig.session.announcer.timer.isActive()


def test_a_timer_can_be_stopped_during_the_tour(rig):
    rig.report(RINGING)
    assert "is ringing" not in visible_text(rig.window)
    click(rig.window, "▶ Tour")
    assert "The egg timer is ringing." in visible_text(rig.window)
    click(rig.window, "Stop")
    assert rig.link.sent[-1] == ipc.Hush()


def test_neither_an_announcement_nor_a_ring_talks_over_the_user_or_a_reply(rig):
    def spoken():
        expire(rig.session.announcer.timer)
        return [request.text for request in rig.link.sent if isinstance(request, ipc.Speak)]

    hold_space(rig.window)
    rig.report(ipc.Announced(rig.session.time.now, "Tock."), RINGING)
    assert (spoken(), rig.speaker.playing) == ([], False)
    rig.let_go()
    rig.answer("Done.", SOUND)
    assert spoken() == []
    rig.speaker.playing = False
    expire(rig.session.playback.poll)
    assert spoken() == ["Tock."]
    rig.report(ipc.SpokenSentence(SOUND), ipc.Finished())
    assert rig.speaker.playing


def test_a_sensor_set_by_hand_triggers_a_rule_and_is_nothing_to_undo(live):
    rig = live()
    rig.say("whenever the front door opens, turn on the kettle")
    rig.window.plan.set_by_hand.emit({"door_sensor": {"contact": "open"}})
    rig.work()
    assert kettle(rig)
    assert "kettle" in rig.window.conversation.lines()[-1]
    rig.say("undo", "undo")
    assert rig.window.plan.state["door_sensor"] == {"contact": "open"}


def test_the_air_follows_the_heating_without_a_word(live):
    rig = live()
    rig.say("set the heating to 26 degrees")
    rig.wait(3600)
    assert rig.window.plan.state["bedroom_air"]["temperature"] > 22
    assert len(rig.window.conversation.lines()) == 2


def test_saying_where_you_are_moves_the_marker(live):
    rig = live()
    rig.say("I'm in the bedroom now")
    assert rig.window.plan.listener == rig.window.header.rooms.currentData() == "bedroom"


def test_a_long_agenda_is_cut_short_and_its_names_stay_text(live):
    rig = live()
    memory, due = rig.link.host.assistant.memory, rig.real_time().timestamp() + 60
    memory.edit({memory.new_id(): Timer("<b>x</b>", 60, due) for _ in range(MOST_LISTED + 5)})
    rig.wait(0)
    assert rig.agenda == MOST_LISTED * ["The <b>x</b> timer 1:00 left"]
    assert "and 5 more" in visible_text(rig.window.agenda)


def test_a_lasting_fault_of_the_agenda_is_told_once(live, monkeypatch, capsys):
    rig = live()
    monkeypatch.setattr(rig.link.host.assistant, "tick", lambda: 1 / 0)
    rig.wait(1)
    click(rig.window.notices, "Hide")
    rig.wait(1)
    assert visible_text(rig.window.notices) == ""
    assert capsys.readouterr().err.count("Traceback") == 1


def test_a_habit_is_listed_once_it_holds_and_its_button_forgets_it(live):
    rig = live()
    for _ in range(4):
        assert rig.agenda == []
        rig.say("turn off the reading lamp", "the one in the study", "turn on the study lights")
        rig.wait(200)  # until the study is no longer in focus
    [row] = rig.window.agenda.rows
    assert "Turn off the reading lamp in the study" in visible_text(row)
    QTest.mouseClick(row.button, Qt.MouseButton.LeftButton)
    rig.work()
    assert rig.agenda == []
