"""Speech into a virtual microphone and a tap on a real window, with nothing faked between."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from pytestqt.qtbot import QtBot

from smarthome.gui.app import build_window
from smarthome.gui.session.chimes import timer_chime
from smarthome.gui.shell.window import Window
from smarthome.gui.worker import ipc
from smarthome.house.file import load_house
from smarthome.messages import Audio, SystemAct
from smarthome.speech.listening.states import Phase
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.window import click, hold_space, initial_state, release_space, show, tap
from tests.support.sounds import silence, spoken
from tests.support.virtual_audio import VirtualAudio, virtual_audio

PATIENCE_MS = 900_000  # the first run downloads the models
LAMP = "study_reading"  # one of several that are on, and not in the listener's room


@pytest.fixture
def room() -> Iterator[VirtualAudio]:
    with virtual_audio() as audio, audio.attached():
        yield audio


@pytest.fixture
def window(room: VirtualAudio, qtbot: QtBot) -> Iterator[Window]:
    window = build_window(ipc.Start(load_house(), ONTOLOGY, "en"))
    session = window.session
    show(qtbot, window)
    session.open()

    def faults() -> list[str]:
        return [notice.text for notice in session.notices.current.values() if not notice.busy]

    def settled() -> bool:
        return session.models.loaded == set(ipc.ModelKind) or bool(faults())

    qtbot.waitUntil(settled, timeout=PATIENCE_MS)
    assert faults() == []
    yield window
    window.close()


def loud_seconds(audio: Audio) -> float:
    return np.count_nonzero(np.abs(audio.samples) > 0.02) / audio.rate


def test_turn_this_off_with_a_tap_darkens_that_lamp_and_is_answered_aloud(
    room: VirtualAudio, window: Window, qtbot: QtBot
) -> None:
    session, house = window.session, window.session.house
    words = spoken("Turn this off.")
    reports: list[ipc.Report] = []
    session.link.reported.connect(reports.append)

    with room.overhear() as overheard, ThreadPoolExecutor() as person:
        hold_space(window)
        assert session.phase is Phase.LISTENING
        speaking = person.submit(room.play, words)
        tap(window, house.devices[LAMP].at)
        qtbot.waitUntil(speaking.done, timeout=PATIENCE_MS)
        speaking.result()
        release_space(window)
        qtbot.waitUntil(lambda: session.phase is Phase.IDLE, timeout=PATIENCE_MS)

    reports = [report for report in reports if not isinstance(report, ipc.Clock)]
    assert [type(report) for report in reports] == [ipc.Answered, ipc.SpokenSentence, ipc.Finished]
    record, reply = reports[0].record, reports[1].speech
    assert window.plan.state == initial_state(house, **{LAMP: {"power": False}})
    assert window.conversation.lines()[0] == record.heard[0].text
    assert window.conversation.lines()[-1] == record.response.reply
    assert loud_seconds(overheard.audio) > 0.5 * loud_seconds(reply) > 0


def test_hands_free_it_asks_aloud_ignores_its_own_echo_and_takes_the_answer(
    room: VirtualAudio, window: Window, qtbot: QtBot
) -> None:
    session, house = window.session, window.session.house
    records, phases = [], []
    session.answered.connect(records.append)
    session.phase_changed.connect(phases.append)

    def have_played(audio: Audio) -> None:
        playing = person.submit(room.play, audio)
        qtbot.waitUntil(playing.done, timeout=PATIENCE_MS)
        playing.result()

    with room.echo(delay_ms=200), ThreadPoolExecutor() as person:
        click(window, "Hands-free off")
        for text in ("Computer, open the garage door.", "Yes, please."):
            have_played(silence(0.2))
            have_played(spoken(text))
            qtbot.waitUntil(
                lambda: phases[-2:] == [Phase.SPEAKING, Phase.IDLE], timeout=PATIENCE_MS
            )
            assert phases == [Phase.LISTENING, Phase.THINKING, Phase.SPEAKING, Phase.IDLE]
            phases.clear()
        have_played(silence(1))

    assert [record.response.act for record in records] == [SystemAct.CONFIRM, SystemAct.EXECUTE]
    assert window.plan.state == initial_state(house, garage_door={"open": True})
    assert phases == []


def test_a_timer_is_announced_and_rings_aloud_and_an_open_microphone_ignores_both(
    room: VirtualAudio, window: Window, qtbot: QtBot
) -> None:
    session, phases = window.session, []
    session.input.say("set a timer for one hour")
    qtbot.waitUntil(lambda: session.phase is Phase.IDLE, timeout=PATIENCE_MS)
    session.phase_changed.connect(phases.append)

    with room.echo(delay_ms=200), room.overhear() as overheard:
        click(window, "Hands-free off")
        window.clock.by_text["jump_next"].trigger()
        qtbot.waitUntil(lambda: phases.count(Phase.IDLE) >= 2, timeout=PATIENCE_MS)
        click(window, "Stop")
        qtbot.waitUntil(lambda: not session.outlook.count, timeout=PATIENCE_MS)

    assert phases[:6] == 2 * [Phase.THINKING, Phase.SPEAKING, Phase.IDLE]
    assert loud_seconds(overheard.audio) > loud_seconds(timer_chime()) > 0
