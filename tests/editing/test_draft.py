import difflib
import re
import stat
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from smarthome.editing.draft import Draft
from smarthome.editing.edits import channels, devices, floors, scenes, walls
from smarthome.editing.files.house_file import ChangedOutsideError
from smarthome.editing.parts import Part, all_parts, handles_of
from smarthome.editing.recovery import RecoveryFile
from smarthome.editing.remarks import RefusalError
from smarthome.editing.templates import TEMPLATES, from_template
from smarthome.editing.workbench import Supply, Workbench
from smarthome.errors import FileError
from smarthome.house.file import load_house
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY
from tests.editing.conftest import HANDWRITTEN
from tests.gui.rigs.editor import box
from tests.support.home import FULL_HOUSE_FILE

AS_SAVED = {
    "plain": lambda data: data,
    "windows": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n").rstrip(),
}
HOUSES = [HANDWRITTEN, DEMO_HOUSE, FULL_HOUSE_FILE]


def changed_lines(before, after):
    lines = difflib.ndiff(*(data.decode().splitlines(keepends=True) for data in (before, after)))
    return [line[0] for line in lines if line[0] in "+-"]


def edit_at_random(bench, rng):
    house, stock = bench.house, bench.stock
    handles = [part for room in house.rooms.values() for part in handles_of(room)]
    part = rng.choice([*all_parts(house), *rng.sample(handles, 3)])
    device, name = rng.choice([*house.devices.values()]), rng.choice(["a: b", "#1", "no", "방, 둘"])
    ability = rng.choice([*house.catalog.keys_of(device.type)])
    value = rng.choice([None, stock.first_value(house, device.type, ability)])
    x, y, by = rng.uniform(-4, 12), rng.uniform(-4, 12), (rng.uniform(-2, 2), rng.uniform(-2, 2))
    bench.select(part)
    edits = [
        lambda: bench.move(part, by, 0.2),
        lambda: bench.nudge((1, 0), 0.25),
        bench.remove, bench.turn, bench.add_floor, bench.add_scene, bench.add_channel,
        lambda: bench.draw_corners(box(x, y, x + 3, y + 2), 0.4),
        lambda: bench.put(Supply(rng.choice(stock.types), True), bench.here),
        lambda: bench.put(Supply(rng.choice(stock.furniture), False), bench.here),
        lambda: bench.rename("devices", device.id, {rng.choice(["en", "ko"]): (name,)}),
        lambda: bench.rename("rooms", part.room(house).id, {"en": rng.choice([(), (name,)])}),
        lambda: bench.edit(lambda h: devices.with_ability(h, device.id, ability, value)),
        lambda: bench.edit(lambda h: walls.with_wall_split(h, part.room(h).id, 0)),
    ]  # fmt: skip
    for things, remove in (
        (house.channels, channels.without_channel),
        (house.scenes, scenes.without_scene),
        (house.floors, floors.without_floor),
    ):
        for key in rng.sample([*things], min(len(things), 1)):
            edits.append(lambda key=key, remove=remove: bench.edit(lambda h: remove(h, key)))
    rng.choice(edits)()
    assert not bench.refused or bench.message.key != "not_valid", bench.message


@pytest.mark.parametrize("saved_as", AS_SAVED)
@pytest.mark.parametrize("source", [HANDWRITTEN, DEMO_HOUSE], ids=lambda path: path.stem)
@given(st.randoms(use_true_random=True), st.integers(1, 10))
@settings(
    max_examples=12, deadline=None, derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)  # fmt: skip
def test_any_edits_and_as_many_undos_restore_the_file(file, stock, source, saved_as, rng, count):
    file.write_bytes(original := AS_SAVED[saved_as](source.read_bytes()))
    bench = Workbench(Draft.open(file, ONTOLOGY), stock, "en")
    guarded = {key for key, device in bench.house.devices.items() if device.guarded}
    for _ in range(count):
        if bench.house.devices:
            edit_at_random(bench, rng)
    if bench.house.devices:
        bench.draft.save(file)
        assert load_house(file) == bench.house
    assert all(d.guarded for key, d in bench.house.devices.items() if key in guarded)
    for _ in range(count):
        bench.undo()
    bench.draft.save(file)
    assert file.read_bytes() == original


@pytest.mark.parametrize("saved_as", AS_SAVED)
@pytest.mark.parametrize("source", HOUSES, ids=lambda path: path.stem)
def test_a_save_changes_no_byte_and_moving_a_lamp_one_line(file, stock, source, saved_as):
    file.write_bytes(original := AS_SAVED[saved_as](source.read_bytes()))
    bench = Workbench(Draft.open(file, ONTOLOGY), stock, "en")
    bench.draft.save(copy := file.with_name("copy.yaml"))
    assert copy.read_bytes() == original
    before = bench.house
    lamp = before.in_order(before.of_type("light"))[-1].id
    bench.move(Part("device", lamp), (0.2, 0.2), 0)
    bench.draft.save(copy)
    assert changed_lines(original, copy.read_bytes()) == ["-", "+"]
    after = load_house(copy).devices
    assert [key for key in after if after[key] != before.devices[key]] == [lamp]


def test_comments_and_unknown_languages_outlive_edits_beside_them(bench, file):
    comments = re.findall("#.*", file.read_text("utf-8"))
    bench.rename("rooms", "den", {"en": ("snug",)})
    bench.move(Part("wall", "den", 1), (1, 0), 0)
    bench.put(Supply("bed", False), (3, 2))
    bench.draft.save(file)
    assert re.findall("#.*", file.read_text("utf-8")) == comments
    assert "names: {EN: [snug], ko: [서재], fr: [bureau]}" in file.read_text("utf-8")


def test_editing_an_anchored_device_leaves_those_that_refer_to_it_as_they_were(bench, file):
    before = bench.house.devices
    bench.edit(lambda house: devices.with_ability(house, "lamp", "brightness", 5))
    bench.draft.save(file)
    after = load_house(file).devices
    assert after["lamp"].initial == {"power": True, "brightness": 5}
    assert (after["twin"], after["spot"]) == (before["twin"], before["spot"])


def test_what_the_file_gave_no_place_stays_where_it_was_shown(bench):
    before = bench.house
    bench.draw_corners(box(0, -9, 3, -6), 0)
    bench.select(Part("device", "robot"))
    bench.remove()
    assert bench.house.rooms["shed"] == before.rooms["shed"]
    assert bench.house.devices["fan"].at == before.devices["fan"].at


def test_a_change_made_outside_is_overwritten_only_on_request(bench, file):
    file.write_bytes(theirs := file.read_bytes() + b"# mine\n")
    with pytest.raises(ChangedOutsideError):
        bench.draft.save(file)
    assert file.read_bytes() == theirs
    bench.draft.save(file, overwrite=True)
    assert file.read_bytes() == HANDWRITTEN.read_bytes()


def test_a_save_keeps_the_mode_and_the_link_of_a_file(file, stock):
    file.chmod(0o640)
    (link := file.with_name("link.yaml")).symlink_to(file)
    bench = Workbench(Draft.open(link, ONTOLOGY), stock, "en")
    bench.add_floor()
    bench.draft.save(link)
    assert link.is_symlink()
    assert (len(load_house(file).floors), stat.S_IMODE(file.stat().st_mode)) == (2, 0o640)


def test_a_read_only_file_and_the_demo_house_are_never_written(bench, file):
    file.chmod(0o444)
    for path in (file, DEMO_HOUSE):
        with pytest.raises(RefusalError, match="Save under another name"):
            Draft.open(path, ONTOLOGY).save(path)


def test_a_save_that_fails_leaves_the_draft_unsaved(bench, tmp_path):
    bench.add_floor()
    with pytest.raises(FileError, match="No such file"):
        bench.draft.save(tmp_path / "absent" / "house.yaml")
    assert bench.draft.is_unsaved


def test_a_house_with_no_device_is_not_saved(blank, tmp_path):
    blank.draw_corners(box(0, 0, 4, 3), 0)
    with pytest.raises(RefusalError, match="needs a device"):
        blank.draft.save(tmp_path / "hut.yaml")
    assert not any(tmp_path.iterdir())


def test_an_edit_that_no_house_file_could_hold_is_refused(bench):
    before = bench.draft.now
    lamp = replace(bench.house.devices["lamp"], initial={"brightness": 900})
    bench.edit(lambda house: devices.with_changed(house, lamp))
    assert "900 is out of range" in str(bench.message)
    assert bench.draft.now is before


@pytest.mark.parametrize("template", TEMPLATES)
def test_each_house_from_a_template_has_device_ids_of_its_own(template, tmp_path):
    from_template(template, "Mine", ONTOLOGY).save(path := tmp_path / "mine.yaml")
    house, another = load_house(path), from_template(template, "Mine", ONTOLOGY).house
    assert (house.name, house.rooms) == ("Mine", another.rooms)
    assert house.devices.keys().isdisjoint(another.devices)


def test_unsaved_work_is_found_once_its_window_has_gone(bench, file, tmp_path):
    bench.add_floor()
    kept = RecoveryFile.new(folder := tmp_path / "drafts")
    kept.write(bench.draft)
    assert RecoveryFile.left_behind(folder) == []
    kept.release()
    (found,) = RecoveryFile.left_behind(folder)
    draft = found.read().draft(ONTOLOGY, bench.house)
    assert (draft.house, draft.is_unsaved) == (bench.house, True)
    draft.save(file)
    assert "# the cosy one" in file.read_text("utf-8")


def test_recovered_work_still_notices_a_change_made_outside(bench, file, tmp_path):
    bench.add_floor()
    (kept := RecoveryFile.new(tmp_path)).write(bench.draft)
    kept.release()
    file.write_bytes(file.read_bytes() + b"# later\n")
    with pytest.raises(ChangedOutsideError):
        kept.read().draft(ONTOLOGY, bench.house).save(file)


@pytest.mark.parametrize("text", ["", "[]", '{"kind": "smarthome draft", "format": 2}'])
def test_a_damaged_or_newer_draft_is_left_as_it_is(tmp_path, text):
    (path := tmp_path / "draft.json").write_text(text)
    with pytest.raises(RefusalError, match="left as it is"):
        RecoveryFile(path).read()
    assert path.read_text() == text
