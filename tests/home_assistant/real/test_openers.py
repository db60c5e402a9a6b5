"""Doors, groups and devices with no feedback, in whole turns against a real Home Assistant."""

import pytest

from smarthome.home_assistant.events import Rearranged
from smarthome.home_assistant.link import connect
from tests.home_assistant.servers.instance import URL, Instance
from tests.home_assistant.servers.stand_in import Events

pytestmark = pytest.mark.home_assistant

WAYS_IN = {"shelly", "driveway", "tor", "gate_light", "gate_motor"}
RELAYS = {*WAYS_IN, "study_blind", "landing_a", "landing_b", "freezer"}
EXPOSED = """
    cover.shelly_2pm cover.driveway cover.garagentor cover.study_blind cover.ground_shades
    light.gate_shelly light.sconce light.night_light light.chandelier light.garden_lights
    switch.fountain input_boolean.gate_motor input_boolean.freezer
"""


@pytest.fixture(scope="module")
def hass(tmp_path_factory):
    instance = Instance(tmp_path_factory.mktemp("home-assistant"), "openers.yaml")
    try:
        instance.start()
        instance.onboard()
        instance.expose(*EXPOSED.split())
        instance.expose("cover.north", exposed=False)
        yield instance
    finally:
        instance.stop()


@pytest.fixture
def start(hass, assistant, tmp_path):
    """Starts a conversation with just the given relays on."""
    links = []

    def start(*on):
        for relay in RELAYS:
            hass.call(f"input_boolean.{relay}", "turn_on" if relay in on else "turn_off")
        links.append(link := connect(URL, hass.token, plan=tmp_path / "plan"))
        conversation = assistant.another(link.backend.house, backend=link.backend)
        conversation.offers = False
        return lambda text: conversation.turn(text).response

    yield start
    for link in links:
        link.close()


def relays_on(hass):
    return {relay for relay in RELAYS if hass.state(f"input_boolean.{relay}")["state"] == "on"}


def agreed(say, text):
    """With a yes to any question, so that only being left out can keep a door shut."""
    return say("yes") if (response := say(text)).act == "confirm" else response


def test_all_the_blinds_are_only_those_known_to_be_blinds(hass, start):
    agreed(start(), "open all the blinds")
    assert relays_on(hass) == {"study_blind"}


@pytest.mark.parametrize("text", ["turn everything on", "turn on all the lights"])
def test_nothing_general_fires_an_opener(hass, start, text):
    agreed(start(), text)
    assert relays_on(hass) == {"landing_a", "landing_b"}


@pytest.mark.parametrize("text", ["turn everything off", "turn off all the lights"])
def test_nothing_general_releases_an_opener_or_a_freezer(hass, start, text):
    agreed(start("gate_light", "gate_motor", "freezer", "landing_a"), text)
    assert relays_on(hass) == {"gate_light", "gate_motor", "freezer"}


@pytest.mark.parametrize(
    ("text", "opened"),
    [
        ("open the driveway", {"driveway"}),
        ("turn on the gate motor", {"gate_motor"}),
        ("open the ground shades", {"shelly", "study_blind"}),
        ("turn on the garden lights", {"gate_light"}),
    ],
)
def test_a_way_in_and_any_group_that_holds_one_wait_for_a_yes(hass, start, text, opened):
    say = start()
    assert say(text).act == "confirm"
    assert relays_on(hass) == set()
    say("yes")
    assert relays_on(hass) == opened


def test_undo_asks_before_it_fires_an_opener_again(hass, start):
    say = start("gate_motor")
    agreed(say, "turn off the gate motor")
    assert say("undo").act == "confirm"
    assert relays_on(hass) == set()


def test_a_group_that_is_half_on_is_switched_on_and_undone_exactly(hass, start):
    say = start("landing_a")
    assert "already" not in agreed(say, "turn on the chandelier").reply
    assert relays_on(hass) == {"landing_a", "landing_b"}
    say("undo")
    assert relays_on(hass) == {"landing_a"}


def test_undoing_all_off_lights_only_the_members_that_were_lit(hass, start):
    say = start("landing_a")
    agreed(say, "turn off all the lights")
    assert relays_on(hass) == set()
    say("undo")
    assert relays_on(hass) == {"landing_a"}


def test_an_exception_is_not_overridden_through_a_group(hass, start):
    agreed(start("landing_a", "landing_b"), "turn off all the lights except the night light")
    assert relays_on(hass) == {"landing_b"}


def test_a_device_with_no_feedback_is_sent_the_command_every_time(hass, start):
    say, sent = start(), int(hass.state("counter.radio_codes")["state"])
    for _ in range(2):
        assert "sent" in agreed(say, "turn off the fountain").reply.lower()
    assert int(hass.state("counter.radio_codes")["state"]) == sent + 2


def test_a_label_makes_a_cover_a_blind_while_connected(hass, tmp_path):
    label = hass.ask("config/label_registry/create", name="smarthome: not guarded")["label_id"]
    with connect(URL, hass.token, plan=tmp_path / "plan") as link:
        events = Events(link)
        hass.edit("cover.shelly_2pm", labels=[label])
        try:
            house = events.next(Rearranged).house
        finally:
            hass.edit("cover.shelly_2pm", labels=[])
    assert house.of_type("blind") == {
        "cover.shelly_2pm",
        "cover.study_blind",
        "cover.ground_shades",
    }
