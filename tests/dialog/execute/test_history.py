"""When, how long and why, and redo, as whole turns. It is 20:15."""

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import MINUTE, in_both

WHEN = ("when did the side door open?", "옆문 언제 열렸어?")
WHY = ("why did the lobby light come on?", "로비 등 왜 켜졌어?")
REDO = ("redo that", "되돌린 거 다시 실행해 줘")


@in_both(text=WHEN, time=("8:25", "8시 25분"))
def test_when_tells_the_time_of_that_change_and_not_of_a_later_one(resident, text, time):
    resident.wait(10 * MINUTE)
    resident.happen(side_door={"contact": "open"})
    resident.wait(7 * MINUTE)
    resident.happen(side_door={"contact": "closed"})
    response = resident.say(text)
    assert response.act is SystemAct.INFORM
    assert time in response.reply


@in_both(text=WHEN)
def test_no_time_is_made_up_for_what_never_happened(resident, text):
    reply = resident.say(text).reply
    assert resident.assistant.house.devices["side_door"].name(resident.assistant.lang) in reply
    assert not any(map(str.isdigit, reply))


@in_both(
    text=("how long has the toaster been on?", "토스터 켜진 지 얼마나 됐어?"),
    length=("25 minutes", "25분"),
)
def test_how_long_counts_from_the_last_change(resident, text, length):
    for state in (ON, OFF, ON):
        resident.happen(toaster=state)
        resident.wait(25 * MINUTE)
    assert length in resident.say(text).reply


@in_both(text=WHY, trigger=("side door", "옆문"))
def test_why_names_the_rule_even_after_it_is_spent(resident, text, trigger):
    resident.schedule("when the side door opens, turn on the lobby light")
    resident.happen(side_door={"contact": "open"})
    response = resident.say(text)
    assert (response.act, response.changes) == (SystemAct.INFORM, {})
    assert trigger in response.reply


@in_both(text=WHY, trigger=("side door", "옆문"))
def test_why_does_not_blame_a_rule_for_a_wall_switch(resident, text, trigger):
    resident.schedule("when the side door opens, turn on the lobby light")
    resident.happen(lobby_light=ON)
    response = resident.say(text)
    assert response.act is SystemAct.INFORM
    assert trigger not in response.reply


@in_both(text=REDO)
def test_redo_does_again_what_was_undone_and_only_once(resident, text):
    done = resident.say("dim the sconce").changes
    assert resident.say("undo that").changes == {"sconce": {"brightness": 50}}
    assert resident.say(text).changes == done
    assert resident.say(text).changes == {}


@in_both(text=REDO)
def test_a_new_command_leaves_nothing_to_redo(resident, text):
    for earlier in ("turn off the sconce", "undo that", "turn on the toaster"):
        assert resident.say(earlier).changes
    assert resident.say(text).changes == {}


@in_both(text=REDO)
def test_a_redo_that_would_open_takes_a_yes_again(resident, text):
    for earlier in ("open the gate", "yes", "undo that"):
        resident.say(earlier)
    question = resident.say(text)
    assert (question.act, question.changes) == (SystemAct.CONFIRM, {})
    assert resident.agree().changes == {"gate": {"open": True}}
