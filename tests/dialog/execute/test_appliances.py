"""Commands for each type of device, as whole turns."""

import pytest

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON
from tests.support.resident import MINUTE, in_both

CLEANING = {"activity": "cleaning"}
COMMANDS = [
    ("pause the speaker", "스피커 일시정지해 줘", {"speaker": {"playback": "paused"}}),
    ("stop the music", "음악 정지해 줘", {"speaker": {"playback": "stopped"}}),
    ("skip this song", "다음 곡으로 넘겨 줘", {"speaker": {"track": 4}}),
    ("go back to the previous track", "이전 곡 틀어 줘", {"speaker": {"track": 2}}),
    ("set the speaker volume to 40", "스피커 볼륨 40으로 해 줘", {"speaker": {"volume": 40}}),
    ("put the air conditioner in dry mode", "에어컨 제습 모드로 해 줘",
     {"cooler": {**ON, "mode": "dry"}}),
    ("set the air conditioner to 23 degrees", "에어컨 23도로 맞춰 줘",
     {"cooler": {"temperature": 23}}),
    ("set the air conditioner's fan speed to 80 percent", "에어컨 풍량 80퍼센트로 해 줘",
     {"cooler": {**ON, "speed": 80}}),
    ("make the globe lamp warmer", "지구본 램프 더 따뜻한 색으로 해 줘",
     {"globe": {"kelvin": 3300}}),
    ("set the globe lamp to 2700 kelvin", "지구본 램프 2700켈빈으로 맞춰 줘",
     {"globe": {"kelvin": 2700}}),
    ("make the sconce warmer", "촛대 조명 더 따뜻한 색으로 해 줘",
     {"sconce": {"color": "warm white"}}),
    ("make the tower fan oscillate", "타워 선풍기 회전시켜 줘", {"fan": {"oscillating": True}}),
    ("switch the tower fan to sleep mode", "타워 선풍기 수면 모드로 바꿔 줘",
     {"fan": {"mode": "sleep"}}),
    ("start the robot vacuum", "로봇 청소기 돌려 줘", {"vacuum": CLEANING}),
    ("vacuum the galley", "조리실 청소해 줘", {"vacuum": {**CLEANING, "zone": "galley"}}),
    ("open the sprinkler", "스프링클러 열어 줘", {"sprinkler": {"position": 100}}),
    ("turn on the sprinkler", "스프링클러 켜 줘", {"sprinkler": {"position": 100}}),
    ("turn on the humidifier", "가습기 틀어 줘", {"humidifier": ON}),
    ("set the humidifier to 60 percent", "가습기 습도 60퍼센트로 맞춰 줘",
     {"humidifier": {"humidity": 60}}),
]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "changes"), [(text, changes) for *texts, changes in COMMANDS for text in texts]
)
def test_a_command_makes_its_change_and_no_other(resident, text, changes):
    response = resident.say(text)
    assert (response.act, response.changes) == (SystemAct.EXECUTE, changes), response.reply


@in_both(text=("play the speaker", "스피커 재생해 줘"))
def test_playing_switches_a_speaker_on(resident, text):
    resident.happen(speaker={**OFF, "playback": "stopped"})
    assert resident.say(text).changes == {"speaker": {**ON, "playback": "playing"}}


@in_both(text=("send the vacuum back to its dock", "청소기 충전대로 보내 줘"))
def test_a_vacuum_that_is_sent_home_docks_a_minute_later(resident, text):
    resident.happen(vacuum=CLEANING)
    assert resident.say(text).changes == {"vacuum": {"activity": "returning"}}
    assert resident.changes_after(MINUTE) == {"vacuum": {"activity": "docked"}}


@in_both(text=("pause the vacuum", "청소기 일시정지해 줘"))
def test_only_a_vacuum_that_is_cleaning_is_paused(resident, text):
    assert resident.say(text).changes == {}
    resident.happen(vacuum=CLEANING)
    assert resident.say(text).changes == {"vacuum": {"activity": "paused"}}


@in_both(
    opening=("open the gas valve", "가스 밸브 열어 줘"),
    shutting=("shut the gas valve", "가스 밸브 잠가 줘"),
)
def test_a_guarded_valve_takes_a_yes_to_open_and_none_to_shut(resident, opening, shutting):
    question = resident.say(opening)
    assert (question.act, question.changes) == (SystemAct.CONFIRM, {})
    assert resident.agree().changes == question.proposal == {"gas": {"position": 100}}
    assert resident.say(shutting).changes == {"gas": {"position": 0}}


@in_both(text=("turn everything off", "전부 다 꺼 줘"))
def test_everything_covers_speakers_but_no_valve_thermostat_or_vacuum(resident, text):
    resident.happen(sprinkler={"position": 100}, vacuum=CLEANING)
    covered = ("globe", "sconce", "galley_light", "loft_light", "speaker", "fan")
    assert resident.say(text).changes == dict.fromkeys(covered, OFF)


@pytest.mark.parametrize(
    "text",
    [
        "put the air conditioner in heat mode",
        "에어컨 난방 모드로 해 줘",
        "set the humidifier to 95 percent",
        "가습기 습도 95퍼센트로 맞춰 줘",
        "close the galley window",
        "조리실 창문 닫아 줘",
        "open the loft window",
        "다락방 창문 열어 줘",
        "turn off the motion sensor",
        "동작 센서 꺼 줘",
        "stop the shutters",
        "롤스크린 멈춰 줘",
    ],
)
def test_what_a_device_cannot_do_is_declined_and_not_replaced(resident, text):
    response = resident.say(text)
    assert (response.act, response.changes) == (SystemAct.DECLINE, {}), response.reply
