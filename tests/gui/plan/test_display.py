from dataclasses import replace
from datetime import datetime
from itertools import combinations
from pathlib import Path
from typing import Any, get_args

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QPointF, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QImage

from smarthome.gui.plan.building.furniture import DRAWINGS
from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.painting.canvas import around
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.gui.plan.painting.turn_marks import Marks, frame_of, marks_of
from smarthome.gui.plan.view import PlanView
from smarthome.gui.theme import THEME, lamp_color, set_theme
from smarthome.house.catalog import COLORS
from smarthome.house.file import FurnitureKind, load_house
from smarthome.house.model import House, Point
from smarthome.messages import (
    Deliberation,
    Gesture,
    PartitionView,
    Response,
    Scored,
    Selection,
    SystemAct,
)
from tests.gui.rigs.plan import Desk
from tests.gui.rigs.window import WORDS, expire, initial_state, record_of

pytestmark = pytest.mark.usefixtures("qapp")


def plan_of(house: House, size: tuple[int, int] = (660, 560), **changes: Any) -> PlanView:
    plan = PlanView(house, WORDS["en"])
    plan.resize(*size)
    plan.show_state(initial_state(house, **changes))
    return plan


def color_at(plan: PlanView, metres: Point) -> QColor:
    where = plan.picture.to_pixels.map(QPointF(*metres)).toPoint()
    return plan.grab().toImage().pixelColor(where)


def icon(house: House, device: str, **state: Any) -> QImage:
    plan = plan_of(house, **{device: state})
    box = around(plan.picture.centre(device), 0.7 * plan.picture.icon_radius)
    return plan.grab(box.toRect()).toImage().convertToFormat(QImage.Format.Format_Grayscale8)


def status(house: House, device: str, **state: Any) -> tuple[str, ...]:
    whole = {**house.devices[device].initial, **state}
    return DeviceLook(house.devices[device], whole, house, WORDS["en"], minute=20 * 60 + 15).status


def test_light_pools_in_its_colour_and_brightness_and_stops_at_the_wall(house: House) -> None:
    off, dim, bright = (
        plan_of(house, vanity_light={"power": level > 0, "brightness": level, "color": "red"})
        for level in (0, 20, 100)
    )
    near, next_door = (8.5, 9.25), (5.8, 8.4)
    assert color_at(off, near).red() < color_at(dim, near).red() < color_at(bright, near).red()
    assert color_at(bright, near).red() > 1.5 * color_at(bright, near).blue()
    assert color_at(bright, next_door) == color_at(off, next_door)


@pytest.mark.parametrize(
    ("device", "attribute", "values", "words"),
    [
        ("arc_lamp", "power", (False, True), ("off", "80%")),
        ("living_tv", "power", (False, True), ("off", "nature")),
        ("living_blinds", "position", (0, 40), ("shut", "40% open")),
        ("bedroom_fan", "power", (False, True), ("off", "50%")),
        ("thermostat", "power", (False, True), ("off", "20 °C")),
        ("kettle", "power", (False, True), ("off", "on")),
        ("front_door", "locked", (False, True), ("unlocked", "locked")),
        ("garage_door", "open", (False, True), ("shut", "open")),
        ("gas_valve", "position", (0, 100), ("shut", "open")),
        ("humidifier", "power", (False, True), ("off", "50%")),
        ("air_conditioner", "power", (False, True), ("off", "24 °C · cool · 50%")),
        ("vacuum", "activity", ("docked", "cleaning"), ("docked", "cleaning")),
        ("study_window", "contact", ("closed", "open"), ("shut", "open")),
        ("door_sensor", "contact", ("closed", "open"), ("shut", "open")),
        ("bathroom_air", "leak", (False, True), ("22 °C · 61%", "leak! · 22 °C · 61%")),
    ],
)
def test_every_type_shows_its_state_without_colour(house, device, attribute, values, words) -> None:
    first, second = (icon(house, device, **{attribute: value}) for value in values)
    assert first != second
    assert tuple(status(house, device, **{attribute: value})[0] for value in values) == words


def test_a_tv_shows_its_channel_and_programme(house: House) -> None:
    lines = status(house, "living_tv", channel="sport", muted=True)
    assert lines == ("sport", "League Night", "volume 25 · muted")


def test_an_unavailable_device_says_so_and_gives_no_light(house: House) -> None:
    lamp = replace(house.devices["arc_lamp"], available=False)
    look = DeviceLook(lamp, lamp.initial, house, WORDS["en"], 0)
    assert (look.status, look.glow) == (("no response",), 0)
    broken = replace(house, devices={**house.devices, "arc_lamp": lamp})
    assert icon(broken, "arc_lamp") != icon(house, "arc_lamp", power=False)


def test_a_type_that_the_window_does_not_know_is_drawn_and_described(house: House) -> None:
    state = {"power": True, "flow": 3, "timer": False}
    pump = replace(house.devices["kettle"], type="pump", initial=state)
    house = replace(house, devices={**house.devices, "kettle": pump})
    assert status(house, "kettle") == ("flow 3 · timer off",)
    assert icon(house, "kettle") != icon(house, "kettle", power=False)


def test_a_lamp_of_any_colour_glows() -> None:
    assert {lamp_color(name).value() for name in COLORS} == {255}
    assert lamp_color("navy").name() == "#0000ff"


def test_every_kind_of_furniture_has_a_drawing() -> None:
    assert set(DRAWINGS) == set(get_args(FurnitureKind))


@pytest.mark.parametrize("size", [(620, 500), (900, 860)])
def test_everything_in_the_demo_house_is_captioned_and_nothing_overlaps(house, size) -> None:
    plan = plan_of(house, size)
    boxes = [caption.box for caption in plan.picture.captions(plan.looks(), house.listener)]
    assert len(boxes) == len(house.rooms) + len(house.devices) + 1  # and the listener
    boxes += [around(plan.picture.centre(key), plan.picture.icon_radius) for key in house.devices]
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def test_a_house_without_geometry_is_drawn_whole(tmp_path: Path) -> None:
    lamps = (f"  l{n}: {{type: light, room: r{n % 3}, state: {{power: on}}}}" for n in range(9))
    lines = ("format: 1", "rooms: {r0: {}, r1: {}, r2: {}}", "devices:", *lamps)
    (tmp_path / "bare.yaml").write_text("\n".join(lines))
    house = load_house(tmp_path / "bare.yaml")
    plan = plan_of(house)
    assert not plan.grab().isNull()
    assert all(plan.rect().contains(plan.picture.centre(key).toPoint()) for key in house.devices)


def test_the_options_of_a_question_are_numbered_and_a_proposal_is_queried(house: House) -> None:
    choice = Response(SystemAct.SELECT, options=(frozenset({"kettle"}), frozenset({"arc_lamp"})))
    proposal = Response(SystemAct.CONFIRM, proposal={"front_door": {"locked": False}})
    offer = Response(SystemAct.INFORM, suggestion={"living_tv": {"channel": "sport"}})
    tags = [marks_of(record_of(house, response=r)).tags for r in (choice, proposal, offer)]
    assert tags == [{"kettle": "1", "arc_lamp": "2"}, {"front_door": "?"}, {"living_tv": "+"}]


@pytest.mark.parametrize("selection", [Selection(frozenset({"kettle"})), Selection(room="study")])
def test_a_selection_is_highlighted_until_the_next_turn(house, selection) -> None:
    plan = plan_of(house)
    plain = plan.grab().toImage()
    gesture = Gesture((Scored("tap", 1),), (Scored(selection, 0.9),), 0, 0)
    plan.show_record(record_of(house, gestures=(gesture,)))
    assert plan.grab().toImage() != plain
    plan.show_record(record_of(house, gestures=(replace(gesture, kinds=(Scored("doodle", 1),)),)))
    assert plan.marks == Marks()
    assert plan.grab().toImage() == plain


def believing(house, act=SystemAct.REQUEST, **belief):
    clause = Deliberation(PartitionView("", "", "", 1, 1), (), (), belief)
    return record_of(house, deliberations=(clause,), response=Response(act))


def running(plan):
    timers = [t for t in plan.findChildren(QTimer) if t.isActive() and not t.isSingleShot()]
    animations = plan.findChildren(QVariantAnimation)
    return timers + [a for a in animations if a.state() == QAbstractAnimation.State.Running]


def test_a_candidate_has_a_bar_as_long_as_its_belief(house):
    plan, lengths = plan_of(house), []
    frame = frame_of(plan.picture.centre("vanity_light"), plan.picture.icon_radius).toRect()
    for belief in (0.25, 1):
        plan.show_record(believing(house, vanity_light=belief))
        image = plan.grab(frame).toImage()
        row = (image.pixelColor(x, image.height() - 3) for x in range(image.width()))
        lengths.append(sum(color == QColor(THEME.question) for color in row))
    assert lengths[0] / lengths[1] == pytest.approx(0.25, abs=0.05)


def test_a_candidate_throws_no_light_on_the_floor(house):
    plan = plan_of(house)
    near = plan.picture.centre("vanity_light").toPoint() + QPoint(28, 0)
    before = plan.grab().toImage().pixelColor(near)
    plan.show_record(believing(house, vanity_light=1))
    assert plan.grab().toImage().pixelColor(near) == before


@pytest.mark.parametrize("act", [SystemAct.EXECUTE, SystemAct.INFORM, SystemAct.DECLINE])
def test_nothing_is_marked_once_there_is_no_doubt(house, act):
    plan = plan_of(house)
    plain = plan.grab().toImage()
    plan.show_record(believing(house, act, vanity_light=0.98, kettle=0.98))
    assert plan.grab().toImage() == plain


@pytest.mark.parametrize("size", [(320, 240), (520, 480)])
def test_any_device_in_question_keeps_its_name_in_large_text_on_a_small_plan(house, size):
    set_theme(text_scale=1.4)
    plan = plan_of(house, size)
    for device in house.devices.values():
        *_, last = plan.picture.captions(plan.looks(), plan.listener, frozenset({device.id}))
        assert " ".join(line.shown for line in last.lines).startswith(device.name("en"))


def test_a_lower_kelvin_gives_a_warmer_glow_unless_the_lamp_has_a_colour(house):
    def glow(**state):
        lamp = replace(house.devices["arc_lamp"], initial={"power": True, **state})
        return DeviceLook(lamp, lamp.initial, house, WORDS["en"], 0).color

    blues = [glow(kelvin=k).blue() - glow(kelvin=k).red() for k in (1500, 2700, 4000, 6000, 9000)]
    assert blues == sorted(set(blues))
    assert glow(kelvin=9000, color="red") == lamp_color("red")


@pytest.mark.parametrize(("theme", "usual"), [("dark", 0), ("light", 1)])
def test_daylight_brightens_the_rooms_and_begins_as_the_theme_has_it(house, theme, usual):
    set_theme(theme)
    plan, lightness = plan_of(house), []
    untold = plan.grab().toImage()
    for level in (-3, 0.5, 7):
        plan.show_daylight(level)
        lightness.append(color_at(plan, (7, 8)).lightness())
    assert lightness == sorted(set(lightness))
    plan.show_daylight(usual)
    assert plan.grab().toImage() == untold


def test_a_slight_change_of_daylight_paints_nothing(qtbot, house):
    plan = plan_of(house)
    plan.show_daylight(0.5)
    with qtbot.assertNotEmitted(plan.state_shown):
        plan.show_daylight(0.501)


def test_a_device_with_something_pending_has_a_clock_and_says_so(house):
    plan = plan_of(house)
    plain = plan.grab().toImage()
    plan.show_pending(frozenset({"kettle", "gone"}))
    assert plan.grab().toImage() != plain
    assert plan.status_of("kettle") == ["off", "something is scheduled"]
    plan.show_pending(frozenset())
    assert plan.grab().toImage() == plain


def room_names(plan):
    shown = (c.lines[0].shown for c in plan.picture.captions(plan.looks(), plan.listener))
    return {text for text in shown if text[0].isupper() and text != "TV"}


def test_a_room_shows_its_measured_temperature_and_never_a_set_point(house):
    plan = plan_of(house, (900, 860), bedroom_air={"temperature": 17.5})
    assert {"LIVING ROOM · 21.5°", "BEDROOM · 17.5°", "HALLWAY"} <= room_names(plan)
    plan.show_silent(frozenset({"bedroom_air"}))
    assert "BEDROOM" in room_names(plan)


def test_a_weather_station_measures_no_room(house):
    station = replace(house.devices["study_air"], initial={"temperature": 6, "weather": "cloudy"})
    plan = plan_of(replace(house, devices={"study_air": station}))
    assert "STUDY" in room_names(plan)


@pytest.mark.parametrize(
    ("sensor", "outside"), [("study_window", (12.1, 12.02)), ("door_sensor", (-0.25, 6.3))]
)
def test_an_open_window_or_door_swings_out_of_the_house_and_stays_in_view(house, sensor, outside):
    shut, ajar = (plan_of(house, **{sensor: {"contact": value}}) for value in ("closed", "open"))
    assert color_at(shut, outside).lightness() + 50 < color_at(ajar, outside).lightness()
    assert ajar.scenery.bounds.contains(*outside)


@pytest.mark.parametrize(
    ("name", "at", "kind"),
    [
        ("window", (12, 9.5), "window"),
        ("study door", (10.9, 7.7), "doorway"),
        ("contact 3", (12.6, 11.2), "window"),
        ("contact 3", (12, 9.5), None),
        ("fridge door", (10.9, 7.7), None),
    ],
)
def test_a_contact_watches_the_opening_that_it_is_named_for_or_near(house, name, at, kind):
    sensor = replace(house.devices["study_window"], names={"en": (name,)}, at=at)
    opening = Scenery(replace(house, devices={sensor.id: sensor})).contacts.get(sensor.id)
    assert (opening and opening.kind) == kind


def test_marks_lapse_but_a_past_turn_keeps_its_marks_and_its_programme(house):
    plan = plan_of(house)
    record = replace(believing(house, kettle=0.9), at=datetime(2027, 3, 1, 15, 30))
    plan.show_record(record)
    plan.show_state(initial_state(house, kettle={"power": True}), keep_marks=True)
    assert plan.marks.belief == {"kettle": 0.9}
    expire(plan.lapse)
    assert plan.marks == Marks()
    for hour, programme in ((15, "Otter Island"), (21, "Deep Reef")):
        plan.show_record(replace(record, at=record.at.replace(hour=hour)), past=True)
        expire(plan.lapse)
        assert (plan.marks.belief, plan.look("living_tv").status[1]) == ({"kettle": 0.9}, programme)


def test_a_record_of_another_house_is_shown_as_far_as_it_fits(house):
    plan = plan_of(house)
    plain = plan.grab().toImage()
    plan.show_record(replace(believing(house, gone=1), state={"gone": {"power": True}}), past=True)
    plan.show_state(plan.state, keep_marks=True)
    assert plan.grab().toImage() == plain


def test_the_plan_follows_the_theme(house):
    plan = plan_of(house)
    dark = color_at(plan, (7, 8))
    set_theme("light")
    light = color_at(plan, (7, 8))
    set_theme("dark")
    assert light.lightness() > dark.lightness() + 60
    assert color_at(plan, (7, 8)) == dark


@pytest.mark.parametrize(
    "change",
    [{"living_blinds": {"position": 0}}, {"front_door": {"locked": False}}],
    ids=["blind", "lock"],
)
def test_a_moving_part_passes_through_the_poses_between(qtbot, house, change):
    desk = Desk(qtbot, house)
    desk.plan.show_state(initial_state(house, **change))
    (travel,) = running(desk.plan)
    box = around(desk.plan.picture.centre(*change), 0.7 * desk.plan.picture.icon_radius).toRect()
    poses = []
    for share in (0, 0.5, 0.9):
        travel.setCurrentTime(round(share * travel.duration()))
        poses.append(desk.plan.grab(box).toImage())
    assert all(a != b for a, b in combinations(poses, 2))


def test_a_fan_turns_only_while_it_runs_and_can_be_seen(qtbot, house):
    desk = Desk(qtbot, house)
    desk.plan.show_state(initial_state(house, bedroom_fan={"power": True}))
    before = desk.image()
    (spin,) = running(desk.plan)
    spin.timeout.emit()
    assert desk.image() != before
    desk.plan.hide()
    assert running(desk.plan) == []


def test_a_change_is_painted_by_itself_and_then_no_timer_runs(qtbot, house):
    desk = Desk(qtbot, house)
    desk.click("kettle")
    desk.now += 5
    state = {"kettle": {"power": True}, "garage_door": {"open": True}}
    desk.plan.show_state(initial_state(house, **state))
    assert running(desk.plan)
    qtbot.waitUntil(lambda: not running(desk.plan), timeout=30_000)
    desk.plan.clearFocus()
    house_only = desk.plan.camera.pixels.toRect()
    assert (
        desk.plan.grab(house_only).toImage() == plan_of(house, **state).grab(house_only).toImage()
    )
