import math
from random import Random

import numpy as np
import pytest

from smarthome.errors import FileError
from smarthome.messages import Selection
from smarthome.pen.classifier import STROKE_WEIGHTS, ShapeClassifier
from smarthome.pen.recogniser import GestureRecogniser
from smarthome.training.strokes.trainer import rebuild_strokes
from tests.pen.ink import CROSS, DOWN, LETTER_H, QUESTION, TICK, UP, drawn
from tests.support.home import loop, tap

HOB = (12, 4)
MARKS = {
    "tick": TICK,
    "tick, left-handed": [[(0.5, 0.05), (0.2, 0.4), (-0.5, -0.4)]],
    "cross": CROSS,
    "cross, upwards": [line[::-1] for line in CROSS[::-1]],
    "cross, in one stroke": [CROSS[0] + CROSS[1]],
    "cross, joined at the foot": [CROSS[0] + CROSS[1][::-1]],
    "up": UP,
    "down": DOWN,
    "down, with a hook": [[(0.08, -0.45), *DOWN[0]]],
    "question": QUESTION,
    "question, with its dot": [*QUESTION, [(0, 0.7)]],
}
DOODLES = {
    "H": LETTER_H,
    "H whose bar touches nothing": [*LETTER_H[:2], [(-0.15, 0), (0.15, 0)]],
    "T": [[(-0.5, -0.5), (0.5, -0.5)], *DOWN],
    "V": [[(-0.4, -0.5), (0, 0.5), (0.4, -0.5)]],
    "V in two strokes": [[(-0.3, -0.5), (0, 0.5)], [(0.3, -0.5), (0, 0.5)]],
    "plus": [[(-0.5, 0), (0.5, 0)], *DOWN],
    "arrow": [*UP, [(-0.2, -0.25), (0.03, -0.5), (0.25, -0.25)]],
    "exclamation mark": [*DOWN, [(0.03, 0.7)]],
    "slash": CROSS[:1],
    "star": [
        [(math.sin(n * 0.8 * math.pi) / 2, math.cos(n * 0.8 * math.pi) / 2) for n in range(6)]
    ],
    "tick, struck out": [*TICK, [(-0.6, 0.1), (0.6, 0)]],
}


@pytest.fixture(scope="module")
def recognise(home):
    return GestureRecogniser(home).recognise


def kinds(gestures):
    return [gesture.kinds[0].item for gesture in gestures]


@pytest.mark.parametrize(("size", "seconds"), [(1, 0.3), (0.25, 0.15), (3, 0.05), (1, 4)])
@pytest.mark.parametrize("name", MARKS)
def test_a_mark_is_read_at_any_size_and_speed(recognise, name, size, seconds):
    [gesture] = recognise(drawn(MARKS[name], *HOB, size, seconds=seconds))
    assert gesture.kinds[0].item == name.partition(",")[0]
    assert gesture.selections[0].item == Selection(frozenset({"hob_light"}))
    assert gesture.selections[0].p > 0.85


@pytest.mark.parametrize("name", ["tick", "cross", "question"])
def test_zoomed_in_a_mark_can_be_smaller_than_a_tap_that_slips(recognise, name):
    assert kinds(recognise(drawn(MARKS[name], *HOB, size=0.1))) == [name]


def test_a_tap_that_slips_or_trembles_is_still_a_tap(recognise):
    rng = Random(0)
    held = tuple((12 + rng.gauss(0, 0.02), 4 + rng.gauss(0, 0.02), n / 50) for n in range(40))
    assert kinds(recognise([held])) == kinds(recognise(drawn(DOWN, *HOB, size=0.1))) == ["tap"]


@pytest.mark.parametrize("size", [0.3, 1.5])
@pytest.mark.parametrize("name", DOODLES)
def test_a_doodle_is_one_figure_that_selects_nothing(recognise, name, size):
    [gesture] = recognise(drawn(DOODLES[name], *HOB, size))
    assert gesture.kinds[0].item == "doodle"
    assert sum(selection.p for selection in gesture.selections) < 0.3


def test_a_stroke_between_upright_and_slanting_is_in_doubt(recognise):
    def chance_of_down(degrees):
        x, y = math.sin(math.radians(degrees)) / 2, math.cos(math.radians(degrees)) / 2
        [gesture] = recognise(drawn([[(-x, -y), (x, y)]], *HOB))
        return sum(kind.p for kind in gesture.kinds if kind.item == "down")

    assert any(0.2 < chance_of_down(degrees) < 0.8 for degrees in range(15, 45))


def test_marks_on_neighbouring_devices_stay_apart(recognise):
    gestures = recognise([*drawn(CROSS, 2, 2, 1.5), *drawn(TICK, 2, 4, 1.5, t=1.5)])
    assert kinds(gestures) == ["cross", "tick"]
    assert [g.selections[0].item.devices for g in gestures] == [{"globe"}, {"sconce"}]


def test_a_line_that_is_drawn_over_again_is_no_doodle(recognise):
    assert kinds(recognise(drawn(UP * 2, *HOB))) == ["up", "up"]


def test_a_loop_stays_apart_from_the_taps_marks_and_loops_on_its_line(recognise):
    others = [tap(2, 4.9, t=1), *drawn(CROSS, 3, 3, t=2)]
    assert kinds(recognise([loop(2, 3, 2, 4), *others])) == ["loop", "tap", "cross"]
    assert kinds(recognise([loop(2, 3, 2, 4), loop(3.5, 1, 3, 2)])) == ["loop", "loop"]


def test_a_loop_may_be_drawn_in_two_halves(recognise):
    halves = [loop(2, 3, 2.5, 4, turns) for turns in (0.5, -0.5)]
    [gesture] = recognise(halves)
    assert gesture.selections[0].item.devices == {"globe", "sconce"}


def test_a_small_loop_on_the_edge_of_a_device_selects_it_and_not_the_room(recognise):
    assert recognise([loop(12.3, 4, 0.3, 0.3)])[0].selections[0].item.devices == {"hob_light"}


def test_a_tick_may_stand_with_its_point_on_the_device(recognise):
    [gesture] = recognise(drawn(TICK, 12.4, 3.2, size=2))
    assert gesture.selections[0].item.devices == {"hob_light"}


def test_a_mark_between_two_devices_is_for_either(recognise):
    first, second = recognise(drawn(DOWN, 2, 3, size=2.6))[0].selections[:2]
    assert first.item.devices | second.item.devices == {"globe", "sconce"}
    assert second.p > 0.4


def test_one_seed_rebuilds_the_same_weights(tmp_path):
    weights = []
    for _ in range(2):
        rebuild_strokes(tmp_path, seed=1, steps=8)
        weights.append((tmp_path / STROKE_WEIGHTS).read_bytes())
    assert weights[0] == weights[1]
    assert sum(ShapeClassifier.load(tmp_path).classify([np.eye(2)]).values()) == pytest.approx(1)


def test_damaged_weights_are_named_with_their_remedy(tmp_path):
    (tmp_path / STROKE_WEIGHTS).write_bytes(b"not weights")
    with pytest.raises(FileError, match="smarthome train"):
        ShapeClassifier.load(tmp_path)
