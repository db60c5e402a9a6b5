from dataclasses import replace
from datetime import timedelta

import pytest

from smarthome.assistant import Assistant
from smarthome.errors import FileError
from smarthome.messages import Act, Frame, Move, Parse, Scored, Transcript
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY
from smarthome.topics.definitions import Deed, deeds_of, load_topics
from smarthome.topics.tracker import TopicModel, TopicTracker
from tests.support.home import EVENING


@pytest.fixture(scope="module")
def engine():
    """On the starter spotter, as before any download."""
    return Assistant(DEMO_HOUSE)


@pytest.fixture(scope="module")
def model():
    return TopicModel.load()


@pytest.fixture(scope="module")
def topics(engine):
    return load_topics(ONTOLOGY, engine.house.catalog)


@pytest.fixture
def tracker(model, topics, engine):
    return TopicTracker(model, topics, engine.house.catalog)


@pytest.fixture
def talk(engine, tracker):
    def turns(*texts, lang="en"):
        engine.reset(lang=lang)
        for text in texts:
            before = engine.state
            record = engine.turn(text)
            done = deeds_of(engine.house, record.response.changes, before)
            found = tracker.observe(record.parses, done, EVENING, lang)
        return ps(found)

    return turns


@pytest.fixture
def do(engine, tracker):
    """A turn of the pen alone, or of words that only have an act."""

    def turn(action, device, channel=None, minutes=0, act=None):
        house = engine.house
        target = house.devices[device]
        deed = Deed(
            action, target.type, target, house.rooms[target.room], house.channels.get(channel)
        )
        parses = [Parse(Transcript("that"), (Frame((Scored(Move(act), 1),)),))] if act else []
        return ps(tracker.observe(parses, [deed], EVENING + timedelta(minutes=minutes), "en"))

    return turn


@pytest.fixture
def hear(tracker):
    def turn(*heard):
        parses = [
            Parse(said if isinstance(said, Transcript) else Transcript(said), ()) for said in heard
        ]
        return ps(tracker.observe(parses, (), EVENING, "en"))

    return turn


def ps(found):
    return {scored.item: scored.p for scored in found}


@pytest.mark.parametrize(
    ("lang", "turns"),
    [
        ("en", ["switch to the films channel", "shut the blinds"]),
        ("ko", ["영화 채널 틀어 줘", "블라인드 닫아 줘"]),
    ],
)
def test_someone_who_puts_a_film_on_and_shuts_the_blinds_has_the_topic_film(
    talk, tracker, topics, lang, turns
):
    assert talk(*turns, lang=lang)["film"] >= topics.offer_at
    assert tracker.announced is None


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Good night!", "bedtime"),
        ("I'm heading out", "leaving"),
        ("we're home", "arriving"),
        ("dim the lamp so I can watch a movie", "film"),
        ("영화 볼 거야", "film"),
        ("나 이제 잘게", "bedtime"),
        ("다녀올게요", "leaving"),
        ("밥 먹자", "dining"),
    ],
)
def test_a_topic_said_outright_is_announced_at_once(hear, tracker, topics, text, topic):
    assert hear(text)[topic] >= topics.offer_at
    assert tracker.announced == topic
    hear("thanks")
    assert tracker.announced is None


@pytest.mark.parametrize(
    "text",
    [
        "turn on the reading lamp",
        "turn off all the lights",
        "I'm not going to bed yet",
        "turn the heating down when I leave",
        "my sister watched a film yesterday",
        "how do I cook rice",
        "볼만한 영화 추천해 줘",
        "?!",
        "word " * 2000,
    ],
    ids=lambda text: text[:40],
)
def test_single_commands_and_talk_about_other_times_announce_nothing(hear, text):
    assert hear(text) == {}


@pytest.mark.parametrize("text", ["we're going to watch a film tomorrow", "내일 영화 볼 거야"])
def test_a_plan_for_another_day_is_worth_no_offer(hear, tracker, topics, text):
    assert hear(text).get("film", 0) < topics.offer_at
    assert tracker.announced is None


def test_a_badly_heard_announcement_is_worth_no_offer(hear, tracker):
    hear(Transcript("good night", 0.4), Transcript("hood light", 0.4))
    assert tracker.announced is None


def test_one_command_is_never_enough_however_often_it_is_given(do):
    assert max(do("set_channel", "living_tv", "films").values(), default=0) <= 0.4
    for _ in range(6):
        found = do("set_channel", "living_tv", "films")
    assert max(found.values(), default=0) < 0.8


def test_a_command_and_its_confirmation_are_one_step(talk):
    assert max(talk("unlock the front door", "yes").values(), default=0) <= 0.4


def test_turns_without_words_count(do):
    do("turn_on", "living_tv", "sport")
    assert do("lower", "living_blinds")["sport"] > 0.8


def test_steps_far_apart_do_not_add_up(do):
    do("set_channel", "living_tv", "films")
    assert do("lower", "living_blinds", minutes=30).get("film", 0) < 0.5


def test_an_undone_step_no_longer_counts(do):
    do("set_channel", "living_tv", "films")
    assert do("lower", "living_blinds")["film"] > 0.8
    assert do("raise", "living_blinds", act=Act.UNDO).get("film", 0) <= 0.4


def test_a_topic_fades_with_its_half_life(hear, tracker, topics):
    p = hear("movie time")["film"]
    later = EVENING + timedelta(minutes=topics.by_id["film"].half_life)
    assert ps(tracker.at(later)) == {"film": pytest.approx(p / 2)}
    assert tracker.at(EVENING + timedelta(days=1)) == ()


def test_a_topic_outlasts_what_belongs_to_it_and_gives_way_to_the_rest(hear, do):
    hear("movie time")
    assert do("quieter", "living_tv", minutes=15)["film"] > 0.8
    assert do("turn_on", "bedroom_fan", minutes=15)["film"] < 0.5


def test_switching_the_tv_off_ends_the_film(hear, do):
    hear("movie time")
    assert "film" not in do("turn_off", "living_tv")


def test_a_new_announcement_replaces_the_topic(hear):
    hear("movie time")
    assert hear("good night").keys() == {"bedtime"}


def test_no_topic_comes_from_outside_the_ranges_that_the_intents_reach(model, topics, engine):
    narrow = replace(topics, ranges={**topics.ranges, "entertainment": {}})
    house = engine.house
    deeds = [
        Deed("set_channel", "tv", channel=house.channels["films"]),
        Deed("lower", "blind", house.devices["living_blinds"], house.rooms["living_room"]),
    ]
    for data, reached in ((topics, True), (narrow, False)):
        tracker = TopicTracker(model, data, house.catalog)
        found = [tracker.observe((), [deed], EVENING, "en") for deed in deeds][-1]
        assert ("film" in ps(found)) is reached


def test_missing_weights_are_reported_with_the_remedy(tmp_path):
    with pytest.raises(FileError, match="smarthome train"):
        TopicModel.load(tmp_path)
