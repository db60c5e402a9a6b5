from dataclasses import replace
from datetime import datetime

import pytest

from smarthome.gui.plan.daylight import daylight_at
from tests.gui.rigs.window import command, press, visible_text

DAILY = "turn on the kettle every day at 7 am"


def times_run(rig):
    return sum("Turned on the kettle" in line for line in rig.window.conversation.lines())


def test_a_jump_runs_what_it_passes_at_its_own_time(live):
    rig = live()
    rig.say(DAILY, "turn off the kettle tomorrow at 8 am")
    rig.set_clock("jump_day")
    lines = rig.window.conversation.lines()
    assert (lines[4], lines[6], times_run(rig)) == ("Tuesday 7:00 am", "Tuesday 8:00 am", 1)
    assert "Tuesday 8:15 pm 1 day ahead" in visible_text(rig.window.agenda)
    rig.set_clock("jump_next")
    assert (rig.window.agenda.time.text(), times_run(rig)) == ("Wednesday 7:00 am", 2)


def test_the_daylight_and_the_programme_follow_the_clock_and_the_past_keeps_its_own(live):
    rig = live()
    plan = rig.window.plan

    def seen():
        return plan.daylight, plan.look("living_tv").status[1]

    rig.say("turn on the kettle")
    assert seen() == (0, "Deep Reef")
    rig.set_clock("jump_rises")
    assert seen() == (0.5, "Deep Reef")
    rig.set_clock("jump_hour")
    rig.say("turn off the kettle")
    assert seen() == (1, "A River's Year")
    press(rig.window, "Ctrl+[")
    assert seen() == (0, "Deep Reef")


def test_a_fast_clock_waits_for_an_answer_and_does_not_multiply_a_suspension(live):
    rig = live()
    rig.set_clock("speed_1440")
    rig.wait(1)
    assert rig.window.agenda.time.text() == "Monday 8:39 pm"
    rig.say("open the garage door")
    rig.wait(2)
    rig.say("yes")
    assert rig.window.plan.state["garage_door"] == {"open": True}
    rig.wait(3600)
    assert rig.window.agenda.time.text() == "Monday 10:27 pm"


def test_a_suspended_computer_skips_a_late_command_even_after_a_jump(live):
    rig = live()
    rig.set_clock("jump_hour")
    rig.say("turn on the kettle in ten minutes")
    rig.wait(3600)
    assert (times_run(rig), "missed" in rig.window.conversation.lines()[-1]) == (0, True)


@pytest.mark.parametrize("closed_for", [0, 20 * 3600])
def test_after_a_jump_and_a_restart_nothing_is_lost_missed_or_run_twice(live, closed_for):
    first = live()
    first.say(DAILY)
    first.set_clock("jump_day")
    first.say("turn off the kettle", "set a timer for ten minutes")
    first.window.close()
    first.wait(closed_for)
    rig = live()
    assert rig.window.agenda.time.text() == "Tuesday 8:15 pm"
    assert (len(rig.agenda), rig.window.conversation.lines()) == (2, [])
    assert "7 am" in rig.say("when did the kettle come on?")
    rig.set_clock("jump_day")
    assert times_run(rig) == 1


def test_the_real_time_catches_up_while_the_window_is_closed(live):
    first = live()
    first.set_clock("jump_hour")
    first.window.close()
    first.wait(2 * 3600)
    rig = live()
    assert rig.window.agenda.time.text() == "Monday 10:15 pm"
    assert "ahead" not in visible_text(rig.window.agenda)


def test_side_by_side_slows_the_clock_and_hides_its_controls(live):
    rig = live()
    rig.set_clock("speed_60")
    command(rig.window, "side_by_side")
    rig.wait(1)
    assert (rig.session.time.speed, rig.window.clock.isVisible()) == (1, False)


def test_daylight_is_right_where_the_sun_sets_after_this_machine_s_midnight(house):
    far_west = replace(house, sun={"rises": 15 * 60, "sets": 3 * 60})
    levels = [daylight_at(far_west, datetime(2027, 3, 1, hour)) for hour in (0, 3, 9, 15)]
    assert levels == [1, 0.5, 0, 0.5]
