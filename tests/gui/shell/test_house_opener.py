import pytest
from PySide6.QtWidgets import QFileDialog, QPushButton

from smarthome.conversations.file import open_conversation, save_conversation
from tests.gui.rigs.window import command, press, visible_text

HOUSE = """format: 1
name: Hut
rooms: {den: {}, shed: {}}
devices:
  lamp: {type: light, room: den, state: {power: false, brightness: 50}}
  heater: {type: plug, room: shed, state: {power: false}}
"""
FAN = "  fan: {type: fan, room: den, state: {power: false}}\n"


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "hut.yaml").write_text(HOUSE)
    return path


def overwrite(path, text):
    path.write_text(text)


def replace(path, text):
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)


def notices(rig):
    return visible_text(rig.window.notices)


@pytest.mark.parametrize("save", [overwrite, replace])
def test_each_save_reloads_the_house_and_what_was_set_stays_set(live, file, qtbot, save):
    rig = live(file)
    plan = rig.window.plan
    rig.say("turn on the lamp")
    plan.listener_moved.emit("shed")
    save(file, HOUSE + FAN)
    rig.until(qtbot, lambda: "fan" in plan.house.devices)
    save(file, HOUSE.replace("50", "9") + FAN)
    rig.until(qtbot, lambda: plan.state["lamp"]["brightness"] == 9)
    rig.say("turn on the fan")
    assert plan.state["fan"]["power"] is plan.state["lamp"]["power"] is True
    assert plan.listener == rig.link.host.assistant.listener == "shed"
    assert len(rig.window.conversation.lines()) == 4


def test_a_faulty_or_missing_file_leaves_the_running_house_alone(live, file, qtbot):
    rig = live(file)
    rig.say("turn on the lamp")
    overwrite(file, HOUSE.replace("room: den", "room: dem"))
    rig.until(qtbot, lambda: "hut.yaml:5" in notices(rig))
    file.unlink()
    rig.until(qtbot, lambda: "hut.yaml:5" not in notices(rig))
    assert "stays as it was" in notices(rig)
    rig.say("undo")
    assert rig.window.plan.state["lamp"]["power"] is False
    overwrite(file, HOUSE)
    rig.until(qtbot, lambda: notices(rig) == "")


def test_turns_about_a_device_that_has_gone_can_still_be_seen_and_saved(live, file, qtbot):
    rig = live(file)
    plan = rig.window.plan
    rig.say("turn on the heater")
    overwrite(file, HOUSE.replace(", shed: {}", "").partition("  heater")[0] + FAN)
    rig.until(qtbot, lambda: "fan" in plan.house.devices)
    rig.say("turn on the fan")
    press(rig.window, "Ctrl+[")
    assert [look.device.id for look in plan.looks() if look.active] == ["heater"]
    press(rig.window, "Esc")
    assert [look.device.id for look in plan.looks() if look.active] == ["fan"]
    save_conversation(rig.window.switcher.conversation(), saved := file.with_name("saved"))
    changes = [list(turn.record.response.changes) for turn in open_conversation(saved).turns]
    assert changes == [["heater"], ["fan"]]


def test_any_house_file_can_be_opened_and_takes_no_words_meant_for_the_last(
    live, file, monkeypatch
):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    rig = live()
    rig.say("turn on the kettle")
    press(rig.window, "Ctrl+O")
    assert not rig.session.input.say("turn everything on")
    rig.work()
    assert rig.window.windowTitle() == "Hut - smarthome"
    assert "Turn on the lamp" in [
        b.text() for b in rig.window.conversation.findChildren(QPushButton)
    ]
    assert (rig.window.conversation.lines(), rig.window.header.rooms.count()) == ([], 2)
    command(rig.window, "open_demo_house")
    rig.work()
    assert "kettle" in rig.window.plan.state


def test_a_file_that_cannot_be_opened_leaves_the_conversation_as_it_was(live, file):
    rig = live()
    rig.say("turn on the kettle")
    rig.window.house_opener.open(file.with_name("absent.yaml"))
    rig.work()
    assert "absent.yaml" in notices(rig)
    rig.say("undo")
    assert rig.window.plan.state["kettle"] == {"power": False}


def test_a_device_set_by_hand_changes_in_the_engine_and_can_be_undone(live):
    rig = live()
    rig.window.plan.set_by_hand.emit({"kettle": {"power": True}})
    rig.work()
    assert (rig.window.plan.state["kettle"], notices(rig)) == ({"power": True}, "")
    rig.say("undo")
    assert rig.window.plan.state["kettle"] == {"power": False}


@pytest.mark.parametrize("at_start", [True, False])
def test_the_warnings_of_a_house_show_until_its_file_is_mended(live, file, qtbot, at_start):
    overwrite(file, HOUSE.replace("den: {}", "den: {names: {kr: [서재]}}"))
    rig = live(file) if at_start else live()
    if not at_start:
        rig.window.house_opener.open(file)
        rig.work()
    assert "unknown language 'kr'" in notices(rig)
    overwrite(file, HOUSE)
    rig.until(qtbot, lambda: "unknown language" not in notices(rig))
