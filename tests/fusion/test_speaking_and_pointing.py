"""Real audio through the real recogniser, with strokes timed against it."""

from datetime import timedelta

import numpy as np
import pytest

from smarthome.messages import Audio
from smarthome.speech.voices.voice import PiperVoice
from tests.support.home import OFF, ON, tap

GLOBE, TOASTER, HOB = (2, 2), (13, 1), (12, 4)
PAUSE_SECONDS = 0.3


@pytest.fixture(scope="module")
def speak():
    """Says some phrases, and gives the sound with the second at which each is half said."""
    voice = PiperVoice.load()
    config = voice._voice.config
    config.noise_scale = config.noise_w_scale = 0.0  # so that every run hears the same sound

    def spoken(*phrases):
        rate = config.sample_rate
        parts = [
            np.pad(voice.synthesise(p).samples, (int(PAUSE_SECONDS * rate), 0)) for p in phrases
        ]
        ends = np.cumsum([len(part) for part in parts]) / rate
        middles = [end - len(part) / rate / 2 for end, part in zip(ends, parts, strict=True)]
        return Audio(np.concatenate(parts), rate), middles

    return spoken


@pytest.fixture
def hear(assistant):
    assistant.load_speech()
    return assistant.turn


def bound(record):
    """The likeliest intent and devices of each clause."""
    return [
        (acts[0].item.intent, acts[0].item.referent.devices) for acts in record.readings[0].clauses
    ]


def test_two_taps_bind_to_the_words_that_they_came_with(hear, speak):
    audio, (first, second) = speak("Turn this one on,", "and turn that one off.")
    strokes = [tap(*TOASTER, t=first), tap(*HOB, t=second)]
    record = hear(audio=audio, strokes=strokes)
    assert bound(record) == [("turn_on", {"toaster"}), ("turn_off", {"hob_light"})]
    assert record.response.changes == {"toaster": ON, "hob_light": OFF}


def test_the_times_of_the_words_outweigh_the_order_of_the_taps(hear, speak):
    audio, (_, second) = speak("Turn this one on,", "and turn that one off.")
    record = hear(audio=audio, strokes=[tap(*HOB, t=second)])
    assert bound(record) == [("turn_on", None), ("turn_off", {"hob_light"})]


def test_a_stroke_three_seconds_before_the_speech_counts(hear, speak):
    audio, _ = speak("Turn this off.")
    assert hear(audio=audio, strokes=[tap(*HOB, t=-3)]).response.changes == {"hob_light": OFF}


def test_so_do_two_taps_that_were_a_turn_of_their_own(hear, speak, clock):
    audio, _ = speak("Turn this one on,", "and turn that one off.")
    hear(strokes=[tap(*TOASTER), tap(*GLOBE, t=0.8)])
    clock.now += timedelta(seconds=3 + len(audio.samples) / audio.rate)
    assert bound(hear(audio=audio)) == [("turn_on", {"toaster"}), ("turn_off", {"globe"})]
