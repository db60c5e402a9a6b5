from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smarthome.house.backend import Simulator, differences
from smarthome.house.file import load_house
from smarthome.house.settings import settings_for
from smarthome.storage.paths import DEMO_HOUSE, ONTOLOGY
from smarthome.topics.definitions import Offer, load_topics
from smarthome.topics.next_steps import NextStep, steps_to_offer
from tests.support.home import OFF, ON


@pytest.fixture(scope="module")
def topics(home):
    return load_topics(ONTOLOGY, home.catalog)


@pytest.fixture(scope="module")
def cottage():
    return load_house(DEMO_HOUSE)


@pytest.fixture
def offer(topics, home):
    def fitted(topic, state=None, just_set=(), listener=None, house=home, silent=(), data=topics):
        now = Simulator(house, state).state()
        listener = listener or house.listener
        return steps_to_offer(
            data, topic, house, now, listener, lambda d: d not in silent, frozenset(just_set)
        )

    return fitted


def step(devices, action, argument=None):
    return NextStep(frozenset(devices.split()), action, argument)


def test_someone_who_put_a_film_on_and_shut_the_blinds_is_offered_dimmed_lights(offer):
    steps = offer("film", {"shutters": {"position": 0}}, just_set={"tv", "shutters"})
    assert steps == (step("globe sconce", "set_brightness", 20),)


def test_dimming_leaves_lamps_that_are_off_or_already_darker(offer):
    state = {"globe": OFF, "sconce": {"brightness": 10}}
    assert offer("film", state) == (step("shutters", "close"),)


def test_a_film_is_offered_in_the_room_of_the_tv_that_the_user_set(offer):
    steps = offer("film", {"loft_tv": ON}, just_set={"loft_tv"})
    assert steps[0] == step("loft_task", "set_brightness", 20)


def test_what_the_user_just_set_and_what_does_not_respond_are_left_alone(offer):
    assert offer("film", just_set={"globe", "shutters"}, silent={"sconce"}) == ()


def test_lamps_that_cannot_be_dimmed_are_switched_on_instead(offer):
    assert offer("cooking", {"galley_light": OFF, "hob_light": OFF}) == (
        step("galley_light", "set_brightness", 100),
        step("hob_light", "turn_on"),
    )


def test_reading_prefers_the_reading_lamp(offer, cottage):
    steps = offer("reading", listener="study", house=cottage)
    assert steps == (step("study_reading", "set_brightness", 80),)


def test_bedtime_leaves_the_bedroom_lit_and_locks_up(offer, cottage):
    lights, *rest = offer("bedtime", {"front_door": {"locked": False}}, house=cottage)
    assert lights.action == "turn_off"
    assert {"hall_light", "arc_lamp"} <= lights.target
    assert "bedroom_reading" not in lights.target
    assert step("front_door", "lock") in rest


def test_the_sports_channel_is_offered_only_where_there_is_one(offer, cottage):
    assert step("living_tv", "set_channel", "sport") in offer("sport", house=cottage)
    assert "set_channel" not in {offered.action for offered in offer("sport")}


def test_leaving_touches_no_plug_and_shuts_no_door(offer):
    steps = offer("leaving", {"toaster": ON, "gate": {"open": True}})
    assert steps
    assert not {"toaster", "gate"} & {device for offered in steps for device in offered.target}


def test_a_house_in_fahrenheit_is_offered_the_same_warmth(offer, home):
    attributes = home.catalog.attributes
    scale = {"unit": "fahrenheit", "range": (45, 95), "resolution": 1}
    warmth = {"temperature": attributes["temperature"].model_copy(update=scale)}
    catalog = home.catalog.model_copy(update={"attributes": attributes | warmth})
    state = {"heating": {"power": True, "temperature": 60}}
    house, data = replace(home, catalog=catalog), load_topics(ONTOLOGY, catalog)
    assert step("heating", "set_temperature", 70) in offer(
        "arriving", state, house=house, data=data
    )


def test_no_data_can_have_a_lock_or_a_door_opened(offer, topics):
    reckless = tuple(
        Offer(action=action, type=kind, where=("house",))
        for action, kind in (("unlock", "lock"), ("open", "lock"), ("open", "door"))
    )
    arriving = topics.by_id["arriving"].model_copy(update={"offers": reckless})
    assert offer("arriving", data=replace(topics, by_id={"arriving": arriving})) == ()


@settings(deadline=None, max_examples=40)
@given(data=st.data())
def test_every_step_changes_each_of_its_devices_and_no_two_clash(topics, home, data):
    state = {
        device.id: {
            name: data.draw(st.booleans()) if isinstance(value, bool) else value
            for name, value in device.initial.items()
        }
        for device in home.devices.values()
    }
    listener = data.draw(st.sampled_from(list(home.rooms)))
    for topic in topics.by_id:
        steps = steps_to_offer(topics, topic, home, state, listener, lambda _: True)
        assert len(steps) <= topics.most_steps
        cells = []
        for offered in steps:
            action = home.catalog.actions[offered.action]
            changes = differences(
                settings_for(home, state, offered.target, action, offered.argument), state
            )
            assert changes.keys() == offered.target
            cells += [(device, name) for device in changes for name in changes[device]]
        assert len(cells) == len(set(cells))
