import pytest

from smarthome.house.actions import OutOfRangeError, argument_of
from smarthome.house.backend import Simulator
from smarthome.house.settings import settings_for
from smarthome.messages import Act, UserAct, Value
from tests.support.home import OFF, ON


@pytest.mark.parametrize(
    ("device", "start", "action", "argument", "expected"),
    [
        ("globe", {}, "turn_off", None, OFF),
        ("globe", OFF, "set_brightness", 30, {"power": True, "brightness": 30}),
        ("globe", OFF, "set_color", "red", {"power": True, "color": "red"}),
        ("globe", {}, "set_brightness", 0, OFF),
        ("globe", {"brightness": 95}, "brighten", 20, {"power": True, "brightness": 100}),
        ("globe", {"brightness": 5}, "dim", None, {"power": True, "brightness": 1}),
        ("globe", OFF, "dim", None, OFF),
        ("tv", OFF, "set_volume", 12, {"volume": 12}),
        ("tv", OFF, "set_channel", "travel", {"power": True, "channel": "travel"}),
        ("tv", {}, "previous_channel", None, {"power": True, "channel": "travel"}),
        ("fan", OFF, "set_speed", 20, {"power": True, "speed": 20}),
        ("heating", OFF, "set_temperature", 22, {"temperature": 22}),
        ("shutters", {}, "close", None, {"position": 0}),
        ("toaster", {}, "toggle", None, ON),
        ("side_door", {}, "open", None, {"locked": False}),
        ("gate", {}, "open", None, {"open": True}),
    ],
)
def test_an_action_sets_what_the_rules_of_the_house_say(
    home, device, start, action, argument, expected
):
    state = Simulator(home, {device: start}).state()
    settings = settings_for(
        home, state, frozenset({device}), home.catalog.actions[action], argument
    )
    assert settings == {device: expected}


def test_fahrenheit_is_converted_and_a_bare_number_is_not(home):
    def argument(value):
        act = UserAct(Act.COMMAND, "set", value=value)
        return argument_of(home, home.catalog.actions["set_temperature"], act)

    assert argument(Value("number", 68.0, "fahrenheit")) == 20
    with pytest.raises(OutOfRangeError):
        argument(Value("number", 68.0))


def test_the_simulator_answers_only_for_available_devices_and_keeps_snapshots(home):
    simulator = Simulator(home)
    before = simulator.state()
    assert simulator.apply({"freezer": ON, "toaster": ON}) == {"toaster": ON}
    assert simulator.state()["freezer"] == before["toaster"] == OFF
