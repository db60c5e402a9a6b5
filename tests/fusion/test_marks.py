from datetime import timedelta

import pytest

from tests.pen.ink import CROSS, DOWN, LETTER_H, QUESTION, TICK, UP, drawn
from tests.support.home import OFF, ON, loop, tap

GLOBE, TV, SHUTTERS, TOASTER, GATE, FLOOR = (2, 2), (6, 2), (4, 1), (13, 1), (17, 3), (4, 10.5)


@pytest.mark.parametrize(
    ("mark", "place", "changes"),
    [
        (TICK, TOASTER, {"toaster": ON}),
        (CROSS, GLOBE, {"globe": OFF}),
        (CROSS, SHUTTERS, {"shutters": {"position": 0}}),
        (UP, GLOBE, {"globe": {"brightness": 70}}),
        (DOWN, TV, {"tv": {"volume": 25}}),
    ],
)
def test_a_mark_alone_is_a_command(say, mark, place, changes):
    assert say(strokes=drawn(mark, *place)).changes == changes


def test_a_question_mark_says_the_state(say):
    response = say(strokes=drawn(QUESTION, *GLOBE))
    assert (response.facts["globe"]["power"], response.changes) == (True, {})


def test_a_doodle_changes_nothing_and_gets_no_reply(say):
    response = say(strokes=drawn(LETTER_H, *GLOBE))
    assert (response.act, response.changes) == ("none", {})


def test_several_marks_are_several_commands(say):
    strokes = [*drawn(TICK, *TOASTER), *drawn(CROSS, *GLOBE, t=1)]
    assert say(strokes=strokes).changes == {"toaster": ON, "globe": OFF}


def test_a_mark_in_a_loop_is_for_the_whole_group(say):
    strokes = [loop(2, 3, 3, 4), *drawn(CROSS, 2, 3, size=0.8, t=1)]
    assert say(strokes=strokes).changes == {"globe": OFF, "sconce": OFF}


def test_a_cross_on_a_floor_is_asked_about(say):
    response = say(strokes=drawn(CROSS, *FLOOR))
    assert (response.act, response.proposal) == ("confirm", {"loft_task": OFF})


def test_a_mark_outside_the_house_does_nothing(say):
    assert say(strokes=drawn(CROSS, -9, -9)).act == "none"


def test_with_words_a_mark_only_refers(say):
    changes = say("make this brighter", strokes=drawn(CROSS, *GLOBE)).changes
    assert changes == {"globe": {"brightness": 70}}


@pytest.mark.parametrize("place", [GATE, FLOOR, (-9, -9)])
def test_a_tick_is_no_consent_wherever_it_is_drawn(say, place):
    response = say(strokes=drawn(TICK, *GATE))
    assert (response.act, response.changes) == ("confirm", {})
    assert say(strokes=drawn(TICK, *place)).changes == {}
    assert say("yes").changes == {"gate": {"open": True}}


def test_a_cross_refuses_a_confirmation(say):
    say("open the gate")
    assert say(strokes=drawn(CROSS, *GATE)).changes == {}
    assert say("yes").changes == {}


def test_a_tick_on_another_device_is_no_consent(say):
    say("open the gate")
    assert say(strokes=drawn(TICK, *TOASTER)).changes == {"toaster": ON}


def test_neither_a_tap_nor_a_late_tick_is_consent(say, clock):
    say("open the gate")
    assert say(strokes=[tap(*GATE)]).changes == {}
    clock.now += timedelta(seconds=61)
    assert say(strokes=drawn(TICK, *GATE)).changes == {}


def test_a_tick_picks_one_of_the_choices(say):
    assert say("switch off the task lamp").act == "select"
    assert say(strokes=drawn(TICK, 10, 8)).changes == {"studio_task": OFF}
