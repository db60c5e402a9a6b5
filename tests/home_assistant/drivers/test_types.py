"""Each type of device, from a sentence to the service that Home Assistant is asked for."""

import shutil

import pytest

from smarthome.home_assistant import link
from smarthome.home_assistant.events import Changed, Refused
from smarthome.house.backend import known
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.furnishings import answer_with, furnish
from tests.home_assistant.servers.stand_in import TOKEN, Events
from tests.support.home import HOUSE_FILE

SPEAKER, TV, UNIT = "media_player.speaker", "media_player.tv", "climate.air_conditioner"
LAMP, FAN, VACUUM, BLIND = "light.floor_lamp", "fan.fan", "vacuum.vacuum", "cover.blind"
HUMIDIFIER = "humidifier.humidifier"
MOWING = HOUSE_FILE.with_name("capabilities") / "mowing.yaml"


@pytest.mark.parametrize(
    ("text", "entity", "service", "data", "shown"),
    [
        ("pause the speaker", SPEAKER, "media_pause", {}, {"state": "paused"}),
        ("stop the music", SPEAKER, "media_stop", {}, {"state": "idle"}),
        ("next track", SPEAKER, "media_next_track", {}, {}),
        ("resume the TV", TV, "media_play", {}, {"state": "playing"}),
        (
            "set the air conditioner to dry mode",
            UNIT, "set_hvac_mode", {"hvac_mode": "dry"}, {"state": "dry"},
        ),
        (
            "set the air conditioner speed to high",
            UNIT, "set_fan_mode", {"fan_mode": "high"}, {"fan_mode": "high"},
        ),
        (
            "set the floor lamp to 3000 kelvin",
            LAMP, "turn_on", {"color_temp_kelvin": 3000}, {"color_temp_kelvin": 3003},
        ),
        (
            "set the fan to sleep mode",
            FAN, "set_preset_mode", {"preset_mode": "Sleep"}, {"preset_mode": "Sleep"},
        ),
        ("make the fan oscillate", FAN, "oscillate", {"oscillating": True}, {"oscillating": True}),
        ("start the vacuum", VACUUM, "start", {}, {"state": "cleaning"}),
        ("open the sprinkler", "valve.sprinkler", "open_valve", {}, {"state": "open"}),
        (
            "set the humidifier to 55 percent",
            HUMIDIFIER, "set_humidity", {"humidity": 55}, {"humidity": 55},
        ),
        ("turn off the humidifier", HUMIDIFIER, "turn_off", {}, {"state": "off"}),
        ("stop the blind", BLIND, "stop_cover", {}, {"state": "open"}),
    ],
    ids=lambda value: value if isinstance(value, str) and " " in value else "",
)  # fmt: skip
def test_a_command_becomes_its_one_service_call(remote, talk, text, entity, service, data, shown):
    furnish(remote, entity)
    answer_with(remote, **shown)
    response = talk()(text)
    assert (response.act, remote.calls) == ("execute", [(entity, service, data)]), response.reply


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("pause the speaker", SPEAKER),
        ("make the fan oscillate", FAN),
        ("start the vacuum", VACUUM),
        ("set the humidifier to 55 percent", HUMIDIFIER),
    ],
)
def test_a_call_that_changes_nothing_is_no_success(remote, talk, text, entity):
    furnish(remote, entity)
    answer_with(remote)
    response = talk()(text)
    assert (response.act, response.changes, len(remote.calls)) == ("decline", {}, 1)


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("set the air conditioner to heat mode", UNIT),
        ("set the humidifier to 75 percent", HUMIDIFIER),
        ("set the floor lamp to 1800 kelvin", LAMP),
    ],
)
def test_a_value_that_this_very_device_lacks_is_not_sent(remote, talk, text, entity):
    furnish(remote, entity)
    assert (talk()(text).act, remote.calls) == ("decline", [])


@pytest.fixture
def mapped_vacuum(remote):
    """Its map has the kitchen, but not the study."""
    furnish(remote, VACUUM)
    remote.place("kitchen", VACUUM)
    remote.place("study", "light.lamp")
    remote.entries[VACUUM]["options"] = {"vacuum": {"area_mapping": {"kitchen": ["7"]}}}
    answer_with(remote, "cleaning")


@pytest.mark.usefixtures("mapped_vacuum")
def test_a_vacuum_is_sent_to_a_room_on_its_map_and_home_again(remote, talk):
    say = talk()
    assert say("clean the kitchen").changes[VACUUM]["zone"] == "kitchen"
    answer_with(remote, "returning")
    assert say("send the vacuum home").act == "execute"
    assert remote.calls == [
        (VACUUM, "clean_area", {"cleaning_area_id": ["kitchen"]}),
        (VACUUM, "return_to_base", {}),
    ]


@pytest.mark.usefixtures("mapped_vacuum")
def test_a_room_that_is_not_on_the_map_never_starts_the_whole_house(remote, talk):
    assert (talk()("clean the study").act, remote.calls) == ("decline", [])


def test_a_vacuum_with_no_map_is_not_started_for_one_room(remote, talk):
    furnish(remote, VACUUM)
    remote.place("kitchen", VACUUM)
    remote.place("study", "light.lamp")
    assert (talk()("clean the study").act, remote.calls) == ("decline", [])


def test_a_vacuum_shows_the_battery_sensor_of_its_device(remote, connect):
    furnish(remote, VACUUM)
    remote.set("sensor.charge", "80", device_class="battery")
    remote.entries |= {key: {"device_id": "robot"} for key in (VACUUM, "sensor.charge")}
    live = connect()
    events = Events(live)
    assert live.backend.state()[VACUUM]["battery"] == 80
    remote.set("sensor.charge", "15")
    assert events.next(Changed, lambda event: VACUUM in event.state).state[VACUUM]["battery"] == 15


def test_stop_is_not_sent_to_a_door_that_may_be_shut(remote, connect):
    remote.set("cover.gate", "closed", device_class="gate", supported_features=11)
    live = connect()
    events = Events(live)
    live.backend.apply({"cover.gate": {"moving": False}})
    assert (events.next(Refused).withheld, remote.calls) == ("not_moving", [])


def measuring(device_class, unit=None):
    return {"device_class": device_class, "unit_of_measurement": unit}


@pytest.mark.parametrize(
    ("domain", "state", "attributes", "readings"),
    [
        ("sensor", "21.46", measuring("temperature", "°C"), {"temperature": 21.5}),
        ("sensor", "68", measuring("temperature", "°F"), {"temperature": 20}),
        ("sensor", "48", measuring("humidity", "%"), {"humidity": 48}),
        ("sensor", "900", measuring("carbon_dioxide", "ppm"), {"co2": 900}),
        ("sensor", "1.2", measuring("power", "kW"), {"watts": 1200}),
        ("sensor", "12", measuring("battery", "%"), {"battery": 12}),
        ("binary_sensor", "on", measuring("window"), {"contact": "open"}),
        ("binary_sensor", "off", measuring("door"), {"contact": "closed"}),
        ("binary_sensor", "on", measuring("motion"), {"motion": True}),
        ("binary_sensor", "off", measuring("moisture"), {"leak": False}),
        (
            "weather", "rainy", {"temperature": 50, "temperature_unit": "°F", "humidity": 90},
            {"weather": "rainy", "temperature": 10, "humidity": 90},
        ),
        ("sensor", "unknown", measuring("temperature", "°C"), {}),
        ("sensor", "nan", measuring("humidity", "%"), {}),
        ("sensor", "inf", measuring("battery", "%"), {}),
        ("sensor", "3", measuring("power", "BTU/h"), {}),
        ("binary_sensor", "unavailable", measuring("door"), {}),
    ],
)  # fmt: skip
def test_a_sensor_is_read_in_our_units_or_not_at_all(
    remote, connect, domain, state, attributes, readings
):
    remote.set(f"{domain}.probe", state, **attributes)
    assert known(connect().backend.state()[f"{domain}.probe"]) == readings


def test_a_doors_contact_answers_a_question(remote, talk):
    remote.set("binary_sensor.back_door", "on", device_class="door")
    assert talk()("is the back door open?").facts == {
        "binary_sensor.back_door": {"contact": "open"}
    }


@pytest.mark.parametrize(
    ("entity", "attributes", "reason"),
    [
        ("camera.porch", {}, "no type of device for camera"),
        ("todo.shopping", {}, "it is a list"),
        ("sensor.noise", {"device_class": "sound_pressure"}, "the class sound_pressure"),
        ("sensor.odd", {}, "no device class"),
        ("vacuum.old", {}, "can do nothing"),
        ("water_heater.tank", {"supported_features": 1}, "no switch"),
    ],
)
def test_what_is_left_out_has_its_reason(remote, connect, entity, attributes, reason):
    remote.set(entity, "on", **attributes)
    view = connect().view
    assert view.left_out.keys() == {entity}
    assert reason in view.left_out[entity]


def test_a_type_that_is_only_data_goes_through_its_mapping(remote, tmp_path):
    ontology = shutil.copytree(ONTOLOGY, tmp_path / "ontology")
    shutil.copy(MOWING, ontology / "capabilities")
    remote.set("lawn_mower.goat", "docked")
    answer_with(remote, "mowing")
    with link.connect(remote.url, TOKEN, ontology=ontology, plan=tmp_path / "plan") as live:
        mower = live.backend.house.devices["lawn_mower.goat"]
        assert (mower.type, mower.initial) == ("mower", {"mowing": "parked"})
        wanted = {mower.id: {"mowing": "mowing"}}
        assert live.backend.apply(wanted) == wanted
    assert remote.calls == [(mower.id, "start_mowing", {})]
