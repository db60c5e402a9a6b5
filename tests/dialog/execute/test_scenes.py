"""The scenes of a house file, as whole turns."""

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import MINUTE, in_both

SUPPER = {"globe": {"brightness": 20}, "galley_light": OFF, "shutters": {"position": 0}}
UNLOCKED = {"locked": False}
asking_for_supper = in_both(text=("run the supper scene", "만찬 모드 실행해 줘"))
asking_for_open_house = in_both(text=("activate the open house scene", "집들이 모드 실행해 줘"))


@asking_for_supper
def test_a_scene_sets_its_devices_and_one_undo_restores_them(resident, text):
    before = resident.state
    assert resident.say(text).changes == SUPPER
    resident.undo()
    assert resident.state == before


@in_both(text=("supper", "만찬 모드"))
def test_a_scene_runs_by_its_name_alone(resident, text):
    assert resident.say(text).changes == SUPPER


@asking_for_open_house
def test_a_scene_that_unlocks_waits_for_a_yes(resident, text):
    question = resident.say(text)
    assert (question.act, question.changes) == (SystemAct.CONFIRM, {})
    assert question.proposal["side_lock"] == UNLOCKED
    assert resident.agree().changes == {"lobby_light": ON, "side_lock": UNLOCKED}


@asking_for_open_house
def test_a_no_leaves_the_lock_of_a_scene_shut(resident, text):
    assert resident.say(text).act is SystemAct.CONFIRM
    assert resident.refuse().changes == {}


@asking_for_open_house
def test_a_late_yes_to_a_scene_does_nothing(resident, text):
    assert resident.say(text).act is SystemAct.CONFIRM
    resident.wait(MINUTE + 1)
    assert resident.agree().changes == {}


@in_both(text=("run the supper scene in half an hour", "30분 뒤에 만찬 모드 실행해 줘"))
def test_a_scene_can_be_scheduled(resident, text):
    resident.schedule(text)
    assert resident.changes_after(30 * MINUTE) == SUPPER


@in_both(text=("run the disco scene", "디스코 장면 실행해 줘"), name=("disco", "디스코"))
def test_an_unknown_scene_is_declined_by_name(resident, text, name):
    response = resident.say(text)
    assert (response.act, response.changes) == (SystemAct.DECLINE, {})
    assert name in response.reply
