import pytest

from smarthome.speech.nbest import Beam, is_invented, normalised, ranked

NAMES = ("living room", "kitchen", "floor lamp", "TV")


def beam(text: str, log_p: float) -> Beam:
    return Beam(text, log_p, log_p)


def test_beams_with_the_same_words_pool_under_their_best_spelling() -> None:
    beams = [beam("Turn it on.", -1.0), beam("turn it off", -1.3), beam("Turn it off!", -1.2)]
    assert [share.item for share in ranked(beams)] == ["Turn it off!", "Turn it on."]


def test_a_sure_beam_leaves_little_for_none_of_these_and_a_guess_leaves_much() -> None:
    (sure,), (guess,) = ranked([beam("Turn it on.", -0.3)]), ranked([beam("Turn it on.", -8)])
    assert 0.9 < sure.p < 1
    assert guess.p < 0.2


def test_words_that_only_the_prompt_supports_rank_lower() -> None:
    beams = [Beam("Floor lamp.", -1, -15), Beam("Four lambs.", -1.5, -2)]
    assert ranked(beams)[0].item == "Four lambs."


def test_no_beams_give_no_wordings() -> None:
    assert ranked([]) == ()


@pytest.mark.parametrize(("one", "other"), [("21.5", "215"), ("-5", "5"), ("50%", "50")])
def test_different_numbers_are_never_merged(one: str, other: str) -> None:
    assert normalised(f"Set it to {one}.") != normalised(f"Set it to {other}.")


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


def test_beams_that_disagree_leave_more_for_none_of_these() -> None:
    def total(rival: str) -> float:
        return sum(share.p for share in ranked([beam("Dim the lamp.", -2), beam(rival, -2)]))

    assert total("Jim's a tramp.") < total("Dim the lamps.") - 0.3
