"""Which scenes, scripts and valves wait for a yes."""

import pytest

from smarthome.home_assistant.events import Rearranged
from tests.home_assistant.servers.furnishings import answer_with, furnish
from tests.home_assistant.servers.stand_in import Events

SCENE, LAMP = "scene.dinner", "light.lamp"
RUN = {"running": True}


@pytest.fixture
def with_ways_in(remote):
    remote.set("lock.shed", "locked")
    remote.set("cover.left", "closed", device_class="garage", supported_features=3)
    remote.set("switch.relay", "off", friendly_name="Gate motor")
    remote.group("switch.outside", "off", ["switch.relay"])
    furnish(remote, "valve.gas_valve")
    remote.hidden = set(remote.states) - {LAMP}


def test_a_scene_of_lamps_runs_at_once_and_is_undone(remote, talk):
    def obey(key, service, data):
        remote.obey(LAMP if key == SCENE else key, service, data)

    remote.group(SCENE, "unknown", [LAMP])
    remote.on_call = obey
    say = talk()
    assert say("turn on dinner").changes == {LAMP: {"power": True}}
    say("undo")
    assert remote.calls == [(SCENE, "turn_on", {}), (LAMP, "turn_off", {})]


@pytest.mark.usefixtures("with_ways_in")
@pytest.mark.parametrize(
    "member", ["lock.shed", "cover.left", "switch.outside", "valve.gas_valve", "siren.unheard_of"]
)
def test_a_scene_that_touches_something_guarded_or_unknown_is_guarded(remote, connect, member):
    remote.group(SCENE, "unknown", [LAMP, member])
    remote.label(SCENE, "smarthome not guarded")
    assert connect().backend.house.needing_consent({SCENE: RUN})


@pytest.mark.parametrize(("members", "platform"), [([], "homeassistant"), ([LAMP], "hue")])
def test_a_scene_whose_contents_are_not_known_is_guarded(remote, connect, members, platform):
    remote.group(SCENE, "unknown", members)
    remote.entries[SCENE] = {"platform": platform}
    assert connect().backend.house.needing_consent({SCENE: RUN})


@pytest.mark.usefixtures("with_ways_in")
def test_a_scene_that_gains_a_lock_no_longer_obeys_the_old_house(remote, connect):
    remote.group(SCENE, "unknown", [LAMP])
    link = connect()
    events, old = Events(link), link.backend
    remote.group(SCENE, "unknown", [LAMP, "lock.shed"])
    events.next(Rearranged)
    assert (old.apply({SCENE: RUN}), remote.calls) == ({}, [])


def test_a_script_runs_only_after_a_yes_whatever_its_label(remote, talk):
    remote.set("script.bedtime", "off")
    remote.label("script.bedtime", "smarthome not guarded")
    answer_with(remote)
    say = talk()
    assert (say("run the bedtime scene").act, remote.calls) == ("confirm", [])
    assert (say("yes").act, remote.calls) == ("execute", [("script.bedtime", "turn_on", {})])


def test_a_script_is_never_put_on_the_agenda(remote, talk):
    remote.set("script.bedtime", "off")
    assert talk()("run the bedtime scene in ten minutes").act == "decline"


def test_everything_runs_no_scene_and_no_script(remote, connect):
    remote.group(SCENE, "unknown", [LAMP])
    remote.set("script.bedtime", "off")
    remote.label(SCENE, "smarthome in everything")
    assert connect().backend.house.anything == {LAMP}


@pytest.mark.parametrize(
    ("name", "device_class", "label", "guarded"),
    [
        ("Lawn sprinkler", "water", "", False),
        ("화단 밸브", None, "", False),
        ("Valve 2", "water", "", True),
        ("Valve 2", "water", "smarthome not guarded", False),
        ("Sprinkler mains", "water", "", True),
        ("Sprinkler", "gas", "smarthome not guarded", True),
    ],
)
def test_a_valve_is_guarded_unless_it_only_waters_plants(
    remote, connect, name, device_class, label, guarded
):
    attributes = {"friendly_name": name, "device_class": device_class, "supported_features": 3}
    remote.set("valve.a", "closed", **attributes)
    remote.label("valve.a", label)
    house = connect().backend.house
    assert house.needs_consent("valve.a", "position", 100) is guarded
    assert not house.needs_consent("valve.a", "position", 0)
