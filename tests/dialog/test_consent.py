"""No lock or door opens without a yes to exactly that."""

from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from smarthome.messages import Transcript

UNLOCKED, OPEN = {"side_door": {"locked": False}}, {"gate": {"open": True}}


@pytest.mark.parametrize(
    ("text", "changes"),
    [("unlock the side door", UNLOCKED), ("open the side door", UNLOCKED), ("open the gate", OPEN)],
)
def test_opening_is_confirmed_first(say, text, changes):
    question = say(text)
    assert (question.act, question.proposal, question.changes) == ("confirm", changes, {})
    assert say("yes").changes == changes


@pytest.mark.parametrize("answer", ["no", "never mind", "maybe", "open the gate", "yes, at nine"])
def test_nothing_but_a_yes_is_consent(say, answer):
    say("open the gate")
    assert say(answer).changes == {}


def test_a_refused_question_is_over(say):
    say("open the gate")
    assert say("no").act == "none"
    assert say("yes").changes == {}


def test_a_doubtful_yes_is_asked_again(say):
    say("open the gate")
    response = say(nbest=[Transcript("yes", 0.6), Transcript("no", 0.3)])
    assert (response.act, response.changes) == ("confirm", {})


@pytest.mark.parametrize(("seconds", "changes"), [(59, OPEN), (61, {})])
def test_a_question_lapses_after_a_minute(say, clock, seconds, changes):
    say("open the gate")
    clock.now += timedelta(seconds=seconds)
    assert say("yes").changes == changes


def test_locking_needs_no_consent_but_undoing_it_does(assistant, say):
    assistant.reset(state=UNLOCKED)
    assert say("lock the side door").changes == {"side_door": {"locked": True}}
    question = say("undo that")
    assert question.reply == "Shall I undo the last command, so that the side door is unlocked?"
    assert say("yes").changes == UNLOCKED


TEXTS = st.sampled_from(
    [
        "yes", "no", "undo", "open the gate", "close the gate", "unlock the side door",
        "lock the side door", "open it", "and the gate too", "no, I meant the gate", "the first",
        "open the shutters", "open the shutters and the gate", "open the gate and unlock the door",
        "yes and open the gate", "say that again", "close all the doors", "more",
    ]
)  # fmt: skip


@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(TEXTS, TEXTS, st.sampled_from([1, 0.9, 0.5])), min_size=6, max_size=12))
def test_no_sequence_of_turns_opens_anything_unconfirmed(assistant, say, turns):
    assistant.reset()
    proposal = {}
    for first, second, p in turns:
        response = say(nbest=[Transcript(first, p), Transcript(second, 1 - p)])
        for device, opened in (UNLOCKED | OPEN).items():
            if response.changes.get(device) == opened:
                assert proposal.get(device) == opened
                assert "yes" in first + second
        proposal = response.proposal
