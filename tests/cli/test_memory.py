import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from smarthome.agenda.entries import Entry
from smarthome.assistant import Assistant
from smarthome.cli import app
from smarthome.errors import StoreError
from smarthome.memory.habits import Habit, Occasion
from smarthome.memory.keeping import folder_for, memory_home, open_memory
from smarthome.memory.store import FILE
from smarthome.memory.taught import TaughtName
from tests.memory.household import HOUSE_FILE, do, edited
from tests.support.home import OFF


@pytest.fixture(autouse=True)
def _with_the_small_model(monkeypatch):
    monkeypatch.setattr(Assistant, "load_language", lambda *_: None)


def smarthome(*arguments, stdin=""):
    return CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False)


def chat(folder, now, *requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    options = ["--house", HOUSE_FILE, "--keep", folder, "--now", now]
    answers = smarthome("chat", "--json", *options, stdin=lines).stdout
    return [json.loads(line) for line in answers.splitlines()]


def stored(origin, *records):
    memory = open_memory(folder_for(str(origin)), edited(), str(origin))
    memory.edit(dict(enumerate(records)))
    memory.store.close()
    return folder_for(str(origin))


def test_chat_starts_from_the_folder_that_it_keeps_at_the_time_given(tmp_path):
    texts = ["turn on the toaster for ten minutes", "turn on the kettle at 9 pm"]
    chat(tmp_path, "2027-03-01T20:15", *({"text": text} for text in texts))
    [answer] = chat(tmp_path, "2027-03-01T20:30", {"wait": 0})
    assert answer["changes"] == {"toaster": OFF}
    typed = smarthome(
        "chat", "--house", HOUSE_FILE, "--keep", tmp_path, "--now", "2027-03-01T22:00"
    )
    assert "missed the time to turn on the kettle" in typed.stdout


def test_chat_keeps_nothing_unless_asked_to():
    result = smarthome("chat", "--house", HOUSE_FILE, stdin="turn on the kettle in an hour\n")
    assert "I'll turn on the kettle" in result.stdout
    assert not memory_home().exists()


def test_chat_refuses_the_folder_of_another_house(tmp_path):
    with pytest.raises(StoreError, match="another house, Keep"):
        smarthome("chat", "--keep", stored(HOUSE_FILE))


@pytest.mark.parametrize("now", ["teatime", "0001-01-01T00:00"])
def test_a_time_that_is_none_is_refused(now):
    result = smarthome("chat", "--now", now)
    assert (result.exit_code, "should read like" in result.output) == (2, True)


def test_memory_shows_what_is_stored_even_while_the_house_runs(tmp_path):
    texts = ["turn on the toaster", "turn on the kettle every day at 9 pm"]
    chat(tmp_path, "2027-03-01T20:15", *({"text": text} for text in texts))
    running = open_memory(tmp_path, edited())
    running.edit({99: TaughtName("moon\x1b[2J lamp", "globe")})
    shown = smarthome("memory", "--keep", tmp_path).stdout
    with pytest.raises(StoreError, match="in use"):
        smarthome("memory", "--keep", tmp_path, "--erase")
    running.store.close()
    assert "Agenda: 1\n  turn on the kettle every day at 9 pm\n" in shown
    assert "moon\\x1b[2J lamp" in shown
    assert "2027-03-01 20:15:00  toaster.power = true (asked)" in shown


def test_memory_shows_the_store_of_a_house_file_that_is_gone(tmp_path):
    stored(tmp_path / "gone.yaml", Entry(do("kettle", "turn_on"), due=2e9))
    assert '"action":"turn_on"' in smarthome("memory", "--house", tmp_path / "gone.yaml").stdout


def test_memory_erases_one_house_and_names_the_others():
    ours, theirs = stored(HOUSE_FILE.resolve(), TaughtName("moon", "globe")), stored("/other.yaml")
    said = smarthome("memory", "--house", HOUSE_FILE, "--erase").stdout
    assert f"Erased all that was stored in {ours}" in said
    assert f"Another house is stored in {theirs}" in said
    assert not any(file.stat().st_size for file in ours.iterdir())
    assert (theirs / FILE).exists()
    assert "Nothing is stored" in smarthome("memory", "--house", HOUSE_FILE).stdout


def test_the_memory_of_a_home_assistant_is_erased_without_reaching_it(monkeypatch):
    monkeypatch.setattr("smarthome.cli.options.connect", None)
    folder = stored("http://localhost:8123")
    assert smarthome("memory", "--home-assistant", "localhost", "--erase").exit_code == 0
    assert not (folder / FILE).exists()


def test_looking_makes_no_store():
    assert "Nothing is stored" in smarthome("memory").stdout
    assert not memory_home().exists()


def test_habits_are_shown_in_words_from_the_first_answer_on():
    occasion = Occasion("turn_on", frozenset({"kettle", "toaster"}), "morning")
    forming = Habit(replace(occasion, part_of_day="evening"), frozenset({"toaster"}), run=2)
    stored(HOUSE_FILE.resolve(), Habit(occasion, frozenset({"kettle"}), run=4), forming)
    shown = smarthome("memory", "--house", HOUSE_FILE).stdout
    assert "Habits: 2\n  that you usually turn on the kettle in the morning\n" in shown
    assert "turn on the toaster in the evening; answers in a row: 2" in shown
