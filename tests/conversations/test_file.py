import codecs
import json
import os
from dataclasses import replace

import numpy as np
import pytest

from smarthome.conversations import file
from smarthome.conversations.file import open_conversation, save_conversation
from smarthome.conversations.model import Change, Conversation, Sound, Turn
from smarthome.errors import FileError
from smarthome.messages import Audio, SystemAct, Transcript
from tests.conversations.sample import SAMPLE, SAMPLE_FILE
from tests.support.home import EVENING, loop, tap

RECORD = "conversation.events.1.record"
GONE = object()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "evening.conversation.json"


def write_edited(path, place, value):
    content = node = json.loads(SAMPLE_FILE.read_bytes())
    *parents, last = (int(key) if key.isdigit() else key for key in place.split("."))
    for key in parents:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    path.write_text(json.dumps(content))


def test_a_file_of_format_1_opens():
    first, second, third = SAMPLE.turns
    assert first.record.response.act is SystemAct.SELECT
    assert second.record.response.changes == {"loft_task": {"power": False}}
    assert (third.lang, third.listener) == ("ko", "galley")
    assert SAMPLE.house.devices["toaster"].name("ko") == "토스터"
    assert [state["toaster"]["power"] for state in SAMPLE.states()] == [False, False, True, False]
    assert first.sound.audio().samples == pytest.approx([0, 0.5, -1, 1], abs=1e-4)


def test_what_the_engine_says_today_comes_back_whole(assistant, path):
    conversation = Conversation(assistant.house, assistant.state)
    inputs = [
        {"nbest": [Transcript("dim the task lamp", 0.6), Transcript("dim the globe lamp", 0.3)]},
        {"text": "turn these off and set the thermostat to 19.5", "strokes": [loop(2, 3, 2, 4)]},
        {"strokes": [tap(6, 2)]},
        {"text": "what is on the arts channel at nine"},
    ]
    for given in inputs:
        conversation = conversation.then(Turn("en", assistant.listener, assistant.turn(**given)))
    conversation = conversation.then(Change(EVENING, {"tv": {"volume": 1, "muted": True}}))
    save_conversation(conversation, path)
    opened = open_conversation(path)
    assert opened == conversation
    assert list(map(type, opened.events[-1].settings["tv"].values())) == [int, bool]


def test_an_absurd_number_in_a_turn_does_not_stop_the_saving(assistant, path):
    conversation = Conversation(assistant.house, assistant.state)
    record = assistant.turn(f"set the volume to {'9' * 400}")
    save_conversation(conversation.then(Turn("en", "parlour", record)), path)
    assert open_conversation(path).turns[0].record.response == record.response


def test_audio_is_kept_only_when_asked_for(path):
    save_conversation(SAMPLE, path)
    assert b"pcm" not in path.read_bytes()
    save_conversation(SAMPLE, path, audio=True)
    assert open_conversation(path) == SAMPLE


def test_sound_that_is_too_loud_is_clipped_and_does_not_wrap():
    sound = Sound.of(Audio(np.array([2, -2], np.float32), 8_000))
    assert list(sound.audio().samples) == [1, -1]


@pytest.mark.parametrize(("place", "value"), [("topics", GONE), ("weather", "fine")])
def test_a_field_with_a_default_may_be_missing_and_an_unknown_one_is_ignored(path, place, value):
    write_edited(path, f"{RECORD}.{place}", value)
    assert open_conversation(path) == SAMPLE


def test_a_file_that_went_through_an_editor_opens(path):
    text = json.dumps(json.loads(SAMPLE_FILE.read_bytes()), indent=1).replace("\n", "\r\n")
    path.write_bytes(codecs.BOM_UTF8 + text.encode())
    assert open_conversation(path) == SAMPLE


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("format", 3, "format 3 is newer than this release reads"),
        ("format", True, "not a saved conversation"),
        ("kind", "shopping list", "not a saved conversation"),
        ("conversation", GONE, "conversation: this is required"),
        ("conversation.house.listener", "attic", "house: unknown room 'attic'"),
        ("conversation.house.rooms.loft.outline", [[0, 0]], "not a polygon"),
        ("conversation.house.devices.tv.type", "piano", "unknown type 'piano'"),
        ("conversation.house.devices.tv.at", [1e9, 0], "from the origin"),
        ("conversation.start.tv", GONE, "start: the state of 'tv' is missing"),
        ("conversation.events.0.sound.rate", 0, "events.0: the audio"),
        ("conversation.events.0.kind", "command", "events.0"),
        ("conversation.events.2.settings", {"oven": {}}, "events.2: unknown device 'oven'"),
        (f"{RECORD}.state.globe.brightness", "high", "globe.brightness: should be a number"),
        (f"{RECORD}.response.act", "explode", "response.act: should be"),
        (f"{RECORD}.response.options", [["oven"]], "unknown device 'oven'"),
        (f"{RECORD}.gestures.0.selections.0.item.room", "attic", "unknown room 'attic'"),
        (f"{RECORD}.gestures.0.end", 1e300, "end is out of range"),
        (f"{RECORD}.deliberations.0.tree.p", 7, "7.0 is not a probability"),
        (f"{RECORD}.deliberations.0.tree.p", float("nan"), "finite number"),
        pytest.param(f"{RECORD}.heard.0.text", "x" * 2_000, "longer than 1,000", id="long"),
        (f"{RECORD}.strokes", [[]], "A stroke must have"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(path, place, value, cause):
    write_edited(path, place, value)
    with pytest.raises(FileError, match=f"evening.conversation.json: .*{cause}"):
        open_conversation(path)


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"\x80\x04\x95", b'{"a":' * 100_000, SAMPLE_FILE.read_bytes()[:-100]],
    ids=["empty", "list", "binary", "nested", "cut short"],
)
def test_what_is_not_a_conversation_is_refused(path, content):
    path.write_bytes(content)
    with pytest.raises(FileError, match="not a saved conversation"):
        open_conversation(path)


def test_a_missing_file_and_a_folder_are_refused(path):
    with pytest.raises(FileError, match="No such file"):
        open_conversation(path)
    with pytest.raises(FileError, match="not a file"):
        open_conversation(path.parent)


def test_what_is_too_large_is_neither_opened_nor_saved(path, monkeypatch):
    monkeypatch.setattr(file, "MAX_BYTES", 1_000)
    with pytest.raises(FileError, match="larger than the limit"):
        open_conversation(SAMPLE_FILE)
    with pytest.raises(FileError, match="larger than the limit"):
        save_conversation(SAMPLE, path)


def test_a_failed_save_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path.write_text("old")
    with pytest.raises(FileError, match="cannot be saved: start"):
        save_conversation(replace(SAMPLE, start={}), path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        save_conversation(SAMPLE, path)
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "old")
