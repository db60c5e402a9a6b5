import pytest

from smarthome import timing
from smarthome.timing import Condition, Moment, Timing

WINDOWS = frozenset({"kitchen_window", "bedroom_window"})


def told(condition):
    """As in "when tv: power is True"."""
    tests = sorted(f"{t.attribute} {t.comparison} {t.value}" for t in condition.tests)
    devices = (" or " if condition.one else " ").join(sorted(condition.devices)) or "it"
    return f"{condition.mode} {devices}: {', '.join(tests)}"


def each(rows):
    cases = [
        (said.strip(), meant) for meant, phrases in rows.items() for said in phrases.split(";")
    ]
    return pytest.mark.parametrize(("said", "meant"), cases, ids=[said for said, _ in cases])


@each({
    "when front_door: contact is open": "when the front door opens; if the front door is opened;"
    "as soon as I open the front door; 현관문 열리면; 현관문이열리자마자; 현관문 열릴 때",
    "whenever front_door: contact is open": "every time the front door opens;"
    "always when the front door opens; 현관문 열릴 때마다; 현관문 열리면 매번",
    "if front_door: contact is open": "if the front door's open; if the front door isn't closed;"
    "현관문 열려 있으면; 현관문 열렸으면; 만약 현관문이 닫혀 있지 않으면",
    "when front_door: contact is closed": "after the front door shuts; 현관문 닫으면",
    "when blind: position is 100": "if the blinds open; 블라인드가 다 열리면",
    "if lock: locked is False": "if the front door isn't locked; 도어락 안 잠겨 있으면",
    "when vacuum: activity is docked": "once the vacuum is done cleaning; 청소 끝나면",
    "if aircon: mode is dry": "if the air conditioner is in dry mode; 에어컨이 제습 모드면",
    "when station: weather is rainy": "if it rains; 비 오면",
    "if leak: leak is True": "if there's a leak; 물이 새고 있으면",
    "when hall_motion: motion is True": "when the motion sensor goes off;"
    "if motion is detected in the hall; 현관에서 움직임이 감지되면",
    "if hall_motion: motion is False": "if there's no motion in the hall; 현관에 움직임이 없으면",
})  # fmt: skip
def test_an_event_is_waited_for_and_a_state_is_checked(read, said, meant):
    assert told(read(said).condition) == meant


@each({
    "when aircon: measured above 25": "if the lounge goes over 25 degrees;"
    "when it's warmer than 77 fahrenheit in the lounge; 거실 이십오도 넘으면; 거실이십오도넘으면",
    "if aircon: measured below 10": "if it's below 10 in the lounge; 거실이 십도 아래면",
    "if station: air_temperature below -5":
    "if it's under minus five outside; 밖이 영하 5도 미만이면",
    "if aircon or bedroom_air: air_temperature below 20, measured below 20":
    "if it's below 20; 온도가 20도보다 낮으면",
    "when bedroom_air: air_temperature at_most 18":
    "when the bedroom temperature drops to 18; 침실 온도가 18도로 떨어지면",
    "when bedroom_air: air_humidity at_least 60": "when the humidity hits 60%; 습도가 60% 되면",
    "when bedroom_air: air_humidity above 60":
    "when the humidity sensor exceeds 60; 습도가 육십이 넘으면",
    "if bedroom_air: co2 at_most 1000": "if co2 is not above 1,000 ppm; 이산화탄소가 천 이하면",
    "when meter: watts above 2000": "when power use goes over 2 kw; 전력이 2킬로와트 넘으면",
    "if vacuum: battery below 20": "if the vacuum's battery is low; 청소기 배터리 부족하면",
    "when vacuum: battery at_least 100": "when the vacuum is charged; 청소기 충전되면",
})  # fmt: skip
def test_a_bound_is_on_what_the_subject_measures(read, said, meant):
    assert told(read(said).condition) == meant


@each({
    "if bedroom_window or kitchen_window: contact is open":
    "if the window is open; 창문 열려 있으면",
    "if bedroom_window kitchen_window: contact is open":
    "if a window is open; if any of the windows are open; 창문 하나라도 열려 있으면",
    "if lamp or night_light: power is True": "if the light is on; 불 켜져 있으면",
    "if it: activity is cleaning, power is True": "if it's on",
    "if it: power is True": "if it isn't off; 켜져 있으면; 안 꺼져 있으면",
})  # fmt: skip
def test_which_device_is_meant_is_left_open_unless_the_words_say(read, said, meant):
    assert told(read(said).condition) == meant


@pytest.mark.parametrize(
    "said", ["whenever the tv comes on|for 5 minutes", "티비 켜질 때마다 5분만"]
)
def test_a_trigger_may_have_a_duration(read, said):
    condition = Condition("whenever", frozenset({"tv"}), (timing.Test("power", True),))
    assert read(said) == Timing(end=Moment(delay=300), condition=condition)


@pytest.mark.parametrize(
    "said", ["at 7 pm|if any window is open", "오후 7시에 아무 창문이나 열려 있으면"]
)
def test_a_start_may_have_an_if(read, said):
    condition = Condition("if", WINDOWS, (timing.Test("contact", "open"),))
    assert read(said) == Timing(start=Moment(minutes=(19 * 60,)), condition=condition)
