from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPushButton, QSlider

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


@pytest.mark.parametrize(("lang", "scale"), [("en", 1), ("ko", 1.4)])
def test_every_panel_lies_within_the_plan_and_hides_none_of_its_controls(qtbot, house, lang, scale):
    set_theme(text_scale=scale)
    try:
        desk = Desk(qtbot, house, lang=lang)
        for device in ("living_tv", "desk_lamp", "sofa_lamp", "garage_door"):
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
