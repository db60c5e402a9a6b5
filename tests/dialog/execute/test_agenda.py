"""Listing, changing and cancelling what waits to happen, as whole turns. It is 20:15."""

import pytest

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import DAY, MINUTE, in_both

BOTH = {"sconce": OFF, "toaster": ON}
CANCEL = ("cancel the schedule for the sconce", "촛대 조명 예약 취소해 줘")
LIST = ("what's scheduled?", "예약된 거 뭐 있어?")


@pytest.fixture
def planner(resident):
    resident.schedule("turn off the sconce at nine")
    resident.schedule("turn on the toaster at ten")
    return resident


@in_both(text=LIST, names=(("sconce", "toaster"), ("촛대 조명", "토스터")))
def test_the_agenda_is_listed_soonest_first(planner, text, names):
    response = planner.say(text)
    assert response.act is SystemAct.INFORM
    assert response.reply.index(names[0]) < response.reply.index(names[1])


@in_both(text=CANCEL)
def test_cancelling_one_entry_leaves_the_other(planner, text):
    assert planner.say(text).changes == {}
    assert planner.wait(DAY).changes == {"toaster": ON}


@in_both(text=CANCEL)
def test_undo_puts_a_cancelled_entry_back(planner, text):
    planner.say(text)
    assert len(planner.agenda) == 1
    planner.undo()
    assert planner.wait(DAY).changes == BOTH


@in_both(text=("undo that", "방금 거 되돌려 줘"))
def test_undo_takes_the_last_entry_off_the_agenda(planner, text):
    assert planner.say(text).changes == {}
    assert planner.wait(DAY).changes == {"sconce": OFF}


@in_both(text=("cancel the schedule for the tower fan", "타워 선풍기 예약 취소해 줘"))
def test_cancelling_what_is_not_scheduled_cancels_nothing_else(planner, text):
    assert planner.say(text).act is SystemAct.DECLINE
    assert planner.wait(DAY).changes == BOTH


@in_both(text=("cancel everything that's scheduled", "예약 전부 취소해 줘"))
def test_clearing_the_agenda_takes_a_yes(planner, text):
    assert planner.say(text).act is SystemAct.CONFIRM
    assert len(planner.agenda) == 2
    planner.agree()
    assert (planner.agenda, planner.wait(DAY).changes) == ([], {})


@in_both(text=("move the sconce schedule to 9:30", "촛대 조명 예약 9시 30분으로 바꿔 줘"))
def test_an_entry_is_moved_to_another_time(planner, text):
    planner.schedule(text)
    assert planner.changes_after(75 * MINUTE) == {"sconce": OFF}


def test_an_entry_that_is_cancelled_by_hand_can_be_put_back(planner):
    planner.assistant.cancel(next(iter(planner.assistant.agenda)))
    assert len(planner.agenda) == 1
    planner.assistant.undo()
    assert planner.wait(DAY).changes == BOTH
