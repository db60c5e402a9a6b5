import numpy as np
import pytest

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening import endpointing
from smarthome.speech.listening.endpointing import Began, Continued, Ended, Endpointer, Missed
from tests.support.sounds import joined, noisy, silence, spoken

COMMAND = "Turn off the lamp."
LONG = "Please do not open the garage door while the car is still in the drive."


def events(audio: Audio, deaf_until: float = 0) -> list[tuple[float, object]]:
    """What a microphone's blocks of 20 ms bring about, and when."""
    endpointer, block, found = Endpointer(), audio.rate // 50, []
    for start in range(0, len(audio.samples), block):
        now = start / audio.rate
        piece = Recording(Audio(audio.samples[start : start + block], audio.rate), now)
        found += [(now + 0.02, event) for event in endpointer.feed(piece, deaf=now < deaf_until)]
    return found


def kinds(audio: Audio, deaf_until: float = 0) -> list[type]:
    return [type(e) for _, e in events(audio, deaf_until) if not isinstance(e, Continued)]


def seconds(audio: Audio) -> float:
    return len(audio.samples) / audio.rate


@pytest.mark.parametrize(
    ("decibels", "gain", "rate"),
    [(40, 1, 44_100), (5, 1, 48_000), (20, 0.003, 16_000), (30, 20, 16_000)],
    ids=["clean", "noisy", "quiet", "clipping"],
)
def test_a_turn_holds_the_whole_sentence_and_ends_soon_after_it(decibels, gain, rate) -> None:
    clean = joined(silence(1), spoken(COMMAND), silence(1))
    first, last = np.flatnonzero(np.abs(clean.samples) > 0.02)[[0, -1]] / clean.rate
    sound = Audio((gain * noisy(clean, decibels).samples).clip(-1, 1), clean.rate)
    (_, began), *pieces, (ended_at, ended) = events(resample(sound, rate))

    assert began == Began()
    start, audio = ended.recording.started_at, ended.recording.audio
    assert start < first - 0.2
    assert last < start + seconds(audio) <= ended_at < last + 0.7
    streamed = np.concatenate([piece.audio.samples for _, piece in pieces])
    np.testing.assert_array_equal(streamed, audio.samples[: len(streamed)])


def test_noise_alone_is_no_turn() -> None:
    noise = 0.1 * np.random.default_rng(1).standard_normal(32_000, np.float32)
    assert kinds(joined(silence(0.5), Audio(noise, 16_000), silence(1))) == []


@pytest.mark.parametrize("delay", [0, 0.3, 0.6])
def test_the_echo_of_a_question_is_no_turn_but_its_answer_is(delay: float) -> None:
    question = spoken("Which one?")
    echo = joined(silence(0.3 + delay), question)
    played = 0.3 + seconds(question)
    found = events(joined(echo, silence(0.3), spoken("Yes."), silence(1)), deaf_until=played)
    (turn,) = (event.recording for _, event in found if isinstance(event, Ended))
    assert turn.started_at > seconds(echo) - 0.15  # the voice ends in that much silence


def test_the_rest_of_a_sentence_that_began_over_the_voice_is_not_a_turn() -> None:
    assert kinds(joined(spoken(LONG), silence(1)), deaf_until=1) == [Missed]


def test_endless_talk_is_cut_off_and_its_rest_is_not_a_turn(monkeypatch) -> None:
    monkeypatch.setattr(endpointing, "_LONGEST_TURN", 50)
    found = [event for _, event in events(joined(silence(0.5), spoken(LONG), silence(1)))]
    assert [event.recording.cut_off for event in found if isinstance(event, Ended)] == [True]
