"""Devices that take only some values, hide others, and are changed from elsewhere."""

from dataclasses import replace

import pytest

from smarthome.house.actions import argument_of
from smarthome.house.backend import Observed, Simulator, differences, overlaid
from smarthome.house.journal import Journal
from smarthome.house.layout import free_spots
from smarthome.house.settings import settings_for
from smarthome.messages import Act, UserAct, Value
from tests.support.home import OFF, ON

ACCEPTS = {
    "fan": {"speed": (33, 66, 100)},
    "shutters": {"position": (0, 100)},
    "heating": {"temperature": tuple(range(16, 22))},
    "globe": {"color": ("white", "warm white")},
    "loft_tv": {"power": (False,)},
    "tv": {"channel": ("arts", "travel")},
}
DARK = {"lamp": Observed({"power": False, "brightness": 50}, frozenset({"brightness"}))}


@pytest.mark.parametrize(
    ("device", "start", "action", "argument", "expected"),
    [
        ("fan", {}, "set_speed", 10, ON | {"speed": 33}),
        ("fan", {"speed": 33}, "faster", "small", ON | {"speed": 66}),
        ("fan", {"speed": 33}, "slower", None, ON | {"speed": 33}),
        ("shutters", {}, "lower", "small", {"position": 0}),
        ("shutters", {}, "set_position", 50, None),
        ("heating", {}, "set_temperature", 18.5, {"temperature": 19}),
        ("heating", {}, "set_temperature", 22, None),
        ("heating", {}, "warmer", "large", {"temperature": 21}),
        ("globe", {}, "set_color", "red", None),
        ("loft_tv", {}, "turn_on", None, None),
        ("tv", {}, "next_channel", None, None),
        ("tv", Observed({}, frozenset({"volume"})), "louder", None, None),
    ],
)
def test_a_device_is_asked_only_for_what_it_can_do(home, device, start, action, argument, expected):
    limited = replace(home.devices[device], accepts=ACCEPTS[device])
    house = replace(home, devices={device: limited})
    state = overlaid(Simulator(house).state(), {device: start})
    action = house.catalog.actions[action]
    assert settings_for(house, state, frozenset({device}), action, argument).get(device) == expected


@pytest.mark.parametrize(
    ("number", "unit"), [(68, None), (68, "degrees"), (68, "fahrenheit"), (20, "celsius")]
)
def test_a_house_in_fahrenheit_takes_degrees_as_fahrenheit(home, number, unit):
    in_fahrenheit = {"unit": "fahrenheit", "range": (45, 95)}
    attributes = {
        "temperature": home.catalog.attributes["temperature"].model_copy(update=in_fahrenheit)
    }
    house = replace(home, catalog=home.catalog.model_copy(update={"attributes": attributes}))
    act = UserAct(Act.COMMAND, "set", value=Value("number", number, unit))
    assert argument_of(house, house.catalog.actions["set_temperature"], act) == 68


def test_a_guessed_value_is_sent_even_if_it_seems_to_hold():
    wanted = {"lamp": {"power": True, "brightness": 50}}
    assert differences(wanted, DARK) == wanted
    assert differences({"lamp": {"power": False, "brightness": 20}}, DARK) == {}


def test_undo_never_restores_a_guessed_level():
    journal = Journal()
    journal.record(1, {"lamp": {"power": True, "brightness": 80}}, DARK)
    assert journal.last() == {"lamp": OFF}


@pytest.mark.parametrize(("now", "overtaken"), [(22, set()), (20, set()), (18, {"heating"})])
def test_a_command_is_overtaken_by_a_third_value(now, overtaken):
    journal = Journal()
    journal.record(1, {"heating": {"temperature": 22}}, {"heating": {"temperature": 20}})
    assert journal.overtaken({"heating": {"temperature": now}}) == overtaken


def test_a_crowd_of_devices_in_one_room_all_get_their_own_spot():
    assert len(set(free_spots([(0, 0), (50, 0), (50, 50), (0, 50)], [], 1000))) == 1000
