"""What is said of devices that take time, hide their values, or are changed from elsewhere."""

from dataclasses import replace

import pytest

from smarthome.house.backend import Observed, Simulator


class SlowGate(Simulator):
    def apply(self, settings):
        if "gate" in settings:
            settings = {**settings, "gate": Observed(settings["gate"], moving=True)}
        return super().apply(settings)


@pytest.fixture
def reply_in(assistant):
    def start(house, backend=None):
        conversation = assistant.another(house, backend=backend)
        conversation.offers = False
        return lambda text: conversation.turn(text).response.reply

    return start


def test_a_gate_that_is_still_moving_is_not_called_closed(home, reply_in):
    reply = reply_in(home, SlowGate(home, {"gate": {"open": True}}))
    assert reply("close the gate") == reply("is the gate closed") == "The gate is moving now."


def test_a_guess_is_never_given_as_a_fact(home, reply_in):
    lock = Observed({}, frozenset({"locked"}))
    lamp = Observed({"power": False}, frozenset({"brightness"}))
    reply = reply_in(home, Simulator(home, {"side_door": lock, "sconce": lamp}))
    assert reply("is the side door locked") == "The side door is not reporting that."
    assert reply("how bright is the sconce") == "The sconce is off."


@pytest.mark.parametrize("words", ["undo", "no, I meant the globe lamp"])
def test_taking_a_command_back_spares_what_someone_else_has_changed(home, reply_in, words):
    backend = Simulator(home)
    reply = reply_in(home, backend)
    reply("set the sconce to 80 percent")
    backend.apply({"sconce": {"brightness": 10}})
    assert reply(words).endswith("I've left the sconce, which someone has changed since.")
    assert backend.state()["sconce"]["brightness"] == 10


def test_the_reply_gives_the_speed_that_the_fan_really_has(home, reply_in):
    fan = replace(home.devices["fan"], accepts={"speed": (33, 66, 100)})
    reply = reply_in(replace(home, devices={**home.devices, "fan": fan}))
    assert reply("set the tower fan to 60 percent") == "The tower fan is at 66% speed."


def test_a_house_in_fahrenheit_is_spoken_of_in_fahrenheit(home, reply_in):
    in_fahrenheit = {"unit": "fahrenheit", "range": (45, 95)}
    degrees = home.catalog.attributes["temperature"].model_copy(update=in_fahrenheit)
    attributes = home.catalog.attributes | {"temperature": degrees}
    reply = reply_in(
        replace(home, catalog=home.catalog.model_copy(update={"attributes": attributes}))
    )
    assert reply("set the thermostat to 72 degrees") == "Set the thermostat to 72°F."
    assert reply("set the thermostat to 20 celsius") == "Set the thermostat to 68°F."


def test_a_device_with_no_feedback_is_always_sent_the_command_and_not_vouched_for(home, reply_in):
    house = replace(
        home, devices={**home.devices, "gate": replace(home.devices["gate"], assumed=True)}
    )
    reply = reply_in(house)
    assert reply("close the gate") == "I sent that to the gate, but can't see the result."
    assert reply("is the gate closed").endswith("that is only the last command that was sent.")


def test_an_exception_is_not_overridden_through_a_group(assistant, home):
    group = replace(home.devices["globe"], members=frozenset({"sconce", "hob_light"}))
    other = assistant.another(replace(home, devices={**home.devices, "globe": group}))
    changes = other.turn("turn off all the lights except the sconce").response.changes
    assert changes.keys() & {"globe", "sconce", "hob_light"} == {"hob_light"}


def test_undo_does_not_switch_off_what_only_switches_on(home, reply_in):
    release = replace(home.devices["toaster"], accepts={"power": (True,)})
    reply = reply_in(replace(home, devices={**home.devices, "toaster": release}))
    reply("turn on the toaster")
    assert reply("undo") == "The toaster can't do that."
