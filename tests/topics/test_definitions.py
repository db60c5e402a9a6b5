import shutil

import pytest

from smarthome.errors import FileError
from smarthome.house.backend import Simulator
from smarthome.messages import Scored
from smarthome.storage.paths import ONTOLOGY
from smarthome.topics.definitions import Deed, deeds_of, load_topics
from tests.support.home import OFF


@pytest.fixture(scope="module")
def topics(home):
    return load_topics(ONTOLOGY, home.catalog)


def test_intents_narrow_the_topics_to_their_ranges(topics):
    assert topics.within_reach([("tv", "set_channel")]) == {"film", "sport"}
    assert topics.within_reach([("door", "open"), ("tv", "mute")]) == {"leaving", "arriving"}
    assert topics.within_reach([("thermostat", "warmer")]) == set()


def test_a_topic_leans_as_far_as_it_is_likely(topics):
    assert topics.leanings([Scored("film", 1.0)])["tv"] == 20
    assert topics.leanings([Scored("film", 0.5)])["tv"] == 10.5
    assert topics.leanings([]) == {}


def test_deeds_are_named_by_their_effect(home):
    changes = {
        "globe": {"brightness": 20},
        "sconce": {"brightness": 20},
        "spot_1": {"power": True, "brightness": 5},
        "side_door": {"locked": False},
        "loft_tv": {"power": True},
        "loft_task": OFF,
        "hob_light": OFF,
    }
    devices, rooms = home.devices, home.rooms
    assert list(deeds_of(home, changes, Simulator(home).state())) == [
        Deed("dim", "light", None, rooms["parlour"]),
        Deed("turn_off", "light"),
        Deed("unlock", "lock", devices["side_door"], rooms["lobby"]),
        Deed("turn_on", "tv", devices["loft_tv"], rooms["loft"], home.channels["arts"]),
        Deed("turn_on", "light", devices["spot_1"], rooms["studio"]),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("range: entertainment", "range: fun", "film.range: unknown range 'fun'"),
        ("{tv: 20,", "{tv: 30,", "less than or equal to 20"),
        ("tv: [turn_on,", "tv: [turnon,", "unknown intent 'turnon'"),
        ("where: [screen, here]", "where: [sofa]", "unknown place 'sofa'"),
        ("to: 20, ", "", "set_brightness needs a value"),
        ("to: 20,", "to: 200,", "out of range"),
        ("to: sport_channel", "to: darts", "unknown kind 'darts'"),
        ("{action: close,", "{action: close, only: raising,", "sets a number"),
        ("  film:\n", "  cinema:\n", "has no entry for cinema"),
    ],
)
def test_a_fault_in_the_topics_names_file_line_and_cause(home, edited_ontology, old, new, cause):
    with pytest.raises(FileError, match=rf"topics\.yaml:\d+: .*{cause}"):
        load_topics(edited_ontology("topics.yaml", old, new), home.catalog)


def test_an_ontology_without_topics_gets_the_shipped_ones_whatever_it_has_removed(
    home, topics, tmp_path
):
    older = shutil.copytree(ONTOLOGY, tmp_path / "o", ignore=shutil.ignore_patterns("topic*"))
    types = {name: kind for name, kind in home.catalog.types.items() if name != "fan"}
    assert load_topics(older, home.catalog.model_copy(update={"types": types})) == topics
