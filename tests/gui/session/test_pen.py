import math

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from smarthome.gui.plan.painting.ink import Ink
from smarthome.house.model import Point
from smarthome.limits import MAX_POINTS, MAX_STROKES
from tests.gui.rigs.window import (
    Rig,
    enter,
    expire,
    hold_space,
    pixel,
    release_space,
    tap,
    type_text,
)

LEFT = Qt.MouseButton.LeftButton
PATH = ((2.0, 2.0), (3.0, 2.5), (4.0, 2.0))
A_PIXEL = 0.03


def with_mouse(rig: Rig, phase: int, at: Point) -> None:
    window, where = rig.window.windowHandle(), pixel(rig.window, at)
    if phase == 1:
        QTest.mouseMove(window, where)
    else:
        (QTest.mouseRelease if phase else QTest.mousePress)(window, LEFT, pos=where)


def with_stylus(rig: Rig, phase: int, at: Point) -> None:
    kind = (QEvent.Type.TabletPress, QEvent.Type.TabletMove, QEvent.Type.TabletRelease)[phase]
    where, none = pixel(rig.window, at), Qt.MouseButton.NoButton
    place = (QPointF(where), QPointF(rig.window.mapToGlobal(where)))
    keys = (
        Qt.KeyboardModifier.NoModifier,
        none if phase == 1 else LEFT,
        LEFT if phase < 2 else none,
    )
    event = QTabletEvent(
        kind, QPointingDevice.primaryPointingDevice(), *place, 0.5, 0, 0, 0, 0, 0, *keys
    )
    QApplication.sendEvent(rig.window.windowHandle(), event)
    assert event.isAccepted(), "Qt would repeat it as a mouse event"


@pytest.fixture(scope="session")
def screen(qapp: QApplication) -> QPointingDevice:
    return QTest.createTouchDevice()


def assert_sent_path(rig: Rig) -> None:
    expire(rig.session.input.pen_pause)
    (turn,) = rig.turns
    (stroke,) = turn.strokes
    stroke = list(dict.fromkeys(stroke))  # Qt sends a move before a release in a new place
    assert all(math.dist(p[:2], q) < A_PIXEL for p, q in zip(stroke, PATH, strict=True))
    assert [point[2] for point in stroke] == [0, 0.25, 0.5]


def times(rig: Rig) -> list[list[float]]:
    return [[stroke[0][2] for stroke in turn.strokes] for turn in rig.turns]


@pytest.mark.parametrize("draw", [with_mouse, with_stylus])
def test_a_stroke_arrives_in_metres_with_its_times(rig: Rig, draw) -> None:
    for phase, at in enumerate(PATH):
        draw(rig, phase, at)
        rig.now += 0.25
    assert_sent_path(rig)


def test_the_first_finger_draws_and_a_second_does_not(rig: Rig, screen: QPointingDevice) -> None:
    window, palm = rig.window.windowHandle(), pixel(rig.window, (9, 9))
    start, middle, end = (pixel(rig.window, at) for at in PATH)
    touch = QTest.touchEvent(window, screen, False)
    touch.press(0, start, window).commit()
    rig.now += 0.25
    touch.move(0, middle, window).press(1, palm, window).commit()
    rig.now += 0.25
    touch.release(0, end, window).release(1, palm, window).commit()
    assert_sent_path(rig)


def test_the_right_button_does_not_draw(rig: Rig) -> None:
    where = pixel(rig.window, (2, 2))
    QTest.mouseClick(rig.window.windowHandle(), Qt.MouseButton.RightButton, pos=where)
    expire(rig.session.input.pen_pause)
    assert rig.turns == []


def test_strokes_before_during_and_after_the_words_go_with_them(rig: Rig) -> None:
    tap(rig.window, (1, 1))
    rig.now += 0.5
    hold_space(rig.window)
    rig.now += 1
    tap(rig.window, (2, 2))
    expire(rig.session.input.pen_pause)
    release_space(rig.window)
    rig.now += 0.25
    tap(rig.window, (3, 3))
    expire(rig.session.input.pen_pause)
    expire(rig.session.microphone.tail)
    assert times(rig) == [[-0.5, 1, 1.25]]


def test_the_words_wait_for_a_stroke_that_is_still_being_drawn(rig: Rig) -> None:
    hold_space(rig.window)
    with_mouse(rig, 0, (1, 1))
    rig.let_go()
    assert (rig.turns, rig.microphone.recording) == ([], False)
    with_mouse(rig, 2, (2, 2))
    assert [(bool(turn.audio), len(turn.strokes)) for turn in rig.turns] == [(True, 1)]


def test_a_stroke_lost_to_another_window_does_not_hold_up_the_words(rig: Rig) -> None:
    hold_space(rig.window)
    with_mouse(rig, 0, (1, 1))
    rig.let_go()
    QApplication.sendEvent(rig.window, QEvent(QEvent.Type.WindowDeactivate))
    with_mouse(rig, 2, (2, 2))
    assert times(rig) == [[]]


def test_a_stroke_waits_for_the_text_being_typed(rig: Rig) -> None:
    type_text(rig.window, "turn this")
    tap(rig.window, (1, 1))
    expire(rig.session.input.pen_pause)
    enter(rig.window, " off")
    assert [(turn.text, len(turn.strokes)) for turn in rig.turns] == [("turn this off", 1)]


def test_a_stroke_goes_alone_once_the_text_is_deleted(rig: Rig) -> None:
    type_text(rig.window, "t")
    tap(rig.window, (1, 1))
    QTest.keyClick(rig.window.windowHandle(), Qt.Key.Key_Backspace)
    expire(rig.session.input.pen_pause)
    assert [(turn.text, len(turn.strokes)) for turn in rig.turns] == [(None, 1)]


def test_a_second_stroke_joins_the_first(rig: Rig) -> None:
    tap(rig.window, (1, 1))
    rig.now += 0.5
    with_mouse(rig, 0, (2, 2))
    expire(rig.session.input.pen_pause)
    with_mouse(rig, 2, (3, 3))
    expire(rig.session.input.pen_pause)
    assert times(rig) == [[0, 0.5]]


def test_a_turn_holds_only_the_latest_strokes(rig: Rig) -> None:
    for _ in range(MAX_STROKES + 3):
        tap(rig.window, (1, 1))
    expire(rig.session.input.pen_pause)
    assert [len(turn.strokes) for turn in rig.turns] == [MAX_STROKES]


@pytest.mark.parametrize("count", [1, MAX_POINTS, MAX_POINTS + 1, 2 * MAX_POINTS])
def test_a_long_stroke_is_thinned_and_keeps_its_ends(count: int) -> None:
    ink = Ink()
    for index in range(count):
        ink.add(QPointF(index, 0), index)
    stroke = ink.lift()
    assert len(stroke) <= MAX_POINTS
    assert (stroke[0][0], stroke[-1][0]) == (0, count - 1)


def test_ink_shows_and_then_fades(rig: Rig) -> None:
    clean = rig.window.plan.grab().toImage()
    tap(rig.window, (2, 2))
    assert rig.window.plan.grab().toImage() != clean
    rig.now += 3
    assert rig.window.plan.grab().toImage() == clean
