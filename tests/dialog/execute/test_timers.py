"""Timers and the clock, as whole turns. It is Monday 1 March, 20:15."""

from smarthome.messages import SystemAct
from tests.support.resident import HOUR, MINUTE, in_both

TEN_MINUTES = ("set a timer for ten minutes", "10분 타이머 맞춰 줘")
PASTA = ("set a pasta timer for eight minutes", "파스타 타이머 8분 맞춰 줘")
EGG = ("set an egg timer for three minutes", "계란 타이머 3분 맞춰 줘")


def rings_after(resident, seconds):
    assert resident.wait(seconds - 1).rang == ()
    return resident.wait(1).rang


@in_both(text=TEN_MINUTES)
def test_a_timer_runs_out_once_and_on_time(resident, text):
    resident.schedule(text)
    assert rings_after(resident, 10 * MINUTE) == ("",)
    assert resident.wait(HOUR).rang == ()


@in_both(pasta=PASTA, egg=EGG, names=(("egg", "pasta"), ("계란", "파스타")))
def test_named_timers_run_side_by_side(resident, pasta, egg, names):
    resident.schedule(pasta)
    resident.schedule(egg)
    assert rings_after(resident, 3 * MINUTE) + rings_after(resident, 5 * MINUTE) == names


@in_both(text=TEN_MINUTES, question=("how long is left on the timer?", "타이머 얼마나 남았어?"))
def test_the_time_left_is_told(resident, text, question):
    resident.schedule(text)
    resident.wait(4 * MINUTE)
    response = resident.say(question)
    assert response.act is SystemAct.INFORM
    assert "6" in response.reply


@in_both(text=TEN_MINUTES, more=("add five minutes to the timer", "타이머 5분 추가해 줘"))
def test_a_timer_is_given_more_time(resident, text, more):
    resident.schedule(text)
    resident.say(more)
    assert rings_after(resident, 15 * MINUTE) == ("",)


@in_both(
    text=TEN_MINUTES,
    pause=("pause the timer", "타이머 일시정지해 줘"),
    resume=("resume the timer", "타이머 다시 이어서 해 줘"),
)
def test_a_paused_timer_keeps_its_time(resident, text, pause, resume):
    resident.schedule(text)
    resident.wait(4 * MINUTE)
    assert resident.say(pause).changes == {}
    assert resident.wait(HOUR).rang == ()
    resident.say(resume)
    assert rings_after(resident, 6 * MINUTE) == ("",)


@in_both(
    pasta=PASTA,
    egg=EGG,
    cancel=("cancel the egg timer", "계란 타이머 취소해 줘"),
    left=("pasta", "파스타"),
)
def test_cancelling_one_timer_leaves_the_other(resident, pasta, egg, cancel, left):
    resident.schedule(pasta)
    resident.schedule(egg)
    resident.say(cancel)
    assert resident.wait(HOUR).rang == (left,)


@in_both(pasta=PASTA, cancel=("cancel the rice timer", "라면 타이머 취소해 줘"))
def test_an_unknown_name_cancels_no_other_timer(resident, pasta, cancel):
    resident.schedule(pasta)
    assert resident.say(cancel).act is SystemAct.DECLINE
    assert len(resident.agenda) == 1


@in_both(text=("set a timer", "타이머 맞춰 줘"), length=("two minutes", "2분"))
def test_a_missing_length_is_asked_for(resident, text, length):
    assert resident.say(text).asks == "time"
    resident.schedule(length)
    assert rings_after(resident, 2 * MINUTE) == ("",)


@in_both(text=TEN_MINUTES, hush=("stop", "그만"))
def test_a_timer_rings_until_it_is_hushed_and_hushing_stops_nothing_else(resident, text, hush):
    resident.schedule(text)
    resident.wait(11 * MINUTE)
    assert resident.assistant.memory.index.ringing
    assert resident.say(hush).changes == {}
    assert not resident.assistant.memory.index.ringing


@in_both(text=("what time is it?", "지금 몇 시야?"), time=("8:15 pm", "8시 15분"))
def test_it_tells_the_time(resident, text, time):
    assert time in resident.say(text).reply


@in_both(text=("what's the date today?", "오늘 며칠이야?"), date=("Monday, 1 March", "3월 1일"))
def test_it_tells_the_date(resident, text, date):
    assert date in resident.say(text).reply
