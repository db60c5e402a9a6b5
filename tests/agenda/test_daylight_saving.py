import time
from datetime import datetime

import pytest

from smarthome.messages import SystemAct
from tests.memory.household import DAY, HOUR, MINUTE
from tests.support.home import OFF, ON

BEFORE_SPRING = datetime(2027, 3, 14, 0, 0)
"""At 2:00 the clocks go to 3:00."""
BEFORE_AUTUMN = datetime(2027, 11, 7, 0, 0)
"""At 2:00 the clocks go back to 1:00."""
both_changes = pytest.mark.parametrize("night", [BEFORE_SPRING, BEFORE_AUTUMN], ids=str)


@pytest.fixture(autouse=True)
def _in_new_york():
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def times_of_changes(household, seconds):
    return [f"{at:%d %H:%M %Z}" for at in instants_of_changes(household, seconds)]


def instants_of_changes(household, seconds):
    return [at.astimezone() for at, response in household.run_for(seconds) if response.changes]


@pytest.mark.parametrize(
    ("night", "hour", "runs"),
    [
        (BEFORE_SPRING, "7 am", ["14 07:00 EDT", "15 07:00 EDT"]),
        (BEFORE_SPRING, "2:30 am", ["14 03:30 EDT", "15 02:30 EDT"]),
        (BEFORE_AUTUMN, "7 am", ["07 07:00 EST", "08 07:00 EST"]),
        (BEFORE_AUTUMN, "1:30 am", ["07 01:30 EDT", "08 01:30 EST"]),
    ],
)
def test_a_daily_command_runs_once_a_day_by_the_wall_clock(simulated, night, hour, runs):
    simulated.clock.now = night
    simulated.schedule(f"dim the globe lamp every day at {hour}")
    assert times_of_changes(simulated, DAY + 12 * HOUR) == runs


@both_changes
def test_a_delay_and_a_for_last_real_time(simulated, night):
    simulated.clock.now = night
    start = simulated.now
    simulated.say("turn on the toaster for three hours")
    simulated.schedule("turn on the kettle in four hours")
    ran = [at.timestamp() - start for at in instants_of_changes(simulated, 6 * HOUR)]
    assert ran == [3 * HOUR, 4 * HOUR]


def test_a_restart_in_the_repeated_hour_does_not_run_it_again(simulated):
    simulated.clock.now = BEFORE_AUTUMN
    simulated.schedule("dim the globe lamp every day at 1:30 am")
    assert simulated.sleep_for(90 * MINUTE).changes
    assert simulated.restart(after=HOUR - MINUTE).reply == ""
    assert simulated.run_for(HOUR) == []


def test_a_time_asked_for_in_the_repeated_hour_is_the_one_about_to_come(simulated):
    simulated.clock.now = datetime(2027, 11, 7, 1, 10, fold=1)
    simulated.schedule("turn on the toaster at 1:30 am")
    assert times_of_changes(simulated, HOUR) == ["07 01:30 EST"]


def test_the_skipped_hour_makes_nothing_late(simulated):
    simulated.clock.now = datetime(2027, 3, 14, 1, 58)
    simulated.schedule("turn on the toaster in a minute")
    assert simulated.restart(after=4 * MINUTE).changes == {"toaster": ON}


def test_the_repeated_hour_does_not_hide_that_something_is_late(simulated):
    simulated.clock.now = datetime(2027, 11, 7, 1, 10)
    simulated.schedule("turn on the toaster in a minute")
    assert "missed" in simulated.restart(after=HOUR + MINUTE).reply
    assert simulated.assistant.state["toaster"] == OFF


def test_a_question_lapses_though_the_clock_shows_the_same_time_again(simulated):
    simulated.clock.now = datetime(2027, 11, 7, 1, 10)
    assert simulated.assistant.turn("open the gate").response.act is SystemAct.CONFIRM
    simulated.pass_time(HOUR)
    assert simulated.say("yes").changes == {}
