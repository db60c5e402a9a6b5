"""Questions about the house, as whole turns."""

import pytest

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import in_both, polarity

VALUES = [
    ("what's the temperature in here?", "여기 지금 몇 도야?", "cooler", "measured", 22.5),
    ("how warm is it in the loft?", "다락방 온도 몇 도야?", "loft_air", "temperature", 24),
    ("what's the boiler set to?", "보일러 몇 도로 맞춰져 있어?", "boiler", "temperature", 20),
    ("how humid is the studio?", "작업실 습도 어때?", "studio_air", "humidity", 52),
    ("what's the CO2 level in the studio?", "작업실 이산화탄소 얼마야?", "studio_air", "co2", 710),
    ("how much power are we using?", "지금 전력 얼마나 쓰고 있어?", "meter", "watts", 310),
    ("how much battery has the vacuum got?", "청소기 배터리 얼마나 남았어?",
     "vacuum", "battery", 64),
    ("which room is the coldest?", "어느 방이 제일 추워?", "studio_air", "temperature", 17),
    ("which room is the warmest?", "어느 방이 제일 더워?", "loft_air", "temperature", 24),
    ("which sensor has the lowest battery?", "배터리 제일 적은 센서가 뭐야?",
     "galley_window", "battery", 9),
]  # fmt: skip
POLAR = [
    ("is the galley window open?", "조리실 창문 열려 있어?", True),
    ("is the loft window open?", "다락방 창문 열려 있어?", False),
    ("are any windows open?", "열린 창문 있어?", True),
    ("are any windows open on the top floor?", "위층에 열린 창문 있어?", False),
    ("are all the windows closed?", "창문 다 닫혀 있어?", False),
    ("are all the parlour lights on?", "응접실 불 다 켜져 있어?", True),
    ("are all the lights on?", "집에 불 다 켜져 있어?", False),
    ("is there a leak?", "물 새는 데 있어?", False),
    ("is there any motion in the lobby?", "로비에 움직임 있어?", False),
    ("is the speaker playing?", "스피커 재생 중이야?", True),
    ("is it above 20 degrees in the loft?", "다락방 20도 넘어?", True),
]


def answer(resident, text):
    response = resident.say(text)
    assert (response.act, response.changes) == (SystemAct.INFORM, {}), response.reply
    return response


def names(resident, device, response):
    return resident.assistant.house.devices[device].name(resident.assistant.lang) in response.reply


@pytest.mark.parametrize(
    ("text", "device", "key", "value"), [(text, *row[2:]) for row in VALUES for text in row[:2]]
)
def test_a_value_is_told_from_the_one_device_that_has_it(resident, text, device, key, value):
    response = answer(resident, text)
    assert response.facts.keys() == {device}
    assert response.facts[device][key] == value
    assert str(value) in response.reply


@pytest.mark.parametrize(("text", "yes"), [(text, yes) for *texts, yes in POLAR for text in texts])
def test_a_yes_or_no_question_gets_yes_or_no_first(resident, text, yes):
    response = answer(resident, text)
    assert polarity(response) is yes, response.reply


@in_both(text=("how many lights are on?", "불 몇 개 켜져 있어?"))
def test_a_count_is_of_the_whole_house_and_follows_its_state(resident, text):
    assert "4" in answer(resident, text).reply
    resident.happen(sconce=OFF)
    assert "3" in answer(resident, text).reply


@in_both(text=("which windows are open?", "어느 창문이 열려 있어?"))
def test_which_names_those_that_fit_and_no_others(resident, text):
    response = answer(resident, text)
    assert names(resident, "galley_window", response)
    assert not names(resident, "loft_window", response)


@in_both(text=("did I leave anything on in the loft?", "다락방에 켜 놓은 거 있어?"))
def test_what_was_left_on_is_named(resident, text):
    response = answer(resident, text)
    assert names(resident, "fan", response)
    assert names(resident, "loft_light", response)


@in_both(
    count=("how many windows are open?", "창문 몇 개 열려 있어?"),
    which=("which ones?", "어떤 거?"),
)
def test_which_ones_follows_up_a_count(resident, count, which):
    answer(resident, count)
    assert names(resident, "galley_window", answer(resident, which))


@in_both(
    is_open=("is the side door open?", "옆문 열려 있어?"),
    is_locked=("is the side door locked?", "옆문 잠겨 있어?"),
)
def test_the_contact_of_a_door_is_not_its_lock(resident, is_open, is_locked):
    resident.happen(side_lock={"locked": False})
    shut, unlocked = answer(resident, is_open), answer(resident, is_locked)
    assert (polarity(shut), shut.facts) == (False, {"side_door": {"contact": "closed"}})
    assert (polarity(unlocked), unlocked.facts) == (False, {"side_lock": {"locked": False}})


@in_both(text=("is the window in the loft open?", "다락방에 있는 창문 열려 있어?"))
def test_a_window_is_not_its_blind(resident, text):
    assert answer(resident, text).facts == {"loft_window": {"contact": "closed"}}


@in_both(
    text=("what's the humidity in the galley?", "조리실 습도 얼마야?"), lacking=("humidity", "습도")
)
def test_what_no_sensor_measures_is_declined_by_name(resident, text, lacking):
    response = resident.say(text)
    assert (response.act, response.facts) == (SystemAct.DECLINE, {})
    assert lacking in response.reply


@in_both(text=("what's the temperature in the lobby?", "로비 온도 몇 도야?"))
def test_a_set_point_is_never_given_as_the_temperature_of_a_room(resident, text):
    response = resident.say(text)
    assert (response.act, response.facts) == (SystemAct.DECLINE, {}), response.reply


@in_both(text=("what's on TV tonight?", "오늘 밤에 티비에서 뭐 해?"))
def test_tonight_in_the_guide_means_the_evening(resident, clock, text):
    clock.now = clock.now.replace(hour=10)
    resident.assistant.reset()
    assert answer(resident, text).programmes == ("sketchbook",)


@in_both(text=("what can you do?", "너 뭐 할 수 있어?"), kind=("vacuum", "청소기"))
def test_what_it_can_do_is_answered_from_this_house(resident, assistant, text, kind):
    assert kind in resident.say(text).reply
    assistant.lang = resident.assistant.lang
    assert kind not in assistant.turn(text).response.reply


@in_both(
    text=("what can the tower fan do?", "타워 선풍기로 뭐 할 수 있어?"),
    ability=("oscillat", "회전"),
)
def test_what_a_device_can_do_is_answered_from_its_attributes(resident, assistant, text, ability):
    assert ability in answer(resident, text).reply
    assistant.lang = resident.assistant.lang  # Its tower fan has only a speed.
    assert ability not in assistant.turn(text).response.reply


@in_both(text=("is the humidifier on?", "가습기 켜져 있어?"))
def test_an_answer_follows_what_has_changed_by_itself(resident, text):
    assert polarity(answer(resident, text)) is False
    resident.happen(humidifier=ON)
    assert polarity(answer(resident, text)) is True
