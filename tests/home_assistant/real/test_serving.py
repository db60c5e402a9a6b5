"""As the conversation agent of a real Home Assistant, which speaks to us over Wyoming."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import pytest

from smarthome.home_assistant.events import Changed, Rearranged
from smarthome.serve.agent import Agent
from smarthome.serve.server import listening
from smarthome.serve.ticking import ticking
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.stand_in import Events
from tests.support.home import OFF

pytestmark = pytest.mark.home_assistant

JUKEBOX = "media_player.jukebox"


@pytest.fixture(scope="module", autouse=True)
def satellite(hass):
    """The id of a device in the den that has timers and a jukebox."""
    hass.add("satellite")
    hass.add("shopping_list")
    device = hass.device_of(JUKEBOX)
    hass.ask("config/device_registry/update", device_id=device, area_id="den")
    hass.expose("weather.demo_weather_south")
    return device


@pytest.fixture
def reports():
    return []


@pytest.fixture
def agent(link, assistant, reports):
    assistant = assistant.another(link.backend.house, backend=link.backend)
    return Agent(assistant, ONTOLOGY, link, report=reports.append)


@pytest.fixture
def events(link, agent):
    """The agent has heard of each of them already."""
    return Events(link)


@pytest.fixture
def process(hass, agent):
    def process(text, **fields):
        answer = hass.ask(
            "conversation/process", text=text, agent_id="conversation.smarthome", **fields
        )
        return answer | {"speech": answer["response"]["speech"]["plain"]["speech"]}

    with listening_in_a_thread(agent) as port:
        entry = hass.add("wyoming", host="127.0.0.1", port=port)
        yield process
        hass.remove(entry)


@contextmanager
def listening_in_a_thread(agent):
    async def serve():
        async with listening(agent, "127.0.0.1", 0) as port:
            bound.set_result(port)
            await asyncio.wrap_future(stopped)

    bound, stopped = Future(), Future()
    with ThreadPoolExecutor(1) as thread:
        served = thread.submit(asyncio.run, serve())
        try:
            yield bound.result(120)
        finally:
            stopped.set_result(None)
            served.result()


def test_a_clarification_takes_two_turns_and_the_satellites_area_spares_it(hass, link, process):
    lamps = ("light.desk_lamp", "light.desk_lamp_2")
    link.backend.apply(dict.fromkeys(lamps, OFF))
    question = process("turn on the desk lamp")
    assert (question["speech"][-1], question["continue_conversation"]) == ("?", True)
    done = process("the one in the attic", conversation_id=question["conversation_id"])
    assert not done["continue_conversation"]
    assert [hass.state(lamp)["state"] for lamp in lamps] == ["off", "on"]
    process("turn on the desk lamp", satellite_id=JUKEBOX)
    assert hass.state("light.desk_lamp")["state"] == "on"
    assert "독서등" in process("독서등 꺼 줘", language="ko")["speech"]
    assert hass.state("light.reading_lamp")["state"] == "off"


def test_the_weather_is_told_by_home_assistant(process):
    assert process("what's the weather")["speech"] == "21.6°C, sunny."
    assert process("날씨 어때", language="ko")["speech"] == "기온은 21.6도예요. 맑아요."


def test_an_item_is_put_on_a_list(hass, process):
    assert process("add milk to my shopping list")["speech"] == "Added."
    assert [item["name"].lower() for item in hass.ask("shopping_list/items")] == ["milk"]


def test_music_is_searched_for_and_played_in_the_satellites_area(hass, process, satellite):
    assert process("play Blue Train", device_id=satellite)["speech"] == "Playing Blue Train."
    assert hass.state(JUKEBOX)["media_title"] == "Blue Train"


@pytest.mark.parametrize(
    ("text", "language"),
    [("set a timer for 5 minutes", "en"), ("5분짜리 타이머 하나 부탁해", "ko")],
)
def test_a_timer_runs_on_the_satellite(process, satellite, text, language):
    process(text, language=language, device_id=satellite)
    assert process("timer status", device_id=satellite)["speech"][:5] in ("4 min", "5 min")
    process("cancel all timers", device_id=satellite)
    assert process("timer status", device_id=satellite)["speech"] == "No timer is running."


@pytest.mark.parametrize(
    "text", ["open the garage door", "open the garage door in 5 minutes", "unlock the front door"]
)
def test_what_home_assistant_would_open_is_never_handed_over(hass, link, process, satellite, text):
    recognised = hass.ask(
        "conversation/agent/homeassistant/debug", sentences=[text], device_id=satellite
    )
    assert recognised["results"][0]["match"]
    assert link.errand(text, "en", satellite) is None
    process(text, device_id=satellite)
    assert hass.state("cover.garage_door")["state"] == "closed"
    assert hass.state("lock.front_door")["state"] == "locked"
    assert process("timer status", device_id=satellite)["speech"] == "No timer is running."


def test_a_window_that_opens_sets_off_its_rule(hass, process, agent, events, reports):
    said = process("when the skylight opens, turn on the bed light")["speech"]
    assert "must stay running" in said
    with ticking(agent, pytest.fail):
        assert hass.state("light.bed_light")["state"] == "off"
        hass.call("input_number.skylight", "set_value", value=1)
        events.next(Changed, lambda event: "light.bed_light" in event.state)
    assert (hass.state("light.bed_light")["state"], len(reports)) == ("on", 1)


def test_a_device_that_is_unavailable_at_its_time_is_reported_and_not_switched_later(
    hass, process, agent, events, clock
):
    process("turn on the shed lamp in ten minutes")
    hass.call("input_number.fuse", "set_value", value=0)
    events.next(Changed, lambda event: "light.shed_lamp" in event.unavailable)
    clock.now += timedelta(minutes=10)
    agent.tick()
    hass.call("input_number.fuse", "set_value", value=1)
    events.next(Changed, lambda event: "light.shed_lamp" in event.state)
    assert "Shed Lamp is not responding" in process("what time is it?")["speech"]
    assert hass.state("light.shed_lamp")["state"] != "on"


def test_a_device_that_is_gone_at_its_time_is_reported(
    hass, process, agent, events, clock, reports
):
    process("turn on the shed lamp in ten minutes")
    hass.ask("config/entity_registry/remove", entity_id="light.shed_lamp")
    events.next(Rearranged, lambda event: "light.shed_lamp" not in event.house.devices)
    clock.now += timedelta(minutes=10)
    agent.tick()
    assert ["no longer in the house" in report for report in reports] == [True]
