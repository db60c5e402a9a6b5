"""What counts as a way in, and what may reach one."""

import shutil

import pytest

from smarthome.home_assistant.events import Rearranged
from smarthome.home_assistant.words import load_signs
from smarthome.serve.agent import Agent, AgentRequest
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.stand_in import Events
from tests.support.home import OFF, ON

LAMP = "light.lamp"
MOVES = {"supported_features": 3}
WAYS_IN = """
    Driveway, Garagentor, Haustür, haustuer, Hoftor, Tormotor, Türöffner, frontdoor, GateMotor,
    gate2, Portail, Puerta, Cancello, Voordeur, Door strike, Window motor, Maglock, Outdoor gate,
    Schiebetorantrieb, 현관, 현관문 열림, 정문, 대문1, 차고 셔터, 도어락
"""
OTHERS = """
    Outdoor screen, Doorbell, Zigbee gateway, Monitor, Radiator, Temperatur, Ventilator, Clock,
    Blind motor, Child lock, Portable lamp, Living room window, Refrigerator, Projector,
    Store room, 창문 커튼, 무드등
"""


@pytest.fixture(scope="module")
def signs():
    return load_signs(ONTOLOGY)


def test_a_way_in_is_found_in_any_language_and_in_compounds(signs):
    assert [name for name in WAYS_IN.split(",") if not signs.first("way_in", [name])] == []
    assert [name for name in OTHERS.split(",") if signs.first("way_in", [name])] == []


def test_an_older_ontology_with_no_korean_still_knows_every_sign(tmp_path):
    shutil.copytree(ONTOLOGY / "en", tmp_path / "en")
    (tmp_path / "en/real_house.yaml").write_text("format: 1\nonly_room: home\n")
    signs = load_signs(tmp_path)
    assert all(signs.first("way_in", [name]) for name in ("gate", "현관"))


@pytest.mark.parametrize(
    ("device_class", "name", "expected"),
    [
        ("garage", "left blind", "door"),
        ("window", "skylight", "door"),
        ("shutter", "Shelly 2PM", "door"),
        ("shutter", "Garage shutter", "door"),
        ("curtain", "patio door curtain", "door"),
        (None, "left", "door"),
        ("shutter", "Küchenrollo", "blind"),
        ("shade", "left", "blind"),
        (None, "거실 창문 커튼", "blind"),
    ],
)
def test_a_cover_is_a_blind_only_on_evidence(remote, connect, device_class, name, expected):
    remote.set("cover.c", "closed", device_class=device_class, friendly_name=name, **MOVES)
    assert connect().backend.house.devices["cover.c"].type == expected


@pytest.mark.parametrize(
    ("key", "entry"),
    [
        ("cover.garage", {}),
        ("cover.c", {"aliases": ["차고"]}),
        ("cover.c", {"original_name": "Gate"}),
        ("cover.c", {"device_id": "child"}),
    ],
)
def test_a_sign_counts_in_any_name(remote, connect, key, entry):
    remote.set(key, "closed", device_class="blind", friendly_name="left blind", **MOVES)
    remote.devices = [{"id": "box", "name": "Hoftor"}, {"id": "child", "parent_device_id": "box"}]
    remote.entries[key] = entry
    assert connect().backend.house.devices[key].type == "door"


@pytest.mark.parametrize(
    ("key", "name", "attributes", "counts_as", "in_everything"),
    [
        ("light.a", "Gate (Shelly)", {}, "plug", False),
        ("switch.a", "현관문 열림", {}, "plug", False),
        ("fan.a", "Gate", {"supported_features": 48}, "plug", False),
        ("switch.gate_motor", "Porch light", {}, "plug", False),
        ("light.a", "Garage door light", {}, "light", True),
        ("switch.a", "현관 조명", {}, "light", True),
        ("light.a", "Garage", {"supported_color_modes": ["brightness"]}, "light", True),
        ("media_player.a", "Garage TV", {"supported_features": 384}, "tv", True),
    ],
)
def test_a_sign_guards_any_entity_and_an_opener_is_no_light(
    remote, connect, key, name, attributes, counts_as, in_everything
):
    remote.set(key, "off", friendly_name=name, **attributes)
    house = connect().backend.house
    assert house.devices[key].guarded
    assert (house.counts_as(key), key in house.everything) == (counts_as, in_everything)


def test_groups_are_as_strict_as_their_strictest_member(remote, connect):
    remote.set("switch.gate", "off")
    remote.set("switch.freezer", "on")
    remote.set("light.other", "off")
    remote.hidden = {"switch.gate", "switch.freezer", "light.inner"}
    remote.group("light.inner", "off", ["switch.gate", "light.all_lights"])
    remote.group("light.all_lights", "off", [LAMP, "light.inner"])
    remote.label("light.all_lights", "smarthome not guarded", "smarthome in everything")
    remote.group("switch.lamps", "on", [LAMP, "switch.freezer"])
    remote.group("light.stale", "off", [LAMP, "light.gone"])
    remote.group("light.plain", "off", [LAMP, "light.other"])
    house = connect().backend.house
    assert house.devices["light.all_lights"].members == {LAMP, "light.inner", "switch.gate"}
    assert house.counts_as("light.all_lights") == "plug"
    assert {d.id for d in house.devices.values() if d.guarded} == {
        "light.all_lights",
        "light.stale",
    }
    assert house.everything == {LAMP, "light.other", "light.plain"}


@pytest.mark.parametrize(
    ("members", "expected"),
    [(["cover.a"], "blind"), (["cover.a", "cover.gone"], "door"), (["cover.all"], "door")],
)
def test_only_known_blinds_make_a_group_a_blind(remote, connect, members, expected):
    remote.set("cover.a", "closed", device_class="blind", **MOVES)
    remote.group("cover.all", "closed", members, **MOVES)
    assert connect().backend.house.devices["cover.all"].type == expected


def test_a_hidden_member_that_is_renamed_guards_its_group(remote, connect):
    remote.set("light.other", "off")
    remote.hidden = {"light.other"}
    remote.group("light.both", "off", [LAMP, "light.other"])
    events = Events(connect())
    remote.set("light.other", "off", friendly_name="Door strike")
    assert events.next(Rearranged).house.devices["light.both"].guarded


def test_labels_mark_a_device_either_way_but_never_free_a_lock_or_a_gate(remote, connect):
    remote.set("switch.garage_socket", "off", smarthome=["not guarded", "in everything"])
    remote.set("cover.left", "closed", **MOVES)
    remote.set("cover.right", "closed", device_class="gate", **MOVES)
    remote.set("lock.shed", "locked")
    for key in ("cover.left", "cover.right", "lock.shed"):
        remote.label(key, "Smarthome: not guarded")
    remote.label(LAMP, "smarthome guarded", "smarthome not guarded", "smarthome not in everything")
    house = connect().backend.house
    assert {d.id for d in house.devices.values() if d.guarded} == {LAMP, "cover.right", "lock.shed"}
    assert house.everything == {"switch.garage_socket"}
    assert house.devices["cover.left"].type == "blind"


@pytest.mark.parametrize("label", ["smarthome guarded", "smarthome not in everything"])
def test_a_label_given_just_now_stops_a_conversation_that_does_not_know_it(remote, connect, label):
    backend = connect().backend
    remote.label(LAMP, label)
    assert (backend.apply({LAMP: ON}), remote.calls) == ({}, [])


def test_a_served_conversation_asks_once_a_device_is_labelled(remote, connect, assistant):
    link = connect()
    events = Events(link)
    agent = Agent(assistant.another(link.backend.house, backend=link.backend), ONTOLOGY, link)
    agent.answer(AgentRequest("is the lamp on", conversation_id="a"))
    remote.label(LAMP, "smarthome guarded")
    events.next(Rearranged)
    assert agent.answer(AgentRequest("turn on the lamp", conversation_id="a")).listens
    assert remote.calls == []


@pytest.mark.parametrize(
    ("name", "state", "assumed", "sent"),
    [
        ("Door strike", "on", False, True),
        ("Door strike", "off", False, False),
        ("Door strike", "unknown", False, False),
        ("Gate remote", "on", True, False),
        ("Maglock", "on", False, False),
    ],
)
def test_off_only_releases_an_opener_that_is_seen_on(remote, connect, name, state, assumed, sent):
    remote.set("switch.a", state, friendly_name=name, assumed_state=assumed)
    connect().backend.apply({"switch.a": OFF})
    assert remote.calls == [("switch.a", "turn_off", {})] * sent


def test_neither_off_nor_toggle_nor_undo_fires_a_gate_with_no_feedback(remote, talk):
    remote.set("switch.a", "off", friendly_name="gate motor", assumed_state=True)
    say = talk()
    assert say("turn on the gate motor").act == "confirm"
    say("yes")
    for text in ("undo", "turn off the gate motor", "toggle the gate motor", "turn everything off"):
        say(text)
    assert remote.calls == [("switch.a", "turn_on", {})]
