import numpy as np
import pytest

from smarthome.speech.listening.echo import EchoRemover
from tests.support.sounds import RATE, joined, mixed, silence, spoken, voiced

REPLY = "The reading lamp in the bedroom is on, and the kitchen lights are off."


def cleaned(heard):
    remover = EchoRemover()
    remover.expect(spoken(REPLY).samples)
    samples = joined(heard, silence(2)).samples
    blocks = [remover.feed(samples[at : at + 480]) for at in range(0, len(samples), 480)]
    return np.concatenate(blocks)[: len(heard.samples)], remover


def decibels(samples, of):
    return 10 * np.log10(np.sum(samples**2) / np.sum(of**2) + 1e-12)


@pytest.mark.parametrize("lag", [0.03, 0.6])
def test_its_own_voice_is_taken_out_however_late_it_comes(lag):
    echo = joined(silence(lag), voiced(REPLY, loudness=0.6))
    rest, remover = cleaned(echo)
    assert decibels(rest, of=echo.samples) < -20
    assert remover.sounded(2 * RATE + 100)
    assert not remover.sounded(int(1.7 * RATE))


def test_another_voice_stays():
    word = voiced("Stop!", pitch=0.85)
    rest, _ = cleaned(mixed(joined(silence(0.2), voiced(REPLY, loudness=0.6)), word, at=2))
    assert decibels(rest[2 * RATE :][: len(word.samples)] - word.samples, of=word.samples) < -8


def test_with_a_headset_the_sound_is_left_nearly_as_it_is():
    heard = joined(silence(1), voiced("Turn on the kettle.", pitch=0.85))
    assert decibels(cleaned(heard)[0] - heard.samples, of=heard.samples) < -15
