from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolTip
from pytestqt.qtbot import QtBot

from smarthome.gui.conversation.suggestions import suggestions
from smarthome.gui.worker import ipc
from smarthome.house.model import House
from smarthome.messages import (
    Transcript,
)
from tests.gui.rigs.belief import deliberation
from tests.gui.rigs.window import WORDS, Rig, click, enter, initial_state, show, visible_text

MARKUP = "<b>R&D</b> <img src=x>"


def plain(tooltip: str) -> str:
    return QTextDocumentFragment.fromHtml(tooltip).toPlainText()


def test_markup_in_words_and_names_stays_text(qtbot: QtBot, house: House) -> None:
    kettle = replace(house.devices["kettle"], names={"en": (MARKUP,)})
    rig = Rig(replace(house, name=MARKUP, devices={"kettle": kettle}))
    show(qtbot, rig.window)
    rig.boot()
    click(rig.window, f"Turn on the {MARKUP}".replace("&", "&&"))
    rig.answer(MARKUP, heard=(Transcript(MARKUP),), deliberations=(deliberation(MARKUP),))
    rig.report(ipc.LoadFailed(ipc.ModelKind.VOICE, MARKUP))

    labels = [label for label in rig.window.findChildren(QLabel) if MARKUP in label.text()]
    labels = [label for label in labels if not rig.window.belief.isAncestorOf(label)]
    assert [label.textFormat() for label in labels] == 5 * [Qt.TextFormat.PlainText]
    where = rig.window.plan.picture.centre("kettle").toPoint()
    QApplication.sendEvent(rig.window.plan, QHelpEvent(QEvent.Type.ToolTip, where, where))
    assert plain(QToolTip.text()).startswith(f"{MARKUP}, kitchen")
    QToolTip.hideText()


def test_long_words_do_not_widen_the_window(rig: Rig) -> None:
    enter(rig.window, "x" * 300)
    rig.answer("y" * 300, heard=(Transcript("x" * 300),), deliberations=(deliberation("z" * 300),))
    rig.report(ipc.LoadFailed(ipc.ModelKind.VOICE, "w" * 300))
    QApplication.processEvents()
    assert rig.window.minimumSizeHint().width() < 1024


def test_suggestions_name_the_house_s_own_devices_and_can_be_clicked(rig: Rig) -> None:
    ideas = suggestions(rig.house, WORDS["en"])
    assert "Turn off the reading lamp" in ideas
    click(rig.window, ideas[0])
    assert [turn.text for turn in rig.turns] == [ideas[0]]
    assert "try one of these" not in visible_text(rig.window)


def test_the_listener_can_move_to_another_room(rig: Rig) -> None:
    QTest.keyClick(rig.window.header.rooms, Qt.Key.Key_Down)
    assert rig.link.sent[-1] == ipc.MoveListener("kitchen")
    assert rig.window.plan.listener == "kitchen"


def test_starting_over_clears_the_conversation_and_restores_the_house(rig: Rig) -> None:
    changed = initial_state(rig.house, kettle={"power": True})
    rig.exchange("Done.", state=changed, deliberations=(deliberation("kettle"),))
    click(rig.window, "New conversation")
    assert rig.link.sent[-1] == ipc.StartOver()
    rig.report(ipc.Ready(initial_state(rig.house)))
    assert rig.window.conversation.lines() == []
    assert rig.window.plan.state == initial_state(rig.house)
