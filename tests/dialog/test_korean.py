"""Whole turns through the real engine, in Korean."""

import unicodedata

import pytest

from tests.support.home import OFF, ON, tap

GALLEY_OFF = {"galley_light": OFF, "hob_light": OFF}


@pytest.fixture(autouse=True)
def _in_korean(assistant):
    assistant.lang = "ko"


@pytest.mark.parametrize(
    "text",
    [
        "조리실 불 꺼",
        "조리실불꺼줘",
        "조리실 의 조명 을 꺼 주세요",
        "조리실에 있는 불 좀 꺼 주시겠어요?",
        unicodedata.normalize("NFD", "조리실 불을 꺼 줘"),
    ],
)
def test_spacing_particles_politeness_and_composition_make_no_difference(say, text):
    response = say(text)
    assert (response.reply, response.changes) == ("조리실 조명을 껐어요.", GALLEY_OFF)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("촛대 조명 밝기를 칠십오 퍼센트로 맞춰 줘", {"sconce": {"brightness": 75}}),
        ("촛대 조명 밝기 20% 낮춰", {"sconce": {"brightness": 30}}),
        ("지구본 램프 노란색으로 해 줘", {"globe": {"color": "yellow"}}),
        ("볼륨 스물다섯으로 해 줘", {"tv": {"volume": 25}}),
        ("여행 채널 틀어 줘", {"tv": {"channel": "travel"}}),
        ("온도 조절기 22도로 켜 줘", {"heating": {"power": True, "temperature": 22}}),
        ("다락방이랑 조리실 불 꺼 줘", {"loft_task": OFF} | GALLEY_OFF),
        ("촛대 조명만 빼고 응접실 불 다 꺼", {"globe": OFF}),
        ("응접실 말고 다락방 불 꺼 줘", {"loft_task": OFF}),
        (
            "토스터 켜고 티비 끄고 롤스크린 닫아 줘",
            {"toaster": ON, "tv": OFF, "shutters": {"position": 0}},
        ),
    ],
)
def test_a_clear_command_takes_one_turn(say, text, changes):
    assert say(text).changes == changes


@pytest.mark.parametrize(
    "text",
    [
        "토스터 켜지 마",
        "토스터 켤까?",
        "롤스크린 닫아야 될까요",
        "촛대 조명 끄면 안 돼",
        "열 시에 토스터 켜 줘",
        "영화 끝나면 티비 꺼 줘",
        "창고 불 꺼 줘",
        "동생이 아까 토스터를 켰대",
    ],
)
def test_what_is_forbidden_postponed_or_unknown_changes_nothing(say, text):
    assert say(text).changes == {}


def test_questions_and_answers_have_the_right_particles(say):
    assert say("작업등 꺼 줘").reply == "다락방과 작업실 중 어느 쪽 작업등인가요?"
    assert say("작업실").changes == {"studio_task": OFF}
    assert say("대문 열어 줘").reply == "대문을 열까요?"
    assert say("네").reply == "대문을 열었어요."
    assert say("토스터 켜져 있어?").reply == "아니요. 토스터는 꺼져 있어요."


def test_pointing_works_in_korean(say):
    assert say("이거 꺼 줘", strokes=[tap(12, 4)]).changes == {"hob_light": OFF}


def test_the_language_can_change_in_the_middle_of_a_question(assistant, say):
    say("대문 열어 줘")
    assistant.lang = "en"
    assert say("yes").reply == "Opened the gate."
