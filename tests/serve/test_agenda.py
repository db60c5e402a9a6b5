"""The agenda of a served house. A test's clock moves only when it is told."""

from contextlib import closing
from datetime import timedelta
from queue import SimpleQueue

import pytest

from smarthome.errors import StoreError
from smarthome.home_assistant.events import Changed, Lost, Rearranged, Recovered
from smarthome.memory.keeping import open_memory
from smarthome.serve import ticking as ticking_module
from smarthome.serve.ticking import ticking

LAMP, DOOR = "light.lamp", "binary_sensor.back_door"
LIT = [(LAMP, "turn_on", {})]
LATER = "turn on the lamp in ten minutes"
WHENEVER = "whenever the back door opens, turn on the lamp"


@pytest.fixture(autouse=True)
def _furnished(remote):
    remote.set(DOOR, "off", device_class="door")
    remote.set("switch.toaster", "off")


@pytest.fixture
def wait(clock):
    def wait(served, minutes):
        clock.now += timedelta(minutes=minutes)
        served.agent.tick()

    return wait


def move_door(remote, served, *states):
    for state in states:
        remote.set(DOOR, state)
        served.events.next(Changed, lambda event: DOOR in event.state)


def cut_off(remote, served):
    remote.phase = "STOPPING"
    remote.drop()
    served.events.next(Lost)
    served.agent.tick()


def reconnect(remote, served):
    remote.phase = "RUNNING"
    served.events.next(Recovered)
    served.agent.tick()


def test_a_command_for_later_runs_once_however_many_conversations_there_are(remote, serve, wait):
    served = serve()
    assert "must stay running" in served.say(LATER).text
    served.say("is the toaster on", "b")
    wait(served, 9)
    assert remote.calls == []
    wait(served, 1)
    answers = [served.say("is the toaster on", key).text for key in "abc"]
    assert (remote.calls, len(served.reports)) == (LIT, 1)
    assert not any("lamp" in answer for answer in answers)


def test_one_conversation_cancels_what_another_has_scheduled(remote, serve, wait):
    served = serve()
    served.say(LATER)
    assert "lamp" in served.say("what is scheduled?", "b").text
    served.say("cancel the schedule for the lamp", "b")
    wait(served, 10)
    assert remote.calls == []


def test_the_agenda_outlasts_a_restart(remote, connect, serve, wait, tmp_path):
    house = connect().backend.house
    with closing((memory := open_memory(tmp_path / "kept", house)).store):
        serve(memory).say(LATER)
    with closing((memory := open_memory(tmp_path / "kept", house)).store):
        wait(serve(memory), 10)
    assert remote.calls == LIT


def test_a_door_that_is_shut_again_before_the_next_tick_still_triggers_once(remote, serve):
    served = serve()
    served.say(WHENEVER)
    move_door(remote, served, "on", "off")
    served.agent.tick()
    assert "No" in served.say("is the back door open?").text
    assert (remote.calls, len(served.reports)) == (LIT, 1)


def test_a_rule_goes_on_working_after_the_house_is_rearranged(remote, serve):
    served = serve()
    served.say(WHENEVER)
    remote.set("switch.kettle", "off")
    served.events.next(Rearranged)
    move_door(remote, served, "on")
    served.agent.tick()
    assert remote.calls == LIT


@pytest.mark.parametrize(
    ("hidden", "event", "said"),
    [(False, Changed, "not responding"), (True, Rearranged, "no longer in the house")],
)
def test_what_could_not_run_is_told_to_the_next_speaker(remote, serve, wait, hidden, event, said):
    served = serve()
    served.say(LATER)
    if hidden:
        remote.hidden = {LAMP}
        remote.emit("entity_registry_updated")
    else:
        remote.set(LAMP, "unavailable")
    served.events.next(event)
    wait(served, 10)
    first, second = (served.say("is the toaster on", key).text for key in "bc")
    assert (said in first, said in second, remote.calls) == (True, False, [])


@pytest.mark.parametrize(("minutes", "calls"), [(12, LIT), (16, [])])
def test_what_falls_due_without_a_connection_runs_afterwards_unless_it_is_late(
    remote, serve, wait, minutes, calls
):
    served = serve()
    served.say(LATER)
    cut_off(remote, served)
    wait(served, minutes)
    assert not served.say("is the toaster on").handled
    reconnect(remote, served)
    assert (remote.calls, len(served.reports)) == (calls, 1)


@pytest.mark.parametrize(("minutes", "calls"), [(4, LIT), (5, [])])
def test_a_change_during_a_long_outage_triggers_nothing(remote, serve, wait, minutes, calls):
    served = serve()
    served.say(WHENEVER)
    cut_off(remote, served)
    remote.set(DOOR, "on")
    wait(served, minutes)
    reconnect(remote, served)
    assert remote.calls == calls


def test_a_change_in_the_house_wakes_the_ticking(remote, serve, monkeypatch):
    monkeypatch.setattr(ticking_module, "TICK_SECONDS", 3600)
    served = serve()
    served.say(WHENEVER)
    with ticking(served.agent, pytest.fail):
        remote.set(DOOR, "on")
        served.events.next(Changed, lambda event: LAMP in event.state)
    assert remote.calls == LIT


def test_the_ticking_outlasts_a_fault_and_tells_it_once(serve, monkeypatch):
    def fail():
        attempts.put(None)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(ticking_module, "TICK_SECONDS", 0)
    agent, attempts, reports = serve().agent, SimpleQueue(), []
    agent.tick = fail
    with ticking(agent, reports.append):
        for _ in range(3):
            attempts.get(timeout=120)
    assert reports == ["The disk is full."]
