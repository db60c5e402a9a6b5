import pickle
import threading
from dataclasses import replace

import pytest
import shapely

from smarthome.errors import FileError, InputError
from smarthome.home_assistant import link as link_module
from smarthome.home_assistant.events import Changed, Lost, Rearranged, Recovered
from smarthome.house.arrangement import with_device_at, with_room_moved
from smarthome.house.backend import known
from smarthome.serve.agent import Agent, AgentRequest
from smarthome.storage.paths import ONTOLOGY
from tests.home_assistant.servers.stand_in import Events
from tests.support.home import OFF, ON

LAMP = "light.lamp"


def test_names_serve_in_each_language_and_replies_prefer_their_own_script(remote, connect):
    remote.set(LAMP, "off", friendly_name="Hue 7 Lamp")
    remote.entries[LAMP] = {"name": "big\nlamp", "aliases": [None, "큰 등", "💡"]}
    device = connect().backend.house.devices[LAMP]
    assert device.names == {
        "en": ("big lamp", "Hue 7 Lamp", "큰 등"),
        "ko": ("큰 등", "big lamp", "Hue 7 Lamp"),
    }


def test_an_entity_is_in_the_area_of_its_device_or_of_that_devices_parent(remote, connect):
    remote.place("hall")
    remote.devices = [{"id": "strip", "area_id": "hall"}, {"id": "a", "parent_device_id": "strip"}]
    remote.entries[LAMP] = {"device_id": "a"}
    assert connect().backend.house.devices[LAMP].room == "hall"


def test_a_house_without_areas_is_one_room_and_can_be_talked_to(connect, assistant):
    backend = connect().backend
    assert [room.name("en") for room in backend.house.rooms.values()] == ["house"]
    response = assistant.another(backend.house, backend=backend).turn("turn on the lights").response
    assert response.changes == {LAMP: ON}


def test_a_change_from_elsewhere_is_published_and_leaves_old_snapshots_alone(remote, connect):
    link = connect()
    events, before = Events(link), link.backend.state()
    remote.set(LAMP, "on")
    assert pickle.loads(pickle.dumps(events.next(Changed))) == Changed({LAMP: ON}, frozenset())
    assert (before[LAMP], link.backend.state()[LAMP]) == (OFF, ON)
    remote.set(LAMP, "unavailable")
    assert events.next(Changed).unavailable == {LAMP}
    assert link.backend.apply({LAMP: OFF}) == {}
    assert remote.calls == []


def test_a_command_cut_off_by_a_lost_connection_is_never_sent_again(remote, connect):
    link = connect()
    events, backend = Events(link), link.backend
    remote.phase, remote.on_call = "STARTING", lambda *_: remote.drop()
    assert backend.apply({LAMP: ON}) == {}
    assert events.next(Lost).retrying
    assert backend.apply({LAMP: ON}) == {}
    remote.phase, remote.on_call = "RUNNING", remote.obey
    events.next(Recovered)
    assert link.backend is backend
    assert backend.apply({LAMP: OFF}) == {LAMP: OFF}
    assert [service for _, service, _ in remote.calls] == ["turn_on", "turn_off"]


def test_a_revoked_token_ends_the_reconnecting(remote, connect):
    events = Events(connect())
    remote.token = "another"
    remote.drop()
    assert "rejected the token" in events.next(Lost, lambda lost: not lost.retrying).cause


def test_a_device_hidden_without_any_event_is_not_sent_the_command(remote, connect):
    backend = connect().backend
    remote.hidden = {LAMP}
    assert (backend.apply({LAMP: ON}), remote.calls) == ({}, [])


def test_a_device_exposed_without_any_event_is_found(remote, connect, monkeypatch):
    monkeypatch.setattr(link_module, "_POLL_SECONDS", 0.01)
    remote.set("lock.shed", "locked")
    remote.hidden = {"lock.shed"}
    events = Events(connect())
    remote.hidden = set()
    assert "lock.shed" in events.next(Rearranged).house.devices


def test_a_blind_that_turns_out_to_be_a_gate_no_longer_obeys_the_old_house(remote, connect):
    remote.set("cover.left", "closed", supported_features=3, device_class="blind")
    link = connect()
    events, old = Events(link), link.backend
    remote.set("cover.left", "closed", device_class="gate")
    assert events.next(Rearranged).house.devices["cover.left"].type == "door"
    assert old.state()["cover.left"] == {"position": 0}
    assert old.apply({"cover.left": {"position": 100}, LAMP: ON}) == {LAMP: ON}
    assert remote.calls == [(LAMP, "turn_on", {})]


def test_a_source_that_the_old_house_lacks_is_not_shown_to_it(remote, connect):
    remote.set("media_player.tv", "on", supported_features=2432, source_list=["a"], source="a")
    link = connect()
    events, old = Events(link), link.backend
    remote.set("media_player.tv", "on", source_list=["a", "b"], source="b")
    events.next(Rearranged)
    assert known(old.state()["media_player.tv"]) == ON
    assert link.backend.state()["media_player.tv"]["channel"] == "b"


def test_a_group_does_not_overrule_a_member_that_is_given_other_values(remote, connect):
    remote.set("light.other", "off")
    remote.group("light.both", "off", [LAMP, "light.other"])
    connect().backend.apply({"light.both": ON, LAMP: OFF})
    assert remote.calls == [(LAMP, "turn_off", {})]


def test_an_arranged_plan_is_published_and_is_there_at_the_next_start(remote, connect):
    remote.set("light.other", "off")
    remote.place("hall", LAMP)
    remote.place("den", "light.other")
    link = connect()
    events = Events(link)
    moved = with_room_moved(with_device_at(link.backend.house, LAMP, (1, 1.5)), "hall", (30, -2))
    link.move_listener("den")
    link.arrange(moved)
    assert events.next(Rearranged).house.devices[LAMP].at == (31, -0.5)
    assert connect().backend.house == replace(moved, listener="den")


def test_a_device_that_changes_its_area_leaves_its_saved_spot(remote, connect):
    remote.place("hall", LAMP)
    link = connect()
    link.arrange(link.backend.house)
    remote.place("shed", LAMP)
    house = connect().backend.house
    assert shapely.contains_xy(
        shapely.Polygon(house.rooms["shed"].outline), *house.devices[LAMP].at
    )


def test_a_position_that_could_not_be_read_back_is_not_saved(connect, tmp_path):
    link = connect()
    house = link.backend.house
    with pytest.raises(InputError):
        link.arrange(replace(house, devices={LAMP: replace(house.devices[LAMP], at=(1e9, 0))}))
    assert not (tmp_path / "plan").exists()


def test_a_plan_from_a_newer_release_is_never_written_over(connect, tmp_path):
    link = connect()
    (tmp_path / "plan").write_text("format: 2\n")
    for attempt in (connect, lambda: link.arrange(link.backend.house)):
        with pytest.raises(FileError, match="newer"):
            attempt()
    assert (tmp_path / "plan").read_text() == "format: 2\n"


@pytest.fixture
def two_rooms(remote, connect, assistant):
    remote.set("light.other", "off", friendly_name="sconce")
    remote.set("assist_satellite.ear", "idle")
    remote.place("hall", LAMP)
    remote.place("den", "light.other", "assist_satellite.ear")
    link = connect()
    return link, Agent(assistant.another(link.backend.house, backend=link.backend), ONTOLOGY, link)


def test_the_lights_are_those_of_the_satellites_area_and_otherwise_asked_about(remote, two_rooms):
    _, agent = two_rooms
    assert agent.answer(AgentRequest("turn on the lights")).listens
    assert remote.calls == []
    agent.answer(AgentRequest("turn on the lights", satellite_id="assist_satellite.ear"))
    assert remote.calls == [("light.other", "turn_on", {})]


def test_one_conversation_waiting_for_a_device_holds_up_no_other(remote, two_rooms, monkeypatch):
    monkeypatch.setattr("smarthome.home_assistant.commands.PATIENCE", 60)
    _, agent = two_rooms
    sent, answers = threading.Event(), []
    remote.on_call = lambda *_: sent.set()
    slow = threading.Thread(
        target=lambda: answers.append(agent.answer(AgentRequest("turn on the lamp")))
    )
    slow.start()
    assert sent.wait(60)
    answers.append(agent.answer(AgentRequest("is the sconce on")))
    remote.set(LAMP, "on")
    slow.join()
    assert "sconce is off" in answers[0].text
    assert answers[1].text == "Turned on the lamp."


def test_a_conversation_learns_of_a_new_device_and_tells_of_a_lost_connection(remote, two_rooms):
    link, agent = two_rooms
    events = Events(link)
    agent.answer(AgentRequest("is the sconce on", conversation_id="a"))
    remote.set("switch.toaster", "off")
    events.next(Rearranged)
    answer = agent.answer(AgentRequest("turn on the toaster", conversation_id="a"))
    assert answer.text == "Turned on the toaster."
    remote.phase = "STOPPING"
    remote.drop()
    events.next(Lost)
    answer = agent.answer(AgentRequest("turn off the toaster", conversation_id="a"))
    assert answer.text.startswith("I've lost the connection to Home Assistant.")
    assert not answer.handled
