"""Each kind of edit that the ontology of release 0.2.0 allowed still has its effect."""

import shutil
from pathlib import Path

import pytest

from smarthome import Assistant
from smarthome.chat.protocol import ManualClock
from smarthome.dialog.reply.phrasebook import load_phrasebook
from smarthome.errors import FileError
from smarthome.house.capabilities import load_catalog
from smarthome.language.lexicon import load_lexicon
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import EVENING, FULL_HOUSE_FILE, HOUSE_FILE, OFF, ON
from tests.support.resident import MINUTE, Resident

RELEASED = Path(__file__).with_name("0.2.0") / "ontology"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "ontology")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def living_with(ontology, house=HOUSE_FILE):
    clock = ManualClock(EVENING)
    return Resident(Assistant(house, ontology=ontology, clock=clock), clock)


def test_all_that_the_user_did_not_edit_is_as_this_release_ships_it():
    upgraded, shipped = load_catalog(RELEASED), load_catalog(ONTOLOGY)
    content = upgraded.model_dump()
    del content["types"]["kettle"]
    assert content == shipped.model_dump()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_it_gains_the_words_that_newer_abilities_need(lang):
    upgraded, shipped = ((folder, lang, load_catalog(folder)) for folder in (RELEASED, ONTOLOGY))
    central = load_lexicon(*shipped).types["thermostat"].central
    assert load_lexicon(*upgraded).types["thermostat"].central == central != ()
    assert "5" in load_phrasebook(*upgraded).say("later", length=5)


def test_it_serves_newer_devices_and_the_agenda_and_is_never_written(copy):
    def contents():
        return {path: path.read_bytes() for path in copy.rglob("*") if path.is_file()}

    before, resident = contents(), living_with(copy, FULL_HOUSE_FILE)
    resident.schedule("turn on the humidifier in ten minutes")
    assert resident.changes_after(10 * MINUTE) == {"humidifier": ON}
    assert resident.say("is the galley window open?").facts["galley_window"]["contact"] == "open"
    assert contents() == before


@pytest.mark.parametrize(
    ("file", "old", "new", "text", "changes"),
    [
        ("devices.yaml", "[10, 20, 40]", "[1, 7, 40]", "dim the sconce",
         {"sconce": {"brightness": 43}}),
        ("devices.yaml", "[5, 35]", "[5, 24]", "set the temperature to 28 degrees", {}),
        ("devices.yaml", "resolution: 0.5", "resolution: 0.5, wakes: true",
         "set the temperature to 22 degrees", {"heating": {**ON, "temperature": 22}}),
        ("devices.yaml", "[10, 20, 40], wakes: true", "[10, 20, 40]",
         "set spotlight 1 to 90 percent", {"spot_1": {"brightness": 90}}),
        ("devices.yaml", "position: 0, open: false, locked: true}, intents",
         "position: 5, open: false, locked: true}, intents", "close the shutters",
         {"shutters": {"position": 5}}),
        ("devices.yaml", "speed], in_everything: true", "speed]",
         "turn off everything in the parlour", dict.fromkeys(("globe", "sconce", "tv"), OFF)),
        ("devices.yaml", "power: {kind: switch}", "power: {kind: switch, risky: true}",
         "turn on the toaster", {}),
        ("dialog.yaml", "light: -7", "light: -70000", "turn off the sconce", {}),
    ],
    ids=[
        "steps", "range", "flag added", "flag removed", "action", "out of everything", "risk",
        "cost",
    ],
)  # fmt: skip
def test_an_edit_changes_what_a_command_does(copy, file, old, new, text, changes):
    edit(copy / file, old, new)
    assert living_with(copy).say(text).changes == changes


def test_edited_words_win_over_those_of_the_capabilities(copy):
    edit(copy / "en" / "words.yaml", "one: [fan]", "one: [blower]")
    edit(copy / "en" / "words.yaml", "[amber]", "[tangerine]")
    lexicon = load_lexicon(copy, "en", load_catalog(copy))
    assert (lexicon.types["fan"].one, lexicon.colors["orange"]) == (("blower",), ("tangerine",))


@pytest.mark.parametrize(
    ("old", "new", "text", "reply"),
    [
        ('"turned off {what}"', '"doused {what}"', "turn off the sconce", "Doused the sconce."),
        ('"false": "off"', '"false": idle', "is the toaster on?", "No. The toaster is idle."),
    ],
)
def test_an_edited_wording_wins_over_that_of_the_capability(copy, old, new, text, reply):
    edit(copy / "en" / "replies.yaml", old, new)
    assert living_with(copy).say(text).reply == reply


@pytest.mark.parametrize(
    ("old", "new", "text"),
    [
        ("lock 0.55\n  - lock.action -> unlock 0.30", "lock 0.85", "unlock the side door"),
        ("0.03\n  - type -> door(door.target, door.action) 0.02", "0.05", "open the gate"),
    ],
    ids=["action", "type"],
)
def test_what_was_struck_from_the_rules_stays_out_of_reach(copy, old, new, text):
    edit(copy / "rules.yaml", old, new)
    resident = living_with(copy)
    assert (resident.say(text).proposal, resident.agree().changes) == ({}, {})


@pytest.mark.parametrize("kind", ["speaker", "valve", "vacuum", "humidifier", "sensor"])
def test_a_type_of_the_users_own_works_though_this_release_has_its_name(copy, tmp_path, kind):
    for name in ("devices.yaml", "rules.yaml", "dialog.yaml", "en/replies.yaml", "*/words.yaml"):
        for path in copy.glob(name):
            edit(path, "kettle", kind)
    house = Path(shutil.copy(HOUSE_FILE, tmp_path))
    edit(house, "toaster: {type: plug", f"toaster: {{type: {kind}")
    assert living_with(copy, house).say("turn on the toaster").changes == {"toaster": ON}


def test_a_fault_in_an_old_file_keeps_its_line(copy):
    edit(copy / "devices.yaml", "[power, speed]", "[power, sped]")
    with pytest.raises(FileError, match=r"devices\.yaml:21: types\.fan\.attributes.*'sped'"):
        load_catalog(copy)
