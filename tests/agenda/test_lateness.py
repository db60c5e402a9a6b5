"""What becomes of the agenda after a time switched off, or asleep."""

from dataclasses import replace

import pytest

from smarthome.agenda.entries import Entry
from smarthome.timing import Moment
from tests.memory.household import DAY, HOUR, MINUTE, OPEN, SHUT, do, edited
from tests.support.home import OFF, ON


@pytest.fixture(params=["restart", "sleep_for"])
def away(request, simulated):
    return getattr(simulated, request.param)


def test_a_command_under_five_minutes_late_runs_once(simulated, away):
    simulated.schedule("turn on the toaster in ten minutes")
    assert away(15 * MINUTE - 1).changes == {"toaster": ON}
    assert (away(1).reply, simulated.agenda) == ("", [])


def test_a_command_five_minutes_late_is_reported_once_and_not_run(simulated, away):
    simulated.schedule("turn on the toaster in ten minutes")
    response = away(15 * MINUTE)
    assert "missed the time to turn on the toaster at 8:25 pm" in response.reply
    assert (response.changes, away(1).reply, simulated.agenda) == ({}, "", [])


def test_the_end_of_a_for_runs_however_late(simulated, away):
    simulated.say("turn on the toaster for ten minutes")
    assert away(3 * DAY).changes == {"toaster": OFF}


def test_a_daily_command_skips_the_days_it_missed_and_stands(simulated, away):
    simulated.schedule("dim the globe lamp every day at 7 am")
    response = away(3 * DAY)
    assert (response.changes, response.reply.count("missed")) == ({}, 1)
    assert [f"{at:%d %H:%M}" for at, _ in simulated.run_for(DAY)] == ["05 07:00"]


def test_a_daily_command_that_is_just_due_runs_though_earlier_days_were_missed(simulated, away):
    simulated.schedule("turn on the toaster every day at 9 pm")
    assert away(2 * DAY + 47 * MINUTE).changes == {"toaster": ON}


def test_an_until_that_is_already_over_does_not_start_and_last_a_day(simulated, away):
    simulated.schedule("turn on the toaster at 9 pm until 9:02 pm")
    response = away(48 * MINUTE)
    assert (response.changes, simulated.agenda) == ({}, [])
    assert "missed" in response.reply


def test_a_timer_that_ran_out_long_ago_is_told_and_does_not_ring(simulated, away):
    simulated.schedule("set a pasta timer for ten minutes")
    response = away(HOUR)
    assert (response.rang, simulated.agenda) == ((), [])
    assert "pasta timer ran out" in response.reply


def test_a_clock_that_is_set_back_runs_nothing_again(simulated):
    simulated.schedule("dim the globe lamp every day at 9 pm")
    assert simulated.sleep_for(45 * MINUTE).changes
    simulated.sleep_for(-HOUR)
    assert simulated.run_for(2 * HOUR) == []


def test_a_sunset_that_moves_on_by_a_minute_does_not_come_twice(simulated):
    sunset = Moment(sun="sets", repeats=True)
    simulated.put(Entry(do("globe", "dim"), due=simulated.now, repeat=sunset))
    assert simulated.restart(house=replace(edited(), sun={"rises": 400, "sets": 1216})).changes
    assert simulated.run_for(HOUR) == []


def test_a_daily_command_outlasts_a_house_that_forgets_its_sun(simulated):
    simulated.schedule("dim the globe lamp every day at sunset")
    simulated.restart(house=replace(edited(), sun={}))
    assert [f"{at:%H:%M}" for at, _ in simulated.run_for(2 * DAY)] == ["18:10", "18:10"]


@pytest.mark.parametrize("reconnecting", [0, 30])
def test_what_a_real_sensor_did_during_a_sleep_sets_nothing_off_hours_late(real, reconnecting):
    real.schedule("whenever the side door opens turn on the toaster")
    real.pass_time(3 * HOUR)
    if reconnecting:
        real.tick()
        real.pass_time(reconnecting)
    assert "missed" in real.happen(OPEN).reply
    assert real.backend.sent == []
    real.happen(SHUT)
    real.run_for(2 * MINUTE)
    assert real.happen(OPEN).changes == {"toaster": ON}


@pytest.mark.parametrize(("outage", "runs"), [(2 * MINUTE, True), (HOUR, False)])
def test_a_sensor_that_was_out_of_reach_sets_a_rule_off_only_if_not_for_long(real, outage, runs):
    real.schedule("whenever the side door opens turn on the toaster")
    real.backend.silent = {"side_door"}
    real.run_for(outage)
    real.backend.silent = set()
    assert bool(real.happen(OPEN).changes) is runs


def test_a_for_that_a_crash_cut_short_has_one_end(simulated, monkeypatch):
    simulated.schedule("turn on the toaster at 9 pm until 10 pm")
    monkeypatch.setattr(simulated.assistant.backend, "apply", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        simulated.sleep_for(45 * MINUTE)
    assert simulated.restart(after=MINUTE).changes == {"toaster": ON}
    assert len(simulated.agenda) == 1
