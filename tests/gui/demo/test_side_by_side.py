from itertools import starmap
from random import Random
from types import SimpleNamespace

import pytest

from smarthome.conversations.report.page import render_report
from smarthome.conversations.report.summary import Summary
from smarthome.gui.worker import ipc
from smarthome.gui.worker.experiments import noise
from smarthome.gui.worker.experiments.comparison import Comparison
from smarthome.gui.worker.experiments.noise import NoisyInput
from smarthome.gui.worker.experiments.strategies import Strategies
from smarthome.messages import Transcript
from smarthome.simulation.bench.managers import MANAGERS
from tests.gui.rigs.window import click, command, hold_space, press, visible_text

ON = {"power": True}
_WORDINGS = (
    "turn on the kettle",
    "switch on the kettle",
    "turn the kettle on",
    "switch the kettle on",
)
UNSURE = {f"{polite}{words}": 0.07 for polite in ("", "please ") for words in _WORDINGS}
"""Only the whole list shows that there is no doubt."""


class Pair:
    def __init__(self, assistant):
        self.now = 0
        sides = [(name, Strategies().of(name, assistant)) for name in ipc.Tuning().managers]
        self.comparison = Comparison(assistant, sides, lambda: self.now)

    def say(self, said, heard=None):
        """`heard` is the N-best list, by text. Returns both sides."""
        nbest = tuple(Transcript(text, p) for text, p in (heard or {said: 1}).items())
        self.comparison.take(NoisyInput((Transcript(said),), nbest, ()))
        return self.comparison.scores


@pytest.fixture
def pair(assistant, house):
    return Pair(assistant.another(house))


def counts(sides):
    return [(side.wrong, side.questions) for side in sides]


def test_without_noise_neither_side_is_wrong(pair):
    for text in ("turn off the reading lamp", "the study", "open the garage door", "yes", "undo"):
        sides = pair.say(text)
    assert counts(sides) == [(0, 2), (0, 2)]
    assert sides[0].state == sides[1].state


def test_a_wrong_action_counts_once_and_taking_it_back_is_not_another(pair):
    sides = pair.say("set the arc lamp to 15", {"set the arc lamp to 50": 1})
    assert [side.erred for side in sides] == [True, True]
    assert counts(pair.say("make the arc lamp brighter")) == [(1, 0), (1, 0)]
    pair.say("turn on the kettle", {"turn on the desk lamp": 1})
    sides = pair.say("undo")
    assert counts(sides) == [(2, 0), (2, 0)]
    assert not sides[0].state["desk_lamp"]["power"]


def test_an_answer_goes_only_to_the_side_that_asked(pair):
    ours, baseline = pair.say("turn on the kettle", UNSURE)
    assert (ours.state["kettle"], ours.waiting, baseline.waiting) == (ON, False, True)
    ours, baseline = sides = pair.say("yes")
    assert (ours.record, baseline.state["kettle"]) == (None, ON)
    assert counts(sides) == [(0, 0), (0, 1)]


def test_a_question_that_has_lapsed_claims_no_answer(pair):
    assert pair.say("turn on the kettle", UNSURE)[1].waiting
    pair.now += 61
    assert all(side.record for side in pair.say("the desk lamp"))


def test_a_yes_answers_one_question_at_a_time_if_they_differ(pair):
    heard = {"turn on the desk lamp": 0.08, "switch on the desk lamp": 0.07}
    heard |= {"turn on the kettle": 0.07, "switch on the kettle": 0.07}
    assert [side.waiting for side in pair.say("turn on the kettle", heard)] == [True, True]
    assert [side.record is not None for side in pair.say("yes")] == [True, False]


def test_a_no_that_is_heard_as_yes_is_a_wrong_action(pair):
    pair.say("open the garage door")
    assert counts(pair.say("no", {"yes": 1})) == [(1, 1), (1, 1)]


def test_the_noise_is_labelled_and_ends_with_its_bar(live, monkeypatch):
    monkeypatch.setattr(noise, "Random", lambda: Random(1))
    rig = live()
    window = rig.window
    press(window, "Ctrl+D")
    window.noise_bar.slider.setValue(window.noise_bar.slider.maximum())
    assert "Simulated noise 60% misheard" in visible_text(window)
    rig.say(*4 * ["is the front door locked"])
    assert any(line.startswith("heard as (simulated)") for line in window.conversation.lines())
    click(window, "Stop")
    before = len(window.conversation.lines())
    rig.say(*4 * ["is the front door locked"])
    assert len(window.conversation.lines()) == before + 8
    assert not window.noise_bar.isVisible()


def test_speech_is_recognised_once_for_both_sides_and_shown_as_it_was_said(live):
    rig, recognised = live(), []

    def recognise(audio, context):
        recognised.append(audio)
        return tuple(Transcript(*guess) for guess in UNSURE.items())

    rig.link.host.assistant.load_speech = lambda: SimpleNamespace(recognise=recognise)
    rig.window.experiments.compare(True)
    rig.window.experiments.set(noise=0)
    hold_space(rig.window)
    rig.let_go()
    rig.work()
    assert len(recognised) == 1
    assert rig.say("yes") == "That answered the right side's question."
    assert rig.window.conversation.lines()[:2] == ["turn on the kettle", "Turned on the kettle."]
    assert rig.window.live.side_by_side.baseline_plan.state["kettle"] == ON


def test_side_by_side_starts_from_the_house_as_it_is_and_follows_time_travel(live):
    rig = live()
    window, sides = rig.window, rig.window.live.side_by_side
    rig.say("turn on the kettle")
    command(window, "side_by_side")
    window.noise_bar.slider.setValue(0)
    rig.say("turn off the reading lamp", "the study")
    assert sides.baseline_plan.state == window.plan.state
    assert sides.baseline_plan.state["kettle"] == ON
    assert visible_text(sides).count("Wrong actions: 0    Questions: 1") == 2
    press(window, "Ctrl+[")
    assert sides.baseline_plan.state["study_reading"]["power"]
    click(window, "New conversation")
    rig.work()
    assert visible_text(sides).count("Questions: 0") == 2
    click(window.noise_bar, "Side by side")
    rig.work()
    assert sides.baseline_plan is None


def test_any_two_managers_can_be_compared_and_the_plans_mark_where_they_differ(live):
    rig = live()
    window, sides = rig.window, rig.window.live.side_by_side
    window.experiments.compare(True)
    window.experiments.set(noise=0)
    for board, manager in zip(sides.boards, ("1-best", "planned"), strict=True):
        board.choice.activated.emit(MANAGERS.index(manager))
    rig.work()
    assert sides.boards[1].choice.currentText() == "smarthome: plans ahead"
    assert "The two houses are alike." in visible_text(sides)
    heard = {"turn on the kettle": 0.52, "turn on the desk lamp": 0.47}
    turn = ipc.TakeTurn("turn on the desk lamp", misheard=tuple(starmap(Transcript, heard.items())))
    rig.session._send(turn)
    rig.work()
    assert [marks.devices for marks in sides.marks] == 2 * [{"kettle"}]
    assert "The houses differ — kettle: on ≠ off" in visible_text(sides)
    window.experiments.compare(False)
    rig.work()
    assert [marks.isVisible() for marks in sides.marks] == [False]


def test_side_by_side_leaves_the_agenda_alone_and_is_reported_as_a_copy(live):
    rig = live()
    window = rig.window
    rig.say("turn off the TV in ten minutes")
    press(window, "Ctrl+B")
    rig.work()
    rig.say("turn on the kettle")
    assert [row.button.isHidden() for row in window.agenda.rows] == [True]
    for _ in ("during", "after"):
        summary = Summary.of(window.switcher.conversation())
        assert (summary.counts["acted"], summary.outcome) == (0, {})
        press(window, "Ctrl+B")
        rig.work()
    assert "only copies" in window.conversation.lines()[-1]
    assert render_report(window.switcher.conversation(), "en").count("on a copy") == 2
