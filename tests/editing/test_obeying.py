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
        "여기에 램프랑 선풍기 놓아 줘",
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


def test_words_that_arrive_late_never_remove_another_piece_of_furniture(bench):
    bench.select(Part("furniture", "den", 0))
    pointing = Pointing.now(bench)
    bench.remove()
    assert not obey(bench, "remove this", pointing)
    assert len(bench.house.rooms["den"].furniture) == 1
