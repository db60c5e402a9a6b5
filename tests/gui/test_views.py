from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolTip, QTreeWidgetItemIterator
from pytestqt.qtbot import QtBot

from smarthome.gui import wire
from smarthome.gui.suggestions import suggestions
from smarthome.gui.table import Table
from smarthome.house.model import House
from smarthome.messages import (
    CandidateView,
    Deliberation,
    HypothesisView,
    PartitionView,
    SystemAct,
    Transcript,
)
from tests.gui.rig import WORDS, Rig, click, enter, initial_state, show, visible_text

MARKUP = "<b>R&D</b> <img src=x>"


def deliberation(label: str) -> Deliberation:
    leaves = (
        PartitionView("other", "something else", "", 0.75, 0.0001),
        PartitionView(label, f"turn off {label}", f"target -> {label}", 0.25, 0.9999),
    )
    return Deliberation(
        PartitionView("goal", "anything", "", 1, 1, leaves),
        (HypothesisView(f"turn off {label}", "command", "stated", 0.875),),
        (CandidateView(SystemAct.EXECUTE, label, 4.5), CandidateView(SystemAct.REPEAT, "", -1)),
        {},
    )


def rows(table: Table) -> list[list[str]]:
    items = (place.value() for place in QTreeWidgetItemIterator(table))
    return [[item.text(column) for column in range(table.columnCount())] for item in items]


def plain(tooltip: str) -> str:
    return QTextDocumentFragment.fromHtml(tooltip).toPlainText()


def test_the_numbers_in_the_belief_pane_are_those_of_the_record(rig: Rig) -> None:
    heard = (Transcript("lamp off", 0.7), Transcript("lamp on", 0.2))
    rig.exchange(heard=heard, deliberations=(deliberation("lamp"),))
    pane = rig.window.belief
    assert rows(pane.heard) == [
        ["lamp off", "0.700"],
        ["lamp on", "0.200"],
        ["something else", "0.100"],
    ]
    assert rows(pane.tree) == [
        ["goal", "1.000", "1.000"],
        ["target → lamp", "0.250", "1.000"],
        ["other", "0.750", "<.001"],
    ]
    assert rows(pane.hypotheses) == [["turn off lamp", "0.875"], ["stated · command", ""]]
    assert rows(pane.candidates) == [["execute: lamp", "+4.50"], ["repeat", "-1.00"]]


def test_each_clause_has_its_own_tree_and_the_last_is_shown_first(rig: Rig) -> None:
    rig.exchange(deliberations=(deliberation("lamp"), deliberation("fan")))
    pane = rig.window.belief
    assert rows(pane.tree)[1][0] == "target → fan"
    QTest.mouseClick(pane.clauses, Qt.MouseButton.LeftButton, pos=pane.clauses.tabRect(0).center())
    assert rows(pane.tree)[1][0] == "target → lamp"
    rig.exchange(deliberations=(deliberation("TV"),))
    assert (rows(pane.tree)[1][0], pane.clauses.isVisible()) == ("target → TV", False)


def test_markup_in_words_and_names_stays_text(qtbot: QtBot, house: House) -> None:
    kettle = replace(house.devices["kettle"], names={"en": (MARKUP,)})
    rig = Rig(replace(house, name=MARKUP, devices={"kettle": kettle}))
    show(qtbot, rig.window)
    rig.boot()
    click(rig.window, f"Turn on the {MARKUP}".replace("&", "&&"))
    rig.answer(MARKUP, heard=(Transcript(MARKUP),), deliberations=(deliberation(MARKUP),))
    rig.report(wire.LoadFailed(wire.Part.VOICE, MARKUP))

    labels = [label for label in rig.window.findChildren(QLabel) if MARKUP in label.text()]
    assert [label.textFormat() for label in labels] == 4 * [Qt.TextFormat.PlainText]
    assert plain(rig.window.belief.heard.topLevelItem(0).toolTip(0)) == MARKUP
    where = rig.window.plan.picture.centre("kettle").toPoint()
    QApplication.sendEvent(rig.window.plan, QHelpEvent(QEvent.Type.ToolTip, where, where))
    assert plain(QToolTip.text()).startswith(f"{MARKUP}, kitchen")
    QToolTip.hideText()


def test_long_words_do_not_widen_the_window(rig: Rig) -> None:
    enter(rig.window, "x" * 300)
    rig.answer("y" * 300, heard=(Transcript("x" * 300),), deliberations=(deliberation("z" * 300),))
    rig.report(wire.LoadFailed(wire.Part.VOICE, "w" * 300))
    QApplication.processEvents()
    assert rig.window.minimumSizeHint().width() < 1024


def test_suggestions_name_the_house_s_own_devices_and_can_be_clicked(rig: Rig) -> None:
    ideas = suggestions(rig.house, WORDS["en"])
    assert "Turn off the reading lamp" in ideas
    click(rig.window, ideas[0])
    assert [turn.text for turn in rig.turns] == [ideas[0]]
    assert "try one of these" not in visible_text(rig.window)


def test_the_listener_can_move_to_another_room(rig: Rig) -> None:
    QTest.keyClick(rig.window.rooms, Qt.Key.Key_Down)
    assert rig.link.sent[-1] == wire.MoveListener("kitchen")
    assert rig.window.plan.listener == "kitchen"


def test_starting_over_clears_the_conversation_and_restores_the_house(rig: Rig) -> None:
    changed = initial_state(rig.house, kettle={"power": True})
    rig.exchange("Done.", state=changed, deliberations=(deliberation("kettle"),))
    click(rig.window, "Start over")
    assert rig.link.sent[-1] == wire.Reset()
    rig.report(wire.Ready(initial_state(rig.house)))
    assert (rig.window.conversation.lines(), rows(rig.window.belief.tree)) == ([], [])
    assert rig.window.plan.state == initial_state(rig.house)
