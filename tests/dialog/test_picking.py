from datetime import timedelta

import pytest

from smarthome.errors import InputError
from smarthome.messages import SystemAct, Transcript


@pytest.mark.parametrize(("index", "degrees"), [(0, 19), (1, 29)])
def test_a_value_is_picked_by_its_place_among_the_answers(assistant, say, index, degrees):
    asked = say(nbest=[Transcript(f"set the thermostat to {n} degrees", 0.5) for n in (19, 29)])
    assert asked.answers == ("19°C", "29°C")
    assert [*assistant.pick(index).response.changes.values()] == [{"temperature": degrees}]


def test_a_timer_is_picked_by_its_place_too(assistant, say):
    say("set a pasta timer for 5 minutes")
    say("set an egg timer for 3 minutes")
    answers = say("cancel the timer").answers
    assistant.pick(["pasta" in answer for answer in answers].index(True))
    assert ["egg" in words for words in assistant.agenda.values()] == [True]


def test_a_picked_yes_cuts_the_plugs_that_were_offered(assistant, say):
    say("turn on the toaster")
    offer = say("turn off everything").suggestion
    assert "toaster" in offer
    assert assistant.pick(0).response.changes == offer


def test_picking_a_door_still_leads_to_the_question_of_consent(assistant, say):
    asked = say(nbest=[Transcript("open the gate", 0.5), Transcript("open the shutters", 0.5)])
    assert asked.act is SystemAct.SELECT
    response = assistant.pick(asked.options.index({"gate"})).response
    assert (response.act, response.changes, response.answers) == (SystemAct.CONFIRM, {}, ("no",))


def test_nothing_can_be_picked_once_the_question_has_lapsed(assistant, say, clock):
    assert say("good night").answers == ("yes", "no")
    clock.now += timedelta(seconds=61)
    with pytest.raises(InputError, match="still open"):
        assistant.pick(0)
