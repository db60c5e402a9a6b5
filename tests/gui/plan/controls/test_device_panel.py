from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QPushButton, QSlider

from smarthome.gui.theme import set_theme
from smarthome.house.backend import Observed
from tests.gui.rigs.plan import LEFT, RIGHT, Desk
from tests.gui.rigs.window import expire, initial_state, visible_text


@pytest.fixture
def desk(qtbot, house):
    return Desk(qtbot, house)


def button(desk, text):
    (found,) = (b for b in desk.plan.panel.findChildren(QPushButton) if b.text() == text)
    return found


def asked(desk):
    assert {name for name, _ in desk.sent} <= {"set_by_hand"}
    return [settings for _, settings in desk.sent]


def changed(house, device, **fields):
    return replace(
        house, devices={**house.devices, device: replace(house.devices[device], **fields)}
    )


def test_a_switch_asks_and_shows_only_what_the_house_reports(desk, house):
    desk.click("kettle", RIGHT)
    desk.click(button(desk, "On"))
    assert asked(desk) == [{"kettle": {"power": True}}]
    assert not button(desk, "On").isChecked()
    desk.plan.show_state(initial_state(house, kettle={"power": True}))
    assert button(desk, "On").isChecked()


def test_a_dragged_slider_asks_once_wakes_the_lamp_and_goes_back_if_ignored(desk):
    desk.click("vanity_light", RIGHT)
    slider = desk.plan.panel.findChild(QSlider)
    handle = slider.mapTo(desk.plan, QPoint(slider.width() - 8, slider.height() // 2))
    QTest.mousePress(desk.window, LEFT, pos=handle)
    for pixels in (10, 20, 200):
        QTest.mouseMove(desk.window, handle - QPoint(pixels, 0))
    QTest.mouseRelease(desk.window, LEFT, pos=handle - QPoint(200, 0))
    assert asked(desk) == [{"vanity_light": {"power": True, "brightness": 1}}]
    expire(desk.plan.panel.patience)
    assert slider.value() == slider.maximum()


def test_the_keyboard_opens_the_panel_sets_a_level_and_comes_back(desk):
    desk.ring_on("thermostat")
    desk.keys("Return", "Tab", "Tab", "Right", "1", "Escape")
    assert asked(desk) == [{"thermostat": {"temperature": 20.5}}]
    assert (desk.plan.panel.device, desk.plan.hasFocus()) == (None, True)


def test_a_channel_is_chosen_from_the_guide(desk):
    desk.click("living_tv", RIGHT)
    desk.plan.panel.findChild(QComboBox).setFocus()
    desk.keys("Down")
    assert asked(desk) == [{"living_tv": {"power": True, "channel": "sport"}}]


@pytest.mark.parametrize(
    ("device", "text", "wanted"),
    [("front_door", "Unlocked", {"locked": False}), ("garage_door", "Open", {"open": True})],
)
def test_unlocking_and_opening_take_a_second_unhurried_step(desk, device, text, wanted):
    desk.click(device, RIGHT)
    desk.click(button(desk, text))
    desk.click(button(desk, "Yes"))  # as the second half of a double click would
    desk.now += 1
    desk.click(button(desk, "Cancel"))
    assert asked(desk) == []
    desk.click(button(desk, text))
    desk.now += 1
    desk.click(button(desk, "Yes"))
    assert asked(desk) == [{device: wanted}]


def test_leaning_on_enter_never_unlocks(desk):
    desk.ring_on("front_door")
    desk.keys("Return", "Return")
    assert "Unlock the front door?" in visible_text(desk.plan.panel)
    for _ in range(6):
        desk.now += 1
        desk.keys("Return")
    assert asked(desk) == []


def test_locking_takes_one_step(desk, house):
    desk.plan.show_state(initial_state(house, front_door={"locked": False}))
    desk.click("front_door", RIGHT)
    desk.click(button(desk, "Locked"))
    assert asked(desk) == [{"front_door": {"locked": True}}]


def test_a_click_beside_the_panel_only_closes_it(desk):
    desk.click("kettle", RIGHT)
    desk.click("study_reading")
    assert (desk.plan.panel.device, desk.sent) == (None, [])


def test_a_device_that_does_not_respond_cannot_be_set(desk, house):
    desk.plan.show_house(changed(house, "kettle", available=False))
    desk.click("kettle", RIGHT)
    desk.click(button(desk, "On"))
    assert "no response" in visible_text(desk.plan.panel)
    assert desk.sent == []


def test_a_real_fan_is_offered_only_the_speeds_that_it_has(desk, house):
    desk.plan.show_house(changed(house, "bedroom_fan", accepts={"speed": (25, 50, 100)}))
    desk.click("bedroom_fan", RIGHT)
    desk.plan.panel.findChild(QSlider).setFocus()
    desk.keys("Right")
    assert asked(desk) == [{"bedroom_fan": {"power": True, "speed": 100}}]


def test_a_lock_that_has_not_reported_is_not_shown_as_locked(desk, house):
    unsure = Observed({"locked": True}, guessed=frozenset({"locked"}))
    desk.plan.show_state({**initial_state(house), "front_door": unsure})
    desk.click("front_door", RIGHT)
    assert desk.plan.look("front_door").status == ("not known",)
    assert not button(desk, "Locked").isChecked()


def menu(desk, name):
    (found,) = (b for b in desk.plan.panel.findChildren(QComboBox) if b.accessibleName() == name)
    return found


def options(box):
    return [box.itemText(index) for index in range(box.count())]


def choose(box, text):
    box.activated.emit(options(box).index(text))


def test_a_mode_is_chosen_from_the_device_s_own_options_in_the_window_s_language(qtbot, house):
    desk = Desk(qtbot, house, lang="ko")
    desk.click("air_conditioner", RIGHT)
    assert options(menu(desk, "모드")) == ["냉방", "제습", "송풍", "자동"]
    choose(menu(desk, "모드"), "제습")
    assert asked(desk) == [{"air_conditioner": {"power": True, "mode": "dry"}}]


def test_playing_switches_a_speaker_on_and_a_track_is_stepped(desk):
    desk.click("kitchen_speaker", RIGHT)
    choose(menu(desk, "playback"), "playing")
    desk.click(button(desk, "+"))
    wanted = [{"power": True, "playback": "playing"}, {"track": 2}]
    assert asked(desk) == [{"kitchen_speaker": values} for values in wanted]


def test_choosing_a_room_sends_the_vacuum_there(desk):
    desk.click("vacuum", RIGHT)
    assert options(menu(desk, "room"))[:2] == ["every room", "living room"]
    choose(menu(desk, "room"), "kitchen")
    assert asked(desk) == [{"vacuum": {"activity": "cleaning", "zone": "kitchen"}}]


def test_a_guarded_vacuum_is_not_started_by_the_choice_of_a_room(desk, house):
    desk.plan.show_house(changed(house, "vacuum", guarded=True))
    desk.click("vacuum", RIGHT)
    choose(menu(desk, "room"), "kitchen")
    assert asked(desk) == []
    assert button(desk, "Yes").isVisible()


def test_a_guarded_valve_asks_first_and_its_slider_goes_back_on_cancel(desk):
    desk.click("gas_valve", RIGHT)
    slider = desk.plan.panel.findChild(QSlider)
    slider.setValue(slider.maximum())
    assert "Open the gas valve?" in visible_text(desk.plan.panel)
    desk.click(button(desk, "Cancel"))
    assert (asked(desk), slider.value()) == ([], 0)


def test_kelvin_goes_in_hundreds(desk, house):
    desk.plan.show_house(changed(house, "kettle", type="light", initial={"kelvin": 2700}))
    desk.plan.show_state({"kettle": {"kelvin": 2700}})
    desk.click("kettle", RIGHT)
    desk.plan.panel.findChild(QSlider).setFocus()
    desk.keys("Right")
    assert asked(desk) == [{"kettle": {"kelvin": 2800}}]


def test_a_simulated_sensor_is_set_by_hand_even_below_a_set_point_s_range(desk):
    desk.click("bathroom_air", RIGHT)
    box = desk.plan.panel.findChild(QDoubleSpinBox)
    box.setFocus()
    box.selectAll()
    desk.keys("-", "4", "Return")
    desk.click(button(desk, "Leak"))
    assert asked(desk) == [{"bathroom_air": {"temperature": -4}}, {"bathroom_air": {"leak": True}}]


def test_a_real_sensor_is_only_shown(desk):
    desk.click("bathroom_air", RIGHT)
    desk.plan.allow_setting_readings(False)
    assert desk.plan.panel.device is None
    desk.click("bathroom_air", RIGHT)
    assert "22°C humidity 61%" in visible_text(desk.plan.panel)
    for kind in (QDoubleSpinBox, QSlider):
        assert not any(control.isVisible() for control in desk.plan.panel.findChildren(kind))


def test_a_real_vacuum_is_sent_home_but_cannot_be_told_that_it_is_there(desk):
    desk.plan.allow_setting_readings(False)
    desk.click("vacuum", RIGHT)
    choose(menu(desk, "activity"), "docked")
    choose(menu(desk, "activity"), "going home")
    assert asked(desk) == [{"vacuum": {"activity": "returning"}}]


@pytest.mark.parametrize(("lang", "scale"), [("en", 1), ("ko", 1.4)])
def test_every_panel_lies_within_the_plan_and_hides_none_of_its_controls(qtbot, house, lang, scale):
    set_theme(text_scale=scale)
    try:
        desk = Desk(qtbot, house, lang=lang)
        for device in ("living_tv", "desk_lamp", "air_conditioner", "kitchen_speaker", "study_air"):
            desk.click(device, RIGHT)
            panel = desk.plan.panel
            assert panel.device == device
            assert desk.plan.rect().contains(panel.geometry())
            for control in panel.findChildren(QPushButton) + panel.findChildren(QComboBox):
                whole = control.visibleRegion().boundingRect() == control.rect()
                assert whole or not control.isVisible()
            desk.keys("Escape")
    finally:
        set_theme(text_scale=1)
