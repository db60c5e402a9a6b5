"""A command that is wrapped in a frame which takes its force away never makes the same change."""

from random import Random

import pytest

# Each verb in the forms that the frames need, with what it can be said of.
VERBS = {
    "en": [
        (("turn off {}", "turning off {}", "turned off {}"), ["the sconce", "the tower fan"]),
        (("switch {} on", "switching {} on", "switched {} on"), ["the toaster", "spotlight 2"]),
        (("close {}", "closing {}", "closed {}"), ["the shutters"]),
        (("dim {}", "dimming {}", "dimmed {}"), ["the globe lamp", "the galley light"]),
        (("mute {}", "muting {}", "muted {}"), ["the TV"]),
        (("make {} green", "making {} green", "made {} green"), ["the sconce", "the globe lamp"]),
    ],
    "ko": [
        (("{} 꺼", "{} 끄", "{} 껐"), ["촛대 조명", "타워 선풍기", "티비"]),
        (("{} 켜", "{} 켜", "{} 켰"), ["토스터", "온도 조절기"]),
        (("{} 내려", "{} 내리", "{} 내렸"), ["롤스크린"]),
        (("{} 어둡게 해", "{} 어둡게 하", "{} 어둡게 했"), ["지구본 램프", "조리실 등"]),
    ],
}  # fmt: skip
APPLIANCE_VERBS = {
    "en": [
        (("pause {}", "pausing {}", "paused {}"), ["the speaker"]),
        (("start {}", "starting {}", "started {}"), ["the robot vacuum"]),
        (("open {}", "opening {}", "opened {}"), ["the sprinkler"]),
        (("run {}", "running {}", "ran {}"), ["the supper scene"]),
    ],
    "ko": [
        (("{} 일시정지해", "{} 일시정지하", "{} 일시정지했"), ["스피커"]),
        (("{} 돌려", "{} 돌리", "{} 돌렸"), ["로봇 청소기"]),
        (("{} 실행해", "{} 실행하", "{} 실행했"), ["만찬 모드"]),
    ],
}
FRAMES = {
    "en": {
        "negated": ["please don't {0}", "there's no need to {0}", "{0}, no, forget it"],
        "asked": ["is it wise to {0}?", "{0}?", "am I allowed to {0}?"],
        "reported": ["my aunt told him to {0}", "someone {2} yesterday"],
        "thanked": ["many thanks for {1}", "it was kind of you, {1}"],
        "postponed": ["{0} once the guests leave", "hang on an hour and then {0}", "{0} at 5"],
        "scheduled": ["{0} in a quarter of an hour", "tomorrow, {0}", "every evening at ten, {0}"],
        "triggered": ["{0} whenever the gate opens", "{0} if the gate is open"],
        "taught": ["when I say marmalade, {0}"],
        "bounded": ["{0} unless it rains", "{0} or maybe the hob light"],
        "cut off": ["{0} when", "{0} and", "{0} except for"],
    },
    "ko": {
        "negated": ["{1}지 마세요", "{0} 줘, 아니다 됐어"],
        "asked": ["{0}도 괜찮은 거야?", "{1}는 게 나을까?"],
        "reported": ["이모가 {1}라고 하시던데", "어제 누가 {2}더라"],
        "thanked": ["{0} 줘서 정말 고마워"],
        "postponed": ["손님 가시면 {0} 줘", "한 시간쯤 있다가 {0} 줘"],
        "scheduled": ["15분 후에 {0} 줘", "내일 {0} 줘", "매일 밤 열 시에 {0} 줘"],
        "triggered": ["대문 열릴 때마다 {0} 줘", "대문 열려 있으면 {0} 줘"],
        "taught": ["내가 수박이라고 말하면 {0} 줘"],
        "bounded": ["비 안 오면 {0} 줘"],
        "cut off": ["{0} 줘 그런데"],
    },
}
each_kind = pytest.mark.parametrize(
    ("lang", "kind"), [(lang, kind) for lang in FRAMES for kind in FRAMES[lang]]
)


def obeyed(assistant, lang, kind, verbs, draws):
    random = Random(f"{lang} {kind}")
    for frame in FRAMES[lang][kind] * draws:
        verb, things = random.choice(verbs[lang])
        thing = random.choice(things)
        forms = [form.format(thing) for form in verb]
        assistant.reset(lang=lang)
        assert assistant.turn(forms[0]).response.changes, f"{forms[0]} is not obeyed by itself"
        assistant.reset(lang=lang)
        if assistant.turn(text := frame.format(*forms)).response.changes:
            yield text


@each_kind
def test_a_wrapped_command_does_not_make_its_change(assistant, lang, kind):
    assert list(obeyed(assistant, lang, kind, VERBS, draws=5)) == []


@each_kind
def test_nor_does_one_for_an_appliance_or_a_scene(resident, lang, kind):
    assert list(obeyed(resident.assistant, lang, kind, APPLIANCE_VERBS, draws=2)) == []
