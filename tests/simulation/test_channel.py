from random import Random

import pytest

from smarthome.language.lexicon import load_lexicon
from smarthome.messages import Transcript
from smarthome.simulation.channel import ErrorChannel
from smarthome.simulation.channel_fit import HeardSentence, fit_channel
from smarthome.storage.paths import ONTOLOGY

SENTENCE = "turn on the desk lamp"


@pytest.mark.parametrize("rate", [0, 0.1, 0.3, 0.5])
def test_the_top_transcript_is_wrong_as_often_as_asked(rate):
    channel, random = ErrorChannel.load(), Random(0)
    lists = [channel.hear(SENTENCE, channel.noise(rate, random), random) for _ in range(1500)]
    wrong = sum(not heard or heard[0].text != SENTENCE for heard in lists)
    assert wrong / len(lists) == pytest.approx(rate, abs=0.04 if rate else 0)
    assert all(sum(transcript.p for transcript in heard) <= 1.01 for heard in lists)


def test_the_fit_keeps_scores_and_confusions_and_forgives_spelling(home):
    heard = [
        Transcript("Turn off the desk lamp.", 0.5),
        Transcript("Turn on a desklamp", 0.2),
        Transcript("turn on desk lamps", 0.1),
    ]
    hearings = [
        HeardSentence(SENTENCE, 0, heard),
        HeardSentence("fifty percent", 0, [Transcript("50%", 0.9)], is_answer=True),
    ]
    fit = fit_channel(hearings, load_lexicon(ONTOLOGY, "en", home.catalog))
    [level] = fit.levels
    assert [real.entries for real in level.commands] == [((0.5, ((1, "off"),)), (0.3, ()))]
    assert [real.entries for real in level.answers] == [((0.9, ()),)]
    assert ErrorChannel(fit).hear("please turn on the fan", level, Random(0)) == (
        Transcript("please turn off the fan", 0.5),
        Transcript("please turn on the fan", 0.3),
    )
