import shutil
from types import SimpleNamespace

import pytest

from smarthome import Assistant
from smarthome.gui.worker import bench_messages, ipc
from smarthome.gui.worker.experiments import bench
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.belief import painted, rows
from tests.gui.rigs.live import LiveRig
from tests.gui.rigs.window import answer_dialog, click, command, show, visible_text

SELECT = "rewards.questions.select"


def sliders_of(rig):
    command(rig.window, "bench.menu_what_if")
    rig.work()
    return rig.window.bench.what_if_page


def told(table):
    return " | ".join(row[0] for row in rows(table))


@pytest.fixture
def mine(tmp_path):
    return shutil.copytree(ONTOLOGY, tmp_path / "mine")


@pytest.fixture
def on_mine(qtbot, mine, house, clock):
    rig = LiveRig(Assistant(house, ontology=mine), ipc.Start(house, mine, "en"), clock)
    show(qtbot, rig.window)
    rig.session.open()
    rig.work()
    yield rig
    rig.link.close()


def test_a_slider_marks_what_would_change_and_changes_nothing(live):
    rig = live()
    pane = rig.window.belief
    rig.say("turn on the kettle", "turn off the reading lamp", "the study")
    page, state = sliders_of(rig), rig.session.state
    page.sliders.slider(SELECT).setValue(0)
    rig.work()
    assert "1 of 3 decisions would change" in told(page.table)
    assert "2 · “turn off the reading lamp” · I would say: “Shall I turn off" in told(page.table)
    assert "3 · “the study” · It answers a question that I would not" in told(page.table)
    assert rig.link.host.assistant.state == state
    assert rig.say("undo", "turn off the reading lamp").startswith("Which reading lamp")
    assert "2 of 5 decisions would change" in told(page.table)
    pane.show_page("decision")
    assert painted(pane.chart).count("≠ asked") == 2
    assert painted(pane.table)[0] == "With the sliders' numbers"
    sliders_of(rig).reset.click()
    assert "Move a slider" in told(page.table)
    assert "would change" not in pane.chart.accessibleDescription()


def test_a_drag_asks_for_one_replay_at_a_time_and_ends_on_its_last_place(live):
    rig = live()
    rig.say("turn on the kettle")
    slider = sliders_of(rig).sliders.slider(SELECT)
    for step in range(50, -1, -1):
        slider.setValue(step)
    rig.work()
    replays = [request for request in rig.link.sent if isinstance(request, bench_messages.Replay)]
    assert [replay.numbers[SELECT] for replay in replays] == [-11.25, -15]


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_slider_has_a_name_and_its_siblings_follow_it(live, lang):
    rig = live(lang=lang)
    sliders, size = sliders_of(rig).sliders, rig.window.size()
    for knob in rig.window.bench.what_if.knobs:
        name = sliders.slider(knob.key).accessibleName()
        assert "_" not in name + sliders.groups.currentText()
        assert lang == "en" or not name.isascii() or name == "TV"
    sliders.slider("door.action -> open").setValue(40)
    assert sliders.slider("door.action -> close").value() == 162
    assert rig.window.size() == size


def test_saving_over_an_ontology_asks_first(live, mine):
    rig = live()
    page = sliders_of(rig)
    page.sliders.slider(SELECT).setValue(0)
    for answer, saved in (("Cancel", False), ("Replace", True)):
        page.save_in(mine)
        answer_dialog(rig.window, answer)
        assert ("select: -15" in (mine / "dialog.yaml").read_text("utf-8")) is saved
    assert f"--ontology {mine}" in visible_text(rig.window)


def test_a_saved_ontology_reloads_and_a_faulty_one_only_gives_a_notice(qtbot, on_mine, mine):
    rig, file = on_mine, mine / "dialog.yaml"
    rig.say("turn on the kettle", "set a timer for ten minutes")
    page = sliders_of(rig)
    page.sliders.slider(SELECT).setValue(0)
    page.save_in(mine)
    answer_dialog(rig.window, "Replace")
    rig.until(qtbot, lambda: "has been reloaded" in visible_text(rig.window))
    assert (rig.window.bench.what_if.numbers, len(rig.agenda)) == ({}, 1)
    assert rig.say("undo", "undo") == "Undone. The kettle is off."
    rig.window.experiments.compare(True)
    rig.window.experiments.set(noise=0)
    rig.work()
    for faulty in (file, mine / "rules.yaml"):
        faulty.write_text("format: 1\nrules: [", "utf-8")
    rig.until(qtbot, lambda: "The ontology has a fault" in visible_text(rig.window))
    assert "dialog.yaml:" in visible_text(rig.window)
    click(rig.window, "New conversation")
    rig.work()
    assert rig.say("turn off the reading lamp").startswith("Shall I")
    assert [*rig.session.notices.current] == ["ontology"]


def test_a_trial_shows_progress_lets_a_turn_in_and_stops(live, monkeypatch):
    monkeypatch.setattr(bench, "time", SimpleNamespace(monotonic=iter(range(10**6)).__next__))
    rig = live()
    command(rig.window, "bench.menu_trial")
    page, said = rig.window.bench.trial_page, []

    def meanwhile(done):
        said.append(rig.session.input.say("turn on the kettle") if done == 1 else None)
        if done == 3:
            click(page, "Stop")

    page.progress.valueChanged.connect(meanwhile)
    click(page, "Run 500 noisy dialogs")
    rig.work()
    assert (said, page.running) == ([True, None, None], False)
    assert "3 / 500" in visible_text(page)
    assert rig.window.conversation.lines()[-1] == "Turned on the kettle."
    assert "Dialogs with a wrong action · 95% interval | smarthome: weighs" in told(page.table)
    assert "No clear difference in wrong actions" in told(page.table)


def test_a_trial_ends_with_its_worker(rig):
    command(rig.window, "bench.menu_trial")
    page = rig.window.bench.trial_page
    page.run.click()
    rig.report(ipc.Died("it crashed"))
    assert (page.running, told(page.table)) == (False, "The trial could not go on · it crashed")
