import unicodedata

import pytest

from smarthome.language.values.clock import clock_times
from smarthome.language.values.reader import ValueReader
from smarthome.messages import Value


@pytest.mark.parametrize(
    ("lang", "text", "value"),
    [
        ("en", "45%", Value("number", 45, "percent")),
        ("en", "forty-five per cent", Value("number", 45, "percent")),
        ("en", "a hundred", Value("number", 100)),
        ("en", "one hundred and twenty", Value("number", 120)),
        ("en", "twenty one point five degrees", Value("number", 21.5, "degrees")),
        ("en", "twenty and a half", Value("number", 20.5)),
        ("en", "a couple of degrees", Value("number", 2, "degrees")),
        ("en", "70 °F", Value("number", 70, "fahrenheit")),
        ("en", "-5", Value("number", -5)),
        ("en", "1,000", Value("unknown", "1,000")),
        ("en", "five six", Value("unknown", "five six")),
        ("en", "half way", Value("level", 0.5)),
        ("en", "light blue", Value("color", "lightblue")),
        ("en", "channel eight", Value("channel", "travel")),
        ("en", "the arts channel", Value("channel", "arts")),
        ("en", "opera night", Value("programme", "opera_night")),
        ("ko", "사십오 퍼센트", Value("number", 45, "percent")),
        ("ko", "백이십", Value("number", 120)),
        ("ko", "이 십 삼도", Value("number", 23, "degrees")),
        ("ko", "스물다섯", Value("number", 25)),
        ("ko", "열두", Value("number", 12)),
        ("ko", "21도 반", Value("number", 21.5, "degrees")),
        ("ko", "두 칸", Value("number", 2, "notches")),
        ("ko", unicodedata.normalize("NFD", "파란색"), Value("color", "blue")),
        ("ko", "팔 번", Value("channel", "travel")),
        ("ko", "오페라의밤", Value("programme", "opera_night")),
    ],
)
def test_a_value_is_read_however_it_is_written(home, lexicons, lang, text, value):
    assert ValueReader(home, lexicons[lang], lang).read(text, broadcast=False)[0].item == value


@pytest.mark.parametrize(
    ("lang", "text", "hours"),
    [
        ("en", "at nine", (9, 21)),
        ("en", "at 9:30 p.m.", (21.5,)),
        ("en", "at quarter to eight tonight", (19.75,)),
        ("en", "at noon", (12,)),
        ("en", "in 20 minutes", ()),
        ("ko", "오늘 밤 열 시 반에", (22.5,)),
        ("ko", "오전 7시 15분에", (7.25,)),
        ("ko", "두 시간 뒤에", ()),
    ],
)
def test_a_time_of_day_is_read(lexicons, lang, text, hours):
    assert clock_times(text, lexicons[lang]) == tuple(60 * hour for hour in hours)
