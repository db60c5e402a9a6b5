"""Which sentences go to Home Assistant's own intents."""

import pytest

from smarthome.home_assistant.handover import Errand

SEARCHES = 4194304 | 512 | 16384
SATELLITE = {"device_id": "satellite"}


def recognition(intent, match=True, source="builtin", **slots):
    details = {slot: {"value": value} for slot, value in slots.items()}
    return {"match": match, "source": source, "intent": {"name": intent}, "details": details}


def search(query, **slots):
    return recognition("HassMediaSearchAndPlay", search_query=query, **slots)


@pytest.fixture(autouse=True)
def _furnished(remote):
    remote.devices = [{"id": "satellite", "identifiers": [["wyoming", "one"]]}, {"id": "browser"}]
    remote.set("weather.home", "sunny")
    remote.set("media_player.jukebox", "idle", supported_features=SEARCHES)
    remote.place("den", "media_player.jukebox")


@pytest.mark.parametrize(
    ("text", "recognised"),
    [
        ("set a timer for five minutes", recognition("HassStartTimer", minutes=5)),
        ("add milk to my list", recognition("HassListAddItem", item="milk", name="list")),
        ("what's the weather", recognition("HassGetWeather")),
        ("play Bohemian Rhapsody", search("Bohemian Rhapsody", area="den")),
        ("play music by Queen", search("music by Queen", area="den")),
    ],
)
def test_timers_lists_weather_and_music_are_handed_over(remote, serve, text, recognised):
    remote.recognised = recognised
    slots = {name: slot["value"] for name, slot in recognised["details"].items()}
    assert serve().say(text, **SATELLITE).errand == Errand(recognised["intent"]["name"], slots)


@pytest.mark.parametrize(
    "recognised",
    [
        recognition("HassTurnOn", name="lamp"),
        recognition("HassMediaUnpause"),
        recognition("HassStartTimer", minutes=5, conversation_command="open the gate"),
        recognition("HassStartTimer", minutes=5, match=False),
        recognition("HassGetWeather", source="custom"),
        {"match": True, "source": "trigger"},
    ],
)
def test_nothing_that_could_operate_a_device_is_handed_over(remote, serve, recognised):
    remote.recognised = recognised
    assert serve().say("is the lamp on", **SATELLITE).errand is None


@pytest.mark.parametrize(
    "rest", ["jazz and turn on the lamp", "jazz in ten minutes", "the jukebox"]
)
def test_a_command_a_time_or_a_device_is_not_searched_for(remote, serve, rest):
    remote.recognised = search(rest, area="den")
    assert serve().say(f"play {rest}", **SATELLITE).errand is None


@pytest.mark.parametrize(
    ("area", "handed_over"), [("den", True), ("shed", False), ("hall", False), ("nowhere", False)]
)
def test_music_is_searched_only_where_a_player_can_and_none_is_guarded(
    remote, serve, area, handed_over
):
    remote.set("media_player.radio", "idle", supported_features=SEARCHES)
    remote.place("shed", "media_player.radio")
    remote.place("hall")
    remote.label("media_player.radio", "smarthome guarded")
    remote.recognised = search("Bohemian Rhapsody", area=area)
    assert bool(serve().say("play Bohemian Rhapsody").errand) is handed_over


def test_the_weather_is_declined_here_if_none_is_exposed(remote, serve):
    remote.hidden = {"weather.home"}
    remote.recognised = recognition("HassGetWeather")
    answer = serve().say("what's the weather")
    assert (answer.errand, answer.handled) == (None, False)


def test_a_timer_in_words_that_only_we_know_still_runs_on_the_satellite(serve):
    answer = serve().say("give me a ninety minute timer", **SATELLITE)
    assert answer.errand == Errand("HassStartTimer", {"hours": 1, "minutes": 30})


def test_a_timer_with_a_command_beside_it_is_declined_whole(remote, serve):
    answer = serve().say("set a timer for five minutes and turn on the lamp", **SATELLITE)
    assert (answer.errand, answer.handled, remote.calls) == (None, False, [])


def test_a_device_without_timers_gets_one_of_ours_and_is_told_that_it_cannot_ring(remote, serve):
    remote.recognised = recognition("HassStartTimer", minutes=5)
    answer = serve().say("set a timer for five minutes", device_id="browser")
    assert answer.errand is None
    assert "can't ring here" in answer.text


def test_a_yes_after_an_errand_unlocks_nothing(remote, serve):
    remote.set("lock.front_door", "locked")
    say = serve().say
    assert say("unlock the front door").listens
    remote.recognised = recognition("HassGetWeather")
    assert say("what's the weather").errand
    remote.recognised = None
    say("yes")
    assert remote.calls == []
