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
