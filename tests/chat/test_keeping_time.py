"""The agenda over the JSON protocol, within a run and across a restart."""

import json

import pytest

from smarthome.chat.protocol import JsonChat
from tests.memory.household import DAY, HOUR, MINUTE, OPEN
from tests.support.home import EVENING, OFF, ON


def run(household, *requests, after=0):
    """One run of `chat --json --keep`, which starts `after` the end of the last."""
    household.reopen(after)
    chat = JsonChat(household.assistant, household.clock, start=household.clock.now)
    return [chat.answer(json.dumps(request).encode()) for request in requests]


def test_a_long_wait_runs_all_that_falls_due_in_order(simulated):
    texts = ["turn off the toaster in two hours", "turn on the toaster in an hour"]
    texts += ["turn on the kettle in three hours"]
    *_, waited, seen = run(
        simulated, *({"text": t} for t in texts), {"wait": DAY}, {"inspect": True}
    )
    assert waited["changes"]["kettle"] == ON
    assert "missed" not in waited["reply"]
    assert (seen["state"]["toaster"], seen["agenda"]) == (OFF, [])


@pytest.mark.parametrize(
    "first", [{"wait": 0}, {"wait": DAY}, {"text": "is the sconce on"}, {"set": OPEN}], ids=str
)
def test_the_first_turn_after_a_restart_tells_what_was_missed_and_what_ran(simulated, first):
    texts = ["turn on the toaster for ten minutes", "turn on the kettle in ten minutes"]
    texts += ["turn off the globe lamp in 58 minutes"]
    run(simulated, *({"text": text} for text in texts))
    before = [{"inspect": True}, {"txet": "?"}, {"text": "on " * 400}]
    *_, answer, second = run(simulated, *before, first, {"wait": 0}, after=HOUR)
    assert "missed the time to turn on the kettle" in answer["reply"]
    assert answer["changes"] == {"toaster": OFF, "globe": OFF}
    assert second == {"reply": "", "act": "none"}


def test_what_falls_due_after_a_restart_still_runs(simulated):
    run(simulated, {"text": "turn on the kettle in ten minutes"})
    [answer] = run(simulated, {"wait": HOUR}, after=MINUTE)
    assert answer["changes"] == {"kettle": ON}


def test_a_reset_goes_back_to_the_starting_time_and_its_room_is_kept(simulated):
    run(simulated, {"wait": HOUR}, {"reset": {"listener": "galley"}})
    assert simulated.clock.now == EVENING
    run(simulated)
    assert simulated.assistant.listener == "galley"


def test_only_a_real_house_is_told_that_smarthome_must_stay_running(simulated, real):
    requests = {"text": "turn on the toaster for an hour"}, {"text": "turn on the kettle"}
    answers = [*run(real, *requests), *run(simulated, *requests)]
    assert ["must stay running" in a["reply"] for a in answers] == [True, False, False, False]
