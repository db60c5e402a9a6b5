"""A user's copy of the ontology of release 0.2.0.

Its edits: the English reply `nothing_to_undo`, the priors of `control` and `status`, and a new
`kettle` type.
"""

import shutil
from pathlib import Path

import pytest

from smarthome import Assistant
from smarthome.chat.protocol import ManualClock
from smarthome.conversations.model import Conversation, Turn
from smarthome.conversations.report import render_report
from smarthome.errors import FileError
from smarthome.gui.i18n.words import load_words
from smarthome.home_assistant import words as real_house_words
from smarthome.house.capabilities import load_catalog
from smarthome.messages import SystemAct
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import EVENING, OFF, ON

RELEASE = Path(__file__).with_name("0.2.0")
EDITED = RELEASE / "ontology"
URN = """\
  urn:
    {type: kettle, room: kitchen, at: [7, 2], names: {en: [tea urn], ko: [찻주전자]},
     state: {power: false}}
"""


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    house = tmp_path_factory.mktemp("released") / "house.yaml"
    text = (RELEASE / "house.yaml").read_text("utf-8")
    house.write_text(text.replace("\ndevices:\n", f"\ndevices:\n{URN}"), "utf-8")
    clock = ManualClock()
    clock.now = EVENING
    assistant = Assistant(house, ontology=EDITED, clock=clock)
    assistant.load_language()
    return assistant


@pytest.fixture
def assistant(loaded):
    loaded.reset(lang="en")
    return loaded


def test_the_changed_reply_is_said(say):
    assert say("undo that").reply == "I have done nothing yet."


@pytest.mark.parametrize(
    ("text", "task", "prior"),
    [("turn on the desk lamp", "control", 0.52), ("is the desk lamp on?", "status", 0.25)],
)
def test_the_changed_priors_weigh_the_belief(assistant, text, task, prior):
    def priors(node):
        if node.rule == f"task -> {task}":
            yield node.prior
        for child in node.children:
            yield from priors(child)

    tree = assistant.turn(text).deliberations[0].tree
    assert list(priors(tree)) == [pytest.approx(0.91 * prior)]  # the rest went to newer tasks


@pytest.mark.parametrize(
    ("lang", "text"), [("en", "turn on the tea urn"), ("ko", "찻주전자 켜 줘")]
)
def test_a_device_of_the_new_type_is_switched(assistant, say, lang, text):
    assistant.lang = lang
    assert say(text).changes == {"urn": ON}


def test_an_offer_is_made_and_a_yes_carries_it_out(say):
    offer = say("let's watch a film").suggestion
    assert offer["living_blinds"] == {"position": 0}
    assert say("yes").changes == offer


def test_a_door_opens_only_after_consent(say):
    question = say("open the garage door")
    assert (question.act, question.changes) == (SystemAct.CONFIRM, {})
    assert say("yes").changes == {"garage_door": {"open": True}}


def test_everything_takes_in_the_new_type_and_leaves_plugs_out(assistant, say):
    assert assistant.house.devices["kettle"].type == "plug"
    assistant.set_by_hand({"urn": ON, "kettle": ON})
    assert say("turn everything off").changes["urn"] == OFF
    assert assistant.state["kettle"] == ON


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_window_and_a_real_house_have_every_text_of_this_release(assistant, lang):
    edited = load_words(EDITED, assistant.house.catalog)[lang]
    shipped = load_words(ONTOLOGY, load_catalog(ONTOLOGY))[lang]
    assert edited.file.texts.keys() >= shipped.file.texts.keys()
    signs = real_house_words.load_words(EDITED)[lang].signs
    assert signs == real_house_words.load_words(ONTOLOGY)[lang].signs


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_report_is_written(assistant, lang):
    conversation = Conversation(assistant.house, assistant.state)
    turn = Turn("en", assistant.listener, assistant.turn("turn on the tea urn"))
    assert "Turned on the tea urn." in render_report(conversation.then(turn), lang, ontology=EDITED)


@pytest.mark.parametrize("name", ["devices.yaml", "rules.yaml", "dialog.yaml", "en/replies.yaml"])
def test_a_file_of_a_newer_format_is_refused(tmp_path, name):
    copy = shutil.copytree(EDITED, tmp_path / "ontology")
    text = (copy / name).read_text("utf-8")
    (copy / name).write_text(text.replace("format: 1", "format: 99"), "utf-8")
    with pytest.raises(FileError, match="format 99 is newer"):
        Assistant(RELEASE / "house.yaml", ontology=copy).turn("hello")
