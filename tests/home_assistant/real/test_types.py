"""Each type of device, against a real Home Assistant."""

import shutil

import pytest

from smarthome.home_assistant.link import connect
from smarthome.house.backend import known
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.instance import URL
from tests.support.home import HOUSE_FILE

pytestmark = pytest.mark.home_assistant

VACUUM, MOWER = "vacuum.demo_vacuum_0_ground_floor", "lawn_mower.my_lawn_mower"
READINGS = {
    "sensor.outside_temperature": {"temperature": 15.6},
    "sensor.outside_humidity": {"humidity": 54},
    "sensor.carbon_dioxide": {"co2": 54},
    "sensor.oven_draw": {"watts": 1250},
    "sensor.outside_temperature_battery": {"battery": 12},
    "binary_sensor.skylight": {"contact": "closed"},
    "binary_sensor.movement_backyard": {"motion": True},
    "binary_sensor.basement_floor_wet": {"leak": False},
    "weather.demo_weather_south": {"weather": "sunny", "temperature": 21.6, "humidity": 92},
}


@pytest.fixture(scope="module", autouse=True)
def _exposed(hass):
    hass.expose(*(state["entity_id"] for state in hass.ask("get_states")))
    segments = {"area_mapping": {"den": ["living_room"]}}
    hass.edit(VACUUM, name="Hoover", options_domain="vacuum", options=segments)
    others = ("vacuum.demo_vacuum_1_first_floor", "vacuum.demo_vacuum_2_second_floor")
    hass.expose(*others, exposed=False)


def test_every_exposed_entity_is_a_device_or_is_left_out_with_a_reason(hass, link):
    exposed = hass.ask("homeassistant/expose_entity/list")["exposed_entities"]
    devices, left_out = link.view.house.devices, link.view.left_out
    assert sorted([*devices, *left_out]) == sorted(exposed)
    assert left_out["siren.siren"] == "smarthome has no type of device for siren"


def test_each_kind_of_sensor_is_read(link, say):
    state = link.backend.state()
    assert {key: known(state[key]) for key in READINGS} == READINGS
    assert say("is the skylight open?").facts == {"binary_sensor.skylight": {"contact": "closed"}}


def test_the_sun_rises_and_sets(link):
    assert link.backend.house.sun.keys() == {"rises", "sets"}


@pytest.mark.parametrize(
    ("entity", "wanted", "shown"),
    [
        ("media_player.kitchen", {"playback": "paused"}, {"state": "paused"}),
        ("media_player.kitchen", {"playback": "playing"}, {"state": "playing"}),
        ("media_player.kitchen", {"volume": 35}, {"volume_level": 0.35}),
        ("media_player.lounge_room", {"playback": "paused"}, {"state": "paused"}),
        ("climate.hvac", {"mode": "fan"}, {"state": "fan_only"}),
        ("climate.hvac", {"speed": 50}, {"fan_mode": "on_low"}),
        ("light.ceiling_lights", {"kelvin": 4500}, {"color_temp_kelvin": 4500}),
        ("fan.living_room_fan", {"oscillating": True}, {"oscillating": True}),
        ("fan.preset_only_limited_fan", {"power": True, "mode": "sleep"}, {"preset_mode": "sleep"}),
        ("humidifier.hygrostat", {"humidity": 60, "mode": "eco"}, {"humidity": 60, "mode": "eco"}),
        ("humidifier.hygrostat", {"power": False}, {"state": "off"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_a_setting_arrives_and_is_seen_to(hass, link, entity, wanted, shown):
    assert not shown.items() <= hass.state(entity).items()
    assert wanted.items() <= known(link.backend.apply({entity: wanted})[entity]).items()
    assert shown.items() <= hass.state(entity).items()


def test_a_player_skips_a_track(hass, say):
    before = hass.state("media_player.walkman")["media_track"]
    assert say("next track on the walkman").act == "execute"
    assert hass.state("media_player.walkman")["media_track"] == before + 1


def test_a_thermostat_tells_what_it_measures(link):
    assert link.backend.state()["climate.heatpump"]["measured"] == 25


def test_a_vacuum_cleans_a_room_on_its_map_pauses_and_goes_home(hass, say):
    assert say("clean the attic").act == "decline"
    assert hass.state(VACUUM)["state"] == "docked"
    assert say("clean the den").changes == {VACUUM: {"activity": "cleaning", "zone": "den"}}
    assert hass.state(VACUUM)["cleaned_area"] == 0.7  # The demo's figure for one segment.
    for text, state in (("pause the hoover", "paused"), ("send the hoover home", "returning")):
        assert (say(text).act, hass.state(VACUUM)["state"]) == ("execute", state)


def test_a_valve_opens_after_a_yes(hass, converse):
    say = converse()
    assert say("open the orchard valve").act == "confirm"
    assert hass.state("valve.orchard")["state"] == "closed"
    assert say("yes").act == "execute"
    assert hass.state("valve.orchard")["state"] in ("opening", "open")


def test_a_blind_is_stopped_on_its_way(hass, link, say):
    blind = "cover.office_blind"
    link.backend.apply({blind: {"position": 0}})
    assert say("stop the office blind").act == "execute"
    assert hass.state(blind)["state"] == "open"


def test_a_scene_of_lamps_needs_no_consent(hass, link, say):
    assert not link.backend.house.devices["scene.cosy"].guarded
    say("activate the cosy scene")
    assert hass.state("light.reading_lamp")["state"] == "on"


def test_a_scene_that_unlocks_waits_for_a_yes(hass, link, converse):
    assert link.backend.house.devices["scene.alarming"].guarded
    hass.call("lock.kitchen_door", "lock")
    say = converse()
    assert say("activate the welcome scene").act == "confirm"
    assert hass.state("lock.kitchen_door")["state"] == "locked"
    say("yes")
    assert hass.state("lock.kitchen_door")["state"] == "unlocked"


def test_a_script_waits_for_a_yes(hass, converse):
    say = converse()
    assert (say("run chime").act, hass.state("counter.chimes")["state"]) == ("confirm", "0")
    assert (say("yes").act, hass.state("counter.chimes")["state"]) == ("execute", "1")


def test_a_type_that_is_only_data_is_worked_by_its_mapping(hass, tmp_path):
    ontology = shutil.copytree(ONTOLOGY, tmp_path / "ontology")
    shutil.copy(HOUSE_FILE.with_name("capabilities") / "mowing.yaml", ontology / "capabilities")
    with connect(URL, hass.token, ontology=ontology, plan=tmp_path / "plan") as link:
        wanted = {MOWER: {"mowing": "mowing"}}
        assert link.backend.apply(wanted) == wanted
    assert hass.state(MOWER)["state"] == "mowing"
