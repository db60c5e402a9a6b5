"""Exclusions, asides and copied settings."""

from dataclasses import replace

import pytest

from smarthome.messages import Transcript
from tests.support.home import OFF, ON, tap


@pytest.mark.parametrize("answer", ["not the loft", "not the first one", "two"])
def test_a_choice_is_answered_by_exclusion_or_by_number(say, answer):
    say("turn off the task lamp")
    assert say(answer).changes == {"studio_task": OFF}


@pytest.mark.parametrize("answer", ["다락방 말고", "첫 번째 말고", "2번"])
def test_so_it_is_in_korean(assistant, say, answer):
    assistant.lang = "ko"
    say("작업등 꺼 줘")
    assert say(answer).changes == {"studio_task": OFF}


def test_not_that_one_with_a_tap_leaves_the_other(say):
    say("turn off the task lamp")
    assert say("not that one", strokes=[tap(2, 8)]).changes == {"studio_task": OFF}


def test_an_exclusion_that_names_nothing_settles_nothing(say):
    say("turn off the task lamp")
    response = say("the other one")
    assert (response.act, response.changes) == ("select", {})


def test_the_other_one_answers_a_confirmation(say):
    assert say(nbest=[Transcript("turn off the sconce", 0.5)]).act == "confirm"
    assert say("no, the other one").changes == {"globe": OFF}


def test_the_other_one_takes_a_command_back_and_moves_it_to_the_namesake(assistant, say):
    assistant.listener = "loft"
    say("turn off the task lamp")
    assert say("no, the other one").changes == {"loft_task": ON, "studio_task": OFF}


def test_ruling_out_a_part_of_a_command_restores_that_part(say):
    say("turn off all the lights")
    assert say("not the galley").changes == {"galley_light": ON, "hob_light": ON}


def test_why_quotes_what_was_heard_and_changes_nothing(say):
    say("switch the sconce off")
    response = say("why did you turn off the sconce?")
    assert response.changes == {}
    assert response.reply.startswith("I heard “switch the sconce off”. I was 9")
    assert "turn off the sconce" in response.reply


@pytest.mark.parametrize("aside", ["why are you asking?", "help", "say that again"])
def test_an_aside_leaves_the_question_standing_and_costs_no_patience(say, aside):
    question = say("turn off the task lamp")
    for _ in range(5):
        assert say(aside).reply.endswith(question.reply)
    assert say("the loft").changes == {"loft_task": OFF}


def test_the_reason_for_a_question_names_the_rivals(assistant):
    [deliberation] = assistant.turn("turn off the task lamp").deliberations
    assert deliberation.why == (
        "The task lamp in the loft and the task lamp in the studio were about equally likely, "
        "so I asked."
    )


def test_why_is_answered_in_korean(assistant, say):
    assistant.lang = "ko"
    say("대문 열어 줘")
    assert "항상 여쭤봐요" in say("왜 물어봐?").reply
    assert say("응").changes == {"gate": {"open": True}}


def test_a_question_about_a_step_gives_its_amount(say):
    question = say(nbest=[Transcript("dim the sconce by 30 percent", 0.5)])
    assert question.reply == "Shall I dim the sconce by 30%?"


BLUE = {"globe": {"brightness": 90, "color": "blue"}}


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("make the sconce like the globe lamp", BLUE["globe"]),
        ("make the sconce the same colour as the globe lamp", {"color": "blue"}),
        ("촛대 조명을 지구본 램프랑 같은 밝기로 해 줘", {"brightness": 90}),
    ],
)
def test_a_setting_is_copied(assistant, say, text, changes):
    assistant.reset(lang="en" if text.isascii() else "ko", state=BLUE)
    assert say(text).changes == {"sconce": changes}


def test_this_is_made_like_that(assistant, say):
    assistant.reset(state=BLUE)
    response = say("make this like that", strokes=[tap(2, 4), tap(2, 2, 1.5)])
    assert response.changes == {"sconce": BLUE["globe"]}


def test_nothing_is_copied_between_types(say):
    response = say("make the toaster like the globe lamp")
    assert (response.act, response.changes) == ("decline", {})


def test_a_change_by_hand_can_be_undone_and_ends_the_open_question(assistant, say):
    say("open the gate")
    assert assistant.set_by_hand({"toaster": ON}) == {"toaster": ON}
    assert say("yes").changes == {}
    assert say("undo").changes == {"toaster": OFF}


def test_a_question_names_only_what_tells_the_choices_apart(say):
    question = say("turn off the sconce and the task lamp")
    assert question.reply == "Which task lamp: in the loft or the studio?"
    assert say("the loft").changes == {"sconce": OFF, "loft_task": OFF}


def test_what_the_guide_has_just_named_can_be_put_on(say):
    say("what's on the travel channel?")
    assert say("put it on").changes == {"tv": {"channel": "travel"}}


def test_a_choice_of_values_names_the_device_once(say):
    heard = [Transcript(f"set the thermostat to {n} degrees", 0.48) for n in (19, 29)]
    assert say(nbest=heard).reply == "19°C or 29°C for the thermostat?"
    assert say("the second one").changes == {"heating": {"temperature": 29}}


def test_a_bare_number_is_the_one_in_a_name_before_it_is_a_place_in_the_list(assistant, home):
    spot_3 = replace(home.devices["spot_1"], names={"en": ("spotlight 3",)})
    other = assistant.another(replace(home, devices={**home.devices, "spot_1": spot_3}))
    assert other.turn("turn on the spotlight").response.act == "select"
    assert other.turn("three").response.changes == {"spot_1": ON}
