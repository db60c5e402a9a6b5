import pytest

from smarthome.messages import Transcript
from smarthome.speech.hints import Cues
from smarthome.speech.whisper.ranking import (
    TranscriptCandidate,
    is_invented,
    ranked,
    shipped_weights,
)

NAMES = ("living room", "kitchen", "floor lamp", "TV")


def candidate(text, log_p, name_letters=0):
    return TranscriptCandidate(Transcript(text), log_p, Cues(name_letters, is_answer=False))


def heard(*candidates):
    return ranked(candidates, shipped_weights("en"))


def test_a_sure_candidate_leaves_little_for_none_of_these_and_a_guess_leaves_much():
    (sure,), (guess,) = heard(candidate("Turn it on.", -0.2)), heard(candidate("Turn it on.", -8))
    assert 0.9 < sure.p < 1
    assert guess.p < 0.2


def test_a_name_of_the_house_wins_a_close_call_but_not_against_clear_sound():
    def first(log_p):
        return heard(candidate("Four lambs.", -1), candidate("Floor lamp.", log_p, 9))[0].text

    assert first(-3) == "Floor lamp."
    assert first(-12) == "Four lambs."


def test_on_and_off_that_sound_alike_both_stay_in_the_list():
    on, off = heard(candidate("Turn it off.", -1.2), candidate("Turn it on.", -0.8))
    assert (on.text, off.text) == ("Turn it on.", "Turn it off.")
    assert 0.25 < off.p < on.p < 0.65


def test_no_candidates_give_no_transcripts():
    assert heard() == ()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "...",
        "Turn on the the the the light",
        "Turn it off. Turn it off. Turn it off. Turn it off.",
        "Hahahahahahahahaha",
        "Kitchen, floor lamp, TV.",
    ],
)
def test_loops_and_recitals_of_the_prompt_are_invented(text: str) -> None:
    assert is_invented(text, NAMES)


@pytest.mark.parametrize(
    "text",
    ["No, no, no.", "Kitchen.", "Kitchen floor lamp", "Turn off the living room, kitchen and TV"],
)
def test_what_people_do_say_is_not_invented(text: str) -> None:
    assert not is_invented(text, NAMES)
