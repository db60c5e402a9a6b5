"""Against a real Home Assistant. What it holds is read back through its own REST API."""

import json
import os
import subprocess
import sys

import pytest

from smarthome.home_assistant.errors import TokenError
from smarthome.home_assistant.events import Changed, Lost, Rearranged, Recovered, Refused
from smarthome.home_assistant.link import connect
from smarthome.house.backend import is_moving, known
from tests.home_assistant.servers.instance import URL
from tests.support.home import OFF, ON

pytestmark = pytest.mark.home_assistant


def until(events, device, condition):
    events.next(Changed, lambda event: device in event.state and condition(event.state[device]))


def test_floors_areas_and_aliases_become_the_house(link, say):
    house = link.backend.house
    assert house.rooms_on("top_floor") == {"attic"}
    assert house.rooms["den"].names_in("ko") == ("서재", "Den")
    assert house.in_rooms(["den"]) == {"light.reading_lamp", "light.desk_lamp"}
    assert say("turn on the glow worm").changes["light.reading_lamp"]["power"]
    assert say("turn on the upstairs desk lamp").changes == {"light.desk_lamp_2": ON}


def test_a_light_takes_a_brightness_and_a_colour_and_undo_darkens_it_again(hass, say):
    # The brightness of a dark lamp is guessed to be 50, so this is the level that could be missed.
    assert say("set the bed light to 50 percent").act == "execute"
    lit = hass.state("light.bed_light")
    assert lit["brightness"] == 128
    assert say("make it blue").changes == {"light.bed_light": {"color": "blue"}}
    assert hass.state("light.bed_light")["hs_color"] == [240, 100]
    say("undo")
    assert hass.state("light.bed_light") == lit
    say("undo")
    assert hass.state("light.bed_light")["state"] == "off"


def test_a_plug_is_switched(hass, say):
    assert say("turn off the decorative lights").changes == {"switch.decorative_lights": OFF}
    assert hass.state("switch.decorative_lights")["state"] == "off"


def test_a_fan_steps_through_its_own_three_speeds(hass, say):
    say("set the living room fan to 30 percent")
    assert hass.state("fan.living_room_fan")["percentage"] == 33
    assert say("a bit faster").changes == {"fan.living_room_fan": {"speed": 66}}
    assert hass.state("fan.living_room_fan")["percentage"] == 66


def test_a_tv_takes_a_volume_and_a_source_as_far_as_it_can(hass, link, say):
    say("set the volume of the walkman to 30")
    assert hass.state("media_player.walkman")["volume_level"] == 0.3
    assert "volume" not in link.backend.house.devices["media_player.lounge_room"].initial
    link.backend.apply({"media_player.lounge_room": {"channel": "youtube"}})
    assert hass.state("media_player.lounge_room")["source"] == "youtube"


def test_a_thermostat_keeps_its_range_and_its_mode(hass, say):
    say("set the hvac to 23.5 degrees")
    assert hass.state("climate.hvac")["temperature"] == 23.5
    assert "from 7°C to 35°C" in say("set the hvac to 6 degrees").reply
    say("turn off the hvac")
    assert hass.state("climate.hvac")["state"] == "off"
    say("undo")
    assert hass.state("climate.hvac")["state"] == "cool"


def test_a_thermostat_with_two_set_points_moves_both(hass, say):
    say("turn up the ecobee by 2 degrees")
    state = hass.state("climate.ecobee")
    assert (state["target_temp_low"], state["target_temp_high"]) == (23, 26)


def test_a_blind_is_on_its_way_and_can_be_called_back(hass, link, events, say):
    blind = "cover.living_room_window"
    assert say("close the living room window").changes == {blind: {"position": 0}}
    assert is_moving(link.backend.state()[blind])
    assert say("open it").changes == {blind: {"position": 100}}
    until(events, blind, lambda values: values["position"] == 100 and not values.moving)
    assert hass.state(blind)["current_position"] == 100


@pytest.mark.parametrize(
    ("words", "entity", "shut", "opened"),
    [
        ("open the garage door", "cover.garage_door", "closed", "open"),
        ("open the side gate", "cover.side_gate", "unknown", "open"),
        ("unlock the front door", "lock.front_door", "locked", "unlocked"),
    ],
)
def test_a_door_a_gate_and_a_lock_wait_for_a_yes(hass, converse, words, entity, shut, opened):
    say = converse()
    assert say(words).act == "confirm"
    assert hass.state(entity)["state"] == shut
    assert say("yes").act == "execute"
    assert hass.state(entity)["state"] == opened


def test_a_lock_that_jams_is_not_called_locked(hass, say):
    response = say("lock the poorly installed door")
    if response.act == "select":  # Its name reads like two.
        place = response.options.index({"lock.poorly_installed_door"})
        response = say(f"the {('first', 'second', 'third')[place]} one")
    assert (response.act, response.changes) == ("decline", {})
    assert hass.state("lock.poorly_installed_door")["state"] == "jammed"


def test_an_unavailable_entity_is_said_not_to_respond(say):
    response = say("turn on the porch lantern")
    assert (response.reply, response.changes) == ("Porch Lantern is not responding.", {})


@pytest.mark.usefixtures("impatient")
def test_a_call_that_succeeds_and_does_nothing_is_no_success(say):
    response = say("turn on the stubborn lamp")
    assert (response.reply, response.changes) == ("Stubborn Lamp didn't do that.", {})


def test_a_refused_call_gives_its_cause(link, events):
    observed = link.backend.apply({"climate.heatpump": {"temperature": 99}})
    assert observed["climate.heatpump"]["temperature"] == 20
    assert "99" in events.next(Refused).cause


def test_an_unexposed_entity_is_no_part_of_the_house(hass, link, converse):
    assert link.backend.house.devices.keys().isdisjoint({"light.vault_light", "lock.kitchen_door"})
    assert converse()("turn on the vault light").changes == {}
    assert hass.state("light.vault_light")["state"] == "unknown"


def test_a_lock_hidden_between_the_question_and_the_yes_stays_locked(hass, events, converse):
    hass.expose("lock.openable_lock")  # It has no registry entry, so no event tells of this.
    hass.edit("light.desk_lamp", icon="mdi:lamp")
    events.next(Rearranged)
    say = converse()
    assert say("unlock the openable lock").act == "confirm"
    hass.expose("lock.openable_lock", exposed=False)
    assert say("yes").act == "decline"
    assert hass.state("lock.openable_lock")["state"] == "locked"
    assert "lock.openable_lock" not in events.next(Rearranged).house.devices


def test_changes_made_elsewhere_arrive_live(hass, link, events):
    hass.call("light.ceiling_lights", "turn_on", brightness_pct=12)
    until(events, "light.ceiling_lights", lambda values: values["brightness"] == 12)
    hass.call("light.ceiling_lights", "turn_off")
    until(events, "light.ceiling_lights", lambda values: known(values) == OFF)
    hass.edit("light.ceiling_lights", aliases=[None, "chandelier"])
    events.next(Rearranged)
    assert "chandelier" in link.backend.house.devices["light.ceiling_lights"].names_in("en")


def test_a_house_in_fahrenheit_is_set_in_fahrenheit(hass, link, events, converse):
    in_celsius = link.backend
    hass.ask("config/core/update", unit_system="us_customary")
    try:
        hass.call("climate.heatpump", "set_temperature", temperature=68)
        events.next(Rearranged)
        assert not in_celsius.responds("climate.heatpump")
        say = converse()
        say("set the heatpump to 72 degrees")
        assert hass.state("climate.heatpump")["temperature"] == 72
        say("warmer")
        assert hass.state("climate.heatpump")["temperature"] == 74
    finally:
        hass.ask("config/core/update", unit_system="metric")


def test_a_wrong_token_is_rejected(hass, tmp_path):
    with pytest.raises(TokenError, match="rejected the token"):
        connect(URL, hass.token[:-2], plan=tmp_path / "plan")


def test_a_guest_controls_the_exposed_entities_that_are_registered(hass, tmp_path):
    with connect(URL, hass.guest_token(), plan=tmp_path / "plan") as link:
        assert not link.view.survey.admin
        assert link.backend.house.devices.keys().isdisjoint(
            {"light.vault_light", "lock.front_door"}
        )
        assert link.backend.apply({"switch.ac": ON}) == {"switch.ac": ON}
    assert hass.state("switch.ac")["state"] == "on"


def smarthome(hass, folder, *arguments, stdin=""):
    command = [sys.executable, "-m", "smarthome", *arguments, "--home-assistant", URL]
    environment = os.environ | {"HOME_ASSISTANT_TOKEN": hass.token, "XDG_DATA_HOME": str(folder)}
    return subprocess.check_output(command, env=environment, text=True, input=stdin)


def test_the_check_command_lists_the_house(hass, tmp_path):
    listing = smarthome(hass, tmp_path, "check")
    assert "light.stubborn_lamp: 'Stubborn Lamp', light in attic, power=False" in listing


@pytest.mark.usefixtures("assistant")  # so that the model has been downloaded
def test_the_chat_command_switches_a_real_device(hass, tmp_path):
    hass.call("light.reading_lamp", "turn_off")
    request = '{"text": "turn on the reading lamp"}'
    answer = json.loads(smarthome(hass, tmp_path, "chat", "--json", stdin=request))
    assert answer["changes"]["light.reading_lamp"]["power"]
    assert hass.state("light.reading_lamp")["state"] == "on"


def test_a_restart_in_mid_dialog_is_told_and_replays_nothing(hass, link, events, converse):
    asked, impatient = converse(), converse()
    link.backend.apply(dict.fromkeys(("light.desk_lamp", "light.desk_lamp_2"), ON))
    assert asked("turn off the desk lamp").act == "select"
    hass.stop()
    events.next(Lost)
    assert impatient("turn on the bed light").reply == "Bed Light is not responding."
    hass.start()
    events.next(Recovered)
    assert asked("the one in the den").changes == {"light.desk_lamp": OFF}
    assert hass.state("light.bed_light")["state"] == "off"


def test_with_3000_more_entities_it_connects_answers_and_switches_them_all(
    hass, assistant, tmp_path
):
    crowd = hass.crowd(3000)
    hass.expose(*crowd)
    with connect(URL, hass.token, plan=tmp_path / "plan") as link:
        backend = link.backend
        assert len(backend.house.devices) > 3000
        conversation = assistant.another(backend.house, backend=backend)
        response = conversation.turn("turn on birch socket 742").response
        assert response.changes == {"input_boolean.birch_742": ON}
        assert backend.apply(dict.fromkeys(crowd, ON)) == dict.fromkeys(crowd, ON)
    assert hass.state(crowd[-1])["state"] == "on"
