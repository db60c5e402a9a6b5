import pytest

from smarthome.editing.obeying import Pointing, obey
from smarthome.editing.parts import Part
from tests.gui.rigs.editor import box


@pytest.fixture
def say(blank):
    """In a new room, which has just been tapped."""
    blank.draw_corners(box(0, 0, 4, 4), 0)
    blank.point((1, 0.5), blank.selected)

    def said(text):
        blank.lang = "en" if text.isascii() else "ko"
        return obey(blank, text, Pointing.now(blank))

    return said


@pytest.mark.parametrize(
    ("text", "kind", "english", "korean"),
    [
        ("put a lamp here", "light", "lamp", "램프"),
        ("Put a TV over there, please.", "tv", "TV", "TV"),
        ("can you add a reading lamp?", "light", "reading lamp", "램프"),
        ("there's a garage door here", "door", "garage door", "차고 문"),
        ("add an air conditioner to this room", "thermostat", "air conditioner", "에어컨"),
        ("add a plug named slow cooker here", "plug", "slow cooker", "플러그"),
        ("put a fan here called breeze", "fan", "breeze", "선풍기"),
        ("여기에 밥솥이라는 플러그 놔 줘", "plug", "plug", "밥솥"),
        ("put a door lock here", "lock", "door lock", "도어락"),
        ("여기에 램프 놓아 줘", "light", "lamp", "램프"),
        ("선풍기를 여기에 놔 주세요.", "fan", "fan", "선풍기"),
        ("여기 책상 조명 하나 달아줘", "light", "light", "책상 조명"),
    ],
)
def test_a_device_goes_where_the_user_pointed(blank, say, text, kind, english, korean):
    assert say(text)
    (device,) = blank.house.devices.values()
    assert (device.type, device.at) == (kind, (1, 0.5))
    assert device.names == {"en": (english,), "ko": (korean,)}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("This is the kitchen.", {"en": ("kitchen",), "ko": ("주방",)}),
        ("lounge", {"en": ("lounge",), "ko": ("거실",)}),
        ("this is Grandma's room", {"en": ("Grandma's room",)}),
        ("call this the snug", {"en": ("snug",)}),
        ("여기는 부엌이야", {"en": ("kitchen",), "ko": ("부엌",)}),
        ("이 방은 작업실입니다", {"ko": ("작업실",)}),
    ],
)
def test_a_room_takes_the_name_that_is_said(blank, say, text, names):
    assert say(text)
    assert [room.names for room in blank.house.rooms.values()] == [names]


@pytest.mark.parametrize(
    "text",
    [
        "don't put a lamp here", "put a lamp here and a fan there", "put a lamp or a fan here",
        "put the lamp on", "turn on the lamp", "put a unicorn here", "this is not the kitchen",
        "is this the kitchen?", "this is the kitchen?", "this is the wrong room", "this is great",
        "put a lamp next to the sofa", "put a lamp in the attic", "put a lamp here " * 500, "?",
        "여기에 램프 놓지 마", "여기는 주방이 아니야", "불 켜 줘",
        "여기에 램프랑 선풍기 놓아 줘", "여기는 최악이야", "이건 장난이야",
        "여기는 고양이가 노는 방이야", "여기는 서재이고 저긴 욕실이야",
        "여기는 서재고 옆은 욕실이야", "call it a night", "call it quits",
        "this is the study yeah", "this is the problem",
        "this is my favourite room", "this is the fan",
    ],
    ids=lambda text: text[:30],
)  # fmt: skip
def test_any_other_sentence_changes_nothing(blank, say, text):
    before = blank.draft.now
    assert not say(text)
    assert blank.draft.now is before


def test_a_conversation_furnishes_a_room(blank, say):
    sentences = [
        "put a door here", "turn it around", "put a gas valve here", "this is the kitchen",
        "call it the cooker tap", "put a lamp in the kitchen", "delete it", "undo",
        "주방에 램프 놔",
    ]  # fmt: skip
    assert all(map(say, sentences))
    house = blank.house
    assert [(p.kind, p.at, p.angle) for p in house.rooms["kitchen"].furniture] == [
        ("doorway", (1, 0), 180)
    ]
    assert [(device.name("en"), device.guarded) for device in house.devices.values()] == [
        ("cooker tap", True), ("lamp", False), ("lamp 2", False),
    ]  # fmt: skip


def test_the_lamp_is_a_new_one_only_while_the_house_has_none(blank, say):
    assert [say("put the lamp here") for _ in range(2)] == [True, False]
    assert (len(blank.house.devices), blank.message.key) == (1, "exists_already")


def test_korean_adds_a_second_of_a_name_only_when_asked_for_one_more(blank, say):
    sentences = [
        "여기에 침대 조명 놔 줘",
        "침대 조명을 여기에 놓아 줘",
        "여기에 침대 조명 놔 줘",
        "침대 조명 하나 더 놓아 줘",
    ]
    assert list(map(say, sentences)) == [True, False, False, True]


@pytest.mark.parametrize(
    "sentences",
    [
        ("rename the speaker to radio", "move the radio to the study",
         "move the radio here", "remove the radio from the kitchen"),
        ("스피커 이름을 라디오로 바꿔 줘", "라디오를 서재로 옮겨 줘",
         "라디오 여기로 옮겨", "주방 라디오 삭제해 줘"),
    ],
)  # fmt: skip
def test_a_device_is_renamed_moved_and_removed_by_its_name(blank, say, sentences):
    assert all(map(say, ["kitchen", "add a speaker", "add a fan"]))
    speaker, fan = blank.house.devices
    blank.draw_corners(box(4, 0, 8, 4), 0)
    assert say("study")
    rename, to_room, to_here, remove = sentences
    assert say(rename)
    assert say(to_room)
    assert blank.house.devices[speaker].room == "study"
    blank.point((2, 3), Part("device", fan))
    assert say(to_here)
    assert blank.house.devices[speaker].at == (2, 3)
    assert say(remove)
    assert list(blank.house.devices) == [fan]


@pytest.mark.parametrize(
    "text",
    ["delete the lamp", "램프 지워", "delete the fan", "delete the desk fan and the lamp",
     "remove the desk fan from the scene", "delete the desk fan?",
     "don't move the desk fan here", "선풍기 안 지워", "move the kitchen here"],
)  # fmt: skip
def test_a_name_that_is_shared_partial_or_hedged_edits_nothing(blank, say, text):
    assert all(map(say, ["kitchen", "add a lamp", "add a lamp", "add a desk fan"]))
    before = blank.draft.now
    assert not say(text)
    assert blank.draft.now is before


def test_words_that_arrive_late_never_remove_another_piece_of_furniture(bench):
    bench.select(Part("furniture", "den", 0))
    pointing = Pointing.now(bench)
    bench.remove()
    assert not obey(bench, "remove this", pointing)
    assert len(bench.house.rooms["den"].furniture) == 1
