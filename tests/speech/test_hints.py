from dataclasses import replace

import numpy as np
import pytest

from smarthome.messages import Context
from smarthome.speech.hints import Hints, normalised
from smarthome.speech.whisper.word_times import token_starts

HOUSE = Context(names=("hall light", "wall light", "night light", "samovar", "거실"))
HINTS = Hints(HOUSE, seconds=2)


@pytest.mark.parametrize(("one", "other"), [("21.5", "215"), ("-5", "5"), ("50%", "50")])
def test_different_numbers_are_never_merged(one, other):
    assert normalised(f"Set it to {one}.") != normalised(f"Set it to {other}.")


@pytest.mark.parametrize(
    ("heard", "rival"),
    [
        ("Turn on the samovar", "Turn off the samovar"),
        ("Lock it", "Unlock it"),
        ("Dim it to 13%", "Dim it to 30%"),
        ("Dim the hall light", "Dim the wall light"),
        ("Turn some of our off", "Turn samovar off"),
    ],
)
def test_what_sounds_alike_is_put_up_as_a_rival(heard, rival):
    assert rival in HINTS.rivals(heard)


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("Nightlights off.", 10),
        ("Samovar. Samovar.", 7),
        ("The night sky.", 0),
        ("Samovarnish.", 0),
        ("거실에 불 켜", 5),
    ],
)
def test_a_name_counts_once_and_only_when_whole(text, letters):
    assert HINTS.cues(text).name_letters == letters


def test_a_search_is_lent_credit_for_half_a_name_and_pays_it_back():
    assert HINTS.lean("Turn on the samo") > HINTS.lean("Turn on the samu") + 1
    assert HINTS.lean("Turn on the samo.") == HINTS.lean("Turn on the samu.")


def test_a_command_is_more_fluent_than_its_words_in_another_order():
    assert HINTS.cues("Turn on the samovar").fluency > HINTS.cues("The on samovar turn").fluency + 5


def test_a_noun_of_the_prompt_is_an_echo_unless_the_house_has_such_a_thing():
    assert HINTS.is_echo("Switch off the tuba.")
    assert not Hints(Context(names=("tuba lamp",)), seconds=2).is_echo("Switch off the tuba.")


def test_a_long_sentence_cannot_be_a_short_answer():
    asked = replace(HOUSE, expected=("yes", "no"))
    assert Hints(asked, seconds=0.6).answers == ["Yes", "No"]
    assert Hints(asked, seconds=3).answers == []


def test_any_name_answers_a_request_for_the_target():
    assert Hints(replace(HOUSE, asks="target"), seconds=1).cues("The samovar.").is_answer
    assert not Hints(HOUSE, seconds=1).cues("The samovar.").is_answer


def test_tokens_start_where_the_attention_moves_on_whatever_a_stray_glance():
    gazes = np.eye(3, dtype=np.float32)[[0, 0, 2, 0, 0, 1, 1, 1, 2, 2]].T
    assert token_starts(gazes) == [0, 5, 8]
