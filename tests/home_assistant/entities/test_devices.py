"""Televisions, thermostats and computed names, through a link to the stand-in."""

import shutil

import pytest

from smarthome.home_assistant import commands, link
from smarthome.serve.agent import Agent, AgentRequest
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.stand_in import TOKEN
from tests.support.home import ON

TV, UNIT = "media_player.box", "climate.unit"
POWER, VOLUME_STEP, SOURCES = 384, 1024, 2048
CLIMATE = {
    "supported_features": 385, "hvac_modes": ["off", "heat", "cool"], "min_temp": 7, "max_temp": 90,
}  # fmt: skip


@pytest.fixture
def serve(connect, assistant):
    def start():
        live = connect()
        agent = Agent(assistant.another(live.backend.house, backend=live.backend), ONTOLOGY, live)
        return lambda text: agent.answer(AgentRequest(text, conversation_id="a"))

    return start


@pytest.mark.parametrize(
    ("name", "device_class", "is_tv"),
    [
        ("HomePod", None, False),
        ("거실TV", None, True),
        ("Box", "tv", True),
        ("TV", "speaker", False),
    ],
)
def test_a_media_player_is_a_tv_only_on_evidence(remote, connect, name, device_class, is_tv):
    remote.set(TV, "off", friendly_name=name, device_class=device_class, supported_features=POWER)
    assert connect().view.house.devices[TV].type == ("tv" if is_tv else "speaker")


def test_a_tv_with_only_volume_keys_steps_but_takes_no_level(remote, talk):
    remote.set(TV, "on", friendly_name="TV", supported_features=POWER | VOLUME_STEP)
    remote.on_call = lambda *_: None
    say = talk()
    louder = say("turn up the volume of the TV")
    assert louder.act == "execute"
    assert not any(map(str.isdigit, louder.reply))
    assert say("turn the TV down a bit").act == "execute"
    assert say("set the volume of the TV to 30").act == "decline"
    say("undo")
    assert [service for _, service, _ in remote.calls] == ["volume_up", "volume_up", "volume_down"]


def test_a_waking_tv_gets_more_time_than_other_devices(remote, connect, monkeypatch):
    def wake_slowly(key, service, data):
        remote.set(key, "unavailable")
        remote.set(key, "on", **data)

    monkeypatch.setattr(commands, "PATIENCE", 0)
    features = {"supported_features": POWER | SOURCES, "source_list": ["a", "b"]}
    remote.set(TV, "off", device_class="tv", **features)
    remote.on_call = wake_slowly
    wanted = {TV: ON | {"channel": "b"}}
    assert connect().backend.apply(wanted) == wanted


def test_an_air_conditioner_starts_cooling(remote, talk):
    remote.set(UNIT, "off", friendly_name="air conditioner", **CLIMATE)
    remote.on_call = lambda key, _, data: remote.set(key, data["hvac_mode"])
    talk()("turn on the air conditioner")
    assert remote.states[UNIT]["state"] == "cool"


def test_a_thermostat_that_could_heat_or_cool_is_left_off_with_the_reason(remote, serve):
    remote.set(UNIT, "off", friendly_name="thermostat", **CLIMATE)
    answer = serve()("turn on the thermostat")
    assert "whether it should heat or cool" in answer.text
    assert (answer.handled, remote.calls) == (False, [])


@pytest.mark.parametrize(("unit", "measured"), [("°C", 18.4), ("°F", 65)])
def test_the_temperature_of_a_room_is_the_measured_one(remote, talk, unit, measured):
    remote.unit = unit
    remote.set(UNIT, "heat", temperature=measured + 4, current_temperature=measured, **CLIMATE)
    assert f"{measured}{unit}" in talk()("what's the temperature").reply


def test_an_ontology_with_no_measured_temperature_keeps_its_thermostats(remote, tmp_path):
    ontology = shutil.copytree(ONTOLOGY, tmp_path / "ontology")
    types, listed = ontology / "types.yaml", "capabilities: [power, heating, modes, airflow]"
    types.write_text(
        types.read_text("utf-8").replace(listed, "attributes: [power, temperature]"), "utf-8"
    )
    remote.set(UNIT, "heat", temperature=21, current_temperature=18, **CLIMATE)
    with link.connect(remote.url, TOKEN, ontology=ontology, plan=tmp_path / "plan") as live:
        assert live.backend.state()[UNIT] == ON | {"temperature": 21}


@pytest.mark.parametrize(
    ("link_of_device", "name"), [("parent_device", "Desk strip Outlet 1"), ("area", "Outlet 1")]
)
def test_a_null_alias_is_the_computed_name(remote, connect, link_of_device, name):
    remote.set("switch.a", "off", friendly_name="Socket")
    outlet = {"id": "outlet", "name": "Outlet 1", "parent_device_id": "strip"}
    remote.devices = [
        {"id": "strip", "name": "P300", "name_by_user": "Desk strip"},
        outlet | {"next_name_part": link_of_device},
    ]
    remote.entries["switch.a"] = {"aliases": [None], "device_id": "outlet"}
    assert connect().backend.house.devices["switch.a"].names_in("en") == ("Socket", name)
