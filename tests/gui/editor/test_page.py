import re
import subprocess
import sys
from pathlib import Path

import pytest
import shapely
from PySide6.QtWidgets import QCheckBox, QWidget

import smarthome
from smarthome.editing.parts import Part, shape_of
from smarthome.gui.editor.canvas import sheet
from smarthome.gui.shell import language_switch
from smarthome.gui.worker import ipc
from smarthome.house.file import load_house
from smarthome.messages import Transcript
from smarthome.storage.paths import ONTOLOGY
from smarthome.storage.yaml_file import DataFile
from tests.gui.i18n.test_languages import texts_of
from tests.gui.rigs.editor import Hand, box, draw_plan
from tests.gui.rigs.window import hold_space, type_text, visible_text
from tests.support.sweet_home import room, write_home

FLAT = {
    "living room": ((1, 1, 7, 5), ["light", "tv", "speaker", "blind", "thermostat"]),
    "kitchen": ((7, 1, 12, 5), ["light", "plug", "valve", "sensor"]),
    "bedroom": ((1, 5, 5, 9), ["light", "fan", "blind", "humidifier"]),
    "hall": ((5, 5, 8, 9), ["light", "lock", "vacuum"]),
    "bathroom": ((8, 5, 12, 7), ["light", "fan"]),
    "study": ((8, 7, 12, 9), ["light", "plug"]),
}


def test_a_flat_is_traced_saved_reopened_and_commanded_in_100_actions(
    live, settings, tmp_path, choose_file
):
    hand = Hand(live(settings=settings).window)
    choose_file(draw_plan(tmp_path / "plan.png", [b for b, _ in FLAT.values()], (13, 10)))
    hand.press("Ctrl+Shift+N")
    hand.click(hand.page.start_page.cards["picture"])
    guess = hand.bench.draft.now.backdrop.width / 13
    hand.tap((1 * guess, 1 * guess))
    hand.tap((12 * guess, 1 * guess))
    hand.type("11")
    for seed, (name, (bounds, kinds)) in enumerate(FLAT.items()):
        hand.loop(box(*bounds), seed)
        hand.type(f"this is the {name}")
        for index, kind in enumerate(kinds):
            hand.drag_in(kind, (bounds[0] + 0.7 + 0.85 * index, bounds[1] + 1.2))
    choose_file(saved := tmp_path / "flat.yaml")
    hand.press("Ctrl+S", "Ctrl+Q")

    house = load_house(saved)
    assert (len(house.rooms), len(house.devices)) == (6, 20)
    shapes = [shape_of(room) for room in house.rooms.values()]
    for shape, (bounds, _) in zip(shapes, FLAT.values(), strict=True):
        assert shapely.hausdorff_distance(shape, shapely.box(*bounds)) < 0.25
    whole = shapely.union_all(shapes)
    assert (whole.area, len(whole.interiors)) == (pytest.approx(sum(shapely.area(shapes))), 0)

    rig = live(settings=settings)
    again = Hand(rig.window)
    again.press("Ctrl+O")
    rig.work()
    again.type("turn on the kitchen light")
    rig.work()
    again.type("turn on the fan in the bathroom")
    rig.work()
    lit = [house.devices[key] for key, now in rig.session.state.items() if now.get("power")]
    assert [(d.room, d.type) for d in lit] == [("kitchen", "light"), ("bathroom", "fan")]
    files_chosen = 3
    assert hand.actions + again.actions + files_chosen <= 100


def test_a_house_is_built_from_the_keyboard_alone(hut, choose_file, tmp_path):
    hand = Hand(hut.window)
    hand.press("Ctrl+Shift+N", "Tab", "Tab", "Return", "Ctrl+P", ",")
    hand.press(*16 * ["Right"], *12 * ["Down"], "Return", "F2")
    hand.type("kitchen")
    hand.press("Ctrl+K", "Home", "Right", "Return", "Shift+Left", "[", ";", ";", "Shift+Up")
    choose_file(saved := tmp_path / "keyed.yaml")
    hand.press("F4")
    hut.work()
    house = load_house(saved)
    assert shape_of(house.rooms["kitchen"]).bounds == (7, 4.75, 11, 8)
    assert [(device.type, device.at) for device in house.devices.values()] == [("tv", (8.75, 6.5))]
    assert hut.session.house == house


def test_devices_corners_and_walls_are_dragged_and_each_drag_is_one_undo(hand, file):
    opened = hand.house
    hand.stroke((1, 1), (3, 2), (6, 3))
    assert (hand.house.devices["lamp"].room, hand.status) == (
        "shed",
        "“lamp” now belongs to “shed”.",
    )
    hand.stroke((5, 2), (4.7, 2), (4.5, 2.3))
    hand.stroke((9, 4), (9.3, 4.2), (9.5, 4.05))
    assert set(hand.house.rooms["shed"].outline) == {(4.5, 0), (9, 0), (9.5, 4), (4.5, 4)}
    hand.stroke((1, 4.6), (2, 5.1), (3, 5.6))
    assert len(hand.house.rooms) == 3
    hand.press(*4 * ["Ctrl+Z"])
    assert (hand.house, hand.bench.draft.is_unsaved) == (opened, False)


def test_a_drop_outside_the_rooms_changes_nothing_and_says_why(hand):
    opened = hand.house
    for drop in (lambda: hand.stroke((1, 1), (1, -0.6)), lambda: hand.drag_in("fan", (3, 4.6))):
        drop()
        assert (hand.house, hand.status) == (opened, "It must go inside a room.")


def test_a_click_on_the_palette_and_a_tap_put_a_window_in_the_nearest_wall(hand):
    hand.tab(hand.page.supplies.tabs, 1)
    hand.pick("window")
    hand.tap((2.5, 0.4))
    assert [(p.kind, p.at) for p in hand.house.rooms["den"].furniture] == [("window", (2.5, 0))]
    hand.press("Del")
    assert not hand.bench.draft.is_unsaved


def test_keys_that_were_editing_a_sentence_never_reach_the_plan(hand):
    opened = hand.house
    hand.tap((7, 3))
    type_text(hand.window, "x")
    hand.press("Home", "Del", "Del", "Shift+Down")
    assert hand.house is opened
    hand.tap((7, 3))
    hand.press("Del", "Del")
    assert hand.status.startswith("Removed “shed”. With it went “heater”.")


def test_the_pen_carries_furniture_and_draws_no_room_with_it(hand):
    hand.tap((2.5, 2))
    hand.type("put a table here")
    hand.press("Ctrl+1", "Esc")
    hand.stroke((2.5, 2), (3.5, 1.4), (4.5, 0.5))
    (table,) = hand.house.rooms["den"].furniture
    assert (table.at, len(hand.house.rooms)) == ((4.5, 0.5), 2)


def test_a_number_out_of_range_is_refused_whole(hand):
    hand.tap((1, 1))
    hand.fill("brightness", "250")
    assert (hand.house.devices["lamp"].initial["brightness"], hand.field("brightness").text()) == (
        50,
        "50",
    )
    assert hand.status.startswith("Give a number from")


def test_the_scale_is_set_by_a_distance_with_a_unit_and_by_nothing_unclear(hand, tmp_path):
    hand.page.beginning.add_picture(draw_plan(tmp_path / "plan.png", []))
    hand.stroke((1, 2), (4, 2), (8, 2))
    hand.type("wide")
    assert (hand.bench.refused, hand.bench.draft.now.backdrop.width) == (True, 14)
    hand.type("350 cm")
    assert hand.bench.draft.now.backdrop.width == pytest.approx(7, abs=0.05)


def test_the_whole_plan_stays_in_view_when_the_window_shrinks(hand):
    hand.window.resize(1920, 1080)
    hand.stroke((1, 1), (2, 2))
    hand.window.resize(1200, 700)
    canvas = hand.page.canvas
    corners = [canvas.mapFrom(hand.window, hand.pixel(at)) for at in ((0, 0), (9, 4))]
    assert all(map(canvas.rect().contains, corners))


def test_the_editor_shows_the_furniture_and_openings_that_the_house_will_run_with(
    hand, hut, monkeypatch
):
    drawn = []
    monkeypatch.setattr(sheet, "draw_furniture", lambda _, piece: drawn.append(piece))
    hand.page.canvas.repaint_sheet()
    hand.page.canvas.grab()
    running = hut.window.plan.scenery
    pieces = [*running.furniture("den"), *running.furniture("shed"), *running.openings["doorway"]]
    assert set(drawn) == {*pieces, *running.openings["window"]} != set()


def test_the_side_panel_edits_names_abilities_and_guards(hand, file):
    hand.tap((4, 3))
    hand.fill("names en", "big fan, <b>blower</b> & co")
    hand.fill("names ko", "선풍기")
    for key in ("guarded", "speed has", "mode has"):
        hand.click(hand.field(key))
    hand.fill("speed", "30")
    hand.fill("mode options", "calm, Gale")
    hand.press("Ctrl+S")
    fan = load_house(file).devices["fan"]
    assert fan.names == {"en": ("big fan", "<b>blower</b> & co"), "ko": ("선풍기",)}
    assert (fan.guarded, fan.accepts) == (True, {"mode": ("calm", "gale")})
    assert fan.initial == {"power": False, "speed": 30, "mode": "calm"}


def test_a_name_that_is_still_being_typed_goes_to_its_own_device(hand, file):
    hand.tap((1, 1))
    hand.press("F2")
    type_text(hand.window, "hall light")
    hand.tap((4, 3))
    hand.press("F2")
    type_text(hand.window, "wall light")
    hand.press("Ctrl+S")
    names = [device.name("en") for device in load_house(file).devices.values()]
    assert names == ["hall light", "wall light", "heater"]
    assert hand.page.panel.doubts.item(0).text() == "“wall light” sounds like “hall light”."


def test_a_scene_and_a_channel_are_made_in_the_side_panel_and_work_at_once(hand, hut):
    tabs = hand.page.panel.tabs
    hand.tab(tabs, 3)
    hand.click(hand.field("add_channel"))
    hand.fill("names en", "news")
    hand.fill("number", "9")
    hand.tab(tabs, 2)
    hand.click(hand.field("add_scene"))
    hand.fill("names en", "reading time")
    hand.choose("lamp power", True)
    hand.choose("add_to_scene", "fan")
    hand.choose("fan power", True)
    hand.press("F4")
    hut.work()
    hut.say("reading time")
    assert [now["power"] for now in hut.session.state.values()] == [True, True, False]
    assert [(c.name("en"), c.number) for c in hut.session.house.channels.values()] == [("news", 9)]


def test_a_guessed_furnishing_can_be_taken_over(hand):
    hand.tap((2.5, 2))
    hand.click(hand.field("furnish"))
    assert {"sofa", "window", "doorway"} < {p.kind for p in hand.house.rooms["den"].furniture}


def test_what_is_spoken_or_typed_in_the_editor_edits_and_operates_nothing(hand, hut, monkeypatch):
    heard = iter(["turn on the lamp", "Put a speaker here."])

    class Recogniser:
        def recognise(self, audio, context):
            return (Transcript(next(heard), 0.9),)

    monkeypatch.setattr(type(hut.link.host.assistant), "load_speech", lambda _: Recogniser())
    state = hut.session.state
    hand.tap((2, 3))
    hand.type("turn on the fan")
    hand.press("Backspace")
    for _ in range(2):
        hold_space(hut.window)
        hut.let_go()
        hand.tap((2, 3) if _ == 0 else (8, 3))  # too late to count
        hut.work()
    assert [(d.type, d.at) for d in hand.house.devices.values()][3:] == [("speaker", (2, 3))]
    assert (hut.link.host.assistant.state, hut.window.conversation.lines()) == (state, [])
    hut.session.input.say("turn on the lamp")
    assert all(turn.dictation for turn in hut.turns)


def test_the_houses_shortcuts_rest_while_the_editor_has_the_window(hand, hut):
    hand.press("Ctrl+T", "Ctrl+N", "Ctrl+Z", "Ctrl+B")
    assert hut.window.switcher.is_live
    assert not any(isinstance(r, ipc.TakeTurn | ipc.StartOver) for r in hut.link.sent)


def test_a_plan_is_imported_with_its_notes_and_a_faulty_one_costs_no_work(
    hand, choose_file, tmp_path
):
    hand.stroke((1, 1), (2, 2))
    hand.press("Ctrl+Shift+N")
    choose_file(write_home(tmp_path / "walls.sh3d", "<wall/>"))
    hand.click(hand.page.start_page.cards["sh3d"])
    assert "has walls but no rooms" in visible_text(hand.page)
    hand.click(hand.page.start_page.open_house)
    assert hand.house.devices["lamp"].at == (2, 2)
    hand.press("Ctrl+Z")
    hand.page.beginning.from_sweet_home(write_home(tmp_path / "a.sh3d", room(box(0, 0, 400, 300))))
    assert (hand.house.name, "given a ceiling light" in visible_text(hand.page)) == ("a", True)


def test_every_text_that_the_code_names_exists_in_both_languages():
    english, korean = (
        DataFile(ONTOLOGY / lang / "window_editor.yaml").content()["texts"] for lang in ("en", "ko")
    )
    assert english.keys() == korean.keys()
    known = english.keys() | DataFile(ONTOLOGY / "en" / "window.yaml").content()["texts"].keys()
    package = Path(smarthome.__file__).parent
    files = [*package.glob("editing/**/*.py"), *package.glob("gui/editor/**/*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    named = set(re.findall(r'(?:Error|Remark|say|note|heading|button|Command)\(\s*"(\w+)"', source))
    assert len(named) > 100
    assert {key for key in named - known if not key.startswith("plan_")} == set()


def test_no_english_is_left_in_the_korean_editor(live, monkeypatch):
    monkeypatch.setattr(language_switch, "can_show", bool)
    rig = live()
    hand, seen = Hand(rig.window), []
    hand.press("F4")
    rig.session.language.switch("ko")
    parts = [Part("device", key) for key in hand.house.devices]
    for part in (*parts, *(Part(kind, "kitchen") for kind in ("room", "wall", "furniture"))):
        hand.bench.select(part)
        for tab in range(4 if part.kind == "room" else 1):
            hand.page.panel.tabs.setCurrentIndex(tab)
            shown = [w for w in hand.page.findChildren(QWidget) if w.isVisibleTo(hand.page)]
            seen += [text for widget in shown for text in texts_of(widget)]
            seen += [widget.text() for widget in shown if isinstance(widget, QCheckBox)]
    latin = set(re.findall("[A-Za-z]{2,}", " ".join(seen)))
    assert latin <= {"Linden", "Cottage", "English", "TV", "Ctrl", "Shift"}


def test_the_window_starts_without_importing_the_editor():
    code = "import sys, smarthome.gui.app, smarthome.gui.shell.window, smarthome.cli\n"
    code += "print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"smarthome.gui.shell.window" in modules
    assert not re.search(rb"smarthome\.(editing|gui\.editor)", modules)
