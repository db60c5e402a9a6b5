"""A faulty capability file is refused with its name, the line and the cause."""

import re
import shutil

import pytest

from smarthome.errors import FileError
from smarthome.house.capabilities import load_catalog
from smarthome.storage.paths import ONTOLOGY

SAUNA = """\
format: 1
attributes:
  steam:
    kind: number
    range: [0, 10]
    words:
      en: {name: steam, state: "at {value}"}
  program:
    kind: choice
    options: [gentle, fierce]
    words:
      en: {name: program}
actions:
  set_steam:
    sets: steam
    intents: [set]
    words:
      en: {says: ["set {what} to {value}", "set {what} to {value}"]}
  calm:
    gives: {program: gentle}
    words:
      en: {says: ["calm {what}", "calmed {what}"], examples: [calm the sauna]}
questions:
  ask_steam:
    about: [steam]
types:
  sauna:
    capabilities: [power, sauna]
    instead: {stop: calm}
"""


@pytest.fixture
def load(tmp_path):
    folder = shutil.copytree(ONTOLOGY, tmp_path / "o", ignore=shutil.ignore_patterns("en", "ko"))

    def load(text):
        (folder / "capabilities" / "sauna.yaml").write_text(text, "utf-8")
        return load_catalog(folder)

    return load


def test_a_sound_file_adds_its_type_and_actions(load):
    assert {"turn_on", "set_steam", "calm"} <= load(SAUNA).abilities["sauna"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 7", 1, "format 7 is newer"),
        ("    kind: number", "\tkind: number", 4, "indented with a tab"),
        ("kind: number", "kind: dial", 4, "should be 'switch', 'number'"),
        ("    kind: number\n", "", 3, "kind: this is required"),
        ("range:", "rnage:", 5, "rnage: unknown key"),
        ("[0, 10]", "[0, lots]", 5, "valid number"),
        ("[0, 10]", "[10, 0]", 5, "range: should be a lower number"),
        ("at {value}", "at {level}", 7, "cannot fill {level}"),
        ("  program:\n", "  steam:\n", 8, "duplicate key, first given on line 3"),
        ("actions:", "action:", 13, "action: unknown key"),
        ("sets: steam", "sets: stem", 15, "unknown attribute 'stem'; did you mean 'steam'?"),
        ("sets: steam", "sets: watts", 15, "watts is read only"),
        ("sets: steam", "sets: steam\n    raises: steam", 14, "needs exactly one of"),
        ("sets: steam", "raises: program", 15, "program is a choice"),
        ("{program: gentle}", "{program: wild}", 20, "unknown value 'wild'; known: gentle, fierce"),
        ("{program: gentle}", "{steam: 11}", 20, "11 is out of range"),
        ("{program: gentle}", "{watts: 0}", 20, "watts is read only"),
        ('"calmed {what}"', '"calmed {who}"', 22, "cannot fill {who}"),
        (', "calmed {what}"', "", 22, "at least 2 items"),
        ("about: [steam]", "about: [smoke]", 25, "unknown attribute 'smoke'"),
        ("[power, sauna]", "[power, suana]", 28, "unknown capability 'suana'"),
        ("    capabilities: [power, sauna]\n", "", 27, "at least 1 item"),
        ("{stop: calm}", "{stop: soothe}", 29, "unknown action 'soothe'"),
    ],
)
def test_a_fault_is_reported_with_its_file_line_and_cause(load, old, new, line, cause):
    assert SAUNA.count(old) == 1
    with pytest.raises(FileError, match=rf"sauna\.yaml:{line}: .*{re.escape(cause)}"):
        load(SAUNA.replace(old, new))


def test_a_fault_in_an_addition_to_a_shipped_entry_is_laid_at_the_file_that_adds_it(load):
    with pytest.raises(FileError, match=r"sauna\.yaml:3: .*unknown attribute 'lid'"):
        load("format: 1\nactions:\n  open: {gives: {lid: true}}\n")


def test_a_fault_in_a_shipped_file_is_not_laid_at_a_later_one(edited_ontology):
    folder = edited_ontology("capabilities/door.yaml", "gives: {open: true}", "gives: {open: ajar}")
    with pytest.raises(FileError, match=r"door\.yaml:\d+: .*'ajar' is not true"):
        load_catalog(folder)
