"""A lawn mower and a dishwasher, added as data alone to models that have met neither."""

import shutil
from pathlib import Path

import pytest
import yaml

from smarthome.assistant import Assistant
from smarthome.language.words import key_of
from smarthome.messages import SystemAct
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import HOUSE_FILE

WORDINGS = yaml.safe_load(Path(__file__).with_name("added_types.yaml").read_text("utf-8"))
CAPABILITIES = HOUSE_FILE.with_name("capabilities")
IDLE = {}
BUSY = {"mower": {"mowing": "mowing"}, "dishwasher": {"cycle": "washing"}}
COMMANDS = {
    "mow": (IDLE, {"mower": {"mowing": "mowing"}}),
    "pause_mowing": (BUSY, {"mower": {"mowing": "paused"}}),
    "park": (BUSY, {"mower": {"mowing": "parked"}}),
    "set_cutting_height": (IDLE, {"mower": {"cutting_height": 35}}),
    "wash": (IDLE, {"dishwasher": {"cycle": "washing"}}),
    "pause_wash": (BUSY, {"dishwasher": {"cycle": "paused"}}),
    "end_wash": (BUSY, {"dishwasher": {"cycle": "idle"}}),
    "choose_course": (IDLE, {"dishwasher": {"course": "quick"}}),
}
QUESTIONS = {
    "ask_mowing": ("mower", "mowing"),
    "ask_cutting_height": ("mower", "cutting_height"),
    "ask_cycle": ("dishwasher", "cycle"),
    "ask_course": ("dishwasher", "course"),
    "ask_minutes_left": ("dishwasher", "minutes_left"),
}
both_languages = pytest.mark.parametrize("lang", ["en", "ko"])


@pytest.fixture(scope="module")
def cottage(tmp_path_factory):
    ontology = shutil.copytree(ONTOLOGY, tmp_path_factory.mktemp("garden") / "ontology")
    shutil.copytree(CAPABILITIES, ontology / "capabilities", dirs_exist_ok=True)
    assistant = Assistant(HOUSE_FILE.with_name("garden_house.yaml"), ontology=ontology)
    assistant.load_language()
    return assistant


def respond(assistant, lang, state, text):
    assistant.reset(lang=lang, state=state)
    return assistant.turn(text).response


def works(assistant, lang, wish, text):
    """It is answered or done, at once or after a yes, and nothing else changes."""
    if wish in QUESTIONS:
        response, (device, attribute) = respond(assistant, lang, BUSY, text), QUESTIONS[wish]
        assert response.changes == {}, text
        return attribute in response.facts.get(device, ())
    state, wanted = COMMANDS[wish]
    response = respond(assistant, lang, state, text)
    if response.act is SystemAct.CONFIRM and response.proposal == wanted:
        response = assistant.turn({"en": "yes", "ko": "네"}[lang]).response
    assert response.changes in ({}, wanted), text
    return response.changes == wanted


def examples(lang):
    files = [yaml.safe_load(path.read_text("utf-8")) for path in CAPABILITIES.iterdir()]
    entries = (
        e for file in files for part in ("actions", "questions") for e in file[part].values()
    )
    return {key_of(x) for e in entries if "words" in e for x in e["words"][lang]["examples"]}


@both_languages
def test_most_wordings_that_are_not_examples_work(cottage, lang):
    taught = examples(lang)
    said = [(wish, text) for wish in (*COMMANDS, *QUESTIONS) for text in WORDINGS[lang][wish]]
    new = [(wish, text) for wish, text in said if key_of(text) not in taught]
    failed = [text for wish, text in new if not works(cottage, lang, wish, text)]
    assert len(new) > 50
    assert len(failed) <= 0.15 * len(new), (len(failed), len(new), failed)


@both_languages
@pytest.mark.parametrize("state", [IDLE, BUSY], ids=["idle", "busy"])
def test_a_remark_or_an_unknown_job_changes_nothing(cottage, lang, state):
    obeyed = [t for t in WORDINGS[lang]["none"] if respond(cottage, lang, state, t).changes]
    assert obeyed == []


@both_languages
def test_the_corpus_names_neither(lang):
    nouns = {"en": ("mower", "dishwasher"), "ko": ("잔디깎이", "식기세척기")}[lang]
    corpus = "".join(p.read_text("utf-8") for p in (ONTOLOGY / lang / "corpus").glob("*.txt"))
    assert [noun for noun in nouns if noun in corpus] == []
