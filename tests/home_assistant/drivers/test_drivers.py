import pytest

from smarthome.home_assistant.connection.payloads import Entity
from smarthome.home_assistant.drivers.base import Role
from smarthome.home_assistant.drivers.covers import Blind
from smarthome.home_assistant.drivers.fans import Fan
from smarthome.home_assistant.drivers.lights import Light
from smarthome.home_assistant.drivers.mapped import Call
from smarthome.home_assistant.drivers.players import Player
from smarthome.home_assistant.drivers.switches import Lock
from smarthome.home_assistant.drivers.thermostats import AirConditioner, Thermostat
from smarthome.house.backend import known
from smarthome.house.capabilities import load_catalog
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.stand_in import entity
from tests.support.home import OFF, ON

DIMMER = {"supported_color_modes": ["brightness"]}
BULB = {"supported_color_modes": ["xy", "color_temp"], "brightness": 255}
HEATING = {"hvac_modes": ["off", "heat", "cool"], "min_temp": 7, "max_temp": 30}
DRIVERS = {
    "light": ("light", Light),
    "fan": ("fan", Fan),
    "media_player": ("tv", Player),
    "climate": ("thermostat", Thermostat),
    "cover": ("blind", Blind),
    "lock": ("lock", Lock),
}


def role(kind, fahrenheit=False):
    catalog = load_catalog(ONTOLOGY)
    attributes = {key: catalog.attributes[name] for key, name in catalog.keys_of(kind).items()}
    return Role(kind, attributes, fahrenheit)


def seen(domain, state, **attributes):
    return Entity.model_validate(entity(f"{domain}.thing", state, **attributes))


def driver(domain, state, fahrenheit=False, **attributes):
    kind, driver_class = DRIVERS[domain]
    return driver_class(seen(domain, state, **attributes), role(kind, fahrenheit))


def test_every_brightness_reads_back_as_it_was_sent():
    for percent in range(1, 101):
        lamp = driver("light", "on", brightness=round(255 * percent / 100), **DIMMER)
        assert lamp.values["brightness"] == percent


def test_a_dark_lamp_keeps_its_last_brightness_as_a_guess():
    lamp = driver("light", "on", brightness=76, **DIMMER)
    lamp.observe(seen("light", "off", brightness=None, **DIMMER))
    assert lamp.values == {"power": False, "brightness": 30}
    assert known(lamp.values) == OFF


@pytest.mark.parametrize(
    ("domain", "wanted", "attributes"),
    [
        ("light", {"brightness": 80}, DIMMER),
        ("fan", {"speed": 80}, {"supported_features": 49}),
        ("media_player", {"channel": "a"}, {"supported_features": 2432, "source_list": ["a"]}),
    ],
)
def test_restoring_a_level_never_wakes_a_device_that_is_off(domain, wanted, attributes):
    assert driver(domain, "off", **attributes).calls(wanted) == []
    assert driver(domain, "on", **attributes).calls(wanted | OFF) == [Call("turn_off")]


def test_a_colour_that_the_lamp_shifts_a_little_keeps_the_name_it_was_asked_by():
    lamp = driver("light", "on", hs_color=[120, 100], **BULB)
    lamp.calls({"color": "crimson"})
    lamp.observe(seen("light", "on", hs_color=[351, 86], **BULB))
    assert lamp.values["color"] == "crimson"
    lamp.observe(seen("light", "on", hs_color=[238, 95], **BULB))
    assert lamp.values["color"] == "blue"


def test_going_back_to_a_colour_restores_the_very_shade():
    lamp = driver("light", "on", color_temp_kelvin=2250, hs_color=[30, 85], **BULB)
    lamp.calls({"color": "red"})
    lamp.observe(seen("light", "on", hs_color=[0, 100], **BULB))
    assert lamp.calls({"color": "warm white"}) == [Call("turn_on", {"color_temp_kelvin": 2250})]


def test_a_lamp_with_only_whites_takes_only_those_and_within_its_range():
    lamp = driver("light", "on", supported_color_modes=["color_temp"], max_color_temp_kelvin=5000)
    assert lamp.abilities["color"] == ("warm white", "white", "cool white")
    assert lamp.calls({"color": "cool white"}) == [Call("turn_on", {"color_temp_kelvin": 5000})]


def test_an_odd_attribute_costs_only_itself():
    lamp = driver("light", "on", brightness="bright", hs_color=[1], **DIMMER)
    assert known(lamp.values) == ON


def test_a_thermostat_comes_back_in_the_mode_it_was_switched_off_in():
    unit = driver("climate", "cool", supported_features=385, temperature=24, **HEATING)
    unit.observe(seen("climate", "off", supported_features=385, temperature=None, **HEATING))
    assert unit.calls(ON) == [Call("set_hvac_mode", {"hvac_mode": "cool"})]


def test_a_step_in_the_devices_celsius_is_not_taken_for_fahrenheit():
    limits = {"min_temp": 45, "max_temp": 48, "target_temp_step": 0.5}
    unit = driver("climate", "heat", True, supported_features=1, **limits)
    assert unit.abilities["temperature"] == (45, 46, 47, 48)


def test_a_tv_keeps_its_sources_while_it_lists_none():
    tv = driver("media_player", "on", supported_features=2432, source_list=["a", "b"], source="b")
    tv.observe(seen("media_player", "off", supported_features=2432))
    assert (tv.abilities["channel"], known(tv.values)) == (("a", "b"), OFF)


def test_a_moving_blind_shows_where_it_is_heading():
    def report(state, position):
        blind.observe(seen("cover", state, supported_features=7, current_position=position))
        return blind.values["position"], blind.values.moving

    blind = driver("cover", "open", supported_features=7, current_position=100)
    blind.calls({"position": 40})
    assert report("closing", 90) == (40, True)
    assert report("open", 41) == (40, False)
    assert report("open", 80) == (80, False)
    assert report("closing", 70) == (0, True)
    blind.calls({"position": 70})
    assert report("closing", 70) == (0, True)


@pytest.mark.parametrize("state", ["jammed", "unknown"])
def test_a_lock_that_does_not_say_is_never_shown_as_locked(state):
    lock = driver("lock", "locked")
    lock.observe(seen("lock", state))
    assert (lock.values, known(lock.values)) == ({"locked": False}, {})


@pytest.mark.parametrize(
    ("kind", "modes", "expected"),
    [
        (Thermostat, ["heat", "auto"], "heat"),
        (Thermostat, ["auto", "cool", "dry", "fan_only"], "cool"),
        (Thermostat, ["heat_cool", "fan_only"], "heat_cool"),
        (AirConditioner, ["heat_cool", "heat", "cool"], "cool"),
    ],
)
def test_a_thermostat_never_seen_on_starts_in_its_only_sensible_mode(kind, modes, expected):
    unit = kind(
        seen("climate", "off", supported_features=385, hvac_modes=["off", *modes]),
        role("thermostat"),
    )
    assert unit.calls(ON) == [Call("set_hvac_mode", {"hvac_mode": expected})]
