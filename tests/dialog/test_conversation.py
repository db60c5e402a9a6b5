"""Whole turns through the real engine, in English."""

from datetime import timedelta

import pytest

from smarthome.messages import Transcript
from tests.support.home import OFF, ON

PARLOUR_OFF = {"globe": OFF, "sconce": OFF}
GALLEY_OFF = {"galley_light": OFF, "hob_light": OFF}
TOP_OFF = {"loft_task": OFF, "studio_task": OFF}


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("switch the globe lamp off", {"globe": OFF}),
        ("turn the lights off", PARLOUR_OFF),
        ("switch off the galley lights", GALLEY_OFF),
        ("switch off the galley light", {"galley_light": OFF}),
        ("turn off the lights on the top floor", TOP_OFF),
        ("turn off the loft and galley lights", {"loft_task": OFF} | GALLEY_OFF),
        ("turn off all the lights", PARLOUR_OFF | GALLEY_OFF | TOP_OFF),
        ("switch off all the lights except the galley", PARLOUR_OFF | TOP_OFF),
        ("turn everything off", PARLOUR_OFF | GALLEY_OFF | TOP_OFF | {"tv": OFF, "fan": OFF}),
        ("turn on spotlight two", {"spot_2": ON}),
        ("set the sconce to seventy five percent", {"sconce": {"brightness": 75}}),
        ("dim the sconce by 20", {"sconce": {"brightness": 30}}),
        ("dim the sconce to 20", {"sconce": {"brightness": 20}}),
        ("make the globe lamp warm white", {"globe": {"color": "warm white"}}),
        ("switch the TV off", {"tv": OFF}),
        ("change to channel 8", {"tv": {"channel": "travel"}}),
        ("put on Slow Trains", {"tv": {"channel": "travel"}}),
        ("turn the volume down", {"tv": {"volume": 25}}),
        ("shut the shutters", {"shutters": {"position": 0}}),
        ("set the thermostat to 21.5 degrees", {"heating": {"temperature": 21.5}}),
        ("turn on the toaster and mute the TV", {"toaster": ON, "tv": {"muted": True}}),
        ("turn off the lights and leave the sconce alone", {"globe": OFF}),
        ("turn on both spotlights", {"spot_1": ON, "spot_2": ON}),
        ("turn off the toaster, no wait, turn it on", {"toaster": ON}),
        ("turn off the sconce, sorry, the globe lamp", {"globe": OFF}),
    ],
)
def test_a_clear_command_takes_one_turn(say, text, changes):
    response = say(text)
    assert (response.act, response.changes) == ("execute", changes)


@pytest.mark.parametrize(
    "text",
    [
        "don't switch the globe lamp off",
        "turn on the toaster at seven",
        "in ten minutes, turn off the sconce and mute the TV",
        "turn the sconce off when the film starts",
        "turn off the lights in the cellar",
        "turn on spotlight 3",
        "set the sconce to 20, set the sconce to 70?",
        "turn on one of the spotlights",
        "should I switch the sconce off",
        "turn off the task lamp and then dim it",
        "turn on the dungeon lights and dim them",
        "turn off all the lights except the cellar",
        "turn off the bob light",
        "turn off the side door",
        "set the sconce to 250 percent",
        "set the sconce to minus twenty",
        "switch the sconce off, actually never mind",
        "my brother turned on the toaster this morning",
        "yes",
        "",
        "🙂",
    ],
)
def test_what_is_forbidden_postponed_unknown_or_impossible_changes_nothing(assistant, text):
    before = assistant.state
    assert assistant.turn(text).state == before


def test_a_dead_device_is_never_reported_as_done(say):
    response = say("turn on the freezer")
    assert (response.act, response.reply) == ("decline", "The freezer is not responding.")


def test_a_partial_failure_is_reported_as_one(say):
    response = say("turn on the toaster and the freezer")
    assert response.reply == "Turned on the toaster. The freezer is not responding."


def test_the_reply_follows_what_the_house_did_and_not_what_it_was_told(assistant, say, monkeypatch):
    monkeypatch.setattr(assistant.backend, "apply", lambda _: {"toaster": OFF})
    response = say("turn on the toaster")
    assert (response.reply, response.changes) == ("The toaster didn't do that.", {})


def test_a_status_question_reports_facts(say):
    response = say("is the side door locked?")
    assert response.reply == "Yes. The side door is locked."
    assert response.facts == {"side_door": {"locked": True}}


def test_which_lights_are_off_lists_only_those(say):
    assert say("which lights are off?").facts == {"spot_1": OFF, "spot_2": OFF}


def test_the_guide_knows_the_time(say):
    assert say("what's on the arts channel?").programmes == ("sketchbook",)
    assert say("what's on the arts channel at 10 pm?").programmes == ("opera_night",)


@pytest.mark.parametrize("answer", ["the studio", "the one in the studio", "the second one"])
def test_a_name_in_two_other_rooms_is_asked_about(say, answer):
    question = say("turn the task lamp off")
    assert question.reply == "Which task lamp: in the loft or the studio?"
    assert (question.act, question.asks, question.changes) == ("select", "target", {})
    assert say(answer).changes == {"studio_task": OFF}


def test_a_name_in_the_listeners_room_is_not(assistant, say):
    assistant.listener = "loft"
    assert say("turn the task lamp off").changes == {"loft_task": OFF}


@pytest.mark.parametrize(
    ("opening", "asks", "answer", "changes"),
    [
        ("change the temperature", "value", "eighteen", {"heating": {"temperature": 18}}),
        ("the toaster", "action", "turn it on", {"toaster": ON}),
        ("turn it on", "target", "the toaster", {"toaster": ON}),
    ],
)
def test_a_missing_part_is_requested(say, opening, asks, answer, changes):
    question = say(opening)
    assert (question.act, question.asks) == ("request", asks)
    assert say(answer).changes == changes


def test_a_name_that_the_house_lacks_is_asked_about_and_the_wish_is_kept(say):
    question = say("turn off the cellar lights")
    assert question.reply == "I can't find “cellar lights” in this house. Which device do you mean?"
    assert say("the loft").changes == {}  # It has a TV, too.
    assert say("the task lamp").changes == {"loft_task": OFF}


def test_a_new_command_in_the_middle_of_a_question_is_simply_done(say):
    say("turn the task lamp off")
    assert say("turn on the toaster").changes == {"toaster": ON}
    assert say("the studio").changes == {}


def test_one_clause_runs_while_another_is_asked_about(say):
    response = say("turn on the toaster and turn off the task lamp")
    assert (response.act, response.changes) == ("select", {"toaster": ON})
    assert say("the loft").changes == {"loft_task": OFF}


def test_it_is_the_last_device_until_the_focus_lapses(say, clock):
    say("turn on the toaster")
    assert say("turn it off").changes == {"toaster": OFF}
    clock.now += timedelta(minutes=10)
    assert say("turn it on").act == "request"


def test_an_ellipsis_repeats_the_last_command_elsewhere(say):
    say("turn off the galley lights")
    assert say("and the loft as well").changes == {"loft_task": OFF}


def test_a_correction_takes_back_only_the_last_clause(say):
    say("turn on the toaster and turn off the sconce")
    assert say("no, I meant the globe lamp").changes == {"sconce": ON, "globe": OFF}


def test_undo_restores_each_command_exactly(assistant, say):
    states = [assistant.state]
    for text in ("set spotlight 1 to 90 percent", "turn off all the lights"):
        states.append(assistant.turn(text).state)
    assert assistant.turn("undo that").state == states[1]
    assert assistant.turn("undo").state == states[0]
    assert say("undo").reply == "There's nothing to undo."


def test_a_close_call_between_transcripts_is_asked_about(say):
    heard = [Transcript("turn off the loft lights", 0.5), Transcript("turn off the sconce", 0.45)]
    assert say(nbest=heard).act == "select"


def test_a_reading_that_comes_second_twice_wins(say):
    def hear(rival):
        texts = f"turn off the {rival}", "turn off the sconce"
        return say(nbest=[Transcript(texts[0], 0.45), Transcript(texts[1], 0.42)])

    assert hear("globe lamp").changes == {}
    assert hear("hob light").changes == {"sconce": OFF}


def test_fifty_commands_in_a_row_behave_like_fifty_first_ones(say):
    for count in range(50):
        heard = [Transcript(f"turn {'off' if count % 2 else 'on'} the toaster", 0.92)]
        assert say(nbest=heard).changes == {"toaster": OFF if count % 2 else ON}


def test_it_gives_up_rather_than_ask_for_ever(say):
    say("turn the task lamp off")
    acts = [say("my cousin plays the cello").act for _ in range(4)]
    assert (acts[0], acts[-1]) == ("select", "decline")
