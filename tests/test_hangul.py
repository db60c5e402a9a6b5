import pytest

from smarthome.dialog.reply.phrasebook import fill
from smarthome.hangul import attach


@pytest.mark.parametrize(
    ("text", "more", "joined"),
    [
        ("조명", "~을 켰어요", "조명을 켰어요"),
        ("티비", "~을 켰어요", "티비를 켰어요"),
        ("TV", "~이 응답하지", "TV가 응답하지"),
        ("램프 1", "~은", "램프 1은"),
        ("램프 2", "~과", "램프 2와"),
        ("30", "~으로", "30으로"),
        ("7", "~으로", "7로"),
        ("50%", "~이에요", "50%예요"),
        ("“거실”", "~이랑", "“거실”이랑"),
        ("티비", "~이랑", "티비랑"),
        ("끄", "~ㄹ까", "끌까"),
        ("열", "~ㄹ까", "열까"),
        ("닫", "~ㄴ 뒤", "닫은 뒤"),
        ("열", "~으세요", "여세요"),
        ("닫", "~으세요", "닫으세요"),
    ],
)
def test_a_particle_fits_what_it_follows(text, more, joined):
    assert attach(text, more) == joined


def test_a_name_that_looks_like_a_template_stays_as_it_is():
    assert fill("{what}~을", what="{x}~을 등") == "{x}~을 등을"
