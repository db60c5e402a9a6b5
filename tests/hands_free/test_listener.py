"""Overheard speech as text, through the turn protocol, in the demo house."""

import json

import pytest

from smarthome.chat.protocol import JsonChat
from smarthome.errors import InputError
from smarthome.hands_free.listener import Listener
from smarthome.hands_free.words import read_wake_words
from smarthome.house.file import load_house
from smarthome.messages import Transcript
from smarthome.speech.listening.overheard import LONGEST_PAUSE, Circumstances

KETTLE_ON = {"kettle": {"power": True}}
SILENCE = {"reply": "", "act": "none"}


@pytest.fixture(scope="module")
def in_demo_house(_loaded):
    return _loaded[0].another(load_house())


@pytest.fixture
def open_chat(in_demo_house, clock):
    def opened(wake=None):
        chat = JsonChat(in_demo_house, clock, wake=wake)
        chat.answer(b'{"reset": {"lang": "en", "now": "2027-03-01T20:15"}}')

        def hear(text=None, wait=2, **request):
            if text and not text.isascii():
                in_demo_house.lang = "ko"
            request = {"text": text, "overheard": True, "wait": wait} | request
            return chat.answer(json.dumps({k: v for k, v in request.items() if v}).encode())

        return hear

    return opened


@pytest.fixture
def hear(open_chat):
    return open_chat()


@pytest.mark.parametrize(
    "text",
    [
        "computer, switch the kettle on",
        "Computer switch the kettle on",
        "Hey, computer! Switch the kettle on.",
        "컴퓨터, 전기 주전자 켜 줘",
        "컴퓨터야 전기 주전자 켜 줘",
        "컴퓨터 전기 주전자 켜 줘",
    ],
)
def test_the_wake_word_leads_a_command(hear, text):
    answer = hear(text)
    assert (answer["woke"], answer["changes"]) == (True, KETTLE_ON)


@pytest.mark.parametrize(
    "text",
    [
        "switch the kettle on",
        "the computer froze again",
        "computer is slow",
        "computer was turning off the lights",
        "computer lessons start in May",
        "computer's fan is on",
        "computers turn the lights off",
        "computer off",
        "computer speaker is too quiet",
        "computer on, lamp on, let's work",
        "컴퓨터 옆에 있는 불 좀 봐",
        "switch the kettle on, computer",
        "컴퓨터 꺼 줘",
        "컴퓨터 좀 꺼",
        "컴퓨터가 고장 났어",
    ],
)
def test_other_talk_gets_silence_and_opens_nothing(hear, text):
    assert hear(text) == SILENCE
    assert hear("switch the kettle on") == SILENCE


def test_the_transcripts_that_begin_with_it_must_outweigh_the_others(hear):
    def guesses(p):
        texts = ("computer, switch the kettle on", "Peter, switch the kettle on")
        return [{"text": text, "p": share} for text, share in zip(texts, (p, 0.9 - p), strict=True)]

    assert hear(nbest=guesses(0.3)) == SILENCE
    assert hear(nbest=guesses(0.85))["woke"]


@pytest.mark.parametrize("first", ["computer", "computer, dim the sofa lamp"])
@pytest.mark.parametrize(("wait", "changes"), [(7, KETTLE_ON), (9, None)])
def test_for_a_few_seconds_no_wake_word_is_needed(hear, first, wait, changes):
    hear(first)
    assert hear("switch the kettle on", wait).get("changes") == changes


@pytest.mark.parametrize(
    "text",
    [
        "could you hand me the pepper",
        "Maria, switch the kettle on",
        "alexa switch the kettle on",
        "he told me to switch the kettle on",
        "turn on the charm",
        "twenty",
        "vacuum your bedroom",
        "party time",
        "여보 블라인드 좀 내려 줘",
        "yes",
    ],
)
def test_what_follows_must_still_be_meant_for_the_house(hear, text):
    hear("computer, dim the sofa lamp")
    assert hear(text) == SILENCE
    assert hear("switch the kettle on") == SILENCE


def test_amid_talk_each_command_needs_the_wake_word_but_an_answer_does_not(hear):
    for line in ("where have you been", "it was a long night", "sit down and eat"):
        hear(line)
    assert hear("computer, switch off the reading lamp")["act"] == "select"
    assert hear("the one in the study")["changes"] == {"study_reading": {"power": False}}
    assert hear("switch the kettle on") == SILENCE


def test_a_question_can_be_answered_for_longer_than_a_request_can_follow(hear):
    hear("computer, switch off the reading lamp")
    assert hear("switch the kettle on", 12) == SILENCE
    assert hear("the one in the study")["act"] == "execute"


@pytest.mark.parametrize(
    ("before", "between", "wait"),
    [
        ((), (), 9),
        ((), ("did you enjoy the film",), 2),
        (("hello", "goodbye", "what a day"), (), 2),
    ],
    ids=["late", "after other talk", "amid talk"],
)
def test_a_yes_that_may_be_anybodys_opens_no_door(hear, before, between, wait):
    for line in (*before, "computer, unlock the front door", *between):
        hear(line)
    assert hear("yes", wait) == SILENCE
    assert hear("computer, yes")["changes"] == {"front_door": {"locked": False}}


@pytest.mark.parametrize(
    ("start", "rest", "changes"),
    [
        ("switch on the", "the kettle", KETTLE_ON),
        ("switch the kettle", "on", KETTLE_ON),
        ("set the sofa lamp to", "ten percent", {"sofa_lamp": {"brightness": 10}}),
        ("switch off the sofa lamp and", "switch the kettle on",
         {"sofa_lamp": {"power": False}} | KETTLE_ON),
        ("switch off the", "switch the kettle on", KETTLE_ON),
        ("switch on the", "never mind", None),
        ("in an hour", "switch the kettle on", None),
        ("if the garage door is open", "switch the kettle on", None),
        ("please don't", "switch the kettle on", None),
        ("한 시간 뒤에", "전기 주전자 켜 줘", None),
        ("소파 램프 끄지", "마", None),
        ("소파 램프 끄고", "전기 주전자 켜 줘", {"sofa_lamp": {"power": False}} | KETTLE_ON),
    ],
)  # fmt: skip
def test_a_sentence_that_breaks_off_is_asked_about_and_goes_on(hear, start, rest, changes):
    hear("computer, mute the TV")
    asked = hear(f"computer, {start}")
    assert (asked["act"], asked.get("changes")) == ("request", None)
    assert hear(rest).get("changes") == changes


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("switch the kettle on", 0, 0.4),
        ("is the garage door open", 0, 0.4),
        ("turn off the kitchen lights", 0, 0.4),
        ("turn off all the lights", 0.9, 1.5),
        ("turn on the bedroom", 0.9, 1.5),
        ("set the heating to 20", 0.9, 1.5),
        ("turn on", LONGEST_PAUSE, LONGEST_PAUSE),
        ("turn off all the lights except", LONGEST_PAUSE, LONGEST_PAUSE),
    ],
)
def test_it_waits_the_longer_the_likelier_more_is_to_come(hear, in_demo_house, text, least, most):
    listener = Listener(lambda: in_demo_house)
    verdict = listener.weigh([Transcript(f"computer, {text}")], Circumstances(0))
    assert least <= verdict.patience <= most


@pytest.mark.parametrize(
    ("start", "rest"),
    [("when the front door opens", "switch the kettle on"),
     ("switch the kettle on when", "the front door opens")],
)  # fmt: skip
def test_a_condition_and_its_command_are_joined_either_way_round(hear, start, rest):
    hear(f"computer, {start}")
    assert hear(rest)["act"] == "schedule"


def test_nothing_opens_for_a_voice_that_never_said_the_wake_word(hear):
    hear("computer, dim the sofa lamp")
    assert hear("open the garage door")["act"] == "confirm"
    assert hear("yes") == SILENCE
    assert hear("computer, yes")["changes"] == {"garage_door": {"open": True}}


def test_after_other_talk_a_bare_number_answers_no_question(hear):
    assert hear("computer, set the thermostat temperature")["act"] == "request"
    hear("how many guests are coming")
    assert hear("twelve") == SILENCE


def test_a_place_alone_is_a_whole_answer(hear):
    hear("computer, switch off the reading lamp")
    assert hear("in the study")["changes"] == {"study_reading": {"power": False}}


def test_after_a_wait_the_yes_needs_the_wake_word(hear):
    hear("computer, open the garage door")
    hear("hold on")
    assert hear("okay") == SILENCE


@pytest.mark.parametrize("text", ["computer, stop listening", "computer hands-free off"])
def test_told_to_stop_it_hears_nothing_until_a_turn_comes_by_hand(hear, text):
    assert "stopped listening" in hear(text)["reply"]
    assert hear("computer, switch the kettle on") == SILENCE
    hear("what time is it", overheard=False)
    assert hear("computer, switch the kettle on")["changes"] == KETTLE_ON


def test_what_falls_due_is_still_reported_and_stop_hushes_it(hear, in_demo_house):
    hear("computer, set a timer for one minute")
    assert hear("is that the oven", wait=70)["rang"] == ("",)
    assert in_demo_house.memory.index.ringing
    hear("stop")
    assert not in_demo_house.memory.index.ringing


def test_another_name_takes_the_place_of_the_usual_ones(open_chat):
    hear = open_chat(read_wake_words(" Mister Hudson!, 집사"))
    assert hear("computer, switch the kettle on") == SILENCE
    assert hear("mister hudson, switch the kettle on")["changes"] == KETTLE_ON
    assert hear("집사야", wait=30)["woke"]


@pytest.mark.parametrize("text", ["", "?!", "a", "x" * 41, "one,,two", "aa, bb, cc, dd, ee"])
def test_a_wake_word_that_cannot_work_is_refused(text):
    with pytest.raises(InputError, match="wake word"):
        read_wake_words(text)


def test_only_speech_can_be_overheard(hear):
    assert "overheard" in hear(strokes=[[[1, 1, 0]]])["error"]


def test_a_group_is_not_switched_when_one_unknown_name_may_have_been_said(hear):
    def answer(p):
        guesses = [("turn off the lights", 0.85 - p), ("turn off the fairy lights", p)]
        return hear(nbest=[{"text": t, "p": share} for t, share in guesses], overheard=False)

    assert answer(0.25)["act"] == "confirm"
    hear("no", overheard=False)
    assert answer(0.03)["act"] == "execute"
