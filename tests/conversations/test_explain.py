from dataclasses import replace
from itertools import combinations

import pytest

from smarthome.conversations.explain import decision
from smarthome.conversations.explain.chart import bars_of
from smarthome.conversations.explain.drawing import Box, Text
from smarthome.conversations.explain.figures import tagged, timeline
from smarthome.conversations.explain.pipeline import Pipeline
from smarthome.conversations.explain.rows import percent
from smarthome.conversations.report.markup import measure
from smarthome.conversations.report.texts import load_glossary
from smarthome.house.file import load_house
from smarthome.memory.taught import TaughtScene
from smarthome.messages import (
    BUILT_IN_INTENTS,
    Act,
    Operator,
    PartitionView,
    Response,
    Role,
    Scored,
    SystemAct,
    TimedWord,
)
from smarthome.storage.paths import ONTOLOGY
from tests.conversations.sample import SAMPLE

WORDS = load_glossary(ONTOLOGY, "en")
ASKED, ANSWERED, _ = (turn.record for turn in SAMPLE.turns)


def splitting(*names):
    children = [PartitionView(n, n, f"target -> {n}", 0.1, 0.8 / len(names)) for n in names]
    rest = PartitionView("other", "other", "", 0.5, 0.2)
    tree = PartitionView("all", "all", "", 1, 1, (rest, *children))
    return replace(ASKED.deliberations[0], tree=tree)


def test_a_percentage_is_never_rounded_to_certainty():
    assert [percent(p) for p in (0, 0.004, 0.456, 0.996, 1)] == ["0%", "<1%", "46%", ">99%", "100%"]


def test_the_goals_that_are_not_listed_join_the_rest():
    rows = decision.goals(splitting("a", "b", "c", "d"), WORDS).rows
    assert list(map(str, rows)) == [
        "a · 20%", "b · 20%", "c · 20%", "anything else · 40%",
    ]  # fmt: skip


@pytest.mark.parametrize(("act", "tag"), [(SystemAct.SELECT, "new"), (SystemAct.EXECUTE, "")])
def test_splits_made_since_a_question_are_marked(act, tag):
    before = replace(ASKED, deliberations=(splitting("a"),), response=Response(act))
    [root] = decision.partitions(splitting("a", "b"), before, WORDS).rows
    assert [(row.text, row.tag, row.remainder) for row in root.children] == [
        ("target → a", "", False), ("target → b", tag, False), ("other", "", True),
    ]  # fmt: skip


def test_a_question_that_was_given_up_is_not_charted_as_asked():
    dropped = replace(ASKED, response=Response(SystemAct.NONE))
    acts = [bars_of(1, record)[0].act for record in (ASKED, dropped)]
    assert acts == [SystemAct.SELECT, SystemAct.NONE]


def test_the_pipeline_follows_a_turn_through_every_stage():
    record = replace(ANSWERED, topics=(Scored("film", 0.7),), seconds={"pen": 0.002, "x_y": 0.01})
    sections = Pipeline(record, SAMPLE.house, WORDS).sections()
    told = {section.title: list(map(str, section.rows)) for section in sections}
    tapped, reading = record.gestures[0].selections[0], record.readings[0]
    assert told["Words heard"] == ["this one · 0.900", "something else · 0.100"]
    assert told["Domains"][0].endswith(f"{record.parses[0].frames[0].domains[0].p:.3f}")
    assert ": pointer]" in told["Concept tags"][0]
    assert told["Words and strokes"][0] == "this 0.0 s, tap 0.1 s, one 0.2 s"
    assert told["Words and strokes"][1].endswith(f"→ task lamp (loft) · {tapped.p:.3f}")
    joint = reading.p * reading.clauses[0][0].p
    assert told["Fused acts"][0] == f"fragment: task lamp (loft) · {joint:.3f}"
    assert told["Topic"] == ["film · 0.700"]
    assert told["Time by stage"] == ["pen · 2.0", "x y · 10.0", "in all · 12.0"]


def test_a_stroke_lies_under_the_word_that_was_spoken_with_it():
    spoken = [TimedWord("dim", 0, 0.5), TimedWord("this", 1, 1.5)]
    shapes = timeline(spoken, [TimedWord("tap", 1, 1.5)], WORDS, 400, measure).shapes
    bars = [(box.x, box.width) for box in shapes if isinstance(box, Box) and box.height == 8]
    assert bars[0] != bars[1] == bars[2]


def test_crowded_figures_keep_their_labels_apart_and_inside():
    spoken = [TimedWord(w, n / 10, n / 10 + 0.1) for n, w in enumerate(["x" * 300, *"조명" * 20])]
    drawn = [TimedWord(f"tap {n}", -4, -4) for n in range(5)]
    for drawing in (
        timeline(spoken, drawn, WORDS, 300, measure),
        tagged([(word.text, "target") for word in spoken], 300, measure),
    ):
        texts = [shape for shape in drawing.shapes if isinstance(shape, Text)]
        half = {text: measure(text.text, text.size) / 2 for text in texts}
        assert all(half[t] <= t.x <= 300 - half[t] and 0 < t.y < drawing.height for t in texts)
        for a, b in combinations(texts, 2):
            assert abs(a.y - b.y) >= 12 or abs(a.x - b.x) >= half[a] + half[b]


def test_the_engine_s_ids_have_korean_words():
    korean, house = load_glossary(ONTOLOGY, "ko"), load_house()
    groups = {"act": Act, "role": Role, "action": SystemAct, "outcome": SystemAct}
    groups["operator"] = set(Operator) - {Operator.VALUE}
    assert [n for g, names in groups.items() for n in names if korean.term(g, n).isascii()] == []
    intents = [i for action in house.catalog.actions.values() for i in action.intents]
    intents += [*house.catalog.questions, *BUILT_IN_INTENTS]
    assert [name for name in intents if korean.intent(house, name).isascii()] == []


def test_a_value_or_a_setting_is_called_by_its_name():
    korean, house = load_glossary(ONTOLOGY, "ko"), load_house()
    values = [korean.value(house, key) for key in ("kitchen", "party", "deep_reef", "dry")]
    assert values == ["주방", "파티 모드", "깊은 산호초", "제습"]
    assert korean.value(house, TaughtScene("저녁").id) == "저녁"
    assert korean.setting(house, "vacuum", "zone", "all") == "청소 구역 모든 방"
    assert WORDS.setting(house, "door_sensor", "contact", "open").endswith(" open")
