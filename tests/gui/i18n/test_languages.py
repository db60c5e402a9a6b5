import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QPushButton, QTabBar, QWidget
from pytestqt.qtbot import QtBot

from smarthome.errors import FileError, InputError
from smarthome.gui.conversation.suggestions import suggestions
from smarthome.gui.i18n.language import Language
from smarthome.gui.i18n.words import load_words
from smarthome.gui.shell import language_switch
from smarthome.gui.widgets.plain_text import can_show
from smarthome.gui.widgets.table import Table
from smarthome.gui.worker import ipc
from smarthome.his.grounding import Grounding
from smarthome.house.model import House
from smarthome.messages import (
    CandidateView,
    Deliberation,
    HypothesisView,
    PartitionView,
    SystemAct,
    Transcript,
)
from smarthome.speech.listening.states import Phase
from smarthome.storage.paths import ONTOLOGY, languages
from tests.gui.rigs.belief import rows
from tests.gui.rigs.window import SOUND, WORDS, Rig, click, initial_state, show, visible_text

SAME_IN_KOREAN = {"Linden", "Cottage", "smarthome", "TV", "MB", "Whisper", "Vosk", "C", "English"}
SAME_IN_KOREAN |= {"Home", "Assistant", "Ctrl", "Shift", "Z"}
LAMP = PartitionView("스탠드", "스탠드 끄기", "target -> 스탠드", 1, 1)
DELIBERATION = Deliberation(
    PartitionView("모든 목표", "모든 목표", "", 1, 1, (LAMP,)),
    tuple(HypothesisView("스탠드 끄기", "inform(스탠드)", state, 0.2) for state in Grounding),
    (
        *(CandidateView(act, "", 1) for act in SystemAct),
        CandidateView(SystemAct.REQUEST, "value", 0),
    ),
    {},
)


def choose(rig: Rig, lang: str) -> None:
    switch = rig.window.header.languages
    if steps := switch.findData(lang) - switch.currentIndex():
        QTest.keyClick(switch, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)


def texts_of(widget: QWidget) -> Iterator[str]:
    yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
    match widget:
        case QLabel() | QPushButton():
            yield widget.text()
        case QLineEdit():
            yield widget.placeholderText()
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QTabBar():
            yield from map(widget.tabText, range(widget.count()))
        case Table():
            yield from map(widget.headerItem().text, range(widget.columnCount()))
            yield from (cell for row in rows(widget) for cell in row)


def english_in(rig: Rig) -> set[str]:
    window, plan = rig.window, rig.window.plan
    widgets = [window, *(w for w in window.findChildren(QWidget) if w.isVisibleTo(window))]
    captions = plan.picture.captions(plan.looks(), plan.listener)
    texts = [text for widget in widgets for text in texts_of(widget)]
    texts += [line.text for caption in captions for line in caption.lines]
    texts += [line for look in plan.looks() for line in look.status]
    return set(re.findall("[A-Za-z]+", " ".join(texts))) - SAME_IN_KOREAN


@pytest.mark.parametrize("lang", languages(ONTOLOGY))
def test_every_text_exists_in_every_language(house: House, lang: str) -> None:
    file = WORDS[lang].file
    assert set(file.texts) == set(WORDS["en"].file.texts)
    assert set(file.captions) == set(house.catalog.attributes) - {"channel"}
    assert set(file.terms["phases"]) == set(Phase)


def test_no_korean_text_is_left_in_english() -> None:
    file = WORDS["ko"].file
    groups = (file.texts, *file.terms.values(), *file.captions.values())
    text = re.sub(r"{\w+}", "", " ".join(text for group in groups for text in group.values()))
    assert set(re.findall("[A-Za-z]+", text)) <= SAME_IN_KOREAN


@pytest.mark.parametrize("start", ["en", "ko"])
def test_no_english_is_left_in_a_korean_window(qtbot: QtBot, house, start, monkeypatch) -> None:
    monkeypatch.setattr(language_switch, "can_show", bool)
    rig = Rig(house, start)
    rig.microphone.fault = rig.speaker.fault = "0"
    show(qtbot, rig.window)
    rig.boot(parts=())
    assert bool(english_in(rig)) is (start == "en")
    rig.report(
        ipc.Loading(ipc.ModelKind.SPEECH, "Whisper", 1, 2), ipc.LoadFailed(ipc.ModelKind.VOICE, "0")
    )
    choose(rig, "ko")
    assert english_in(rig) == set()
    rig.session.input.say("스탠드 꺼")
    rig.answer("껐어요.", heard=(Transcript("스탠드 꺼", 0.5),), deliberations=2 * (DELIBERATION,))
    rig.report(ipc.TurnRefused("0"), ipc.Died("0"))
    assert english_in(rig) == set()


def test_the_switch_keeps_the_house_the_conversation_and_the_draft(rig: Rig) -> None:
    changed = initial_state(rig.house, kettle={"power": True})
    rig.exchange("Done.", state=changed)
    rig.window.talk_bar.box.setText("half")
    before = visible_text(rig.window)
    choose(rig, "ko")
    assert ipc.SwitchLanguage("ko") in rig.link.sent
    assert rig.window.conversation.lines() == ["hello", "Done."]
    assert (rig.window.plan.state, rig.window.talk_bar.box.text()) == (changed, "half")
    assert rig.window.header.rooms.currentText() == "거실"
    choose(rig, "en")
    assert visible_text(rig.window) == before


def test_a_hidden_notice_stays_hidden_after_a_switch(rig: Rig) -> None:
    rig.report(ipc.LoadFailed(ipc.ModelKind.VOICE, "The disk is full."))
    click(rig.window, "Hide")
    choose(rig, "ko")
    assert "disk" not in visible_text(rig.window)


def test_a_language_that_the_assistant_cannot_load_is_left_again(rig: Rig) -> None:
    choose(rig, "ko")
    rig.report(ipc.CannotSwitch("en", "words.yaml:3: unknown key"))
    assert rig.window.header.languages.currentText() == "English"
    assert "words.yaml:3" in visible_text(rig.window.notices)


def test_a_switch_stops_the_voice_and_loads_the_new_recogniser_and_voice(rig: Rig) -> None:
    rig.exchange("Hello.", SOUND)
    choose(rig, "ko")
    assert not rig.speaker.playing
    assert rig.link.sent[-2:] == [ipc.Load(ipc.ModelKind.SPEECH), ipc.Load(ipc.ModelKind.VOICE)]
    rig.exchange("네.", SOUND)
    assert rig.turns[-1].aloud
    assert rig.speaker.playing


@pytest.mark.parametrize(("name", "particle"), [("스탠드", "를"), ("무드등", "을")])
def test_a_suggestion_fits_its_particle_to_the_name(house: House, name: str, particle: str) -> None:
    lamp = replace(house.devices["arc_lamp"], names={"ko": (name,)})
    ideas = suggestions(replace(house, devices={"arc_lamp": lamp}), WORDS["ko"])
    assert f"{name}{particle} 파란색으로 바꿔 줘" in ideas


def test_without_a_hangul_font_the_package_is_named_in_english(rig: Rig, monkeypatch) -> None:
    assert not can_show("a\u0378")  # an unassigned character
    monkeypatch.setattr(language_switch, "can_show", str.isascii)
    choose(rig, "ko")
    assert "Install fonts-noto-cjk" in visible_text(rig.window.notices)
    choose(rig, "en")
    assert visible_text(rig.window.notices) == ""


def test_an_unknown_language_is_refused() -> None:
    with pytest.raises(InputError, match="known: en, ko"):
        Language(WORDS, "fr")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{count}", "{number}", "texts.many_devices: unknown blank 'number'"),
        ("음량 {value}", "음량 {value", "captions.volume.other"),
    ],
)
def test_a_new_language_is_data_and_its_faults_are_named(house, tmp_path: Path, old, new, cause):
    shutil.copy(ONTOLOGY / "devices.yaml", tmp_path)
    file = shutil.copytree(ONTOLOGY / "ko", tmp_path / "xx") / "window.yaml"
    assert list(load_words(tmp_path, house.catalog)) == ["xx"]
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=cause):
        load_words(tmp_path, house.catalog)
