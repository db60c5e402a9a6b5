import pytest
from typer.testing import CliRunner

from smarthome import cli
from smarthome.conversations.file import open_conversation, save_conversation
from smarthome.conversations.report import render_report
from smarthome.gui import app
from smarthome.gui.settings import SettingsFile
from smarthome.gui.worker import ipc
from smarthome.storage.paths import DEMO_HOUSE
from tests.gui.rigs.window import answer_dialog, click, command, press, visible_text
from tests.support.home import HOUSE_FILE


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "house.yaml").write_text(DEMO_HOUSE.read_text("utf-8"), "utf-8")
    return path


@pytest.fixture
def used(live, file):
    """A house with a changed device, a taught name and an agenda."""
    rig = live(file)
    rig.say("turn on the kettle", "call the desk lamp Sparky", "turn off the kettle in ten minutes")
    rig.session.move_listener("study")
    rig.work()
    return rig


def contents(rig):
    store = rig.link.host.assistant.memory.store
    history = {key: list(store.history(key)) for key in rig.house.devices}
    return store.records(), store.state(), history, store.notes().get("clock")


def test_a_house_reopens_as_it_was_left(used, live, file):
    listed = used.agenda
    used.window.close()
    rig = live(file)
    plan = rig.window.plan
    assert (plan.state["kettle"], plan.listener) == ({"power": True}, "study")
    assert rig.agenda == listed != []
    rig.say("turn on Sparky")
    rig.wait(600)
    assert (plan.state["desk_lamp"]["power"], plan.state["kettle"]) == (True, {"power": False})


def new_conversation(rig):
    press(rig.window, "Ctrl+N")


def other_language(rig):
    rig.session.language.switch("ko")


def other_policy(rig):
    command(rig.window, "policy_examples")


def edit(rig):
    path = rig.session.origin
    path.write_text(path.read_text("utf-8").replace("Linden", "Elm"), "utf-8")
    rig.link.send(ipc.Reload())


def same_house_again(rig):
    rig.window.house_opener.open(rig.session.origin)


def other_house_and_back(rig):
    for origin in (HOUSE_FILE, rig.session.origin):
        rig.window.house_opener.open(origin)
        rig.work()


def side_by_side(rig):
    command(rig.window, "side_by_side")
    rig.window.noise_bar.slider.setValue(0)
    rig.say("turn on Sparky", "turn on the fan in five minutes", "call the kettle Bubbles")
    rig.window.plan.set_by_hand.emit({"door_sensor": {"contact": "open"}})
    new_conversation(rig)
    rig.say("turn on Sparky")
    assert rig.window.live.side_by_side.baseline_plan.state["desk_lamp"]["power"]
    assert "not kept" in visible_text(rig.window.agenda)
    command(rig.window, "side_by_side")


def tour(rig):
    press(rig.window, "Ctrl+T")
    rig.work()
    player = rig.window.switcher.player
    while not player.finished:
        player.step()
    press(rig.window, "Esc")


def replay(rig):
    rig.window.switcher.replay(rig.window.switcher.conversation())
    rig.window.switcher.player.step()
    press(rig.window, "Esc")


@pytest.mark.parametrize(
    "disturb",
    [
        new_conversation, other_language, other_policy, edit, same_house_again,
        other_house_and_back, side_by_side, tour, replay,
    ],
)  # fmt: skip
def test_nothing_else_in_the_window_erases_or_pollutes_the_memory(used, disturb):
    before, state = contents(used), used.window.plan.state
    disturb(used)
    used.work()
    assert (contents(used), used.window.plan.state, len(used.agenda)) == (before, state, 1)
    assert used.session.time.now == used.real_time()
    used.wait(600)
    assert used.window.plan.state["kettle"] == {"power": False}


def test_the_agenda_runs_on_behind_a_comparison(used):
    command(used.window, "side_by_side")
    used.wait(0)
    used.wait(600)
    assert "Turned off the kettle" in used.window.conversation.lines()[-1]
    command(used.window, "side_by_side")
    used.work()
    assert used.window.plan.state["kettle"] == {"power": False}


def test_a_reset_asks_first_and_then_erases_the_memory_and_the_clock(used, live, file):
    used.set_clock("jump_day")
    used.say("set a timer for an hour")
    for answer, left in (("Cancel", 1), ("Erase and reset", 0)):
        command(used.window, "reset_house")
        answer_dialog(used.window, answer)
        used.work()
        assert len(used.agenda) == left
    used.window.close()
    rig = live(file)
    assert (rig.link.host.assistant.memory.records, rig.session.time.ahead) == ({}, 0)
    assert rig.window.plan.state == {key: d.initial for key, d in rig.house.devices.items()}


def test_a_second_window_works_but_says_that_it_keeps_nothing(used, live, file):
    before, second = contents(used), live(file)
    assert "in use by another smarthome" in visible_text(second.window.notices)
    click(second.window.notices, "Hide")
    assert "Nothing is kept" in visible_text(second.window.agenda)
    second.say("turn on the fan")
    assert second.window.plan.state["bedroom_fan"]["power"]
    assert contents(used) == before
    used.window.close()
    same_house_again(second)
    second.work()
    assert "Nothing is kept" not in visible_text(second.window.agenda)
    assert len(second.agenda) == 1


def test_a_damaged_store_is_named_and_left_as_it_is(used, live, file, kept):
    used.window.close()
    [store] = kept.glob("*/memory.sqlite")
    store.write_bytes(b"rubbish" * 1000)
    rig = live(file)
    assert f"{store} is damaged" in visible_text(rig.window.notices)
    rig.say("turn on the kettle")
    assert rig.window.plan.state["kettle"] == {"power": True}
    assert store.read_bytes() == b"rubbish" * 1000


def test_what_happened_unprompted_is_saved_replayed_and_reported(used, tmp_path):
    used.wait(600)
    told = used.window.conversation.lines()
    command(used.window, "undo")
    used.work()
    save_conversation(used.window.switcher.conversation(), tmp_path / "saved")
    saved = open_conversation(tmp_path / "saved")
    assert told[-1] in render_report(saved, "en")
    used.window.switcher.replay(saved)
    for _ in range(4):
        used.window.switcher.player.step()
    shown = used.window.switcher.workspace
    assert (shown.conversation.lines(), shown.plan.state["kettle"]) == (told, {"power": False})


def test_the_command_opens_the_last_house_unless_it_is_faulty_or_another_is_given(
    live, file, tmp_path, monkeypatch
):
    def opened(*options):
        assert CliRunner().invoke(cli.app, options).exit_code == 0
        return runs[-1]

    runs, settings = [], tmp_path / "settings.yaml"
    monkeypatch.setenv("SMARTHOME_SETTINGS", str(settings))
    monkeypatch.setattr(app, "run", lambda start, *_, **given: runs.append((start, given)) or 0)
    live(file, settings=SettingsFile(settings))
    assert (opened()[0].origin, opened()[0].keeps) == (file, True)
    assert opened("--house", str(DEMO_HOUSE))[0].origin == DEMO_HOUSE
    file.unlink()
    start, given = opened()
    assert (start.origin, given["unopened"].origin) == (DEMO_HOUSE, file)


def test_screenshots_keep_nothing(tmp_path, monkeypatch):
    starts = []
    monkeypatch.setattr(app, "photograph", lambda start, *_: starts.append(start) or [])
    assert CliRunner().invoke(cli.app, ["tour", "--screenshots", str(tmp_path)]).exit_code == 0
    assert not starts[0].keeps
