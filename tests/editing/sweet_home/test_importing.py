import random

import pytest
import shapely
from typer.testing import CliRunner

from smarthome.cli import app
from smarthome.editing.parts import shape_of
from smarthome.editing.sweet_home.importing import import_plan
from smarthome.errors import SmartHomeError
from smarthome.house.file import load_house
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.editor import box
from tests.support.sweet_home import room, thing, write_home, write_zip

SQUARE, BOW_TIE = box(0, 0, 400, 300), [(0, 0), (400, 300), (400, 0), (0, 300)]
LAUGHS = "<!DOCTYPE home [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]><home>&b;</home>"
TWO_FLOORS = (
    "<level id='up' name='Attic' elevation='250'/><level id='down' name='Ground' elevation='0'/>",
    room(box(1000, 500, 1412.5, 833.3), "Kitchen", "down"),
    room(box(1442.5, 500, 1800, 833.3), None, "down"),
    room([(1000, 500), (1500, 500), (1000, 900)], "Kitchen", "up"),
    room(box(1600, 500, 1800, 700), "1", "up"),
    thing("doorOrWindow", "Porte", 1427, 700, level="down"),
    thing("doorOrWindow", "Fenêtre", 1200, 490, level="down", elevation=90),
    thing(
        "pieceOfFurniture", "Lit", 1100, 600, level="up", catalogId="any#doubleBed", angle=1.5708
    ),
    thing("pieceOfFurniture", "Piano", 1100, 600, level="up"),
    "<furnitureGroup level='down'>",
    *2 * [thing("light", "Pendant", 1100, 600)],
    "</furnitureGroup>",
)


@pytest.fixture
def plan(tmp_path):
    return tmp_path / "plan.sh3d"


def test_rooms_keep_their_areas_and_floors_lie_side_by_side(plan):
    house = import_plan(write_home(plan, *TWO_FLOORS), ONTOLOGY).draft.house
    shapes = [shape_of(room) for room in house.rooms.values()]
    assert [shape.area for shape in shapes] == pytest.approx([4.125 * 3.333, 3.575 * 3.333, 10, 4])
    assert [room.floor for room in house.rooms.values()] == ["ground", "ground", "attic", "attic"]
    assert shapely.union_all(shapes[:2]).bounds[2] < shapely.union_all(shapes[2:]).bounds[0]


def test_unnamed_and_like_named_rooms_get_names_of_their_own(plan):
    rooms = import_plan(write_home(plan, *TWO_FLOORS), ONTOLOGY).draft.house.rooms.values()
    assert [room.name("en") for room in rooms] == ["Kitchen", "room 2", "Kitchen 2", "room 1"]
    assert [room.name("ko") for room in rooms] == ["주방", "방 2", "주방 2", "방 1"]


def test_openings_furniture_and_lights_come_along_and_the_rest_is_named(plan):
    imported = import_plan(write_home(plan, *TWO_FLOORS), ONTOLOGY)
    house = imported.draft.house
    kitchen, beside, *_ = (
        [(p.kind, p.at, p.size[1]) for p in room.furniture] for room in house.rooms.values()
    )
    assert (kitchen, beside) == ([("window", (2, 0), 0.2)], [("doorway", (4.275, 2), 0.3)])
    assert [(p.kind, p.angle) for p in house.rooms["kitchen_2"].furniture] == [("bed", 90)]
    assert [(d.name("en"), d.room, d.at) for d in house.devices.values()] == [
        ("Pendant", "kitchen", (1, 1)), ("Pendant 2", "kitchen", (1, 1)),
    ]  # fmt: skip
    assert list(map(str, imported.notes)) == ["Left out, for being of no known kind: “Piano”."]


def test_a_room_that_crosses_itself_is_named_and_one_around_a_pillar_is_kept(plan):
    pillar = [*SQUARE, (0, 0), (100, 100), (100, 150), (150, 150), (150, 100), (100, 100)]
    imported = import_plan(write_home(plan, room(BOW_TIE, "Knot"), room(pillar, "Hall")), ONTOLOGY)
    assert shape_of(imported.draft.house.rooms["hall"]).area == pytest.approx(11.75, abs=0.03)
    assert [note.key for note in imported.notes] == ["sh3d_room_left_out", "sh3d_lights_added"]
    assert "“Knot”" in str(imported.notes[0])


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "not an ordinary file"),
        (lambda path: path.write_text("hello"), "is damaged"),
        (lambda path: write_zip(path, Home="java"), "old format"),
        (lambda path: write_zip(path, other="x"), "not a Sweet Home 3D file"),
        (lambda path: write_zip(path, Home_xml="<home><room>"), "is damaged"),
        (lambda path: write_zip(path, Home_xml=30_000_000 * " "), "limit of 10 MB"),
        (lambda path: write_zip(path, Home_xml=LAUGHS), "entities"),
        (lambda path: write_home(path, 9000 * "<a>"), "nested too deeply"),
        (lambda path: write_home(path, 2001 * room(SQUARE)), "too many parts"),
        (lambda path: write_home(path, 200 * (room(SQUARE) + thing("light", "a", 1, 1))), "many"),
        (lambda path: write_home(path, "<wall/>"), "walls but no rooms"),
        (lambda path: write_home(path, room(BOW_TIE)), "walls that cross"),
        (lambda path: write_home(path, room([("NaN", 0), (1, 1), (2, 0)])), "point x='NaN'"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(plan, write, cause):
    write(plan)
    with pytest.raises(SmartHomeError, match=cause):
        import_plan(plan, ONTOLOGY)


def test_no_damage_to_a_file_gives_anything_but_a_message_or_the_same_rooms(plan):
    whole, rng, refused = write_home(plan, room(SQUARE, "Den")).read_bytes(), random.Random(0), 0
    for index in range(0, len(whole), 3):
        plan.write_bytes(whole[:index] + rng.randbytes(2) + whole[index + 2 :])
        try:
            assert list(import_plan(plan, ONTOLOGY).draft.house.rooms) == ["den"]
        except SmartHomeError:
            refused += 1
    assert refused > 40


def test_the_command_writes_a_house_that_passes_check_and_replaces_none_unasked(plan, tmp_path):
    out, run = tmp_path / "house.yaml", CliRunner().invoke
    arguments = ["import", str(write_home(plan, *TWO_FLOORS)), "--out", str(out)]
    assert "2 floors, 4 rooms, 2 lights" in run(app, arguments).stdout
    assert run(app, ["check", "--house", str(out)]).exit_code == 0
    out.write_text("mine")
    assert "exists already" in str(run(app, arguments).exception)
    assert out.read_text() == "mine"
    assert run(app, [*arguments, "--force"]).exit_code == 0
    assert len(load_house(out).rooms) == 4
