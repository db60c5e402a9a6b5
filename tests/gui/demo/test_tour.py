import os
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from smarthome.gui.demo.tour_script import Tour
from smarthome.gui.i18n.words import Phrase
from smarthome.gui.worker import ipc
from smarthome.messages import Response, SystemAct
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.window import click, command, expire, hold_space, press, record_of, visible_text
from tests.support.home import HOUSE_FILE


def start(rig):
    press(rig.window, "Ctrl+T")
    rig.work()
    return rig.window.switcher


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_step_turns_out_as_its_caption_says(live, lang):
    slides = start(live(lang=lang)).player.slides
    for step, slide in zip(Tour.load(ONTOLOGY, lang).steps, slides, strict=True):
        if step.claim:
            assert slide.outcome == step.outcome[lang], slide.reports[-1].record.response
        else:
            assert (slide.said, slide.strokes, slide.outcome) == ("", (), "")
    assert 100 <= sum(sum(slide.seconds) for slide in slides) <= 135


def test_an_answer_that_belies_a_claim_is_not_captioned_with_it():
    tour = Tour.load(ONTOLOGY, "en")
    wrong = Response(SystemAct.EXECUTE, changes={"garage_light": {"power": True}})
    for report in (ipc.Answered(record_of(tour.house, response=wrong)), ipc.TurnRefused("No.")):
        slides = tour.slides([(report,)] * len(tour.steps))
        claimed = {s.outcome.key for s, step in zip(slides, tour.steps, strict=True) if step.claim}
        assert claimed == {"tour_otherwise"}


def test_it_plays_by_itself_pauses_and_steps(live):
    rig = live()
    switcher = start(rig)
    player, plan = switcher.player, switcher.workspace.plan
    for _ in range(2):
        expire(player.timer)
    assert switcher.workspace.conversation.lines() == ["Turn on the desk lamp"]
    assert "acts at once" not in visible_text(switcher.bar)
    hold_space(rig.window)
    assert not (player.timer.isActive())
    assert not (rig.microphone.recording)
    press(rig.window, "Right")
    assert plan.state["desk_lamp"]["power"]
    assert "acts at once" in visible_text(switcher.bar)
    click(rig.window, "Step")
    assert (player.number, player.answered, player.timer.isActive()) == (3, True, False)
    click(rig.window, "Play")
    assert player.timer.isActive()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_in_another_house_the_steps_are_made_of_its_devices_and_turn_out_so(live, lang):
    rig = live(HOUSE_FILE, lang)
    slides, tour = start(rig).player.slides, Tour.load(ONTOLOGY, lang, rig.house)
    assert tour.house.devices.keys() == rig.house.devices.keys()
    assert tour.cast.devices["lamp"].name(lang) in slides[1].said
    assert len(slides) > 15
    for step, slide in zip(tour.steps, slides, strict=True):
        assert slide.outcome == step.outcome.get(lang, ""), slide.said


def test_a_house_of_one_lamp_gets_only_the_steps_that_it_can_play(live, tmp_path):
    lamp = "{type: light, room: hut, names: {en: ['{odd} lamp']}, state: {power: on}}"
    (tmp_path / "hut.yaml").write_text(f"format: 1\nrooms: {{hut: {{}}}}\ndevices: {{a: {lamp}}}")
    slides = {slide.title: slide for slide in start(live(tmp_path / "hut.yaml")).player.slides}
    assert slides["The pen alone"].caption == "A cross on the {odd} lamp."
    assert slides["A clear command"].outcome == "It is sure, so it acts at once."
    assert "says why it makes no offer" in slides["A topic"].outcome
    assert slides.keys().isdisjoint({"A door", "A correction", "An ambiguous one"})


def test_a_house_with_nothing_to_show_gets_the_tour_of_the_demo_house(house):
    silent = {key: replace(device, available=False) for key, device in house.devices.items()}
    assert Tour.load(ONTOLOGY, "en", replace(house, devices=silent)).house == house


@pytest.mark.parametrize("item", ["tour", "tour_of_demo"])
def test_it_runs_in_a_copy_and_gives_the_user_s_house_back_as_it_was(live, item):
    rig = live(HOUSE_FILE)
    window, lock = rig.window, next(iter(rig.house.of_type("lock")))
    rig.say("turn on all the lights", f"unlock the {rig.house.devices[lock].name('en')}")
    rig.session.hands_free.switch(True)
    state, lines = window.plan.state, window.conversation.lines()

    command(window, item)
    rig.work()
    switcher = window.switcher
    assert (rig.house.name if item == "tour" else "Linden Cottage") in visible_text(window.header)
    assert not (rig.microphone.recording)
    assert not (rig.session.input.say("yes"))
    while not switcher.player.finished:
        switcher.player.step()
    press(window, "Esc")

    assert switcher.is_live
    assert rig.microphone.recording
    assert (window.plan.state, window.conversation.lines()) == (state, lines)
    assert rig.link.host.assistant.state == state
    rig.say("yes")
    assert window.plan.state[lock] == {"locked": False}


def test_a_switch_of_language_goes_on_from_the_same_step(live, qtbot):
    rig = live()
    switcher = start(rig)
    for _ in range(2):
        switcher.player.step()
    rig.session.language.switch("ko")
    rig.until(qtbot, lambda: switcher.workspace.belief.count)
    assert switcher.workspace.conversation.lines()[0] == "책상 램프 켜 줘"
    assert (switcher.player.number, switcher.player.timer.isActive()) == (2, False)


def test_it_waits_for_the_language_model_but_not_for_a_download(rig):
    def rehearsals():
        return sum(isinstance(request, ipc.RunScript) for request in rig.link.sent)

    rig.session.models.load(ipc.ModelKind.LANGUAGE)
    click(rig.window, "▶ Tour")
    assert rehearsals() == 0
    downloading = ipc.Loading(ipc.ModelKind.LANGUAGE, "model", 1, 100)
    rig.report(downloading, replace(downloading, done=2))
    assert rehearsals() == 1
    rig.report(ipc.ScriptResults(cause="It broke."))
    assert rig.window.switcher.is_live
    assert rig.session.notices.current["show"].text == Phrase("tour_failed", {"cause": "It broke."})


def test_the_command_saves_a_picture_of_each_step_without_a_display(tmp_path):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in displays}
    environment["SMARTHOME_SETTINGS"] = str(tmp_path / "settings.yaml")
    arguments = ["tour", "--lang", "en", "--screenshots", tmp_path / "new"]
    subprocess.run([sys.executable, "-m", "smarthome", *arguments], env=environment, check=True)
    pictures = sorted((tmp_path / "new").iterdir())
    assert len({path.read_bytes() for path in pictures}) == len(Tour.load(ONTOLOGY, "en").steps)
    assert len(pictures) >= 10
    assert {QImage(path).size().toTuple() for path in pictures} == {(1366, 768)}
    assert not (tmp_path / "settings.yaml").exists()
