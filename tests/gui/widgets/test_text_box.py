import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.gui.rigs.window import Rig, enter, expire, hold_space, press, release_space, tap


def compose(rig: Rig, commit: str = "", preedit: str = "") -> None:
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(rig.window.talk_bar.box, event)


def end_syllable(rig: Rig, syllable: str, key: Qt.Key, commits: str) -> None:
    compose(rig, preedit=syllable)
    if commits == "before the key":
        compose(rig, commit=syllable)
    QTest.keyPress(rig.window.windowHandle(), key)
    assert not rig.microphone.recording
    if commits == "after the key":
        compose(rig, commit=syllable)
    QTest.keyRelease(rig.window.windowHandle(), key)


@pytest.mark.parametrize("commits", ["before the key", "after the key", "never"])
def test_space_and_enter_keep_the_syllable_being_composed(rig: Rig, commits: str) -> None:
    end_syllable(rig, "불", Qt.Key.Key_Space, commits)
    end_syllable(rig, "꺼", Qt.Key.Key_Return, commits)
    end_syllable(rig, "꺼", Qt.Key.Key_Enter, commits)
    assert [turn.text for turn in rig.turns] == ["불 꺼", "꺼"]
    assert rig.window.talk_bar.box.draft == ""


def test_space_talks_again_once_the_composition_is_erased(rig: Rig) -> None:
    compose(rig, preedit="ㅂ")
    compose(rig)
    hold_space(rig.window)
    assert rig.microphone.recording
    release_space(rig.window)


def test_a_stroke_waits_for_a_syllable_being_composed(rig: Rig) -> None:
    compose(rig, preedit="꺼")
    tap(rig.window, rig.house.devices["arc_lamp"].at)
    expire(rig.session.input.pen_pause)
    enter(rig.window, "")
    assert [(turn.text, len(turn.strokes)) for turn in rig.turns] == [("꺼", 1)]


@pytest.mark.parametrize(("key", "kept"), [("E", False), ("D", False), ("A", True), ("V", True)])
def test_the_box_claims_the_clipboard_s_keys_but_not_the_menus(rig: Rig, key, kept) -> None:
    control = Qt.KeyboardModifier.ControlModifier
    event = QKeyEvent(QEvent.Type.ShortcutOverride, getattr(Qt.Key, f"Key_{key}"), control)
    QApplication.sendEvent(rig.window.talk_bar.box, event)
    assert event.isAccepted() == kept


def test_ctrl_e_exports_while_words_are_being_typed(rig: Rig, monkeypatch) -> None:
    asked, box = [], rig.window.talk_bar.box
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *a: asked.append(a) or ("", ""))
    QTest.keyClicks(box, "turn")
    assert box.hasFocus()
    press(rig.window, "Ctrl+E")
    assert (len(asked), box.text()) == (1, "turn")
