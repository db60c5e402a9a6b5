"""Rules never set each other off without end."""

from smarthome.agenda.entries import Entry
from smarthome.agenda.triggers import MOST_RUNS_A_MINUTE
from smarthome.timing import Moment
from tests.memory.household import HOUR, MINUTE, OPEN, SHUT, do, whenever
from tests.support.home import OFF, ON

SEESAW = (
    Entry(do("toaster", "turn_off"), condition=whenever("toaster", "power", True)),
    Entry(do("toaster", "turn_on"), condition=whenever("toaster", "power", False)),
)


def test_one_rule_can_set_off_another(simulated):
    simulated.put(
        Entry(do("toaster", "turn_on"), condition=whenever("side_door", "contact", "open")),
        Entry(do("kettle", "turn_on"), condition=whenever("toaster", "power", True)),
    )
    assert simulated.happen(OPEN).changes == {"toaster": ON, "kettle": ON}


def test_two_rules_that_set_each_other_off_run_once_each_and_still_stand(real):
    real.put(*SEESAW)
    real.happen({"toaster": ON})
    assert real.run_for(HOUR) == []
    assert real.backend.sent == [{"toaster": OFF}, {"toaster": ON}]
    real.happen({"toaster": OFF})
    assert len(real.backend.sent) == 4


def test_a_device_that_obeys_late_does_not_keep_them_going(real):
    real.put(*SEESAW)
    real.backend.slow = True
    real.happen({"toaster": ON})
    for _ in range(5):
        real.pass_time(20)
        real.happen(real.backend.sent[-1])
    assert len(real.backend.sent) == 2


def test_the_end_of_a_for_does_not_set_off_the_rule_that_began_it(simulated):
    for_a_minute = Moment(delay=MINUTE)
    off = whenever("toaster", "power", False)
    simulated.happen({"toaster": ON})
    simulated.put(Entry(do("toaster", "turn_on"), condition=off, end=for_a_minute))
    assert simulated.happen({"toaster": OFF}).changes == {"toaster": ON}
    assert [response.changes for _, response in simulated.run_for(HOUR)] == [{"toaster": OFF}]


def test_the_end_of_a_for_sets_off_other_rules(simulated):
    simulated.put(Entry(do("kettle", "turn_on"), condition=whenever("toaster", "power", False)))
    simulated.say("turn on the toaster for a minute")
    assert simulated.sleep_for(MINUTE).changes == {"toaster": OFF, "kettle": ON}


def test_a_vacuum_is_not_sent_out_and_home_for_ever(simulated):
    simulated.put(
        Entry(do("vacuum", "dock"), condition=whenever("vacuum", "activity", "cleaning")),
        Entry(do("vacuum", "clean"), condition=whenever("vacuum", "activity", "docked")),
    )
    simulated.happen({"vacuum": {"activity": "cleaning"}})
    assert len(simulated.run_for(HOUR)) == 1


def test_a_loop_through_a_real_sensor_is_stopped_by_its_pace(real):
    real.put(
        Entry(do("toaster", "turn_off"), condition=whenever("meter", "watts", 100, "above")),
        Entry(do("toaster", "turn_on"), condition=whenever("meter", "watts", 100, "below")),
    )
    real.happen({"toaster": ON})
    said = []
    for _ in range(200):
        real.pass_time(1)
        watts = 900 * real.backend.state()["toaster"]["power"]
        said.append(real.happen({"meter": {"watts": watts}}).reply)
    assert len(real.backend.sent) == 2 * MOST_RUNS_A_MINUTE
    assert sum("missed" in reply for reply in said) == 1


def test_a_rule_runs_each_time_that_a_person_sets_it_off(simulated):
    simulated.put(SEESAW[0])
    simulated.put(Entry(do("kettle", "toggle"), condition=whenever("side_door", "contact", "open")))
    for _ in range(15):
        assert simulated.happen({"toaster": ON}).changes == {"toaster": OFF}
        assert "kettle" in simulated.happen(OPEN).changes
        simulated.happen(SHUT)
