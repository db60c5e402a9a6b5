import pytest

from smarthome.timing import Timing

UNREAD = {
    "limits": "by 7; before sunset; after 7; in the next 10 minutes; 7시 전에; 10분 안에",
    "exceptions": "every day except on sundays; every night but thursday at nine; not at 7;"
    "unless the tv is on; 일요일 빼고 매일 7시",
    "rates": "every other day; every 10 minutes; once a day; 10분마다; 격일로; 매주 7시",
    "dates": "on the 5th at 7; 12/25; next week; yesterday at 7; 3일 7시에; 다음 주 수요일 7시",
    "two times": "at 7 and 9; in 5-10 minutes; on monday and friday at 7; from friday to monday;"
    "every day from monday at 7; 월요일이랑 수요일 7시; for 10 minutes|until 9",
    "no times": "at 25; at 7:75; 13 am; in -5 minutes; in 0 minutes; tonight at noon; 7시 70분",
    "unclear": "for 7; for the weekend; 10 minutes|sunset; ten to twelve in the morning; 1/2 hour",
    "people": "when I get home; when they get home; when i say so;"
    "내가 집에 오면; 외출하면; 돌아오면",
    "no sensor": "if it's cold; when it gets dark; if the hall is above 22; when the sauna is on;"
    "if it's above 60%; if it goes over 75 degrees; when the news ends; 습도가 높으면",
    "negations": "if the front door doesn't open; if it's not raining; if no window is open;"
    "if there's no motion anywhere; 티비가켜지지않으면; 안방 안 열리면",
    "all of them": "if all the windows are closed; if the lights are on; if the house is off;"
    "창문 다 닫히면; 모든 창문이 닫히면",
    "two conditions": "if the tv is on and the fan is on; if the tv is on|if the fan is on;"
    "티비 켜져 있고 선풍기 켜져 있으면; when the tv is on 5",
    "timed triggers": "at 7|when the tv turns on; when it turns on at night; until the tv is off;"
    "when i say bedtime|at 7; 현관문 열리면 5분 뒤에; 현관문 열기 전에; 7시에 내가 잘 자라고 하면",
    "lasting states": "when the front door is open for 10 minutes;"
    "when there's no motion|for 5 minutes; 10분 동안 현관문 열려 있으면",
}


@pytest.mark.parametrize(
    "said", [said.strip() for row in UNREAD.values() for said in row.split(";")]
)
def test_what_cannot_be_kept_to_the_letter_is_left_unread(read, said):
    assert read(said) == Timing(unread=said.replace("|", " "))


@pytest.mark.parametrize(
    ("said", "stranger"),
    [
        ("every weekday at half past six in the morning for 20 minutes", "unless"),
        ("when the kitchen window opens", "never"),
        ("if the temperature in the bedroom is above 25 degrees", "except"),
        ("매일 아침 7시에 20분 동안", "빼고"),
        ("침실 온도가 25도 넘으면", "말고"),
    ],
)
def test_a_word_put_in_anywhere_is_never_dropped(read, said, stranger):
    words = said.split()
    assert not read(said).unread
    for place in range(len(words) + 1):
        assert read(" ".join([*words[:place], stranger, *words[place:]])).unread


@pytest.mark.parametrize("piece", ["one ", "today ", "if it is ", "월", "내일", "한 시 ", "9", "-"])
@pytest.mark.parametrize("times", [19, 29, 59, 1000])
def test_a_long_repetitive_phrase_is_refused_without_a_long_search(read, piece, times):
    assert read(piece * times + " zzz").unread
