import pytest
import shapely

from smarthome.gui.plan.building.scenery import Scenery
from smarthome.gui.plan.building.walls import footprint
from smarthome.house.file import load_house

STAGGERED = """format: 1
rooms:
  den:
    outline: [[0, 0], [5, 0], [5, 7], [0, 7]]
    furniture: [{kind: sofa, at: [2, 2], size: [2, 1]}]
  shed: {outline: [[5, 3.8], [9, 3.8], [9, 11], [5, 11]]}
devices:
  lamp: {type: light, room: den, state: {power: false}}
"""


@pytest.fixture
def scenery(tmp_path):
    (path := tmp_path / "house.yaml").write_text(STAGGERED)
    return Scenery(load_house(path))


def test_no_guessed_window_reaches_into_a_wall_that_rooms_share(scenery):
    windows = list(map(footprint, scenery.openings["window"]))
    assert windows
    assert not shapely.intersects(shapely.LineString([(5, 3.8), (5, 7)]), windows).any()


def test_a_room_with_only_furniture_of_its_own_gets_a_doorway_and_windows(scenery):
    assert [piece.kind for piece in scenery.furniture("den")] == ["sofa"]
    assert len(scenery.openings["doorway"]) == 1
    assert (0, 3.5) in [pytest.approx(window.at, abs=1e-6) for window in scenery.openings["window"]]
