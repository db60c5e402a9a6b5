import numpy as np
import pytest

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening import endpointing
from smarthome.speech.listening.endpointing import Ended, Query
from smarthome.speech.listening.open_ear import OpenEar
from smarthome.speech.listening.overheard import LONGEST_PAUSE, Verdict
from tests.support.sounds import joined, noisy, silence, spoken

COMMAND = "Turn off the lamp."
LONG = "Please do not open the garage door while the car is still in the drive."
COMPLETE, UNFINISHED = Verdict(True, 0.32), Verdict(True, LONGEST_PAUSE)
DISMISSED = Verdict()


def events(audio, judge, slow=0):
    """What blocks of 20 ms bring about, and when. Each verdict takes `slow` blocks to come."""
    ear, block, found, due = OpenEar(), audio.rate // 50, [], None
    for number, start in enumerate(range(0, len(audio.samples), block)):
        now = start / audio.rate
        new = [*ear.feed(Recording(Audio(audio.samples[start : start + block], audio.rate), now))]
        if due and number >= due[0]:
            new, due = [*new, *ear.endpointer.settle(judge(due[1]))], None
        due = next(((number + slow, event) for event in new if isinstance(event, Query)), due)
        found += [(now + 0.02, event) for event in new]
    return found


def turns(audio, judge, slow=0):
    return [(at, e.recording) for at, e in events(audio, judge, slow) if isinstance(e, Ended)]


def seconds(audio):
    return len(audio.samples) / audio.rate


def audible(audio):
    return np.flatnonzero(np.abs(audio.samples) > 0.02)[[0, -1]] / audio.rate


@pytest.mark.parametrize(
    ("decibels", "gain", "rate"),
    [(40, 1, 44_100), (5, 1, 48_000), (20, 0.003, 16_000), (30, 20, 16_000)],
    ids=["clean", "noisy", "quiet", "clipping"],
)
def test_a_turn_holds_the_whole_sentence_and_ends_soon_after_it(decibels, gain, rate):
    clean = joined(silence(2), spoken(COMMAND), silence(1))
    first, last = audible(clean)
    sound = Audio((gain * noisy(clean, decibels).samples).clip(-1, 1), clean.rate)
    [(ended_at, turn)] = turns(resample(sound, rate), lambda _: COMPLETE)
    assert turn.started_at < first - 0.2
    assert last < turn.started_at + seconds(turn.audio) <= ended_at < last + 0.55


def test_an_unfinished_turn_is_kept_open_for_two_seconds():
    sound = joined(silence(1), spoken(COMMAND), silence(3))
    [(ended_at, _)] = turns(sound, lambda _: UNFINISHED)
    assert ended_at == pytest.approx(audible(sound)[1] + LONGEST_PAUSE, abs=0.25)


def test_words_that_come_before_a_slow_verdict_are_weighed_too():
    sound = joined(silence(1), spoken(COMMAND), silence(0.5), spoken("In an hour."), silence(3))
    [(_, turn)] = turns(sound, lambda _: COMPLETE, slow=40)
    assert turn.started_at + seconds(turn.audio) > audible(sound)[1]
    assert turn.started_at < 1


def test_after_talk_that_is_dismissed_the_next_phrase_is_asked_about_by_itself():
    sound = joined(silence(1), spoken(LONG), silence(0.15), spoken(COMMAND), silence(1))
    [first, *_, last] = [event for _, event in events(sound, lambda _: DISMISSED)]
    assert (first.whole, first.follows) == (False, None)
    assert seconds(first.recording.audio) < 2.6
    assert last.recording.started_at > 0.8 + audible(spoken(LONG))[1]
    assert last.follows is not None


def test_noise_alone_is_not_asked_about():
    noise = 0.1 * np.random.default_rng(1).standard_normal(32_000, np.float32)
    assert events(joined(silence(0.5), Audio(noise, 16_000), silence(1)), lambda _: COMPLETE) == []


def test_endless_talk_is_cut_off_and_its_rest_is_not_a_turn(monkeypatch):
    monkeypatch.setattr(endpointing, "_LONGEST_TURN", 70)
    sound = joined(
        silence(1), spoken("Do not open the garage door for anyone tonight."), silence(1)
    )
    assert [turn.cut_off for _, turn in turns(sound, lambda _: COMPLETE)] == [True]
