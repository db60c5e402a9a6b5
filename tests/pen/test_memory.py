from datetime import timedelta

import pytest

from smarthome.messages import Gesture
from smarthome.pen.memory import GestureMemory
from tests.support.home import EVENING


def gesture(start):
    return Gesture((), (), start, start + 0.5)


def after(seconds):
    return EVENING + timedelta(seconds=seconds)


@pytest.fixture
def memory():
    memory = GestureMemory()
    memory.keep([gesture(0), gesture(1.5)], EVENING)
    return memory


def test_gestures_keep_their_rhythm_and_are_handed_over_once(memory):
    assert memory.take(after(3), before=0) == [gesture(-5), gesture(-3.5)]
    assert memory.take(after(3), before=0) == []


def test_gestures_lapse_after_four_seconds(memory):
    assert memory.take(after(4.1), before=0) == []


def test_a_slow_run_of_taps_is_kept_whole(memory):
    memory.keep([gesture(0)], after(3))
    assert [gesture.start for gesture in memory.take(after(6), before=0)] == [-8.5, -7, -3.5]
