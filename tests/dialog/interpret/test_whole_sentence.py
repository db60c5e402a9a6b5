"""A change needs a reading that accounts for the whole sentence."""

import pytest

from smarthome.messages import Transcript
from tests.support.home import OFF, ON, tap


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("rewind the TV", "rewind"),
        ("switch off the captions on the TV", "captions"),
        ("타워 선풍기 자연풍 꺼 줘", "자연풍"),
        ("switch off a few of the lamps", "a few"),
        ("switch off every lamp other than", "than"),
    ],
)
def test_what_cannot_be_done_is_declined_by_name(assistant, text, named):
    assistant.lang = "en" if text.isascii() else "ko"
    response = assistant.turn(text).response
    assert (response.act, response.changes) == ("decline", {})
    assert named in response.reply


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("switch off the sconce rather than the globe lamp", {"sconce": OFF}),
        ("the tower fan is drowning out the TV, so turn off the fan", {"fan": OFF}),
        ("leave the sconce alone, just turn off the globe lamp", {"globe": OFF}),
        ("change the sconce from white to pale green", {"sconce": {"color": "palegreen"}}),
        ("make the sconce a nice deep orange", {"sconce": {"color": "orange"}}),
        ("make the sconce warmer", {"sconce": {"color": "warm white"}}),
        ("set the sconce to 6500 kelvin", {"sconce": {"color": "cool white"}}),
        ("turn the TV down by a third", {"tv": {"volume": 20}}),
        ("TV volume +3", {"tv": {"volume": 33}}),
        ("shut the shutters 70 percent", {"shutters": {"position": 30}}),
        ("shut the shutters to 70 percent", {"shutters": {"position": 70}}),
        ("set the tower fan as low as it goes", {"fan": {"speed": 1}}),
        ("switch the thermostat on at 11", {}),
        ("set the tower fan to 2", {}),
    ],
)
def test_every_part_of_the_sentence_has_its_effect(say, text, changes):
    assert say(text).changes == changes


def test_everything_else_spares_what_was_just_named(say):
    changes = say("turn on spotlight 1 and switch everything else off").changes
    assert (changes["spot_1"], changes["tv"], changes["loft_task"]) == (ON, OFF, OFF)


def test_everything_else_with_nothing_named_changes_nothing(say):
    assert say("switch everything else off").changes == {}


@pytest.mark.parametrize(
    ("text", "reason", "changes"),
    [
        ("turn the volume down to 45", "other way", {"tv": {"volume": 45}}),
        ("set the thermostat to 70", "Fahrenheit", {"heating": {"temperature": 21}}),
    ],
)
def test_a_rule_asks_first_and_gives_its_reason(assistant, text, reason, changes):
    record = assistant.turn(text)
    assert (record.response.act, record.response.changes) == ("confirm", {})
    assert reason in record.deliberations[-1].why
    assert assistant.turn("yes").response.changes == changes


def test_undo_takes_back_only_what_it_names(say):
    say("switch off the sconce")
    say("switch off the TV and the tower fan")
    assert say("undo the sconce").changes == {}
    assert say("undo the tower fan").changes == {"fan": ON}
    assert say("undo").changes == {"tv": ON}


def test_talk_of_something_else_ends_what_it_means(say):
    say("set the thermostat to 23")
    say("book a table for four")
    assert say("make it six").changes == {}


def test_stop_it_stops_what_was_started_and_nothing_else(say):
    say("switch on the toaster")
    assert say("stop it now").changes == {"toaster": OFF}
    say("dim the sconce")
    assert say("stop it now").changes == {}


def test_a_bare_value_goes_to_what_was_tapped(say):
    say("dim the globe lamp")
    say(strokes=[tap(2, 4)])
    assert say("80 percent").changes == {"sconce": {"brightness": 80}}


def test_another_time_follows_up_on_the_guide(say):
    assert say("what's on the arts channel?").programmes == ("sketchbook",)
    assert say("and at ten?").programmes == ("opera_night",)


@pytest.mark.parametrize(
    "rivals", [("dim the sconce", "set the sconce to 25"), ("mute the TV", "unmute the TV")]
)
def test_no_choice_is_between_readings_that_hardly_differ_or_that_the_state_rules_out(say, rivals):
    assert say(nbest=[Transcript(text, 0.45) for text in rivals]).act != "select"


def test_no_question_is_put_a_third_time(say):
    replies = [say("switch off the task lamp").reply, *(say("hmm").reply for _ in range(2))]
    assert replies[0] == replies[1] != replies[2]


def test_a_command_whose_only_name_is_in_a_prohibition_does_not_spread_to_the_room(say):
    assert "globe" not in say("don't switch the sconce off, and dim a little").changes
