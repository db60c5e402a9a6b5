from itertools import groupby

import numpy as np
import pytest

from smarthome.errors import AudioDeviceError
from smarthome.messages import Audio
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening import events
from smarthome.speech.listening.overheard import Verdict
from smarthome.speech.listening.states import State
from smarthome.speech.listening.turn_taking import TurnTaking
from tests.support.sounds import RATE, silence, spoken

NOTHING = Audio(np.zeros(0, np.float32), RATE)
CALLED = Verdict(True, 0.32, woke=True)


class FakeMicrophone:
    def __init__(self) -> None:
        self.is_open = self.full = self.unplugged = False
        self.unread, self.level = NOTHING, 0.5

    def check(self) -> None:
        if self.unplugged:
            raise AudioDeviceError("Unplugged.")

    def start(self) -> None:
        self.check()
        self.is_open = True

    def read(self) -> Recording:
        self.check()
        audio, self.unread = self.unread, NOTHING
        return Recording(audio, 0)

    def stop(self) -> Recording:
        self.check()
        return Recording(NOTHING, 0, self.full)

    def close(self) -> None:
        self.is_open = False


class FakeReply:
    playing = waiting = False

    def play_next(self) -> None:
        if self.waiting and not self.playing:
            self.playing, self.waiting = True, False

    def stop(self) -> None:
        self.playing = self.waiting = False


class Owner:
    """Stands where the window would, and has one method for each thing that can happen."""

    def __init__(self) -> None:
        self.microphone, self.reply = FakeMicrophone(), FakeReply()
        self.now, self.drawing = 0.0, False
        self.events, self.phases, self.unweighed = [], [], 0
        self.machine = TurnTaking(
            self.microphone, self.reply, lambda: self.drawing, self._note, lambda: self.now
        )
        self.machine.enable(True)

    def _note(self, event: events.ListeningEvent) -> None:
        self.events.append(event)
        if isinstance(event, events.SpeechReady):
            self.machine.turn_sent()
        elif isinstance(event, events.SpeechOverheard):
            self.unweighed += 1
        elif isinstance(event, events.StatusChanged):
            self.phases.append(self.machine.phase)

    @property
    def sent(self) -> list[bool]:
        """For each spoken turn, whether it was hands-free."""
        return [bool(e.verdict) for e in self.events if isinstance(e, events.SpeechReady)]

    def run(self, script: str) -> None:
        for step in script.split():
            (getattr(self, step, None) or getattr(self.machine, step))()

    def wait(self) -> None:
        self.now += 1

    def let_go(self) -> None:
        self.run("wait release_key finish_recording")

    def answer(self) -> None:
        self.reply.waiting = True
        self.run("turn_answered continue_reply turn_finished")

    def end_sentence(self) -> None:
        self.reply.playing = False
        self.machine.continue_reply()

    def draw(self) -> None:
        self.drawing = True

    def lift(self) -> None:
        self.drawing = False
        self.machine.lift_pen()

    def unplug(self) -> None:
        self.microphone.unplugged = True

    def overrun(self) -> None:
        self.microphone.full = True
        self.machine.poll()

    def hear(self, *sounds: Audio) -> None:
        for sound in sounds:
            self.microphone.unread = sound
            self.machine.poll()


@pytest.fixture
def owner() -> Owner:
    return Owner()


@pytest.mark.parametrize(
    ("script", "phases"),
    [
        ("press_key let_go answer end_sentence", "listening thinking speaking idle"),
        ("turn_sent turn_answered turn_finished", "thinking idle"),
        ("turn_sent answer press_key", "thinking speaking idle listening"),
        ("turn_sent answer turn_sent", "thinking speaking thinking"),
        ("turn_sent interrupt answer interrupt", "thinking speaking idle"),
        ("turn_sent press_key answer", "thinking listening"),
        ("turn_sent press_key answer release_key", "thinking listening thinking speaking"),
        ("turn_sent turn_sent answer", "thinking"),
        ("turn_sent turn_sent answer turn_finished", "thinking speaking"),
        ("turn_sent abandon_turns", "thinking idle"),
        ("unplug turn_sent press_key answer", "thinking"),
        ("unplug turn_sent press_key answer release_key", "thinking speaking"),
        ("press_key draw let_go lift", "listening thinking"),
    ],
)
def test_the_phases_follow_the_conversation(owner: Owner, script: str, phases: str) -> None:
    owner.run(script)
    assert [phase for phase, _ in groupby(owner.phases)] == ["idle", *phases.split()]


@pytest.mark.parametrize(
    ("script", "state", "turns"),
    [
        ("press_key wait release_key", State.KEY_RELEASED, 0),
        ("press_key wait release_key press_key", State.KEY_HELD, 0),
        ("press_key wait release_key press_key let_go", State.THINKING, 1),
        ("press_key release_key", State.IDLE, 0),
        ("press_key overrun", State.KEY_UNHEARD, 0),
        ("press_key overrun release_key", State.IDLE, 0),
        ("press_key unplug poll", State.KEY_UNHEARD, 0),
        ("press_key unplug let_go", State.IDLE, 0),
        ("press_key draw let_go", State.AWAITING_PEN, 0),
        ("press_key draw let_go drop_input lift", State.IDLE, 0),
        ("press_key draw let_go press_key let_go", State.AWAITING_PEN, 1),
        ("press_key draw let_go press_key let_go lift", State.THINKING, 2),
    ],
)
def test_only_a_whole_recording_is_sent(owner: Owner, script: str, state: State, turns: int):
    owner.run(script)
    assert (owner.machine.state, len(owner.sent)) == (state, turns)
    assert owner.microphone.is_open == (state in (State.KEY_HELD, State.KEY_RELEASED))


def test_without_a_recogniser_the_microphone_stays_closed(owner: Owner) -> None:
    owner.machine.enable(False)
    owner.machine.set_hands_free(True)
    owner.run("press_key wait")
    assert not owner.microphone.is_open
    owner.run("release_key")
    assert events.SpeechLost() in owner.events
    owner.machine.enable(True)
    assert owner.microphone.is_open


@pytest.mark.parametrize(
    ("verdict", "sent", "phases"),
    [(Verdict(), [], {"idle"}), (CALLED, [True], {"idle", "listening", "thinking"})],
)
def test_hands_free_only_what_counts_is_shown_and_sent(owner: Owner, verdict, sent, phases) -> None:
    owner.machine.set_hands_free(True)
    owner.hear(silence(0.7), spoken("Turn this off."), silence(0.7))
    assert (owner.unweighed, owner.sent) == (1, [])
    owner.machine.settle(verdict)
    assert (owner.sent, set(owner.phases)) == (sent, phases)


def test_a_verdict_that_comes_after_the_microphone_was_closed_does_nothing(owner: Owner) -> None:
    for on in (True, False, True):
        owner.machine.set_hands_free(on)
        owner.hear(silence(0.7), spoken("Turn this off."), silence(0.7))
    owner.machine.settle(CALLED)
    assert (owner.unweighed, owner.sent) == (2, [])


def test_hands_free_asks_to_be_reopened_after_a_fault(owner: Owner) -> None:
    owner.machine.set_hands_free(True)
    owner.run("unplug poll resume")
    assert owner.machine.should_reopen
    assert events.MicrophoneFailed("Unplugged.") in owner.events
    owner.microphone.unplugged = False
    owner.run("resume")
    assert (owner.machine.should_reopen, owner.microphone.is_open) == (False, True)
