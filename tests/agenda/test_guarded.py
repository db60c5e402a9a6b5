"""Nothing on the agenda ever opens what takes a yes, however it came to be there."""

import pytest

from smarthome.agenda.entries import Ending, Entry
from smarthome.memory.taught import TaughtScene
from smarthome.messages import SystemAct
from tests.memory.household import DAY, HOUR, MINUTE, OPEN, do, edited, whenever
from tests.support.home import OFF, ON

SHUT_TIGHT = {"gas": {"position": 0}, "gate": {"open": False}, "bolt": {"locked": True}}
WIDE_OPEN = {"gas": {"position": 100}, "gate": {"open": True}, "bolt": {"locked": False}}
ROUTINE = TaughtScene("let me in", steps=do("bolt", "unlock"))
OPENINGS = {
    "valve": {"steps": do("gas", "open")},
    "step": {"steps": do("gas", "raise")},
    "door": {"steps": do("gate", "open")},
    "lock": {"steps": do("bolt", "unlock")},
    "scene": {"scene": "welcome"},
    "routine": {"scene": ROUTINE.id},
}


def guarded(household):
    return {device: household.assistant.state[device] for device in SHUT_TIGHT}


@pytest.mark.parametrize(
    "text",
    [
        "open the gas valve in ten minutes",
        "open the gate every day at 9 pm",
        "whenever the side door opens open the gate",
    ],
)
def test_it_is_never_put_on_the_agenda(simulated, text):
    assert (simulated.say(text).act, simulated.agenda) == (SystemAct.DECLINE, [])


@pytest.mark.parametrize("opening", OPENINGS)
def test_a_stored_command_or_rule_that_would_open_something_is_refused(simulated, opening):
    simulated.put(
        ROUTINE,
        Entry(**OPENINGS[opening], due=simulated.now + MINUTE),
        Entry(**OPENINGS[opening], condition=whenever("side_door", "contact", "open")),
    )
    for response in (simulated.restart(after=MINUTE), simulated.happen(OPEN)):
        assert "takes your yes" in response.reply
    assert guarded(simulated) == SHUT_TIGHT


def test_a_device_that_has_been_guarded_since_stays_off(simulated):
    simulated.happen({"kettle": ON})
    simulated.schedule("turn on the toaster in a minute")
    simulated.say("turn off the kettle for a minute")
    house = edited(toaster={"guarded": True}, kettle={"guarded": True})
    response = simulated.restart(after=MINUTE, house=house)
    assert (response.changes, response.reply.count("I won't")) == ({}, 2)


@pytest.mark.parametrize("text", ["close the gas valve", "close the gate"])
def test_what_is_shut_for_a_while_stays_shut(simulated, text):
    simulated.happen(WIDE_OPEN)
    response = simulated.say(f"{text} for ten minutes")
    assert response.changes
    assert "I won't open" in response.reply
    assert simulated.run_for(HOUR) == []


def test_a_stored_ending_restores_all_but_what_it_would_open(simulated):
    simulated.happen({"toaster": ON})
    restores, left = WIDE_OPEN | {"toaster": OFF}, SHUT_TIGHT | {"toaster": ON}
    simulated.put(Ending(simulated.now + MINUTE, simulated.now, restores, left))
    response = simulated.restart(after=DAY)
    assert (response.changes, guarded(simulated)) == ({"toaster": OFF}, SHUT_TIGHT)
    assert "I won't open" in response.reply


def test_a_yes_to_something_else_lends_a_rule_no_consent(simulated):
    simulated.put(Entry(do("bolt", "unlock"), condition=whenever("gate", "open", True)))
    assert simulated.say("open the gate").changes == {"gate": {"open": True}}
