from dataclasses import replace
from datetime import timedelta

import pytest

from smarthome.messages import Transcript
from tests.support.home import OFF

DIMMED = {"globe": {"brightness": 20}, "sconce": {"brightness": 20}}
FILM = "we're going to watch a film"


@pytest.mark.parametrize(("text", "yes"), [(FILM, "yes"), ("영화 볼 거야", "응")])
def test_a_topic_said_outright_gets_an_offer_that_a_yes_carries_out_and_undo_takes_back(
    assistant, say, text, yes
):
    assistant.lang = "en" if text.isascii() else "ko"
    before = assistant.state
    record = assistant.turn(text)
    assert (record.topics[0].item, record.state) == ("film", before)
    assert record.response.suggestion == DIMMED | {"shutters": {"position": 0}}
    assert say(yes).changes == record.response.suggestion
    assistant.lang = "en"
    assert assistant.turn("undo that").state == before


@pytest.mark.parametrize("answer", ["no thanks", "turn on the toaster"])
def test_an_offer_that_is_refused_or_ignored_is_over_and_is_not_repeated(say, answer):
    say(FILM)
    assert say(answer).changes.keys() <= {"toaster"}
    assert say("yes").changes == {}
    assert say(FILM).suggestion == {}


def test_an_offer_lapses_and_comes_again_another_day(say, clock):
    say(FILM)
    clock.now += timedelta(seconds=61)
    assert say("yes").changes == {}
    clock.now += timedelta(days=1)
    assert say(FILM).suggestion


def test_a_doubtful_yes_gets_the_offer_again(say):
    offer = say(FILM).suggestion
    response = say(nbest=[Transcript("yes", 0.55), Transcript("no", 0.4)])
    assert (response.changes, response.suggestion) == ({}, offer)


def test_an_offer_leaves_alone_what_the_user_has_just_set(say):
    say("set the sconce to 70 percent")
    assert "sconce" not in say(FILM).suggestion


def test_offers_can_be_switched_off(assistant):
    quiet = assistant.another()
    quiet.offers = False
    response = quiet.turn("good night").response
    assert response.withheld == "Offers are switched off, so I make none."
    assert (response.reply, response.suggestion) == (f"Okay. {response.withheld}", {})


@pytest.mark.parametrize(
    ("lang", "before", "reason"),
    [
        ("en", ["good night", "no"], "made"),
        ("ko", ["잘 자"], "made"),
        ("en", ["good night", "yes"], "nothing"),
        ("ko", ["잘 자", "응"], "nothing"),
        ("en", ["good night", "yes", "turn on the sconce"], "just_set"),
        ("en", ["unlock the side door"], "asking"),
    ],
)
def test_good_night_gets_a_reason_if_it_gets_no_offer(assistant, say, lang, before, reason):
    assistant.lang = lang
    for text in before:
        say(text)
    response = say({"en": "good night", "ko": "잘 자"}[lang])
    assert response.withheld == f"{assistant.wording.say(f'no_offer_{reason}')}."
    assert response.withheld in response.reply
    assert (response.suggestion, response.changes) == ({}, {})


def test_a_command_during_a_topic_keeps_the_reason_until_it_is_asked_for(say):
    assert say(FILM).withheld == ""
    response = say("shut the shutters")
    assert response.withheld
    assert response.withheld not in response.reply
    assert response.withheld in say("why?").reply


def test_turn_it_down_is_the_tv_during_a_film_and_a_question_otherwise(say):
    assert say("turn it down").changes == {}
    say("never mind")
    say(FILM)
    say("shut the shutters")
    assert say("turn it down").changes == {"tv": {"volume": 25}}


def test_the_topic_overrides_neither_a_name_nor_the_device_just_spoken_of(say):
    say(FILM)
    assert say("turn the tower fan down").changes.keys() == {"fan"}
    assert say("turn it down").changes.keys() == {"fan"}
    assert say("turn it off").changes == {"fan": OFF}


def test_a_channel_named_like_the_topic_does_not_turn_it_into_a_question(assistant, home):
    films = replace(home.channels["travel"], names={"en": ("films",), "ko": ("영화",)})
    other = assistant.another(replace(home, channels={**home.channels, "travel": films}))
    other.lang = "ko"
    assert other.turn("영화 볼 거야").response.suggestion


@pytest.mark.parametrize(
    "answer", ["sure?", "I'll do it", "okay, but will it be dark?", "yes, wait"]
)
def test_an_offer_takes_a_real_yes(say, answer):
    say(FILM)
    assert say(answer).changes == {}


def test_a_yes_with_an_exception_narrows_the_offer(say):
    say(FILM)
    response = say("yes but leave the shutters alone")
    assert (response.changes, response.suggestion) == ({}, DIMMED)
    assert say("sounds good").changes == DIMMED


def test_a_yes_may_come_with_a_further_command(say):
    offer = say(FILM).suggestion
    assert say("yes and turn off the tower fan").changes == offer | {"fan": OFF}


def test_the_answer_to_an_offer_is_weighed_in_the_belief(assistant):
    assistant.turn(FILM)
    [deliberation] = assistant.turn("yes").deliberations
    assert deliberation.hypotheses[0].grounding == "confirmed"
    assert "shutters" in deliberation.hypotheses[0].goal


def test_an_offer_spares_what_the_user_has_said_to_leave_alone(say):
    say("don't touch the shutters")
    assert say(FILM).suggestion == DIMMED


def test_good_night_gets_its_offer_or_a_reason_even_where_a_plug_has_that_name(assistant, home):
    plug = replace(home.devices["toaster"], names={"en": ("Good Night",)})
    other = assistant.another(replace(home, devices={**home.devices, "toaster": plug}))
    response = other.turn("good night").response
    assert response.suggestion or (response.withheld and response.withheld in response.reply)
    assert response.changes == {}
