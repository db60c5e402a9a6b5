from dataclasses import replace

import pytest
import shapely
from PySide6.QtCore import QPointF

from smarthome.gui.plan.building.walls import footprint, masonry
from smarthome.house.file import load_house
from tests.gui.rigs.plan import RIGHT, Desk
from tests.gui.rigs.window import initial_state


@pytest.fixture
def desk(qtbot, house):
    return Desk(qtbot, house)


def tell(desk, activity, zone="all"):
    desk.plan.show_state(
        initial_state(desk.plan.house, vacuum={"activity": activity, "zone": zone})
    )
    desk.plan.grab()


def trail(desk, frames):
    robots, places = desk.plan.robots, []
    while robots.timer.isActive() and len(places) < frames:
        robots.timer.timeout.emit()
        places.append(robots.away["vacuum"].at)
    return places


def rooms(desk, places):
    return {desk.plan.scenery.room_at(QPointF(*place)) for place in places}


def test_it_goes_to_its_zone_and_stays_there(desk):
    tell(desk, "cleaning", "kitchen")
    assert rooms(desk, trail(desk, 250)) == {"hallway", "kitchen"}
    places = trail(desk, 1000)
    assert rooms(desk, places) == {"kitchen"}
    assert shapely.MultiPoint(places).convex_hull.area > 8


def test_it_cleans_room_after_room_and_passes_no_wall_and_no_car(desk, house):
    tell(desk, "cleaning")
    places = trail(desk, 9000)
    assert rooms(desk, places) == set(house.rooms)
    shapes = [shapely.Polygon(room.outline) for room in house.rooms.values()]
    walls = masonry(shapes, shapely.union_all(shapes), desk.plan.scenery.openings["doorway"])
    (car,) = (piece for piece in house.rooms["garage"].furniture if piece.kind == "car")
    assert not shapely.LineString(places).intersects(walls | footprint(car))


def test_it_rests_when_paused_goes_home_and_then_nothing_runs(desk, house):
    tell(desk, "cleaning", "study")
    stopped_at = trail(desk, 200)[-1]
    tell(desk, "paused", "study")
    assert (trail(desk, 1), desk.plan.robots.away["vacuum"].at) == ([], stopped_at)
    tell(desk, "returning", "study")
    assert trail(desk, 1000)[-1] == house.devices["vacuum"].at
    assert not desk.plan.robots.timer.isActive()
    tell(desk, "docked")
    assert desk.plan.robots.away == {}


def test_it_is_seen_to_move_but_stands_still_while_the_plan_is_hidden(desk):
    tell(desk, "cleaning", "bedroom")
    before = desk.image()
    trail(desk, 20)
    assert desk.plan.grab().toImage() != before
    desk.plan.hide()
    assert trail(desk, 1) == []


def test_one_that_does_not_respond_does_not_move(desk):
    desk.plan.show_silent(frozenset({"vacuum"}))
    tell(desk, "cleaning")
    assert desk.plan.robots.away == {}


def test_its_dock_still_stands_for_it(desk):
    tell(desk, "cleaning", "bedroom")
    trail(desk, 300)
    desk.click("vacuum", RIGHT)
    assert desk.plan.panel.device == "vacuum"


@pytest.mark.parametrize(
    "outline",
    ["[[9, 0], [9.05, 0], [9, 0.05]]", "[[9, 0], [9, 9], [12, 9], [12, 3], [18, 3], [18, 0]]"],
)
def test_it_is_carried_to_a_room_of_any_shape_that_no_doorway_leads_to(qtbot, tmp_path, outline):
    plan = f"{{hall: {{outline: [[0, 0], [4, 0], [4, 4]]}}, attic: {{outline: {outline}}}}}"
    devices = "{vacuum: {type: vacuum, room: hall, state: {activity: docked, zone: all}}}"
    (tmp_path / "odd.yaml").write_text(f"format: 1\nrooms: {plan}\ndevices: {devices}")
    desk = Desk(qtbot, load_house(tmp_path / "odd.yaml"))
    tell(desk, "cleaning", "attic")
    attic = shapely.Polygon(desk.plan.house.rooms["attic"].outline).buffer(0.01)
    assert attic.covers(shapely.MultiPoint(trail(desk, 300)))


def test_it_goes_with_a_house_that_loses_it(desk, house):
    tell(desk, "cleaning")
    desk.plan.show_house(replace(house, devices={"kettle": house.devices["kettle"]}))
    assert (desk.plan.robots.away, trail(desk, 1)) == ({}, [])
