from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLabel, QWidget

from smarthome.gui.plan.gestures import GESTURE_KEYS
from smarthome.gui.plan.input.sample_strokes import Hand
from smarthome.messages import Selection
from smarthome.pen.recogniser import GestureRecogniser
from tests.gui.rigs.plan import RIGHT, Desk
from tests.gui.rigs.window import enter, type_text


@pytest.fixture
def desk(qtbot, house):
    desk = Desk(qtbot, house)
    desk.plan.setFocus()
    return desk


@pytest.fixture(scope="module")
def recogniser(house):
    return GestureRecogniser(house)


def read(recogniser, strokes):
    gestures = recogniser.recognise(strokes)
    assert all(gesture.selections[0].p > 0.9 for gesture in gestures)
    return [(gesture.kinds[0].item, gesture.selections[0].item) for gesture in gestures]


def only(*devices):
    return Selection(frozenset(devices))


def test_each_key_draws_its_gesture_over_the_device_in_the_ring(desk, recogniser):
    desk.ring_on("arc_lamp")
    for kind, key in GESTURE_KEYS.items():
        desk.sent.clear()
        desk.keys(key)
        assert read(recogniser, desk.strokes) == [(kind, only("arc_lamp"))]


@pytest.mark.parametrize("kind", GESTURE_KEYS)
def test_a_keyed_gesture_is_recognised_over_every_device(house, recogniser, kind):
    for device in house.devices.values():
        strokes = Hand().draw(house, kind, [device.at], 0)
        assert read(recogniser, strokes) == [(kind, only(device.id))]


def test_more_pressed_three_times_is_three_strokes_up_and_no_doodle(desk, recogniser):
    desk.ring_on("arc_lamp")
    desk.keys(">", ">", ">")
    assert read(recogniser, desk.strokes) == 3 * [("up", only("arc_lamp"))]


def test_a_room_is_pointed_at_by_its_floor_and_entered_with_enter(desk, recogniser):
    desk.ring_on("study")
    desk.keys(".")
    assert read(recogniser, desk.strokes) == [("tap", Selection(room="study"))]
    desk.keys("Return")
    assert desk.sent[-1] == ("listener_moved", "study")


def test_a_group_is_looped_unless_the_loop_would_catch_another(desk, recogniser):
    desk.ring_on("kitchen")
    desk.keys(",", ".")
    kitchen = only("island_light", "worktop_light", "kettle", "gas_valve", "kitchen_speaker")
    assert read(recogniser, desk.strokes) == [("loop", kitchen)]
    desk.sent.clear()
    for device in ("front_door", "thermostat"):  # the lantern hangs between them
        desk.ring_on(device)
        desk.keys(",")
    desk.keys(".")
    assert read(recogniser, desk.strokes) == [
        ("tap", only(d)) for d in ("front_door", "thermostat")
    ]


@pytest.mark.parametrize("kind", ["tick", "cross", "up", "down", "question"])
def test_every_device_of_a_group_gets_the_mark(desk, recogniser, kind):
    desk.ring_on("garage")
    desk.keys(",", GESTURE_KEYS[kind])
    assert read(recogniser, desk.strokes) == [
        (kind, only(d)) for d in ("garage_light", "garage_door")
    ]
    assert desk.plan.ring.group == []


def test_a_group_too_large_for_a_turn_is_refused_whole(desk, house):
    for room in house.rooms:
        desk.ring_on(room)
        desk.keys(",")
    desk.keys("0")
    assert desk.sent == []
    assert desk.plan.footer.strip.note == "That group is too large for one gesture."
    desk.keys("Escape")
    assert desk.plan.ring.group == []


def test_the_arrows_move_the_ring_and_a_screen_reader_is_told(desk):
    desk.ring_on("arc_lamp")
    before = desk.image()
    desk.keys("Right")
    assert desk.plan.accessibleDescription() == "blinds, living room. open"
    assert desk.image() != before
    desk.keys("Down", ",")
    assert desk.plan.accessibleDescription() == "ceiling light, living room. off, in the group"


def test_the_keys_zoom_and_pan_and_the_ring_stays_in_view(desk):
    whole = desk.view
    desk.keys("+", "+", "+")
    zoomed = desk.view
    desk.keys("Left", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert desk.view.dx() > zoomed.dx()
    assert not desk.plan.rect().contains(desk.pixel("desk_lamp"))
    desk.ring_on("desk_lamp")
    assert desk.plan.rect().contains(desk.pixel("desk_lamp"))
    desk.keys("Home")
    assert desk.view == whole


def test_a_shortcut_of_the_window_is_not_taken_for_a_gesture(desk):
    desk.ring_on("kettle")
    desk.keys("1", "0", modifier=Qt.KeyboardModifier.ControlModifier)
    assert desk.sent == []


def test_a_keyed_tap_goes_with_the_words_being_typed(rig):
    type_text(rig.window, "turn")
    rig.window.plan.setFocus()
    type_text(rig.window, "].")
    rig.window.talk_bar.box.setFocus()
    enter(rig.window, " this off")
    assert [(turn.text, len(turn.strokes)) for turn in rig.turns] == [("turn this off", 1)]


def test_the_ring_leaves_a_device_that_the_house_has_lost(desk, house):
    desk.ring_on("kettle")
    desk.keys(",")
    rest = {key: device for key, device in house.devices.items() if key != "kettle"}
    desk.plan.show_house(replace(house, devices=rest))
    desk.keys("]")
    assert (desk.plan.ring.stop.device, desk.plan.ring.group) == ("living_ceiling", [])


def test_every_control_has_a_name(desk):
    desk.click("living_tv", RIGHT)
    kinds = (QAbstractButton, QAbstractSlider, QComboBox)
    controls = [
        w for w in desk.plan.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()
    ]
    assert len(controls) == 10
    assert all(control.accessibleName() or control.text() for control in controls)


def test_the_legend_opens_from_its_button_and_closes_with_escape(desk):
    desk.click(desk.plan.footer.tools["legend"])
    texts = " ".join(label.text() for label in desk.plan.legend.findChildren(QLabel))
    assert desk.plan.legend.isVisible()
    assert all(word in texts for word in ("Tap", "Loop", "Tick", "Cross", "Question", "Clock"))
    desk.keys("Escape")
    assert (desk.plan.legend.isVisible(), desk.plan.hasFocus()) == (False, True)
