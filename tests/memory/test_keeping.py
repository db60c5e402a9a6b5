import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import platformdirs
import pytest

from smarthome.errors import StoreError
from smarthome.memory.keeping import folder_for, open_memory
from smarthome.memory.store import FILE, FORMAT, Store, destroy
from smarthome.memory.taught import TaughtName
from smarthome.messages import SystemAct
from tests.memory.household import MINUTE, edited, full_disk
from tests.support.home import ON

NAME = TaughtName("moon lamp", "sconce")
posix = pytest.mark.skipif(os.name != "posix", reason="file modes")


@pytest.fixture
def folder(tmp_path):
    """Holds a closed store with one record."""
    memory = open_memory(tmp_path / "kept", edited(), "/houses/keep.yaml")
    memory.edit({1: NAME})
    memory.store.close()
    return tmp_path / "kept"


def records(folder, house=None, origin=None):
    memory = open_memory(folder, house or edited(), origin)
    memory.store.close()
    return list(memory.records.values())


def refusal(folder, *arguments):
    """The message, after checking that the file is as it was."""
    before = (folder / FILE).read_bytes()
    with pytest.raises(StoreError) as raised:
        records(folder, *arguments)
    assert (folder / FILE).read_bytes() == before
    assert str(folder) in str(raised.value)
    return str(raised.value)


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.executescript(script)


def test_each_house_has_its_own_folder_among_the_users_data(monkeypatch):
    monkeypatch.delenv("SMARTHOME_MEMORY")
    origins = ["/a/house.yaml", "/b/house.yaml", "/b/우리 집", "/b/..", "http://10.0.0.2:8123"]
    folders = {folder_for(origin) for origin in origins * 2}
    assert len(folders) == len(origins)
    assert {f.parent for f in folders} == {platformdirs.user_data_path("smarthome") / "memory"}


def test_no_test_uses_the_users_own_folder(tmp_path_factory):
    assert folder_for("/a/house.yaml").is_relative_to(tmp_path_factory.getbasetemp())


@posix
def test_only_its_owner_can_read_it_whatever_the_umask(tmp_path):
    usual = os.umask(0)
    try:
        records(tmp_path / "kept")
    finally:
        os.umask(usual)
    assert stat.S_IMODE((tmp_path / "kept").stat().st_mode) == 0o700
    assert {stat.S_IMODE(f.stat().st_mode) for f in (tmp_path / "kept").iterdir()} == {0o600}


@posix
def test_a_folder_that_holds_other_things_keeps_its_mode_and_its_files(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear")
    tmp_path.chmod(0o755)
    records(tmp_path)
    destroy(tmp_path)
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755
    assert (tmp_path / "letter.txt").read_text() == "Dear"


def test_a_file_is_no_folder_to_keep_it_in(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(StoreError, match="not a folder"):
        records(tmp_path / "file")


def test_an_edited_or_moved_house_file_is_the_same_house(folder):
    renamed = replace(edited(toaster=None, kettle=None), name="Castle")
    assert records(folder, edited(toaster=None)) == [NAME]
    assert records(folder, renamed, "/houses/keep.yaml") == [NAME]
    assert records(folder, renamed, "/elsewhere/keep.yaml") == [NAME]


def test_the_store_of_another_house_is_refused(folder, home):
    assert "another house, Keep" in refusal(folder, home)
    assert "another house" in refusal(folder, replace(home, name="Keep"), "/houses/other.yaml")
    assert "another house" in refusal(folder, replace(edited(), name="Twin"), "/houses/twin.yaml")
    assert records(folder) == [NAME]


def test_the_agenda_of_a_simulation_never_reaches_the_real_house(folder):
    assert "another house" in refusal(folder, edited(), "http://10.0.0.2:8123")


def test_a_newer_store_is_refused_and_left_alone(folder):
    run_sql(folder, f"PRAGMA user_version = {FORMAT + 1}")
    assert "newer smarthome" in refusal(folder)


DAMAGE = {
    "no database": lambda content: b"Dear diary. " * 500,
    "cut short": lambda content: content[: len(content) // 2],
    "a page of zeros": lambda content: content[:12288] + bytes(4096) + content[16384:],
    "a garbled record": lambda content: content.replace(b'"kind":"name"', b'"kind":"n?me"'),
    "no text": lambda content: content.replace(b"moon lamp", b"moon\xfflamp"),
    "a garbled owner": lambda content: content.replace(b'"devices"', b'"dev1ces"'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_refused_until_it_is_erased(folder, damage):
    (folder / FILE).write_bytes(DAMAGE[damage]((folder / FILE).read_bytes()))
    assert "is damaged" in refusal(folder)
    destroy(folder)
    assert records(folder) == []


def test_another_programs_database_is_left_alone(tmp_path):
    run_sql(tmp_path, "CREATE TABLE recipes (name)")
    assert "is damaged" in refusal(tmp_path)


def test_a_second_process_is_refused_until_the_first_is_gone(folder):
    hold = (
        "import pathlib, sys; from smarthome.memory.store import Store;"
        "store = Store.open(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, folder], **pipes) as first:
        first.stdout.readline()
        assert "in use by another smarthome" in refusal(folder)
        with pytest.raises(StoreError, match="in use"):
            destroy(folder)
        first.kill()
    assert records(folder) == [NAME]


def test_a_commit_waits_for_the_disk(folder):
    with closing(Store.open(folder)) as store:
        assert store._db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_on_a_full_disk_nothing_is_promised_and_nothing_earlier_is_lost(simulated):
    simulated.schedule("turn on the toaster in ten minutes")
    before = simulated.agenda
    with full_disk():
        refused = [
            simulated.say("turn on the kettle in ten minutes"),
            simulated.say("turn on the kettle for ten minutes"),
            simulated.say("save this as dinner"),
        ]
    for response in refused:
        assert (response.act, response.changes) == (SystemAct.DECLINE, {})
        assert "the disk is full" in response.reply
    simulated.restart()
    assert (simulated.agenda, len(simulated.memory.records)) == (before, 1)


def test_on_a_full_disk_commands_work_and_are_stored_once_there_is_room(simulated):
    with full_disk():
        response, again = simulated.say("turn on the toaster"), simulated.tick()
    assert response.changes == {"toaster": ON}
    assert "the disk is full" in response.reply
    assert again.reply == ""
    simulated.tick()
    simulated.restart()
    assert simulated.assistant.state["toaster"] == ON


def test_on_a_full_disk_what_cannot_be_marked_does_not_run_and_an_ending_does(real):
    real.schedule("turn on the kettle in a minute")
    real.say("turn on the toaster for a minute")
    with full_disk():
        response = real.sleep_for(MINUTE)
    assert response.changes == {"toaster": {"power": False}}
    assert "missed the time to turn on the kettle" in response.reply


def test_a_new_store_on_a_full_disk_is_refused_and_can_be_made_later(tmp_path):
    house = edited()
    with full_disk(), pytest.raises(StoreError, match="the disk is full"):
        records(tmp_path, house)
    assert records(tmp_path) == []
