import json

import pytest
from PySide6.QtWidgets import QFileDialog

from smarthome.conversations.file import open_conversation, save_conversation
from smarthome.conversations.model import Change
from smarthome.gui.session import conversation_log
from smarthome.gui.worker import ipc
from smarthome.messages import Transcript
from tests.gui.rigs.window import (
    click,
    command,
    expire,
    hold_space,
    initial_state,
    press,
    visible_text,
)


@pytest.fixture
def path(tmp_path, monkeypatch):
    """What the user picks in every file dialog."""
    path = tmp_path / "evening.conversation.json"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    return path


def speak(rig):
    hold_space(rig.window)
    rig.let_go()
    rig.answer("Hello.", heard=(Transcript("hello"),))


def test_a_saved_conversation_is_replayed_in_its_own_house_as_it_happened(live, path, qtbot):
    rig = live()
    window, switcher = rig.window, rig.window.switcher
    rig.say("turn off the reading lamp", "the study")
    window.plan.set_by_hand.emit({"kettle": {"power": True}})
    rig.work()
    rig.say("close the blinds")
    state, lines = window.plan.state, window.conversation.lines()
    press(window, "Ctrl+S")
    assert path.name in visible_text(window.notices)
    rig.session.reset_house()
    rig.work()

    sent = len(rig.link.sent)
    press(window, "Ctrl+R")
    expire(switcher.player.timer)
    assert set(switcher.workspace.plan.marks.tags) == {"bedroom_reading", "study_reading"}
    click(window, "To the end")
    qtbot.waitUntil(lambda: switcher.player.finished, timeout=120_000)
    assert (switcher.workspace.plan.state, switcher.workspace.conversation.lines()) == (
        state,
        lines,
    )
    assert switcher.workspace.belief.count == 3
    assert len(rig.link.sent) == sent
    click(window, "Leave")
    assert window.plan.state == initial_state(rig.house)


def test_the_voice_is_saved_only_when_that_is_asked_for_and_is_then_played(rig, path):
    speak(rig)
    command(rig.window, "save")
    assert json.loads(path.read_text())["conversation"]["events"][0]["sound"] is None
    command(rig.window, "save_with_audio")
    command(rig.window, "replay")
    assert rig.speaker.playing
    click(rig.window, "Leave")
    assert not rig.speaker.playing


def test_the_report_has_the_plan_of_each_turn_and_keeps_text_as_text(rig, path):
    rig.exchange("<script>one</script>")
    rig.exchange("Two.")
    command(rig.window, "export")
    report = path.read_text("utf-8")
    assert report.count("data:image/png;base64,iVBOR") == 2
    assert "&lt;script&gt;one" in report


def test_a_file_that_cannot_be_opened_or_saved_is_named_and_changes_nothing(rig, path):
    path.write_text("{")
    command(rig.window, "replay")
    assert "not a saved conversation" in visible_text(rig.window.notices)
    assert rig.window.switcher.is_live
    path.unlink()
    path.mkdir()
    command(rig.window, "save")
    assert "Nothing was saved" in visible_text(rig.window.notices)


def test_the_log_is_bounded_and_says_so_when_it_is_saved(rig, path, monkeypatch):
    monkeypatch.setattr(conversation_log, "MOST_EVENTS", 3)
    monkeypatch.setattr(conversation_log, "MOST_SOUNDS", 1)
    rig.exchange("Done.", state=initial_state(rig.house, kettle={"power": True}))
    speak(rig)
    speak(rig)
    for brightness in range(1, 9):
        rig.report(ipc.StateChanged({"arc_lamp": {"brightness": brightness}}, frozenset()))
    command(rig.window, "save_with_audio")
    saved = open_conversation(path)
    assert saved.start["kettle"] == {"power": True}
    assert [turn.sound is not None for turn in saved.turns] == [False, True]
    assert [e.settings for e in saved.events if isinstance(e, Change)] == [
        {"arc_lamp": {"brightness": 8}}
    ]
    assert "only the latest" in visible_text(rig.window.notices)


def test_a_saved_turn_keeps_its_policy_and_what_was_said_before_the_noise(live, tmp_path):
    rig, path = live(), tmp_path / "noisy.json"
    rig.session._send(
        ipc.TakeTurn("turn on the kettle", misheard=(Transcript("turn on the cattle"),))
    )
    rig.say("thanks")
    pane = rig.window.switcher.workspace.belief
    assert pane.reason.said.text() == "“thanks”"
    pane.select(1)
    assert pane.reason.said.text() == "“turn on the cattle” (simulated mishearing)"
    save_conversation(rig.window.switcher.conversation(), path)
    turns = open_conversation(path).turns
    assert [turn.said for turn in turns] == ["turn on the kettle", None]
    assert {turn.policy for turn in turns} == {rig.window.experiments.tuning.policy}
    rig.window.switcher.replay(open_conversation(path))
    rig.window.switcher.player.step()
    lines = rig.window.switcher.workspace.conversation.lines()
    assert lines[:2] == ["turn on the kettle", "heard as (simulated): “turn on the cattle”"]
