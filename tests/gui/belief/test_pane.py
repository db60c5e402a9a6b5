from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from smarthome.gui.belief import history
from smarthome.gui.belief.pages import Page
from smarthome.gui.theme import THEMES, set_theme
from smarthome.messages import CandidateView, Response, Scored, SystemAct, Transcript
from tests.conversations.sample import SAMPLE
from tests.gui.rigs.belief import deliberation, painted, rows
from tests.gui.rigs.window import Rig, click, record_of, show, visible_text

MARKUP = "<b>R&D</b> <img src=x>"
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def pane(rig):
    return rig.window.belief


def decide(rig, *deliberations, **fields):
    record = record_of(rig.house, deliberations=deliberations, **fields)
    rig.session.answered.emit(record)
    QApplication.processEvents()
    return record


def test_the_numbers_on_screen_are_those_of_the_record(rig, pane):
    heard = (Transcript("lamp off", 0.7), Transcript("lamp on", 0.2))
    rig.exchange(heard=heard, deliberations=(deliberation("lamp", 0.62, "Since you asked."),))
    assert "“lamp off” Since you asked." in visible_text(pane)
    assert painted(pane.table) == [
        *("What you may want", "belief"),
        *("turn off lamp", "62%", "anything else", "38%"),
        *("What I could do", "expected reward"),
        *("✓", "Act: lamp", "+4.50", "chosen", "Ask to hear it again", "-1.00"),
    ]
    assert painted(pane.chart) == ["Belief across turns", "1", "turn off lamp", "62%", "acted"]
    pane.show_page(Page.TREE)
    shown = " ".join(painted(pane.table))
    assert "0.250 target → lamp 0.620 0.750 other 0.380" in shown
    assert shown.endswith("turn off lamp command · stated 0.875")
    assert "All remainders together: 0.380" in visible_text(pane)
    pane.show_page(Page.PIPELINE)
    assert painted(pane.table)[2:8] == [
        "lamp off", "0.700", "lamp on", "0.200", "something else", "0.100",
    ]  # fmt: skip


def test_each_clause_has_its_own_belief_and_the_last_is_shown_first(rig, pane):
    decide(rig, deliberation("lamp"), deliberation("fan"))
    assert "turn off fan" in painted(pane.table)
    QTest.mouseClick(pane.clauses, LEFT, pos=pane.clauses.tabRect(0).center())
    assert "turn off lamp" in painted(pane.table)
    decide(rig, deliberation("TV"))
    assert ("turn off TV" in painted(pane.table), pane.clauses.isVisible()) == (True, False)


def test_an_earlier_turn_is_picked_by_button_chart_key_or_number(rig, pane):
    records = [decide(rig, deliberation(name)) for name in ("lamp", "fan", "TV")]
    seen = []
    pane.selected.connect(seen.append)
    QTest.mouseClick(pane.earlier, LEFT)
    assert ("turn off fan" in painted(pane.table), pane.shows_latest) == (True, False)
    QTest.mouseClick(pane.chart, LEFT, pos=QPoint(60, 30))
    assert ("Turn 1 of 3" in visible_text(pane), pane.earlier.isEnabled()) == (True, False)
    QTest.keyClick(pane.chart, Qt.Key.Key_Right)
    click(pane, "Latest")
    assert (pane.select(1), pane.select(4)) == (True, False)
    records.append(decide(rig))
    assert seen == [records[index] for index in (1, 0, 1, 2, 0, 3)]
    assert pane.shows_latest


def test_the_chart_names_its_goals_and_stays_small(rig, pane):
    for number in range(12):
        decide(rig, deliberation(f"lamp {number + 1}", 0.7))
    assert painted(pane.chart)[1:5] == ["8", "turn off lamp 8", "70%", "acted"]
    assert "70% turn off lamp 12" in pane.chart.accessibleDescription()
    assert pane.chart.height() < pane.height() / 4


def test_options_are_numbered_as_they_were_asked_and_open_into_their_arithmetic(live):
    rig = live()
    table = rig.window.belief.table
    assert rig.say("turn off the reading lamp").endswith("in the bedroom or the study?")
    goals = [row[0] for row in rows(table) if row[0].endswith("%")]
    assert [goal.rsplit(" · ", 1)[0] for goal in goals] == [
        "1 · turn off the reading lamp in the bedroom",
        "2 · turn off the reading lamp in the study",
        "anything else",
    ]
    assert any("bedroom / study" in text for text in painted(rig.window.belief.chart))
    assert "What was heard and drawn" not in painted(table)
    for line in (1, 5):
        item = table.topLevelItem(line)
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(item).center())
    shown = " ".join(painted(table))
    assert "What was heard and drawn" in shown
    assert "Asking which -2.20 The goal is met" in shown


def test_an_offer_and_a_withheld_one_are_explained(live):
    rig = live()
    table = rig.window.belief.table
    rig.say("good night")
    assert "so I made an offer" in rows(table)[1][0]
    assert rows(table)[2][0].startswith("Topic: bedtime")
    decide(rig, response=Response(SystemAct.NONE, withheld="All is off already."))
    assert rows(table)[1] == ["No offer was made · All is off already."]


def test_a_question_that_gave_way_to_a_topic_is_not_said_to_have_been_asked(rig, pane):
    asking = (CandidateView(SystemAct.CONFIRM, "lamp", 5),)
    weighed = replace(deliberation("lamp", why="So I asked."), candidates=asking)
    for act, why in ((SystemAct.CONFIRM, "So I asked."), (SystemAct.NONE, "You named a topic")):
        decide(rig, weighed, response=Response(act, "Hm."), topics=(Scored("bedtime", 0.9),))
        assert why in pane.reason.why.text()


def test_old_turns_are_forgotten_and_the_numbers_go_on(rig, pane, monkeypatch):
    monkeypatch.setattr(history, "MAX_TURNS", 2)
    pane.clear()
    for _ in range(3):
        decide(rig)
    assert (pane.turn, pane.select(1), pane.select(2)) == (3, False, True)


def test_the_presenter_switch_hides_the_detail_and_enlarges_the_rest(rig, pane):
    decide(rig, deliberation("lamp", why="Since you asked."))
    pane.show_page(Page.TREE)
    size = pane.reason.why.font().pixelSize()
    click(pane, "Presenter")
    assert painted(pane.table)[2:] == ["turn off lamp", ">99%", "anything else", "<1%"]
    assert (pane.pages.isVisible(), pane.chart.isVisible()) == (False, True)
    assert pane.reason.why.font().pixelSize() > size
    click(pane, "Presenter")
    assert "target → lamp" in painted(pane.table)


def test_the_keyboard_reaches_every_control_and_folds_the_tree(rig, pane):
    for _ in range(3):
        decide(rig, deliberation("lamp"), deliberation("fan"))
    pane.select(2)
    controls = {
        *(pane.latest, pane.earlier, pane.later, pane.presenter),
        *(pane.clauses, pane.pages, pane.table, pane.chart),
    }
    reached = set()
    for _ in rig.window.findChildren(QWidget):
        QTest.keyClick(rig.window.windowHandle(), Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert controls <= reached
    assert all(control.accessibleName() or control.text() for control in controls)
    QTest.keyClick(pane.pages, Qt.Key.Key_Right)
    assert ["0.250 · target → fan · 1.000"] in rows(pane.table)
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Down, Qt.Key.Key_Left):
        QTest.keyClick(pane.table, key)
    assert "target → fan" not in painted(pane.table)


def test_markup_stays_text(rig, pane):
    decide(rig, deliberation(MARKUP, why=MARKUP), heard=(Transcript(MARKUP),))
    labels = [label for label in pane.findChildren(QLabel) if MARKUP in label.text()]
    assert [label.textFormat() for label in labels] == 2 * [Qt.TextFormat.PlainText]
    assert f"turn off {MARKUP}" in painted(pane.table)


def test_a_long_name_wraps_and_loses_no_letter(rig, pane):
    decide(rig, deliberation("z" * 150))
    lines = painted(pane.table)
    assert "".join(lines).count("z") == 300
    assert max(map(len, lines)) < 100


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_real_turns_fit_a_small_screen_on_every_page(qtbot, lang):
    rig = Rig(SAMPLE.house, lang)
    show(qtbot, rig.window)
    pane, size = rig.window.belief, rig.window.size()
    for turn in SAMPLE.turns:
        wordy = tuple(replace(d, why=f"{d.why} {d.why}") for d in turn.record.deliberations)
        pane.show_record(replace(turn.record, deliberations=wordy))
        for page in (*Page, None):
            pane.presenter.setChecked(page is None)
            pane.show_page(page or Page.DECISION)
            QApplication.processEvents()
            assert len(painted(pane.table)) > 4
            why = pane.reason.why
            assert why.height() >= why.heightForWidth(why.width())
            assert rig.window.size() == size


def test_the_pane_follows_the_theme(rig, pane):
    decide(rig, deliberation("lamp"))
    set_theme("light")
    try:
        card = pane.reason.grab().toImage()
    finally:
        set_theme("dark")
    assert card.pixelColor(8, 3).name() == THEMES["light"].raised


def test_starting_over_brings_the_introduction_back(rig, pane):
    introduction = painted(pane.table)
    assert "I act when sure, and ask when not" in introduction
    rig.exchange(deliberations=(deliberation("kettle"),))
    click(rig.window, "New conversation")
    assert (painted(pane.table), pane.turn, pane.select(1)) == (introduction, 0, False)
