import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from smarthome.errors import InputError
from smarthome.gui.conversation.bubble import Bubble
from smarthome.gui.plan.input.sample_strokes import Hand
from smarthome.gui.worker import ipc
from tests.gui.rigs.window import visible_text

AMBIGUOUS = "turn off the reading lamp"
LEFT = Qt.MouseButton.LeftButton


def buttons(rig):
    QApplication.processEvents()
    found = rig.window.conversation.findChildren(QPushButton, "answer")
    return {button.accessibleName(): button for button in found if button.isVisible()}


def pick(rig, name):
    QTest.mouseClick(buttons(rig)[name], LEFT)
    rig.work()
    return rig.session.log.conversation().turns[-1].record.response


@pytest.mark.parametrize(
    ("lang", "text", "names"),
    [
        ("en", AMBIGUOUS, ["1 The bedroom", "2 The study"]),
        ("ko", "독서등 꺼 줘", ["1 침실", "2 서재"]),
    ],
)
def test_options_are_buttons_with_the_numbers_that_they_have_on_the_plan(live, lang, text, names):
    rig = live(lang=lang)
    rig.say(text)
    assert list(buttons(rig)) == names
    assert rig.window.plan.marks.tags == {"bedroom_reading": "1", "study_reading": "2"}
    rig.window.experiments.set(noise=1)
    assert pick(rig, names[1]).changes == {"study_reading": {"power": False}}
    assert buttons(rig) == {}


@pytest.mark.parametrize(("answer", "taken"), [("Yes", True), ("No", False)])
def test_an_offer_is_taken_or_left_by_a_button(live, answer, taken):
    rig = live()
    rig.say("good night")
    offer = rig.session.log.conversation().turns[-1].record.response.suggestion
    assert offer
    assert pick(rig, answer).changes == (offer if taken else {})


def test_no_button_gives_consent(live):
    rig = live()
    rig.say("open the garage door")
    assert list(buttons(rig)) == ["No"]
    assert "say or type" in visible_text(rig.window.conversation)
    for index in (-1, 1):
        with pytest.raises(InputError, match="no question that is still open"):
            rig.link.host.assistant.pick(index)
    assert pick(rig, "No").changes == {}
    rig.say("yes")
    assert rig.window.plan.state["garage_door"] == {"open": False}


@pytest.mark.parametrize(
    "close",
    [
        lambda rig: rig.wait(61),
        lambda rig: rig.session.set_by_hand({"kettle": {"power": True}}),
        lambda rig: rig.window.experiments.compare(True),
        lambda rig: rig.session.reset(),
    ],
    ids=["lapsed", "set by hand", "side by side", "new conversation"],
)
def test_the_buttons_go_with_their_question(live, close):
    rig = live()
    rig.say(AMBIGUOUS)
    rig.wait(30)
    assert buttons(rig)
    close(rig)
    rig.work()
    assert buttons(rig) == {}


def test_a_click_that_another_turn_overtakes_does_not_answer_the_new_question(live):
    rig = live()
    rig.say(AMBIGUOUS)
    state = rig.window.plan.state
    rig.session._send(ipc.TakeTurn("good night"))
    assert pick(rig, "1 The bedroom").suggestion
    assert "no question that is still open" in rig.window.conversation.lines()[-1]
    assert rig.link.host.assistant.state == state


def test_the_second_half_of_a_double_click_answers_nothing(live):
    rig = live()
    rig.say("good night")
    at, plain = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(buttons(rig)["Yes"], QMouseEvent(kind, at, at, LEFT, LEFT, plain))
    assert len(rig.turns) == 1


def test_a_slow_double_click_does_not_answer_the_next_question(live):
    rig = live()
    rig.window.conversation.clock = lambda: rig.now
    rig.say(f"{AMBIGUOUS} and dim the reading lamp")
    for pause, turns in ((0, 2), (0.5, 2), (1, 3)):
        rig.now += pause
        pick(rig, "2 The study")
        assert len(rig.turns) == turns


def test_a_bubble_opens_its_turn_and_names_the_gesture(live):
    rig = live()
    window = rig.window
    rig.say("turn on the kettle", "x" * 5000)
    tick = Hand().draw(rig.house, "tick", [rig.house.devices["desk_lamp"].at], 0)
    rig.session._send(ipc.TakeTurn(strokes=tuple(tick)))
    for text in ("turn off the kettle", "turn on the ceiling fan"):
        rig.session.input.say(text)
    rig.work()
    bubbles = {bubble.text(): bubble for bubble in window.conversation.findChildren(Bubble)}
    turns = {"Turned on the kettle.": 1, "✎ tick: desk lamp": 2, "turn off the kettle": 3}
    for text, turn in turns.items():
        QTest.mouseClick(bubbles[text], LEFT)
        assert (window.belief.turn, window.live.time_travel.in_past) == (turn, True)
        assert [other for other in turns if bubbles[other].property("marked")] == [text]
    QTest.mouseClick(bubbles["turn on the ceiling fan"], LEFT)
    assert not window.live.time_travel.in_past
