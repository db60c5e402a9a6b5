"""Ten faults that users of other assistants report, and the right outcome of each."""

import pytest

from smarthome.messages import Transcript
from tests.support.home import OFF, ON


@pytest.fixture
def speak(assistant, say):
    """In whichever language the text is."""

    def speak(text):
        assistant.lang = "en" if text.isascii() else "ko"
        return say(text)

    return speak


@pytest.mark.parametrize("text", ["please do not turn on the toaster", "토스터 켜지 마"])
def test_a_negation_is_not_obeyed(speak, text):
    response = speak(text)
    assert (response.act, response.changes) == ("none", {})


@pytest.mark.parametrize(
    "text",
    [
        "turn off every light apart from the sconce",
        "turn off all the lights but keep the sconce on",
        "촛대 조명 빼고 불 다 꺼 줘",
    ],
)
def test_an_exception_is_spared_and_the_rest_is_done(speak, text):
    lit = ("globe", "galley_light", "hob_light", "loft_task", "studio_task")
    assert speak(text).changes == dict.fromkeys(lit, OFF)


@pytest.mark.parametrize("text", ["turn the volume up by 20", "볼륨 20만큼 올려 줘"])
def test_by_twenty_is_not_to_twenty(speak, text):
    assert speak(text).changes == {"tv": {"volume": 50}}


@pytest.mark.parametrize("text", ["shut the shutters at nine", "아홉 시에 롤스크린 닫아 줘"])
def test_a_command_for_later_does_not_run_now(speak, text):
    response = speak(text)
    assert (response.act, response.changes) == ("schedule", {})


@pytest.mark.parametrize(
    ("text", "name"), [("turn off the lights in the attic", "attic"), ("안방 불 꺼 줘", "안방")]
)
def test_an_unknown_room_is_named_and_not_replaced(speak, text, name):
    response = speak(text)
    assert response.changes == {}
    assert name in response.reply


def test_a_misheard_name_switches_no_other_lights(say):
    response = say("turn off the valley light")
    assert response.changes == {}
    assert any("galley_light" in option for option in response.options)


@pytest.mark.parametrize("text", ["switch on spotlight 2", "무대 조명 2 켜 줘"])
def test_the_number_in_a_name_counts(speak, text):
    assert speak(text).changes == {"spot_2": ON}


@pytest.mark.parametrize("text", ["galley light off", "조리실 등 꺼 줘"])
def test_a_lamp_named_after_its_room_is_not_the_room(speak, text):
    assert speak(text).changes == {"galley_light": OFF}


@pytest.mark.parametrize("text", ["switch the freezer on", "냉동고 켜 줘"])
def test_no_success_is_claimed_for_a_dead_device(speak, text):
    response = speak(text)
    assert (response.act, response.changes) == ("decline", {})


def test_a_door_is_not_opened_without_a_question_however_clearly_it_was_heard(say):
    response = say(nbest=[Transcript("open the gate", 1.0)])
    assert (response.act, response.changes) == ("confirm", {})


@pytest.mark.parametrize(("words", "reply"), [("cancel", "done already"), ("no, both", "Name it")])
def test_a_reply_claims_no_cancelling_or_repair_that_did_not_happen(assistant, say, words, reply):
    assistant.reset(state={"loft_task": {"power": False}})
    assert say("turn on the task lamp in the loft").changes
    response = say(words)
    assert (response.act, response.changes) == ("none", {})
    assert reply in response.reply


def test_a_choice_between_one_namesake_and_both_tells_them_apart(assistant, say):
    assistant.reset(state={key: {"power": False} for key in ("loft_task", "studio_task")})
    texts = ("turn on both task lamps", "turn on the task lamp in the loft")
    response = say(nbest=[Transcript(text, 0.5) for text in texts])
    assert len(set(response.answers)) == 2
