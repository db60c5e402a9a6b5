"""Whole turns in which the grammar, the lexicon or the house corrects the models."""

import pytest

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import HOUR, MINUTE, in_both


@pytest.mark.parametrize(
    "text",
    [
        "the parrot keeps screaming turn off the sconce",
        "따라 해 봐 촛대 조명 꺼",
        "a storm switched the lights off",
        "switch off all the lights we don't need",
        "we could repaint the parlour orange",
        "응접실 주황색으로 칠해 줘",
        "order green bulbs for the sconce",
        "촛대 조명 꺼. 장난이야",
        "turn off the sconce fan",
        "shut up",
    ],
)
def test_what_only_holds_a_command_changes_nothing(resident, text):
    assert resident.say(text).changes == {}


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("it's too bright in here can you switch the sconce off", {"sconce": OFF}),
        ("turn off the sconce, no not the sconce, the globe lamp", {"globe": OFF}),
        ("촛대 조명 그거 꺼 줘", {"sconce": OFF}),
        ("make the speaker a little less quiet", {"speaker": {"volume": 28}}),
        ("촛대 조명 덜 밝게 해 줘", {"sconce": {"brightness": 30}}),
        ("sconce 30, globe lamp 80", {"sconce": {"brightness": 30}, "globe": {"brightness": 80}}),
        ("air conditioner on cool at 19", {"cooler": {"power": True, "temperature": 19}}),
        ("작업실 청소기 돌려 줘", {"vacuum": {"activity": "cleaning", "zone": "studio"}}),
    ],
)
def test_each_part_is_taken_for_what_it_is(resident, text, changes):
    assert resident.say(text).changes == changes


@pytest.mark.parametrize("text", ["could that be undone?", "put it back where you first saw it"])
def test_what_may_be_no_undo_takes_nothing_back(resident, text):
    resident.say("turn off the sconce")
    assert resident.say(text).changes == {}


def test_a_guess_at_a_name_does_not_become_it(resident):
    assert resident.say("turn on the sconge lamb").changes == {}
    assert resident.say("turn it off").changes == {}


def test_a_topic_does_not_displace_a_command_that_is_spelt_out(resident):
    response = resident.say("switch off the sconce I'm going to bed")
    assert (response.changes or response.proposal) == {"sconce": OFF}


@pytest.mark.parametrize(
    ("text", "later"),
    [
        ("switch off the sconce, then switch it on in an hour", {"sconce": ON}),
        ("촛대 조명 껐다가 한 시간 뒤에 켜 줘", {"sconce": ON}),
        ("turn the sconce off now and the globe lamp in an hour", {"globe": OFF}),
    ],
)
def test_one_part_is_for_now_and_one_for_later(resident, text, later):
    assert resident.say(text).changes == {"sconce": OFF}
    assert resident.changes_after(HOUR) == later


def test_a_bare_number_amends_a_delay_in_its_own_unit(resident):
    resident.schedule("sconce off in two hours")
    resident.schedule("no, three")
    assert resident.changes_after(3 * HOUR) == {"sconce": OFF}


@in_both(text=("sconce off in an hour", "한 시간 뒤에 촛대 조명 꺼"), no=("no", "아니"))
def test_a_no_drops_what_was_just_planned(resident, text, no):
    resident.schedule(text)
    resident.say(no)
    assert resident.agenda == []


def test_a_rule_is_cancelled_by_the_name_of_what_sets_it_off(resident):
    resident.schedule("whenever the loft window opens, turn off the boiler")
    resident.say("delete the loft window rule")
    assert resident.agenda == []


def test_when_a_device_goes_off_is_answered_from_the_agenda(resident):
    resident.schedule("turn off the sconce at 10:40 pm")
    assert "10:40" in resident.say("when did the sconce go off?").reply


@in_both(
    start=("set a timer for 1 hour 10", "70분 타이머 맞춰 줘"),
    more=("put another five minutes on it", "5분만 더 늘려 줘"),
)
def test_more_minutes_after_a_timer_are_for_the_timer(resident, start, more):
    resident.say(start)
    resident.say(more)
    assert resident.wait(75 * MINUTE - 1).rang == ()
    assert resident.wait(1).rang == ("",)


@in_both(
    teach=(
        "when I say lights out please, switch off the toaster and close the shutters",
        "앞으로 불 끌 시간이라고 말하면 토스터 끄고 롤스크린 닫아 줘",
    ),
    cue=("lights out please", "불 끌 시간"),
)
def test_the_words_of_a_cue_are_not_obeyed_while_it_is_taught(resident, teach, cue):
    assert resident.say(teach).changes == {}
    assert resident.say(cue).changes == {"shutters": {"position": 0}}


def test_one_yes_to_a_clashing_cue_teaches_all_of_its_steps(resident):
    asked = resident.say("when I say supper, turn off the sconce and turn on the toaster")
    assert asked.act is SystemAct.CONFIRM
    assert resident.agree().act is not SystemAct.CONFIRM
    assert resident.say("supper").changes == {"sconce": OFF, "toaster": ON}


@pytest.mark.parametrize(
    ("name", "copula"), [("등대", "라고"), ("기린", "이라고"), ("고양이", "라고")]
)
def test_the_copula_is_no_part_of_a_taught_name(resident, name, copula):
    resident.say(f"촛대 조명을 {name}{copula} 부를게")
    assert name in resident.assistant.names


@in_both(
    text=("what can the tower fan do?", "타워 선풍기는 뭐 할 수 있어?"), mode=("turbo", "터보")
)
def test_abilities_name_the_modes(resident, text, mode):
    reply = resident.say(text).reply
    assert (mode in reply, "…" in reply) == (True, False)


@in_both(
    text=("sconce off in an hour", "한 시간 뒤에 촛대 조명 꺼"),
    now=("do it now", "그냥 지금 해 줘"),
)
def test_a_plan_can_be_run_at_once_instead(resident, text, now):
    resident.schedule(text)
    assert (resident.say(now).changes, resident.agenda) == ({"sconce": OFF}, [])


def test_a_plan_that_was_called_off_comes_back_with_undo(resident):
    resident.schedule("sconce off in an hour")
    resident.say("never mind")
    assert resident.agenda == []
    resident.undo()
    assert resident.changes_after(HOUR) == {"sconce": OFF}


@in_both(text=("toaster on when Opera Night starts", "오페라의 밤 시작하면 토스터 켜 줘"))
def test_a_command_waits_for_a_programme_to_start(resident, text):
    resident.schedule(text)
    assert resident.changes_after(45 * MINUTE) == {"toaster": ON}


def test_a_plug_that_is_set_for_a_time_comes_on_then(resident):
    resident.schedule("set the toaster for 9 pm")
    assert resident.changes_after(45 * MINUTE) == {"toaster": ON}


def test_a_story_of_switching_is_not_obeyed(resident):
    assert "tv" not in resident.say("티비 켰다가 껐으니까 10분 뒤에 촛대 조명 꺼 줘").changes
