from itertools import combinations

import pytest
import shapely
from PySide6.QtCore import Qt

from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.building.walls import footprint
from smarthome.house.file import load_house
from tests.gui.rigs.plan import Desk

SHIFT = Qt.KeyboardModifier.ShiftModifier
BARE = """
format: 1
rooms: {lounge: {}, r2: {names: {ko: 안방}}, bathroom: {}, hall: {}, kitchen: {}, annex: {}}
devices:
  lamp: {type: light, room: lounge, state: {power: on}}
  blind: {type: blind, room: r2, at: [6, 0.5], state: {position: 50}}
"""


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """Three squares of 4 m in each of two rows."""
    path = tmp_path_factory.mktemp("house") / "bare.yaml"
    path.write_text(BARE, encoding="utf-8")
    return load_house(path)


@pytest.fixture
def desk(qtbot, bare):
    desk = Desk(qtbot, bare)
    desk.plan.allow_arranging(True)
    desk.click(desk.plan.footer.tools["arrange"])
    return desk


def result(desk):
    ((name, house),) = desk.sent
    assert (name, house) == ("rearranged", desk.plan.house)
    return house


def corner(house, room):
    return min(house.rooms[room].outline)


def test_arranging_is_offered_only_when_allowed(qtbot, bare):
    assert not Desk(qtbot, bare).plan.footer.tools["arrange"].isVisible()


def test_a_dragged_device_stops_at_the_walls_of_its_room(desk):
    desk.drag("lamp", (9, 2))
    assert result(desk).devices["lamp"].at == pytest.approx((3.75, 2), abs=0.03)


def test_a_dragged_room_snaps_to_its_neighbours_and_takes_its_devices(desk):
    desk.drag((1, 3), (1.2, -0.85))
    assert corner(result(desk), "lounge") == (0, -4)
    assert result(desk).devices["lamp"].at == (2, -2)


def test_a_room_dropped_on_another_changes_places_with_it(desk):
    desk.drag((1, 3), (9.5, 7.5))
    assert [corner(result(desk), room) for room in ("lounge", "annex")] == [(8, 4), (0, 0)]


def test_a_room_is_not_dropped_where_it_would_overlap(desk, bare):
    desk.drag((1, 3), (2, 3))
    assert (desk.sent, desk.plan.house) == ([], bare)
    assert desk.plan.footer.strip.note == "The room does not fit there."


def test_the_keyboard_moves_devices_and_rooms(desk):
    desk.ring_on("lamp")
    desk.keys("1")
    desk.keys("Right", modifier=SHIFT)
    assert result(desk).devices["lamp"].at == (2.25, 2)
    desk.sent.clear()
    desk.ring_on("lounge")
    desk.keys("Down", modifier=SHIFT)
    assert [corner(result(desk), room) for room in ("lounge", "hall")] == [(0, 4), (0, 0)]


@pytest.mark.usefixtures("qapp")
def test_bare_rooms_get_doors_and_the_furniture_that_their_names_suggest(bare):
    scenery = Scenery(bare)
    assert len(scenery.openings["doorway"]) == len(bare.rooms) - 1
    assert scenery.fixtures["blind"].at == pytest.approx((6, 0))
    for room, kind in (("lounge", "sofa"), ("r2", "bed"), ("bathroom", "bath"), ("annex", "rug")):
        pieces = scenery.furniture(room)
        solid = [footprint(piece).buffer(-0.01) for piece in pieces if piece.kind != "rug"]
        assert kind in {piece.kind for piece in pieces}
        assert shapely.covers(shapely.Polygon(bare.rooms[room].outline), solid).all()
        assert not any(a.intersects(b) for a, b in combinations(solid, 2))


@pytest.mark.parametrize(
    "outline",
    [
        "[[0, 0], [0.05, 0], [0, 0.05]]",
        "[[0, 0], [0, 9], [3, 9], [3, 3], [9, 3], [9, 0], [9, 0]]",
        "[[-9000, -9000], [9000, -9000], [9000, 9000]]",
        "[[0, 0], [5, 2], [3, 7], [-2, 5]]",
    ],
)
def test_a_room_of_any_shape_and_size_is_drawn(qtbot, tmp_path, outline):
    rooms = f"{{bedroom: {{outline: {outline}}}, hall: {{outline: [[0, 0], [4, 0], [4, 4]]}}}}"
    devices = "{lamp: {type: light, room: bedroom, state: {power: on}}}"
    (tmp_path / "odd.yaml").write_text(f"format: 1\nrooms: {rooms}\ndevices: {devices}")
    desk = Desk(qtbot, load_house(tmp_path / "odd.yaml"), (400, 300))
    lit = desk.image()
    desk.plan.show_state({"lamp": {"power": False}})
    assert desk.image() != lit
    desk.plan.zoom(1e6)
    assert desk.image() != lit
