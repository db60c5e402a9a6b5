"""Real voice detection on recorded speech, with a fake microphone that plays it at once.

All that is said counts here, unless it begins over the house's voice.
"""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from smarthome.gui.worker import ipc
from smarthome.messages import Audio, Transcript
from smarthome.speech.listening.overheard import Verdict
from smarthome.speech.listening.states import Phase
from tests.gui.rigs.window import (
    SOUND,
    Rig,
    click,
    enter,
    expire,
    hold_space,
    record_of,
    release_space,
    tap,
    visible_text,
)
from tests.support.sounds import RATE, joined, noisy, silence, spoken

WORDS = "Turn this off."
PAUSE = silence(0.7)
COUNTS = Verdict(True, 0.32, heard=(Transcript(WORDS),))


def hear(rig: Rig, *sounds: Audio) -> None:
    for sound in sounds:
        rig.now += len(sound.samples) / sound.rate
        if rig.microphone.recording:
            rig.microphone.unread = sound
            rig.session.microphone.poll.timeout.emit()
        for request in [r for r in rig.link.sent if isinstance(r, ipc.Weigh)]:
            rig.link.sent.remove(request)
            rig.report(Verdict() if request.circumstances.over_voice else COUNTS)


def finish_sentence(rig: Rig) -> None:
    rig.speaker.playing = False
    rig.session.playback.poll.timeout.emit()


def draw(rig: Rig, *points: tuple[float, float]) -> None:
    rig.session.input.pen_down()
    rig.session.input.pen_up(tuple((x, y, rig.now) for x, y in points))


@pytest.fixture
def free(rig: Rig) -> Rig:
    click(rig.window, "Hands-free off")
    hear(rig, silence(0.7))
    return rig


def test_it_is_off_at_first_and_shows_while_it_is_on(rig: Rig) -> None:
    def signs() -> set[bool]:
        bar, title = visible_text(rig.window.talk_bar), rig.window.windowTitle()
        return {rig.microphone.recording, "Say “computer”" in bar, "Microphone open" in title}

    assert signs() == {False}
    click(rig.window, "Hands-free off")
    assert signs() == {True}
    click(rig.window, "Hands-free on")
    assert signs() == {False}


def test_the_microphone_is_open_only_while_there_is_a_recogniser(free: Rig) -> None:
    free.report(ipc.Died("exit code 3"))
    assert not free.microphone.recording
    click(free.window, "Retry")
    free.report(ipc.Loaded(ipc.ModelKind.SPEECH))
    assert free.microphone.recording
    free.window.close()
    assert not free.microphone.recording


def test_it_does_not_hear_its_own_question_and_then_hears_the_answer(free: Rig) -> None:
    hear(free, spoken(WORDS))
    hear(free, PAUSE)
    free.answer("Which one?", SOUND)
    free.microphone.unread = joined(spoken(WORDS), PAUSE)  # the window was too busy to read it
    finish_sentence(free)
    hear(free, PAUSE)
    assert (len(free.turns), free.session.phase) == (1, Phase.IDLE)
    hear(free, spoken(WORDS), PAUSE)
    assert [turn.overheard for turn in free.turns] == [COUNTS, COUNTS]


def test_a_reply_waits_while_somebody_speaks(free: Rig) -> None:
    enter(free.window, "hello")
    hear(free, spoken(WORDS))
    free.answer("Hello.", SOUND)
    assert not free.speaker.playing
    hear(free, PAUSE)
    free.report(ipc.Finished())  # it was only a noise
    assert (free.speaker.playing, free.session.phase) == (True, Phase.SPEAKING)


def test_the_talk_key_still_works_and_hands_the_microphone_back(free: Rig) -> None:
    hold_space(free.window)
    hear(free, spoken(WORDS), PAUSE)
    assert free.turns == []
    free.let_go()
    assert [turn.overheard for turn in free.turns] == [None]
    assert free.session.turn_taking.open_hands_free


def test_a_stroke_waits_for_a_voice_that_has_barely_begun_and_goes_with_it(free: Rig) -> None:
    tap(free.window, (1, 1))
    for part in np.split(spoken(WORDS).samples, [RATE // 6]):
        hear(free, Audio(part, RATE))
        expire(free.session.input.pen_pause)
    hear(free, PAUSE)
    assert [(bool(turn.audio), len(turn.strokes)) for turn in free.turns] == [(True, 1)]


def test_in_a_silent_room_a_stroke_goes_alone(free: Rig) -> None:
    tap(free.window, (1, 1))
    hear(free, PAUSE)
    expire(free.session.input.pen_pause)
    assert [(turn.audio, len(turn.strokes)) for turn in free.turns] == [(None, 1)]


def test_half_a_cross_waits_longer_than_a_whole_one_or_a_tick(rig: Rig) -> None:
    waits = []
    for stroke in ([(0, 0), (1, 1)], [(1, 0), (0, 1)], [(0, 1), (1, 2), (2, 0)]):
        draw(rig, *stroke)
        waits.append(rig.session.input.pen_pause.interval())
    assert waits == [1200, 700, 700]


@pytest.mark.parametrize("fails", ["before", "during"])
def test_a_stroke_is_dropped_with_the_words_that_could_not_be_heard(rig: Rig, fails: str) -> None:
    rig.microphone.fault = "Unplugged." if fails == "before" else ""
    hold_space(rig.window)
    rig.microphone.fault = "Unplugged."
    hear(rig, PAUSE)
    assert "Unplugged." in visible_text(rig.window.notices)
    tap(rig.window, (1, 1))
    expire(rig.session.input.pen_pause)
    rig.session.input.pen_down()
    release_space(rig.window)
    rig.session.input.pen_up(((1, 1, rig.now),))
    expire(rig.session.input.pen_pause)
    assert rig.turns == []


def test_unplugging_in_mid_sentence_does_nothing_and_it_recovers_by_itself(free: Rig) -> None:
    hear(free, spoken(WORDS))
    tap(free.window, (1, 1))
    free.microphone.fault = "Unplugged."
    hear(free, PAUSE)
    expire(free.session.input.pen_pause)
    expire(free.session.microphone.retry)
    assert (free.turns, free.microphone.recording) == ([], False)
    assert "Unplugged." in visible_text(free.window.notices)
    free.microphone.fault = ""
    expire(free.session.microphone.retry)
    hear(free, PAUSE, spoken(WORDS), PAUSE)
    assert (len(free.turns), visible_text(free.window.notices)) == (1, "")


def test_a_word_that_breaks_off_into_zeros_does_nothing(free: Rig) -> None:
    words = spoken(WORDS).samples
    loud = np.flatnonzero(np.abs(words) > 0.6)[-1]
    hear(free, noisy(joined(PAUSE, Audio(words[:loud], RATE)), 40), PAUSE)
    assert free.turns == []
    assert "stopped working" in visible_text(free.window.notices)


def test_pure_zeros_are_named_until_a_sound_comes(free: Rig) -> None:
    hear(free, silence(3))
    assert "pure silence" in visible_text(free.window.notices)
    hear(free, spoken(WORDS), PAUSE)
    assert (len(free.turns), visible_text(free.window.notices)) == (1, "")


@pytest.mark.parametrize(
    "interrupt",
    [lambda w: QTest.keyClick(w.windowHandle(), Qt.Key.Key_Escape), lambda w: tap(w, (1, 1))],
    ids=["key", "stroke"],
)
def test_a_key_or_a_stroke_stops_the_voice_and_the_rest_of_its_reply(rig: Rig, interrupt) -> None:
    enter(rig.window, "hello")
    rig.report(ipc.Answered(record_of(rig.house, "One. Two.")), ipc.SpokenSentence(SOUND))
    assert rig.speaker.playing
    interrupt(rig.window)
    rig.report(ipc.SpokenSentence(SOUND), ipc.Finished())
    assert (rig.speaker.playing, rig.session.phase) == (False, Phase.IDLE)


def test_it_is_still_speaking_between_the_sentences_of_a_reply(rig: Rig) -> None:
    enter(rig.window, "hello")
    rig.report(ipc.Answered(record_of(rig.house, "One. Two.")), ipc.SpokenSentence(SOUND))
    finish_sentence(rig)
    assert rig.session.phase is Phase.SPEAKING
    rig.report(ipc.SpokenSentence(SOUND), ipc.Finished())
    assert rig.speaker.playing
    finish_sentence(rig)
    assert rig.session.phase is Phase.IDLE


def test_a_caption_shows_until_the_turn_is_answered(rig: Rig) -> None:
    hold_space(rig.window)
    hear(rig, SOUND, SOUND)
    assert rig.link.sent[-2:] == [ipc.CaptionAudio(SOUND, True), ipc.CaptionAudio(SOUND, False)]
    rig.report(ipc.PartialTranscript("lights of"))
    assert "lights of …" in visible_text(rig.window.conversation)
    rig.let_go()
    rig.answer("Done.", heard=(Transcript("lights off"),))
    rig.report(ipc.PartialTranscript("late"))
    assert not rig.window.conversation.caption.isVisible()


def test_a_microphone_that_is_plugged_in_is_used_at_once(rig: Rig) -> None:
    rig.microphone.fault = "No microphone was found."
    click(rig.window, "Hands-free off")
    rig.microphone.fault = ""
    rig.report(ipc.DefaultMicrophoneChanged())
    assert (rig.microphone.recording, visible_text(rig.window.notices)) == (True, "")
