"""Names, scenes and routines that the user teaches, as whole turns."""

from smarthome.messages import SystemAct
from tests.support.home import OFF, ON, tap
from tests.support.resident import in_both

NAME = ("call the sconce the moon lamp", "촛대 조명을 달님 램프라고 불러 줘")
USE = ("turn off the moon lamp", "달님 램프 꺼 줘")
ROUTINE = (
    "when I say bedtime, close the shutters and turn off the sconce",
    "내가 잘 시간이라고 하면 롤스크린 닫고 촛대 조명 꺼 줘",
)
CUE = ("bedtime", "잘 시간")
BEDTIME = {"shutters": {"position": 0}, "sconce": OFF}


@in_both(teach=NAME, use=USE)
def test_a_taught_name_works_at_once(resident, teach, use):
    assert resident.say(teach).changes == {}
    assert resident.say(use).changes == {"sconce": OFF}


@in_both(
    teach=("call this the moon lamp", "이거 달님 램프라고 불러 줘"), use=USE, lang=("en", "ko")
)
def test_a_name_is_taught_by_pointing(resident, teach, use, lang):
    assistant = resident.assistant
    assistant.lang = lang
    assistant.turn(teach, strokes=[tap(*assistant.house.devices["loft_light"].at)])
    assert resident.say(use).changes == {"loft_light": OFF}


@in_both(teach=NAME, name=("moon lamp", "달님 램프"))
def test_the_recogniser_is_told_of_a_taught_name(resident, teach, name):
    resident.say(teach)
    assert name in resident.assistant.names


@in_both(teach=NAME, use=USE, forget=("forget the name moon lamp", "달님 램프라는 이름 지워 줘"))
def test_a_forgotten_name_no_longer_works(resident, teach, use, forget):
    resident.say(teach)
    assert resident.assistant.memory.index.taught
    resident.say(forget)
    assert not resident.assistant.memory.index.taught
    assert resident.say(use).changes == {}


@in_both(
    teach=("call the sconce the toaster", "촛대 조명을 토스터라고 불러 줘"),
    use=("turn on the toaster", "토스터 켜 줘"),
)
def test_a_name_that_clashes_is_asked_about(resident, teach, use):
    assert resident.say(teach).act is SystemAct.CONFIRM
    resident.refuse()
    assert not resident.assistant.memory.index.taught
    assert resident.say(use).changes == {"toaster": ON}


@in_both(
    save=("save the parlour lights as reading", "응접실 조명 지금 상태를 독서 모드로 저장해 줘"),
    use=("run the reading scene", "독서 모드 실행해 줘"),
)
def test_a_saved_scene_brings_back_its_devices_and_no_others(resident, save, use):
    assert resident.say(save).changes == {}
    resident.happen(globe={"brightness": 5}, sconce=OFF, galley_light=OFF)
    assert resident.say(use).changes == {"globe": {"brightness": 50}, "sconce": ON}


@in_both(teach=ROUTINE, cue=CUE)
def test_a_routine_does_nothing_until_its_cue_and_then_all_of_it(resident, teach, cue):
    assert (resident.say(teach).changes, resident.agenda) == ({}, [])
    assert resident.say(cue).changes == BEDTIME


@in_both(
    teach=("when I say sesame, open the gate", "내가 참깨라고 하면 대문 열어 줘"),
    cue=("sesame", "참깨"),
)
def test_a_routine_that_opens_takes_a_yes_when_it_is_run(resident, teach, cue):
    if resident.say(teach).act is SystemAct.CONFIRM:
        assert resident.agree().changes == {}
    question = resident.say(cue)
    assert (question.act, question.changes) == (SystemAct.CONFIRM, {})
    assert resident.agree().changes == {"gate": {"open": True}}


@in_both(teach=ROUTINE, cue=CUE, ask=("what have I taught you?", "내가 가르쳐 준 거 뭐 있어?"))
def test_what_was_taught_is_listed(resident, teach, cue, ask):
    resident.say(teach)
    response = resident.say(ask)
    assert response.act is SystemAct.INFORM
    assert cue in response.reply


@in_both(teach=ROUTINE, cue=CUE)
def test_a_reset_forgets_what_was_taught(resident, teach, cue):
    resident.say(teach)
    assert resident.assistant.memory.index.taught
    resident.assistant.reset()
    assert resident.say(cue).changes == {}
