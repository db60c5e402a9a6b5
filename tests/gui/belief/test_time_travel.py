import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from smarthome.gui.worker import ipc
from smarthome.messages import Response, SystemAct
from tests.gui.rigs.window import (
    click,
    expire,
    hold_space,
    initial_state,
    press,
    tap,
    type_text,
    visible_text,
)

ON = {"power": True}


@pytest.fixture
def past(rig):
    """The kettle went on, the user went to the study, a lamp went on; turn 1 is on show."""
    rig.exchange("One.", state=initial_state(rig.house, kettle=ON))
    rig.session.move_listener("study")
    question = Response(SystemAct.CONFIRM, "Open it?", proposal={"garage_door": {"open": True}})
    rig.exchange(state=initial_state(rig.house, kettle=ON, desk_lamp=ON), response=question)
    press(rig.window, "Ctrl+[")
    return rig


def shows_now(rig):
    plan = rig.window.plan
    marked = "The past" in visible_text(plan)
    assert marked == plan.read_only == (not plan.state["desk_lamp"]["power"])
    return not marked


def test_an_earlier_turn_shows_the_house_and_the_listener_as_they_were(past):
    assert not shows_now(past)
    assert "after turn 1" in visible_text(past.window.plan)
    assert past.window.plan.state == initial_state(past.house, kettle=ON)
    assert past.window.plan.listener == "living_room"


@pytest.mark.parametrize(
    "act",
    [
        lambda window: click(window, "Back to now"),
        lambda window: press(window, "Esc"),
        lambda window: press(window, "Ctrl+]"),
        lambda window: type_text(window, "t"),
        hold_space,
    ],
)
def test_the_way_back_and_any_input_return_to_the_present(past, act):
    act(past.window)
    assert shows_now(past)
    assert past.window.plan.listener == "study"
    assert past.window.plan.marks.tags == {"garage_door": "?"}


def test_a_stroke_on_the_past_returns_to_the_present_and_means_nothing(past):
    tap(past.window, past.house.devices["kettle"].at)
    expire(past.session.input.pen_pause)
    assert shows_now(past)
    assert len(past.turns) == 2


def test_a_change_from_elsewhere_waits_for_the_present(past):
    past.report(ipc.StateChanged({"bedroom_fan": ON}, frozenset(["kettle"])))
    plan = past.window.plan
    assert not plan.state["bedroom_fan"]["power"]
    QTest.keyClick(past.window.windowHandle(), Qt.Key.Key_Escape)
    assert plan.state["bedroom_fan"] == {"power": True, "speed": 50}
    assert plan.look("kettle").status == ("no response",)


def test_a_question_that_has_lapsed_is_not_marked_again(past):
    press(past.window, "Esc")
    expire(past.window.plan.lapse)
    press(past.window, "Ctrl+[")
    press(past.window, "Esc")
    assert past.window.plan.marks.tags == {}


def test_starting_over_leaves_the_past(past):
    click(past.window, "New conversation")
    past.report(ipc.Ready(initial_state(past.house)))
    assert "The past" not in visible_text(past.window.plan)
    assert not past.window.plan.read_only
