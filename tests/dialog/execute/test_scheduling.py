"""Commands for later, for a while and again, as whole turns. It is Monday, 20:15."""

import pytest

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import DAY, HOUR, MINUTE, in_both

TIMES = [
    ("in ten minutes", "10분 뒤에", 10 * MINUTE),
    ("in an hour and a half", "한 시간 반 뒤에", 90 * MINUTE),
    ("at nine", "9시에", 45 * MINUTE),
    ("at 6", "6시에", 9 * HOUR + 45 * MINUTE),
    ("at 7 pm tomorrow", "내일 저녁 7시에", 22 * HOUR + 45 * MINUTE),
    ("on Wednesday at 8 am", "수요일 오전 8시에", DAY + 11 * HOUR + 45 * MINUTE),
    ("at sunrise", "해 뜰 때", 10 * HOUR + 35 * MINUTE),
    ("when Sketchbook ends", "스케치북 끝나면", 45 * MINUTE),
]
for_ten_minutes = in_both(text=("turn on the toaster for ten minutes", "토스터 10분 동안 켜 줘"))
at_nine = in_both(text=("turn off the sconce at nine", "9시에 촛대 조명 꺼 줘"))


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        (text, seconds)
        for english, korean, seconds in TIMES
        for text in (f"turn off the sconce {english}", f"{korean} 촛대 조명 꺼 줘")
    ],
)
def test_a_command_for_later_runs_at_its_time_and_only_once(resident, text, seconds):
    resident.schedule(text)
    assert resident.changes_after(seconds) == {"sconce": OFF}
    resident.happen(sconce=ON)
    assert (resident.wait(8 * DAY).changes, resident.agenda) == ({}, [])


@at_nine
def test_the_reply_says_back_what_and_when(resident, text):
    reply = resident.schedule(text).reply
    assert resident.assistant.house.devices["sconce"].name(resident.assistant.lang) in reply
    assert "9" in reply


@at_nine
def test_a_command_is_missed_if_it_was_switched_off_for_five_minutes_past_it(resident, text):
    resident.schedule(text)
    resident.assistant.skips_time = False
    report = resident.wait(51 * MINUTE)
    assert (report.changes, resident.agenda) == ({}, [])
    assert report.reply


@at_nine
def test_a_command_that_is_under_five_minutes_late_still_runs(resident, text):
    resident.schedule(text)
    resident.assistant.skips_time = False
    assert resident.wait(49 * MINUTE).changes == {"sconce": OFF}


@in_both(
    text=(
        "turn on the toaster now and turn off the sconce in five minutes",
        "토스터는 지금 켜고 촛대 조명은 5분 뒤에 꺼 줘",
    )
)
def test_one_sentence_mixes_now_and_later(resident, text):
    assert resident.say(text).changes == {"toaster": ON}
    assert resident.changes_after(5 * MINUTE) == {"sconce": OFF}


@for_ten_minutes
def test_for_a_while_acts_now_and_then_restores(resident, text):
    assert resident.say(text).changes == {"toaster": ON}
    assert resident.changes_after(10 * MINUTE) == {"toaster": OFF}


@for_ten_minutes
def test_the_end_of_a_while_runs_however_late_it_is(resident, text):
    resident.say(text)
    resident.assistant.skips_time = False
    assert resident.wait(5 * HOUR).changes == {"toaster": OFF}


@in_both(text=("set the sconce to 10 percent until nine", "9시까지 촛대 조명 10퍼센트로 해 줘"))
def test_until_restores_the_level_of_before(resident, text):
    assert resident.say(text).changes == {"sconce": {"brightness": 10}}
    assert resident.changes_after(45 * MINUTE) == {"sconce": {"brightness": 50}}


@in_both(text=("set the sconce to 10 percent until nine", "9시까지 촛대 조명 10퍼센트로 해 줘"))
def test_what_was_changed_again_meanwhile_is_not_restored(resident, text):
    assert resident.say(text).changes
    resident.happen(sconce={"brightness": 80})
    assert resident.wait(HOUR).changes == {}


@in_both(text=("close the gas valve for ten minutes", "가스 밸브 10분 동안 잠가 줘"))
def test_the_end_of_a_while_never_opens_what_is_guarded(resident, text):
    resident.happen(gas={"position": 100})
    assert resident.say(text).changes == {"gas": {"position": 0}}
    assert resident.wait(HOUR).changes == {}


@in_both(text=("turn on the toaster every day at 7 am", "매일 아침 7시에 토스터 켜 줘"))
def test_every_day_stands(resident, text):
    resident.schedule(text)
    for seconds in (10 * HOUR + 45 * MINUTE, DAY, DAY):
        assert resident.changes_after(seconds) == {"toaster": ON}
        resident.happen(toaster=OFF)


@in_both(text=("turn on the toaster at 7 am on weekdays", "평일 아침 7시마다 토스터 켜 줘"))
def test_weekdays_leave_the_weekend_out(resident, clock, text):
    resident.schedule(text)
    days = []
    for _ in range(7):
        if resident.wait(DAY).changes:
            days.append(clock.now.isoweekday())
        resident.happen(toaster=OFF)
    assert days == [2, 3, 4, 5, 1]


@in_both(
    text=("turn off the sconce at nine", "9시에 촛대 조명 꺼 줘"),
    correction=("no, at ten", "아니, 10시에"),
)
def test_a_corrected_time_takes_the_place_of_the_first(resident, text, correction):
    resident.schedule(text)
    resident.schedule(correction)
    assert len(resident.agenda) == 1
    assert resident.changes_after(105 * MINUTE) == {"sconce": OFF}


@in_both(
    text=("turn off the sconce later", "이따가 촛대 조명 꺼 줘"),
    time=("in twenty minutes", "20분 뒤에"),
)
def test_a_missing_time_is_asked_for(resident, text, time):
    question = resident.say(text)
    assert (question.act, question.asks, question.changes) == (SystemAct.REQUEST, "time", {})
    resident.schedule(time)
    assert resident.changes_after(20 * MINUTE) == {"sconce": OFF}


@in_both(
    text=("turn on the toaster tomorrow morning", "내일 아침에 토스터 켜 줘"),
    hour=("at nine", "9시"),
)
def test_an_hour_completes_the_part_of_the_day_that_was_given(resident, text, hour):
    assert resident.say(text).asks == "time"
    resident.schedule(hour)
    assert resident.changes_after(12 * HOUR + 45 * MINUTE) == {"toaster": ON}


@pytest.mark.parametrize(
    "text",
    [
        "unlock the side door lock in ten minutes",
        "10분 뒤에 옆문 도어락 열어 줘",
        "open the gate every day at 7 am",
        "매일 아침 7시에 대문 열어 줘",
        "open the gas valve when the side door opens",
        "옆문 열리면 가스 밸브 열어 줘",
        "run the open house scene at nine",
        "9시에 집들이 모드 실행해 줘",
    ],
)
def test_what_takes_a_yes_is_never_put_on_the_agenda(resident, text):
    before = resident.state
    assert resident.say(text).act is SystemAct.DECLINE
    resident.agree()
    assert (resident.state, resident.agenda) == (before, [])
