"""Files as release 0.2.0 stored them. Never rewrite those in `0.2.0/`: users have such files."""

import json
from pathlib import Path

import pytest
import yaml

from smarthome.conversations.file import open_conversation, save_conversation
from smarthome.conversations.model import Change
from smarthome.conversations.report import render_report
from smarthome.home_assistant.saved_plan import load_plan
from smarthome.house.file import load_house
from smarthome.messages import SystemAct

RELEASE = Path(__file__).with_name("0.2.0")
CONVERSATION = RELEASE / "evening.conversation.json"


def assert_kept(stored, now, place="file"):
    """Everything stored is still there. A later release may add fields."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert key in now, f"{place}.{key}"
            assert_kept(value, now[key], f"{place}.{key}")
    elif isinstance(stored, list):
        if all(isinstance(item, str) for item in stored):  # sets are written in any order
            stored, now = sorted(stored), sorted(now)
        for index, (item, item_now) in enumerate(zip(stored, now, strict=True)):
            assert_kept(item, item_now, f"{place}.{index}")
    else:
        assert now == stored, place


def test_the_house_opens_whole():
    path = RELEASE / "house.yaml"
    stored, house = yaml.safe_load(path.read_text("utf-8")), load_house(path)
    assert (house.name, house.listener) == ("Linden Cottage", "living_room")
    assert not house.warnings
    assert (len(house.rooms), len(house.devices), len(house.channels)) == (7, 20, 4)
    for key, written in stored["rooms"].items():
        room = house.rooms[key]
        assert [list(corner) for corner in room.outline] == written["outline"]
        assert [piece.kind for piece in room.furniture] == [p["kind"] for p in written["furniture"]]
        assert {lang: list(names) for lang, names in room.names.items()} == written["names"]
    for key, written in stored["devices"].items():
        device = house.devices[key]
        assert (device.type, device.room) == (written["type"], written["room"])
        assert (list(device.at), device.initial) == (written["at"], written["state"])
        assert {lang: list(names) for lang, names in device.names.items()} == written["names"]
    for key, written in stored["channels"].items():
        assert [show.id for show in house.channels[key].guide] == [
            s["id"] for s in written["guide"]
        ]


def test_the_conversation_has_its_speech_pen_offer_and_change_by_hand():
    conversation = open_conversation(CONVERSATION)
    spoken, offered, accepted, korean = conversation.turns
    assert [word.text for word in spoken.record.heard[0].words] == ["turn", "this", "on"]
    assert spoken.sound.audio().samples == pytest.approx([0, 0.5, -0.5, 0.25], abs=1e-4)
    assert spoken.record.gestures[0].selections[0].item.devices == {"desk_lamp"}
    changes = [event.settings for event in conversation.events if isinstance(event, Change)]
    assert changes == [{"kettle": {"power": True}}]
    assert offered.record.response.suggestion.keys() == {"arc_lamp", "sofa_lamp", "living_blinds"}
    assert accepted.record.response.changes == offered.record.response.suggestion
    assert (korean.lang, korean.record.response.act) == ("ko", SystemAct.CONFIRM)
    assert "Settling in for a film?" in render_report(conversation, "en")


def test_the_conversation_loses_nothing_when_it_is_saved_again(tmp_path):
    again = tmp_path / CONVERSATION.name
    save_conversation(open_conversation(CONVERSATION), again, audio=True)
    stored, now = (json.loads(path.read_bytes())["conversation"] for path in (CONVERSATION, again))
    assert_kept(stored, now)


def test_the_home_assistant_plan_puts_everything_where_it_was():
    plan = load_plan(RELEASE / "home_assistant_plan.yaml")
    homes = {"light.arc_lamp": "living_room", "switch.kettle": "kitchen"}
    outlines = plan.outlines(["living_room", "kitchen"], homes)
    assert plan.listener == "kitchen"
    assert outlines == {
        "living_room": ((0, 0), (6.5, 0), (6.5, 5.5), (0, 5.5)),
        "kitchen": ((6.5, 0), (11.5, 0), (11.5, 5.5), (6.5, 5.5)),
    }
    positions = plan.positions(homes, outlines)
    assert positions == {"light.arc_lamp": (0.8, 0.8), "switch.kettle": (10.7, 1)}
