import math
from dataclasses import replace

import pytest
import shapely

from smarthome.editing.doubts import DoubtFinder
from smarthome.editing.draft import Draft, Version
from smarthome.editing.edits import channels, devices
from smarthome.editing.parts import Part, shape_of
from smarthome.editing.stock import Stock
from smarthome.editing.workbench import Supply, Workbench
from smarthome.language.lexicon import load_lexicon
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.editor import box, rough_loop

L_SHAPE = [(0, 0), (6, 0), (6, 3), (3, 3), (3, 6), (0, 6)]
U_SHAPE = [(0, 0), (2.5, 0), (2.5, 3), (5, 3), (5, 0), (7.5, 0), (7.5, 6), (0, 6)]
LIGHT = Supply("light", is_device=True)


def outlines(bench):
    return [set(room.outline) for room in bench.house.rooms.values()]


def with_rooms(bench, *boxes):
    for corners in boxes:
        bench.draw_corners(box(*corners), 0)
    return list(bench.house.rooms)


@pytest.mark.parametrize("corners", [box(0, 0, 5, 4), box(0, 0, 8, 1.4), L_SHAPE, U_SHAPE])
def test_a_rough_loop_becomes_a_room_with_straight_walls(blank, corners):
    for seed in range(15):
        blank.draw_loop(rough_loop(corners, seed), 0.4)
        (room,) = blank.house.rooms.values()
        assert len(room.outline) == len(corners)
        assert shapely.hausdorff_distance(shape_of(room), shapely.Polygon(corners)) < 0.4
        walls = zip(room.outline, room.outline[1:], strict=False)
        assert all(start[0] == end[0] or start[1] == end[1] for start, end in walls)
        blank.undo()


def test_an_oval_and_a_diagonal_become_rectangles_and_a_slanted_wall_stays(blank):
    blank.draw_loop([(2 * math.cos(n / 8), 1.5 * math.sin(n / 8)) for n in range(48)], 0.4)
    blank.draw_loop([(5, 0), (6.5, 1.1), (8, 2)], 0.4)
    blank.draw_loop(rough_loop([(10, 0), (16, 0), (16, 2), (13, 5), (10, 5)]), 0.4)
    assert list(map(len, outlines(blank))) == [4, 4, 5]
    assert outlines(blank)[1] == set(box(5, 0, 8, 2))


@pytest.mark.parametrize("left", [3.2, 3.8, 4.3])
def test_a_new_room_meets_its_neighbour_with_no_gap_or_overlap(blank, left):
    with_rooms(blank, (0, 0, 4, 4))
    blank.draw_loop(rough_loop(box(left, 0.2, 8, 3.8), wobble=0.05), 0.4)
    assert {(4, 0), (4, 4)} < outlines(blank)[1]
    assert len(outlines(blank)[1]) == 4


@pytest.mark.parametrize(
    ("stroke", "refusal"),
    [
        ([(0, 0), (4, 4), (4, 0), (0, 4), (0, 0)], "room_crosses_itself"),
        ([(0, 0), (5, 0)], "not_a_loop"),
        ([(0, 0), (0, 0)], "not_a_loop"),
        ([(0, 0), (5, 0), (0, 0)], "not_a_loop"),
        (box(11, 1, 13, 3), "room_inside_room"),
        (box(8, -2, 16, 6), "room_overlaps"),
    ],
)
def test_a_stroke_that_makes_no_room_says_why(blank, stroke, refusal):
    with_rooms(blank, (10, 0, 14, 4))
    blank.draw_loop(stroke, 0.4)
    assert (blank.message.key, len(blank.house.rooms)) == (refusal, 1)


def test_a_loop_in_a_corner_of_a_room_walls_it_off_with_what_stands_there(blank):
    with_rooms(blank, (0, 0, 6, 5))
    blank.put(LIGHT, (1, 1))
    _, new = with_rooms(blank, (0, 0, 2, 2))
    assert [shape_of(room).area for room in blank.house.rooms.values()] == [26, 4]
    assert [device.room for device in blank.house.devices.values()] == [new]


def test_a_wall_takes_the_neighbours_walls_and_its_doorway_along(blank):
    left, *_ = with_rooms(blank, (0, 0, 4, 6), (4, 0, 8, 3), (4, 3, 8, 6), (0, 6, 4, 9))
    blank.put(Supply("doorway", is_device=False), (3.9, 1.5))
    blank.put(LIGHT, (4.5, 1))
    wall = next(p for n in range(4) if (p := Part("wall", left, n)).middle(blank.house) == (4, 3))
    blank.move(wall, (1.02, 0.7), 0.1)
    boxes = (0, 0, 5, 6), (5, 0, 8, 3), (5, 3, 8, 6), (0, 6, 4, 9)
    assert outlines(blank) == [set(box(*corners)) for corners in boxes]
    assert blank.house.rooms[left].furniture[0].at == (5, 1.5)
    (lamp,) = blank.house.devices.values()
    assert (lamp.room != left, lamp.at[0] > 5) == (True, True)
    assert list(map(str, blank.remarks)) == ["That pushed “light” along."]


def test_a_corner_snaps_to_other_corners_and_never_makes_walls_cross(blank):
    first, _ = with_rooms(blank, (0, 0, 4, 4), (6, 0, 9, 5.13))
    corner = Part("corner", first, blank.house.rooms[first].outline.index((4, 4)))
    blank.move(corner, (0, 1.2), 0.15)
    assert (4, 5.15) in outlines(blank)[0]
    for shift, refusal in (((-8, -3), "room_crosses_itself"), ((3, -2), "room_overlaps")):
        blank.move(corner, shift, 0)
        assert blank.message.key == refusal


@pytest.mark.parametrize(("shift", "corners"), [((0.5, 0), 4), ((0, 0.5), 5)])
def test_a_corner_in_a_neighbours_wall_slides_along_it_or_bends_it(blank, shift, corners):
    first, *_ = with_rooms(blank, (0, 0, 4, 4), (4, 0, 8, 4), (0, 4, 8, 6))
    blank.move(Part("corner", first, blank.house.rooms[first].outline.index((4, 4))), shift, 0)
    shapes = list(map(shape_of, blank.house.rooms.values()))
    assert (shapely.union_all(shapes).area, sum(shapely.area(shapes))) == (48, 48)
    assert (blank.refused, len(outlines(blank)[2])) == (False, corners)


def test_a_new_floor_lies_beside_the_others_and_takes_the_rooms_drawn_on_it(blank):
    with_rooms(blank, (0, 0, 4, 4))
    blank.add_floor()
    with_rooms(blank, (7, 0, 10, 4), (10, 0, 12, 4), (0, 4, 4, 6))
    floors = [room.floor for room in blank.house.rooms.values()]
    assert floors == ["floor_1", "floor_2", "floor_2", "floor_1"]


def test_every_type_can_be_put_down_and_starts_shut(blank, stock):
    with_rooms(blank, (0, 0, 4, 4))
    for kind in stock.types:
        blank.put(Supply(kind, is_device=True), (2, 2))
    assert [device.type for device in blank.house.devices.values()] == stock.types
    assert blank.house.needing_consent({k: d.initial for k, d in blank.house.devices.items()}) == {}


def test_a_type_that_is_only_data_is_in_the_palette(edited_ontology):
    ontology = edited_ontology(
        "types.yaml", "  plug:\n", "  sauna: {capabilities: [power, heating]}\n  plug:\n"
    )
    bench = Workbench(Draft.blank("Hut", ontology), Stock.load(ontology), "en")
    with_rooms(bench, (0, 0, 4, 4))
    bench.put(Supply("sauna", is_device=True), (2, 2))
    assert "sauna" in bench.stock.types
    (sauna,) = bench.house.devices.values()
    assert sauna.initial == {"power": False, "temperature": 21, "measured": 20}


def test_a_new_device_never_takes_the_id_of_one_that_was_removed(blank):
    with_rooms(blank, (0, 0, 4, 4))
    blank.put(LIGHT, (2, 2))
    first = blank.selected.id
    blank.remove()
    blank.put(LIGHT, (2, 2))
    assert blank.selected.id != first


def test_a_room_keeps_its_id_once_it_has_been_saved(bench, file):
    new = with_rooms(bench, (0, -4, 4, 0))[-1]
    bench.fix_ids()
    bench.rename("rooms", new, {"en": ("kitchen",)})
    assert bench.house.rooms[new].names == {"en": ("kitchen",), "ko": ("주방",)}


def test_removing_a_room_takes_its_devices_and_never_widens_a_scene(bench):
    bench.select(Part("room", "kitchen"))
    bench.remove()
    assert {"spot", "gas"}.isdisjoint(bench.house.devices)
    assert list(bench.house.scenes) == ["night"]
    assert list(map(str, bench.remarks)) == [
        "Removed “kitchen”.",
        "With it went “spot” and “gas”.",
        "The scene “tidy” had nothing left to set, and is gone.",
    ]


def test_a_removal_is_still_told_after_refusals_and_until_the_next_deed(bench):
    bench.select(Part("device", "fan"))
    for _ in range(3):
        bench.remove()
    assert [remark.key for remark in bench.remarks] == ["removed", "nothing_selected"]
    bench.undo()
    assert [remark.key for remark in bench.remarks] == ["undone"]


def test_taking_an_ability_that_a_scene_sets_is_told(bench):
    bench.edit(lambda house: devices.with_ability(house, "tv", "channel", None))
    assert list(map(str, bench.remarks)) == ["The scene “night” lost a setting for “big screen”."]


def test_a_room_that_is_pushed_against_another_stays_and_so_does_the_other(blank):
    first, _ = with_rooms(blank, (0, 0, 3, 3), (3, 0, 6, 3))
    house = blank.house
    blank.select(Part("room", first))
    for push in (lambda: blank.nudge((1, 0), 0.25), lambda: blank.move(blank.selected, (3, 0), 0)):
        push()
        assert (blank.message.key, blank.house) == ("room_overlaps", house)


def test_only_a_closed_loop_walls_off_a_corner_and_none_fills_in_round_the_house(blank):
    with_rooms(blank, (0, 0, 8, 4), (0, 4, 5, 7))
    blank.draw_loop([(2, 2), (1, 1.1), (0.1, 0.2)], 0.4)
    assert blank.message.key == "carving_needs_loop"
    blank.draw_loop(rough_loop(box(-0.2, -0.2, 8.2, 7.2)), 0.4)
    assert (blank.message.key, len(blank.house.rooms)) == ("loop_round_rooms", 2)
    blank.draw_loop(rough_loop(box(0, 0, 2.5, 2.5)), 0.4)
    assert len(blank.house.rooms) == 3


def test_a_name_that_calls_for_a_guard_brings_one_but_not_back_once_it_is_taken_off(blank):
    with_rooms(blank, (0, 0, 4, 4))
    blank.put(Supply("valve", is_device=True), (2, 2))
    key = blank.selected.id
    blank.rename("devices", key, {"ko": ("주방 가스밸브",)})
    assert (blank.house.devices[key].guarded, blank.remarks[-1].key) == (True, "guard_added")
    blank.edit(lambda h: devices.with_changed(h, replace(h.devices[key], guarded=False)))
    blank.rename("devices", key, {"en": ("stopcock",)})
    assert not blank.house.devices[key].guarded


def test_a_device_that_takes_the_name_of_a_removed_guarded_one_is_guarded(bench):
    bench.rename("devices", "gas", {"en": ("sauna",)})
    bench.select(Part("room", "kitchen"))
    bench.remove()
    for name, guarded in (("sauna", True), ("toaster", False)):
        bench.put(Supply("plug", is_device=True), (2, 2), {"en": (name,)})
        assert bench.house.devices[bench.selected.id].guarded == guarded


def test_removing_channels_takes_them_from_televisions_and_scenes(bench):
    bench.edit(lambda house: channels.without_channel(house, "news"))
    assert bench.house.devices["tv"].initial["channel"] == "sport"
    bench.edit(lambda house: channels.without_channel(house, "sport"))
    assert bench.house.devices["tv"].initial == {"power": False}
    assert list(bench.house.scenes["night"].sets) == ["lamp"]


def test_a_real_house_takes_new_places_and_nothing_else(bench, stock):
    house = bench.house
    real = Workbench(Draft(Version(house, None), ONTOLOGY), stock, "en")
    real.select(Part("device", "lamp"))
    for refused in (real.remove, real.add_floor, lambda: real.put(LIGHT, (2, 2))):
        refused()
        assert (real.message.key, real.house) == ("real_house_only_plan", house)
    real.move(Part("device", "lamp"), (6, 0), 0)
    real.draw_corners(box(20, 0, 24, 3), 0)
    lamp = real.house.devices["lamp"]
    assert (lamp.room, 20 < lamp.at[0] < 24, len(real.house.rooms)) == ("den", True, 3)


@pytest.mark.parametrize(
    ("lang", "first", "second", "found"),
    [
        ("en", "wall light", "hall light", ["doubt_alike"]),
        ("en", "night light", "knight lite", ["doubt_alike"]),
        ("en", "lamp 2", "lamp 3", []),
        ("en", "desk lamp", "Desk-Lamp", ["doubt_same"]),
        ("en", "off peak heater", "coffee", ["doubt_command_word"]),
        ("ko", "별 조명", "벌 조명", ["doubt_alike"]),
        ("ko", "전체 조명", "책상 램프", ["doubt_command_word"]),
    ],
)
def test_names_that_may_be_misheard_are_pointed_out(bench, stock, lang, first, second, found):
    bench.rename("devices", "lamp", {lang: (first,)})
    bench.rename("devices", "twin", {lang: (second,)})
    finder = DoubtFinder(stock, lang, load_lexicon(ONTOLOGY, lang, stock.catalog))
    assert [doubt.remark.key for doubt in finder.doubts(bench.house, bench.house)] == found


def test_a_guard_that_is_taken_off_and_a_plug_that_becomes_a_light_are_pointed_out(bench, stock):
    bench.put(Supply("plug", is_device=True), (2, 2))
    opened, plug = bench.house, bench.selected.id
    bench.edit(
        lambda house: devices.with_changed(house, replace(house.devices["gas"], guarded=False))
    )
    bench.rename("devices", plug, {"en": ("moon lamp",)})
    finder = DoubtFinder(stock, "en", load_lexicon(ONTOLOGY, "en", stock.catalog))
    assert [str(doubt.remark) for doubt in finder.doubts(bench.house, opened)] == [
        "“gas” is no longer guarded.",
        "“Everything” now covers “moon lamp”.",
    ]
