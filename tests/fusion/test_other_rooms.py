from dataclasses import replace

import pytest

from tests.support.home import OFF, ON

LAMPS = dict.fromkeys(("loft_task", "studio_task"), ON)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "switch off the task lamp, not the studio one"),
        ("en", "not the studio, switch off the task lamp"),
        ("ko", "작업실 거 말고 작업등 꺼 줘"),
    ],
)
@pytest.mark.parametrize("listener", ["studio", "parlour"])
def test_a_room_that_is_ruled_out_is_neither_changed_nor_offered(assistant, listener, lang, words):
    assistant.reset(lang=lang, listener=listener, state=LAMPS)
    response = assistant.turn(words).response
    assert (response.changes or response.proposal) == {"loft_task": OFF}


def test_a_room_that_is_ruled_out_at_the_end_is_left_out_of_a_group(assistant):
    assistant.reset(state=LAMPS)
    response = assistant.turn("switch off both task lamps, not the studio one").response
    assert (response.changes or response.proposal) == {"loft_task": OFF}


def test_an_aside_about_another_room_with_such_a_device_makes_it_ask(assistant):
    assistant.reset(listener="studio", state=LAMPS)
    response = assistant.turn("I'm heading to the loft, switch off the task lamp").response
    assert (response.act, response.changes) == ("select", {})


def test_an_aside_about_a_room_with_no_such_device_is_ignored(assistant):
    assistant.reset(listener="studio", state=LAMPS)
    response = assistant.turn("I'm heading to the galley, switch off the task lamp").response
    assert response.changes == {"studio_task": OFF}


def test_an_exception_in_the_listener_s_room_widens_nothing(assistant):
    assistant.reset(listener="studio", state=LAMPS | {"spot_1": ON})
    response = assistant.turn("switch off the task lamp but leave spotlight 1 on").response
    assert (response.changes or response.proposal) == {"studio_task": OFF}


def test_a_follow_up_asks_between_the_room_just_named_and_the_listener_s(assistant):
    assistant.reset(listener="loft", state=LAMPS | {"spot_1": ON})
    assert assistant.turn("switch off spotlight 1").response.changes == {"spot_1": OFF}
    response = assistant.turn("the task lamp too").response
    assert (response.act, response.changes) == ("select", {})


@pytest.mark.parametrize(
    "turns",
    [
        ["switch off the task lamp like we did in the loft"],
        ["switch off the task lamp", "dim it to 10 percent"],
        ["dim the sconce", "dim the hob light", "switch the first one off"],
        ["the sconce is too bright and this one is too dark"],
    ],
)
def test_words_that_do_not_settle_the_device_change_nothing(assistant, turns):
    assistant.reset(state=LAMPS | dict.fromkeys(("sconce", "globe", "hob_light"), ON))
    *_, last = (assistant.turn(text).response for text in turns)
    assert (last.changes, last.act in ("select", "request", "confirm")) == ({}, True)


def test_a_corrected_room_keeps_the_noun(assistant):
    assistant.reset(state=LAMPS | {"spot_1": ON})
    response = assistant.turn("switch off the loft task lamp, no, the studio one").response
    assert (response.changes or response.proposal) == {"studio_task": OFF}


def test_that_room_is_not_the_listener_s(assistant):
    assistant.reset(lang="ko", listener="loft", state=LAMPS | {"spot_1": ON})
    assistant.turn("무대 조명 1 꺼 줘")
    assert "loft_task" not in assistant.turn("그 방 작업등도 꺼 줘").response.changes


def test_a_room_that_is_ruled_out_is_not_reached_through_a_group(assistant):
    devices = assistant.house.devices
    group = replace(devices["loft_task"], members=frozenset({"studio_task"}))
    grouped = assistant.another(replace(assistant.house, devices={**devices, "loft_task": group}))
    grouped.reset(state=LAMPS)
    response = grouped.turn("switch off both task lamps, not the studio one").response
    assert "loft_task" not in {*response.changes, *response.proposal}
