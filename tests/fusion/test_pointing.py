from datetime import timedelta

import pytest

from smarthome.messages import TimedWord, Transcript
from tests.support.home import OFF, ON, loop, tap

GLOBE, SCONCE, TOASTER, HOB = (2, 2), (2, 4), (13, 1), (12, 4)


def test_this_is_what_was_tapped(say):
    assert say("switch this off", strokes=[tap(*HOB)]).changes == {"hob_light": OFF}


def test_here_is_the_room_whose_floor_was_tapped(say):
    assert say("turn the lights off in here", strokes=[tap(4, 10)]).changes == {"loft_task": OFF}


def test_a_loop_is_filtered_by_the_noun(say):
    response = say("switch off these lights", strokes=[loop(4, 3, 7.6, 5.8)])
    assert response.changes == {"globe": OFF, "sconce": OFF}


def test_taps_bind_to_words_in_order(say):
    response = say("turn this on and turn that off", strokes=[tap(*TOASTER), tap(*HOB, t=1)])
    assert response.changes == {"toaster": ON, "hob_light": OFF}


def test_word_times_choose_between_an_earlier_tap_and_the_one_during_the_word(say):
    words = tuple(TimedWord(w, n / 2, n / 2 + 0.4) for n, w in enumerate(["turn", "this", "off"]))
    heard = [Transcript("turn this off", 1, words)]
    response = say(nbest=heard, strokes=[tap(*GLOBE, t=-3), tap(*SCONCE, t=0.6)])
    assert response.changes == {"sconce": OFF}


def test_two_taps_for_one_this_are_asked_about(say):
    response = say("turn this off", strokes=[tap(*GLOBE), tap(*SCONCE, t=0.4)])
    assert (response.act, response.changes) == ("select", {})


def test_a_tap_alone_changes_nothing_and_waits_for_the_words(say, clock):
    assert say(strokes=[tap(*HOB)]).changes == {}
    clock.now += timedelta(seconds=20)
    assert say("turn it off").changes == {"hob_light": OFF}


def test_a_tap_answers_which_one(say):
    assert say("switch off the task lamp").act == "select"
    assert say(strokes=[tap(10, 8)]).changes == {"studio_task": OFF}


def test_the_pen_rescues_the_second_transcript(say):
    heard = [Transcript("turn off the globe lamp", 0.55), Transcript("turn off the hob light", 0.4)]
    assert say(nbest=heard, strokes=[tap(*HOB)]).changes == {"hob_light": OFF}


def test_the_words_rescue_a_tap_that_is_nearer_to_another_device(say):
    assert say("turn off this TV", strokes=[tap(5.4, 1.6)]).changes == {"tv": OFF}


def test_when_pen_and_words_conflict_it_asks(say):
    response = say("turn off the globe lamp", strokes=[tap(*HOB)])
    assert (response.act, response.changes) == ("select", {})


def test_a_stroke_that_selects_nothing_does_not_fall_back_on_the_last_device(say):
    say("dim the globe lamp")
    assert say("turn this off", strokes=[tap(-9, -9)]).changes == {}


def test_this_light_does_not_take_an_earlier_tap_as_well(say):
    strokes = [tap(*GLOBE), tap(*HOB, t=3)]
    assert say("turn off this light", strokes=strokes).changes == {"hob_light": OFF}


def test_these_lights_takes_both_taps(say):
    changes = say("turn off these lights", strokes=[tap(*GLOBE), tap(*HOB, t=1.5)]).changes
    assert changes == {"globe": OFF, "hob_light": OFF}


def test_the_pen_rescues_a_command_from_a_transcript_that_ignores_it(say):
    heard = [Transcript("turn this off", 0.45), Transcript("thanks a lot", 0.5)]
    assert say(nbest=heard, strokes=[tap(*HOB)]).changes == {"hob_light": OFF}


@pytest.mark.parametrize(
    ("text", "strokes", "darkened"),
    [
        ("저거 꺼 줘", [tap(*HOB)], {"hob_light"}),
        ("여기 불 꺼 줘", [tap(4, 10)], {"loft_task"}),
        ("이 방 불 꺼 줘", [tap(*HOB)], {"galley_light", "hob_light"}),
        ("이것들 꺼 줘", [loop(2, 3, 2, 4)], {"globe", "sconce"}),
        ("이거랑 저거 꺼 줘", [tap(*GLOBE), tap(*HOB, t=1)], {"globe", "hob_light"}),
        ("이것만 빼고 응접실 불 꺼 줘", [tap(*GLOBE)], {"sconce"}),
    ],
)
def test_korean_pointing_words_take_gestures(assistant, say, text, strokes, darkened):
    assistant.lang = "ko"
    assert say(text, strokes=strokes).changes == dict.fromkeys(darkened, OFF)
