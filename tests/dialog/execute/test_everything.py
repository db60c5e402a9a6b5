"""What "everything" covers, and what the reply says of it."""

from dataclasses import replace

import pytest

from tests.support.home import OFF, ON


@pytest.fixture
def start(assistant, home):
    """A conversation with the freezer running, and with other changes to some devices."""

    def conversation(**changes):
        changes = {"freezer": {"available": True, "initial": ON}} | changes
        devices = {key: replace(home.devices[key], **fields) for key, fields in changes.items()}
        other = assistant.another(replace(home, devices={**home.devices, **devices}))
        return lambda text: other.turn(text).response

    return conversation


def test_everything_on_starts_no_plug_and_no_heating(start):
    assert start()("turn everything on").changes.keys() == {"loft_tv", "spot_1", "spot_2"}


def test_everything_off_counts_what_changed_and_offers_the_plugs_that_it_left(start):
    say = start()
    response = say("turn off everything")
    assert len(response.changes) == 8
    assert response.reply == (
        "Turned off 8 devices. I left the freezer on, as I don't cut plugs unasked. "
        "Shall I turn off the freezer?"
    )
    assert say("yes").changes == response.suggestion == {"freezer": OFF}


@pytest.mark.parametrize(
    "text", ["turn off everything in the parlour", "turn off everything except the freezer"]
)
def test_a_plug_that_is_elsewhere_or_excepted_is_not_offered(start, text):
    response = start()(text)
    assert "tv" in response.changes
    assert "freezer" not in response.reply + str(response.changes)


def test_a_room_with_only_a_plug_is_asked_about(start):
    for text in ("turn off everything in the loft", "turn off the loft"):
        moved = {key: {"room": "studio"} for key in ("loft_task", "loft_tv")}
        say = start(freezer={"available": True, "initial": ON, "room": "loft"}, **moved)
        assert (response := say(text)).changes == {}
        assert "freezer" in response.reply


def test_a_question_about_anything_looks_at_the_plugs(start):
    assert start()("is anything on in the galley?").facts["freezer"] == ON


def test_the_house_file_overrides_the_rule_either_way(start):
    say = start(toaster={"in_everything": True, "initial": ON}, fan={"in_everything": False})
    response = say("turn off everything")
    assert "toaster" in response.changes
    assert "fan" not in response.changes | response.suggestion


@pytest.mark.parametrize(
    ("name", "is_a_light"),
    [
        ("fairy lights", True),
        ("lava lamp plug", True),
        ("heat lamp", False),
        ("lamb roaster", False),
    ],
)
def test_a_plug_named_as_a_light_is_among_the_lights(start, name, is_a_light):
    say = start(toaster={"names": {"en": (name,)}, "initial": ON})
    assert ("toaster" in say("turn off the galley lights").changes) is is_a_light


@pytest.mark.parametrize(("name", "kind"), [("무드등", "light"), ("전기 이불", "plug")])
def test_so_is_one_named_in_korean(home, name, kind):
    assert home.catalog.type_by_name("plug", [name]) == kind


def test_a_reply_does_not_name_what_was_so_already(say):
    assert say("turn off the sconce and spotlight 1").reply == "Turned off the sconce."


@pytest.mark.parametrize(
    ("answer", "offered"),
    [
        ("just the toaster", "toaster"),
        ("no, just the toaster", "toaster"),
        ("yes but not the toaster", "freezer"),
    ],
)
def test_a_part_of_the_offer_can_be_chosen(start, answer, offered):
    say = start(toaster={"initial": ON})
    say("turn off everything")
    response = say(answer)
    assert (response.changes, response.suggestion) == ({}, {offered: OFF})


def test_an_acknowledgement_cuts_no_plug(start):
    say = start()
    say("turn off everything")
    assert say("great, lovely").changes == {}


def test_correcting_the_place_of_everything_still_spares_the_plugs(start):
    say = start(toaster={"in_everything": True, "initial": ON, "room": "parlour"})
    say("turn off everything in the parlour")
    assert "freezer" not in say("no, I meant the galley").changes
