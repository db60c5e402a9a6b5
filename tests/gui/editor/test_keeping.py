import re

import pytest
from PySide6.QtWidgets import QMessageBox

from smarthome.editing.draft import Draft
from smarthome.editing.recovery import RecoveryFile
from smarthome.gui.settings import SettingsFile
from smarthome.house.file import load_house
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY
from tests.gui.editor.conftest import HOUSE
from tests.gui.rigs.editor import Hand, box, draw_plan
from tests.gui.rigs.window import answer_dialog, click, visible_text
from tests.gui.shell.test_real_house import LAMP, keys, real, remote  # noqa: F401


def powered(rig):
    return [key for key, now in rig.session.state.items() if now.get("power")]


def test_trying_an_edit_keeps_the_conversation_the_agenda_and_the_undo_history(hut, file):
    hut.say("turn on the lamp", "turn on the fan in 10 minutes", "turn on the heater")
    lines, agenda, hand = hut.window.conversation.lines(), hut.agenda, Hand(hut.window)
    hand.click(hut.window.header.edit)
    hand.stroke((1, 1), (2, 2))
    hand.tap((7, 1))
    hand.press("Del")
    hand.drag_in("plug", (7, 1))
    hand.press("F4")
    hut.work()
    assert (hut.window.conversation.lines(), hut.agenda) == (lines, agenda)
    assert (hut.window.plan.house.devices["lamp"].at, file.read_text()) == ((2, 2), HOUSE)
    assert "not saved" in visible_text(hut.window.notices)
    hut.say("undo")  # the heater's, which has gone
    assert (powered(hut), hut.agenda) == (["lamp"], agenda)
    hut.say("undo")
    assert (powered(hut), hut.agenda) == (["lamp"], [])
    hut.say("undo")
    assert powered(hut) == []


def test_a_plan_for_a_device_that_was_replaced_never_switches_its_successor(hut):
    hut.say("turn on the heater in 10 minutes")
    hand = Hand(hut.window)
    hand.press("F4")
    hand.tap((7, 1))
    hand.press("Del")
    hand.drag_in("plug", (7, 1))
    hand.type("call it the heater")
    hand.press("F4")
    hut.work()
    assert "a device that is gone" in str(hut.agenda)
    hut.wait(601)
    assert powered(hut) == []


def test_a_plan_to_clean_a_room_that_was_removed_cleans_no_other(live, file):
    robot = "  robot: {type: vacuum, room: den, state: {activity: docked, zone: all}}\n"
    file.write_text(HOUSE + robot)
    rig = live(file)
    rig.say("clean the shed in 10 minutes")
    hand = Hand(rig.window)
    hand.press("F4")
    hand.tap((7, 3))
    hand.press("Del", "Ctrl+S", "F4")
    rig.work()
    rig.wait(601)
    assert rig.session.state["robot"]["activity"] == "docked"
    assert "no longer in the house" in rig.window.conversation.lines()[-1]


def test_the_demo_house_is_saved_under_another_name_with_all_that_it_remembers(
    live, settings, choose_file, tmp_path
):
    rig, shipped = live(settings=settings), DEMO_HOUSE.read_bytes()
    rig.say("turn on the desk lamp in 10 minutes", "turn on the kettle")
    hand, agenda = Hand(rig.window), rig.agenda
    hand.press("F4")
    hand.drag_in("fan", (4.5, 4))
    choose_file(tmp_path / "mine")
    hand.press("Ctrl+S", "F4")
    rig.work()
    mine = tmp_path / "mine.yaml"
    assert (rig.session.origin, settings.current.house) == (mine, mine)
    assert (rig.agenda, len(rig.window.conversation.lines())) == (agenda, 4)
    assert (rig.session.house, DEMO_HOUSE.read_bytes()) == (load_house(mine), shipped)
    rig.say("undo")
    assert "kettle" not in powered(rig)
    rig.window.close()
    assert live(mine).agenda == agenda


@pytest.mark.parametrize("keys_pressed", ["Ctrl+S", "F4"])
@pytest.mark.parametrize(
    ("answer", "in_file", "in_editor"),
    [("Cancel", "theirs", "mine"), ("Overwrite it", "mine", "mine"),
     ("Discard mine and reload", "theirs", "theirs")],
)  # fmt: skip
def test_a_change_made_outside_is_asked_about(hand, file, keys_pressed, answer, in_file, in_editor):
    hand.stroke((1, 1), (2, 2))
    file.write_text(HOUSE.replace("[1, 1]", "[3, 1]"))
    hand.press(keys_pressed)
    answer_dialog(hand.window, answer)
    places = {"mine": (2, 2), "theirs": (3, 1)}
    assert load_house(file).devices["lamp"].at == places[in_file]
    assert hand.house.devices["lamp"].at == places[in_editor]


def test_an_editor_with_no_changes_does_not_run_an_older_version_of_the_file(hand, hut, file):
    file.write_text(HOUSE.replace("type: plug", "type: plug, guarded: true"))
    hand.press("F4")
    hut.work()
    assert hut.session.house.devices["heater"].guarded


@pytest.mark.parametrize("undo", [True, False])
def test_changes_that_were_tried_stop_running_once_they_are_undone_or_discarded(hand, hut, undo):
    hand.stroke((1, 1), (2, 2))
    hand.press("F4")
    hut.work()
    hand.press("F4")
    if undo:
        hand.press("Ctrl+Z", "Ctrl+W")
    else:
        hand.page.menus.by_text["discard_changes"].trigger()
        answer_dialog(hut.window, "Discard them")
    hut.work()
    assert hut.session.house.devices["lamp"].at == (1, 1)
    assert "not saved" not in visible_text(hut.window.notices)


def test_another_house_is_begun_only_once_the_changes_are_saved_or_discarded(hand, file):
    hand.stroke((1, 1), (2, 2))
    hand.press("Ctrl+Shift+N")
    hand.click(hand.page.start_page.cards["studio"])
    assert hand.house.name == "Hut"
    answer_dialog(hand.window, "Save")
    assert (load_house(file).devices["lamp"].at, hand.house.name) == ((2, 2), "My home")


def test_unsaved_work_and_its_picture_are_offered_after_a_crash(hand, hut, live, file, settings):
    hand.page.beginning.add_picture(draw_plan(file.with_name("plan.png"), []))
    hand.press("Esc")
    hand.loop(box(0, 4, 5, 7))
    assert "left unsaved" not in visible_text(live(settings=settings).window.notices)
    hut.window.editor.close()  # A crash, too, ends only the lock.
    again = Hand(live(settings=settings).window)
    click(again.window.notices, "Restore")
    assert (again.house, again.page.canvas.picture is not None) == (hand.house, True)
    again.press("Ctrl+S")
    assert "name: Hut  # for now" in file.read_text()
    assert (len(load_house(file).rooms), [*file.parent.glob("config/drafts/*")]) == (3, [])


def test_each_draft_that_was_left_is_offered_with_its_house_and_time(live, settings):
    for name in ("Barn", "Loft"):
        left = RecoveryFile.new(settings.path.with_name("drafts"))
        left.write(Draft.blank(name, ONTOLOGY))
        left.release()
    rig = live(settings=settings)
    offer = r"Changes to (\w+) were left unsaved at \d{4}-\d\d-\d\d \d\d:\d\d"
    first, second = re.findall(offer, visible_text(rig.window.notices))
    assert {first, second} == {"Barn", "Loft"}
    [*(n for key, n in rig.session.notices.current.items() if "left_behind" in key)][1].remedy()
    hand = Hand(rig.window)
    assert (hand.house.name, re.findall(offer, visible_text(hand.page.notices))) == (
        second,
        [first],
    )


def test_quitting_asks_only_if_no_copy_of_unsaved_work_could_be_kept(live, file, tmp_path):
    (tmp_path / "drafts").write_text("in the way")
    hand = Hand(live(file, settings=SettingsFile(tmp_path / "settings.yaml")).window)
    hand.press("F4")
    hand.stroke((1, 1), (2, 2))
    assert "would not survive a crash" in visible_text(hand.page.notices)
    hand.press("Ctrl+Q")
    assert hand.window.findChild(QMessageBox).isVisible()
    answer_dialog(hand.window, "Quit and lose them")
    assert not hand.window.isVisible()


def test_the_recent_houses_are_listed_latest_first_and_open(hand, hut, file, choose_file, settings):
    choose_file(copy := file.with_name("R&B.yaml"))
    hand.press("Ctrl+Shift+S", "Ctrl+W")
    hut.work()
    assert SettingsFile(settings.path).current.recent_houses == (copy, file)
    recent = hut.window.house_opener.recent
    recent.aboutToShow.emit()
    recent.actions()[1].trigger()
    hut.work()
    assert hut.session.origin == file


def test_a_real_house_is_redrawn_and_home_assistant_is_sent_nothing(real, remote):  # noqa: F811
    hand, calls = Hand(real.window), list(remote.calls)
    hand.press("F4", "Ctrl+1")
    study = hand.house.devices[LAMP].room
    hand.tap(hand.house.devices[LAMP].at)
    hand.press("Del", "Ctrl+-", "Ctrl+-")
    assert "only the plan can be changed" in hand.status
    hand.stroke((0, 5), (2, 6), (3, 7))
    hand.press("Ctrl+S")
    assert hand.bench.draft.is_unsaved
    real.work()
    assert (hand.bench.draft.is_unsaved, "Saved the plan" in hand.status) == (False, True)
    assert set(real.session.house.rooms[study].outline) == set(box(0, 5, 3, 7))
    assert (real.session.house.devices[LAMP].at[1] > 5, remote.calls) == (True, calls)
