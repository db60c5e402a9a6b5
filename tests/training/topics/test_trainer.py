from random import Random

import pytest

from smarthome.errors import FileError
from smarthome.messages import Transcript
from smarthome.storage.paths import ONTOLOGY
from smarthome.topics.tracker import TopicModel
from smarthome.training.topics.conversations import Conversations
from smarthome.training.topics.scripts import Scripts, ScriptStep
from smarthome.training.topics.trainer import TopicScores, macro_scores, rebuild_topics

TOPICS = ("film", "bedtime", "leaving")
FILM = ScriptStep("set_channel", "film_channel", "lounge")
BLINDS = ScriptStep("lower", "blind", "lounge")
FAN = ScriptStep("turn_on", "fan", "lounge")
DARK, LOCK = ScriptStep("turn_off", "all_lights", None), ScriptStep("lock", "lock", "entrance")


@pytest.mark.parametrize(
    ("steps", "hour", "announced", "label"),
    [
        ([FILM, BLINDS], 20, None, ("film", 1)),
        ([BLINDS, FAN, FILM], 20, None, ("film", 1)),
        ([FILM], 20, None, ("film", 0.35)),
        ([FILM, BLINDS, FAN], 20, None, (None, 1)),
        ([DARK, LOCK], 23, None, ("bedtime", 1)),
        ([DARK, LOCK], 9, None, ("leaving", 1)),
        ([DARK, LOCK], 9, "bedtime", ("bedtime", 1)),
        ([LOCK, LOCK], 23, None, (None, 1)),
    ],
)
def test_a_run_of_commands_has_the_topic_that_its_last_step_takes_part_in(
    steps, hour, announced, label
):
    assert Scripts(ONTOLOGY, TOPICS).topic_of([[s] for s in steps], hour, announced) == label


def test_a_script_that_no_step_fits_is_refused(edited_ontology):
    ontology = edited_ontology("topic_scripts.yaml", "[lower blind,", "[lock blind,")
    with pytest.raises(FileError, match=r"topic_scripts\.yaml:\d+: .*no step fits 'lock blind'"):
        Scripts(ontology, TOPICS)


def test_a_thing_without_words_is_refused(edited_ontology):
    ontology = edited_ontology("ko/topics/steps.txt", "[@cooker]", "[@oven]")
    with pytest.raises(FileError, match=r"has no section \[@cooker\]"):
        Conversations(ontology, "ko", Scripts(ontology, TOPICS), Random(0))


def test_macro_scores_weigh_each_class_alike():
    scores = macro_scores([*"aaab"], [*"aabb"], "ab")
    assert scores == TopicScores(pytest.approx(5 / 6), 0.75, pytest.approx((0.8 + 2 / 3) / 2))


def test_a_short_run_writes_small_weights_that_load(tmp_path):
    assert "macro F1" in rebuild_topics(ONTOLOGY, tmp_path, seed=0, steps=10)
    assert (tmp_path / "topics.safetensors").stat().st_size < 3_000_000
    assert "film" in TopicModel.load(tmp_path).announced([Transcript("movie time")])
