import math

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from smarthome.gui.plan.painting.canvas import xy
from smarthome.gui.theme import THEME
from tests.gui.rigs.plan import LEFT, MIDDLE, RIGHT, Desk
from tests.gui.rigs.window import expire


@pytest.fixture
def desk(qtbot, house):
    return Desk(qtbot, house)


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


def wheel(desk, place, notches=0, pixels=None):
    at = QPointF(desk.pixel(place))
    phase = Qt.ScrollPhase.ScrollUpdate if pixels else Qt.ScrollPhase.NoScrollPhase
    deltas = (pixels or QPoint(), QPoint(0, 120 * notches))
    keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(desk.window, QWheelEvent(at, at, *deltas, *keys, phase, False))


def marker(desk):
    return xy(desk.plan.scenery.standing_place(desk.plan.listener))


@pytest.mark.parametrize("zoom", [0.5, 1, 3])
def test_a_click_that_jitters_is_sent_as_one_point_at_any_zoom(desk, zoom):
    desk.plan.zoom(zoom)
    start = desk.pixel("hall_light")
    QTest.mousePress(desk.window, LEFT, pos=start)
    QTest.mouseMove(desk.window, start + QPoint(2, -2))
    QTest.mouseRelease(desk.window, LEFT, pos=start + QPoint(-1, 2))
    ((x, y),) = {point[:2] for point in desk.strokes[0]}
    assert math.dist((x, y), desk.plan.house.devices["hall_light"].at) < 0.05


def test_a_stroke_that_comes_back_to_its_start_is_not_a_click(desk):
    desk.drag((2, 2), (2.4, 2), (2.4, 2.4), (2, 2))
    assert len({point[:2] for point in desk.strokes[0]}) == 3


def test_a_harder_press_of_the_stylus_draws_a_wider_line(desk):
    desk.stylus("Press", (7, 5), 0.1)
    for step in range(1, 9):
        desk.stylus("Move", (7 + step / 2, 5), 0.1 if step < 4 else 1)
    image = desk.image()

    def width(x):
        at = desk.pixel((x, 5))
        column = (image.pixelColor(at + QPoint(0, dy)) for dy in range(-9, 10))
        return sum(color == QColor(THEME.accent) for color in column)

    assert 0 < width(7.6) <= 2 < 5 <= width(10)


def test_the_wheel_zooms_about_the_cursor_and_the_button_fits_again(desk):
    before, under = desk.view, desk.pixel("island_light")
    wheel(desk, "island_light", 3)
    assert desk.view.m11() > 1.5 * before.m11()
    assert (desk.pixel("island_light") - under).manhattanLength() <= 2
    desk.click(desk.plan.footer.tools["fit"])
    assert (desk.view, desk.sent) == (before, [])


def test_a_touchpad_pans_and_pinches(desk):
    before, scale = desk.pixel("kettle"), desk.view.m11()
    wheel(desk, (7, 6), 1, pixels=QPoint(10, 20))
    assert desk.pixel("kettle") - before == QPoint(10, 20)
    at, device = QPointF(300, 200), QPointingDevice.primaryPointingDevice()
    kind = Qt.NativeGestureType.ZoomNativeGesture
    QApplication.sendEvent(desk.plan, QNativeGestureEvent(kind, device, 2, at, at, at, 0.5, at))
    assert desk.view.m11() == pytest.approx(1.5 * scale)


def test_the_middle_button_pans_and_draws_nothing(desk):
    goal = desk.pixel((4, 3))
    desk.drag((2, 2), (4, 3), button=MIDDLE)
    assert (desk.pixel((2, 2)) - goal).manhattanLength() <= 1
    assert desk.sent == []


def test_the_house_cannot_be_panned_or_zoomed_out_of_sight(desk):
    desk.plan.zoom(1e9)
    desk.plan.pan(QPointF(1e9, 1e9))
    assert desk.plan.rect().contains(desk.pixel((0, 0)))
    desk.plan.zoom(1e-9)
    assert desk.view.m11() > 15


def test_the_plan_holds_still_under_a_stroke(desk):
    before = desk.view
    QTest.mousePress(desk.window, LEFT, pos=desk.pixel((2, 2)))
    wheel(desk, (2, 2), 3)
    desk.drag((2, 2), (3, 3), button=MIDDLE)
    desk.keys("+")
    QTest.mouseRelease(desk.window, LEFT, pos=desk.pixel((3, 3)))
    assert desk.view == before
    assert math.dist(desk.strokes[0][-1][:2], (3, 3)) < 0.03


def test_two_fingers_pinch_and_leave_no_stroke(desk, screen):
    scale, w = desk.view.m11(), desk.window
    touch = QTest.touchEvent(w, screen, False)
    touch.press(0, QPoint(280, 300), w).commit()
    touch.stationary(0).press(1, QPoint(380, 300), w).commit()
    touch.move(0, QPoint(230, 300), w).move(1, QPoint(430, 300), w).commit()
    touch.stationary(0).release(1, QPoint(430, 300), w).commit()
    touch.move(0, QPoint(100, 100), w).commit()
    touch.release(0, QPoint(100, 100), w).commit()
    assert desk.view.m11() == pytest.approx(2 * scale)
    assert desk.strokes == [None]


def test_a_stylus_draws_although_a_palm_landed_first(desk, screen):
    touch, palm = QTest.touchEvent(desk.window, screen, False), desk.pixel((12, 10))
    touch.press(0, palm, desk.window).commit()
    desk.stylus("Press", (2, 2))
    touch.release(0, palm, desk.window).commit()
    desk.stylus("Release", (3, 3))
    taken_back, stroke = desk.strokes
    assert taken_back is None
    assert [round(point[0]) for point in stroke] == [2, 3]


def test_holding_a_finger_on_a_device_opens_its_panel_instead_of_tapping(desk, screen):
    touch = QTest.touchEvent(desk.window, screen, False)
    touch.press(0, desk.pixel("kettle"), desk.window).commit()
    expire(desk.plan.pointer.long_press)
    touch.release(0, desk.pixel("kettle"), desk.window).commit()
    assert (desk.plan.panel.device, desk.strokes) == ("kettle", [None])


def test_holding_the_mouse_on_a_device_is_still_a_tap(desk):
    QTest.mousePress(desk.window, LEFT, pos=desk.pixel("kettle"))
    expire(desk.plan.pointer.long_press)
    QTest.mouseRelease(desk.window, LEFT, pos=desk.pixel("kettle"))
    assert desk.plan.panel.device is None
    assert len(desk.strokes[0]) == 2


def test_a_stylus_or_a_finger_on_a_button_draws_nothing(desk, screen):
    tool, scale = desk.plan.footer.tools["zoom_in"], desk.view.m11()
    repeated_as_mouse = [not desk.stylus(p, tool).isAccepted() for p in ("Press", "Release")]
    touch = QTest.touchEvent(desk.window, screen, False)
    touch.press(0, desk.pixel(tool), desk.window).commit()
    touch.release(0, desk.pixel(tool), desk.window).commit()
    assert (repeated_as_mouse, desk.sent) == ([True, True], [])
    assert desk.view.m11() > scale


def test_the_listener_is_dragged_to_a_room_and_nowhere_else(desk):
    desk.drag(marker(desk), (-0.15, 3))
    desk.drag(marker(desk), (2, 2))
    desk.drag(marker(desk), (8, 4.5))
    assert desk.sent == [("listener_moved", "kitchen")]
    before = desk.image()
    desk.plan.show_listener("kitchen")
    assert desk.image() != before


def test_a_click_on_the_listener_is_a_tap_on_the_floor(desk):
    desk.click(marker(desk))
    assert math.dist(desk.strokes[0][0][:2], marker(desk)) < 0.03


def test_a_read_only_plan_pans_and_sends_nothing(desk):
    desk.plan.allow_arranging(True)
    desk.plan.set_read_only(True)
    before = desk.view
    desk.click("kettle")
    desk.click("kettle", RIGHT)
    desk.drag(marker(desk), (8, 4.5))
    desk.ring_on("kettle")
    desk.keys("1", ".", "Return")
    assert (desk.sent, desk.plan.panel.device) == ([], None)
    assert desk.view != before
    assert not desk.plan.footer.tools["arrange"].isVisible()
