"""When, whenever and if, as whole turns."""

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import in_both

OPEN, CLOSED = {"contact": "open"}, {"contact": "closed"}


def lit_by_the_door(resident):
    changes = resident.happen(side_door=OPEN).changes
    resident.happen(side_door=CLOSED, lobby_light=OFF)
    return changes == {"lobby_light": ON}


@in_both(text=("when the side door opens, turn on the lobby light", "옆문 열리면 로비 등 켜 줘"))
def test_when_fires_once(resident, text):
    resident.schedule(text)
    assert [lit_by_the_door(resident) for _ in range(2)] == [True, False]
    assert resident.agenda == []


@in_both(
    text=("whenever the side door opens, turn on the lobby light", "옆문 열릴 때마다 로비 등 켜 줘")
)
def test_whenever_stands(resident, text):
    resident.schedule(text)
    assert [lit_by_the_door(resident) for _ in range(3)] == [True] * 3


@in_both(
    text=(
        "turn on the humidifier whenever the studio humidity drops below 40 percent",
        "작업실 습도가 40퍼센트 아래로 떨어질 때마다 가습기 켜 줘",
    )
)
def test_a_bound_fires_as_it_is_crossed_and_not_while_it_stays_crossed(resident, text):
    resident.schedule(text)
    assert resident.happen(studio_air={"humidity": 41}).changes == {}
    assert resident.happen(studio_air={"humidity": 39}).changes == {"humidifier": ON}
    resident.happen(humidifier=OFF)
    assert resident.happen(studio_air={"humidity": 35}).changes == {}


@in_both(
    text=(
        "if the galley window is open, turn off the boiler",
        "조리실 창문 열려 있으면 보일러 꺼 줘",
    )
)
def test_an_if_that_holds_is_reported_and_obeyed_now(resident, text):
    response = resident.say(text)
    assert (response.changes, response.facts["galley_window"]) == ({"boiler": OFF}, OPEN)
    assert resident.agenda == []


@in_both(
    text=("if the loft window is open, turn off the boiler", "다락방 창문 열려 있으면 보일러 꺼 줘")
)
def test_an_if_that_fails_is_reported_and_does_not_wait(resident, text):
    response = resident.say(text)
    assert (response.changes, response.facts) == ({}, {"loft_window": CLOSED})
    assert resident.happen(loft_window=OPEN).changes == {}


@in_both(
    text=("if the galley window is open, open the gate", "조리실 창문 열려 있으면 대문 열어 줘")
)
def test_an_if_that_holds_still_takes_a_yes_to_open(resident, text):
    response = resident.say(text)
    assert (response.act, response.changes) == (SystemAct.CONFIRM, {})


@in_both(
    text=("turn on the lobby light when the postman comes", "택배 오면 로비 등 켜 줘"),
    words=("postman", "택배"),
)
def test_a_trigger_that_the_house_cannot_sense_is_declined_by_name(resident, text, words):
    response = resident.say(text)
    assert (response.act, response.changes, resident.agenda) == (SystemAct.DECLINE, {}, [])
    assert words in response.reply
