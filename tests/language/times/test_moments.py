from dataclasses import replace
from datetime import datetime

import pytest

from smarthome.agenda.instants import instant
from smarthome.timing import NOW, SOME_TIME, Moment, Timing

MONDAY_EVENING = datetime(2027, 3, 1, 20, 15)
WORKDAYS = frozenset(range(5))


def at(*times, **rest):
    minutes = (60 * int(time[:-3]) + int(time[-2:]) for time in times)
    return Moment(minutes=tuple(minutes), **rest)


def each(*rows):
    """A row is some phrases, divided by `;`, and what they all mean."""
    cases = [(said.strip(), meant) for phrases, meant in rows for said in phrases.split(";")]
    return pytest.mark.parametrize(("said", "meant"), cases, ids=[said for said, _ in cases])


@each(
    ("in an hour and a half; in 1.5 hours; in 1h30m; 한 시간 반 있다가; 1시간 30분 후", 5400),
    ("a quarter of an hour from now; after fifteen mins; 십오분뒤에", 900),
    ("wait 10 minutes; in|ten minutes; by ten minutes; 10-minute; 10분짜리; 한 십 분 뒤", 600),
    ("set a timer|for 10 minutes; another 10 minutes; 10분만 기다렸다가", 600),
    ("four and a half minutes; 4 minutes and 30 seconds; 4분 30초", 270),
    ("in a couple of hours; 두시간뒤에", 7200),
    ("in a few minutes; in a bit; 몇 분 뒤에; 한두 시간 뒤", None),
)
def test_a_delay_or_a_bare_length_is_the_start(read, said, meant):
    assert replace(read(said), bare=False) == Timing(start=Moment(delay=meant))


@each(
    ("7.30; to 7:30; for 7:30; at 730; half seven; half past seven", at("7:30", "19:30")),
    ("일곱시반; 7시 30분으로; 7시|30분에; 일곱 시 반 에", at("7:30", "19:30")),
    (
        "six thirty a m; for 6:30 a.m.; at 6:30 a m; 0630; 오전 여섯 시 반; 새벽 6시 30분",
        at("6:30"),
    ),
    ("ten to nine; 10 minutes before 9; 9시 10분 전에", at("8:50", "20:50")),
    ("at seven oh five", at("7:05", "19:05")),
    ("at ten five", at("10:05", "22:05")),
    ("at 19:00; at 1900 hours; at 7 in the evening; 저녁 7시쯤; 19시에", at("19:00")),
    ("when it's 7; wait until 7; schedule|at 7; 7시 되면; 예약|7시에", at("7:00", "19:00")),
    ("noon; 12 pm; 정오에; 낮 12시", at("12:00")),
    ("midnight; 12 am; 자정; 밤 12시", at("0:00")),
    ("quarter to one pm; 낮 1시 15분 전", at("12:45")),
    ("밤 1시; at 1 at night", at("1:00")),
)
def test_a_time_of_day_has_both_halves_unless_one_is_said(read, said, meant):
    assert read(said) == Timing(start=meant)


@each(
    ("tonight at 1; 오늘 밤 1시에; 내일 새벽 1시", "Tue 01:00"),
    ("tonight at 12; tomorrow at 12 am; 내일 0시에; 오늘 자정", "Tue 00:00"),
    ("tomorrow at midnight; tomorrow night at 12; on tuesday at midnight", "Wed 00:00"),
    ("tomorrow night at 1; tuesday night at 1; 내일 밤 1시", "Wed 01:00"),
    ("the day after tomorrow at 7; in 2 days at 7; next wednesday at 7; 모레 7시", "Wed 07:00"),
    ("ten to midnight", "Mon 23:50"),
    ("tomorrow|at sunrise; 내일 해 뜰 때", "Tue 06:30"),
)
def test_a_night_s_small_hours_fall_on_the_day_after(read, boathouse, said, meant):
    due = instant(read(said).start, MONDAY_EVENING.timestamp(), boathouse, {})
    assert f"{datetime.fromtimestamp(due):%a %H:%M}" == meant


def test_next_monday_is_never_today(read, boathouse):
    due = instant(read("next monday at 11 pm").start, MONDAY_EVENING.timestamp(), boathouse, {})
    assert datetime.fromtimestamp(due) == datetime(2027, 3, 8, 23)


@each(
    ("at dusk; when the sun goes down; 해 지면; 일몰에", Moment(sun="sets")),
    ("half an hour before sunrise; 해 뜨기 30분 전에", Moment(sun="rises", offset=-30)),
    ("10 minutes after sunset; 해 지고 10분 뒤에", Moment(sun="sets", offset=10)),
    ("when Quiz Night ends; after quiz night; 퀴즈 대장 끝나면", Moment(programme="quiz")),
    ("when this show ends; 이 프로 끝나고", Moment(programme="")),
    ("every night at 11; daily at 11 pm; 매일 밤 11시에", at("23:00", repeats=True)),
    ("whenever the sun sets; 매일 해 질 때", Moment(sun="sets", repeats=True)),
    (
        "on weekdays|at 7 am; monday to friday at 7 am; 평일 아침 7시; 월~금 오전 7시",
        at("7:00", weekdays=WORKDAYS, repeats=True),
    ),
    (
        "on mondays, wednesdays and fridays; every monday, wednesday and friday; 매주 월수금",
        Moment(weekdays=frozenset({0, 2, 4}), repeats=True),
    ),
    ("at weekends; 주말마다", Moment(weekdays=frozenset({5, 6}), repeats=True)),
    ("tomorrow morning; 내일 아침에", Moment(days=1, half=0)),
    ("on wednesday; 수요일에", Moment(weekdays=frozenset({2}))),
)
def test_the_sun_a_programme_and_days_give_a_start(read, said, meant):
    assert read(said) == Timing(start=meant)


@each(
    ("for ten minutes; now for 10 mins; 10분 동안; 십분만; 10분간", Timing(end=Moment(delay=600))),
    ("for the next hour; 한 시간 동안만", Timing(end=Moment(delay=3600))),
    ("for a while; 잠시 동안", Timing(end=Moment())),
    ("until nine; 9시까지", Timing(end=at("9:00", "21:00"))),
    ("until sunrise; 해 뜰 때까지", Timing(end=Moment(sun="rises"))),
    ("오늘 밤 11시까지; until 11 tonight", Timing(end=at("23:00", days=0))),
    ("at 7 pm|for 20 minutes; 오후 7시에 20분", Timing(at("19:00"), Moment(delay=1200))),
    ("from 9 to 11; 9-11; 9시부터 11시까지", Timing(at("9:00", "21:00"), at("11:00", "23:00"))),
    ("from 9 to 11 tomorrow night", Timing(at("21:00", days=1), at("23:00"))),
    ("from 10 to 6 am; 밤 10시부터 내일 아침 6시까지", Timing(at("22:00"), at("6:00"))),
    ("from 9 in the morning until 5 pm", Timing(at("9:00"), at("17:00"))),
    ("every day from 9 to 5 pm", Timing(at("9:00", repeats=True), at("17:00"))),
    ("later|for 10 minutes; 예약|10분 동안", Timing(Moment(), Moment(delay=600))),
)
def test_for_and_until_give_an_end(read, said, meant):
    assert read(said) == meant


@each(
    ("now; right away; 지금; 지금 바로", NOW),
    ("later; soon; schedule; set a timer; 이따; 나중에; 예약", SOME_TIME),
    ("10 minutes earlier; 10분 일찍", Timing(start=Moment(delay=600), shift=-1, bare=True)),
    ('when I say Good Night; whenever i say "Good Night"', Timing(cue="Good Night")),
    ("내가 굿나잇이라고 하면; 굿나잇 이라고 말하면", Timing(cue="굿나잇")),
    ("굿바이라고 하면", Timing(cue="굿바이")),
)
def test_now_later_and_cues_have_no_time(read, said, meant):
    assert read(said) == meant
