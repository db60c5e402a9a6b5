import pytest

from smarthome.agenda.entries import Entry
from smarthome.house.model import Step
from smarthome.messages import SystemAct
from tests.memory.household import HOUR, MINUTE, OPEN, edited
from tests.support.home import OFF, ON


def test_a_device_that_does_not_respond_is_named_and_not_switched_later(real):
    real.schedule("turn on the toaster in a minute")
    real.backend.silent = {"toaster"}
    response = real.sleep_for(MINUTE)
    assert (response.act, response.changes) == (SystemAct.DECLINE, {})
    assert "toaster" in response.reply
    assert "respond" in response.reply
    real.backend.silent = set()
    assert (real.run_for(HOUR), real.backend.sent) == ([], [])


def test_the_end_of_a_for_waits_for_its_device_to_respond_again(real):
    real.say("turn on the toaster for a minute")
    real.backend.silent = {"toaster"}
    [(_, said_once)] = real.run_for(HOUR)
    assert "respond" in said_once.reply
    real.backend.silent = set()
    assert (real.restart(after=MINUTE).changes, real.agenda) == ({"toaster": OFF}, [])


@pytest.mark.parametrize(
    "request_",
    [
        "turn on the toaster in a minute",
        "turn on the toaster for a minute",
        "when the side door opens turn on the toaster",
    ],
)
def test_a_device_that_is_gone_is_reported_and_nothing_takes_its_place(simulated, request_):
    simulated.say(request_)
    simulated.restart(house=edited(toaster=None))
    assert len(simulated.agenda) == 1
    simulated.pass_time(MINUTE)
    response = simulated.happen(OPEN)
    assert "no longer in the house" in response.reply
    assert (response.changes, simulated.agenda) == ({}, [])


def test_the_devices_that_are_left_are_still_switched(simulated):
    simulated.put(Entry((Step(frozenset({"toaster", "kettle"}), "turn_on"),), due=simulated.now))
    response = simulated.restart(house=edited(toaster=None))
    assert response.changes == {"kettle": ON}
    assert "no longer in the house" in response.reply


def test_a_device_that_has_lost_the_ability_is_left_alone(simulated):
    simulated.schedule("dim the globe lamp in a minute")
    response = simulated.restart(after=MINUTE, house=edited(globe={"initial": ON}))
    assert (response.act, response.changes) == (SystemAct.DECLINE, {})


def test_a_rule_whose_sensor_is_gone_can_still_be_listed_and_cancelled(simulated):
    simulated.schedule("whenever the side door opens turn on the toaster")
    simulated.restart(house=edited(side_door=None))
    [key] = simulated.assistant.agenda
    simulated.assistant.cancel(key)
    assert simulated.agenda == []


@pytest.mark.parametrize(
    "entry",
    [
        {"scene": "gone"},
        {"steps": (Step(frozenset({"toaster"}), "levitate"),)},
        {"steps": (Step(frozenset({"vacuum"}), "clean_room", "cellar"),)},
    ],
    ids=["scene", "action", "room"],
)
def test_anything_else_that_is_gone_changes_nothing(simulated, entry):
    simulated.put(Entry(**entry, due=simulated.now + 1))
    assert len(simulated.agenda) == 1
    response = simulated.sleep_for(1)
    assert (response.act, response.changes, simulated.agenda) == (SystemAct.DECLINE, {}, [])
