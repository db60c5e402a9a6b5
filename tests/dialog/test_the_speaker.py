"""Where the speaker is, how the room feels, and which scale a number is on."""

from smarthome.messages import SystemAct
from tests.support.home import OFF
from tests.support.resident import in_both


@in_both(
    moved=("I'm in the loft now", "나 지금 다락방에 있어"),
    command=("turn off the lights", "불 꺼 줘"),
)
def test_saying_where_one_is_moves_the_listener(resident, moved, command):
    assert resident.say(moved).changes == {}
    assert resident.assistant.listener == "loft"
    assert resident.say(command).changes == {"loft_light": OFF}


@in_both(text=("I'm in the wine cellar now", "나 지금 지하 창고에 있어"))
def test_a_room_that_the_house_lacks_leaves_the_listener_in_place(resident, text):
    resident.say(text)
    assert resident.assistant.listener == "parlour"


@in_both(text=("my sister is in the loft", "동생이 다락방에 있어"))
def test_where_someone_else_is_leaves_the_listener_in_place(resident, text):
    resident.say(text)
    assert resident.assistant.listener == "parlour"


@in_both(text=("it's cold in here", "여기 좀 춥네"))
def test_a_cold_room_is_served_by_what_can_heat_it(resident, text):
    response = resident.say(text)
    assert (response.changes or response.proposal) == {"boiler": {"temperature": 21}}


@in_both(text=("set the boiler to 72", "보일러 72로 맞춰 줘"))
def test_a_bare_number_that_suits_only_fahrenheit_is_offered_as_that(resident, text):
    question = resident.say(text)
    assert (question.act, question.changes) == (SystemAct.CONFIRM, {})
    assert resident.agree().changes == {"boiler": {"temperature": 22}}


@in_both(text=("set the boiler to 77 degrees Fahrenheit", "보일러 화씨 77도로 맞춰 줘"))
def test_degrees_that_are_said_to_be_fahrenheit_are_converted(resident, text):
    response = resident.say(text)
    assert (response.changes or response.proposal) == {"boiler": {"temperature": 25}}


@in_both(text=("set the boiler to 72 degrees Celsius", "보일러 섭씨 72도로 맞춰 줘"))
def test_degrees_that_are_said_to_be_celsius_are_not(resident, text):
    response = resident.say(text)
    assert (response.changes, response.proposal) == ({}, {})
