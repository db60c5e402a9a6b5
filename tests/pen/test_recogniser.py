import pytest

from smarthome.messages import Selection
from smarthome.pen.recogniser import GestureRecogniser
from tests.support.home import loop, tap


@pytest.fixture
def recognise(home):
    return lambda stroke: GestureRecogniser(home).recognise([stroke])[0]


@pytest.mark.parametrize("stroke", [tap(2.1, 1.9), ((2.0, 2.0, 0.0),)])
def test_a_tap_selects_the_device_under_it(recognise, stroke):
    gesture = recognise(stroke)
    assert gesture.kinds[0].item == "tap"
    assert gesture.selections[0].item == Selection(frozenset({"globe"}))
    assert gesture.selections[0].p > 0.95


def test_a_tap_on_the_floor_selects_the_room(recognise):
    assert recognise(tap(4, 10)).selections[0].item == Selection(room="loft")


def test_a_tap_outside_the_house_selects_nothing(recognise):
    assert recognise(tap(-9, -9)).selections == ()


@pytest.mark.parametrize("turns", [0.85, 1, -1, 1.4, 2])
def test_a_loop_selects_what_it_encloses_even_if_open_or_overdrawn(recognise, turns):
    gesture = recognise(loop(2, 3, 2, 4, turns))
    assert gesture.kinds[0].item == "loop"
    assert gesture.selections[0].item.devices == {"globe", "sconce"}


def test_a_device_on_the_line_of_a_loop_is_in_doubt(recognise):
    first, second = recognise(loop(2, 2.5, 2, 3)).selections[:2]
    assert {first.item.devices, second.item.devices} == {
        frozenset({"globe"}),
        frozenset({"globe", "sconce"}),
    }
    assert second.p > 0.3


@pytest.mark.parametrize(
    "corners",
    [[(1, 2), (3, 2)], [(1, 1), (3, 1.5), (1, 2), (3, 2.5), (1, 3)]],
)
def test_any_other_stroke_is_a_doodle(recognise, corners):
    gesture = recognise(tuple((x, y, t) for t, (x, y) in enumerate(corners)))
    assert gesture.kinds[0].item == "doodle"
    assert sum(selection.p for selection in gesture.selections) < 0.3
